//! The Time tab: where this game's seconds went, by cause and by pattern.

use super::{Command, Review};
use crate::mines::review::{Cause, Delay, tenths};
use crate::mines::screens::names::hundredths;
use crate::mines::screens::time_bars::{PATTERN_COLOR, time_bar, time_bars};
use crate::mines::solver::Pattern;
use crate::text::{Message, msg};
use crate::ui::widgets::{self, card, column, heading, note, scroll, stack};
use crate::ui::{Space, View, width};

/// One meeting with a pattern says nothing of how quickly it is seen.
const FEWEST_MEETINGS: usize = 2;

impl Review {
    pub(super) fn time_tab(&self) -> View<'_, Command> {
        let cards = match self.findings.pace {
            Some(pace) => {
                let whole =
                    msg!("mines-time-whole", time = tenths(self.recording.record.duration()));
                let explained = note(msg!("mines-time-explained", pace = hundredths(pace.into())));
                vec![
                    section([heading(whole), time_bars(&self.findings.time), explained]),
                    by_pattern(&self.findings.delays),
                ]
            }
            None => vec![section([note(msg!("mines-time-too-few-moves"))])],
        };
        let all = column([widgets::figures(self.figures())]).with_all(cards).gap(Space::Small);
        scroll(stack([all.max_width(width::FORM)]).pad(Space::Small, Space::Small))
    }
}

fn section<'a>(parts: impl IntoIterator<Item = View<'a, Command>>) -> View<'a, Command> {
    card(column(parts).gap(Space::Small)).pad(Space::Medium, Space::Medium)
}

fn by_pattern<'a>(delays: &[Delay]) -> View<'a, Command> {
    let patterns = slowest_first(delays);
    let longest = patterns.first().map_or(1, |&(.., mean)| mean.max(1));
    let bars = patterns.iter().map(|&(pattern, count, mean)| {
        let name = msg!("mines-time-pattern-count", pattern = &pattern, count);
        let sign = Message::verbatim(if mean < 0 { "−" } else { "+" });
        let time = msg!("mines-time-signed", sign, time = hundredths(mean.abs() as f64));
        time_bar(name, mean as f32 / longest as f32, PATTERN_COLOR, time)
    });
    let words = match patterns.len() {
        0 => msg!("mines-time-too-few-patterns"),
        _ => msg!("mines-time-patterns-explained"),
    };
    section([heading(msg!("mines-time-by-pattern"))].into_iter().chain(bars).chain([note(words)]))
}

/// Each pattern that was met often enough, with how often, and its mean extra milliseconds.
fn slowest_first(delays: &[Delay]) -> Vec<(Pattern, usize, i64)> {
    let mut patterns: Vec<(Pattern, usize, i64)> = Vec::new();
    for delay in delays {
        let Cause::Pattern(pattern) = delay.cause else { continue };
        let extra = i64::from(delay.extra_ms);
        match patterns.iter_mut().find(|it| it.0 == pattern) {
            Some((_, count, sum)) => (*count, *sum) = (*count + 1, *sum + extra),
            None => patterns.push((pattern, 1, extra)),
        }
    }
    patterns.retain(|&(_, count, _)| count >= FEWEST_MEETINGS);
    patterns.iter_mut().for_each(|(_, count, sum)| *sum /= *count as i64);
    patterns.sort_by_key(|&(.., mean)| -mean);
    patterns
}
