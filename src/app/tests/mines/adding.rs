//! Adding replays to the library.

use std::collections::BTreeSet;

use crate::app::Event;
use crate::app::tests::harness::{Player, SIZES, Tour, repeat_while};
use crate::mines::progress::library;
use crate::mines::replays::tests::script::{BOARD, Script};
use crate::mines::replays::tests::writers::{every_file, evf, evfs};
use crate::store::StorageError;
use crate::ui::Request;

/// Each number gives another game.
fn game(number: u32) -> Vec<u8> {
    let mut script = Script::win();
    script.events.last_mut().unwrap().ms += 10 * number;
    evf(&script, 4)
}

fn games(count: u32) -> Vec<Vec<u8>> {
    (0..count).map(game).collect()
}

fn bring(player: &mut Player, files: Vec<Vec<u8>>) {
    let named: Vec<_> = (1..).map(|number| format!("Game {number}")).zip(files).collect();
    player.event(Event::Files(Box::new(named.into_iter())));
}

/// Those added, there already and failed, once it is over.
fn counts(player: &mut Player) -> [u64; 3] {
    let step = |player: &mut Player| {
        player.disk.contents().deliver();
        player.wait(16.0);
    };
    repeat_while(player, |player| player.sees("over") == false, step);
    ["added", "skipped", "failed"].map(|fact| player.sees(fact).as_u64().unwrap())
}

fn stored(player: &Player) -> usize {
    player.disk.contents().fetched = None;
    library::ids(&mut player.disk.store()).unwrap().len()
}

#[test]
fn a_game_counts_once_in_any_format_and_a_set_goes_game_by_game() {
    let mut player = Player::new();
    player.disk.contents().fetched = Some(BTreeSet::new());
    let mut files: Vec<_> = every_file(&Script::win()).into_iter().map(|it| it.1).collect();
    let formats = files.len() as u64;
    let unplayed = evf(&Script::new(BOARD, "rc 0,0; rr"), 4);
    let unfinished = evf(&Script::new(BOARD, "lc 0,0; lr"), 4);
    files.extend([evfs(&[vec![unplayed], games(150)].concat()), unfinished, b"Hello".into()]);
    bring(&mut player, files);
    assert_eq!(counts(&mut player), [150, formats, 3]);
    player.reads("150 games were added");
    player.reads(" · Game 1 This EVF replay has no game in it");
    player.reads("There is no game in this file.");
    assert_eq!(stored(&player), 150);
}

#[test]
fn it_ends_on_progress_and_one_file_brought_there_is_added_too() {
    let mut player = Player::new();
    bring(&mut player, games(2));
    counts(&mut player);
    bring(&mut player, games(2));
    counts(&mut player);
    player.reads("Your library has all of these already.");
    player.press("Done");
    assert_eq!(player.app.addresses(), ["mines-records"]);
    player.event(Event::File { name: "best.evf".into(), bytes: game(2) });
    assert_eq!(counts(&mut player), [1, 0, 0]);
    assert_eq!(player.reloaded().app.addresses(), ["mines-records"]);
    player.presses("Done > Add replays > Choose a folder");
    assert_eq!(player.request(), Request::PickReplayFolder);
    player.presses("Add replays > Choose files");
    assert_eq!(player.request(), Request::PickReplays);
}

#[test]
fn cancelling_or_leaving_keeps_every_game_that_was_counted() {
    for exit in ["Cancel", "Back"] {
        let mut player = Player::new();
        bring(&mut player, games(900));
        player.reads("100 of 900 files read");
        player.press(exit);
        player.wait(16.0);
        let kept = stored(&player) as u64;
        assert!((100..900).contains(&kept), "{kept}");
        if exit == "Cancel" {
            assert_eq!(counts(&mut player), [kept, 0, 0]);
            player.reads("Cancelled");
        }
        bring(&mut player, games(900));
        assert_eq!(counts(&mut player), [900 - kept, kept, 0]);
    }
}

#[test]
fn full_storage_stops_it_and_keeps_what_was_added() {
    let mut player = Player::new();
    bring(&mut player, games(100));
    counts(&mut player);
    let used = player.disk.contents().used("");
    player.disk.contents().quota = Some(used * 5 / 2);
    bring(&mut player, games(400));
    assert_eq!(counts(&mut player), [100, 100, 0]);
    player.reads("Stopped, because no more can be saved. The storage is full.");
    assert_eq!(stored(&player), 200);
}

#[test]
fn a_batch_is_waited_for_and_is_not_counted_if_storage_then_refuses_it() {
    let mut player = Player::new();
    player.disk.contents().unsettled = Some(StorageError::Pending);
    bring(&mut player, games(150));
    (0..5).for_each(|_| player.wait(16.0));
    player.reads("100 of 150 files read 0 Added");
    player.disk.contents().unsettled = Some(StorageError::NoFolder);
    assert_eq!(counts(&mut player), [0, 0, 0]);
    assert_eq!(stored(&player), 0);
}

#[test]
fn the_counts_and_the_failures_fit_every_window() {
    for mut tour in Tour::each(&[SIZES[0], SIZES[1], SIZES[7]]) {
        bring(&mut tour.player, [games(101), vec![b"Hello".into(); 51]].concat());
        tour.look();
        counts(&mut tour.player);
        tour.look();
        tour.visit("Next page");
        tour.player.reads("Game 152");
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}
