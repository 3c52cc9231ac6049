//! The home, going back, quitting, and storage that fails.

use super::harness::{LEFT, Player, SIZES, Tour, Wording};
use crate::app::Event;
use crate::dots::pack::Pack;
use crate::dots::riddles::Solver;
use crate::dots::{Action, Dots, Setup};
use crate::mines::lessons::{Notebook, Topic};
use crate::mines::{self, Kind, Minesweeper, formats};
use crate::puzzle::{Job, Session};
use crate::store::memory::MemoryStorage;
use crate::store::{Archive, Snapshot};
use crate::ui::{Input, Key, Request, Shape, System, Theme};

#[test]
fn escape_the_back_button_and_the_browsers_back_each_close_one_dialog_or_screen() {
    let mut player = Player::new();
    player.presses("Dots > Level 1 > Pause > Settings");
    assert_eq!(player.app.addresses().len(), 3);
    player.key(Key::Escape);
    assert_eq!(player.sees("screen"), "dots");
    player.event(Event::Back);
    assert!(player.sees("screen") == "dots" && !player.has("Resume"));
    player.event(Event::Back);
    assert_eq!(player.sees("screen"), "dots map");
    player.press("Back");
    player.key(Key::Escape);
    assert_eq!(player.sees("screen"), "launcher");
}

#[test]
fn only_the_desktop_can_quit() {
    assert!(!Player::sized(390.0, 800.0).has("Quit"));
    let mut player = Player::new();
    player.press("Quit");
    assert_eq!(player.request(), Request::Quit);
}

#[test]
fn what_cannot_be_opened_is_explained_and_changes_nothing() {
    let mut player = Player::with("*..\n...\n..*");
    player.click_cell(LEFT, 1, 1);
    player.paste("*..\n..");
    player.reads("ragged");
    assert_eq!(player.board(), "### #2# ###");
}

#[test]
fn a_backup_carries_settings_and_results_to_another_device() {
    let mut home = Player::with("*..\n...\n...");
    home.click_cell(LEFT, 2, 2);
    home.presses("Back > Settings > Theme: Dark > Export");
    let Request::SaveFile { name, bytes } = home.request() else { panic!("no file") };
    let mut away = Player::new();
    away.event(Event::File { name, bytes });
    away.reads("Imported 1 result, 1 replay, settings");
    assert_eq!(away.restarted().frame.background, Theme::DARK.background);
}

#[test]
fn play_goes_on_without_storage_and_is_saved_once_there_is_room() {
    let mut player = Player::with("*..\n...\n..*");
    player.disk.contents().quota = Some(0);
    player.click_cell(LEFT, 1, 1);
    player.wait(300.0);
    player.reads("not being saved");
    player.disk.contents().quota = None;
    player.wait(2000.0);
    let mut player = player.restarted();
    player.press("Continue Minesweeper");
    assert_eq!(player.board(), "### #2# ###");
}

#[test]
fn a_banner_stays_while_storage_is_denied() {
    let disk = MemoryStorage::default();
    disk.contents().denied = true;
    let mut player = Player::on(disk, (1000.0, 700.0));
    player.wait(60_000.0);
    player.reads("Progress is not being saved");
}

#[test]
fn the_home_names_what_it_opens() {
    let mut player = Player::with("*..\n...\n..*");
    player.press("Back");
    player.reads("3×3, 2 · known board");

    player.presses("Dots > Level 1");
    player.clear_three_dots();
    player.presses("Back > Level 2 > Back");
    assert_eq!(player.control("Level 1").value.as_deref(), Some("In progress"));
    player.press("Back");
    assert_eq!(player.control("Continue Dots").value.as_deref(), Some("1 · First Steps"));

    player.paste(r#"{"name": "Sent", "moves": 9, "goals": {"score": 9000}}"#);
    player.clear_three_dots();
    player.presses("Back > More for Sent > Delete… > Delete > Back");
    // The game last played is gone, but the next level has one too.
    player.press("Continue Dots");
    assert_eq!(player.app.addresses(), ["dots-map", "dots-level-1"]);
    assert_eq!(player.sees("moves"), 1);
}

#[test]
fn each_way_to_play_is_within_two_presses_of_the_home() {
    let ways = [
        ("Play Dots", "dots"),
        ("Dots > Level 2", "dots"),
        ("Dots riddles > Riddle 1", "dots"),
        ("Dots riddles > Endless riddles", "dots-endless"),
        ("Free play > 60 seconds", "dots"),
        ("Make > New level", "editor"),
        ("Play Minesweeper", "mines"),
        ("Minesweeper > Play", "mines"),
        ("Minesweeper riddles > Riddle 1", "mines riddle"),
        ("Minesweeper riddles > Endless riddles", "endless riddles"),
        ("Learn > Reading a number", "lesson"),
        ("Progress", "mines progress"),
        ("Today's Dots", "dots"),
        ("Today's Minesweeper", "mines"),
        ("Today's Riddle", "mines riddle"),
        ("Calendar > Play Dots", "dots"),
    ];
    for (width, height) in [(360.0, 700.0), (1280.0, 800.0)] {
        let reached = ways.map(|(way, _)| {
            let player = Player::sized(width, height).with_presses(way);
            (way, player.sees("screen").as_str().unwrap().to_owned())
        });
        assert_eq!(reached, ways.map(|(way, screen)| (way, screen.to_owned())));
    }
}

#[test]
fn enter_alone_starts_a_newcomers_first_level() {
    let mut player = Player::new();
    player.wait(1000.0);
    player.key(Key::Enter);
    player.assert_playing_dots();
}

#[test]
fn it_fits_a_phone_without_scrolling_even_with_the_warning() {
    let sizes = [(360.0, 700.0), (390.0, 844.0), (1280.0, 800.0)];
    for mut tour in Tour::each(&sizes).filter(|tour| tour.player.wording != Wording::Pseudo) {
        let player = &mut tour.player;
        player.save_games(1);
        player.event(Event::System(System { storage_at_risk: true, ..player.app.env.system }));
        assert!(player.has("In progress") && player.has("Export"));
        // The dailies' names differ in length.
        for _ in 0..28 {
            player.app.env.date += 86_400;
            player.wait(0.0);
            let last = &player.control("Today's Riddle").node;
            assert!(last.rect.bottom() <= player.app.window.height - 15.5, "{:?}", last.rect);
        }
    }
}

#[test]
fn nothing_on_it_is_clipped_when_it_is_fullest() {
    for mut tour in Tour::each(&SIZES) {
        tour.player.save_games(1);
        tour.player.event(Event::System(System {
            storage_at_risk: true,
            desktop: true,
            ..tour.player.app.env.system
        }));
        tour.look();
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}

#[test]
fn each_tile_says_what_waits_behind_it() {
    let tiles = ["Dots riddles", "Free play", "Make", "Minesweeper riddles", "Learn", "Progress"];
    let details = |player: &Player| tiles.map(|name| player.control(name).value.clone().unwrap());
    let mut player = Player::new();
    assert_eq!(
        details(&player),
        [
            "80 to solve",
            "Chase a score",
            "Paint a level",
            "60 to solve",
            "14 lessons",
            "Get faster"
        ]
    );

    player.presses("Free play > Endless");
    player.clear_three_dots();
    player.presses("Pause > Finish");
    player.paste(r#"{"name": "Sent", "moves": 9, "goals": {"score": 9000}}"#);
    let store = &mut player.app.env.store;
    Notebook::change(store, |notebook| notebook.pass(Topic::ALL[0]));
    let riddle = Pack::riddles().levels.remove(0);
    let mut session = Session::<Dots>::new(Setup {
        id: Some(riddle.id),
        level: riddle.level,
        seed: String::new(),
    });
    for path in Solver::new(session.state()).finish().win.unwrap() {
        session.play(0, Action::Clear(path)).unwrap();
    }
    Archive::finish(store, &Snapshot { id: "g000000001".into(), clock: 0, session }, 0).unwrap();
    player.event(Event::Address(Vec::new()));
    assert_eq!(details(&player)[..5], ["1 of 80", "Best 90", "1 level", "60 to solve", "1 of 14"]);
}

#[test]
fn progress_names_the_best_time_until_the_player_is_clearly_faster() {
    let mut player = Player::new();
    let mut detail_after = |seconds: u32, first: u32| {
        for game in first..first + 12 {
            let layout = formats::read(b"*..\n...\n..*").unwrap();
            let mut session = Session::<Minesweeper>::new(mines::Setup::laid(layout, Kind::Safe));
            let clock = 1000 * seconds + game % 2 * 200;
            for (at, cell) in [(0, "2,0"), (clock, "0,2")] {
                session.play(at, cell.parse().unwrap()).unwrap();
            }
            let game = Snapshot { id: format!("g{game:09}"), clock, session };
            assert!(Archive::finish(&mut player.app.env.store, &game, 0).unwrap().won);
        }
        player.event(Event::StorageChanged);
        player.control("Progress").value.clone().unwrap()
    };
    assert_eq!(detail_after(9, 0), "Best 9.0 s");
    assert_eq!(detail_after(5, 12), "4.0 s faster");
    assert_eq!(detail_after(30, 24), "Best 5.0 s");
}

#[test]
fn learn_counts_the_positions_that_are_due() {
    let mut player = Player::with("5x3:0,0,u1004");
    player.click_cell(LEFT, 3, 0);
    player.event(Event::Address(Vec::new()));
    assert_eq!(player.control("Learn").value.as_deref(), Some("1 to practise"));
}

#[test]
fn the_pointer_changes_nothing_that_the_renderer_keeps() {
    let mut player = Player::new();
    let kept = |player: &Player| {
        let shapes = &player.frame.shapes;
        shapes[..shapes.iter().rposition(|shape| *shape == Shape::Still).unwrap()].to_vec()
    };
    let (before, all) = (kept(&player), player.frame.shapes.clone());
    for name in ["Settings", "Dots", "Free play", "Minesweeper"] {
        player.input(Input::Move(LEFT, player.control(name).node.rect.center()));
        assert!(kept(&player) == before && player.frame.shapes != all, "{name}");
    }
}
