//! Learning from a game of Dots: its review, playing on from it, and watching a win.

use serde_json::json;

use crate::app::tests::harness::{Player, SIZES, Tour, repeat_while};
use crate::dots::bots::Bot;
use crate::dots::pack::Pack;
use crate::dots::progress::lasting_help::is_watched;
use crate::dots::screens::Source;
use crate::dots::screens::review::Review;
use crate::dots::screens::review::watch_win::WatchWin;
use crate::dots::{Action, Dots, Level, Setup};
use crate::pack::Standing;
use crate::play::Destination;
use crate::puzzle::{Record, Rng, Rules, Session};
use crate::scenery::Backdrop;
use crate::store::{Archive, Journal};
use crate::ui::Route;

/// The reds are there for the taking, beside two lines that do nothing.
const ROWS: &str = r#""layout": ["GGGYB", "YYYBG", "RRRRR", "YBGBR", "BYBGR"]"#;
const SWITCH: &str = "Whose move is shown: A better move";
const YELLOWS: &str = "0,1 1,1 2,1";

fn deal(keys: &str) -> Setup {
    let level = Level::read(format!("{{{ROWS}, {keys}}}").as_bytes()).unwrap();
    Setup { id: Some("test".into()), level: level.into(), seed: "a".into() }
}

fn open(player: &mut Player, route: impl Route) {
    player.app.go(Destination::new(|cx| cx.push(route)));
    player.wait(0.0);
}

/// These paths, four seconds apart.
fn record(setup: &Setup, paths: &[&str]) -> Record<Dots> {
    let mut session = Session::<Dots>::new(setup.clone());
    for (number, path) in (1..).zip(paths) {
        session.play(4000 * number, path.parse().unwrap()).unwrap();
    }
    session.record().clone()
}

/// Opens the review over a game, as the result card does.
fn review(player: &mut Player, record: Record<Dots>) {
    let source = Source::single(&record.setup);
    player.app.go(Destination::new(|cx| {
        cx.push(source.clone().on_deal(Some(record.setup.seed.clone())));
        cx.push(Review::new(source, record));
    }));
    player.wait(0.0);
}

fn games_in_progress(player: &mut Player) -> Vec<(u32, bool)> {
    let games = Journal::<Dots>::in_progress(&mut player.app.env.store);
    let states = games.iter().map(|(_, game)| game.session.state());
    let mut games: Vec<_> = states.map(|game| (game.moves_made(), game.is_hinted())).collect();
    games.sort();
    games
}

#[test]
fn a_review_shows_the_better_move_and_costs_nothing() {
    let mut player = Player::new();
    let setup = deal(r#""moves": 2, "goals": {"red": 7}"#);
    review(&mut player, record(&setup, &[YELLOWS]));
    player.reads("Your move Makes way for new dots. A better move Wins the level.");
    player.press("Back");
    player.swipe(&[(0, 2), (4, 2), (4, 4)]);
    assert_eq!(Archive::<Dots>::load(&mut player.app.env.store).summary().stars("test"), 3);
}

#[test]
fn a_game_with_no_costly_move_gets_kind_words() {
    let mut player = Player::new();
    let setup = deal(r#""moves": 1, "goals": {"red": 70}"#);
    review(&mut player, record(&setup, &[YELLOWS]));
    player.reads("No move cost much");
}

#[test]
fn playing_from_here_is_hinted_keeps_the_clock_and_ends_no_other_game() {
    let mut player = Player::new();
    let setup = deal(r#""seconds": 30, "goals": {"red": 7}"#);
    open(&mut player, Source::single(&setup).on_deal(Some(setup.seed.clone())));
    player.swipe(&[(0, 0), (2, 0)]);
    review(&mut player, record(&setup, &["hint", "0,0 1,0 2,0", YELLOWS]));
    player.press("The moves that cost most: Move 2");
    let before = player.board();
    player.press("Play from here");
    assert_eq!((player.board(), player.sees("moves")), (before.clone(), &json!(1)));
    player.reads("22");
    assert_eq!(games_in_progress(&mut player), [(1, false), (1, true)]);

    let mut player = player.restarted();
    player.presses("Continue Dots > Resume");
    assert_eq!(player.board(), before);
    player.swipe(&[(0, 2), (4, 2), (4, 4)]);
    assert_eq!(games_in_progress(&mut player), [(1, false)]);
}

#[test]
fn a_win_is_watched_to_its_end_and_its_deal_stays_marked() {
    for limit in [r#""moves": 6"#, r#""seconds": 16"#] {
        let mut player = Player::new();
        let setup = deal(&format!(r#"{limit}, "goals": {{"red": 7, "blue": 6}}"#));
        open(&mut player, WatchWin::new(setup.clone(), Backdrop::default()));
        player.wait(0.0);
        assert_eq!((player.sees("screen"), player.sees("moves")), (&json!("replay"), &json!(0)));
        player.wait(20_000.0);
        assert_eq!(player.sees("status"), "won");
        assert!(is_watched(&setup, &mut player.restarted().app.env.store));
    }
}

#[test]
fn a_search_that_finds_no_win_says_so_and_marks_nothing() {
    let mut player = Player::new();
    let setup = deal(r#""moves": 1, "goals": {"red": 70}"#);
    open(&mut player, WatchWin::new(setup.clone(), Backdrop::default()));
    player.reads("No win was found");
    assert!(!is_watched(&setup, &mut player.app.env.store));
}

/// A clock on which one piece of a job fills a frame.
fn racing() -> f64 {
    thread_local!(static TIME: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
    TIME.replace(TIME.get() + 1000.0)
}

fn careless_game() -> Record<Dots> {
    let level = Pack::built_in().unwrap().levels[56].level.clone();
    let seed = level.seeds[0].clone();
    let mut session = Session::<Dots>::new(Setup { id: None, level, seed });
    let mut rng = Rng::from_number(1);
    repeat_while(
        &mut session,
        |session| !session.state().is_over(),
        |session| {
            let path = Bot::Random.choose(session.state().view(), &mut rng).unwrap();
            session.play(session.state().next_move_time(), Action::Clear(path)).unwrap();
        },
    );
    session.record().clone()
}

#[test]
fn the_review_and_the_search_fit_every_screen_and_can_be_left_while_they_work() {
    let careless = careless_game();
    let hopeless = record(&deal(r#""moves": 1, "goals": {"red": 70}"#), &[YELLOWS]);
    let review_of =
        |record: &Record<Dots>| Review::new(Source::single(&record.setup), record.clone());
    for mut tour in Tour::each(&SIZES) {
        open(&mut tour.player, review_of(&careless));
        let names = tour.player.visible.controls.iter().map(|control| control.name.clone());
        let tabs: Vec<String> = names.filter(|name| name.contains("Move ")).collect();
        assert_eq!(tabs.len(), 3);
        for tab in tabs {
            tour.visit(&tab);
            if tour.player.has(SWITCH) {
                tour.visit(SWITCH);
            }
        }
        open(&mut tour.player, review_of(&hopeless));
        tour.look();
        open(&mut tour.player, WatchWin::new(hopeless.setup.clone(), Backdrop::default()));
        tour.look();
        tour.visit("Done");

        tour.player.app.env.stopwatch = racing;
        open(&mut tour.player, review_of(&careless));
        tour.look();
        tour.player.reads("Looking over your moves");
        open(&mut tour.player, WatchWin::new(careless.setup.clone(), Backdrop::default()));
        tour.look();
        tour.player.reads("Looking for a win");
        tour.player.press("Back");
        assert!(!is_watched(&careless.setup, &mut tour.player.app.env.store));
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}
