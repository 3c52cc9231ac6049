//! The macroquad loop that the window and the page both run.

use macroquad::conf::Conf;
use macroquad::miniquad::conf::{Conf as WindowConf, Platform};
use macroquad::window::next_frame;

use super::draw::{MOST_INDICES, MOST_VERTICES, Renderer};
use crate::app::{App, Event, Frame};
use crate::ui::{Env, Request};

/// An error that ends the program. It is only displayed, so it needs no type of its own.
pub type Fatal = Box<dyn std::error::Error>;

/// What differs between the window and the page.
pub trait Host {
    /// Gives the app the time, and every event since the last frame.
    fn before_frame(&mut self, app: &mut App) -> Result<(), Fatal>;

    /// Does what a screen asks, and gives the answer if there is one at once.
    fn handle_request(&mut self, request: Request, env: &mut Env) -> Option<Event>;

    /// Saves what has changed, and arranges for the next frame.
    fn after_frame(&mut self, app: &App, frame: &Frame);

    /// Whether the loop ends now, with all that can be saved having been saved.
    fn try_to_close(&mut self, _app: &mut App) -> bool {
        false
    }
}

pub fn config() -> Conf {
    let window = WindowConf {
        window_title: "Puzzle Arcade".into(),
        window_width: 1000,
        window_height: 700,
        window_resizable: true,
        // The page sizes its own canvas, because macroquad's scale goes stale on a zoom.
        high_dpi: cfg!(not(target_arch = "wasm32")),
        icon: None,
        platform: Platform {
            // On X11 the blocking loop delays quick clicks, so the desktop does its own waiting.
            blocking_event_loop: cfg!(target_arch = "wasm32"),
            linux_wm_class: "puzzle-arcade",
            ..Default::default()
        },
        ..Default::default()
    };
    Conf {
        draw_call_vertex_capacity: MOST_VERTICES,
        draw_call_index_capacity: MOST_INDICES,
        ..window.into()
    }
}

pub async fn run(mut app: App, mut host: impl Host) -> Result<(), Fatal> {
    let mut renderer = Renderer::new()
        .map_err(|error| format!("the graphics driver refused the shader: {error}"))?;
    loop {
        host.before_frame(&mut app)?;
        for request in app.take_requests() {
            if let Some(answer) = host.handle_request(request, &mut app.env) {
                app.handle(answer);
            }
        }
        if host.try_to_close(&mut app) {
            return Ok(());
        }
        let frame = app.frame();
        renderer.draw(&frame, app.window);
        host.after_frame(&app, &frame);
        next_frame().await;
    }
}
