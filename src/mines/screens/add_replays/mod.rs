//! Adding replays to the library: how far it has come, and then what came of each file.

mod intake;

use serde_json::{Value, json};

use crate::mines::Minesweeper;
use crate::play::FileFeed;
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, card, column, figures, foot, heading, meter, note, page, paged, paragraph,
};
use crate::ui::{
    Address, Color, Context, Env, Place, Screen, Space, TextStyle, View, ViewContext, width,
};
use intake::{Failure, Intake};

#[derive(Clone, Debug)]
pub enum Command {
    Cancel,
    Done,
    /// To this page of the failures.
    Turn(usize),
}

/// It lies over Progress.
pub struct AddReplays {
    intake: Intake,
    is_cancelled: bool,
    page: usize,
}

impl AddReplays {
    pub fn new(files: Box<dyn FileFeed>) -> Self {
        Self { intake: Intake::new(files), is_cancelled: false, page: 0 }
    }

    fn progress(&self, env: &Env) -> View<'_, Command> {
        let (done, count, share) =
            (self.intake.files_done, self.intake.files(), self.intake.share());
        let words = match share > 0.0 {
            true => msg!("adding-files", done, count),
            false => msg!("adding-looking", count),
        };
        let bar = meter(share, 0.0, Color::BLUE).named(msg!("progress-add"));
        // A browser gives a hidden page no frames.
        let advice = (!env.system.desktop).then(|| note(msg!("adding-keep-in-view")));
        column([paragraph(TextStyle::Heading, words), bar]).with(advice)
    }

    /// What came of it, and any more that there is to say.
    fn outcome(&self) -> (Message, Option<Message>) {
        let intake = &self.intake;
        if let Some(cause) = &intake.fault {
            let why = Message::sentences([cause.into(), msg!("adding-go-on")]);
            return (msg!("adding-unsaved"), Some(why));
        }
        match (intake.added(), intake.skipped, intake.failed) {
            _ if self.is_cancelled => (msg!("adding-cancelled"), Some(msg!("adding-go-on"))),
            (0, 0, 0) => (msg!("adding-none-found"), Some(msg!("adding-formats"))),
            (0, _, 0) => (msg!("adding-nothing-new"), None),
            (0, _, _) => (msg!("adding-none-added"), None),
            (count, _, _) => (msg!("adding-added", count), None),
        }
    }

    fn failures(&self) -> View<'_, Command> {
        let Intake { failures, failed, .. } = &self.intake;
        let line = |Failure { name, cause }: &Failure| {
            let words = column([paragraph(TextStyle::Body, name.clone()), note(cause.clone())]);
            card(words.pad(Space::Tight, Space::Tight))
        };
        let list =
            paged(failures.len(), self.page, Command::Turn, |it| failures[it].iter().map(line));
        let cut =
            (*failed > failures.len()).then(|| note(msg!("adding-cut", count = failures.len())));
        column([heading(msg!("adding-failures"))]).with(cut).with(list).gap(Space::Small)
    }
}

impl Screen for AddReplays {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let intake = &self.intake;
        let (state, exit) = if intake.is_over() {
            let (headline, more) = self.outcome();
            let state = column([paragraph(TextStyle::Heading, headline)]).with(more.map(note));
            (state, button(ButtonStyle::Accent, msg!("done"), Command::Done))
        } else {
            (
                self.progress(cx.env),
                button(ButtonStyle::Quiet, msg!("adding-cancel"), Command::Cancel),
            )
        };
        let counts = [
            (intake.saved, msg!("adding-count-added")),
            (intake.skipped, msg!("adding-count-skipped")),
            (intake.failed, msg!("adding-count-failed")),
        ];
        let counts = figures(counts.map(|(count, caption)| (msg!("adding-count", count), caption)));
        let state = card(state.gap(Space::Medium)).pad(Space::Large, Space::Large);
        let failures = (intake.is_over() && intake.failed > 0).then(|| self.failures());
        let content = column([state, counts]).with(failures).gap(Space::Small);
        column([page(msg!("progress-add"), width::FORM, content).grow(), foot(exit)])
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Cancel => {
                self.is_cancelled = self.intake.files_done < self.intake.files().max(1);
                self.intake.stop();
                if self.intake.is_over() {
                    cx.announce(self.outcome().0);
                }
            }
            Command::Done => cx.pop(),
            Command::Turn(page) => self.page = page,
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if !self.intake.is_over() {
            self.intake.work(cx);
            if self.intake.is_over() {
                cx.announce(self.outcome().0);
            }
        }
    }

    /// The games that it has counted as added must not go with it.
    fn leave(&mut self, env: &mut Env) {
        self.intake.save(&mut env.store);
    }

    fn close(&mut self, _: &mut Env) {
        self.is_cancelled |= !self.intake.is_over();
        self.intake.stop();
    }

    fn address(&self) -> Address {
        Address::of(Minesweeper::NAME, Place::Adding)
    }

    fn facts(&self) -> Value {
        let intake = &self.intake;
        json!({
            "screen": "mines-adding", "over": intake.is_over(),
            "added": intake.added(), "skipped": intake.skipped, "failed": intake.failed,
        })
    }
}
