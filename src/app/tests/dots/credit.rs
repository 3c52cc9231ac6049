//! Credit is earned, and earned credit is given.

use super::level;
use crate::app::Event;
use crate::app::tests::harness::Player;
use crate::dots::bots::Difficulty;
use crate::dots::pack::Pack;
use crate::dots::progress::{Mode, Records, lasting_help, my_levels};
use crate::dots::riddles::Solver;
use crate::dots::screens::Source;
use crate::dots::screens::review::watch_win::WatchWin;
use crate::dots::{Dots, Level, Path, Setup};
use crate::pack::Standing;
use crate::play::Destination;
use crate::puzzle::{Job, Rng, Rules};
use crate::scenery::Backdrop;
use crate::store::{Archive, Journal};
use crate::ui::Key;

const ENDLESS: Mode = Mode::Endless(Difficulty::Easy);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    BuiltInRiddle,
    EndlessRiddle,
    Level,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Move,
    Hint,
    Watch,
    Undo,
    Redo,
    Restart,
    NewBoard,
    Leave,
    Reload,
}

fn records<T>(player: &mut Player, read: impl FnOnce(&Records) -> T) -> T {
    read(Archive::<Dots>::load(&mut player.app.env.store).summary())
}

fn solution(setup: &Setup) -> Vec<Path> {
    Solver::new(&Dots::start(setup)).finish().win.unwrap()
}

fn take_hint(player: &mut Player) {
    player.types("h");
    if player.has("Show me") {
        player.press("Show me");
    }
}

/// A player at the start of a game, the game's setup, and a win that is worth three stars.
fn start(kind: Kind) -> (Player, Setup, Vec<Path>) {
    let (player, setup) = match kind {
        Kind::BuiltInRiddle => {
            let riddle = Pack::riddles().levels.remove(2);
            let setup = Setup { id: Some(riddle.id), level: riddle.level, seed: String::new() };
            (Player::new().with_presses("Dots riddles > Riddle 3"), setup)
        }
        Kind::EndlessRiddle => {
            let mut player =
                Player::new().with_presses("Dots riddles > Endless riddles > Easy riddles");
            player.wait(0.0);
            let game = Journal::<Dots>::new(&ENDLESS.slot()).load(&mut player.app.env.store);
            (player, game.unwrap().session.setup().clone())
        }
        Kind::Level => {
            let file = level(r#""moves": 3, "goals": {"red": 5, "blue": 3}, "seeds": ["a"]"#);
            let level = Level::read(file.as_bytes()).unwrap();
            let id = Some(my_levels::mode(&level).id());
            let win = ["0,0 1,0 2,0 3,0 4,0", "0,3 1,3 2,3"].map(|path| path.parse().unwrap());
            let setup = Setup { id, level: level.into(), seed: "a".into() };
            return (Player::with(&file), setup, win.into());
        }
    };
    let win = solution(&setup);
    (player, setup, win)
}

/// Takes random steps, and then wins. Returns whether the win was helped.
fn play_at_random(kind: Kind, seed: u64) -> bool {
    use Step::*;
    let (mut player, setup, win) = start(kind);
    let (mut rng, address) = (Rng::from_number(seed), player.app.addresses());
    let made = |player: &Player| player.sees("moves").as_u64().unwrap() as usize;
    let (mut is_helped, mut is_lasting, mut steps) = (false, false, Vec::new());
    for _ in 0..12 {
        let all =
            [Move, Move, Move, Hint, Hint, Watch, Undo, Redo, Restart, NewBoard, Leave, Reload];
        let step = rng.pick(&all).unwrap();
        steps.push(step);
        match step {
            Move if made(&player) + 1 < win.len() => player.play_path(&win[made(&player)]),
            Hint if !seed.is_multiple_of(4) => {
                take_hint(&mut player);
                is_helped = true;
                is_lasting |= kind == Kind::EndlessRiddle;
            }
            Watch if kind == Kind::Level && seed % 2 == 1 => {
                // In another window, so that this one's game is not opened again.
                let mut other = player.beside();
                other.app.go(Destination::to(WatchWin::new(setup.clone(), Backdrop::default())));
                other.wait(0.0);
                (is_helped, is_lasting) = (true, true);
            }
            Move | Hint | Watch => {}
            Undo => player.types("u"),
            Redo => player.types("y"),
            Restart if kind == Kind::Level => {}
            Restart | NewBoard => {
                player.key(if matches!(step, Restart) { Key::Letter('r') } else { Key::F2 });
                let is_cleared = is_helped && !is_lasting;
                assert!(!(is_cleared && player.has("Redo")), "{kind:?}: {steps:?}");
                is_helped = is_lasting;
            }
            Leave => {
                player.event(Event::Address(Vec::new()));
                player.event(Event::Address(address.clone()));
            }
            Reload => {
                player = player.restarted();
                player.event(Event::Address(address.clone()));
            }
        }
    }
    win[made(&player)..].iter().for_each(|path| player.play_path(path));
    let id = setup.id.unwrap();
    let (stars, at_par) = records(&mut player, |it| (it.stars(&id), it.at_par(&id)));
    let earned = if is_helped { (2, 0) } else { (3, u32::from(kind != Kind::Level)) };
    assert_eq!((stars, at_par), earned, "{kind:?}: {steps:?}");
    is_helped
}

#[test]
fn no_helped_win_earns_three_stars_or_counts_and_every_other_does() {
    for kind in [Kind::BuiltInRiddle, Kind::EndlessRiddle, Kind::Level] {
        let helped = (0..16).filter(|&seed| play_at_random(kind, seed)).count();
        assert!((2..15).contains(&helped), "{kind:?}: {helped} of 16 were helped");
    }
}

#[test]
fn an_endless_riddle_over_par_can_be_tried_again_and_counts_once_unless_it_was_helped() {
    let file = br#"{"queue": [], "layout": ["RRR", "RRR", "YYY"], "goals": {"red": 6}, "par": 1}"#;
    let riddle = Source::Single(ENDLESS, Level::read(file).unwrap().into());
    let at_par = [(0, 0), (2, 0), (2, 1), (0, 1)];
    for is_helped in [false, true] {
        let mut player = Player::new();
        player.app.go(Destination::to(riddle.clone()));
        player.wait(0.0);
        if is_helped {
            take_hint(&mut player);
        }
        player.swipe(&[(0, 0), (2, 0)]);
        player.swipe(&[(0, 1), (2, 1)]);
        player.wait(1000.0);
        player.press("Try again");
        player.swipe(&at_par);
        player.wait(1000.0);
        assert!(player.has("Another riddle") && !player.has("Try again"));
        // As a window that still showed it would.
        player.app.go(Destination::to(riddle.clone()));
        player.wait(0.0);
        player.swipe(&at_par);
        assert_eq!(records(&mut player, |it| it.at_par(&ENDLESS.id())), u32::from(!is_helped));
    }
}

#[test]
fn a_hint_in_a_copy_of_an_endless_riddle_holds_in_the_riddle() {
    let (mut player, _, win) = start(Kind::EndlessRiddle);
    player.presses("Pause > Edit a copy > Test");
    take_hint(&mut player);
    player.presses("Back > Back > Resume");
    win.iter().for_each(|path| player.play_path(path));
    assert_eq!(records(&mut player, |it| it.stars(&ENDLESS.id())), 2);
}

#[test]
fn a_level_passes_over_its_watched_deals() {
    let mut player = Player::new();
    let level = Pack::built_in().unwrap().levels.remove(0).level;
    let first = Setup { id: None, seed: level.seeds[0].clone(), level };
    lasting_help::mark_watched(&first, &mut player.app.env.store, 0);
    player.presses("Dots > Level 1");
    assert_ne!(player.board(), Dots::start(&first).board().rows().join(" "));
}

#[test]
fn a_daily_from_a_friends_link_counts_as_that_daily_once_its_day_has_come() {
    for (days_ahead, counts) in [(0, true), (-3, true), (1, false)] {
        let mut friend = Player::new();
        let day = friend.app.env.today().plus(days_ahead);
        friend.app.go(Destination::to(Source::daily(day)));
        friend.wait(0.0);
        friend.presses("Pause > Copy code");
        let mut player = Player::with(&friend.copied());
        assert_eq!(player.board(), friend.board());
        player.clear_three_dots();
        player.key(Key::F2);
        assert_eq!(records(&mut player, |it| it.dailies.of(day).is_some()), counts);
        assert_eq!(my_levels::list(&mut player.app.env.store).is_empty(), counts);
    }
}
