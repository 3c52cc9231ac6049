//! How the window first appears: its size and its icon.

use macroquad::conf::Conf;
use macroquad::miniquad::conf::Icon;

use super::system::Monitor;
use crate::platform::game_loop;

/// The largest fraction of the screen that a new window takes, leaving room for its frame.
const MOST_OF_THE_SCREEN: f32 = 0.9;

pub fn config(monitor: Option<Monitor>) -> Conf {
    let mut config = game_loop::config();
    let window = &mut config.miniquad_conf;
    // miniquad takes the size in physical pixels.
    if let Some(Monitor { density, room }) = monitor {
        let fit = |length: i32, room: f32| {
            (length as f32 * density.max(1.0)).min(room * MOST_OF_THE_SCREEN).max(1.0) as i32
        };
        window.window_width = fit(window.window_width, room.x);
        window.window_height = fit(window.window_height, room.y);
    }
    // On a Mac it would take the place of the bundle's sharper one.
    window.icon = cfg!(not(target_os = "macos")).then_some(Icon {
        small: *include_bytes!("../../../assets/desktop/icon-16.rgba"),
        medium: *include_bytes!("../../../assets/desktop/icon-32.rgba"),
        big: *include_bytes!("../../../assets/desktop/icon-64.rgba"),
    });
    config
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::point;

    fn size(density: f32, width: f32, height: f32) -> (i32, i32) {
        let window = config(Some(Monitor { density, room: point(width, height) })).miniquad_conf;
        (window.window_width, window.window_height)
    }

    #[test]
    fn the_window_grows_with_the_scale_and_stays_within_the_screen() {
        assert_eq!(size(1.0, 1920.0, 1080.0), (1000, 700));
        assert_eq!(size(2.0, 3840.0, 2160.0), (2000, 1400));
        assert_eq!(size(1.5, 1920.0, 1000.0), (1500, 900));
    }
}
