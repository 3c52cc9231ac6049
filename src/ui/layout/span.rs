//! How much room something needs along one axis, and how neighbours share what there is.

use std::iter::Sum;

use super::view::Bounds;

#[derive(Clone, Copy, Debug, Default)]
pub struct Span {
    /// With its text shrunk and wrapped as far as it goes.
    pub least: f32,
    /// With its text at full size.
    pub snug: f32,
    /// With all the room that it has a use for.
    pub ideal: f32,
}

impl Span {
    fn each(self, change: impl Fn(f32) -> f32) -> Self {
        Self { least: change(self.least), snug: change(self.snug), ideal: change(self.ideal) }
    }

    fn merge(self, other: Self, join: fn(f32, f32) -> f32) -> Self {
        Self {
            least: join(self.least, other.least),
            snug: join(self.snug, other.snug),
            ideal: join(self.ideal, other.ideal),
        }
    }

    pub fn plus(self, length: f32) -> Self {
        self.each(|own| own + length)
    }

    pub fn largest(spans: impl Iterator<Item = Self>) -> Self {
        spans.fold(Self::default(), |most, span| most.merge(span, f32::max))
    }

    pub fn within(self, bounds: Bounds) -> Self {
        let preferred = Self { least: 0.0, snug: bounds.preferred, ideal: bounds.preferred };
        self.merge(preferred, f32::max).each(|own| own.max(bounds.least).min(bounds.most))
    }
}

impl Sum for Span {
    fn sum<I: Iterator<Item = Self>>(spans: I) -> Self {
        spans.fold(Self::default(), |total, span| total.merge(span, |one, other| one + other))
    }
}

/// What one child asks of its row or column.
pub struct SpaceClaim {
    pub span: Span,
    pub grow: f32,
    pub most: f32,
}

impl SpaceClaim {
    /// The lengths that it gets as room increases. A child that grows stops at `snug`, and then
    /// shares what is left over.
    fn steps(&self) -> [f32; 4] {
        let Span { least, snug, ideal } = self.span;
        [0.0, least, snug, if self.grow > 0.0 { snug } else { ideal }]
    }
}

/// Divides `room` among the claims. All of them reach one step before any gets the next. What is
/// left goes to those that grow, as evenly as possible.
pub fn share_out(room: f32, claims: &[SpaceClaim]) -> Vec<f32> {
    let total = |step: usize| claims.iter().map(|claim| claim.steps()[step]).sum::<f32>();
    let room = room.max(0.0);
    if let Some(step) = (1..4).find(|&step| room < total(step)) {
        let share = (room - total(step - 1)) / (total(step) - total(step - 1));
        let between = |steps: [f32; 4]| steps[step - 1] + share * (steps[step] - steps[step - 1]);
        return claims.iter().map(|claim| between(claim.steps())).collect();
    }
    let filled_to = |level: f32| {
        claims.iter().map(move |claim| (level * claim.grow).min(claim.most).max(claim.steps()[3]))
    };
    let (mut fits, mut spills) = (0.0, room);
    for _ in 0..f32::MANTISSA_DIGITS {
        let level = f32::midpoint(fits, spills);
        if filled_to(level).sum::<f32>() <= room {
            fits = level;
        } else {
            spills = level;
        }
    }
    filled_to(fits).collect()
}
