//! The tips that teach a first game on its own board. Each tells only what one number shows, and
//! they soon end, so they do not count as help.

use std::collections::HashSet;

use crate::mines::screens::board::{marks, tiles};
use crate::mines::screens::guide;
use crate::mines::{Action, Event, Kind, Layout, Minesweeper, Position, Setup, Tile};
use crate::puzzle::{Cell, Record, Rules};
use crate::text::{Message, msg};
use crate::ui::{BoardView, Canvas, Device, Env};

/// A player who has made this many moves without following the tips does not want them.
const MOST_ACTIONS: usize = 16;

#[derive(Clone, Copy)]
pub enum Tip {
    Start,
    /// What a number says.
    Count(Clue),
    /// A number whose covered neighbours must all be mines.
    Flag(Clue),
    /// A number that has all its flags.
    Chord(Clue),
    Done,
}

#[derive(Clone, Copy)]
pub struct Clue {
    pub cell: Cell,
    number: u8,
}

impl Clue {
    /// Its neighbours that are not open, with or without a flag.
    fn closed(self, position: &Position) -> impl Iterator<Item = Cell> {
        position.size().around(self.cell).filter(|&cell| !position[cell].is_open())
    }

    fn covered(self, position: &Position) -> impl Iterator<Item = Cell> {
        self.closed(position).filter(|&cell| position[cell].can_open())
    }

    fn has_only_mines(self, position: &Position) -> bool {
        self.closed(position).count() == usize::from(self.number)
    }
}

/// Whether the opening of this board shows a mine whose flag leads to a chord, as the tips need.
pub fn suits_the_tips(layout: &Layout, start: Cell) -> bool {
    let mut game = Minesweeper::start(&Setup::laid(layout.clone().without_start(), Kind::Known));
    let mut action = Action::Open(start);
    while game.play(0, &action).is_ok() {
        let position = game.tiles();
        match Tip::about_a_number(position, true).map(|tip| (tip, tip.decided(position).pop())) {
            Some((Tip::Flag(_), Some(mine))) => action = Action::Flag(mine),
            Some((Tip::Chord(_), _)) => return true,
            _ => break,
        }
    }
    false
}

impl Tip {
    /// It follows from the record, so a game that is resumed goes on from the same tip.
    pub fn of(record: &Record<Minesweeper>, has_read_count: bool) -> Option<Self> {
        if record.actions.len() > MOST_ACTIONS {
            return None;
        }
        let mut game = Minesweeper::start(&record.setup);
        let has_opening = |game: &Minesweeper| game.tiles().values().iter().any(|it| it.is_open());
        let (mut has_read_count, mut has_chorded) = (has_read_count, false);
        for (index, done) in record.actions.iter().enumerate() {
            if has_chorded {
                return None;
            }
            has_read_count |= done.action.cell().is_some() && has_opening(&game);
            let events = record.step(&mut game, index).ok()?;
            has_chorded = matches!(done.action, Action::Chord(_))
                && events.iter().any(|event| matches!(event, Event::Opened(_)));
        }
        if game.is_over() {
            None
        } else if has_chorded {
            Some(Self::Done)
        } else if has_opening(&game) {
            Self::about_a_number(game.tiles(), has_read_count)
        } else {
            Some(Self::Start)
        }
    }

    fn about_a_number(position: &Position, has_read_count: bool) -> Option<Self> {
        let clues = position.iter().filter_map(|(cell, &tile)| match tile {
            Tile::Open(number @ 1..) => Some(Clue { cell, number }),
            _ => None,
        });
        let mut clues: Vec<Clue> = clues.collect();
        clues.sort_by_key(|clue| clue.number);
        let full = clues.iter().filter(|clue| clue.has_only_mines(position));
        let mines: HashSet<Cell> = full.flat_map(|clue| clue.closed(position)).collect();
        clues.retain(|clue| clue.covered(position).next().is_some());

        // Flags prove nothing, as a newcomer's may be wrong.
        let is_satisfied = |clue: &&Clue| {
            let known = clue.closed(position).filter(|cell| mines.contains(cell)).count();
            known == usize::from(clue.number) && !clue.has_only_mines(position)
        };
        let satisfied: Vec<Clue> = clues.iter().filter(is_satisfied).copied().collect();
        let is_flagged = |clue: &&Clue| {
            clue.closed(position)
                .all(|cell| mines.contains(&cell) == (position[cell] == Tile::Flag))
        };
        // The best mine to begin with is one whose flag leads to a chord.
        let leads_on = |clue: &Clue| {
            let is_beside = |mine: Cell, next: &Clue| next.cell.steps_to(mine) == 1;
            satisfied.iter().position(|next| clue.covered(position).any(|it| is_beside(it, next)))
        };
        let to_flag = clues.iter().filter(|clue| clue.has_only_mines(position));
        let to_flag =
            to_flag.min_by_key(|clue| (clue.number, leads_on(clue).unwrap_or(usize::MAX)));
        if !has_read_count {
            return to_flag.or(clues.first()).copied().map(Self::Count);
        }
        let chord = satisfied.iter().find(is_flagged).copied().map(Self::Chord);
        chord.or(to_flag.copied().map(Self::Flag))
    }

    pub fn clue(self) -> Option<Clue> {
        match self {
            Self::Count(clue) | Self::Flag(clue) | Self::Chord(clue) => Some(clue),
            Self::Start | Self::Done => None,
        }
    }

    pub fn message(self, env: &Env) -> Message {
        match self {
            Self::Start => match env.device() {
                Device::Mouse => msg!("mines-start-by-mouse"),
                Device::Touch => msg!("mines-start-by-touch"),
                Device::Keyboard => msg!("mines-start-by-key"),
            },
            Self::Count(Clue { number, .. }) => msg!("mines-first-number", number),
            Self::Flag(Clue { number, .. }) => Message::sentences([
                msg!("mines-first-mine", number),
                guide::how_to_flag(env.device()),
            ]),
            Self::Chord(Clue { number, .. }) => {
                let how = match env.device() {
                    Device::Keyboard => msg!("mines-chord-by-key", number),
                    _ if !env.settings.click_to_chord => msg!("mines-open-them"),
                    Device::Mouse => msg!("mines-chord-by-mouse", number),
                    Device::Touch => msg!("mines-chord-by-touch", number),
                };
                Message::sentences([msg!("mines-first-safe", number), how])
            }
            Self::Done => msg!("mines-first-done"),
        }
    }

    /// The cells that it decides.
    fn decided(self, position: &Position) -> Vec<Cell> {
        match self {
            Self::Flag(clue) | Self::Chord(clue) => clue.covered(position).collect(),
            _ => Vec::new(),
        }
    }

    /// The cells that its words are about.
    pub fn marked(self, position: &Position) -> impl Iterator<Item = Cell> {
        self.clue().map(|clue| clue.cell).into_iter().chain(self.decided(position))
    }

    /// What is drawn on a cell, in words.
    pub fn note(self, position: &Position, cell: Cell) -> Option<Message> {
        match self {
            _ if self.clue()?.cell == cell => Some(msg!("spoken-marked")),
            _ if !self.decided(position).contains(&cell) => None,
            Self::Flag(_) => Some(msg!("spoken-mine")),
            _ => Some(msg!("spoken-is-safe")),
        }
    }

    pub fn draw(self, canvas: &mut Canvas, view: &BoardView, position: &Position) {
        let Some(clue) = self.clue() else { return };
        for cell in self.decided(position) {
            tiles::fill_top(canvas, view, cell, canvas.theme.card.faded(0.5));
            marks::draw_verdict(canvas, view, cell, matches!(self, Self::Flag(_)), 0.56);
        }
        marks::draw_frame_around(canvas, view, clue.cell, 1);
        marks::draw_ring(canvas, view, clue.cell);
    }
}
