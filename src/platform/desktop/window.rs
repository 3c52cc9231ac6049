//! The desktop's `Host`: opens the window, feeds the app its events and carries out its requests.

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::window::screen_size;
use macroquad::window::screen_dpi_scale;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::mpsc;

use super::audio::Speaker;
use super::chooser::{self, Chooser};
use super::clipboard::Clipboard;
use super::disk::open_store;
use super::events::Events;
use super::files::transfer;
use super::fonts::SystemFonts;
use super::pace::{FramePacer, WakeReason};
use super::probe::Probe;
use super::saver::Saver;
use super::system::{self, Native};
use super::watch::Watch;
use super::{clock, entropy, window_config};
use crate::app::{App, Event, Frame, Window};
use crate::platform;
use crate::platform::game_loop::{self, Fatal, Host};
use crate::play::{Destination, Games};
use crate::text::Language;
use crate::ui::paint::font;
use crate::ui::{Env, Rect, Request, Role, System};

/// The storage key for full screen. It is specific to this machine, so it is not among the settings
/// in a backup.
const FULL_SCREEN: &str = "arcade/full-screen";

pub struct Launch {
    pub games: Games,
    pub destination: Option<Destination>,
    /// A level file to reload whenever it is saved, and the deal to play it on.
    pub watch: Option<(PathBuf, Option<String>)>,
}

/// Gets ready for a window, or says why none can open.
pub fn prepare() -> Result<(), String> {
    system::System::prepare()
}

pub fn run(launch: Launch) -> Result<(), String> {
    let (report, outcome) = mpsc::channel();
    macroquad::Window::from_config(window_config::config(system::System::monitor()), async move {
        report.send(play(launch).await).ok();
    });
    let outcome = outcome.try_recv().unwrap_or(Ok(())).map_err(|cause| cause.to_string());
    outcome.inspect_err(|cause| system::System::alert(cause))
}

async fn play(launch: Launch) -> Result<(), Fatal> {
    prevent_quit();
    let native = Rc::new(system::System::attach());
    let mut store = open_store();
    let full_screen = store.get(FULL_SCREEN) == Some(true);
    if full_screen {
        native.set_full_screen(true);
    }
    let system = System { desktop: true, full_screen: Some(full_screen), ..System::default() };
    let mut env = Env::new(store, system, entropy());
    env.stopwatch = clock::now;
    env.site = platform::address();
    set_time(&mut env);
    env.system_language = Language::preferred(sys_locale::get_locales());
    font::fall_back_on(SystemFonts::default());
    let mut app = App::new(env, measure(), launch.games);
    if let Some(tag) = std::env::var_os("ARCADE_LANG").filter(|tag| !tag.is_empty()) {
        app.speak(&tag.to_string_lossy());
    }
    if let Some(destination) = launch.destination {
        app.go(destination);
    }
    native.allow_logout(app.env.store.outbox().clone());
    let host = Desktop {
        events: Events::new(native.clone()),
        native,
        pace: FramePacer::new(),
        saver: Saver::start(app.env.store.outbox().clone()),
        speaker: Speaker::default(),
        clipboard: Clipboard::default(),
        chooser: Chooser::default(),
        watch: launch.watch.map(|(path, seed)| Watch::new(path, seed)),
        probe: Probe::new(),
        closing: Closing::No,
    };
    game_loop::run(app, host).await
}

fn measure() -> Window {
    let (width, height) = screen_size();
    Window { width, height, density: screen_dpi_scale(), insets: [0.0; 4] }
}

/// In physical pixels.
fn field_in_use(frame: &Frame) -> Option<Rect> {
    let field = frame.root.all().find(|node| node.role == Role::Field && node.state.focused)?;
    let (Rect { x, y, w, h }, scale) = (field.rect, frame.scale);
    Some(Rect::new(x * scale, y * scale, w * scale, h * scale))
}

fn set_time(env: &mut Env) {
    env.now = clock::now();
    env.date = clock::seconds_since_1970();
    env.utc_offset = clock::utc_offset();
}

struct Desktop {
    native: Rc<system::System>,
    events: Events,
    pace: FramePacer,
    saver: Saver,
    speaker: Speaker,
    clipboard: Clipboard,
    chooser: Chooser,
    watch: Option<Watch>,
    probe: Probe,
    closing: Closing,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Closing {
    No,
    IfSaved,
    Anyway,
}

impl Host for Desktop {
    fn before_frame(&mut self, app: &mut App) -> Result<(), Fatal> {
        if is_quit_requested() {
            self.closing = Closing::IfSaved;
        }
        let mut events = self.events.take();
        events.extend(transfer::dropped(self.native.take_dropped()));
        if events.is_empty() && self.closing == Closing::No {
            self.pace.wait(&self.native, || {
                let watch = self.watch.as_ref().map_or(WakeReason::None, Watch::wake_reason);
                watch
                    .max(self.chooser.wake_reason())
                    .max(self.saver.wake_reason())
                    .max(self.probe.wake_reason(app))
            });
        } else {
            self.pace.stay_alert();
        }
        self.saver.remember_failure();
        events.extend(self.chooser.take_answer());

        set_time(&mut app.env);
        app.window = measure();
        if let Some(watch) = &mut self.watch
            && watch.wake_reason() == WakeReason::Done
        {
            watch.reload(app);
        }
        for event in events {
            app.handle(event);
        }
        Ok(())
    }

    fn handle_request(&mut self, request: Request, env: &mut Env) -> Option<Event> {
        match request {
            Request::Quit => self.closing = Closing::IfSaved,
            Request::QuitAnyway => self.closing = Closing::Anyway,
            Request::Play(sound) => self.speaker.play(sound, env.scene, env.settings.volume),
            Request::PickFile => self.chooser.open(chooser::file),
            Request::PickReplays => self.chooser.open(chooser::replays),
            Request::PickReplayFolder => self.chooser.open(chooser::replay_folder),
            Request::Copy { text, done } => return Some(self.clipboard.copy(&text, done)),
            Request::Paste => return Some(self.clipboard.paste()),
            Request::SaveFile { name, bytes } => {
                return Some(Event::Notice(transfer::save_download(&name, &bytes)));
            }
            Request::FullScreen(on) => {
                self.native.set_full_screen(on);
                env.store.put(FULL_SCREEN, &on);
                return Some(Event::System(System { full_screen: Some(on), ..env.system }));
            }
        }
        None
    }

    fn after_frame(&mut self, app: &App, frame: &Frame) {
        if !app.env.store.outbox().is_empty() {
            self.saver.nudge();
        }
        self.speaker.set_music(app.env.music());
        let field = field_in_use(frame);
        self.native.follow_typing(field);
        self.events.is_typing = field.is_some();
        self.probe.report(app, frame);
        self.pace.plan(app.env.now, frame.wake);
    }

    fn try_to_close(&mut self, app: &mut App) -> bool {
        let closing = std::mem::replace(&mut self.closing, Closing::No);
        match closing {
            Closing::No => return false,
            // The question comes first, because the screen that it covers saves as it is left, and
            // that too may fail. It is drawn only if the window stays.
            Closing::IfSaved => app.ask_before_quitting(),
            Closing::Anyway => app.close(),
        }
        app.env.store.outbox().flush().is_ok() || closing == Closing::Anyway
    }
}
