//! Where a game's seconds went, judged against the player's own pace in that game.

use serde::Serialize;

use crate::mines::solver::{Insight, Pattern};
use crate::puzzle::{Cell, Millis};

/// In cells, where each band of distance ends and the next begins.
const BAND_ENDS: [f32; 4] = [1.5, 2.5, 4.0, 8.0];
const BANDS: usize = BAND_ENDS.len() + 1;
/// From this band on, a move is a long jump.
const FIRST_JUMP_BAND: usize = 3;
/// A band with fewer plain moves borrows its pace from the others.
const FEWEST_IN_A_BAND: usize = 3;
/// With fewer plain moves, a game says nothing of its player's pace.
const FEWEST_FOR_A_PACE: usize = 10;

/// Milliseconds by cause. They add up to the game's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct TimeSpent {
    pub plain: Millis,
    pub jumps: Millis,
    pub wasted: Millis,
    pub patterns: Millis,
    pub openings: Millis,
    pub guesses: Millis,
}

impl TimeSpent {
    pub fn total(&self) -> Millis {
        self.plain + self.jumps + self.wasted + self.patterns + self.openings + self.guesses
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Pattern(Pattern),
    /// It was the first move after an opening.
    Opening,
    Guess,
}

/// A move with a cause to be slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Delay {
    pub cause: Cause,
    /// Its time less the player's usual time for that distance. It may be negative.
    pub extra_ms: i32,
    /// How many of the record's actions come before it.
    pub action: usize,
    /// The cell that was opened or flagged. For a chord, the hardest of those that it opened.
    pub cell: Cell,
}

/// What a click asked of the player.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    Wasted,
    Proven(Insight),
    Guess,
    /// A wrong flag, a flag taken off, a blunder, or a move that the budget left unjudged.
    Other,
}

pub(super) struct TimedClick {
    pub action: usize,
    pub cell: Cell,
    /// Since the click before.
    pub took: Millis,
    /// From the click before, in cells.
    pub distance: f32,
    pub effort: Effort,
    pub follows_opening: bool,
}

impl TimedClick {
    fn band(&self) -> usize {
        BAND_ENDS.partition_point(|&end| end <= self.distance)
    }

    fn is_plain(&self) -> bool {
        self.effort == Effort::Proven(Insight::Plain) && !self.follows_opening
    }

    fn cause(&self) -> Option<Cause> {
        match self.effort {
            Effort::Guess => Some(Cause::Guess),
            Effort::Proven(Insight::Pattern(pattern)) => pattern.map(Cause::Pattern),
            Effort::Wasted => None,
            _ => self.follows_opening.then_some(Cause::Opening),
        }
    }
}

/// A game's clicks, with its median plain move in each band of distance.
pub(super) struct Timing<'a> {
    clicks: &'a [TimedClick],
    usual: [i64; BANDS],
}

impl<'a> Timing<'a> {
    pub fn of(clicks: &'a [TimedClick]) -> Self {
        let times = |wanted: &dyn Fn(&TimedClick) -> bool| -> Vec<i64> {
            clicks.iter().filter(|it| wanted(it)).map(|it| it.took.into()).collect()
        };
        let measured: Vec<(i64, i64)> = (0..BANDS)
            .filter_map(|band| {
                let times = times(&|it| it.is_plain() && it.band() == band);
                let is_enough = times.len() >= FEWEST_IN_A_BAND || band == 0;
                Some((band as i64, median(times).filter(|_| is_enough)?))
            })
            .collect();
        let of_any = || {
            median(times(&TimedClick::is_plain)).or_else(|| median(times(&|_| true))).unwrap_or(0)
        };
        let usual = std::array::from_fn(|band| pace_in(band, &measured).unwrap_or_else(of_any));
        Self { clicks, usual }
    }

    /// The median plain move to a neighbouring cell, if the game has enough moves to tell.
    pub fn pace(&self) -> Option<Millis> {
        let plain = self.clicks.iter().filter(|it| it.is_plain()).count();
        (plain >= FEWEST_FOR_A_PACE).then_some(self.usual[0] as Millis)
    }

    fn extra(&self, click: &TimedClick) -> i64 {
        i64::from(click.took) - self.usual[click.band()]
    }

    /// How much longer than usual the click of this action took.
    pub fn lost_before(&self, action: usize) -> Option<Millis> {
        let index = self.clicks.binary_search_by_key(&action, |it| it.action).ok()?;
        let click = &self.clicks[index];
        // In a very short game the stall might be its own measure of the usual pace.
        let extra = match self.pace() {
            Some(_) => self.extra(click),
            None => {
                i64::from(click.took)
                    - median(self.clicks.iter().map(|it| it.took.into()).collect())?
            }
        };
        Some(extra.max(0) as Millis)
    }

    pub fn spent(&self, duration: Millis) -> TimeSpent {
        let mut time = TimeSpent { plain: duration, ..TimeSpent::default() };
        for click in self.clicks {
            let beyond = click.took.saturating_sub(self.usual[0] as Millis);
            let (cause, share) = match click.effort {
                Effort::Wasted => (&mut time.wasted, click.took),
                Effort::Guess => (&mut time.guesses, beyond),
                Effort::Proven(Insight::Pattern(_)) => (&mut time.patterns, beyond),
                _ if click.follows_opening => (&mut time.openings, beyond),
                _ if click.band() >= FIRST_JUMP_BAND => (&mut time.jumps, beyond),
                _ => continue,
            };
            let share = share.min(time.plain);
            *cause += share;
            time.plain -= share;
        }
        time
    }

    pub fn delays(&self) -> Vec<Delay> {
        // Otherwise a player who is slow to read an opening would seem slow at the patterns on it.
        let openings = self.clicks.iter().filter(|it| it.cause() == Some(Cause::Opening));
        let reading = median(openings.map(|it| self.extra(it)).collect()).unwrap_or(0).max(0);
        let delay = |click: &TimedClick| {
            let cause = click.cause()?;
            let has_both = click.follows_opening && cause != Cause::Opening;
            let extra = self.extra(click) - if has_both { reading } else { 0 };
            let extra_ms = extra.clamp(i32::MIN.into(), i32::MAX.into()) as i32;
            Some(Delay { cause, extra_ms, action: click.action, cell: click.cell })
        };
        self.clicks.iter().filter_map(delay).collect()
    }
}

/// A band's own median, or else a point on the line through the two nearest that have one.
fn pace_in(band: usize, measured: &[(i64, i64)]) -> Option<i64> {
    let (band, mut nearest) = (band as i64, measured.to_vec());
    nearest.sort_by_key(|&(other, _)| other.abs_diff(band));
    let &(from, pace) = nearest.first()?;
    let rise = nearest.get(1).map_or(0, |&(to, other)| ((other - pace) / (to - from)).max(0));
    Some((pace + rise * (band - from)).clamp(pace / 2, Millis::MAX.into()))
}

fn median(mut values: Vec<i64>) -> Option<i64> {
    values.sort_unstable();
    let last = values.len().checked_sub(1)?;
    Some((values[last / 2] + values[last.div_ceil(2)]) / 2)
}
