//! The web's `Host`: fetches events from the page, carries out requests and schedules frames.

use serde::{Deserialize, Serialize};

use super::feed::PageFeed;
use super::fonts::{BrowserFonts, LanguageFonts};
use super::notice::PageNotice;
use super::speaker::Speaker;
use super::{mirror, page};
use crate::app::{self, App, Event, Frame, Window};
use crate::dots::game::DotsGame;
use crate::dots::pack::Pack;
use crate::platform;
use crate::platform::game_loop::{self, Fatal, Host};
use crate::puzzle::{digest, json};
use crate::store::{Outbox, Store};
use crate::text::{Language, msg};
use crate::ui::paint::font;
use crate::ui::runtime::mirror::Mirror;
use crate::ui::{Env, Request, Role, System, earliest};

/// How soon a save that failed is tried again.
const RETRY_MS: f64 = 2000.0;

/// What the page knows as it starts.
#[derive(Deserialize)]
struct Startup {
    seed: String,
    system: System,
    describe: bool,
    /// The browser's, the most wanted first.
    languages: Vec<String>,
    /// The one that the address asks for.
    language: Option<String>,
    /// The page's address, without its query or fragment.
    site: String,
    /// The page is in an iframe, so its address is not used in share links.
    framed: bool,
    /// The files of the pack that this site ships, if any.
    levels: Vec<(String, String)>,
    present: ClockAndWindow,
}

#[derive(Deserialize)]
struct ClockAndWindow {
    now: f64,
    date: u64,
    utc_offset: i32,
    window: Window,
}

/// What has happened since the last frame.
#[derive(Deserialize)]
struct PageUpdate {
    present: ClockAndWindow,
    /// Each with its own time, so that a slow frame changes no clock.
    events: Vec<(f64, Event)>,
    notices: Vec<PageNotice>,
    /// The names of files that wait to be fetched.
    files: Vec<String>,
    /// The number of a new feed of files.
    feed: Option<u32>,
}

/// What the page needs to know of a frame.
#[derive(Serialize)]
struct Drawn {
    wake: Option<f64>,
    address: Vec<String>,
    has_dialog: bool,
    background: String,
    /// Saving has failed, so closing the page would lose something.
    is_unsaved: bool,
}

pub fn run() {
    macroquad::Window::from_config(game_loop::config(), async {
        // Only now, since miniquad sets a hook of its own as it starts, which drops the message.
        std::panic::set_hook(Box::new(|panic| page::tell("fail", &panic.to_string(), &[])));
        if let Err(cause) = play().await {
            page::tell("fail", &cause.to_string(), &[]);
        }
    });
}

async fn play() -> Result<(), Fatal> {
    let start: Startup = page::ask("start", "")?;
    let store = Store::new(Outbox::new(page::LocalStorage));
    let mut env = Env::new(store, start.system, digest(start.seed.as_bytes()));
    env.date = start.present.date;
    env.utc_offset = start.present.utc_offset;
    env.stopwatch = || page::ask("now", "").unwrap_or(f64::INFINITY);
    env.system_language = Language::preferred(start.languages);
    font::fall_back_on(BrowserFonts);
    let own_pack = !start.levels.is_empty();
    let pack = if own_pack {
        Pack::of_texts(&start.levels)?.with_own_progress(start.site.trim_end_matches("index.html"))
    } else {
        Pack::built_in()?
    };
    env.site = if start.framed { platform::address() } else { Some(start.site) };
    let dots = DotsGame::new(pack);
    let mut app = App::new(env, start.present.window, app::games(dots.clone()));
    if let Some(tag) = start.language {
        app.speak(&tag);
    }
    if own_pack {
        app.go(dots.home());
    }
    game_loop::run(app, WebPage { describing: start.describe, ..WebPage::default() }).await
}

#[derive(Default)]
struct WebPage {
    /// Whether each frame says what is on it, for tools that drive the arcade.
    describing: bool,
    fonts: LanguageFonts,
    mirror: Mirror,
    speaker: Speaker,
}

impl Host for WebPage {
    fn before_frame(&mut self, app: &mut App) -> Result<(), Fatal> {
        let update: PageUpdate = page::ask("news", "")?;
        app.env.date = update.present.date;
        app.env.utc_offset = update.present.utc_offset;
        app.window = update.present.window;
        self.fonts.load_arrived();
        for (time, event) in update.events {
            app.env.now = app.env.now.max(time);
            app.handle(event);
        }
        app.env.now = app.env.now.max(update.present.now);
        for notice in &update.notices {
            app.handle(Event::Notice(notice.into()));
        }
        for name in update.files {
            let bytes = page::call("file", "", &[])?.unwrap_or_default();
            app.handle(Event::File { name, bytes });
        }
        if let Some(number) = update.feed {
            app.handle(Event::Files(Box::new(PageFeed::start(number))));
        }
        Ok(())
    }

    /// The page answers later, in a [`PageUpdate`].
    fn handle_request(&mut self, request: Request, env: &mut Env) -> Option<Event> {
        let words = |message| env.catalogue.words(&message);
        match request {
            Request::Play(sound) => self.speaker.play(sound, env),
            Request::FullScreen(true) => page::tell("enterFullScreen", "", &[]),
            Request::FullScreen(false) => page::tell("leaveFullScreen", "", &[]),
            Request::Copy { text, done } => {
                let body = json::compact(&(text, words(done)));
                page::tell("copy", &words(msg!("platform-copy-by-hand")), body.as_bytes());
            }
            Request::Paste => page::tell("paste", &words(msg!("platform-paste-by-hand")), &[]),
            Request::SaveFile { name, bytes } => page::tell("download", &name, &bytes),
            Request::PickFile => page::tell("pick", "", &[]),
            Request::PickReplays => page::tell("pickMany", "files", &[]),
            Request::PickReplayFolder => page::tell("pickMany", "folder", &[]),
            Request::Quit | Request::QuitAnyway => {}
        }
        None
    }

    fn after_frame(&mut self, app: &App, frame: &Frame) {
        self.fonts.ask_for(app.env.catalogue.language);
        self.speaker.set_music(app.env.music());
        let outbox = app.env.store.outbox();
        let was_failing = outbox.failure().is_some();
        let is_failing = outbox.flush().is_err();
        let wake = if is_failing != was_failing {
            // The next frame tells the player.
            Some(app.env.now)
        } else {
            let retry = is_failing.then_some(app.env.now + RETRY_MS);
            earliest(frame.wake, retry)
        };
        if self.describing {
            page::tell("describe", "", app.describe(frame).as_bytes());
        }
        mirror::send(&mut self.mirror, frame, &app.env);
        let drawn = Drawn {
            wake,
            address: app.addresses(),
            has_dialog: frame.root.all().any(|node| node.role == Role::Dialog),
            background: mirror::css(frame.background),
            is_unsaved: is_failing,
        };
        page::tell("drawn", "", json::compact(&drawn).as_bytes());
    }
}
