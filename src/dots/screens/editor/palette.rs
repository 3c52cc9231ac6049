//! The brushes to choose from, and the one that is chosen.

use super::brush::Brush;
use crate::dots::{Color, Goal, Level, Piece, StartCell};
use crate::text::Message;
use crate::ui::widgets::{column, grid, label, picture, row, stepped_field, tile};
use crate::ui::{Align, Context, Icon, Ink, Rect, Space, TextStyle, View, point, size};

/// Each with the number that it has at first.
const OBSTACLES: [Brush; 8] = [
    Brush::Ice(1),
    Brush::piece(Piece::Anchor),
    Brush::piece(Piece::Fire),
    Brush::Flower(true),
    Brush::piece(Piece::Boulder(5)),
    Brush::piece(Piece::Prism),
    Brush::Frog(true),
    Brush::Firefly(true),
];

#[derive(Clone, Debug)]
pub enum Command {
    /// The brush at this index. Choosing it again steps its number, where there may be no room for
    /// a field.
    Choose(usize),
    Number(u32),
}

pub struct Palette {
    brushes: Vec<Brush>,
    chosen: usize,
    is_riddle: bool,
}

impl Palette {
    /// A riddle has other brushes, and is painted mostly in colours.
    pub fn of(level: &Level) -> Self {
        let is_riddle = level.is_riddle();
        let plain = [StartCell::Random, StartCell::Empty, StartCell::Hole].map(Brush::Cell);
        let all = plain.into_iter().chain(Piece::dots().map(Brush::piece)).chain(OBSTACLES);
        let brushes: Vec<Brush> = all.filter(|brush| brush.is_allowed(is_riddle)).collect();
        let first = match is_riddle {
            true => Brush::piece(Piece::Dot(Color::Red)),
            false => Brush::Cell(StartCell::Hole),
        };
        let chosen = brushes.iter().position(|&brush| brush == first).unwrap_or(0);
        Self { brushes, chosen, is_riddle }
    }

    pub fn fit_to(&mut self, level: &Level) {
        if self.is_riddle != level.is_riddle() {
            *self = Self::of(level);
        }
    }

    pub fn brush(&self) -> Brush {
        self.brushes[self.chosen]
    }

    pub fn advice(&self) -> Message {
        self.brush().advice(self.is_riddle)
    }

    pub fn goal(&self) -> Option<Goal> {
        self.brush().goal(self.is_riddle)
    }

    pub fn update(&mut self, command: Command, cx: &mut Context) {
        let brush = self.brush();
        match (command, brush.number()) {
            (Command::Choose(index), Some((_, number, range))) if index == self.chosen => {
                let next = if number == *range.end() { *range.start() } else { number + 1 };
                self.brushes[index] = brush.with_number(next);
                cx.announce(self.brush().name());
            }
            (Command::Choose(index), _) => self.chosen = index.min(self.brushes.len() - 1),
            (Command::Number(number), _) => {
                self.brushes[self.chosen] = brush.with_number(number as u8)
            }
        }
    }

    /// The dots in one row, and the obstacles in another.
    pub fn rows<'a>(&self) -> View<'a, Command> {
        let count = self.brushes.len();
        let line = |indices: std::ops::Range<usize>| {
            row(indices.map(|index| self.tile(index, None).grow())).gap(Space::Tight)
        };
        column([line(0..count / 2), line(count / 2..count)]).gap(Space::Tight)
    }

    /// With each brush's name under it.
    pub fn named<'a>(&self) -> View<'a, Command> {
        let tiles = self.brushes.iter().enumerate().map(|(index, brush)| {
            let name = label(TextStyle::Detail, brush.name()).ink(Ink::Secondary).centered();
            self.tile(index, Some(name))
        });
        grid(3, Space::Tight, tiles)
    }

    /// For the chosen brush's number, if it has one.
    pub fn field<'a>(&self) -> Option<View<'a, Command>> {
        let (caption, number, range) = self.brush().number()?;
        let range = (*range.start()).into()..=(*range.end()).into();
        let field = stepped_field(caption, number.into(), range, Command::Number);
        Some(column([field]).pad(Space::Small, Space::None))
    }

    /// The field or else the brush's name, of one height so that the board stays where it is.
    pub fn caption<'a>(&self) -> View<'a, Command> {
        let name = || row([label(TextStyle::Body, self.brush().name()).centered().grow()]);
        self.field().unwrap_or_else(name).height(size::TOUCH)
    }

    fn tile<'a>(&self, index: usize, name: Option<View<'a, Command>>) -> View<'a, Command> {
        let (brush, is_chosen) = (self.brushes[index], index == self.chosen);
        let height = size::TOUCH - Space::Tight.pixels();
        let sample = picture(move |canvas, rect| {
            let side = rect.w.min(height);
            brush.draw(canvas, Rect::around(rect.center(), side, side));
            if is_chosen && brush.number().is_some() {
                let corner = rect.center() + point(0.36, -0.36) * side;
                canvas.disc(corner, 0.2 * side, canvas.theme.text);
                canvas.icon(Icon::Plus, corner, 0.28 * side, canvas.theme.background);
            }
        });
        let margin = if name.is_some() { Space::Small } else { Space::None };
        let face = column([sample.height(height)]).with(name).justify(Align::Center);
        tile(face.pad(margin, margin), brush.name(), is_chosen, Command::Choose(index))
    }
}
