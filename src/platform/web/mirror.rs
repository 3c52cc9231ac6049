//! Handing the screen's tree to the page, which keeps elements for it.

use serde::Serialize;

use super::page;
use crate::app::Frame;
use crate::puzzle::json;
use crate::ui::runtime::mirror::Mirror;
use crate::ui::{Color, Env, TextStyle};

/// What places the elements, and makes a field that is typed in look like the drawn one.
#[derive(Serialize)]
struct Look {
    language: &'static str,
    scale: f32,
    text_size: f32,
    ink: String,
    card: String,
    rim: String,
}

pub fn reflect(mirror: &mut Mirror, frame: &Frame, env: &Env) {
    let reflection = mirror.reflect(&frame.root, &frame.announcements, &env.catalogue);
    let theme = env.theme();
    let look = Look {
        language: env.catalogue.language.tag(),
        scale: frame.scale,
        text_size: TextStyle::Body.size(),
        ink: css(theme.text),
        card: css(theme.card),
        rim: css(theme.highlight),
    };
    page::tell("reflect", "", json::compact(&(reflection, look)).as_bytes());
}

pub fn css(Color([red, green, blue, _]): Color) -> String {
    format!("rgb({red}, {green}, {blue})")
}
