//! What a move earns in sparks, flights and sounds, in proportion to what it did.

use super::flights::{FLIGHT_TIME, Flight};
use super::motion::{ClearStyle, Motion, wave_reach};
use super::sparks::{Spark, SparkKind};
use crate::dots::{Dots, Event, Goal, Piece, Status};
use crate::sound::Sound;
use crate::ui::BoardView;

/// Flights that would leave together follow each other by this many milliseconds, within a bound.
const SPACING: f32 = 28.0;
const LONGEST_DELAY: f32 = 200.0;

pub fn sparks(motion: &Motion, events: &[Event], game: &Dots) -> Vec<Spark> {
    let spark = |kind, at, delay: f32| Spark { kind, at, starts: motion.start + f64::from(delay) };
    let mut sparks = Vec::new();
    for ghost in &motion.ghosts {
        let kind = match ghost.piece {
            Piece::Dot(color) => SparkKind::Pop(color),
            Piece::Anchor => SparkKind::Splash,
            Piece::Fire => SparkKind::Steam,
            Piece::Prism | Piece::Boulder(_) => SparkKind::Shards,
        };
        sparks.push(spark(kind, BoardView::middle_of(ghost.cell), ghost.delay));
    }
    for event in events {
        if let &Event::Cracked(cell) = event {
            let delay = motion.reaches(cell, game.board());
            sparks.push(spark(SparkKind::Shards, BoardView::middle_of(cell), delay));
        }
    }
    let Some(&end) = motion.path.cells().last() else { return sparks };
    let last = motion.ghosts.iter().find(|ghost| ghost.cell == end);
    match (motion.style, last.map(|ghost| ghost.piece)) {
        (ClearStyle::Run, Some(Piece::Dot(color))) => {
            let burst = SparkKind::Burst(color, motion.path.length());
            sparks.push(spark(burst, BoardView::middle_of(end), motion.hold));
        }
        (ClearStyle::Wave(center), Some(Piece::Dot(color))) => {
            let pace = wave_reach(game.board()) / motion.hold;
            sparks.push(spark(SparkKind::Wave(color, pace), center, 0.0));
        }
        _ => {}
    }
    // Points that a goal asks for fly to it instead.
    if game.level().shows_score() && !is_wanted(Goal::Score, events, game) {
        let points = SparkKind::Points(amount(Goal::Score, events));
        sparks.push(spark(points, BoardView::middle_of(end), motion.hold));
    }
    sparks
}

/// How much the move counted toward a goal.
fn amount(goal: Goal, events: &[Event]) -> u32 {
    events.iter().map(|event| event.toward(goal)).sum()
}

/// Whether the goal still needed something before the move.
fn is_wanted(goal: Goal, events: &[Event], game: &Dots) -> bool {
    let before = game.achieved(goal).saturating_sub(amount(goal, events));
    game.level().has_goal(goal) && (goal.is_all() || before < game.level().target(goal))
}

pub fn flights(motion: &Motion, events: &[Event], game: &Dots) -> Vec<Flight> {
    let pieces = motion.ghosts.iter().map(|it| (Goal::of(it.piece), 1, it.cell, it.delay));
    let others = events.iter().filter_map(|&event| match event {
        Event::Cracked(cell) => Some((Goal::Ice, 1, cell, motion.reaches(cell, game.board()))),
        Event::Scored(points) => {
            Some((Goal::Score, points, *motion.path.cells().last()?, motion.hold))
        }
        _ => None,
    });
    let wanted: Vec<Goal> = Goal::all().filter(|&goal| is_wanted(goal, events, game)).collect();
    let counted = pieces.chain(others).filter(|(goal, ..)| wanted.contains(goal));
    let flight = |(place, (goal, amount, from, delay)): (u16, (Goal, u32, _, f32))| {
        let delay = delay.max((SPACING * f32::from(place)).min(LONGEST_DELAY));
        Flight { goal, amount, from, leaves: motion.start + f64::from(delay) }
    };
    (0..).zip(counted).map(flight).collect()
}

/// Each sound waits for its own part of the motion.
pub fn sounds(motion: Option<&Motion>, events: &[Event], game: &Dots) -> Vec<Sound> {
    let mut sounds = motion.map_or(Vec::new(), |motion| sounds_of_move(motion, events, game));
    sounds.extend(match game.status() {
        Status::Playing => None,
        Status::Lost(_) if game.is_stuck() => None,
        Status::Lost(_) if !game.level().is_free_play() => Some(Sound::Lose),
        _ => Some(Sound::Win(game.stars())),
    });
    sounds
}

fn sounds_of_move(motion: &Motion, events: &[Event], game: &Dots) -> Vec<Sound> {
    let dots = motion.ghosts.iter().filter(|ghost| matches!(ghost.piece, Piece::Dot(_))).count();
    let mut sounds = vec![Sound::Clear(dots)];
    for event in events {
        let sound = match event {
            Event::Cracked(_) => Sound::Crack,
            Event::Removed(_, Piece::Anchor) => Sound::Sink,
            Event::Removed(_, Piece::Fire) => Sound::Hiss,
            Event::Spread { .. } => Sound::Burn,
            Event::Shuffled => Sound::Shuffle,
            _ => continue,
        };
        if !sounds.contains(&sound) {
            sounds.push(sound);
        }
    }
    let mut landings = flights(motion, events, game);
    landings.retain(|flight| flight.goal != Goal::Score);
    if let Some(first) = landings.iter().map(|flight| flight.leaves).reduce(f64::min) {
        let after = (first - motion.start) as f32 + FLIGHT_TIME;
        sounds.push(Sound::Landings { count: landings.len(), after: after as u16 });
    }
    sounds
}
