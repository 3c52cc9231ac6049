//! Painting the board: the brushes, and strokes of them.

use super::draft::Draft;
use crate::dots::screens::pieces;
use crate::dots::{Color, Level, Piece, Slot};
use crate::puzzle::Cell;
use crate::ui::{BoardView, Gesture, Gestures, Handling, Icon, ROW, Rect, Style, Ui};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Brush {
    Slot(Slot),
    Ice(u8),
}

const fn dot(color: Color) -> Brush {
    Brush::Slot(Slot::Fixed(Piece::Dot(color)))
}

const BRUSHES: [(&str, Brush); 12] = [
    ("Any dot", Brush::Slot(Slot::Random)),
    ("Red dot", dot(Color::Red)),
    ("Yellow dot", dot(Color::Yellow)),
    ("Green dot", dot(Color::Green)),
    ("Blue dot", dot(Color::Blue)),
    ("Purple dot", dot(Color::Purple)),
    ("Hole", Brush::Slot(Slot::Hole)),
    ("Anchor", Brush::Slot(Slot::Fixed(Piece::Anchor))),
    ("Flame", Brush::Slot(Slot::Fixed(Piece::Fire))),
    ("Thin ice", Brush::Ice(1)),
    ("Thick ice", Brush::Ice(2)),
    ("Thickest ice", Brush::Ice(3)),
];

impl Brush {
    /// A stroke that starts on its own paint takes that paint off.
    fn starting_on(self, level: &Level, cell: Cell) -> Self {
        match self {
            Self::Slot(slot) if level.layout[cell] == slot => Self::Slot(Slot::Random),
            Self::Ice(layers) if level.ice[cell] == layers => Self::Ice(0),
            _ => self,
        }
    }

    fn paint(self, level: &mut Level, cell: Cell) {
        match self {
            Self::Slot(slot) => level.layout[cell] = slot,
            Self::Ice(layers) => level.ice[cell] = layers,
        }
        if level.layout[cell] == Slot::Hole {
            level.ice[cell] = 0;
        }
    }
}

pub struct Canvas {
    brush: Brush,
    /// What the stroke under way paints with, and how many strokes there have been.
    stroke: (Option<Brush>, u32),
    gestures: Gestures,
}

fn across(width: f32) -> usize {
    if width >= 12.0 * ROW {
        12
    } else if width >= 6.0 * ROW {
        6
    } else {
        4
    }
}

pub fn palette_height(width: f32) -> f32 {
    (BRUSHES.len() / across(width)) as f32 * (ROW + 4.0)
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            brush: Brush::Slot(Slot::Hole),
            stroke: (None, 0),
            gestures: Gestures::new(Handling::Tracing),
        }
    }

    pub fn advice(&self) -> &'static str {
        match self.brush {
            Brush::Slot(Slot::Random) => "Any dot: the deal picks its colour.",
            Brush::Slot(Slot::Hole) => "Holes shape the board. Paint one again to take it away.",
            Brush::Slot(Slot::Fixed(Piece::Dot(_))) => "A dot that every deal starts with.",
            Brush::Slot(Slot::Fixed(Piece::Anchor)) => {
                "Anchors are sunk to the bottom. Ask for them in Goals."
            }
            Brush::Slot(Slot::Fixed(Piece::Fire)) => {
                "Fire spreads until a clear beside it puts it out."
            }
            Brush::Ice(_) => "Ice cracks a layer at a time. Ask for it in Goals.",
        }
    }

    /// With room, each brush has its name under it.
    pub fn show_palette(&mut self, ui: &mut Ui, column: &mut Rect, roomy: bool) {
        let (count, height) = if roomy { (3, ROW + 40.0) } else { (across(column.w), ROW) };
        for row in BRUSHES.chunks(count) {
            for (&(name, brush), mut place) in
                row.iter().zip(column.row(height, 4.0).columns(count, 4.0))
            {
                if ui.tile(name, brush == self.brush, place) {
                    self.brush = brush;
                }
                if roomy {
                    ui.text(
                        name,
                        place.cut_bottom(30.0).cut_top(20.0),
                        Style::center(14.0, ui.theme.secondary),
                    );
                }
                let square = place.middle(ROW - 4.0, ROW - 4.0);
                match brush {
                    Brush::Slot(slot) => draw_slot(ui, slot, square),
                    Brush::Ice(layers) => {
                        pieces::draw_ice(ui, layers, square.inset(4.0), 1.0);
                        ui.mark(&layers.to_string(), square.center(), 15.0, ui.theme.text);
                    }
                }
            }
        }
    }

    pub fn show_board(&mut self, ui: &mut Ui, draft: &mut Draft, room: Rect) {
        let mut view = BoardView::fitted(ui, draft.level().layout.size(), room);
        if let Some(gesture) = self.gestures.read(ui, &mut view, false) {
            let mut level = draft.level().clone();
            self.answer(gesture, &view, &mut level);
            draft.change(ui.env, level, Some(format!("stroke {}", self.stroke.1)));
        }
        let level = draft.level();
        for (cell, &slot) in level.layout.iter() {
            let square = view.square(cell);
            if slot != Slot::Hole {
                ui.fill(square.inset(view.cell * 0.03), view.cell * 0.16, ui.theme.card);
            }
            if level.ice[cell] > 0 {
                pieces::draw_ice(ui, level.ice[cell], square, 1.0);
            }
            draw_slot(ui, slot, square);
        }
        self.gestures.draw_cursor(ui, &view, 0.2);
    }

    fn answer(&mut self, gesture: Gesture, view: &BoardView, level: &mut Level) {
        match gesture {
            Gesture::Press(Some(cell)) | Gesture::Activate(cell) => {
                let brush = self.brush.starting_on(level, cell);
                self.stroke = (Some(brush), self.stroke.1 + 1);
                brush.paint(level, cell);
            }
            Gesture::Press(None) => self.stroke = (Some(self.brush), self.stroke.1 + 1),
            Gesture::Drag(from, to) => {
                let steps = (4.0 * (to - from).length()).min(200.0) as u16 + 1;
                let passed = (0..=steps).map(|step| {
                    view.to_screen(from.toward(to, f32::from(step) / f32::from(steps)))
                });
                for cell in passed.filter_map(|at| view.cell_at(at)) {
                    self.stroke.0.into_iter().for_each(|brush| brush.paint(level, cell));
                }
            }
            Gesture::Secondary(cell) => {
                self.stroke = (None, self.stroke.1 + 1);
                (level.layout[cell], level.ice[cell]) = (Slot::Random, 0);
            }
            _ => {}
        }
    }
}

fn draw_slot(ui: &mut Ui, slot: Slot, square: Rect) {
    let faint = ui.theme.secondary.mixed(ui.theme.card, 0.55);
    match slot {
        Slot::Hole => ui.icon(Icon::Cross, square.center(), square.w * 0.36, faint),
        Slot::Random => ui.ring(square.center(), square.w * pieces::RADIUS, square.w * 0.05, faint),
        Slot::Fixed(piece) => pieces::draw(ui, piece, square.center(), square.w),
    }
}
