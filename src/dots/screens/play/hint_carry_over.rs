//! Help that outlasts the game that it was given in: a watched win, and a riddle's hint.

use super::command::DotsState;
use crate::dots::Action;
use crate::dots::progress::watched;
use crate::dots::rules::undo;
use crate::puzzle::Rules;
use crate::text::msg;
use crate::ui::{Context, Env};

#[derive(Clone, Copy, Default)]
pub struct HintCarryOver {
    /// Whether a win of this deal has been watched, and not tried since.
    pub is_watched: bool,
    /// It holds until the player leaves, through any new start.
    has_riddle_hint: bool,
}

impl HintCarryOver {
    /// Takes note of the help that the game has had so far.
    pub fn note(&mut self, state: &DotsState, env: &mut Env) {
        let game = state.game();
        let is_between_tries = game.moves_made() == 0 || game.is_over();
        self.is_watched =
            is_between_tries && watched::is_watched(state.saved.session().setup(), &mut env.store);
        self.has_riddle_hint |= game.level().is_riddle() && game.is_hinted();
    }

    /// Marks a game as hinted if earlier help bears on it.
    pub fn apply(&mut self, state: &mut DotsState, cx: &mut Context) {
        self.note(state, cx.env);
        let game = state.game();
        if (self.is_watched || self.has_riddle_hint) && !game.is_hinted() && !game.is_over() {
            // A game that is not over always takes it.
            state.saved.play(cx.env, Action::Hint).ok();
            if self.is_watched {
                cx.notice(msg!("dots-watched-counts"));
            }
        }
    }

    /// The saved riddle loses its hint, and gets it back only if this very screen is shown again.
    pub fn leave(&mut self, state: &mut DotsState, env: &mut Env) {
        let game = state.game();
        if game.level().is_riddle()
            && game.is_hinted()
            && !game.is_over()
            && let Ok(unhinted) = undo::without_hints(state.saved.session())
        {
            self.has_riddle_hint = true;
            state.saved.rewrite(env, unhinted);
        }
    }
}
