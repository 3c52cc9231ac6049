//! What a riddle adds to a game of Dots: undo, redo, and a hint in steps.

use super::command::{Command, Own, Retrace, Seat};
use crate::dots::coach::{Bearings, bearings};
use crate::dots::rules::undo;
use crate::dots::screens::board::pieces::amount;
use crate::dots::{Dots, Goal, Level, Path};
use crate::play::has_wings;
use crate::puzzle::{Session, Task};
use crate::text::{Message, msg};
use crate::ui::widgets::{Look, button, card, column, icon_button, paragraph, row, stack, wrap};
use crate::ui::{Align, Context, Env, Icon, Shortcut, Sight, Space, TextStyle, View, size, width};

#[derive(Default)]
pub struct Riddling {
    /// The next to be redone is last.
    undone: Vec<Path>,
    pub(super) help: Help,
}

/// What the board has to follow.
pub enum Change {
    WentBack,
    Play(Path),
    Show(Path),
}

impl Riddling {
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// The same move as before keeps the way forward; any other gives it up.
    pub fn note_move(&mut self, path: &Path) {
        if self.undone.pop().as_ref() != Some(path) {
            self.undone.clear();
        }
        self.help = Help::None;
    }

    pub fn retrace(&mut self, way: Retrace, seat: &mut Seat, env: &mut Env) -> Option<Change> {
        let last = seat.game().moves_made().checked_sub(1);
        match way {
            Retrace::Undo => Some(self.go_back(last?, seat, env)),
            Retrace::Restart => last.map(|_| self.go_back(0, seat, env)),
            Retrace::Redo => self.undone.last().cloned().map(Change::Play),
        }
    }

    fn go_back(&mut self, kept: u32, seat: &mut Seat, env: &mut Env) -> Change {
        let session = seat.table.session();
        self.undone.extend(undo::moves(session).drain(kept as usize..).rev());
        self.help = Help::None;
        seat.table.rewrite(env, undo::back_to(session, kept));
        Change::WentBack
    }

    pub fn hint(&mut self, seat: &mut Seat, env: &mut Env) -> Option<Change> {
        let (help, change) = match std::mem::take(&mut self.help) {
            Help::None => (Help::think(seat.table.session().clone()), None),
            Help::InReach(next) | Help::Shown(next) => {
                (Help::Shown(next.clone()), Some(Change::Show(next)))
            }
            Help::Astray { kept, next, is_named: false } => {
                (Help::Astray { kept, next, is_named: true }, None)
            }
            Help::Astray { kept, next, .. } => {
                (Help::InReach(next), Some(self.go_back(kept, seat, env)))
            }
            said @ (Help::Thinking(_) | Help::NoWin | Help::TooLarge) => (said, None),
        };
        self.help = help;
        change
    }

    pub fn tick(&mut self, seat: &Seat, cx: &mut Context) {
        if let Help::Thinking(task) = &mut self.help
            && let Some(bearings) = cx.work(task)
        {
            self.help = Help::of(bearings, seat.game());
        }
    }
}

#[derive(Default)]
pub enum Help {
    #[default]
    None,
    Thinking(Task<'static, Bearings>),
    /// With the next move.
    InReach(Path),
    /// Par was last in reach after `kept` moves. `is_named` once the player has been told so.
    Astray {
        kept: u32,
        next: Path,
        is_named: bool,
    },
    Shown(Path),
    NoWin,
    TooLarge,
}

impl Help {
    pub fn think(session: Session<Dots>) -> Self {
        Self::Thinking(Task::new(|runner| async move { bearings(&runner, &session).await }))
    }

    pub fn of(bearings: Bearings, game: &Dots) -> Self {
        match bearings {
            Bearings::Way { kept, next } if kept == game.moves_made() => Self::InReach(next),
            Bearings::Way { kept, next } => Self::Astray { kept, next, is_named: false },
            Bearings::NoWin => Self::NoWin,
            Bearings::TooLarge => Self::TooLarge,
        }
    }

    pub fn words(&self, game: &Dots) -> Option<Message> {
        Some(match self {
            Self::None => return None,
            Self::Thinking(_) => msg!("riddle-thinking"),
            Self::InReach(_) => msg!("riddle-in-reach"),
            Self::Astray { is_named: false, .. } => msg!("riddle-out-of-reach"),
            Self::Astray { kept, .. } => msg!("riddle-lost-by", number = kept + 1),
            Self::Shown(_) => {
                let insight =
                    game.level().riddle.as_ref().and_then(|riddle| riddle.insight.as_ref());
                insight.map_or(msg!("riddle-this-move"), Message::authored)
            }
            Self::NoWin => msg!("riddle-cannot-be-won"),
            Self::TooLarge => msg!("riddle-too-large-to-hint"),
        })
    }

    /// What asking once more would do.
    pub fn caption(&self) -> Message {
        match self {
            Self::InReach(_) => msg!("riddle-next-move"),
            Self::Astray { is_named: false, .. } => msg!("riddle-which-move"),
            Self::Astray { .. } => msg!("riddle-go-back"),
            _ => msg!("hint"),
        }
    }
}

pub fn controls<'a>(riddling: &Riddling, game: &Dots, sight: &Sight) -> View<'a, Command> {
    let has_moved = game.moves_made() > 0;
    let key = |look, icon, name, way, letter: char, enabled| {
        let key = match has_wings(sight) {
            true => button(look, name, Own::Retrace(way)).grow(),
            false => icon_button(look, icon, name, Own::Retrace(way)),
        };
        key.enabled(enabled).leads(false).on_key(letter, Own::Retrace(way))
    };
    let undo = key(
        Look::accent_if(game.is_stuck()),
        Icon::Undo,
        msg!("editor-undo"),
        Retrace::Undo,
        'u',
        has_moved,
    );
    let redo =
        key(Look::Quiet, Icon::Redo, msg!("editor-redo"), Retrace::Redo, 'y', riddling.can_redo());
    let restart =
        key(Look::Quiet, Icon::Restart, msg!("riddle-restart"), Retrace::Restart, 'r', has_moved);
    let hint = sight.env.settings.hints.then(|| {
        button(Look::Quiet, riddling.help.caption(), Own::AskForHint).on_key('h', Own::AskForHint)
    });
    let words = stack([paragraph(TextStyle::Detail, words(riddling, game)).centered().live(true)]);
    // The buttons keep their places as the words change.
    let panel = if has_wings(sight) {
        let keys = wrap(2, [undo, redo, restart]).with(hint.map(View::grow)).gap(Space::Small);
        card(column([keys, words]).gap(Space::Medium)).pad(Space::Large, Space::Large)
    } else {
        let keys = row([undo, redo, restart]).gap(Space::Tight).justify(Align::Center);
        let buttons = wrap(2, [keys])
            .with(hint.map(|hint| hint.prefer_width(size::TOUCH).grow()))
            .gap(Space::Tight)
            .justify(Align::Center);
        let both = column([words.prefer_height(size::TOUCH - Space::Tight.pixels()), buttons]);
        let both = card(both.gap(Space::Tight)).pad(Space::Small, Space::Small);
        column([both.max_width(width::NARROW)]).justify(Align::End)
    };
    let panel = panel.on_key(Shortcut::Control('z'), Own::Retrace(Retrace::Undo));
    panel.on_key(Shortcut::Control('y'), Own::Retrace(Retrace::Redo)).map(Command::Game)
}

fn words(riddling: &Riddling, game: &Dots) -> Message {
    let stuck = game.is_stuck().then(|| match game.moves_left() {
        Some(0) => msg!("riddle-no-moves"),
        _ => msg!("riddle-stuck"),
    });
    let tip = game.level().tip.as_ref().map(Message::authored);
    riddling.help.words(game).or(stuck).or(tip).unwrap_or_else(|| aim(game.level()))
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
