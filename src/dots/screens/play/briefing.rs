//! What a level points out as it opens: a rule that has changed, and an idea that is new.

use crate::dots::progress::{Preferences, Records};
use crate::dots::screens::board::BoardPainter;
use crate::dots::screens::board::preview::Preview;
use crate::dots::{Dots, Idea, Path, PathRules};
use crate::text::{Message, msg};
use crate::ui::{BoardView, Bubble, Canvas};

/// In milliseconds, so that the board has been dealt first.
const DELAY: f64 = 600.0;
/// One showing takes this long, and longer for each cell of its path.
const DEMONSTRATION_TIME: f32 = 1150.0;
const PER_CELL: f32 = 250.0;

#[derive(Default)]
pub struct Briefing {
    /// The rules of the level last played, if this one's differ.
    expected: Option<PathRules>,
    /// The player has played a level that has them.
    pub knows_loops: bool,
    pub demonstration: Option<Demonstration>,
}

pub struct Demonstration {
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
            knows_loops: is_known(&Idea::Loops) || expected.is_some_and(|rules| rules.loops),
            demonstration,
        }
    }

    /// Called after a move, which shows that the player has read it.
    pub fn mark_as_seen(&mut self, game: &Dots, preferences: &mut Preferences) {
        preferences.rules = Some(game.level().path_rules());
        self.expected = None;
        let shown = self.demonstration.take().map(|shown| shown.idea);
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
        let shown = self.demonstration.as_ref()?;
        Some(match shown.idea {
            Idea::Chains => msg!("dots-idea-chains"),
            Idea::Loops => msg!("dots-idea-loops"),
            Idea::Diagonals => msg!("dots-idea-diagonals"),
            Idea::Ice => msg!("dots-idea-ice"),
            Idea::Anchors => msg!("dots-idea-anchors"),
            Idea::Fire => msg!("dots-idea-fire"),
            Idea::Flowers => msg!("dots-idea-flowers"),
            Idea::Boulders => msg!("dots-idea-boulders", length = shown.path.length()),
            Idea::Prisms => msg!("dots-idea-prisms"),
            Idea::NewPrisms => msg!("dots-idea-new-prisms", length = shown.path.length()),
            Idea::Frog => msg!("dots-idea-frog"),
        })
    }

    /// For a screen reader.
    pub fn words(&self, game: &Dots) -> impl Iterator<Item = Message> {
        let prisms = game.level().prism_at.map(|length| msg!("dots-idea-new-prisms", length));
        let prisms = prisms.filter(|_| game.moves_made() == 0);
        let caption = self.caption().filter(|caption| Some(caption) != prisms.as_ref());
        [self.change(game), caption, prisms].into_iter().flatten()
    }

    /// For the footer, on a screen that has no room for a bubble.
    pub fn headline(&self, game: &Dots) -> Option<Message> {
        let all: Vec<Message> = self.change(game).into_iter().chain(self.caption()).collect();
        (!all.is_empty()).then(|| Message::facts(all))
    }

    /// One thing at a time: a new idea comes before a change of rule, which a badge tells too.
    pub fn bubble(&self, game: &Dots) -> Option<Bubble> {
        self.caption().map(Bubble::new).or_else(|| Some(Bubble::new(self.change(game)?).urgent()))
    }
}

impl Demonstration {
    /// The board, with a fingertip that draws the path twice, and then rests at its end.
    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView, game: &Dots, painter: &BoardPainter) {
        let cells = self.path.cells();
        let showing = DEMONSTRATION_TIME + PER_CELL * cells.len() as f32;
        let share = canvas.progress(self.begins, 2.0 * showing);
        let round = if share < 1.0 { (2.0 * share).fract() } else { 1.0 };
        let along = (1.7 * round - 0.15).clamp(0.0, 1.0) * (cells.len() - 1) as f32;
        let (passed, next) = (&cells[..=along as usize], cells[along.ceil() as usize]);
        let tip = view.center(passed[passed.len() - 1]).toward(view.center(next), along.fract());
        let path = Path::new(passed.into());
        painter.draw(canvas, view, game, &path, Some(tip));
        let is_about_length = matches!(self.idea, Idea::Boulders | Idea::NewPrisms);
        if let Some(preview) = Preview::of(game, &path).filter(|_| is_about_length) {
            preview.draw_bubble(canvas, view, false);
        }
        canvas.disc(tip, view.cell * 0.2, canvas.theme.card.faded(0.85));
        canvas.ring(tip, view.cell * 0.2, view.cell * 0.05, canvas.theme.text);
    }
}
