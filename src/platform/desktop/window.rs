//! The window's loop: it sleeps until there is input or a screen wants a frame.

use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use macroquad::input::{is_quit_requested, prevent_quit};
use macroquad::miniquad::{RenderingBackend, window as system};

use super::audio::Speaker;
use super::disk::Saver;
use super::events::Events;
use super::probe::Probe;
use super::requests::{FULL_SCREEN, serve};
use super::watch::Watch;
use super::{seconds_since_1970, utc_offset};
use crate::app::{App, Destination, Event, Window};
use crate::dots::pack::Pack;
use crate::platform::render::Renderer;
use crate::ui::{Env, Request, System};

/// Frames come no faster than this where the display does not pace them.
const FRAME_MS: f64 = 8.0;
/// After input, more usually follows; staying awake this long spares it a frame of delay.
const ALERT_MS: f64 = 120.0;
const WATCH_MS: f64 = 200.0;

pub struct Launch {
    pub pack: Pack,
    pub destination: Option<Destination>,
    /// A level file to reload whenever it is saved, and the deal to play it on.
    pub watch: Option<(PathBuf, Option<String>)>,
}

pub fn run(launch: Launch) -> Result<(), String> {
    let (report, outcome) = std::sync::mpsc::channel();
    macroquad::Window::from_config(crate::platform::config(), async move {
        report.send(play(launch).await).ok();
    });
    outcome.try_recv().unwrap_or(Ok(()))
}

#[allow(unsafe_code)]
pub(super) fn with_graphics<T>(draw: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad's context is used on its own thread only, and the borrow ends before
    // anything else can draw.
    draw(unsafe { macroquad::window::get_internal_gl() }.quad_context)
}

fn measure() -> Window {
    let (width, height) = system::screen_size();
    Window { width, height, density: system::dpi_scale(), insets: [0.0; 4] }
}

/// Milliseconds since it was first asked.
fn now() -> f64 {
    static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
    STARTED.elapsed().as_secs_f64() * 1000.0
}

async fn play(launch: Launch) -> Result<(), String> {
    prevent_quit();
    let mut renderer = with_graphics(Renderer::new)?;
    let mut events = Events::new();
    let mut env = Env::new(
        super::open_store(),
        System { desktop: true, full_screen: Some(false), ..System::default() },
        super::entropy(),
    );
    (env.date, env.utc_offset, env.stopwatch) = (seconds_since_1970(), utc_offset(), now);
    let saver = Saver::start(env.store.outbox().clone());
    let mut app = App::new(env, measure(), launch.pack);
    let (mut probe, mut speaker) = (Probe::new(&mut app), Speaker::default());
    if app.env.store.get(FULL_SCREEN) == Some(true) {
        serve(Request::FullScreen(true), &mut app.env, &mut speaker)
            .into_iter()
            .for_each(|event| app.handle(event));
    }
    launch.destination.into_iter().for_each(|destination| app.go(destination));
    let mut watch = launch.watch.map(|(path, seed)| Watch::new(path, seed));
    #[cfg(target_os = "linux")]
    let patcher = super::patch::Patcher::current();
    let (sleeper, mut drawn) = (Sleeper::new(), Vec::new());
    let (mut wake, mut alert_until) = (0.0f64, ALERT_MS);

    loop {
        let inputs = events.take();
        let mut closing = is_quit_requested();
        let mut active = !inputs.is_empty() || closing;
        while !active && now() < wake && !watch.as_ref().is_some_and(Watch::has_changed) {
            let nap = (wake - now()).min(if watch.is_some() { WATCH_MS } else { 60_000.0 });
            active = sleeper.sleep(Duration::from_secs_f64(nap.max(0.0) / 1000.0));
        }
        (app.env.now, app.env.date, app.window) = (now(), seconds_since_1970(), measure());
        app.env.utc_offset = utc_offset();
        if active {
            alert_until = app.env.now + ALERT_MS;
        }
        if let Some(watch) = watch.as_mut().filter(|watch| watch.has_changed()) {
            watch.reload(&mut app);
        }
        inputs.into_iter().for_each(|input| app.handle(Event::Input(input)));
        for request in app.take_requests() {
            closing |= request == Request::Quit;
            serve(request, &mut app.env, &mut speaker)
                .into_iter()
                .for_each(|event| app.handle(event));
        }
        if closing {
            app.close();
            return app
                .env
                .store
                .outbox()
                .flush()
                .map_err(|cause| format!("progress could not be saved: {cause}"));
        }
        let frame = app.frame();
        if !app.env.store.outbox().is_empty() {
            saver.nudge();
        }
        // A wake that changes nothing, such as a look at the saving, costs no drawing.
        // Events are read only between frames, so motion and long work always get theirs.
        let is_alert =
            app.env.now < alert_until || frame.output.wake.is_some_and(|wake| wake <= app.env.now);
        #[cfg(target_os = "linux")]
        if !is_alert
            && patcher
                .as_ref()
                .is_some_and(|patcher| patcher.patch(&mut renderer, &drawn, &frame, app.window))
        {
            drawn.clone_from(&frame.output.shapes);
        }
        let is_new = is_alert || frame.output.shapes != drawn;
        probe.report(&app, &frame, is_new);
        wake = if is_alert { 0.0 } else { frame.output.wake.unwrap_or(f64::MAX) };
        wake = wake.max(app.env.now + FRAME_MS);
        if is_new {
            with_graphics(|gl| renderer.draw(gl, &frame, app.window, None));
            drawn = frame.output.shapes;
            macroquad::window::next_frame().await;
        }
    }
}

struct Sleeper {
    #[cfg(target_os = "linux")]
    connection: Option<super::x11::Connection>,
}

impl Sleeper {
    fn new() -> Self {
        Self {
            #[cfg(target_os = "linux")]
            connection: super::x11::Connection::current(),
        }
    }

    /// Says whether there may be input. Where input cannot be waited for, it naps for a frame.
    fn sleep(&self, longest: Duration) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(connection) = &self.connection {
            return connection.wait(longest);
        }
        std::thread::sleep(longest.min(Duration::from_millis(8)));
        true
    }
}
