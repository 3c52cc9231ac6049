//! Every sound of the arcade, synthesised from a few soft notes.

use std::f32::consts::TAU;

use crate::puzzle::Rng;

/// Samples a second.
pub const RATE: u32 = 24_000;
/// The pentatonic scale, in semitones.
const SCALE: [f32; 5] = [0.0, 2.0, 4.0, 7.0, 9.0];
const MIDDLE_C: f32 = 261.63;
/// Steps from here on repeat the top octave, since higher notes are shrill.
const HIGHEST_STEP: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    /// A step of the scale, from 0.
    Note(usize),
    /// A chord on that step.
    Chord(usize),
    /// This many pieces are cleared. More of them play more notes.
    Clear(usize),
    Crack,
    Sink,
    Burn,
    Hiss,
    /// This many flowers open.
    Bloom(usize),
    /// A boulder breaks. Each `after` is in milliseconds.
    Crumble {
        after: u16,
    },
    /// A prism is used.
    Sparkle,
    /// A prism is made.
    Chime {
        after: u16,
    },
    /// The frog hops, every `gap` milliseconds.
    Hops {
        count: usize,
        gap: u16,
    },
    /// It catches a firefly.
    Catch {
        after: u16,
    },
    /// Pieces reach their goal counters, the first after `after` milliseconds.
    Landings {
        count: usize,
        after: u16,
    },
    /// A counter goes up by one, on this step of the scale.
    Count(usize),
    /// A star is earned: 0, 1 or 2.
    Star(usize),
    Fanfare,
    Refuse,
    Shuffle,
    Tick,
    Flag,
    Unflag,
    Boom,
    /// With this many stars.
    Win(u8),
    Lose,
}

/// One note. `start` and `length` are in seconds, and `pitch` is in hertz at its start and its end.
struct Tone {
    start: f32,
    length: f32,
    pitch: [f32; 2],
    level: f32,
    /// How much random noise is added to its phase at each sample: 0 for a note, and near 1 for a
    /// hiss.
    noise: f32,
}

fn seconds(milliseconds: u16) -> f32 {
    f32::from(milliseconds) / 1000.0
}

fn pitch(step: usize) -> f32 {
    let step =
        if step < HIGHEST_STEP { step } else { HIGHEST_STEP - SCALE.len() + step % SCALE.len() };
    MIDDLE_C * ((step / SCALE.len()) as f32 + SCALE[step % SCALE.len()] / 12.0).exp2()
}

fn note(start: f32, step: usize, length: f32, level: f32) -> Tone {
    glide(start, [pitch(step); 2], length, level)
}

fn glide(start: f32, pitch: [f32; 2], length: f32, level: f32) -> Tone {
    Tone { start, length, pitch, level, noise: 0.0 }
}

fn hiss(start: f32, pitch: [f32; 2], length: f32, level: f32) -> Tone {
    Tone { start, length, pitch, level, noise: 0.7 }
}

fn arpeggio(start: f32, gap: f32, steps: &[usize], length: f32, level: f32) -> Vec<Tone> {
    (0u8..)
        .zip(steps)
        .map(|(place, &step)| note(start + gap * f32::from(place), step, length, level))
        .collect()
}

impl Sound {
    fn tones(self) -> Vec<Tone> {
        match self {
            Self::Note(step) => vec![note(0.0, step, 0.35, 0.4)],
            Self::Chord(step) => {
                arpeggio(0.0, 0.015, &[step, step + 2, step + 3, step + 5], 0.6, 0.2)
            }
            Self::Clear(count) => {
                arpeggio(0.0, 0.04, &[5, 8, 10, 12, 13][..(1 + count / 4).min(5)], 0.2, 0.22)
            }
            Self::Crack => vec![
                glide(0.0, [2600.0, 2100.0], 0.05, 0.1),
                glide(0.045, [3100.0, 2700.0], 0.07, 0.08),
                hiss(0.0, [6000.0, 4500.0], 0.12, 0.05),
            ],
            Self::Sink => {
                vec![glide(0.3, [150.0, 420.0], 0.2, 0.4), hiss(0.33, [1800.0, 900.0], 0.3, 0.07)]
            }
            Self::Hiss => vec![hiss(0.03, [7000.0, 4000.0], 0.55, 0.09)],
            Self::Bloom(count) => {
                arpeggio(0.07, 0.07, &[2, 3, 5, 7, 8, 10][..count.clamp(2, 6)], 0.55, 0.12)
            }
            Self::Crumble { after } => {
                let start = seconds(after);
                let pebbles = arpeggio(start + 0.09, 0.055, &[4, 2, 3, 0], 0.05, 0.12);
                let thud = glide(start, [pitch(2), 200.0], 0.2, 0.34);
                [thud, hiss(start, [900.0, 400.0], 0.34, 0.1)].into_iter().chain(pebbles).collect()
            }
            Self::Sparkle => arpeggio(0.04, 0.03, &[14, 12, 13, 10, 12, 14], 0.22, 0.06),
            Self::Chime { after } => arpeggio(seconds(after), 0.05, &[5, 8, 10, 12, 13], 0.9, 0.1),
            Self::Hops { count, gap } => {
                let hop = |place: usize| {
                    let start = place as f32 * seconds(gap);
                    glide(
                        start,
                        [pitch(place % 5), pitch(place % 5 + 4)],
                        seconds(gap).min(0.1),
                        0.2,
                    )
                };
                (0..count).map(hop).collect()
            }
            Self::Catch { after } => arpeggio(seconds(after), 0.05, &[10, 13], 0.25, 0.11),
            Self::Landings { count, after } => arpeggio(
                seconds(after),
                0.035,
                &[8, 9, 10, 11, 12, 13, 14][..count.min(7)],
                0.06,
                0.1,
            ),
            Self::Count(step) => vec![note(0.0, 5 + step, 0.07, 0.14)],
            Self::Star(place) => arpeggio(0.0, 0.03, &[8 + 2 * place, 10 + 2 * place], 0.6, 0.22),
            Self::Fanfare => arpeggio(0.0, 0.11, &[0, 3, 5, 7, 8, 10, 8, 10, 12], 0.8, 0.18),
            Self::Burn => {
                vec![glide(0.42, [130.0, 190.0], 0.3, 0.22), glide(0.42, [139.0, 208.0], 0.3, 0.18)]
            }
            Self::Refuse => {
                vec![glide(0.0, [196.0, 185.0], 0.1, 0.3), glide(0.1, [185.0, 165.0], 0.14, 0.3)]
            }
            Self::Shuffle => arpeggio(0.3, 0.045, &[7, 3, 8, 4, 9, 5], 0.12, 0.18),
            Self::Tick => vec![glide(0.0, [620.0, 500.0], 0.06, 0.28)],
            Self::Flag => vec![glide(0.0, [520.0, 880.0], 0.1, 0.3)],
            Self::Unflag => vec![glide(0.0, [640.0, 400.0], 0.1, 0.24)],
            Self::Boom => {
                vec![glide(0.0, [170.0, 45.0], 0.6, 0.5), glide(0.0, [247.0, 70.0], 0.35, 0.25)]
            }
            Self::Win(stars) => {
                arpeggio(0.44, 0.17, &[3, 5, 7, 8, 10][..2 + usize::from(stars.min(3))], 0.7, 0.3)
            }
            Self::Lose => arpeggio(0.5, 0.2, &[4, 2, 0], 0.55, 0.26),
        }
    }

    /// One channel at [`RATE`], from -1 to 1. `volume` is in percent.
    pub fn samples(self, volume: u8) -> Vec<f32> {
        // Loudness is heard about as the square root of the amplitude.
        let (gain, rate) = ((f32::from(volume.min(100)) / 100.0).powi(2), RATE as f32);
        let mut samples = Vec::new();
        let mut rng = Rng::from_number(0);
        for Tone { start, length, pitch: [from, to], level, noise } in self.tones() {
            let mut phase_noise = 0.0;
            let (first, count) = ((start * rate) as usize, (length * rate) as usize);
            samples.resize(samples.len().max(first + count), 0.0);
            for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
                let (time, share) = (index as f32 / rate, index as f32 / count as f32);
                phase_noise += noise * (rng.below(2001) as f32 / 1000.0 - 1.0);
                let (sine, cosine) =
                    (TAU * time * (from + (to - from) * share / 2.0) + phase_noise).sin_cos();
                // The envelope starts and ends at zero, or the sound would click. The overtone
                // fades first.
                let envelope = (time / 0.004).min(1.0) * (1.0 - share).powi(3);
                *sample += gain * level * envelope * sine * (1.0 + 0.5 * (1.0 - share) * cosine);
            }
        }
        samples
    }

    /// How long a phone vibrates with it, in milliseconds.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn buzz(self) -> u32 {
        match self {
            Self::Note(_) => 6,
            Self::Flag | Self::Unflag | Self::Chord(_) => 18,
            Self::Boom => 70,
            _ => 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;

    #[test]
    fn every_sound_is_soft_starts_and_ends_in_silence_and_barely_buzzes() {
        for sound in [
            Note(0),
            Note(255),
            Chord(3),
            Clear(200),
            Crack,
            Sink,
            Burn,
            Hiss,
            Bloom(1),
            Bloom(200),
            Crumble { after: 250 },
            Sparkle,
            Chime { after: 0 },
            Hops { count: 2, gap: 130 },
            Hops { count: 40, gap: 19 },
            Catch { after: 300 },
            Landings { count: 40, after: 400 },
            Count(30),
            Star(2),
            Fanfare,
            Refuse,
            Shuffle,
            Tick,
            Flag,
            Unflag,
            Boom,
            Win(3),
            Lose,
        ] {
            let samples = sound.samples(100);
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(
                samples[0] == 0.0 && samples[samples.len() - 1].abs() < 0.001 && sound.buzz() < 100
            );
        }
    }

    #[test]
    fn a_move_that_does_everything_at_once_does_not_clip() {
        let all = [
            Clear(12),
            Bloom(6),
            Crumble { after: 130 },
            Sparkle,
            Chime { after: 120 },
            Hops { count: 6, gap: 126 },
            Catch { after: 126 },
        ]
        .map(|sound| sound.samples(100));
        for index in 0..2 * super::RATE as usize {
            let sum: f32 = all.iter().filter_map(|samples| samples.get(index)).sum();
            assert!(sum.abs() < 1.0, "{sum} at sample {index}");
        }
    }
}
