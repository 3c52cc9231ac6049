//! How one figure of a player's wins has moved: its bests, its trend, and whether a change is real.

use super::Row;

/// Wins that span fewer seconds are spaced evenly, or each sitting would be one vertical line.
const SHORTEST_TIME_AXIS: u64 = 60 * 86_400;
/// The trend joins the medians of groups of about this many wins, and of at most so many groups.
const WINS_TO_A_GROUP: usize = 12;
const MOST_GROUPS: usize = 16;
/// Fewer wins on either side say nothing of a change.
const FEWEST_COMPARED: usize = 5;
pub const LATEST_WINS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Metric {
    /// In seconds.
    #[default]
    Time,
    Speed,
    Efficiency,
}

impl Metric {
    pub const ALL: [Self; 3] = [Self::Time, Self::Speed, Self::Efficiency];

    pub fn of(self, row: &Row) -> Option<f64> {
        match self {
            Self::Time => Some(f64::from(row.time) / 1000.0),
            Self::Speed => row.bbbv_per_second(),
            Self::Efficiency => row.efficiency(),
        }
    }

    pub fn is_gain(self, change: f64) -> bool {
        if self == Self::Time { change < 0.0 } else { change > 0.0 }
    }
}

#[derive(Clone, Copy)]
pub struct Win {
    /// Its place in the series' games.
    pub game: usize,
    /// From 0 for the first win to 1 for the last.
    pub along: f32,
    pub value: f64,
    /// It was the best so far.
    pub is_best: bool,
}

/// A run of wins, one after another.
pub struct Period {
    pub first: Win,
    pub count: usize,
    pub along: f32,
    pub median: f64,
    pub best: f64,
}

#[derive(Default)]
pub struct Trend {
    pub metric: Metric,
    /// Oldest first.
    pub wins: Vec<Win>,
}

impl Trend {
    pub fn of(games: &[Row], metric: Metric) -> Self {
        let games = games.iter().enumerate().filter(|(_, row)| row.won && row.is_clean());
        let games: Vec<_> =
            games.filter_map(|(game, row)| Some((game, row.when, metric.of(row)?))).collect();
        let [first, last] =
            [games.first(), games.last()].map(|it| it.map_or(0, |&(_, when, _)| when));
        let mut best = None;
        let win = |(place, &(game, when, value)): (usize, &(usize, u64, f64))| {
            let along = match (last - first, games.len()) {
                (span @ SHORTEST_TIME_AXIS.., _) => (when - first) as f32 / span as f32,
                (_, 1) => 0.5,
                (_, count) => place as f32 / (count - 1) as f32,
            };
            let is_best = best.is_none_or(|best: f64| metric.is_gain(value - best));
            best = if is_best { Some(value) } else { best };
            Win { game, along, value, is_best }
        };
        Self { metric, wins: games.iter().enumerate().map(win).collect() }
    }

    /// At most this many, each with as many wins as the others.
    pub fn periods(&self, most: usize) -> Vec<Period> {
        let count = (self.wins.len() / WINS_TO_A_GROUP).max(self.wins.len().min(3)).min(most);
        let period = |place: usize| {
            let wins =
                &self.wins[self.wins.len() * place / count..self.wins.len() * (place + 1) / count];
            let better = |a: f64, b: f64| if self.metric.is_gain(a - b) { a } else { b };
            Period {
                first: wins[0],
                count: wins.len(),
                along: wins.iter().map(|win| win.along).sum::<f32>() / wins.len() as f32,
                median: quantile(wins, 0.5),
                best: wins.iter().map(|win| win.value).fold(wins[0].value, better),
            }
        };
        (0..count).map(period).collect()
    }

    /// The medians of its periods, each drawn a little toward its neighbours.
    pub fn line(&self) -> Vec<(f32, f64)> {
        let periods = self.periods(MOST_GROUPS);
        let smoothed = |(place, own): (usize, &Period)| match periods
            .get(place.wrapping_sub(1))
            .zip(periods.get(place + 1))
        {
            Some((before, after)) if periods.len() > 3 => {
                (own.along, (before.median + 2.0 * own.median + after.median) / 4.0)
            }
            _ => (own.along, own.median),
        };
        periods.iter().enumerate().map(smoothed).collect()
    }

    /// The values that a chart should span. The worst hundredth is left out, or one game with a
    /// long pause would flatten all the rest.
    pub fn range(&self) -> (f64, f64) {
        let shares = if self.metric == Metric::Time { [0.0, 0.99] } else { [0.01, 1.0] };
        shares.map(|share| quantile(&self.wins, share)).into()
    }

    /// The mean of the latest wins, and how far it is from that of those before, if that is more
    /// than chance.
    pub fn latest(&self) -> Option<(f64, Option<f64>)> {
        let (earlier, latest) = self.wins.split_at(self.wins.len().saturating_sub(LATEST_WINS));
        let before = &earlier[earlier.len().saturating_sub(4 * LATEST_WINS)..];
        (!latest.is_empty()).then(|| (mean(latest), change(before, latest)))
    }

    /// From the first fifth of the wins to the last, if that is more than chance.
    pub fn overall_change(&self) -> Option<f64> {
        let count = (self.wins.len() / 5).max(FEWEST_COMPARED).min(self.wins.len() / 2);
        change(&self.wins[..count], &self.wins[self.wins.len() - count..])
    }

    pub fn can_show_change(&self) -> bool {
        self.wins.len() >= 2 * FEWEST_COMPARED
    }
}

fn mean(wins: &[Win]) -> f64 {
    wins.iter().map(|win| win.value).sum::<f64>() / wins.len() as f64
}

fn quantile(wins: &[Win], share: f64) -> f64 {
    let mut values: Vec<f64> = wins.iter().map(|win| win.value).collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((share * last as f64).round() as usize, f64::total_cmp).1
}

/// The difference of the means, if it is beyond two and a half standard errors.
fn change(before: &[Win], after: &[Win]) -> Option<f64> {
    let variance_of_mean = |wins: &[Win]| {
        let (mean, count) = (mean(wins), wins.len() as f64);
        wins.iter().map(|win| (win.value - mean).powi(2)).sum::<f64>() / (count * (count - 1.0))
    };
    let (change, error) =
        (mean(after) - mean(before), (variance_of_mean(before) + variance_of_mean(after)).sqrt());
    (before.len().min(after.len()) >= FEWEST_COMPARED && change.abs() > 2.5 * error)
        .then_some(change)
}
