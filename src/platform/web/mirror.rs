//! Sends the screen's tree to the page, which mirrors it in DOM elements for screen readers.

use serde::Serialize;

use super::page;
use crate::app::Frame;
use crate::puzzle::json;
use crate::ui::runtime::mirror::Mirror;
use crate::ui::{Color, Env, TextStyle};

/// What the page needs to position the elements, and to style a text input like the drawn field.
#[derive(Serialize)]
struct MirrorStyle {
    language: &'static str,
    scale: f32,
    text_size: f32,
    ink: String,
    card: String,
    rim: String,
}

pub fn send(mirror: &mut Mirror, frame: &Frame, env: &Env) {
    let update = mirror.reflect(&frame.root, &frame.announcements, &env.catalogue);
    let theme = env.theme();
    let style = MirrorStyle {
        language: env.catalogue.language.tag(),
        scale: frame.scale,
        text_size: TextStyle::Body.size(),
        ink: css(theme.text),
        card: css(theme.card),
        rim: css(theme.highlight),
    };
    page::tell("reflect", "", json::compact(&(update, style)).as_bytes());
}

pub fn css(Color([red, green, blue, _]): Color) -> String {
    format!("rgb({red}, {green}, {blue})")
}
