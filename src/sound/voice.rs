//! How each world sounds: its key, its instrument and its room.

use crate::puzzle::Scene;

/// Pentatonic scales, in semitones. No two notes of one are a semitone or a tritone apart, so any
/// note fits any other.
const MAJOR: [i32; 5] = [0, 2, 4, 7, 9];
const MINOR: [i32; 5] = [0, 3, 5, 7, 10];
const MIDDLE_C: f32 = 261.63;
/// Steps from here on repeat the top octave, since higher notes are shrill.
const HIGHEST_STEP: i32 = 15;

/// One sine wave of a note: its frequency as a multiple of the note's, its amplitude, and how many
/// times it falls by a factor of e over the note.
pub type Partial = (f32, f32, f32);

#[derive(Clone, Copy, PartialEq)]
pub struct Instrument {
    pub partials: [Partial; 4],
    /// In seconds.
    pub attack: f32,
    /// What it multiplies a note's length by.
    pub sustain: f32,
}

const fn instrument(attack: f32, sustain: f32, partials: [Partial; 4]) -> Instrument {
    Instrument { partials, attack, sustain }
}

const KALIMBA: Instrument =
    instrument(0.003, 1.3, [(1.0, 1.0, 1.0), (2.0, 0.15, 4.0), (3.0, 0.06, 8.0), (6.0, 0.3, 22.0)]);
const GUITAR: Instrument =
    instrument(0.003, 1.4, [(1.0, 1.0, 1.0), (2.0, 0.7, 2.0), (3.0, 0.5, 4.0), (5.0, 0.3, 9.0)]);
const HARP: Instrument =
    instrument(0.006, 1.7, [(1.0, 1.0, 1.0), (2.0, 0.45, 4.0), (3.0, 0.2, 8.0), (4.0, 0.1, 14.0)]);
const CELESTA: Instrument =
    instrument(0.003, 1.5, [(1.0, 1.0, 1.0), (2.0, 0.1, 2.0), (4.0, 0.4, 3.0), (8.0, 0.15, 9.0)]);
const BELL: Instrument =
    instrument(0.003, 2.2, [(1.0, 1.0, 1.0), (2.0, 0.5, 1.5), (3.0, 0.35, 3.0), (5.4, 0.2, 10.0)]);
const GLASS: Instrument =
    instrument(0.012, 2.0, [(1.0, 1.0, 1.0), (3.0, 0.2, 1.0), (3.012, 0.2, 1.0), (6.0, 0.08, 4.0)]);
const STEEL_PAN: Instrument =
    instrument(0.008, 1.3, [(1.0, 1.0, 1.0), (2.0, 0.5, 0.5), (2.012, 0.3, 1.0), (3.0, 0.3, 4.0)]);
const MARIMBA: Instrument =
    instrument(0.003, 1.2, [(1.0, 1.0, 1.0), (2.0, 0.2, 3.0), (4.0, 0.6, 9.0), (10.0, 0.2, 26.0)]);
const XYLOPHONE: Instrument =
    instrument(0.003, 0.9, [(1.0, 1.0, 1.0), (3.0, 0.6, 6.0), (6.0, 0.25, 14.0), (9.0, 0.1, 26.0)]);
const VIBRAPHONE: Instrument = instrument(
    0.005,
    2.0,
    [(1.0, 1.0, 0.5), (1.008, 0.15, 0.5), (4.0, 0.3, 5.0), (10.0, 0.05, 20.0)],
);

#[derive(Clone, Copy)]
pub struct Voice {
    /// The first note of its scale, in semitones from middle C.
    pub tonic: i32,
    pub scale: [i32; 5],
    pub instrument: Instrument,
    /// The seconds in which an echo falls by 60 dB.
    pub room: f32,
}

impl Voice {
    pub fn of(scene: Scene) -> Self {
        let (tonic, scale, instrument, room) = match scene {
            Scene::Hills => (0, MAJOR, KALIMBA, 0.6),
            Scene::Garden => (3, MAJOR, HARP, 0.7),
            Scene::Peaks => (4, MAJOR, CELESTA, 1.1),
            Scene::Quarry => (-1, MINOR, XYLOPHONE, 0.9),
            Scene::Cave => (1, MINOR, GLASS, 1.6),
            Scene::Sea => (5, MAJOR, STEEL_PAN, 0.9),
            Scene::Pond => (-2, MAJOR, VIBRAPHONE, 0.8),
            Scene::Volcano => (-3, MINOR, MARIMBA, 1.0),
            Scene::Mesas => (4, MINOR, GUITAR, 0.7),
            Scene::Summit => (2, MAJOR, BELL, 1.3),
        };
        Self { tonic, scale, instrument, room }
    }

    /// A step of the scale, in hertz. The tonic is step 0, and five steps make an octave.
    pub fn pitch(&self, step: i32) -> f32 {
        let octave = step.min(HIGHEST_STEP - 1).div_euclid(5);
        let semitones = self.tonic + 12 * octave + self.scale[step.rem_euclid(5) as usize];
        MIDDLE_C * (semitones as f32 / 12.0).exp2()
    }
}
