//! Saved games and levels: only the player ends a game, and no edit is lost.

use super::harness::{LEFT, Player, deal_code};
use crate::app::Event;
use crate::dots::progress::my_levels;
use crate::dots::{Dots, Level};
use crate::mines::Minesweeper;
use crate::puzzle::{Session, digest, json, short_name};
use crate::store::memory::MemoryStorage;
use crate::store::{Archive, Journal, Snapshot};
use crate::ui::Key;

const BOARD: &str = "*...\n....\n..**\n*...";
const OTHER_BOARD: &str = "*..\n...\n..*";
const LEVEL: &str = r#"{"name": "Sent", "layout": ["RRRRR", "YRRYG", "GYBGY", "BBBYG"], "moves": 9, "goals": {"blue": 3}}"#;

fn ended(player: &Player) -> usize {
    let store = &mut player.disk.store();
    Archive::<Minesweeper>::load(store).rows().len() + Archive::<Dots>::load(store).rows().len()
}

fn choose_custom(player: &mut Player, width: &str, family: &str) {
    player.presses("Change board > Custom > Width");
    player.types(width);
    player.presses(&format!("Board: {family} > Play"));
}

#[test]
fn every_custom_size_keeps_its_own_game() {
    let mut player = Player::new();
    player.press("Play Minesweeper");
    let boards = ["24", "25"].map(|width| {
        choose_custom(&mut player, width, "Classic");
        player.click_cell(LEFT, 5, 5);
        player.board()
    });
    for (width, board) in ["24", "25"].into_iter().zip(boards) {
        choose_custom(&mut player, width, "Classic");
        assert_eq!(player.board(), board);
    }
    assert_eq!(ended(&player), 0);
}

#[test]
fn every_loaded_board_keeps_its_game_and_one_list_leads_back_to_them_all() {
    let mut player = Player::new();
    let boards = [BOARD, OTHER_BOARD].map(|board| {
        player.paste(board);
        player.click_cell(LEFT, 1, 1);
        player.board()
    });
    player.paste(BOARD);
    assert_eq!(player.board(), boards[0]);
    player.presses("Change board > Play > Back > In progress > Continue 3×3, 2 · known board");
    assert_eq!((player.board(), ended(&player)), (boards[1].clone(), 0));
    player.presses(
        "Back > Give up 4×4, 4 · known board > Keep it > Give up 4×4, 4 · known board > Give up",
    );
    assert!(ended(&player) == 1 && !player.has("Continue 4×4, 4 · known board"));
}

#[test]
fn a_received_deal_joins_my_levels_and_outlasts_a_test_in_the_editor() {
    let mut player = Player::with(&deal_code(LEVEL, "a"));
    player.swipe(&[(0, 0), (4, 0)]);
    player.presses("Back > Make > More for Sent > Edit > Test");
    player.swipe(&[(0, 3), (2, 3)]);
    player.paste(&deal_code(LEVEL, "a"));
    assert_eq!((player.sees("score"), ended(&player)), (&250.into(), 0));
    assert_eq!(my_levels::list(&mut player.disk.store()).len(), 1);
}

#[test]
fn a_button_that_ends_a_game_says_so_and_asks_but_f2_is_instant() {
    let mut player = Player::with(LEVEL);
    player.swipe(&[(0, 0), (4, 0)]);
    player.press("Pause");
    assert!(!player.has("Same board") && !player.has("New board"));
    player.presses("Give up and restart… > Keep playing");
    assert_eq!((player.sees("moves"), ended(&player)), (&1.into(), 0));
    player.presses("Pause > Give up for a new board… > Give up");
    assert_eq!((player.sees("moves"), ended(&player)), (&0.into(), 1));
    player.swipe(&[(0, 0), (4, 0)]);
    player.key(Key::F2);
    assert_eq!((player.sees("moves"), ended(&player)), (&0.into(), 2));
}

#[test]
fn a_stale_window_takes_the_newer_game_and_it_counts_once() {
    let mut first = Player::with(OTHER_BOARD);
    first.click_cell(LEFT, 1, 1);
    first.press("Pause");
    let mut second = first.beside();
    second.press("Continue Minesweeper");
    second.click_cell(LEFT, 1, 0);
    first.presses("Resume");
    assert_eq!(first.board(), "#1# #2# ###");
    assert_eq!(first.beside().with_presses("Continue Minesweeper").board(), "#1# #2# ###");

    first.press("Pause");
    second.wait(0.0);
    [(2, 0), (0, 2)].into_iter().for_each(|(x, y)| second.click_cell(LEFT, x, y));
    assert_eq!(second.sees("status"), "won");
    first.key(Key::F2);
    assert_eq!((first.sees("status"), ended(&first)), (&"won".into(), 1));
}

#[test]
fn a_stale_editor_takes_the_newer_level_and_says_so() {
    let mut first = Player::with(LEVEL);
    first.presses("Back > More for Sent > Edit");
    let mut second = first.beside().with_presses("Make > More for Sent > Edit");
    first.wait(9000.0);
    second.click_cell(LEFT, 0, 0);
    first.click_cell(LEFT, 1, 0);
    first.reads("changed elsewhere");
    first.click_cell(LEFT, 2, 1);
    let saved = my_levels::list(&mut first.disk.store()).remove(0).draft.unwrap();
    assert!(saved.to_file().contains("#RRRR") && saved.to_file().contains("YR#YG"));
}

#[test]
fn stars_outlast_a_new_name_even_under_the_id_of_release_1() {
    let level = Level::read(LEVEL.as_bytes()).unwrap();
    let first_id = format!("own/{}", short_name(digest(json::compact(&level).as_bytes()), 10));
    let mut now = Player::with(LEVEL);
    now.swipe(&[(0, 3), (2, 3)]);
    let mut then = Player::with(LEVEL);
    let mut session = Session::<Dots>::new(crate::dots::Setup {
        id: Some(first_id),
        level: level.into(),
        seed: "a".into(),
    });
    session.play(0, "0,3 1,3 2,3".parse().unwrap()).unwrap();
    let store = &mut then.app.env.store;
    Archive::finish(store, &Snapshot { id: "old".into(), clock: 0, session }, 0).unwrap();
    then.wait(0.0);
    for player in [now, then] {
        let mut player =
            player.restarted().with_presses("Make > More for Sent > Edit > Tab: Finish > Name");
        player.types(" again");
        player.press("Back");
        player.reads("Sent again 5×4 · 9 moves · 3 stars");
    }
}

#[test]
fn a_copy_of_a_campaign_level_joins_my_levels_at_once() {
    let player = Player::new().with_presses("Make > Add… > Copy a campaign level > Copy 1 > Back");
    assert!(player.has("Play First Steps"));
}

#[test]
fn games_in_the_slots_of_release_1_are_still_found() {
    let mut player = Player::with(BOARD);
    player.click_cell(LEFT, 1, 1);
    let (_, game) = Journal::<Minesweeper>::in_progress(&mut player.disk.store()).remove(0);
    let disk = MemoryStorage::default();
    let mut store = disk.store();
    Journal::new("loaded").save(&mut store, &game);
    store.outbox().flush().unwrap();
    let mut later = Player::on(disk, (1000.0, 700.0));
    later.paste(OTHER_BOARD);
    later.click_cell(LEFT, 1, 1);
    later.paste(BOARD);
    assert_eq!((later.board(), ended(&later)), (player.board(), 0));
}

fn slots(player: &Player) -> usize {
    let store = &mut player.disk.store();
    Journal::<Minesweeper>::slots(store).len() + Journal::<Dots>::slots(store).len()
}

/// Each kind of address: a loaded board, a level of one's own, and a level of the campaign.
fn finished_games() -> [(Player, &'static str); 3] {
    let mut board = Player::with(BOARD);
    [(1, 1), (0, 0)].into_iter().for_each(|(x, y)| board.click_cell(LEFT, x, y));
    let mut own = Player::with(&LEVEL.replace(r#""moves": 9"#, r#""moves": 1"#));
    own.swipe(&[(0, 0), (4, 0)]);
    own.wait(3000.0);
    let mut campaign = Player::new().with_presses("Dots > Level 1");
    campaign.play_by_hints();
    [(board, "Review"), (own, "More > Replay"), (campaign, "More > Replay")]
}

#[test]
fn a_result_outlasts_its_review_and_a_reload_and_counts_once() {
    for (player, onward) in finished_games() {
        let shown = |player: &Player| (player.sees("status").clone(), player.board());
        let result = shown(&player);
        let mut player = player.reloaded().with_presses(onward);
        assert_eq!(shown(&player.reloaded()), result);
        player.press("Back");
        let mut player = player.reloaded();
        assert_eq!((shown(&player), ended(&player)), (result.clone(), 1));

        let address = player.app.addresses();
        player.press("Back");
        assert_eq!(slots(&player), 0);
        player.event(Event::Address(address));
        assert_eq!((shown(&player.reloaded()), ended(&player)), (result, 1));
    }
}

#[test]
fn a_loss_can_be_taken_back_after_its_review_and_a_reload() {
    let [(lost, _), ..] = finished_games();
    let player = lost.with_presses("Review > Back").reloaded().with_presses("Take back");
    assert!(player.is_playing() && ended(&player) == 1);
}

#[test]
fn closing_a_result_leaves_alone_the_game_that_another_window_has_made_of_it() {
    let [(mut lost, _), ..] = finished_games();
    lost.press("Review");
    let other = lost.reloaded().with_presses("Take back");
    lost.app.handle(Event::Address(Vec::new()));
    lost.wait(0.0);
    assert_eq!((other.reloaded().board(), slots(&other)), (other.board(), 1));
}

#[test]
fn results_that_tabs_were_closed_on_stay_for_a_day_and_do_not_pile_up() {
    let mut player = Player::new();
    for day in 0..20 {
        player = player.restarted();
        player.app.env.date += 13 * 3600 * day;
        player.paste(&format!(
            r#"{{"layout": ["RRR", "YGB", "GYB"], "moves": 1, "goals": {{"red": {}}}}}"#,
            9 + day
        ));
        player.swipe(&[(0, 0), (2, 0)]);
        assert_eq!(slots(&player), if day == 0 { 1 } else { 2 });
    }
    assert_eq!(ended(&player), 20);
}

#[test]
fn a_timed_level_is_reopened_paused_however_it_was_left() {
    let ways: [fn(Player) -> Player; 3] = [
        |player| player.reloaded(),
        |player| player.with_presses("Back > Back > In progress > Continue Sent"),
        |mut player| {
            player.key(Key::F1);
            player.with_presses("Back")
        },
    ];
    for way in ways {
        let mut player = Player::with(&LEVEL.replace(r#""moves": 9"#, r#""seconds": 30"#));
        player.swipe(&[(0, 0), (4, 0)]);
        player.wait(2000.0);
        let mut player = way(player);
        player.wait(60_000.0);
        assert!(player.board().is_empty(), "the board can be studied for free");
        player.press("Resume");
        assert!(player.is_playing());
        player.wait(30_000.0);
        assert!(!player.is_playing());
    }
}

#[test]
fn a_result_that_waits_through_a_thousand_other_games_still_counts_once() {
    let [(lost, _), ..] = finished_games();
    let mut other = lost.beside();
    let (store, date) = (&mut other.app.env.store, other.app.env.date);
    let slot = Journal::<Minesweeper>::slots(store).remove(0);
    let game = Journal::<Minesweeper>::new(&slot).load(store).unwrap();
    for number in 0..1000 {
        Archive::finish(store, &Snapshot { id: format!("g{number:09}"), ..game.clone() }, date);
    }
    other.wait(0.0);
    let again = lost.reloaded();
    let played = Archive::<Minesweeper>::load(&mut again.disk.store()).summary().played;
    assert!(again.has("Take back") && played == 1001, "{played}");
}
