//! Choosing the size and the kind of board.

use std::fmt::Debug;

use super::backdrop;
use super::board::patterns::{draw_size, draw_sketch};
use super::source::Source;
use crate::mines::progress::{Mode, Preferences};
use crate::mines::solver::Logic;
use crate::mines::{Kind, Minesweeper, Preset, Spec, SpecError};
use crate::puzzle::{Rules, Size};
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, card, column, foot, grid, label, note, number_field, page, paragraph,
    picture, segments, stack, tile,
};
use crate::ui::{
    Address, Align, Context, Ink, Place, Screen, Space, TextStyle, View, ViewContext, width,
};

const PICTURE_HEIGHT: f32 = 88.0;
/// A window this high holds the whole page, with the fields of a custom size.
const ROOMY_HEIGHT: f32 = 700.0;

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
        let picture = picture(move |canvas, area| match preset {
            Some(preset) => draw_size(canvas, area, preset.spec().size()),
            None => draw_sketch(canvas, area.scaled(0.75), &["##?", "#??"]),
        });
        let words = column([
            label(TextStyle::Heading, name.clone()),
            label(TextStyle::Caption, detail).ink(Ink::Secondary),
        ]);
        let face = column([picture.height(PICTURE_HEIGHT), words.centered()]).gap(Space::Tight);
        let face = face.pad(Space::Small, Space::Medium);
        tile(face, name, self.preset == preset, Command::Preset(preset))
    }
}

impl Screen for BoardPicker {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let (across, widest) =
            if cx.area.w >= width::PAGE { (4, width::WIDE) } else { (2, width::FORM) };
        let presets = Preset::ALL.map(Some).into_iter().chain([None]);
        let sizes = grid(across, Space::Small, presets.map(|preset| self.size_tile(preset)));
        let custom = self.preset.is_none().then(|| {
            column([
                number_field(msg!("width"), self.size.width.into(), 999, Command::Width),
                number_field(msg!("height"), self.size.height.into(), 999, Command::Height),
                number_field(msg!("mines-count"), self.mines, 99_999, Command::Mines),
            ])
        });
        let kind = column([kinds(self.kind, Command::Kind), note(explain(self.kind)).centered()]);
        let on_card = |it| {
            card(View::gap(it, Space::Small))
                .pad(Space::Medium, Space::Medium)
                .max_width(width::FORM)
        };
        let content = column([sizes]).with_all(custom.into_iter().chain([kind]).map(on_card));
        let fault = self.spec().err();
        let play =
            button(ButtonStyle::Accent, msg!("play"), Command::Play).enabled(fault.is_none());
        let fault = fault.map(|cause| {
            card(stack([paragraph(TextStyle::Detail, &cause)
                .ink(Ink::Danger)
                .centered()
                .live(true)]))
        });
        let play = foot(column(fault).with(play).gap(Space::Small));
        let (name, content) = (msg!("mines-choose"), content.gap(Space::Small));
        // Where all of it fits, the button stays near the choices.
        let page = match across == 4 && cx.area.h >= ROOMY_HEIGHT {
            true => page(name, widest, content.with(play).justify(Align::Center).grow()),
            false => page(name, widest, content).with(play),
        };
        backdrop::behind(page, cx.env)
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
