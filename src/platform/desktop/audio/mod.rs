//! Sound on the desktop. At the first sound, one thread starts to make samples and another opens
//! the device, so neither a frame nor the device waits for them. With no device the game is silent.

#[cfg(target_os = "linux")]
#[path = "alsa.rs"]
mod device;
#[cfg(any(windows, target_os = "macos"))]
#[path = "cpal.rs"]
mod device;
mod mix;

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use self::mix::Cue;
use crate::puzzle::{Job, Rng, Scene};
use crate::sound::{Composer, Music, Sound};

enum Order {
    /// With its volume.
    Sound(Sound, Scene, u8),
    Music(Music),
    MusicGain(f32),
}

#[derive(Default)]
pub struct Speaker {
    orders: Option<Sender<Order>>,
    music: Option<Music>,
}

impl Speaker {
    pub fn play(&mut self, sound: Sound, scene: Scene, volume: u8) {
        if volume > 0 {
            self.send(Order::Sound(sound, scene, volume));
        }
    }

    pub fn set_music(&mut self, music: Option<Music>) {
        let before = std::mem::replace(&mut self.music, music);
        match music {
            _ if music == before => {}
            Some(music) if before.is_none_or(|it| it.scene != music.scene) => {
                self.send(Order::Music(music));
            }
            _ => self.send(Order::MusicGain(music.map_or(0.0, Music::gain))),
        }
    }

    fn send(&mut self, order: Order) {
        let start = || {
            let ((sender, orders), (made, cues)) = (mpsc::channel(), mpsc::channel());
            thread::Builder::new().spawn(move || make_samples(&orders, &made)).ok();
            thread::Builder::new().spawn(move || device::run(&cues)).ok();
            sender
        };
        // Sending fails if there is no device, and the game is then silent.
        self.orders.get_or_insert_with(start).send(order).ok();
    }
}

fn make_samples(orders: &Receiver<Order>, cues: &Sender<Cue>) -> Option<()> {
    let mut rng = Rng::from_number(0);
    orders.iter().try_for_each(|order| {
        let cue = match order {
            Order::Sound(sound, scene, volume) => {
                Cue::Sound(sound.samples(scene, volume, &mut rng))
            }
            Order::Music(music) => Cue::Music(Composer::new(music.scene).finish(), music.gain()),
            Order::MusicGain(gain) => Cue::MusicGain(gain),
        };
        cues.send(cue).ok()
    })
}
