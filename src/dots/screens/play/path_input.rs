//! The line that the player is drawing, and what each gesture does to it.

use crate::dots::rules::path::{SHORTEST, SMALLEST_RING};
use crate::dots::screens::board::preview::Preview;
use crate::dots::screens::board::{BoardPainter, line, spoken};
use crate::dots::{Dots, IllegalPath, Path};
use crate::puzzle::Cell;
use crate::sound::Sound;
use crate::text::{Message, msg};
use crate::ui::{BoardState, Canvas, Context, Gesture};

/// How long a remark stays over the board, in milliseconds.
const REMARK_TIME: f64 = 1600.0;

#[derive(Default)]
pub struct PathInput {
    pub path: Path,
    pub painter: BoardPainter,
    /// A few words over the board, and when they appeared.
    remark: Option<(Message, f64)>,
}

impl PathInput {
    pub fn dealing(now: f64) -> Self {
        Self { painter: BoardPainter::dealing(now), ..Self::default() }
    }

    pub fn is_drawing(&self) -> bool {
        !self.path.cells().is_empty()
    }

    /// The path, if it is long enough to be a move.
    pub fn playable(&self) -> Option<&Path> {
        Some(&self.path).filter(|path| path.length() >= SHORTEST)
    }

    pub fn drop_path(&mut self) {
        self.path = Path::default();
    }

    pub fn say(&mut self, words: Option<Message>, now: f64) {
        self.remark = words.map(|words| (words, now));
    }

    pub fn remark(&self, now: f64) -> Option<Message> {
        self.remark.clone().filter(|(_, at)| now < at + REMARK_TIME).map(|(words, _)| words)
    }

    /// Gives the move that the gesture completes, if any.
    pub fn handle_gesture(
        &mut self,
        gesture: Gesture,
        game: &Dots,
        cx: &mut Context,
    ) -> Option<Path> {
        match gesture {
            Gesture::Press(cell) => {
                self.drop_path();
                self.follow(cell?, game, cx);
            }
            Gesture::Drag(from, to) => {
                for cell in line::crossed(game, from, to) {
                    self.follow(cell, game, cx);
                }
            }
            Gesture::Release(_) => return self.release(cx),
            Gesture::Activate(cell) if self.path.cells().last() == Some(&cell) => {
                if self.path.length() == 1 {
                    cx.announce(msg!("spoken-path-dropped"));
                }
                return self.release(cx);
            }
            Gesture::Activate(cell) => self.step(cell, game, cx),
            Gesture::Step(cell) if self.is_drawing() => self.step(cell, game, cx),
            Gesture::Cancel => self.drop_path(),
            Gesture::Step(_) | Gesture::Secondary(_) | Gesture::Both(_) => {}
        }
        None
    }

    /// Follows the cursor, and says what came of it.
    fn step(&mut self, cell: Cell, game: &Dots, cx: &mut Context) {
        let mut before = self.path.clone();
        self.follow(cell, game, cx);
        if self.path != before {
            cx.announce(spoken::path(&self.path, game));
        } else if let Err(refusal) = before.extend(cell, game.board(), game.level()) {
            cx.announce((&refusal).into());
        }
        // A step that the path cannot take is not taken.
        cx.move_cursor(self.path.cells().last().copied().unwrap_or(cell));
    }

    fn follow(&mut self, cell: Cell, game: &Dots, cx: &mut Context) {
        let before = self.path.cells().len();
        if !self.path.follow(cell, game.board(), game.level()) {
            if let Some(words) = self.why_no_loop(cell, game) {
                self.say(Some(words), cx.now());
            }
            return;
        }
        let step = self.path.length() - 1;
        cx.play(if self.path.ring().is_some() {
            Sound::Chord(step % 5)
        } else {
            Sound::Note(step)
        });
        if self.path.cells().len() > before {
            self.painter.pulse(cell, cx.now());
        }
    }

    /// What to say if a step that was refused would have closed a ring.
    fn why_no_loop(&self, cell: Cell, game: &Dots) -> Option<Message> {
        let refusal = match self.path.clone().extend(cell, game.board(), game.level()).err()? {
            IllegalPath::Repeated(_) if self.would_close(cell) => {
                return Some(msg!("dots-loops-off"));
            }
            IllegalPath::OtherColor { .. } if self.would_close(cell) => IllegalPath::MixedRing,
            refusal @ (IllegalPath::MixedRing | IllegalPath::RingOfPrisms) => refusal,
            _ => return None,
        };
        Some((&refusal).into())
    }

    fn would_close(&self, cell: Cell) -> bool {
        let mut backward = self.path.cells().iter().rev();
        backward.next().is_some_and(|last| last.is_beside(cell))
            && backward.skip(SMALLEST_RING - 2).any(|&earlier| earlier == cell)
    }

    fn release(&mut self, cx: &mut Context) -> Option<Path> {
        let path = std::mem::take(&mut self.path);
        if path.length() >= SHORTEST {
            return Some(path);
        }
        if path.length() > 1 {
            self.painter.refuse(path, cx.now());
            self.say(Some(msg!("dots-too-short")), cx.now());
            cx.play(Sound::Refuse);
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, board: &BoardState, game: &Dots) {
        let view = &board.view;
        let pointer = board.held.map(|(_, at)| at).or(board.cursor.map(|cell| view.center(cell)));
        self.painter.draw(canvas, view, game, &self.path, pointer);
        if let Some(preview) = Preview::of(game, &self.path) {
            preview.draw_bubble(canvas, view, canvas.env.system.touch);
        }
        // This asks for the frame in which the remark goes.
        if let Some((_, at)) = &self.remark {
            canvas.until(at + REMARK_TIME);
        }
    }
}
