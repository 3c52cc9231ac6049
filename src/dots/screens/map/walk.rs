//! The marker's walk to the next level.

/// In milliseconds: a moment to find the marker, the shortest walk, and each level's share.
const PAUSE: f64 = 250.0;
const SETTING_OFF: f64 = 450.0;
const PER_LEVEL: f64 = 250.0;
/// A longer walk would begin out of sight.
const MOST_LEVELS: usize = 4;

#[derive(Clone, Copy)]
pub struct Walk {
    from: usize,
    to: usize,
    start: f64,
}

impl Walk {
    /// The marker walks only onward.
    pub fn new(from: usize, to: usize, now: f64) -> Option<Self> {
        (from < to).then(|| Self {
            from: from.max(to.saturating_sub(MOST_LEVELS)),
            to,
            start: now + PAUSE,
        })
    }

    pub fn arrival(self) -> f64 {
        self.start + SETTING_OFF + PER_LEVEL * (self.to - self.from) as f64
    }

    /// Where on the trail the marker is, until it has arrived.
    pub fn position(self, now: f64) -> Option<f32> {
        let time = ((now - self.start) / (self.arrival() - self.start)).max(0.0) as f32;
        let share = time * time * (3.0 - 2.0 * time);
        (time < 1.0).then(|| self.from as f32 + share * (self.to - self.from) as f32)
    }
}
