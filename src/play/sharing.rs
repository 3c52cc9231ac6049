//! Handing a board or a level to someone: as a link if the site's address is known, or else as a code.

use crate::puzzle::code;
use crate::text::{Message, msg};
use crate::ui::{Context, Env, Request};

pub fn caption(env: &Env) -> Message {
    if env.site.is_some() { msg!("copy-link") } else { msg!("copy-code") }
}

pub fn share(cx: &mut Context, kind: code::CodeKind, text: &str) {
    let code = code::pack(kind, text);
    let (text, done) = match &cx.env.site {
        Some(site) => (format!("{site}#{code}"), msg!("link-copied")),
        None => (code, msg!("code-copied")),
    };
    cx.ask(Request::Copy { text, done });
}
