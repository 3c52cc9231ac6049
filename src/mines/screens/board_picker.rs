//! Choosing the size and the kind of board.

use std::fmt::Debug;

use super::source::Source;
use crate::mines::progress::{Mode, Preferences};
use crate::mines::solver::Logic;
use crate::mines::{Kind, Minesweeper, Preset, Spec, SpecError};
use crate::puzzle::{Rules, Size};
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, column, foot, grid, icon, label, note, number_field, page, paragraph, row,
    segments, tile,
};
use crate::ui::{
    Address, Context, Icon, Ink, Place, Screen, Space, TextStyle, View, ViewContext, size, width,
};

#[derive(Clone, Debug)]
pub enum Command {
    /// None for the custom size.
    Preset(Option<Preset>),
    Kind(KindChoice),
    Width(u32),
    Height(u32),
    Mines(u32),
    Play,
}

#[derive(Clone, Copy, Debug)]
pub enum KindChoice {
    NoGuessing(bool),
    Exactly(Kind),
}

impl KindChoice {
    pub fn after(self, earlier: Kind) -> Kind {
        match self {
            Self::NoGuessing(wanted) if wanted == earlier.logic().is_some() => earlier,
            Self::NoGuessing(true) => Kind::Normal,
            Self::NoGuessing(false) => Kind::Opening,
            Self::Exactly(kind) => kind,
        }
    }
}

/// No guessing or classic, and below that the grade of logic or the kind of first click.
pub fn kinds<'a, C: Debug + 'a>(kind: Kind, choose: impl Fn(KindChoice) -> C) -> View<'a, C> {
    let is_fair = kind.logic().is_some();
    let families = [(msg!("mines-no-guessing"), true), (msg!("mines-classic"), false)];
    let members = if is_fair {
        Logic::ALL.map(|logic| ((&logic).into(), Kind::no_guess(logic))).into()
    } else {
        vec![(msg!("mines-opening"), Kind::Opening), (msg!("mines-safe-start"), Kind::Safe)]
    };
    column([
        segments(msg!("board"), families, is_fair, |fair| choose(KindChoice::NoGuessing(fair))),
        segments(msg!("mines-kind"), members, kind, |kind| choose(KindChoice::Exactly(kind))),
    ])
    .gap(Space::Small)
}

fn explain(kind: Kind) -> Message {
    match kind {
        Kind::Easy => msg!("mines-about-easy"),
        Kind::Normal => msg!("mines-about-normal"),
        Kind::Hard => msg!("mines-about-hard"),
        Kind::Safe => msg!("mines-about-safe"),
        Kind::Opening | Kind::Known | Kind::Daily(_) => msg!("mines-about-opening"),
    }
}

pub struct BoardPicker {
    preset: Option<Preset>,
    kind: Kind,
    /// The custom board as typed, which may be impossible.
    size: Size,
    mines: u32,
}

impl BoardPicker {
    pub fn new(Preferences { spec, kind, custom, .. }: Preferences) -> Self {
        Self { preset: spec.preset(), kind, size: custom.size(), mines: custom.mines() as u32 }
    }

    fn spec(&self) -> Result<Spec, SpecError> {
        self.preset
            .map_or_else(|| Spec::new(self.size, self.mines as usize), |preset| Ok(preset.spec()))
    }

    fn size_tile<'a>(&self, preset: Option<Preset>) -> View<'a, Command> {
        let (name, detail) = match preset {
            Some(preset) => {
                let (Size { width, height }, count) = (preset.spec().size(), preset.spec().mines());
                ((&preset).into(), msg!("mines-size-and-count", width, height, count))
            }
            None => (msg!("mines-custom"), msg!("mines-custom-range")),
        };
        let chosen = self.preset == preset;
        let title = row([label(TextStyle::Heading, name.clone()).grow()]);
        let title = title.with(chosen.then(|| icon(Icon::Check, size::SMALL_ICON)));
        let face = column([title, label(TextStyle::Caption, detail).ink(Ink::Secondary)]);
        tile(face.pad(Space::Medium, Space::Medium), name, chosen, Command::Preset(preset))
    }
}

impl Screen for BoardPicker {
    type Command = Command;

    fn view(&self, _: &ViewContext) -> View<'_, Command> {
        let presets = Preset::ALL.map(Some).into_iter().chain([None]);
        let mut content =
            column([grid(2, Space::Small, presets.map(|preset| self.size_tile(preset)))]);
        if self.preset.is_none() {
            content = content.with_all([
                number_field(msg!("width"), self.size.width.into(), 999, Command::Width),
                number_field(msg!("height"), self.size.height.into(), 999, Command::Height),
                number_field(msg!("mines-count"), self.mines, 99_999, Command::Mines),
            ]);
        }
        let content =
            content.with(kinds(self.kind, Command::Kind)).with(note(explain(self.kind)).centered());
        let fault = self.spec().err();
        let play =
            button(ButtonStyle::Accent, msg!("play"), Command::Play).enabled(fault.is_none());
        let fault = fault.map(|cause| {
            paragraph(TextStyle::Detail, &cause).ink(Ink::Danger).centered().live(true)
        });
        page(msg!("mines-choose"), width::FORM, content.gap(Space::Medium))
            .with(foot(column(fault).with(play).gap(Space::Small)))
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Preset(preset) => self.preset = preset,
            Command::Kind(choice) => self.kind = choice.after(self.kind),
            Command::Width(width) => self.size.width = width as u16,
            Command::Height(height) => self.size.height = height as u16,
            Command::Mines(mines) => self.mines = mines,
            Command::Play => {
                if let Ok(spec) = self.spec() {
                    // The new game takes the place of the one that this was opened from.
                    cx.pop();
                    cx.replace(Source::Mode(Mode::Fresh(spec, self.kind), None));
                }
            }
        }
    }

    fn address(&self) -> Address {
        Address::of(Minesweeper::NAME, Place::Boards)
    }
}
