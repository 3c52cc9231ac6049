//! The ways for a level to leave the arcade.

use crate::dots::Level;
use crate::play::sharing;
use crate::puzzle::text::slug;
use crate::puzzle::{code, json};
use crate::ui::{Context, Request};

pub fn save_as_file(level: &Level, cx: &mut Context) {
    let name = format!("{}.json", slug(&level.name));
    cx.ask(Request::SaveFile { name, bytes: level.to_file().into_bytes() });
}

pub fn share(level: &Level, cx: &mut Context) {
    sharing::share(cx, code::Kind::Level, &json::compact(level));
}
