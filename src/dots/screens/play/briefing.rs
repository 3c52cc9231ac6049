//! What a level points out as it opens: a rule that has changed, and an idea that is new.

use crate::dots::progress::{Preferences, Records};
use crate::dots::screens::board::line;
use crate::dots::{Dots, Idea, Path, PathRules};
use crate::text::{Message, msg};
use crate::ui::{BoardView, Bubble, Canvas};

/// In milliseconds, so that the board has been dealt first.
const DELAY: f64 = 600.0;
const DEMONSTRATION_TIME: f32 = 1900.0;

#[derive(Default)]
pub struct Briefing {
    /// The rules of the level last played, if this one's differ.
    pub expected: Option<PathRules>,
    demonstration: Option<Demonstration>,
}

struct Demonstration {
    idea: Idea,
    path: Path,
    begins: f64,
}

impl Briefing {
    pub fn new(game: &Dots, preferences: &Preferences, records: &Records, now: f64) -> Self {
        let is_known = |idea: &Idea| {
            preferences.shown.contains(idea) || *idea == Idea::Chains && !records.is_empty()
        };
        // In a riddle, a move that is shown would be taken for the answer.
        let is_new =
            |idea: &Idea| !is_known(idea) && game.moves_made() == 0 && !game.level().is_riddle();
        let demonstration = Idea::ALL.into_iter().filter(is_new).find_map(|idea| {
            Some(Demonstration { idea, path: idea.example(game)?, begins: now + DELAY })
        });
        let expected = Some(preferences.rules.unwrap_or_default());
        Self {
            expected: expected.filter(|&rules| rules != game.level().path_rules()),
            demonstration,
        }
    }

    /// Called after a move, which shows that the player has read it.
    pub fn mark_as_seen(&mut self, game: &Dots, preferences: &mut Preferences) {
        preferences.rules = Some(game.level().path_rules());
        let shown = std::mem::take(self).demonstration.map(|shown| shown.idea);
        preferences.shown.extend(shown.filter(|idea| !preferences.shown.contains(idea)));
    }

    fn change(&self, game: &Dots) -> Option<Message> {
        let (expected, rules) = (self.expected?, game.level().path_rules());
        let loops = if rules.loops { msg!("dots-loops-on") } else { msg!("dots-loops-off") };
        let diagonals =
            if rules.diagonals { msg!("dots-diagonals-on") } else { msg!("dots-diagonals-off") };
        let loops = (rules.loops != expected.loops).then_some(loops);
        let diagonals = (rules.diagonals != expected.diagonals).then_some(diagonals);
        Some(Message::facts(loops.into_iter().chain(diagonals)))
    }

    fn caption(&self) -> Option<Message> {
        Some(match self.demonstration.as_ref()?.idea {
            Idea::Chains => msg!("dots-idea-chains"),
            Idea::Loops => msg!("dots-idea-loops"),
            Idea::Diagonals => msg!("dots-idea-diagonals"),
            Idea::Ice => msg!("dots-idea-ice"),
            Idea::Anchors => msg!("dots-idea-anchors"),
            Idea::Fire => msg!("dots-idea-fire"),
        })
    }

    /// For a screen reader.
    pub fn words(&self, game: &Dots) -> impl Iterator<Item = Message> {
        self.change(game).into_iter().chain(self.caption())
    }

    /// There is room to show only one thing, and a level that brings a rule explains it in its tip.
    pub fn headline(&self, game: &Dots) -> Option<Message> {
        self.change(game).or(self.caption())
    }

    pub fn bubble(&self, game: &Dots) -> Option<Bubble> {
        let bubble = Bubble::new(self.headline(game)?);
        Some(if self.expected.is_some() { bubble.urgent() } else { bubble })
    }

    pub fn draw_demonstration(&self, canvas: &mut Canvas, view: &BoardView, game: &Dots) {
        if let Some(shown) = &self.demonstration {
            shown.draw(canvas, view, game);
        }
    }
}

impl Demonstration {
    /// A fingertip that draws the path twice, and then rests at its end.
    fn draw(&self, canvas: &mut Canvas, view: &BoardView, game: &Dots) {
        let cells = self.path.cells();
        let share = canvas.progress(self.begins, 2.0 * DEMONSTRATION_TIME);
        let round = if share < 1.0 { (2.0 * share).fract() } else { 1.0 };
        let along = (1.7 * round - 0.15).clamp(0.0, 1.0) * (cells.len() - 1) as f32;
        let (passed, next) = (&cells[..=along as usize], cells[along.ceil() as usize]);
        let tip = view.center(passed[passed.len() - 1]).toward(view.center(next), along.fract());
        line::draw_path(canvas, view, game, &Path::new(passed.into()), Some(tip));
        canvas.disc(tip, view.cell * 0.2, canvas.theme.card.faded(0.85));
        canvas.ring(tip, view.cell * 0.2, view.cell * 0.05, canvas.theme.text);
    }
}
