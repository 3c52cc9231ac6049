//! What a riddle adds to a game of Dots: undo, redo, and a hint in steps.

use super::command::{Command, DotsCommand, DotsState, UndoStep};
use crate::dots::coach::{ParStatus, is_hopeless, par_status};
use crate::dots::rules::undo;
use crate::dots::screens::board::pieces::amount;
use crate::dots::{Dots, Goal, Level, Path};
use crate::play::{has_wings, names};
use crate::puzzle::{RecordError, Runner, Session, Task};
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, card, column, icon_button, paragraph, row, stack, wrap,
};
use crate::ui::{Align, Context, Icon, Shortcut, Space, TextStyle, View, ViewContext, width};

/// Room for two lines, so that the board stays in place as the message changes.
const MESSAGE_HEIGHT: f32 = 40.0;

pub struct RiddlePlay {
    /// An endless riddle keeps its hint through a restart.
    is_endless: bool,
    /// The next to be redone is last.
    undone: Vec<Path>,
    help: HintStep,
    /// After how many moves the insight was first told. Later moves have spent it.
    insight_told_at: Option<u32>,
}

/// What an undo or a hint asks the board to do.
pub enum BoardChange {
    WentBack,
    /// Back to the start, and rid of its hint.
    StartedAfresh,
    Play(Path),
    Show(Path),
}

impl RiddlePlay {
    pub fn new(is_endless: bool) -> Self {
        Self { is_endless, undone: Vec::new(), help: HintStep::None, insight_told_at: None }
    }

    fn restart_clears_hint(&self, game: &Dots) -> bool {
        game.is_hinted() && !self.is_endless
    }

    /// Making the move that was undone keeps the rest to redo; any other move drops them.
    pub fn note_move(&mut self, path: &Path) {
        if self.undone.pop().as_ref() != Some(path) {
            self.undone.clear();
        }
        self.help = HintStep::None;
    }

    pub fn undo_step(
        &mut self,
        step: UndoStep,
        state: &mut DotsState,
        cx: &mut Context,
    ) -> Option<BoardChange> {
        let last = state.game().moves_made().checked_sub(1);
        match step {
            UndoStep::Undo => self.go_back(last?, state, cx),
            UndoStep::Restart if self.restart_clears_hint(state.game()) => {
                // The moves to redo go too, since they were helped.
                *self = Self::new(self.is_endless);
                let fresh = Session::new(state.saved.session().setup().clone());
                state.saved.rewrite(cx.env, fresh);
                Some(BoardChange::StartedAfresh)
            }
            UndoStep::Restart => last.and_then(|_| self.go_back(0, state, cx)),
            UndoStep::Redo => self.undone.last().cloned().map(BoardChange::Play),
        }
    }

    fn go_back(
        &mut self,
        kept: u32,
        state: &mut DotsState,
        cx: &mut Context,
    ) -> Option<BoardChange> {
        let session = state.saved.session();
        let shorter = undo::back_to(session, kept).map_err(|cause| cx.notice(&cause)).ok()?;
        self.undone.extend(undo::moves(session).drain(kept as usize..).rev());
        self.help = HintStep::None;
        state.saved.rewrite(cx.env, shorter);
        Some(BoardChange::WentBack)
    }

    pub fn hint(&mut self, state: &mut DotsState, cx: &mut Context) -> Option<BoardChange> {
        let (help, change) = match std::mem::take(&mut self.help) {
            HintStep::None => {
                let session = state.saved.session().clone();
                let task =
                    Task::new(|runner| async move { HintStep::first(&runner, &session).await });
                (HintStep::Thinking(task), None)
            }
            HintStep::InReach(next) | HintStep::Shown { next, .. } => {
                let made = state.game().moves_made();
                let is_last = made > 0 && state.game().level().par() == Some(made + 1);
                let has_insight = !is_last && made <= *self.insight_told_at.get_or_insert(made);
                (HintStep::Shown { next: next.clone(), has_insight }, Some(BoardChange::Show(next)))
            }
            HintStep::OutOfReach { kept, next, is_hopeless, is_named: false } => {
                (HintStep::OutOfReach { kept, next, is_hopeless, is_named: true }, None)
            }
            HintStep::OutOfReach { kept, next, .. } => {
                (HintStep::InReach(next), self.go_back(kept, state, cx))
            }
            said @ (HintStep::Thinking(_) | HintStep::NoWin | HintStep::TooLarge) => (said, None),
        };
        self.help = help;
        change
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if let HintStep::Thinking(task) = &mut self.help
            && let Some(step) = cx.work(task)
        {
            self.help = step.map_err(|cause| cx.notice(&cause)).unwrap_or_default();
        }
    }
}

#[derive(Default)]
enum HintStep {
    #[default]
    None,
    Thinking(Task<'static, Result<HintStep, RecordError>>),
    /// With the next move.
    InReach(Path),
    /// Par was last in reach after `kept` moves. `is_named` once the player has been told so.
    OutOfReach {
        kept: u32,
        next: Path,
        is_named: bool,
        /// No win is left, even over par.
        is_hopeless: bool,
    },
    Shown {
        next: Path,
        has_insight: bool,
    },
    NoWin,
    TooLarge,
}

impl HintStep {
    async fn first(runner: &impl Runner, session: &Session<Dots>) -> Result<Self, RecordError> {
        let game = session.state();
        Ok(match par_status(runner, session).await? {
            ParStatus::Way { kept, next } if kept == game.moves_made() => Self::InReach(next),
            ParStatus::Way { kept, next } => {
                let is_hopeless = is_hopeless(runner, game).await;
                Self::OutOfReach { kept, next, is_hopeless, is_named: false }
            }
            ParStatus::NoWin => Self::NoWin,
            ParStatus::TooLarge => Self::TooLarge,
        })
    }

    fn words(&self, game: &Dots) -> Option<Message> {
        Some(match self {
            Self::None => return None,
            Self::Thinking(_) => msg!("riddle-thinking"),
            Self::InReach(_) => msg!("riddle-in-reach"),
            Self::OutOfReach { is_named: false, is_hopeless: true, .. } => {
                msg!("riddle-no-win-left")
            }
            Self::OutOfReach { is_named: false, .. } => msg!("riddle-out-of-reach"),
            Self::OutOfReach { kept, .. } => msg!("riddle-lost-by", number = kept + 1),
            Self::Shown { has_insight, .. } => {
                let insight =
                    game.level().riddle.as_ref().and_then(|riddle| riddle.insight.as_deref());
                insight.filter(|_| *has_insight).map_or(msg!("riddle-this-move"), names::tip)
            }
            Self::NoWin => msg!("riddle-cannot-be-won"),
            Self::TooLarge => msg!("riddle-too-large-to-hint"),
        })
    }

    /// What asking once more would do.
    fn caption(&self) -> Message {
        match self {
            Self::InReach(_) => msg!("riddle-next-move"),
            Self::OutOfReach { is_named: false, .. } => msg!("riddle-which-move"),
            Self::OutOfReach { .. } => msg!("riddle-go-back"),
            _ => msg!("hint"),
        }
    }
}

pub fn controls<'a>(
    riddle: &RiddlePlay,
    game: &Dots,
    remark: Option<Message>,
    cx: &ViewContext,
) -> View<'a, Command> {
    let has_moved = game.moves_made() > 0;
    let key = |step: UndoStep, enabled| {
        let (icon, name, letter) = match step {
            UndoStep::Undo => (Icon::Undo, msg!("editor-undo"), 'u'),
            UndoStep::Redo => (Icon::Redo, msg!("editor-redo"), 'y'),
            UndoStep::Restart => (Icon::Restart, msg!("riddle-restart"), 'r'),
        };
        let look = ButtonStyle::accent_if(game.is_stuck() && step == UndoStep::Undo);
        let key = icon_button(look, icon, name, DotsCommand::Undo(step));
        key.enabled(enabled).default_focus(false).on_key(letter, DotsCommand::Undo(step))
    };
    let keys = [
        key(UndoStep::Undo, has_moved),
        key(UndoStep::Redo, !riddle.undone.is_empty()),
        key(UndoStep::Restart, has_moved || riddle.restart_clears_hint(game)),
    ];
    let hint = cx.env.settings.hints.then(|| {
        button(ButtonStyle::Quiet, riddle.help.caption(), DotsCommand::AskForHint)
            .on_key('h', DotsCommand::AskForHint)
    });
    let words =
        stack([paragraph(TextStyle::Detail, words(riddle, game, remark)).centered().live(true)]);
    // The buttons keep their places as the words change.
    let keys = row(keys).gap(Space::Tight);
    let panel = if has_wings(cx) {
        let buttons = column([keys.justify(Align::Center)]).with(hint).gap(Space::Small);
        card(column([buttons, words]).gap(Space::Medium)).pad(Space::Large, Space::Large)
    } else {
        let buttons = wrap(2, [keys.grow()]).with(hint).gap(Space::Tight).justify(Align::Center);
        let both = column([words.prefer_height(MESSAGE_HEIGHT), buttons]);
        let both = card(both.gap(Space::Tight)).pad(Space::Small, Space::Small);
        column([both.max_width(width::NARROW)]).justify(Align::End)
    };
    let panel = panel.on_key(Shortcut::Control('z'), DotsCommand::Undo(UndoStep::Undo));
    panel.on_key(Shortcut::Control('y'), DotsCommand::Undo(UndoStep::Redo)).map(Command::Game)
}

fn words(riddle: &RiddlePlay, game: &Dots, remark: Option<Message>) -> Message {
    let stuck = game.is_stuck().then(|| match game.moves_left() {
        Some(0) => msg!("riddle-no-moves"),
        _ => msg!("riddle-stuck"),
    });
    let tip = game.level().tip.as_deref().map(names::tip);
    riddle.help.words(game).or(stuck).or(remark).or(tip).unwrap_or_else(|| aim(game.level()))
}

fn aim(level: &Level) -> Message {
    let goals = match level.goals[..] {
        [(Goal::Dots, _)] => msg!("riddle-aim-all"),
        _ => {
            let each = level.goals.iter().map(|&(goal, target)| amount(goal, target));
            msg!("riddle-aim", goals = Message::list(each))
        }
    };
    Message::sentences([goals, msg!("riddle-all-in-sight")])
}
