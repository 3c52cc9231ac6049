//! Makes the samples of one note, glide or noise.

use std::f32::consts::{PI, TAU};

use super::voice::{Instrument, Partial, Voice};
use super::{RATE, sample_count};
use crate::puzzle::Rng;

/// Higher partials are shrill, and near half the rate they would fold back out of tune.
const HIGHEST_PARTIAL: f32 = 8000.0;
/// The two close partials beat slowly, which keeps a long note alive.
const PAD: [Partial; 4] = [(1.0, 1.0, 0.0), (2.0, 0.3, 0.0), (2.003, 0.15, 0.0), (3.0, 0.12, 0.0)];
/// The attack of a glide or a noise, in seconds.
const ATTACK: f32 = 0.004;

#[derive(Clone, Copy)]
pub enum Wave {
    /// A step of the scale, on the world's instrument.
    Note(i32),
    /// A step of the scale that swells and ebbs.
    Pad(i32),
    /// From one pitch to another, in hertz.
    Glide([f32; 2]),
    /// A band of noise whose middle moves from one pitch to another.
    Noise([f32; 2]),
}

/// `start` and `length` are in seconds. Tones of one level and length have the same energy.
#[derive(Clone, Copy)]
pub struct Tone {
    pub start: f32,
    pub length: f32,
    pub level: f32,
    pub wave: Wave,
}

impl Tone {
    /// From its start. The first and the last are silent, or it would click.
    pub fn samples(self, voice: &Voice, rng: &mut Rng) -> Vec<f32> {
        let count = sample_count(self.length);
        let mut samples = match self.wave {
            Wave::Note(step) => {
                let Instrument { partials, attack, sustain } = voice.instrument;
                let count = sample_count(self.length * sustain);
                struck(sines(voice.pitch(step), partials, count), attack)
            }
            Wave::Pad(step) => swelling(sines(voice.pitch(step), PAD, count)),
            Wave::Glide(pitch) => struck(glide(pitch, count), ATTACK),
            Wave::Noise(pitch) => struck(noise(pitch, count, rng), ATTACK),
        };
        let energy: f32 = samples.iter().map(|sample| sample * sample).sum();
        // A struck sine wave has a mean square of 1/14, so that its level is about its peak.
        let gain = self.level * (count as f32 / 14.0 / energy.max(f32::EPSILON)).sqrt();
        for sample in &mut samples {
            *sample *= gain;
        }
        samples
    }
}

/// Each partial is a point that turns and shrinks a little at each sample, which costs far less
/// than a sine.
fn sines(pitch: f32, partials: [Partial; 4], count: usize) -> Vec<f32> {
    let mut samples = vec![0.0; count];
    for (ratio, amplitude, decay) in partials {
        if pitch * ratio > HIGHEST_PARTIAL {
            continue;
        }
        let (sine, cosine) = (TAU * pitch * ratio / RATE as f32).sin_cos();
        let shrink = (-decay / count as f32).exp();
        let (sine, cosine, mut x, mut y) = (sine * shrink, cosine * shrink, amplitude, 0.0);
        for sample in &mut samples {
            *sample += y;
            (x, y) = (x * cosine - y * sine, x * sine + y * cosine);
        }
    }
    samples
}

fn glide([from, to]: [f32; 2], count: usize) -> Vec<f32> {
    let sample = |index: usize| {
        let (time, share) = (index as f32 / RATE as f32, index as f32 / count as f32);
        let (sine, cosine) = (TAU * time * (from + (to - from) * share / 2.0)).sin_cos();
        // The overtone fades first.
        sine * (1.0 + 0.5 * (1.0 - share) * cosine)
    };
    (0..count).map(sample).collect()
}

/// White noise through two state-variable band-pass filters, which are stable up to 5 kHz. One
/// alone would leave a hiss on every low noise.
fn noise([from, to]: [f32; 2], count: usize, rng: &mut Rng) -> Vec<f32> {
    const DAMPING: f32 = 0.8;
    let [from, to] = [from, to].map(|pitch| 2.0 * (PI * pitch / RATE as f32).sin());
    let mut filters = [(0.0, 0.0); 2];
    let sample = |index: usize| {
        let tuning = from + (to - from) * index as f32 / count as f32;
        let mut sample = spread(rng);
        for (low, band) in &mut filters {
            *low += tuning * *band;
            *band += tuning * (sample - *low - DAMPING * *band);
            sample = *band;
        }
        sample
    };
    (0..count).map(sample).collect()
}

/// A random number from -1 to 1.
pub fn spread(rng: &mut Rng) -> f32 {
    rng.bits() as i32 as f32 / i32::MAX as f32
}

fn struck(mut samples: Vec<f32>, attack: f32) -> Vec<f32> {
    let (rise, step) = (sample_count(attack), 1.0 / samples.len() as f32);
    for (index, sample) in samples.iter_mut().enumerate().take(rise) {
        *sample *= index as f32 / rise as f32;
    }
    let mut left = 1.0;
    for sample in &mut samples {
        left -= step;
        *sample *= left * left * left;
    }
    samples
}

fn swelling(mut samples: Vec<f32>) -> Vec<f32> {
    let (step, mut index) = (1.0 / samples.len() as f32, 0.0);
    for sample in &mut samples {
        let share = index * step;
        index += 1.0;
        *sample *= share * (1.0 - share);
    }
    samples
}
