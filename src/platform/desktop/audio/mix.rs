//! The sounds that a device is asked for, added together.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;

use crate::sound::Sound;

/// A sound and its volume.
pub type Order = (Sound, u8);
pub type Orders = Receiver<Order>;

/// What is still to be heard.
#[derive(Default)]
pub struct Mix(VecDeque<f32>);

impl Mix {
    pub fn add(&mut self, samples: &[f32]) {
        self.0.resize(self.0.len().max(samples.len()), 0.0);
        self.0.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
    }

    #[cfg(target_os = "linux")]
    pub fn is_silent(&self) -> bool {
        self.0.is_empty()
    }

    /// Many sounds at once are bent into range, which is gentler than cutting them off.
    pub fn next(&mut self) -> f32 {
        self.0.pop_front().map_or(0.0, f32::tanh)
    }
}
