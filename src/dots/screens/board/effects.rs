//! What a move earns in sparks, flights and sounds, in proportion to what it did.

use super::flights::{FLIGHT_TIME, Flight};
use super::motion::{CRACKING, ClearStyle, Motion, wave_reach};
use super::pond::{FIREFLY_CORNER, hop_time};
use super::preview::counts_points;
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
            Piece::Prism => SparkKind::Sparkle,
            Piece::Boulder(_) => SparkKind::Rubble,
        };
        sparks.push(spark(kind, BoardView::middle_of(ghost.cell), ghost.delay));
    }
    for &event in events {
        let Some((cell, delay)) = motion.cue(event, game.board()) else { continue };
        let middle = BoardView::middle_of(cell);
        sparks.push(match event {
            Event::Bloomed(_) => spark(SparkKind::Petals, middle, delay),
            Event::Caught(_) => spark(SparkKind::Glimmer, middle + FIREFLY_CORNER, delay),
            _ => spark(SparkKind::Shards, middle, delay),
        });
    }
    let Some(&end) = motion.path.cells().last() else { return sparks };
    // A ring's dots are the last on its path, and are all of the colour that it sweeps.
    let last_color = motion.path.cells().iter().rev().find_map(|&cell| motion.color(cell));
    match (motion.style, last_color) {
        _ if motion.prism.is_some() => {
            sparks.push(spark(SparkKind::Gathering, BoardView::middle_of(end), 0.5 * motion.hold));
        }
        (ClearStyle::Run, Some(color)) => {
            let burst = SparkKind::Burst(color, motion.path.length());
            sparks.push(spark(burst, BoardView::middle_of(end), motion.hold));
        }
        (ClearStyle::Wave(center), Some(color)) => {
            let pace = wave_reach(game.board()) / motion.hold;
            sparks.push(spark(SparkKind::Wave(color, pace), center, 0.0));
        }
        _ => {}
    }
    // Points that a goal asks for fly to it instead.
    if counts_points(game.level()) && !is_wanted(Goal::Score, events, game) {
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
    let others = events.iter().filter_map(|&event| {
        if let Event::Scored(points) = event {
            return Some((Goal::Score, points, *motion.path.cells().last()?, motion.hold));
        }
        let (cell, delay) = motion.cue(event, game.board())?;
        Some((Goal::all().find(|&goal| event.toward(goal) > 0)?, 1, cell, delay))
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
    let joined = motion.ghosts.iter().filter(|ghost| ghost.piece.is_joinable()).count();
    let mut sounds = vec![Sound::Clear(joined)];
    for &event in events {
        let sound = match event {
            Event::Cracked(_) => Sound::Crack,
            Event::Removed(_, Piece::Anchor) => Sound::Sink,
            Event::Removed(_, Piece::Fire) => Sound::Hiss,
            Event::Removed(_, Piece::Prism) => Sound::Sparkle,
            Event::Removed(_, Piece::Boulder(_)) => {
                Sound::Crumble { after: (0.5 * motion.hold + CRACKING) as u16 }
            }
            Event::PrismLeft(_) => Sound::Chime { after: motion.hold as u16 },
            Event::Bloomed(_) => Sound::Bloom(amount(Goal::Flowers, events) as usize),
            Event::Hopped { .. } => {
                let count = motion.path.cells().len() - 1;
                Sound::Hops { count, gap: hop_time(&motion.path) as u16 }
            }
            Event::Caught(_) => {
                let after = motion.cue(event, game.board()).map_or(0.0, |(_, delay)| delay);
                Sound::Catch { after: after as u16 }
            }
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
