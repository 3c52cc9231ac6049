//! Doing what screens ask of the system.

use std::path::Path;

use macroquad::miniquad::window as system;

use super::audio::Speaker;
use super::files;
use crate::app::Event;
use crate::text::msg;
use crate::ui::{Env, Request, System};

/// It belongs to this machine, so it is kept apart from the settings that a backup carries.
pub const FULL_SCREEN: &str = "arcade/full-screen";

pub fn serve(request: Request, env: &mut Env, speaker: &mut Speaker) -> Option<Event> {
    match request {
        Request::Quit | Request::Prompt { .. } => None,
        Request::Play(sound) => {
            speaker.play(sound, env.settings.volume);
            None
        }
        Request::FullScreen(on) => {
            system::set_fullscreen(on);
            env.store.put(FULL_SCREEN, &on);
            Some(Event::System(System { full_screen: Some(on), ..env.system }))
        }
        Request::Copy(text) => {
            system::clipboard_set(&text);
            None
        }
        Request::Paste => Some(match system::clipboard_get().filter(|text| !text.is_empty()) {
            Some(text) => Event::Paste(text),
            None => Event::Notice(msg!("platform-clipboard-empty")),
        }),
        Request::SaveFile { name, bytes } => {
            Some(Event::Notice(files::save_download(&name, &bytes)))
        }
        Request::PickFile => Some(files::browse(&files::downloads())),
        Request::Browse(path) => Some(files::browse(Path::new(&path))),
    }
}
