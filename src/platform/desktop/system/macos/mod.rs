//! macOS. It follows from miniquad's source, and has never been run.
#![allow(unsafe_code)]

mod logout;

use std::cell::Cell;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use objc2_app_kit::{NSApplication, NSEventType};
use objc2_foundation::MainThreadMarker;

use super::native::Native;
use crate::store::Outbox;
use crate::ui::{Point, point};

const NAP: Duration = Duration::from_millis(12);
const WHOLE_SESSION: i32 = 0;
const ANY_INPUT: u32 = u32::MAX;
/// miniquad gives ten for each line of a wheel, and a trackpad's points as they are.
const WHEEL_NOTCH: f32 = 10.0;
const TRACKPAD_NOTCH: f32 = 70.0;

#[link(name = "CoreGraphics", kind = "framework")]
unsafe extern "C" {
    safe fn CGEventSourceSecondsSinceLastEventType(source: i32, kind: u32) -> f64;
}

pub struct System {
    /// When we last asked whether there had been input.
    asked: Cell<Instant>,
    notch: Cell<f32>,
}

fn ask<T>(question: impl FnOnce(&NSApplication) -> T) -> Option<T> {
    MainThreadMarker::new().map(|main| question(&NSApplication::sharedApplication(main)))
}

impl Native for System {
    /// The Dock, the file chooser and other programs get their answers only between frames.
    const LONGEST_REST_MS: f64 = 250.0;

    fn attach() -> Self {
        Self { asked: Cell::new(Instant::now()), notch: Cell::new(WHEEL_NOTCH) }
    }

    /// Waiting on AppKit's queue would let it call miniquad's `drawRect`, and so start a frame within
    /// this one. So it naps, and asks whether anything was touched meanwhile.
    fn wait(&self, longest: Duration) -> bool {
        thread::sleep(longest.min(NAP));
        let unwatched = self.asked.replace(Instant::now()).elapsed() + NAP;
        let untouched = CGEventSourceSecondsSinceLastEventType(WHOLE_SESSION, ANY_INPUT);
        untouched < unwatched.as_secs_f64() && ask(NSApplication::isActive) == Some(true)
    }

    /// miniquad does not say which device scrolled, so the latest event to have scrolled tells.
    fn notch(&self) -> Point {
        let latest = ask(NSApplication::currentEvent).flatten();
        if let Some(event) = latest.filter(|event| event.r#type() == NSEventType::ScrollWheel) {
            self.notch.set(if event.hasPreciseScrollingDeltas() {
                TRACKPAD_NOTCH
            } else {
                WHEEL_NOTCH
            });
        }
        point(-1.0, -1.0) * self.notch.get()
    }

    fn allow_logout(&self, outbox: Arc<Outbox>) {
        logout::allow(outbox);
    }

    /// miniquad reports a move of the window as a loss of focus.
    fn has_kept_focus(&self) -> bool {
        ask(|app| app.isActive() && app.keyWindow().is_some()) == Some(true)
    }
}
