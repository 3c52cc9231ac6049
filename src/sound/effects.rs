//! What each event of a game sounds like.

use super::room::add_room;
use super::tone::{Tone, Wave, spread};
use super::voice::Voice;
use super::{gain, mix_into, sample_count};
use crate::puzzle::{Rng, Scene};

/// The share by which the pitch of a glide or a noise differs from one time to the next, at most.
const VARIATION: f32 = 0.08;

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

fn seconds(milliseconds: u16) -> f32 {
    f32::from(milliseconds) / 1000.0
}

fn note(start: f32, step: usize, length: f32, level: f32) -> Tone {
    Tone { start, length, level, wave: Wave::Note(step as i32) }
}

fn arpeggio(start: f32, gap: f32, steps: &[usize], length: f32, level: f32) -> Vec<Tone> {
    (0u8..)
        .zip(steps)
        .map(|(place, &step)| note(start + gap * f32::from(place), step, length, level))
        .collect()
}

impl Sound {
    fn tones(self, voice: &Voice, rng: &mut Rng) -> Vec<Tone> {
        let shift = 1.0 + VARIATION * spread(rng);
        let varied = |wave: fn([f32; 2]) -> Wave| {
            move |start: f32, pitch: [f32; 2], length: f32, level: f32| Tone {
                start,
                length,
                level,
                wave: wave(pitch.map(|hertz| hertz * shift)),
            }
        };
        let (glide, noise) = (varied(Wave::Glide), varied(Wave::Noise));
        // Short bursts at uneven times, each softer than the last.
        let mut crackle = |start: f32, gap: f32, pitch: f32, level: f32| {
            [1.0, 2.0, 3.0, 4.0, 5.0].map(|place: f32| {
                let pitch = pitch * (1.0 + 0.3 * spread(rng));
                let start = start + gap * (place + 0.4 * spread(rng));
                noise(start, [pitch, 0.8 * pitch], 0.05, level / place.sqrt())
            })
        };
        match self {
            Self::Note(step) => vec![note(0.0, step, 0.35, 0.24)],
            Self::Chord(step) => {
                arpeggio(0.0, 0.015, &[step, step + 2, step + 3, step + 5], 0.6, 0.11)
            }
            Self::Clear(count) => {
                arpeggio(0.0, 0.04, &[5, 8, 10, 12, 13][..(1 + count / 4).min(5)], 0.2, 0.16)
            }
            Self::Crack => vec![
                glide(0.0, [2600.0, 2100.0], 0.05, 0.07),
                glide(0.045, [3100.0, 2700.0], 0.07, 0.06),
                noise(0.0, [4400.0, 3600.0], 0.12, 0.04),
            ],
            Self::Sink => {
                vec![glide(0.3, [230.0, 520.0], 0.2, 0.26), noise(0.33, [1800.0, 900.0], 0.3, 0.05)]
            }
            Self::Hiss => vec![noise(0.03, [4400.0, 3200.0], 0.55, 0.06)],
            Self::Bloom(count) => {
                arpeggio(0.07, 0.07, &[2, 3, 5, 7, 8, 10][..count.clamp(2, 6)], 0.55, 0.09)
            }
            Self::Crumble { after } => {
                let start = seconds(after);
                let thud = glide(start, [340.0, 220.0], 0.2, 0.22);
                let dust = noise(start, [900.0, 400.0], 0.34, 0.07);
                [thud, dust].into_iter().chain(crackle(start + 0.04, 0.055, 900.0, 0.09)).collect()
            }
            Self::Sparkle => arpeggio(0.04, 0.03, &[14, 12, 13, 10, 12, 14], 0.22, 0.05),
            Self::Chime { after } => arpeggio(seconds(after), 0.05, &[5, 8, 10, 12, 13], 0.7, 0.07),
            Self::Hops { count, gap } => {
                let hop = |place: usize| {
                    let pitch = [0, 4].map(|rise| voice.pitch(place as i32 % 5 + rise));
                    let (start, length) = (place as f32 * seconds(gap), seconds(gap).min(0.1));
                    Tone { start, length, level: 0.14, wave: Wave::Glide(pitch) }
                };
                (0..count).map(hop).collect()
            }
            Self::Catch { after } => arpeggio(seconds(after), 0.05, &[10, 13], 0.25, 0.08),
            Self::Landings { count, after } => arpeggio(
                seconds(after),
                0.035,
                &[8, 9, 10, 11, 12, 13, 14][..count.min(7)],
                0.06,
                0.07,
            ),
            Self::Count(step) => vec![note(0.0, 5 + step, 0.07, 0.1)],
            Self::Star(place) => arpeggio(0.0, 0.03, &[8 + 2 * place, 10 + 2 * place], 0.6, 0.15),
            Self::Fanfare => arpeggio(0.0, 0.11, &[0, 3, 5, 7, 8, 10, 8, 10, 12], 0.7, 0.14),
            Self::Burn => {
                let flame = noise(0.42, [320.0, 640.0], 0.4, 0.14);
                [flame].into_iter().chain(crackle(0.42, 0.05, 2400.0, 0.06)).collect()
            }
            Self::Refuse => {
                vec![glide(0.0, [262.0, 247.0], 0.1, 0.2), glide(0.1, [247.0, 225.0], 0.14, 0.2)]
            }
            Self::Shuffle => arpeggio(0.3, 0.045, &[7, 3, 8, 4, 9, 5], 0.12, 0.13),
            Self::Tick => vec![
                note(0.0, 5 + rng.below(3), 0.07, 0.18),
                noise(0.0, [1800.0, 1400.0], 0.02, 0.04),
            ],
            Self::Flag => arpeggio(0.0, 0.045, &[5, 8], 0.13, 0.16),
            Self::Unflag => arpeggio(0.0, 0.045, &[8, 5], 0.13, 0.12),
            // A phone's speaker plays little below 200 Hz.
            Self::Boom => [
                noise(0.0, [1600.0, 500.0], 0.25, 0.13),
                noise(0.0, [520.0, 280.0], 0.9, 0.19),
                glide(0.0, [380.0, 200.0], 0.35, 0.22),
            ]
            .into_iter()
            .chain(crackle(0.15, 0.08, 1300.0, 0.06))
            .collect(),
            Self::Win(stars) => {
                arpeggio(0.44, 0.17, &[3, 5, 7, 8, 10][..2 + usize::from(stars.min(3))], 0.7, 0.2)
            }
            Self::Lose => arpeggio(0.5, 0.2, &[4, 2, 0], 0.55, 0.18),
        }
    }

    /// As it sounds in a world. `volume` is in percent, and `rng` varies the noises.
    pub fn samples(self, scene: Scene, volume: u8, rng: &mut Rng) -> Vec<f32> {
        let voice = Voice::of(scene);
        let mut samples = Vec::new();
        for tone in self.tones(&voice, rng) {
            let own = Tone { level: tone.level * gain(volume), ..tone }.samples(&voice, rng);
            let first = sample_count(tone.start);
            samples.resize(samples.len().max(first + own.len()), 0.0);
            mix_into(&mut samples[first..], &own);
        }
        add_room(&mut samples, voice.room);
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
