//! The web: the page gathers events and asks for frames, and this answers them.

mod page;

use std::collections::BTreeMap;

use serde::Deserialize;

use super::render::Renderer;
use crate::app::{App, Destination, Event, Window};
use crate::dots::pack::Pack;
use crate::puzzle::digest;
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
    levels: BTreeMap<String, String>,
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
    /// The names of files that wait to be fetched.
    files: Vec<String>,
}

pub fn run() {
    std::panic::set_hook(Box::new(|panic| page::tell("fail", &panic.to_string(), &[])));
    macroquad::Window::from_config(super::config(), async {
        if let Err(cause) = play().await {
            page::tell("fail", &cause, &[]);
        }
    });
}

async fn play() -> Result<(), String> {
    let mut renderer = Renderer::new()?;
    let start: Start = page::ask("start", "")?;
    let mut news: News = page::ask("news", "")?;
    let mut env = Env::new(
        Store::new(Outbox::new(page::LocalStorage)),
        start.system,
        digest(start.seed.as_bytes()),
    );
    (env.date, env.utc_offset) = (news.date, news.utc_offset);
    env.stopwatch = || page::ask("now", "").unwrap_or(f64::INFINITY);
    let own_pack = !start.levels.is_empty();
    let pack = if own_pack {
        Pack::of_texts(&start.levels)?.apart(start.site.trim_end_matches("index.html"))
    } else {
        Pack::built_in()?
    };
    env.site = Some(start.site);
    let mut app = App::new(env, news.window, pack);
    if own_pack {
        app.go(Destination::Dots);
    }
    app.describing = start.describe;
    loop {
        (app.env.date, app.env.utc_offset, app.window) = (news.date, news.utc_offset, news.window);
        for (time, event) in news.events {
            app.env.now = app.env.now.max(time);
            app.handle(event);
        }
        app.env.now = app.env.now.max(news.now);
        for name in news.files {
            let bytes = page::call("file", "", &[])?.unwrap_or_default();
            app.handle(Event::File { name, bytes });
        }
        app.take_requests().into_iter().for_each(|request| serve(request, app.env.settings));
        let frame = app.frame();
        // The outbox remembers a failure, and the next frame shows it.
        app.env.store.outbox().flush().ok();
        renderer.draw(&frame, app.window);
        if app.describing {
            page::tell("describe", "", app.describe(&frame).as_bytes());
        }
        let [red, green, blue, _] = frame.background.0;
        let drawn = serde_json::json!({
            "wake": frame.output.wake,
            "depth": app.depth(),
            "background": format!("#{red:02x}{green:02x}{blue:02x}"),
        });
        page::tell("drawn", "", drawn.to_string().as_bytes());
        macroquad::window::next_frame().await;
        news = page::ask("news", "")?;
    }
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
