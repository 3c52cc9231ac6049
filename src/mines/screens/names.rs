//! How boards, times and figures are written.

use crate::mines::{Kind, Spec};
use crate::puzzle::Millis;
use crate::text::{Message, msg};

pub fn size_name(spec: Spec) -> Message {
    let (width, height, mines) = (spec.size().width, spec.size().height, spec.mines());
    spec.preset().map_or_else(|| msg!("mines-custom-size", width, height, mines), |it| (&it).into())
}

pub fn mode_name(spec: Spec, kind: Kind) -> Message {
    Message::facts([size_name(spec), (&kind).into()])
}

/// `12.345 s`
pub fn precise(time: Millis) -> Message {
    msg!("seconds-short", time = Message::verbatim(format!("{}.{:03}", time / 1000, time % 1000)))
}

/// `0.18 s`
pub fn hundredths(ms: f64) -> Message {
    msg!("seconds-short", time = Message::verbatim(format!("{:.2}", ms / 1000.0)))
}

/// 3BV per second, as `1.37`.
pub fn speed(speed: Option<f64>) -> Message {
    speed.map_or(msg!("no-figure"), |speed| Message::verbatim(format!("{speed:.2}")))
}

pub fn efficiency(percent: Option<f64>) -> Message {
    percent.map_or(msg!("no-figure"), |percent| msg!("percent", percent = percent.round() as u32))
}
