//! Measurements of the samples, in every world.

use std::f64::consts::TAU;

use super::Sound::{self, *};
use super::voice::Voice;
use super::{Composer, RATE, sample_count};
use crate::puzzle::{Job, Rng, Scene};

/// No music is higher, at full volume.
const MUSIC_PEAK: f32 = 0.14;
const EVERY_SOUND: [Sound; 28] = [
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
];

fn loud(sound: Sound, scene: Scene) -> Vec<f32> {
    sound.samples(scene, 100, &mut Rng::from_number(1))
}

pub fn peak(samples: &[f32]) -> f32 {
    assert!(samples.iter().all(|sample| sample.is_finite()));
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

/// The largest fourth difference. It all but removes low notes, and leaves a jump three times as
/// high as it was.
pub fn sharpest_edge(samples: &[f32]) -> f32 {
    let edge = |it: &[f32]| it[0] - 4.0 * it[1] + 6.0 * it[2] - 4.0 * it[3] + it[4];
    peak(&samples.windows(5).map(edge).collect::<Vec<_>>())
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|sample| sample * sample).sum()
}

/// The mean square, in dB.
fn level(samples: &[f32]) -> f32 {
    10.0 * (energy(samples) / samples.len() as f32).log10()
}

/// The energy in each hertz of the spectrum at this frequency.
fn energy_at(samples: &[f32], hertz: f32) -> f32 {
    let turn = 2.0 * (TAU * f64::from(hertz) / f64::from(RATE)).cos();
    let goertzel = |(last, before), &sample| (f64::from(sample) + turn * last - before, last);
    let (last, before): (f64, f64) = samples.iter().fold((0.0, 0.0), goertzel);
    2.0 * (last * last + before * before - turn * last * before) as f32 / RATE as f32
}

/// Each semitone from A2 up to C8, counted from middle C, with its energy.
fn semitones(samples: &[f32]) -> impl Iterator<Item = (i32, f32)> {
    (-15..48).map(|it| (it, energy_at(samples, 261.63 * (it as f32 / 12.0).exp2())))
}

fn share_in_key(samples: &[f32], voice: &Voice) -> f32 {
    let (mut inside, mut all) = (0.0, 0.0);
    for (semitone, energy) in semitones(samples) {
        all += energy;
        if voice.scale.contains(&(semitone - voice.tonic).rem_euclid(12)) {
            inside += energy;
        }
    }
    inside / all
}

/// Each sound starts after so many seconds.
fn together(sounds: impl IntoIterator<Item = (f32, Sound)>, scene: Scene) -> Vec<f32> {
    let mut mixed = vec![0.0; sample_count(5.0)];
    for (start, sound) in sounds {
        for (index, sample) in loud(sound, scene).into_iter().enumerate() {
            mixed[sample_count(start) + index] += sample;
        }
    }
    mixed
}

fn assert_alike(levels: [f32; 10], decibels: f32) {
    let is_near = |one: &f32| levels.iter().all(|other| one - other < decibels);
    assert!(levels.iter().all(is_near), "{levels:?}");
}

#[test]
fn every_sound_is_soft_starts_and_ends_in_silence_and_barely_buzzes() {
    for (scene, sound) in Scene::ALL.into_iter().flat_map(|it| EVERY_SOUND.map(|own| (it, own))) {
        let samples = loud(sound, scene);
        let highest = peak(&samples);
        assert!((0.05..0.8).contains(&highest), "{sound:?} peaks at {highest} in {scene:?}");
        assert!(samples[0] == 0.0 && peak(&samples[..3]) < 0.02, "{sound:?} in {scene:?}");
        assert!(peak(&samples[samples.len() - 50..]) < 0.0001, "{sound:?} in {scene:?}");
        assert!(sound.buzz() < 100);
    }
}

#[test]
fn no_two_worlds_share_a_key_or_an_instrument() {
    let voices = Scene::ALL.map(Voice::of);
    for (place, one) in voices.iter().enumerate() {
        for other in &voices[..place] {
            assert!((one.tonic, one.scale) != (other.tonic, other.scale));
            assert!(one.instrument != other.instrument);
        }
    }
}

#[test]
fn a_path_climbs_the_scale_of_its_world_and_then_repeats_the_top_octave() {
    for scene in Scene::ALL {
        let Voice { tonic, scale, .. } = Voice::of(scene);
        for step in 0..20 {
            let samples = &loud(Note(step), scene)[..sample_count(0.2)];
            let strongest = semitones(samples).max_by(|one, other| one.1.total_cmp(&other.1));
            let expected = tonic + 12 * (step as i32 / 5).min(2) + scale[step % 5];
            assert_eq!(strongest.unwrap().0, expected, "step {step} in {scene:?}");
        }
    }
}

#[test]
fn wins_and_flags_are_in_the_key_of_their_world() {
    for scene in Scene::ALL {
        let voice = Voice::of(scene);
        for sound in [Chord(1), Clear(20), Star(1), Win(3), Fanfare, Lose, Tick, Flag, Unflag] {
            let samples = loud(sound, scene);
            let share = share_in_key(&samples[..samples.len() / 2], &voice);
            // A short note spills into the semitones beside it.
            assert!(share > 0.75, "{share} of {sound:?} in {scene:?}");
        }
    }
}

#[test]
fn every_world_is_about_as_loud_as_any_other() {
    let path = (0..10).map(|step| (0.15 * step as f32, Note(step)));
    assert_alike(Scene::ALL.map(|scene| level(&together(path.clone(), scene))), 1.5);
    for sound in [Win(3), Flag, Boom] {
        assert_alike(Scene::ALL.map(|scene| level(&together([(0.0, sound)], scene))), 2.5);
    }
}

#[test]
fn music_is_quiet_and_in_key_never_falls_silent_and_loops_without_a_seam() {
    let checked_level = |scene| {
        let music = Composer::new(scene).finish();
        let (own, note) = (level(&music), level(&loud(Note(3), scene)[..sample_count(0.1)]));
        assert!(own < note - 9.0 && peak(&music) < MUSIC_PEAK, "{scene:?}");
        assert!(music.chunks(sample_count(0.5)).all(|part| level(part) > own - 8.0), "{scene:?}");
        // The middle of each bar.
        for part in music.chunks(sample_count(0.5)).skip(4).step_by(8) {
            assert!(share_in_key(part, &Voice::of(scene)) > 0.95, "{scene:?}");
        }
        let seam = [&music[music.len() - 100..], &music[..100]].concat();
        assert!(sharpest_edge(&seam) < 0.001, "{} in {scene:?}", sharpest_edge(&seam));
        own
    };
    assert_alike(Scene::ALL.map(checked_level), 1.5);
}

#[test]
fn music_a_fast_path_and_a_win_that_does_everything_do_not_clip_at_full_volume() {
    let ending = [
        Clear(20),
        Bloom(6),
        Crumble { after: 130 },
        Sparkle,
        Chime { after: 120 },
        Hops { count: 6, gap: 126 },
        Catch { after: 126 },
        Landings { count: 7, after: 400 },
    ];
    for scene in Scene::ALL {
        for (gap, win) in [(0.034, Win(3)), (0.05, Fanfare)] {
            let path = (0..20).map(|step| (gap * step as f32, Note(step)));
            let release = ending.into_iter().chain([win]).map(|sound| (21.0 * gap + 0.1, sound));
            let all = path.chain([(20.0 * gap, Chord(0))]).chain(release);
            let highest = MUSIC_PEAK + peak(&together(all, scene));
            assert!(highest < 1.0, "{highest} in {scene:?}, with a note every {gap} s");
        }
    }
}

#[test]
fn a_noise_differs_each_time_and_a_note_does_not() {
    let mut rng = Rng::from_number(2);
    let mut difference = |sound: Sound| {
        let [one, other] = [(); 2].map(|()| sound.samples(Scene::Hills, 100, &mut rng));
        let apart: Vec<f32> = one.iter().zip(other).map(|(one, other)| one - other).collect();
        energy(&apart) / energy(&one)
    };
    for sound in [Boom, Crack, Hiss, Burn, Sink, Crumble { after: 0 }] {
        assert!(difference(sound) > 0.5, "{sound:?}");
    }
    assert_eq!(difference(Note(4)), 0.0);
}

#[test]
fn a_blast_and_the_other_low_sounds_keep_their_energy_above_200_hertz() {
    let mut rng = Rng::from_number(3);
    // The lowest key, and the longest echo.
    for scene in [Scene::Volcano, Scene::Cave] {
        for sound in [Boom, Burn, Sink, Refuse, Crumble { after: 0 }, Note(0)] {
            let samples = sound.samples(scene, 100, &mut rng);
            let low: f32 = (0..200u8).map(|hertz| energy_at(&samples, hertz.into())).sum();
            let share = low / energy(&samples);
            assert!(share < 0.1, "{share} of {sound:?} in {scene:?}");
        }
    }
}
