//! Where a game's seconds went, kept in few figures, and what many games together tell of a player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::mines::review::{Cause, Findings, TimeSpent};
use crate::mines::solver::{Pattern, PatternName};
use crate::mines::{Layout, clicks};
use crate::puzzle::Millis;

/// A cause is stored as its place in [`causes`], so this only grows at its end.
const PATTERNS: [PatternName; 7] = [
    PatternName::OneOne,
    PatternName::OneTwo,
    PatternName::OneTwoOne,
    PatternName::OneTwoTwoOne,
    PatternName::Hole,
    PatternName::Triangle,
    PatternName::MineCount,
];

/// A cause is judged only once it has come up this often, and in this many games.
const FEWEST_MOVES: u64 = 10;
const FEWEST_GAMES: usize = 5;
/// A delay must be this many standard errors and this many milliseconds to be called one.
const LEAST_ERRORS: f64 = 3.0;
const LEAST_DELAY: f64 = 80.0;
/// The shares of a win's time from which wasted clicks and long jumps are worth working on.
const MUCH_WASTED: f64 = 0.05;
const MUCH_JUMPING: f64 = 0.25;

fn causes() -> impl Iterator<Item = Cause> {
    let both = |name| [false, true].map(|is_reduced| Cause::Pattern(Pattern { name, is_reduced }));
    [Cause::Opening, Cause::Guess].into_iter().chain(PATTERNS.into_iter().flat_map(both))
}

/// The fewest clicks found, or 0 for a loss; the time by cause, as [`TimeSpent`] orders it; and
/// for each cause of delay its number, its moves and their milliseconds beyond the usual pace.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Study(u32, [Millis; 6], Vec<(u8, u32, i32)>);

impl Study {
    /// `won` is the board of a game that was won.
    pub fn of(findings: &Findings, won: Option<&Layout>) -> Self {
        let TimeSpent { plain, jumps, wasted, patterns, openings, guesses } = findings.time;
        let total = |(number, cause)| {
            let own = findings.delays.iter().filter(|delay| delay.cause == cause);
            let extra = own.clone().map(|delay| delay.extra_ms).fold(0, i32::saturating_add);
            Some((number, own.count() as u32, extra)).filter(|&(_, count, _)| count > 0)
        };
        Self(
            won.map_or(0, |layout| clicks::fewest(layout).len() as u32),
            [plain, jumps, wasted, patterns, openings, guesses],
            (0..).zip(causes()).filter_map(total).collect(),
        )
    }

    pub fn fewest(&self) -> Option<u32> {
        Some(self.0).filter(|&fewest| fewest > 0)
    }

    pub fn has(&self, wanted: Cause) -> bool {
        self.2.iter().any(|&(number, ..)| causes().nth(number.into()) == Some(wanted))
    }
}

/// The moves with one cause of delay, over many games.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Delays {
    games: usize,
    pub count: u64,
    pub extra_ms: f64,
    /// The sums over games of extra², extra × count and count², which give the mean's error. A
    /// game is the unit, as its moves share one estimate of the usual pace.
    squares: [f64; 3],
}

impl Delays {
    /// In milliseconds, for one move.
    pub fn mean(self) -> f64 {
        self.extra_ms / self.count.max(1) as f64
    }

    fn can_be_judged(self) -> bool {
        self.count >= FEWEST_MOVES && self.games >= FEWEST_GAMES
    }

    fn is_slow(self) -> bool {
        let (mean, [extras, products, counts]) = (self.mean(), self.squares);
        let scatter = (extras - 2.0 * mean * products + mean * mean * counts).max(0.0);
        let unbiased = scatter * self.games as f64 / (self.games as f64 - 1.0);
        let error = unbiased.sqrt() / self.count as f64;
        self.can_be_judged() && mean >= LEAST_DELAY.max(LEAST_ERRORS * error)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weakness {
    /// Its moves take this many milliseconds more than the usual pace, and come so often in a game.
    Slow {
        cause: Cause,
        extra_ms: f64,
        per_game: f64,
    },
    /// With their share of a win's time.
    Wasted(f64),
    Jumps(f64),
}

/// Many games' studies, added up.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Studies {
    games: usize,
    wins: usize,
    /// Of the wins alone.
    time: [u64; 6],
    delays: BTreeMap<u8, Delays>,
}

impl Studies {
    pub fn add(&mut self, Study(_, time, delays): &Study, won: bool) {
        let game = |&(number, count, extra): &(u8, u32, i32)| {
            let (moves, extra_ms) = (f64::from(count), f64::from(extra));
            let squares = [extra_ms * extra_ms, extra_ms * moves, moves * moves];
            (number, Delays { games: 1, count: count.into(), extra_ms, squares })
        };
        let time = time.map(|ms| if won { ms.into() } else { 0 });
        self.merge(&Self {
            games: 1,
            wins: won.into(),
            time,
            delays: delays.iter().map(game).collect(),
        });
    }

    pub fn merge(&mut self, other: &Self) {
        self.games += other.games;
        self.wins += other.wins;
        self.time = std::array::from_fn(|cause| self.time[cause] + other.time[cause]);
        for (&number, theirs) in &other.delays {
            let own = self.delays.entry(number).or_default();
            own.games += theirs.games;
            own.count += theirs.count;
            own.extra_ms += theirs.extra_ms;
            own.squares = std::array::from_fn(|sum| own.squares[sum] + theirs.squares[sum]);
        }
    }

    pub fn wins(&self) -> usize {
        self.wins
    }

    pub fn mean_win(&self) -> Option<TimeSpent> {
        let mean = |ms: u64| (ms as f64 / self.wins as f64).round() as Millis;
        let [plain, jumps, wasted, patterns, openings, guesses] = self.time.map(mean);
        (self.wins > 0).then_some(TimeSpent { plain, jumps, wasted, patterns, openings, guesses })
    }

    pub fn delays(&self) -> impl Iterator<Item = (Cause, Delays)> {
        self.delays.iter().filter_map(|(&number, &it)| Some((causes().nth(number.into())?, it)))
    }

    /// Whether some pattern has come up often enough to tell if it is slow.
    pub fn can_judge_patterns(&self) -> bool {
        self.delays().any(|(cause, it)| matches!(cause, Cause::Pattern(_)) && it.can_be_judged())
    }

    /// Only what is beyond doubt, with the slowest moves first.
    pub fn weaknesses(&self) -> Vec<Weakness> {
        let mut slow: Vec<_> = self.delays().filter(|(_, delays)| delays.is_slow()).collect();
        slow.sort_by(|a, b| b.1.mean().total_cmp(&a.1.mean()));
        let slow = slow.into_iter().map(|(cause, delays)| {
            let per_game = delays.count as f64 / self.games as f64;
            Weakness::Slow { cause, extra_ms: delays.mean(), per_game }
        });
        let [_, jumps, wasted, ..] =
            self.time.map(|ms| ms as f64 / self.time.iter().sum::<u64>() as f64);
        let habits = [
            (wasted >= MUCH_WASTED).then_some(Weakness::Wasted(wasted)),
            (jumps >= MUCH_JUMPING).then_some(Weakness::Jumps(jumps)),
        ];
        slow.chain(habits.into_iter().flatten().filter(|_| self.wins >= FEWEST_GAMES)).collect()
    }
}
