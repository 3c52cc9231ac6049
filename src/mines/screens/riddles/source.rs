//! The ways into a riddle, and the title and the backdrop that follow from where it came from.

use super::play::Play;
use crate::mines::progress::riddles::slot_of;
use crate::mines::riddles::{Mode, RiddleGame, Setup, pack};
use crate::play::{SavedGame, Shell, names};
use crate::scenery::Backdrop;
use crate::store::Archive;
use crate::text::{Message, msg};
use crate::ui::{AnyScreen, Env, Route};

/// It goes on with the riddle if that is waiting, and otherwise starts it.
pub struct Source {
    setup: Setup,
    slot: Option<String>,
}

impl Source {
    pub fn new(setup: Setup) -> Self {
        Self { setup, slot: None }
    }

    /// The game in this slot, finished or not, if it is still there.
    pub fn resumed(setup: Setup, slot: String) -> Self {
        Self { setup, slot: Some(slot) }
    }
}

impl Route for Source {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let Self { setup, slot } = *self;
        // A built-in riddle that has since been retuned is finished as it was begun.
        let is_wanted = |saved: &Setup| {
            *saved == setup || saved.mode == setup.mode && setup.mode.index().is_some()
        };
        let resumed = slot.and_then(|slot| SavedGame::resume(env, &slot));
        let mut saved = resumed.unwrap_or_else(|| {
            SavedGame::open(env, &slot_of(&setup), is_wanted, |_, _| setup.clone())
        });
        // Nothing but its slot leads back to these.
        if matches!(setup.mode, Mode::Endless | Mode::Loaded) {
            saved.save(env);
        }
        let slot = saved.slot().map(Into::into);
        Archive::<RiddleGame>::change_preferences(&mut env.store, env.date, |it| it.slot = slot);
        Box::new(Shell::new(Play::default(), saved)).open(env)
    }
}

pub fn title(Setup { mode, riddle }: &Setup) -> Message {
    match (mode, mode.index(), &riddle.name) {
        (_, Some(index), Some(name)) => names::numbered(index, name),
        (Mode::Daily(_), ..) => msg!("daily-riddle"),
        (Mode::Endless, ..) => msg!("deduce-endless"),
        (.., Some(name)) => names::name(name),
        (.., None) => msg!("riddle-title"),
    }
}

pub fn backdrop(Setup { mode, riddle }: &Setup) -> Backdrop {
    match (mode.index(), mode.day()) {
        (Some(index), _) => Backdrop::still(pack().scene_of(index), index as u64),
        (_, Some(day)) => Backdrop::of_day(day),
        _ => Backdrop::still(riddle.scene.unwrap_or_default(), 0),
    }
}
