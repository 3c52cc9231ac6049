//! Sound on the desktop. The device opens at the first sound, on a thread of its own, and with no
//! device the game is silent.

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(any(windows, target_os = "macos"))]
#[path = "cpal.rs"]
mod device;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::ui::Sound;

/// A sound and its volume.
type Order = (Sound, u8);

#[derive(Default)]
pub struct Speaker(Option<Sender<Order>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: u8) {
        let start = || {
            let (sender, orders) = mpsc::channel();
            std::thread::Builder::new().spawn(move || device::run(&orders)).ok();
            sender
        };
        if volume > 0 {
            // With no device, nobody is listening.
            self.0.get_or_insert_with(start).send((sound, volume)).ok();
        }
    }
}

/// What is still to be heard.
#[derive(Default)]
struct Mix(VecDeque<f32>);

impl Mix {
    fn add(&mut self, samples: &[f32]) {
        self.0.resize(self.0.len().max(samples.len()), 0.0);
        self.0.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
    }

    /// Many sounds at once are bent into range, which is gentler than cutting them off.
    fn next(&mut self) -> f32 {
        self.0.pop_front().map_or(0.0, f32::tanh)
    }
}

type Orders = Receiver<Order>;
