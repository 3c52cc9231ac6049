//! Screens without a window: input goes in; shapes, effects and a time to wake come out.

mod board_view;
mod canvas;
mod clock;
mod containers;
mod fields;
mod focus;
pub mod font;
mod geometry;
mod gestures;
mod icons;
mod input;
pub mod motion;
mod pass;
mod replay;
mod screen;
mod settings;
mod table;
mod theme;
mod widgets;

pub use board_view::BoardView;
pub use canvas::{Shape, Style};
pub use containers::{PlayArea, Scroll};
pub use geometry::{Point, Rect, point};
pub use gestures::{Gesture, Gestures, Grip, Handling};
pub use icons::Icon;
pub use input::{Button, Input, Key, Modifiers, Pointer};
pub use pass::{Memory, Output, Ui};
pub use replay::{Replay, Stage};
pub use screen::{Attempts, Card, Effect, Env, Game, Request, Screen, System};
pub use settings::{Choice, Settings};
pub use table::Table;
pub use theme::{Color, Theme};
pub use widgets::{Look, ROW};
