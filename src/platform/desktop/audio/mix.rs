//! Mixes the sounds that are playing into one stream of samples.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;

use crate::sound::Sound;

/// A sound and its volume.
pub type PlayRequest = (Sound, u8);
pub type PlayRequests = Receiver<PlayRequest>;

/// The samples that are still to be played.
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

    /// `tanh` keeps overlapping sounds in range with less distortion than clipping.
    pub fn next(&mut self) -> f32 {
        self.0.pop_front().map_or(0.0, f32::tanh)
    }
}
