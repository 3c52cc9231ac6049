//! The campaign's levels and the riddles, a world at a time, to choose one to edit a copy of.

use std::ops::Range;
use std::rc::Rc;

use crate::dots::Dots;
use crate::dots::pack::Pack;
use crate::dots::screens::editor::{Editor, scene_tile};
use crate::dots::screens::names::outline;
use crate::dots::screens::thumbnail::level_row;
use crate::play::names;
use crate::puzzle::Rules;
use crate::text::msg;
use crate::ui::widgets::{
    ButtonStyle, button, column, grid, heading, label, page, paged, segments,
};
use crate::ui::{
    Address, AnyScreen, Context, Env, Place, Route, Screen, Space, TextStyle, View, ViewContext,
    width,
};

const MOST_ACROSS: usize = 5;

/// Opens the list on the levels of this campaign.
pub struct BuiltInLevels(pub Rc<Pack>);

impl Route for BuiltInLevels {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        Box::new(Originals::new(self.0, Kind::Levels)).open(env)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Levels,
    Riddles,
}

#[derive(Clone, Debug)]
pub enum Command {
    Kind(Kind),
    World(usize),
    Turn(usize),
    /// The level at this index.
    Copy(usize),
}

pub struct Originals {
    /// Of each kind.
    packs: [Rc<Pack>; 2],
    kind: Kind,
    world: usize,
    /// A world of someone's own pack may be of any length.
    page: usize,
}

impl Originals {
    pub fn new(campaign: Rc<Pack>, kind: Kind) -> Self {
        Self { packs: [campaign, Pack::riddles().into()], kind, world: 0, page: 0 }
    }

    fn pack(&self) -> &Pack {
        &self.packs[self.kind as usize]
    }

    fn world_tile<'a>(&self, world: usize, levels: &Range<usize>) -> View<'a, Command> {
        let span = msg!("library-span", first = levels.start + 1, last = levels.end);
        let caption = label(TextStyle::Caption, span.clone()).centered();
        let scene = self.pack().scene_of_world(world);
        scene_tile(scene, span, world == self.world, Command::World(world)).with(caption)
    }

    fn row(&self, index: usize) -> View<'_, Command> {
        let copy = button(ButtonStyle::Quiet, msg!("library-copy"), Command::Copy(index));
        let copy = copy.named(msg!("library-copy-level", number = index + 1));
        let (level, scene) = (&self.pack().levels[index].level, self.pack().scene_of(index));
        level_row(level, scene, names::numbered(index, &level.name), outline(level)).with(copy)
    }
}

impl Screen for Originals {
    type Command = Command;

    fn view(&self, _: &ViewContext) -> View<'_, Command> {
        let kinds = [(msg!("map-journey"), Kind::Levels), (msg!("riddles-title"), Kind::Riddles)];
        let kinds = segments(msg!("editor-tab"), kinds, self.kind, Command::Kind);
        let worlds = self.pack().worlds();
        let tiles = (worlds.len() > 1).then(|| {
            let across = worlds.len().div_ceil(worlds.len().div_ceil(MOST_ACROSS));
            let tiles = worlds.iter().enumerate();
            grid(across, Space::Tight, tiles.map(|(world, (_, it))| self.world_tile(world, it)))
        });
        let (name, levels) = worlds.get(self.world).cloned().unwrap_or_default();
        let rows = paged(levels.len(), self.page, Command::Turn, |shown| {
            shown.map(|place| self.row(levels.start + place))
        });
        let name = name.map(|name| heading(names::name(name)).live(true));
        let list = column([kinds]).with(tiles).with(name).with(rows).gap(Space::Small);
        page(msg!("library-copy-title"), width::FORM, list)
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Kind(kind) => (self.kind, self.world, self.page) = (kind, 0, 0),
            Command::World(world) => (self.world, self.page) = (world, 0),
            Command::Turn(page) => self.page = page,
            Command::Copy(index) => cx.replace(Editor::of_copy(&self.pack().levels[index].level)),
        }
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, Place::BuiltInLevels)
    }
}
