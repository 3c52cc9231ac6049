//! The brushes: what each is called, looks like and paints.

use std::ops::RangeInclusive;

use super::sheet;
use crate::dots::board::piece::BOULDER_LENGTHS;
use crate::dots::screens::board::pieces;
use crate::dots::{Goal, Level, Piece, StartCell};
use crate::puzzle::Cell;
use crate::text::{Message, msg};
use crate::ui::{Canvas, Icon, Rect, TextStyle};

const ICE_LAYERS: RangeInclusive<u8> = 1..=3;

/// `Ice(0)`, and a mark that is `false`, take that paint off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Cell(StartCell),
    Ice(u8),
    Flower(bool),
    Firefly(bool),
    Frog(bool),
}

impl Brush {
    pub const fn piece(piece: Piece) -> Self {
        Self::Cell(StartCell::Fixed(piece))
    }

    pub fn is_allowed(self, is_riddle: bool) -> bool {
        !matches!(self, Self::Cell(start) if !start.is_allowed(is_riddle))
    }

    /// The layers of ice or a boulder's length: its caption, its value and what it may be.
    pub fn number(self) -> Option<(Message, u8, RangeInclusive<u8>)> {
        match self {
            Self::Ice(layers) => Some((msg!("editor-ice-layers"), layers, ICE_LAYERS)),
            Self::Cell(StartCell::Fixed(Piece::Boulder(length))) => {
                Some((msg!("editor-boulder-length"), length, BOULDER_LENGTHS))
            }
            _ => None,
        }
    }

    pub fn with_number(self, number: u8) -> Self {
        match self {
            Self::Ice(_) => Self::Ice(number),
            Self::Cell(StartCell::Fixed(Piece::Boulder(_))) => Self::piece(Piece::Boulder(number)),
            _ => self,
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::Cell(start) => (&start).into(),
            Self::Ice(layers) => msg!("editor-ice", layers),
            Self::Flower(_) => msg!("editor-flower"),
            Self::Firefly(_) => msg!("editor-firefly"),
            Self::Frog(_) => msg!("editor-frog"),
        }
    }

    pub fn advice(self, is_riddle: bool) -> Message {
        match self {
            Self::Cell(StartCell::Random) => msg!("editor-advice-any"),
            Self::Cell(StartCell::Empty) => msg!("riddle-advice-empty"),
            Self::Cell(StartCell::Hole) => msg!("editor-advice-hole"),
            Self::Cell(StartCell::Fixed(Piece::Dot(_))) if is_riddle => msg!("riddle-advice-dot"),
            Self::Cell(StartCell::Fixed(piece)) => pieces::advice(piece),
            Self::Ice(_) => msg!("editor-advice-ice"),
            Self::Flower(_) => msg!("editor-advice-flower"),
            Self::Firefly(_) => msg!("editor-advice-firefly"),
            Self::Frog(_) => msg!("editor-advice-frog"),
        }
    }

    /// The goal that asks for what it paints.
    pub fn goal(self, is_riddle: bool) -> Option<Goal> {
        match self {
            Self::Cell(StartCell::Random | StartCell::Hole | StartCell::Empty) => None,
            Self::Cell(StartCell::Fixed(Piece::Dot(_))) if is_riddle => None,
            Self::Cell(StartCell::Fixed(piece)) => Some(Goal::of(piece)),
            Self::Ice(_) => Some(Goal::Ice),
            Self::Flower(_) => Some(Goal::Flowers),
            Self::Firefly(_) | Self::Frog(_) => Some(Goal::Fireflies),
        }
    }

    /// A stroke that starts on its own paint takes that paint off.
    pub fn starting_on(self, level: &Level, cell: Cell) -> Self {
        match (self, sheet::on_board(level, cell)) {
            (Self::Cell(start), _) if sheet::cell_at(level, cell) == start => {
                Self::Cell(sheet::blank(level))
            }
            (Self::Ice(layers), Some(cell)) if level.ice[cell] == layers => Self::Ice(0),
            (Self::Flower(_), Some(cell)) => Self::Flower(!level.flowers.contains(cell)),
            (Self::Firefly(_), Some(cell)) => Self::Firefly(!level.fireflies.contains(cell)),
            (Self::Frog(_), Some(cell)) => Self::Frog(level.frog != Some(cell)),
            _ => self,
        }
    }

    pub fn paint(self, level: &mut Level, cell: Cell) {
        let ground = sheet::on_board(level, cell).filter(|&it| level.layout[it] != StartCell::Hole);
        match (self, ground) {
            (Self::Cell(start), _) => sheet::set_cell(level, cell, start),
            (_, None) => {}
            (Self::Ice(layers), Some(cell)) => level.ice[cell] = layers,
            (Self::Flower(on), Some(cell)) => level.flowers.set(cell, on),
            (Self::Firefly(on), Some(cell)) => level.fireflies.set(cell, on),
            (Self::Frog(true), Some(cell)) => level.frog = Some(cell),
            (Self::Frog(false), Some(cell)) => level.frog = level.frog.filter(|&it| it != cell),
        }
        sheet::drop_stray_marks(level);
    }

    /// Takes everything off a cell.
    pub fn erase(level: &mut Level, cell: Cell) {
        let marks = [Self::Ice(0), Self::Flower(false), Self::Firefly(false), Self::Frog(false)];
        for brush in marks.into_iter().chain([Self::Cell(sheet::blank(level))]) {
            brush.paint(level, cell);
        }
    }

    pub fn draw(self, canvas: &mut Canvas, square: Rect) {
        let (center, side) = (square.center(), square.w);
        let faint = canvas.theme.secondary.mixed(canvas.theme.card, 0.55);
        match self {
            Self::Cell(StartCell::Hole) => canvas.icon(Icon::Cross, center, side * 0.36, faint),
            Self::Cell(StartCell::Empty) => canvas.icon(Icon::Minus, center, side * 0.3, faint),
            Self::Cell(StartCell::Random) => {
                canvas.ring(center, side * pieces::RADIUS, side * 0.05, faint)
            }
            Self::Cell(StartCell::Fixed(piece)) => pieces::draw(canvas, piece, center, side),
            Self::Ice(layers) => {
                pieces::draw_ice(canvas, layers, square.scaled(0.8));
                let (size, ink) = (TextStyle::Detail.size(), canvas.theme.text);
                canvas.mark(&layers.to_string(), center, size, ink);
            }
            Self::Flower(_) => pieces::draw_flower(canvas, center, 0.75 * side),
            Self::Firefly(_) => pieces::draw_firefly(canvas, center, 0.8 * side),
            Self::Frog(_) => pieces::draw_frog(canvas, center, 0.8 * side),
        }
    }
}
