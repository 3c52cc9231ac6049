//! A world's music: a loop of slow chords in its key, with a few notes of its instrument.

use super::room::add_room;
use super::tone::{Tone, Wave};
use super::voice::Voice;
use super::{gain, mix_into, sample_count};
use crate::puzzle::{Job, Rng, Scene};

/// In seconds. A bar has one chord, which sounds on into the next.
const BAR: f32 = 4.0;
const BEAT: f32 = 0.5;
/// Each is a root, its fifth and a higher note, as steps of either scale.
const CHORDS: [[i32; 3]; 8] = [
    [-5, -2, 2],
    [-1, 2, 5],
    [-5, -2, 1],
    [-2, 1, 4],
    [-5, -2, 3],
    [-1, 2, 4],
    [-4, -1, 3],
    [-5, -2, 0],
];
/// The beats of a bar that have a note.
const RHYTHMS: [&[u8]; 5] = [&[2, 3, 6], &[2, 5], &[1, 2, 4], &[3, 4], &[2, 4, 5]];

/// What should be playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Music {
    pub scene: Scene,
    /// In percent.
    pub volume: u8,
}

impl Music {
    pub fn gain(self) -> f32 {
        gain(self.volume)
    }
}

/// Makes a world's loop at full volume, one tone at a step.
pub struct Composer {
    voice: Voice,
    rng: Rng,
    tones: Vec<Tone>,
    samples: Vec<f32>,
}

impl Composer {
    pub fn new(scene: Scene) -> Self {
        let mut rng = Rng::from_text(scene.key());
        let tones = score(&mut rng);
        let samples = vec![0.0; sample_count(BAR * CHORDS.len() as f32)];
        Self { voice: Voice::of(scene), rng, tones, samples }
    }
}

impl Job for Composer {
    type Output = Vec<f32>;

    fn advance(&mut self) -> Option<Vec<f32>> {
        let Some(tone) = self.tones.pop() else { return Some(std::mem::take(&mut self.samples)) };
        let mut samples = tone.samples(&self.voice, &mut self.rng);
        if matches!(tone.wave, Wave::Note(_)) {
            add_room(&mut samples, self.voice.room);
        }
        // What sounds past the end goes on at the start, so the loop has no seam.
        let first = sample_count(tone.start);
        let past_the_end = samples.get(self.samples.len() - first..).unwrap_or_default();
        mix_into(&mut self.samples[first..], &samples);
        mix_into(&mut self.samples, past_the_end);
        None
    }
}

fn score(rng: &mut Rng) -> Vec<Tone> {
    let mut tones = Vec::new();
    for (bar, chord) in CHORDS.into_iter().enumerate() {
        let start = BAR * bar as f32;
        let pad = |step| Tone { start, length: 1.6 * BAR, level: 0.045, wave: Wave::Pad(step) };
        tones.extend(chord.map(pad));
        // Every fourth bar is a rest, so that the tune has phrases.
        let beats = rng.pick(&RHYTHMS).filter(|_| bar % 4 != 3).unwrap_or_default();
        let mut steps = chord;
        rng.shuffle(&mut steps);
        tones.extend(beats.iter().zip(steps).map(|(&beat, step)| Tone {
            start: start + BEAT * f32::from(beat + 1),
            length: 1.2,
            level: 0.045,
            wave: Wave::Note(3 + (step - 3).rem_euclid(5)),
        }));
    }
    tones
}
