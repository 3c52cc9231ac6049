use std::sync::Arc;

use super::hint::{Hint, explain};
use super::reason::ReasonPart;
use super::*;
use crate::dots::bots::Bot;
use crate::dots::pack::Pack;
use crate::dots::{Action, CellSet, Dots, Level, Path, PathEffect, Piece, Setup, Status};
use crate::puzzle::{Job, Record, Rng, Rules, Session};
use crate::text::Catalogue;

/// A level of rows parted by spaces.
fn deal(rows: &str, keys: &str, seed: &str) -> Setup {
    let rows: Vec<&str> = rows.split(' ').collect();
    let level = Level::read(format!(r#"{{"layout": {rows:?}, {keys}}}"#).as_bytes()).unwrap();
    Setup { id: None, level: level.into(), seed: seed.into() }
}

fn said(rows: &str, keys: &str, path: &str) -> String {
    let game = Dots::start(&deal(rows, keys, ""));
    let reason = explain(game.view(), &path.parse().unwrap(), &[1, 2, 3, 4]).unwrap();
    Catalogue::english().words(&(&reason).into())
}

fn played_by(level: &Arc<Level>, mut choose: impl FnMut(&Dots) -> Path) -> Record<Dots> {
    let seed = level.seeds[0].clone();
    let mut session = Session::<Dots>::new(Setup { id: None, level: level.clone(), seed });
    while !session.state().is_over() {
        let game = session.state();
        session.play(game.next_move_time(), Action::Clear(choose(game))).unwrap();
    }
    session.record().clone()
}

#[test]
fn a_reason_names_what_the_move_does_for_the_goals() {
    let says = |goals: &str| {
        let keys = format!(r#""ice": ["....", "12..", "...."], "moves": 9, "goals": {{{goals}}}"#);
        said("AYGB RRRF GBYG", &keys, "0,1 1,1 2,1")
    };
    assert_eq!(says(r#""red": 3, "fire": "all""#), "Wins the level.");
    assert_eq!(says(r#""red": 9"#), "Clears 3 red dots. Puts out a flame.");
    assert_eq!(says(r#""ice": 3, "anchors": 1"#), "Cracks 2 layers of ice. Brings an anchor down.");
    let idle = said("RRR GBY BYG", r#""moves": 9, "goals": {"blue": 9}"#, "0,0 1,0 2,0");
    assert_eq!(idle, "Makes way for new dots.");
}

#[test]
fn a_reason_names_what_the_path_does_by_where_it_starts_runs_and_ends() {
    let says =
        |keys: &str, path| said("RRR*G Y4BYG BYGBY", &format!(r#""moves": 9, {keys}"#), path);
    let (short, long) = ("0,0 1,0 2,0", "0,0 1,0 2,0 3,0");
    let flowers = r#""flowers": ["*....", ".....", "....."], "goals": {"flowers": "all"}"#;
    assert_eq!(says(flowers, short), "Plants 2 flowers.");
    let prisms = r#""prism_at": 4, "goals": {"prisms": 3}"#;
    assert_eq!(says(prisms, long), "Uses a prism. Leaves a new prism.");
    assert_eq!(says(r#""goals": {"boulders": "all", "blue": 9}"#, long), "Breaks a boulder.");
    let frog = r#""frog": [0, 0], "fireflies": ["...*.", ".....", "....*"], "goals": {"fireflies": "all"}"#;
    assert!(says(frog, short).starts_with("Brings the frog nearer to a firefly."));
    assert!(says(frog, long).starts_with("Catches a firefly."));
}

#[test]
fn a_loop_is_set_up_only_if_it_is_new_and_sure_and_there_is_a_move_left_for_it() {
    let says = |rows, moves: u32| {
        let keys = format!(r#""loops": true, "moves": {moves}, "goals": {{"blue": 30}}"#);
        said(rows, &keys, "0,2 1,2 2,2")
    };
    assert_eq!(says("YGYG BBGY RRRG BBYG", 9), "Sets up a blue loop.");
    assert_eq!(says("YGYG BBGY RRRG BBYG", 1), "Makes way for new dots.");
    assert_eq!(says("BBYG BBGY RRRG YGYG", 9), "Makes way for new dots.");
    // The fire may take one of its dots.
    assert_eq!(says("YGYG BBGY RRRG BBYG FGYG", 9), "Makes way for new dots.");
}

/// Whether the path can be drawn on until it is enough.
fn has_line(game: &Dots, path: &Path, is_enough: &impl Fn(&Path) -> bool) -> bool {
    is_enough(path)
        || game.board().size().cells().any(|cell| {
            let mut longer = path.clone();
            longer.extend(cell, game.board(), game.level()).is_ok()
                && has_line(game, &longer, is_enough)
        })
}

#[test]
fn hints_are_the_planners_moves_and_what_they_say_comes_true() {
    let mut follow_ups = 0;
    for entry in Pack::built_in().unwrap().levels.iter().step_by(4) {
        played_by(&entry.level, |game| {
            let Hint { path, reason } = hint(game).unwrap();
            let mut rng = Rng::from_number(game.moves_made().into());
            assert_eq!(Bot::Planner.choose(game.view(), &mut rng).as_ref(), Some(&path));
            let mut after = game.clone();
            after.make(&path);
            let offers = |color, is_enough: &dyn Fn(&Path) -> bool| {
                let mut starts = after.board().cells_of(Piece::Dot(color));
                starts.any(|start| has_line(&after, &Path::new(vec![start]), &is_enough))
            };
            let allows = |does: fn(PathEffect) -> CellSet| {
                let is_enough =
                    |path: &Path| path.length() >= 3 && !does(after.effect(path)).is_empty();
                has_line(&after, &Path::default(), &is_enough)
            };
            for merit in reason.0 {
                let is_true = match merit {
                    ReasonPart::Wins => after.status() == Status::Won,
                    ReasonPart::Gains(goal, count) => {
                        after.needed(goal) <= game.needed(goal).saturating_sub(count)
                    }
                    ReasonPart::SetsUpLoop(color) => offers(color, &|path| path.ring().is_some()),
                    ReasonPart::SetsUpChain(color, length) => {
                        offers(color, &|path| path.length() >= length)
                    }
                    ReasonPart::SetsUpCatch => allows(|effect| effect.caught),
                    ReasonPart::SetsUpBreak => allows(|effect| effect.broken),
                    ReasonPart::LeavesPrism => after.board().count(Piece::Prism) > 0,
                    ReasonPart::FrogNearer => after.board().frog != game.board().frog,
                    ReasonPart::Lowers(_)
                    | ReasonPart::FrogStays
                    | ReasonPart::FreshDots
                    | ReasonPart::BetterBoard => {
                        continue;
                    }
                };
                assert!(is_true, "{merit:?} of {path} on {:?}", game.board().rows());
                follow_ups += usize::from(matches!(
                    merit,
                    ReasonPart::SetsUpLoop(_) | ReasonPart::SetsUpChain(..)
                ));
            }
            path
        });
    }
    assert!(follow_ups >= 10, "{follow_ups}");
}

#[test]
fn a_review_faults_careless_play_and_never_the_hints() {
    for entry in Pack::built_in().unwrap().levels.iter().skip(7).step_by(10) {
        let mut rng = Rng::from_number(1);
        let careless =
            played_by(&entry.level, |game| Bot::Random.choose(game.view(), &mut rng).unwrap());
        let moments = Reviewer::new(careless).finish();
        assert_eq!(moments.len(), 3, "{}", entry.id);
        assert!(moments.is_sorted_by_key(|moment| moment.index));
        assert!(moments.iter().all(|moment| moment.reason != moment.better.reason));
        let hinted = played_by(&entry.level, |game| hint(game).unwrap().path);
        assert_eq!(Reviewer::new(hinted).finish(), []);
    }
}

#[test]
fn a_review_says_when_a_path_ran_to_the_frog_in_place_of_from_it() {
    let keys = r#""moves": 9, "frog": [0, 0], "fireflies": ["..*.", "....", "...."], "goals": {"fireflies": "all"}"#;
    let mut session = Session::<Dots>::new(deal("RRRY GYGB BGBY", keys, "a"));
    session.play(0, Action::Clear("2,0 1,0 0,0".parse().unwrap())).unwrap();
    let [moment] = Reviewer::new(session.record().clone()).finish().try_into().unwrap();
    assert_eq!(moment.reason.0.last(), Some(&ReasonPart::FrogStays));
}

#[test]
fn a_review_is_the_same_whichever_dots_really_fell() {
    let verdict = |seed: &str| {
        let keys = r#""moves": 9, "goals": {"red": 20}"#;
        let mut session = Session::<Dots>::new(deal("GGGYB RRRRR YBYBR BYBYR", keys, seed));
        session.play(0, Action::Clear("0,0 1,0 2,0".parse().unwrap())).unwrap();
        let [moment] = Reviewer::new(session.record().clone()).finish().try_into().unwrap();
        (session.state().board().rows(), (moment.reason, moment.better, moment.cost))
    };
    let (fell, first) = verdict("a");
    for (other_dots, other) in ["b", "c", "d"].map(verdict) {
        assert_ne!(other_dots, fell);
        assert_eq!(other, first);
    }
}
