//! `arcade mines progress`: the wins on each size of board, and where their seconds go.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::cli::data::with_store;
use crate::cli::terminal::{EarlyExit, Printer};
use crate::mines::Spec;
use crate::mines::progress::{History, Series, Studies, Weakness};
use crate::mines::review::Cause;
use crate::puzzle::Millis;
use crate::puzzle::text::{counted, excerpt};

#[derive(Default)]
struct Report {
    games: usize,
    wins: usize,
    best_ms: Option<Millis>,
    studies: Studies,
}

pub fn run(player: Option<String>, out: Printer) -> Result<(), EarlyExit> {
    let history = with_store(History::load).unwrap_or_default();
    let mut reports: BTreeMap<Spec, Report> = BTreeMap::new();
    for series in history.series.iter().filter(|it| player.is_none() || it.player == player) {
        reports.entry(series.spec).or_default().add(series);
    }
    if let Some(player) = player.filter(|_| reports.is_empty()) {
        let mut known: Vec<_> =
            history.series.iter().filter_map(|it| it.player.as_deref()).collect();
        known.sort_unstable();
        known.dedup();
        let known: Vec<String> = known.into_iter().map(|name| excerpt(name).to_string()).collect();
        let others = if known.is_empty() {
            "it is empty".into()
        } else {
            format!("it has {}", known.join(", "))
        };
        return Err(format!("the library has no games of {}: {others}", excerpt(&player)).into());
    }
    if reports.is_empty() && !out.json {
        out.print(|| Value::Null, || "No games yet. `arcade mines add` takes in replays.".into())?;
    }
    reports
        .iter()
        .try_for_each(|(&spec, report)| out.print(|| report.json(spec), || report.text(spec)))
}

fn key_of(weakness: Weakness) -> &'static str {
    match weakness {
        Weakness::Slow { cause: Cause::Pattern(pattern), .. } => pattern.key(),
        Weakness::Slow { cause: Cause::Opening, .. } => "openings",
        Weakness::Slow { cause: Cause::Guess, .. } => "guesses",
        Weakness::Wasted(_) => "wasted",
        Weakness::Jumps(_) => "jumps",
    }
}

impl Report {
    /// A game with help, or on a known board, counts for nothing.
    fn add(&mut self, series: &Series) {
        self.games += series.games.iter().filter(|row| row.is_clean()).count();
        self.wins += series.clean_wins().count();
        self.best_ms = series.clean_wins().map(|row| row.time).chain(self.best_ms).min();
        self.studies.merge(&series.studies);
    }

    /// Each with its count and its mean extra time, the slowest first. A reduced one counts with its own.
    fn patterns(&self) -> Vec<(&'static str, u64, i64)> {
        let mut sums: BTreeMap<&str, (u64, f64)> = BTreeMap::new();
        for (cause, delays) in self.studies.delays() {
            if let Cause::Pattern(pattern) = cause {
                let sum = sums.entry(pattern.key()).or_default();
                *sum = (sum.0 + delays.count, sum.1 + delays.extra_ms);
            }
        }
        let mean = |(key, (count, extra)): (_, (u64, f64))| {
            (key, count, (extra / count as f64).round() as i64)
        };
        let mut patterns: Vec<_> = sums.into_iter().map(mean).collect();
        patterns.sort_by_key(|&(.., extra)| std::cmp::Reverse(extra));
        patterns
    }

    fn weaknesses(&self) -> Vec<&'static str> {
        let mut keys = Vec::new();
        for key in self.studies.weaknesses().into_iter().map(key_of) {
            keys.extend((!keys.contains(&key)).then_some(key));
        }
        keys
    }

    fn json(&self, spec: Spec) -> Value {
        let pattern = |(pattern, count, extra_ms)| json!({"pattern": pattern, "count": count, "extra_ms": extra_ms});
        json!({
            "spec": spec, "games": self.games, "wins": self.wins, "best_ms": self.best_ms,
            "time": self.studies.mean_win(),
            "patterns": self.patterns().into_iter().map(pattern).collect::<Vec<_>>(),
            "weaknesses": self.weaknesses(),
        })
    }

    fn text(&self, spec: Spec) -> String {
        let seconds = |ms: Millis| format!("{:.2} s", f64::from(ms) / 1000.0);
        let best = self.best_ms.map_or(String::new(), |ms| format!(", best {}", seconds(ms)));
        let mut lines = vec![format!(
            "{spec}: {}, {}{best}",
            counted(self.games, "game"),
            counted(self.wins, "win")
        )];
        if let Some(time) = self.studies.mean_win() {
            let [all, plain, jumps, wasted, patterns, openings, guesses] = [
                time.total(),
                time.plain,
                time.jumps,
                time.wasted,
                time.patterns,
                time.openings,
                time.guesses,
            ]
            .map(seconds);
            lines.push(format!(
                "  The mean win, {all}: plain moves {plain}, jumps {jumps}, wasted clicks {wasted},"
            ));
            lines.push(format!(
                "  patterns {patterns}, after openings {openings}, guesses {guesses}"
            ));
        }
        let pattern = |(key, count, extra): (&str, u64, i64)| {
            format!("  {key:<10} {count:>7} times, {extra:>+6} ms each")
        };
        lines.extend(self.patterns().into_iter().map(pattern));
        let weaknesses = self.weaknesses();
        lines.extend(
            (!weaknesses.is_empty()).then(|| format!("  Clearly slow: {}", weaknesses.join(", "))),
        );
        lines.join("\n")
    }
}
