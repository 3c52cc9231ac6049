//! Sound on the desktop. The device opens at the first sound, on a thread of its own, and with no
//! device the game is silent.

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(any(windows, target_os = "macos"))]
#[path = "cpal.rs"]
mod device;
mod mix;

use std::sync::mpsc::{self, Sender};

use self::mix::PlayRequest;
use crate::sound::Sound;

#[derive(Default)]
pub struct Speaker(Option<Sender<PlayRequest>>);

impl Speaker {
    pub fn play(&mut self, sound: Sound, volume: u8) {
        let start = || {
            let (sender, requests) = mpsc::channel();
            std::thread::Builder::new().spawn(move || device::run(&requests)).ok();
            sender
        };
        if volume > 0 {
            // Sending fails if there is no device, and the game is then silent.
            self.0.get_or_insert_with(start).send((sound, volume)).ok();
        }
    }
}
