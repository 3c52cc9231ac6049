//! The messages that describe a moment to the player.

use super::moment::{Moment, MomentKind};
use crate::puzzle::Millis;
use crate::text::{Message, ToMessage, msg};

impl Moment {
    /// What happened, in a few words.
    pub fn title(&self) -> Message {
        let risk = self.risk.map_or(0, percent);
        match self.kind {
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
            (MomentKind::Blunder, ..) => msg!("moment-certain-mine"),
            (MomentKind::ForcedGuess, ..) => msg!("moment-nothing-safe"),
            (MomentKind::WrongFlag, _, Some(ms)) => msg!("moment-flag-off", time = tenths(ms)),
            (MomentKind::WrongFlag, _, None) => msg!("moment-flag-stayed"),
            (_, Some(pattern), _) => msg!("moment-pattern-waiting", pattern),
            (_, None, _) => msg!("moment-safe-cell-waiting"),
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
