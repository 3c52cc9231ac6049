//! Screens without a window: input goes in; shapes, effects and a time to wake come out.

mod address;
mod env;
mod geometry;
mod id;
mod input;
mod layout;
mod legend;
mod node;
pub mod paint;
pub mod runtime;
mod settings;
mod stray_press;
mod theme;
pub mod widgets;

pub use address::{Address, Place};
pub use env::{Device, Env, System};
pub use geometry::{Point, Rect, point};
pub use id::Id;
pub use input::{
    Access, BoardMode, BoardShape, BoardState, BoardView, Button, Gesture, Input, Key, Modifiers,
    Pointer, PointerAction, Shortcut,
};
pub use layout::control::Response;
pub use layout::view::{Align, View};
pub use legend::{Legend, with_notes};
pub use node::{Node, Role};
pub use paint::bubble::Bubble;
pub use paint::canvas::{Canvas, Fill, Shape, earliest};
pub use paint::icons::Icon;
pub use paint::pen::Pen;
pub use paint::scale::{Space, TextStyle, radius, size, width};
pub use runtime::page::{Page, Picture};
pub use runtime::screen::{
    AnyScreen, Context, Effect, Lazy, Request, Route, Screen, ViewContext, WindowKind,
};
pub use settings::{Override, Settings};
pub use theme::{Color, Ink, Theme, rgb};
