//! What a player brings (a file, a paste or a link), and what a reader makes of it.

use std::borrow::Cow;
use std::error::Error;
use std::fmt;

use crate::puzzle::code::{self, CodeError};
use crate::puzzle::text::decode;
use crate::puzzle::typed;
use crate::text::{Message, ToMessage};
use crate::ui::{Context, Route};

pub struct Incoming<'a> {
    /// Empty if it is not a file.
    pub name: &'a str,
    pub bytes: &'a [u8],
    /// Empty if it is not text. Any JSON in it has been made strict.
    pub text: Cow<'a, str>,
    /// The share code in it, if anything looks like one.
    pub code: Option<Result<(code::CodeKind, String), CodeError>>,
}

impl<'a> Incoming<'a> {
    pub fn new(name: &'a str, bytes: &'a [u8]) -> Self {
        let mut text = decode(bytes).unwrap_or_default();
        let mut code = if text.trim_start().starts_with('{') { None } else { code::find(&text) };
        if typed::holds_json(&text) {
            // A level's words may look like the start of a code.
            code.take_if(|code| code.is_err());
            if let Cow::Owned(json) = typed::strict(&text) {
                text = json.into();
            }
        }
        Self { name, bytes, text, code }
    }

    /// What a sound share code of this kind holds.
    pub fn unpacked(&self, wanted: code::CodeKind) -> Option<&str> {
        let (kind, text) = self.code.as_ref()?.as_ref().ok()?;
        (*kind == wanted).then_some(text)
    }
}

/// `None` if the input is not of the reader's kind.
pub type Opened = Option<Result<Destination, OpenError>>;
pub type Reader<'a> = Box<dyn Fn(&Incoming) -> Opened + 'a>;

/// Where the window goes from the home, and what it does on the way.
pub struct Destination(Box<dyn FnOnce(&mut Context)>);

impl Destination {
    pub fn new(go: impl FnOnce(&mut Context) + 'static) -> Self {
        Self(Box::new(go))
    }

    pub fn to(route: impl Route) -> Self {
        Self::new(|cx| cx.push(route))
    }

    pub fn go(self, cx: &mut Context) {
        self.0(cx);
    }
}

trait Cause: Error + ToMessage + Send + Sync {}

impl<E: Error + ToMessage + Send + Sync> Cause for E {}

/// Why something cannot be opened: any error that has words for the terminal and for the window.
#[derive(Debug)]
pub struct OpenError(Box<dyn Cause>);

impl<E: Error + ToMessage + Send + Sync + 'static> From<E> for OpenError {
    fn from(cause: E) -> Self {
        Self(Box::new(cause))
    }
}

impl fmt::Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl Error for OpenError {}

impl OpenError {
    pub fn message(&self) -> Message {
        self.0.to_message()
    }
}
