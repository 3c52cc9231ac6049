//! Mixes the sounds and the music that are playing into one stream of samples.

use std::collections::VecDeque;

use crate::sound::RATE;

/// The time constant with which music starts, stops, and changes its world or volume, in seconds.
const FADE: f32 = 0.15;
/// A smaller gain leaves nothing of music in 16 bits.
const INAUDIBLE: f32 = 0.0001;
/// Up to here a sample passes unchanged.
const KNEE: f32 = 0.8;

pub enum Cue {
    Sound(Vec<f32>),
    /// A loop and its gain. The loop before it fades out.
    Music(Vec<f32>, f32),
    /// 0 ends the music.
    MusicGain(f32),
}

struct Loop {
    samples: Vec<f32>,
    place: usize,
    gain: f32,
    /// What the gain moves towards.
    target: f32,
}

impl Loop {
    fn next(&mut self) -> f32 {
        self.gain += (self.target - self.gain) / (FADE * RATE as f32);
        self.place = (self.place + 1) % self.samples.len();
        self.gain * self.samples[self.place]
    }
}

#[derive(Default)]
pub struct Mix {
    /// The samples of sounds that are still to be played.
    sounds: VecDeque<f32>,
    /// All but the last are fading out.
    loops: Vec<Loop>,
}

impl Mix {
    pub fn add(&mut self, cue: Cue) {
        match cue {
            Cue::Sound(samples) => {
                self.sounds.resize(self.sounds.len().max(samples.len()), 0.0);
                self.sounds.iter_mut().zip(samples).for_each(|(mixed, sample)| *mixed += sample);
            }
            Cue::Music(samples, target) => {
                self.add(Cue::MusicGain(0.0));
                self.loops.push(Loop { samples, place: 0, gain: 0.0, target });
            }
            Cue::MusicGain(gain) => {
                if let Some(playing) = self.loops.last_mut() {
                    playing.target = gain;
                }
            }
        }
    }

    pub fn is_silent(&self) -> bool {
        self.sounds.is_empty() && self.loops.is_empty()
    }

    /// Drops what would have ended, had there been a device to play it.
    #[cfg(not(target_os = "linux"))]
    pub fn skip(&mut self) {
        self.sounds.clear();
        self.loops.retain(|it| it.target > 0.0);
    }

    pub fn next(&mut self) -> f32 {
        self.loops.retain(|it| it.target > 0.0 || it.gain > INAUDIBLE);
        let music: f32 = self.loops.iter_mut().map(Loop::next).sum();
        limit(music + self.sounds.pop_front().unwrap_or(0.0))
    }
}

/// Keeps overlapping sounds in range with less distortion than clipping.
fn limit(sample: f32) -> f32 {
    let within = sample.clamp(-KNEE, KNEE);
    within + (1.0 - KNEE) * ((sample - within) / (1.0 - KNEE)).tanh()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Job, Scene};
    use crate::sound::Composer;
    use crate::sound::tests::{peak, sharpest_edge};

    fn play(mix: &mut Mix, cue: Cue, seconds: f32) -> Vec<f32> {
        mix.add(cue);
        (0..(seconds * RATE as f32) as usize).map(|_| mix.next()).collect()
    }

    #[test]
    fn music_starts_changes_its_world_and_volume_and_stops_without_a_click() {
        let music = |scene| Cue::Music(Composer::new(scene).finish(), 1.0);
        // Each ends before its loop's first struck note, which is an edge of its own.
        let cues = [
            (music(Scene::Hills), 0.9),
            (music(Scene::Cave), 0.1),
            (music(Scene::Sea), 0.3),
            (Cue::MusicGain(0.2), 0.1),
            (Cue::MusicGain(0.0), 1.5),
        ];
        let (mut mix, mut heard) = (Mix::default(), vec![0.0; 5]);
        for (cue, seconds) in cues {
            heard.extend(play(&mut mix, cue, seconds));
        }
        assert!(peak(&heard) > 0.03 && mix.is_silent());
        assert!(sharpest_edge(&heard) < 0.001, "{}", sharpest_edge(&heard));
    }

    #[test]
    fn a_loop_repeats_under_sounds_and_gives_way_to_the_next() {
        let mut mix = Mix::default();
        play(&mut mix, Cue::Music(vec![0.9; 7], 1.0), 1.0);
        play(&mut mix, Cue::Music(vec![0.2, 0.4], 0.5), 2.0);
        let heard = play(&mut mix, Cue::Sound(vec![0.3, 0.3]), 0.001);
        let is_near = |(heard, expected): (&f32, f32)| (heard - expected).abs() < 0.001;
        assert!(heard.iter().zip([0.5, 0.4, 0.2, 0.1]).all(is_near), "{heard:?}");
    }

    #[test]
    fn any_number_of_sounds_stays_in_range() {
        let heard = play(&mut Mix::default(), Cue::Sound(vec![0.5, 0.9, 1.1, -40.0]), 0.001);
        assert!(heard[0] == 0.5 && heard[1] < heard[2] && peak(&heard) <= 1.0, "{heard:?}");
    }
}
