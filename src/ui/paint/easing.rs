//! Easing curves, each from 0 to 1 over 0 to 1.

pub fn ease_out(t: f32) -> f32 {
    1.0 - (1.0 - t).powi(3)
}

/// Overshoots a little before it settles.
pub fn pop(t: f32) -> f32 {
    1.0 + 3.0 * (t - 1.0).powi(3) + 2.0 * (t - 1.0).powi(2)
}

/// From 0 up to 1 and back to 0.
pub fn swell(t: f32) -> f32 {
    4.0 * t * (1.0 - t)
}

/// A few swings either side of 0 that die away.
pub fn wiggle(t: f32) -> f32 {
    (t * 6.0 * std::f32::consts::PI).sin() * (1.0 - t)
}
