//! A little reverberation, after Schroeder: four combs side by side, and then two all-pass filters.

use super::{RATE, mix_into, sample_count};

/// Delays, in samples. They are prime, so that their echoes do not fall together.
const COMBS: [usize; 4] = [709, 887, 983, 1049];
const ALL_PASSES: [usize; 2] = [41, 127];
const DIFFUSION: f32 = 0.6;
/// The amplitude of the room beside that of the sound.
const WET: f32 = 0.2;

/// Lengthens the samples by the room's echo, which falls by 60 dB in `seconds`.
/// Its loops count by hand, for the reason given at [`mix_into`].
pub fn add_room(samples: &mut Vec<f32>, seconds: f32) {
    let tail = sample_count(0.5 * seconds);
    samples.resize(samples.len() + tail, 0.0);
    let count = samples.len();
    let wet = &mut vec![0.0; count][..];
    for delay in COMBS {
        let feedback = 0.001f32.powf(delay as f32 / RATE as f32 / seconds);
        // A longer echo is no louder in all.
        let gain = WET * ((1.0 - feedback * feedback) / COMBS.len() as f32).sqrt();
        let (line, mut index) = (&mut samples.clone()[..], delay + 1);
        while index < count {
            // The mean of two samples makes each echo duller than the last.
            let echo = 0.5 * (line[index - delay] + line[index - delay - 1]);
            line[index] += feedback * echo;
            wet[index] += gain * echo;
            index += 1;
        }
    }
    for delay in ALL_PASSES {
        let (line, mut index) = (&mut wet.to_vec()[..], delay);
        while index < count {
            line[index] += DIFFUSION * line[index - delay];
            wet[index] = line[index - delay] - DIFFUSION * line[index];
            index += 1;
        }
    }
    let mut fade = count as f32 / tail as f32;
    for sample in &mut *wet {
        fade -= 1.0 / tail as f32;
        *sample *= fade.clamp(0.0, 1.0);
    }
    mix_into(samples, wet);
}
