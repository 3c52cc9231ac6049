//! The shell's commands, and its state: a saved game that is in play, paused or behind a dialog.

use crate::play::SavedGame;
use crate::puzzle::{Date, Scene};
use crate::store::Saved;
use crate::text::{Message, msg};
use crate::ui::Env;
use crate::ui::widgets::{Menu, Offer};

/// `G` is the game's own command.
#[derive(Clone, Debug)]
pub enum Command<G> {
    Pause,
    /// Closes any dialog.
    Resume,
    /// Deals without asking, as F2 and Minesweeper's face do.
    Deal(Deal),
    /// Asks first if that would end a game under way.
    AskToDeal(Deal),
    Replay,
    Guide,
    Settings,
    CopyResult(Date),
    /// For the home and Minesweeper.
    ChooseScene(Scene),
    Leave,
    Game(G),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    New,
    Same,
}

impl<G> From<G> for Command<G> {
    fn from(own: G) -> Self {
        Self::Game(own)
    }
}

/// When a game's clock runs.
pub trait Timing: Saved {
    /// Whether time counts, so that a pause must hide the board.
    fn is_timed(&self) -> bool;

    /// Whether its clock has been started, and so runs whenever the game is in play.
    fn has_begun(saved: &SavedGame<Self>, now: f64) -> bool;

    /// The action that notes a pause in the record, if one is due.
    fn pause_note(&self) -> Option<Self::Action> {
        None
    }
}

pub enum Dialog<G> {
    Pause,
    Question(Menu<Command<G>>),
}

/// `G` is the game's own command.
pub struct PlayState<R: Timing, G> {
    pub saved: SavedGame<R>,
    pub dialog: Option<Dialog<G>>,
    paused: bool,
}

impl<R: Timing, G> PlayState<R, G> {
    pub fn new(saved: SavedGame<R>) -> Self {
        Self { saved, dialog: None, paused: false }
    }

    pub fn game(&self) -> &R {
        self.saved.state()
    }

    /// A timed board is hidden while it is paused, or the player could think for free.
    pub fn hides_board(&self) -> bool {
        self.paused && self.game().is_timed()
    }

    /// Whether the game is under way on a level that is timed from the start, and so could be lost
    /// before the player is ready. Such a game is reopened paused.
    pub fn is_against_the_clock(&self, now: f64) -> bool {
        !self.game().is_over()
            && R::has_begun(&self.saved, now)
            && R::start(self.saved.session().setup()).is_timed()
    }

    pub fn pause(&mut self, env: &mut Env) {
        self.paused = true;
        if let Some(note) = self.game().pause_note() {
            // The rules never refuse the action that they have just asked for.
            self.saved.play(env, note).ok();
        }
        self.saved.stop_clock(env);
    }

    /// Opens a dialog. The clock goes on unless the game has been paused for it.
    pub fn ask(&mut self, question: Menu<Command<G>>) {
        self.dialog = Some(Dialog::Question(question));
    }

    /// The game is being played in another window, so it waits here. Any question is out of date.
    pub fn follow_other_window(&mut self) {
        self.paused = !self.game().is_over() && (self.paused || self.game().is_timed());
        self.dialog = self.paused.then_some(Dialog::Pause);
    }

    /// Closes a question. A game that was paused stays so.
    pub fn answered(&mut self, env: &Env) {
        if self.hides_board() { self.dialog = Some(Dialog::Pause) } else { self.resume(env) }
    }

    /// The button for another deal. Its caption is `plain`, unless the deal would give up this game.
    pub fn offer_of(&self, deal: Deal, plain: Message) -> Offer<Command<G>> {
        let caption = match (self.saved.would_give_up(), deal) {
            (false, _) => plain,
            (true, Deal::New) => msg!("give-up-for-new"),
            (true, Deal::Same) => msg!("give-up-and-restart"),
        };
        Offer::new(caption, Command::AskToDeal(deal))
    }

    pub fn resume(&mut self, env: &Env) {
        self.dialog = None;
        self.paused = false;
        if R::has_begun(&self.saved, env.now) {
            self.saved.start_clock(env.now);
        }
    }
}
