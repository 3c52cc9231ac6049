//! Make it solvable: recolouring a riddle to the par that its author chooses.

use super::tuning::progress;
use crate::dots::riddles::{NoColoring, Recoloring};
use crate::dots::{Goal, Level};
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, Offer, button, buttons, column, dialog, heading, label, note, paragraph,
    stepped_field,
};
use crate::ui::{Context, Ink, Key, Role, Space, TextStyle, View};

/// The par that is offered first has paths of about this length.
const DOTS_PER_MOVE: u32 = 5;

#[derive(Clone, Debug)]
pub enum Command {
    Open,
    Par(u32),
    Start,
    Close,
}

#[derive(Default)]
enum Stage {
    #[default]
    Closed,
    /// With why the last try failed, if it did.
    Choosing(Option<NoColoring>),
    Running(Box<Recoloring>),
}

#[derive(Default)]
pub struct Recolor {
    stage: Stage,
    /// The one that the author last chose.
    par: Option<u32>,
    /// The last that the riddle was proven to have, which a slip of the brush may have spoilt.
    proven_par: Option<u32>,
    /// The last result.
    made: Option<Level>,
}

impl Recolor {
    pub fn has_made(&self, level: &Level) -> bool {
        self.made.as_ref() == Some(level)
    }

    pub fn is_running(&self) -> bool {
        matches!(self.stage, Stage::Running(_))
    }

    pub fn close(&mut self) {
        self.stage = Stage::Closed;
    }

    pub fn button<'a>(level: &Level) -> View<'a, Command> {
        button(ButtonStyle::Quiet, title(level), Command::Open)
            .enabled(Recoloring::pars(level).is_some())
    }

    pub fn panel<'a>(level: &Level) -> View<'a, Command> {
        column([heading(msg!("recolor-par")), note(msg!("recolor-about")), Self::button(level)])
            .gap(Space::Small)
    }

    fn par(&self, level: &Level) -> Option<u32> {
        let (least, most) = Recoloring::pars(level)?.into_inner();
        let usual =
            level.par().or(self.proven_par).unwrap_or(level.supply(Goal::Dots) / DOTS_PER_MOVE);
        Some(self.par.unwrap_or(usual).clamp(least, most))
    }

    pub fn update(&mut self, command: Command, level: &Level, cx: &mut Context) {
        self.stage = match (command, self.par(level)) {
            (Command::Close, _) | (_, None) => Stage::Closed,
            (Command::Open, _) => Stage::Choosing(None),
            // The reason stays, or the field would move under the finger.
            (Command::Par(par), _) => return self.par = Some(par),
            (Command::Start, Some(par)) => {
                Stage::Running(Box::new(Recoloring::new(level, par, cx.env.rng.bits())))
            }
        };
    }

    /// Gives the recoloured riddle, once it is found.
    pub fn tick(&mut self, level: &Level, cx: &mut Context) -> Option<Level> {
        self.proven_par = level.par().or(self.proven_par);
        let Stage::Running(job) = &mut self.stage else { return None };
        match cx.work(&mut **job)? {
            Ok(level) => {
                (self.stage, self.made) = (Stage::Closed, Some(level.clone()));
                Some(level)
            }
            Err(cause) => {
                self.stage = Stage::Choosing(Some(cause));
                None
            }
        }
    }

    pub fn dialog<'a>(&self, level: &Level) -> Option<View<'a, Command>> {
        let dialog = match &self.stage {
            Stage::Closed => return None,
            Stage::Running(job) => {
                progress(msg!("recolor-working"), job.progress(), Command::Close)
            }
            Stage::Choosing(failure) => {
                let (par, pars) = (self.par(level)?, Recoloring::pars(level)?);
                dialog(title(level), |_| {
                    let words = match *failure {
                        None => note(msg!("recolor-about")),
                        Some(cause) => {
                            paragraph(TextStyle::Detail, why(cause)).ink(Ink::Danger).live(true)
                        }
                    };
                    let start = Offer::new(msg!("recolor-start"), Command::Start);
                    let cancel = Offer::new(msg!("tuning-cancel"), Command::Close);
                    column([
                        label(TextStyle::Title, title(level)).role(Role::Heading),
                        words,
                        stepped_field(msg!("recolor-par"), par, pars.clone(), Command::Par),
                        buttons(2, [cancel, start.look(ButtonStyle::Accent)]),
                    ])
                    .gap(Space::Medium)
                })
            }
        };
        Some(dialog.on_key(Key::Escape, Command::Close))
    }
}

fn title(level: &Level) -> Message {
    if level.par().is_some() { msg!("recolor-again") } else { msg!("recolor-solvable") }
}

fn why(cause: NoColoring) -> Message {
    match cause {
        NoColoring::TooFewDots(count) => msg!("recolor-too-few-dots", count),
        NoColoring::TooLarge => msg!("recolor-too-large"),
        NoColoring::NoWin => msg!("recolor-no-win"),
        NoColoring::ShorterWins(par) => msg!("recolor-shorter-wins", par),
    }
}
