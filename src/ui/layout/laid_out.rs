//! A view once it has been laid out: its tree, what its controls do, and what is drawn where.

use std::any::Any;
use std::collections::HashMap;
use std::rc::Rc;

use super::control::{Control, PaintFn};
use crate::puzzle::Size;
use crate::ui::{BoardMode, Id, Ink, Node, Rect, Shortcut};

/// A command of whichever screen is showing.
pub type AnyCommand = Rc<dyn Any>;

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
    pub size: Size,
    pub board_mode: BoardMode,
}

pub struct PlacedPainter<'a> {
    pub painter: PaintFn<'a>,
    pub rect: Rect,
    pub clip: Option<Rect>,
    pub ink: Ink,
    /// The nearest node around it that has an id.
    pub owner: Option<Id>,
    pub disabled: bool,
}
