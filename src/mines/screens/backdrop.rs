//! The scenery behind Minesweeper's screens.

use crate::scenery::Backdrop;
use crate::ui::{Env, View};

/// The scene that the player has chosen. The speed layout has none.
pub fn chosen(env: &Env) -> Option<Backdrop> {
    (!env.settings.speed_layout).then(|| Backdrop::chosen(&env.settings))
}

pub fn behind<'a, C: 'a>(screen: View<'a, C>, env: &Env) -> View<'a, C> {
    match chosen(env) {
        Some(backdrop) => backdrop.around(screen.still(), env.theme()).still(),
        None => screen,
    }
}
