//! Sound on Windows and macOS, where `cpal` builds with no development package.

use std::sync::{Arc, Mutex};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::mix::{Mix, Orders};
use crate::ui::sound::RATE;

pub fn run(orders: &Orders) -> Option<()> {
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?.config();
    let (channels, step) =
        (usize::from(config.channels).max(1), RATE as f32 / config.sample_rate as f32);
    let mix = Arc::new(Mutex::new(Mix::default()));
    // The device has a rate of its own, so each frame lies somewhere between two of our samples.
    let (heard, mut between, mut share) = (Arc::clone(&mix), [0.0; 2], 0.0);
    let fill = move |frames: &mut [f32], _: &cpal::OutputCallbackInfo| {
        let Ok(mut mix) = heard.lock() else { return };
        for frame in frames.chunks_mut(channels) {
            share += step;
            while share >= 1.0 {
                (between, share) = ([between[1], mix.next()], share - 1.0);
            }
            frame.fill(between[0] + (between[1] - between[0]) * share);
        }
    };
    let stream = device.build_output_stream(config, fill, drop, None).ok()?;
    stream.play().ok()?;
    for (sound, volume) in orders {
        let samples = sound.samples(volume);
        mix.lock().ok()?.add(&samples);
    }
    Some(())
}
