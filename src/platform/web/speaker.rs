//! Makes the samples that `assets/web/sound.js` plays. The page has no threads, so music is made in
//! short steps between frames, and the browser then loops it by itself.

use std::cell::Cell;

use super::page;
use crate::puzzle::{Job, Rng};
use crate::sound::{Composer, Music, RATE, Sound};
use crate::ui::Env;

thread_local! {
    static COMPOSER: Cell<Option<Composer>> = const { Cell::new(None) };
}

pub struct Speaker {
    rng: Rng,
    music: Option<Music>,
}

impl Default for Speaker {
    fn default() -> Self {
        Self { rng: Rng::from_number(0), music: None }
    }
}

impl Speaker {
    pub fn play(&mut self, sound: Sound, env: &Env) {
        if env.settings.volume > 0 {
            let samples = sound.samples(env.scene, env.settings.volume, &mut self.rng);
            page::tell_samples("play", &RATE.to_string(), &samples);
        }
        if env.settings.vibration && sound.buzz() > 0 {
            page::tell("buzz", &sound.buzz().to_string(), &[]);
        }
    }

    pub fn set_music(&mut self, music: Option<Music>) {
        let before = std::mem::replace(&mut self.music, music);
        if music == before {
            return;
        }
        page::tell("musicGain", &music.map_or(0.0, Music::gain).to_string(), &[]);
        let scene = music.map(|it| it.scene);
        if scene != before.map(|it| it.scene) {
            COMPOSER.set(scene.map(Composer::new));
            page::tell("composeSoon", "", &[]);
        }
    }
}

/// The page calls this after each `composeSoon`.
#[allow(unsafe_code)]
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn arcade_compose() {
    let Some(mut composer) = COMPOSER.take() else { return };
    if let Some(samples) = composer.advance() {
        page::tell_samples("music", &RATE.to_string(), &samples);
    } else {
        COMPOSER.set(Some(composer));
        page::tell("composeSoon", "", &[]);
    }
}
