//! Showing a change of words, such as a clock's tick, without drawing a whole frame.
//!
//! With no graphics card, one frame a second takes over 2% of a core. Mesa, which draws in that
//! case, can show a part of a frame.
#![allow(unsafe_code)]

use std::ffi::{CStr, c_char, c_int, c_ulong};

use super::library::function;
use super::x11::{Display, GL};
use crate::app::{Frame, Window};
use crate::platform::render::Renderer;
use crate::ui::{Rect, Shape, font, point};

const RENDERER: u32 = 0x1F01;

pub struct Patcher {
    display: Display,
    drawable: c_ulong,
    show: unsafe extern "C" fn(Display, c_ulong, c_int, c_int, c_int, c_int),
}

impl Patcher {
    /// `None` unless Mesa draws in software. Call it on the window's thread.
    pub fn current() -> Option<Self> {
        // SAFETY: the types are GL's and GLX's own, and each pointer is checked before it is used.
        unsafe {
            let says = |text: *const c_char, word| {
                !text.is_null() && CStr::from_ptr(text).to_string_lossy().contains(word)
            };
            let display =
                function::<unsafe extern "C" fn() -> Display>(GL, c"glXGetCurrentDisplay")?();
            let drawable =
                function::<unsafe extern "C" fn() -> c_ulong>(GL, c"glXGetCurrentDrawable")?();
            let about = function::<unsafe extern "C" fn(u32) -> *const c_char>(GL, c"glGetString")?;
            let extensions = function::<unsafe extern "C" fn(Display, c_int) -> *const c_char>(
                GL,
                c"glXQueryExtensionsString",
            )?;
            let usable = !display.is_null()
                && says(about(RENDERER), "llvmpipe")
                && says(extensions(display, 0), "GLX_MESA_copy_sub_buffer");
            usable.then_some(Self {
                display,
                drawable,
                show: function(GL, c"glXCopySubBufferMESA")?,
            })
        }
    }

    /// Says whether the frame could be shown in this way.
    pub fn patch(
        &self,
        renderer: &mut Renderer,
        shown: &[Shape],
        frame: &Frame,
        window: Window,
    ) -> bool {
        let Some(part) = changed_words(shown, &frame.output.shapes, frame.scale) else {
            return false;
        };
        let part = part.intersection(Rect::new(0.0, 0.0, window.width, window.height));
        super::window::with_graphics(|gl| renderer.draw(gl, frame, window, Some(part)));
        let [x, y, w, h] =
            [part.x, window.height - part.bottom(), part.w, part.h].map(|length| length as c_int);
        // SAFETY: the display and the drawable are the current ones, and the part lies in the window.
        unsafe { (self.show)(self.display, self.drawable, x, y, w, h) };
        true
    }
}

/// The whole pixels in which two pictures differ, if it is only in their words.
fn changed_words(old: &[Shape], new: &[Shape], scale: f32) -> Option<Rect> {
    let (mut from, mut to) = (point(f32::MAX, f32::MAX), point(0.0, 0.0));
    for shape in
        old.iter().zip(new).filter(|(old, new)| old != new).flat_map(|(old, new)| [old, new])
    {
        let Shape::Text { text, origin, size, .. } = shape else { return None };
        let (start, end) = (
            (*origin - point(0.3, 1.2) * *size) * scale,
            (*origin + point(font::width(text, 1.0) + 0.3, 0.4) * *size) * scale,
        );
        from = point(from.x.min(start.x.floor()), from.y.min(start.y.floor()));
        to = point(to.x.max(end.x.ceil()), to.y.max(end.y.ceil()));
    }
    (old.len() == new.len() && from.x < to.x)
        .then(|| Rect::new(from.x, from.y, to.x - from.x, to.y - from.y))
}
