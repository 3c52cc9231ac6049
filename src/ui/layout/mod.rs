//! Layout: turns a `View` into a `LaidOut`. Widths are measured first, then the heights for those
//! widths.

mod arrange;
pub mod control;
mod measure;
mod place;
mod span;
#[cfg(test)]
mod tests;
mod typeset;
pub mod view;

use std::any::Any;
use std::collections::HashMap;
use std::rc::Rc;

use crate::puzzle::Scene;
use crate::ui::{BoardMode, BoardShape, Id, Ink, Node, Rect, Shortcut, Theme};
use control::{Control, PaintFn};
pub use place::lay_out;

/// A command of whichever screen is showing.
pub type AnyCommand = Rc<dyn Any>;

/// A view once it has been laid out: its tree, what its controls do, and what is drawn where.
#[derive(Default)]
pub struct LaidOut<'a> {
    pub root: Node,
    pub controls: HashMap<Id, Control<'a, AnyCommand>>,
    /// The innermost first.
    pub shortcuts: Vec<(Shortcut, AnyCommand)>,
    pub scrolls: Vec<ScrollArea>,
    /// A screen has at most one, which may be covered and so not in the tree.
    pub board: Option<BoardArea>,
    /// In drawing order.
    pub painters: Vec<PlacedPainter<'a>>,
    pub scene: Option<Scene>,
}

impl LaidOut<'_> {
    /// The board's id, unless a dialog covers the board.
    pub fn usable_board(&self) -> Option<Id> {
        Some(self.board?.id).filter(|id| self.controls.contains_key(id))
    }
}

pub struct ScrollArea {
    pub id: Id,
    pub view: Rect,
    pub offset: f32,
    /// How far it can scroll.
    pub range: f32,
    pub opens_on: Option<Id>,
}

#[derive(Clone, Copy)]
pub struct BoardArea {
    pub id: Id,
    pub rect: Rect,
    pub shape: BoardShape,
    pub mode: BoardMode,
}

pub struct PlacedPainter<'a> {
    pub painter: PaintFn<'a>,
    pub rect: Rect,
    pub clip: Option<Rect>,
    pub theme: Option<&'static Theme>,
    pub ink: Ink,
    /// The nearest node around it that has an id.
    pub owner: Option<Id>,
    pub disabled: bool,
}
