//! Every sound of the arcade, and its music, made as samples.

mod effects;
mod music;
mod room;
#[cfg(test)]
pub mod tests;
mod tone;
mod voice;

pub use effects::Sound;
pub use music::{Composer, Music};

/// Samples a second. There is one channel, from -1 to 1.
pub const RATE: u32 = 24_000;

/// For a volume in percent. Loudness is heard about as the square root of the amplitude.
fn gain(volume: u8) -> f32 {
    (f32::from(volume.min(100)) / 100.0).powi(2)
}

fn sample_count(seconds: f32) -> usize {
    (seconds * RATE as f32) as usize
}

/// Adds as many samples as both have. The web build is optimised for size and calls a function for
/// each step of a range or a zip, so such a loop would take several times as long there.
fn mix_into(mixed: &mut [f32], samples: &[f32]) {
    let mut index = 0;
    while index < mixed.len() && index < samples.len() {
        mixed[index] += samples[index];
        index += 1;
    }
}
