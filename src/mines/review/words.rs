//! The messages that describe a moment to the player.

use super::moment::{Cost, Moment, MomentKind};
use crate::mines::solver::Insight;
use crate::puzzle::Millis;
use crate::text::{Message, ToMessage, msg};

impl Moment {
    /// What happened, in a few words.
    pub fn title(&self) -> Message {
        let risk = self.risk.map_or(0, percent);
        match self.kind {
            _ if self.toss => msg!("moment-toss", risk),
            _ if self.early => msg!("moment-early", risk),
            MomentKind::Blunder => msg!("moment-blunder"),
            MomentKind::NeedlessGuess => msg!("moment-needless-guess", risk),
            MomentKind::ForcedGuess => msg!("moment-forced-guess", risk),
            MomentKind::WrongFlag => msg!("moment-wrong-flag"),
            MomentKind::Stall => msg!("moment-stall", time = tenths(self.lasted.unwrap_or(0))),
        }
    }

    /// A sentence to follow the title.
    pub fn detail(&self) -> Message {
        match (self.kind, &self.pattern, self.lasted) {
            _ if self.toss => msg!("moment-due-anyway"),
            _ if self.early => msg!("moment-no-opening-yet"),
            (MomentKind::Blunder, ..) => msg!("moment-certain-mine"),
            (MomentKind::ForcedGuess, ..) => msg!("moment-nothing-safe"),
            (MomentKind::WrongFlag, _, Some(ms)) => msg!("moment-flag-off", time = tenths(ms)),
            (MomentKind::WrongFlag, _, None) => msg!("moment-flag-stayed"),
            (_, pattern, _) => match (self.ended_by, pattern) {
                (Some(_), Some(pattern)) => msg!("moment-then-pattern", pattern),
                (Some((_, Insight::Plain)), None) => msg!("moment-then-plain"),
                (Some(_), None) => msg!("moment-then-several"),
                (None, Some(pattern)) => msg!("moment-pattern-waiting", pattern),
                (None, None) => msg!("moment-safe-cell-waiting"),
            },
        }
    }

    /// What it cost, in a word or two. `None` if nothing.
    pub fn price(&self) -> Option<Message> {
        match (self.cost, self.risk) {
            (Cost::Nothing, _) => None,
            (Cost::Game, _) => Some(msg!("moment-cost-game")),
            (Cost::Time(ms), Some(_)) => Some(msg!("moment-cost-risked", time = tenths(ms))),
            (Cost::Time(ms), None) => Some(msg!("moment-cost-time", time = tenths(ms))),
        }
    }
}

/// A risk as a percentage. It is rounded to 0 or 100 only if it is certain.
pub fn percent(risk: f64) -> u8 {
    match risk {
        0.0 => 0,
        1.0 => 100,
        _ => ((100.0 * risk).round() as u8).clamp(1, 99),
    }
}

impl ToMessage for Moment {
    fn to_message(&self) -> Message {
        msg!("moment-in-full", title = self.title(), detail = self.detail())
    }
}

/// `4.1 s`
pub fn tenths(time: Millis) -> Message {
    msg!("seconds-short", time = Message::verbatim(format!("{:.1}", f64::from(time) / 1000.0)))
}

#[test]
fn only_a_certainty_reads_as_0_or_100() {
    assert_eq!([0.0, 0.001, 0.206, 0.999, 1.0].map(percent), [0, 1, 21, 99, 100]);
}
