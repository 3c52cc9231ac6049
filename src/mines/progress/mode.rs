//! What kind of game a game of Minesweeper is, and the slot that it is saved in.

use serde::{Deserialize, Serialize};

use crate::mines::{Kind, Layout, Minesweeper, Preset, Setup, Spec, daily};
use crate::play::SaveSlot;
use crate::puzzle::{Date, digest, short_name};
use crate::store::{Snapshot, Store};

/// The family of the slots of loaded boards.
const LOADED: &str = "loaded";
/// What the slots of games that go on from a review begin with.
const BRANCH: &str = "branch";

#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    /// A new board of this size and kind for each game.
    Fresh(Spec, Kind),
    Loaded(Layout),
    Daily(Date),
    /// A game that goes on from a point of a review, or from a position that was sent.
    Branch(Layout),
}

/// What the slots of a size and kind begin with. Custom sizes are one family.
fn family(spec: Spec, kind: Kind) -> String {
    format!("{}-{}", spec.preset().map_or("custom", Preset::key), kind.key())
}

impl Mode {
    pub fn slot(&self) -> SaveSlot {
        match *self {
            Self::Fresh(spec, kind) if spec.preset().is_some() => {
                SaveSlot::named(family(spec, kind))
            }
            Self::Fresh(spec, kind) => SaveSlot::among(family(spec, kind), &spec.to_string()),
            Self::Loaded(ref layout) => SaveSlot::among(LOADED.into(), &layout.to_string()),
            Self::Daily(date) => SaveSlot::named(format!("daily-{date}")),
            Self::Branch(_) => SaveSlot::named(BRANCH.into()),
        }
    }

    /// A branch is named after the position that it starts from, so the name also tells whether it
    /// has been played since.
    pub fn branch_slot(start: &Minesweeper) -> SaveSlot {
        let position = format!("{} {}", start.conduct().clicks, start.rows().concat());
        SaveSlot::named(format!("{BRANCH}-{}", short_name(digest(position.as_bytes()), 8)))
    }

    pub fn is_branch_slot(slot: &str) -> bool {
        slot.starts_with(BRANCH)
    }

    /// The mode of a saved game. Only its slot tells which mode a retried board was dealt in.
    pub fn of_saved(slot: &str, setup: &Setup) -> Self {
        let spec = setup.spec();
        let mut kinds =
            [Kind::Easy, Kind::Normal, Kind::Hard, Kind::Opening, Kind::Safe].into_iter();
        match (
            setup.kind(),
            kinds.find(|&kind| slot.starts_with(&family(spec, kind))),
            setup.layout(),
        ) {
            (Kind::Daily(date), ..) => Self::Daily(date),
            (_, Some(kind), _) | (kind, _, None) => Self::Fresh(spec, kind),
            (_, _, Some(layout)) if Self::is_branch_slot(slot) => Self::Branch(layout.clone()),
            (_, _, Some(layout)) => Self::Loaded(layout.clone()),
        }
    }

    /// What a new game starts from.
    pub fn setup(&self) -> Setup {
        match self {
            Self::Fresh(spec, kind) if kind.is_given() => Setup::unlaid(*spec, Kind::Opening),
            Self::Fresh(spec, kind) => Setup::unlaid(*spec, *kind),
            Self::Loaded(layout) | Self::Branch(layout) => Setup::laid(layout.clone(), Kind::Known),
            Self::Daily(date) => Setup::laid(daily::board(*date), Kind::Daily(*date)),
        }
    }

    /// Whether a game that is saved in its family of slots belongs to it.
    pub fn owns(&self, saved: &Setup) -> bool {
        match self {
            Self::Fresh(spec, _) => saved.spec() == *spec,
            _ => *saved == self.setup(),
        }
    }

    /// Only fresh games have another board to deal.
    pub fn has_other_boards(&self) -> bool {
        matches!(self, Self::Fresh(..))
    }
}

/// What was last played, but for dailies and branches, which have other ways back to them.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub spec: Spec,
    pub kind: Kind,
    /// The custom size last played.
    pub custom: Spec,
    /// The switch of a touch screen is on *Flag*.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub tap_flags: bool,
    /// A loaded board has been played since.
    loaded: bool,
    /// Which one, by its mark.
    #[serde(skip_serializing_if = "Option::is_none")]
    board: Option<u32>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            spec: Preset::Beginner.spec(),
            kind: Kind::Normal,
            custom: Spec::FIRST_CUSTOM,
            tap_flags: false,
            loaded: false,
            board: None,
        }
    }
}

/// What tells a loaded board from the others.
fn mark(layout: &Layout) -> u32 {
    digest(layout.to_string().as_bytes()) as u32
}

impl Preferences {
    /// Fresh boards of the size and kind last played.
    pub fn mode(self) -> Mode {
        Mode::Fresh(self.spec, self.kind)
    }

    pub fn after_playing(self, mode: &Mode) -> Self {
        match *mode {
            Mode::Fresh(spec, kind) => {
                let custom = if spec.preset().is_none() { spec } else { self.custom };
                Self { spec, kind, custom, loaded: false, board: None, ..self }
            }
            Mode::Loaded(ref layout) => Self { loaded: true, board: Some(mark(layout)), ..self },
            Mode::Daily(_) | Mode::Branch(_) => self,
        }
    }

    /// The game last played, with its slot, if it is still waiting.
    pub fn waiting(self, store: &mut Store) -> Option<(String, Snapshot<Minesweeper>)> {
        let is_last =
            |saved: &Setup| self.board.is_none_or(|board| saved.layout().map(mark) == Some(board));
        let loaded = self.loaded.then(|| SaveSlot::named(LOADED.into()).find(store, is_last));
        let mode = self.mode();
        let (journal, game) =
            loaded.flatten().or_else(|| mode.slot().find(store, |saved| mode.owns(saved)))?;
        Some((journal.slot().into(), game))
    }
}
