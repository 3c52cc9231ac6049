//! The web: the page gathers events and asks for frames, and this answers them.

mod notice;
mod page;

use macroquad::miniquad::{self, EventHandler, RenderingBackend};
use serde::Deserialize;

use super::render::Renderer;
use crate::app::{App, Destination, Event, Window};
use crate::dots::pack::Pack;
use crate::puzzle::{digest, json};
use crate::store::{Outbox, Store};
use crate::ui::{Env, Request, Settings, System, sound};

/// What the page knows as it starts.
#[derive(Deserialize)]
struct Start {
    seed: String,
    system: System,
    describe: bool,
    /// The page's address, without its query or fragment.
    site: String,
    /// The files of the pack that this site ships, if any.
    levels: Vec<(String, String)>,
}

/// What has happened since the last frame.
#[derive(Deserialize)]
struct News {
    now: f64,
    date: u64,
    utc_offset: i32,
    window: Window,
    /// Each with its own time, so that a slow frame changes no clock.
    events: Vec<(f64, Event)>,
    notices: Vec<notice::Notice>,
    /// The names of files that wait to be fetched.
    files: Vec<String>,
}

struct Arcade {
    gl: Box<dyn RenderingBackend>,
    /// From the first frame on.
    running: Option<(App, Renderer)>,
}

/// Only macroquad's lower layer is started: its loop, widgets and fonts would add 50 KB unused.
pub fn run() {
    miniquad::start(super::config(), || {
        std::panic::set_hook(Box::new(|panic| page::tell("fail", &panic.to_string(), &[])));
        Box::new(Arcade { gl: miniquad::window::new_rendering_backend(), running: None })
    });
}

impl EventHandler for Arcade {
    fn update(&mut self) {}

    fn draw(&mut self) {
        if let Err(cause) = self.frame() {
            page::tell("fail", &cause, &[]);
        }
    }
}

impl Arcade {
    fn frame(&mut self) -> Result<(), String> {
        let news: News = page::ask("news", "")?;
        let (app, renderer) = match &mut self.running {
            Some(running) => running,
            idle => idle.insert((start(&news)?, Renderer::new(&mut *self.gl)?)),
        };
        catch_up(app, news)?;
        let frame = app.frame();
        // The outbox remembers a failure, and the next frame shows it.
        app.env.store.outbox().flush().ok();
        renderer.draw(&mut *self.gl, &frame, app.window, None);
        self.gl.commit_frame();
        if app.describing {
            page::tell("describe", "", app.describe(&frame).as_bytes());
        }
        let [red, green, blue, _] = frame.background.0;
        let drawn = (frame.output.wake, app.depth(), format!("rgb({red}, {green}, {blue})"));
        page::tell("drawn", "", json::compact(&drawn).as_bytes());
        Ok(())
    }
}

fn start(news: &News) -> Result<App, String> {
    let start: Start = page::ask("start", "")?;
    let mut env = Env::new(
        Store::new(Outbox::new(page::LocalStorage)),
        start.system,
        digest(start.seed.as_bytes()),
    );
    (env.date, env.utc_offset) = (news.date, news.utc_offset);
    env.stopwatch = || page::ask("now", "").unwrap_or(f64::INFINITY);
    let own_pack = !start.levels.is_empty();
    let pack = if own_pack {
        Pack::of_texts(&start.levels)
            .map_err(|error| error.to_string())?
            .apart(start.site.trim_end_matches("index.html"))
    } else {
        Pack::built_in().map_err(|error| error.to_string())?
    };
    env.site = Some(start.site);
    let mut app = App::new(env, news.window, pack);
    app.describing = start.describe;
    if own_pack {
        app.go(Destination::Dots);
    }
    Ok(app)
}

fn catch_up(app: &mut App, news: News) -> Result<(), String> {
    (app.env.date, app.env.utc_offset, app.window) = (news.date, news.utc_offset, news.window);
    for (time, event) in news.events {
        app.env.now = app.env.now.max(time);
        app.handle(event);
    }
    app.env.now = app.env.now.max(news.now);
    for notice in &news.notices {
        app.handle(Event::Notice(notice.into()));
    }
    for name in news.files {
        let bytes = page::call("file", "", &[])?.unwrap_or_default();
        app.handle(Event::File { name, bytes });
    }
    app.take_requests().into_iter().for_each(|request| serve(request, app.env.settings));
    Ok(())
}

fn serve(request: Request, settings: Settings) {
    match request {
        Request::Play(sound) => {
            if settings.volume > 0 {
                let samples: Vec<u8> =
                    sound.samples(settings.volume).into_iter().flat_map(f32::to_le_bytes).collect();
                page::tell("play", &sound::RATE.to_string(), &samples);
            }
            if settings.vibration && sound.buzz() > 0 {
                page::tell("buzz", &sound.buzz().to_string(), &[]);
            }
        }
        Request::FullScreen(on) => {
            page::tell(if on { "enterFullScreen" } else { "leaveFullScreen" }, "", &[])
        }
        Request::Copy(text) => page::tell("copy", "", text.as_bytes()),
        Request::Prompt { label, text } => page::tell("prompt", &label, text.as_bytes()),
        Request::Paste => page::tell("paste", "", &[]),
        Request::SaveFile { name, bytes } => page::tell("download", &name, &bytes),
        Request::PickFile => page::tell("pick", "", &[]),
        Request::Quit | Request::Browse(_) => {}
    }
}
