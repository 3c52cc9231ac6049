//! A game as its setup plus its actions. Saves, replays and fixtures are all this.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use thiserror::Error;

use super::json::{self, JsonError};
use super::text::{Excerpt, excerpt};

/// Time on a game's own clock, which stands still while the game is paused.
pub type Millis = u32;

/// The state of a game, and the only way to change it.
pub trait Rules: Clone + 'static {
    /// The game's name in files.
    const NAME: &'static str;

    type Setup: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    type Action: Clone + Debug + PartialEq + Display + FromStr<Err: Error>;
    type Event;
    /// Why an action is not allowed.
    type Refusal: Error + Send + Sync + 'static;

    fn start(setup: &Self::Setup) -> Self;

    /// Says what happened, or gives an error and leaves the state as it was.
    fn play(
        &mut self,
        at: Millis,
        action: &Self::Action,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    fn is_over(&self) -> bool;
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum PlayError<E> {
    #[error("time runs backwards, to {0} ms")]
    Backwards(Millis),
    #[error(transparent)]
    Refused(#[from] E),
}

/// Why a file is not the record of a game that could have been played.
#[derive(Debug, Error)]
pub enum RecordError {
    #[error(transparent)]
    Json(#[from] JsonError),
    #[error("this is not the record of a game: it has no \"game\" key")]
    NoGame,
    #[error("this is a record of {found}, not of {wanted}")]
    OtherGame { found: Excerpt, wanted: &'static str },
    /// Actions count from 1. The cause is the game's own [`PlayError`].
    #[error("action {number}: {cause}")]
    Action { number: usize, cause: Box<dyn Error + Send + Sync> },
}

/// An action and its time: `"1250 f 3,4"` in JSON.
#[derive(Clone, Debug, PartialEq)]
pub struct Stamped<A> {
    pub at: Millis,
    pub action: A,
}

impl<A: Display> Serialize for Stamped<A> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&format_args!("{} {}", self.at, self.action))
    }
}

impl<'de, A: FromStr<Err: Error>> Deserialize<'de> for Stamped<A> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        let (at, action) = text.split_once(' ').unwrap_or((&text, ""));
        let at = at.parse().map_err(|_| {
            de::Error::custom(format!("{} does not start with a time in ms", excerpt(&text)))
        })?;
        Ok(Self { at, action: action.parse().map_err(de::Error::custom)? })
    }
}

/// Far beyond any real game; it bounds the memory that a file can ask for.
pub const MOST_ACTIONS: u32 = 1_000_000;
const FORMAT: u32 = 1;
const DEEPEST: usize = 4;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(bound = "", deny_unknown_fields)]
pub struct Record<R: Rules> {
    format: u32,
    game: String,
    pub setup: R::Setup,
    #[serde(deserialize_with = "bounded_actions")]
    pub actions: Vec<Stamped<R::Action>>,
}

impl<R: Rules> Record<R> {
    pub fn new(setup: R::Setup, actions: Vec<Stamped<R::Action>>) -> Self {
        Self { format: FORMAT, game: R::NAME.into(), setup, actions }
    }

    /// The time of the last action.
    pub fn duration(&self) -> Millis {
        self.actions.last().map_or(0, |last| last.at)
    }

    /// How many actions had been played by this time.
    pub fn count_until(&self, time: f64) -> usize {
        self.actions.partition_point(|done| f64::from(done.at) <= time)
    }

    /// Plays the action at `index` on `game`, which the actions before it have led to.
    pub fn step(&self, game: &mut R, index: usize) -> Result<Vec<R::Event>, RecordError> {
        let Stamped { at, action } = &self.actions[index];
        game.play(*at, action).map_err(|cause| refused(index, PlayError::Refused(cause)))
    }

    /// The game after its first `count` actions.
    pub fn state_after(&self, count: usize) -> Result<R, RecordError> {
        let mut game = R::start(&self.setup);
        for index in 0..count {
            self.step(&mut game, index)?;
        }
        Ok(game)
    }

    /// A game that goes on from the first `count` actions. It opens with `help`, if that is given,
    /// since whoever goes back may know what was to come.
    pub fn branch(&self, count: usize, help: Option<R::Action>) -> Result<Session<R>, RecordError> {
        let help = help.map(|action| Stamped { at: 0, action });
        let actions = help.into_iter().chain(self.actions[..count].iter().cloned());
        Session::replay(Self::new(self.setup.clone(), actions.collect()))
    }

    pub fn to_file(&self) -> String {
        json::compact(self) + "\n"
    }
}

fn refused<E: Error + Send + Sync + 'static>(index: usize, cause: PlayError<E>) -> RecordError {
    RecordError::Action { number: index + 1, cause: cause.into() }
}

fn bounded_actions<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    json::bounded(from, "actions", MOST_ACTIONS, 16)
}

/// Which game a record file belongs to.
pub fn game_of_record(text: &str) -> Result<String, RecordError> {
    #[derive(Deserialize)]
    struct Header {
        game: Option<String>,
    }
    let header: Header = json::parse_versioned(text, FORMAT, DEEPEST + 4)?;
    header.game.ok_or(RecordError::NoGame)
}

/// A record together with the state that it leads to.
#[derive(Clone)]
pub struct Session<R: Rules> {
    record: Record<R>,
    state: R,
}

impl<R: Rules> Session<R> {
    pub fn new(setup: R::Setup) -> Self {
        Self { state: R::start(&setup), record: Record::new(setup, Vec::new()) }
    }

    /// Plays a record through the rules, so a file can do nothing that a player cannot.
    pub fn replay(record: Record<R>) -> Result<Self, RecordError> {
        json::check_format(record.format.into(), FORMAT).map_err(JsonError::from)?;
        if record.game != R::NAME {
            return Err(RecordError::OtherGame { found: excerpt(&record.game), wanted: R::NAME });
        }
        let mut session = Self::new(record.setup);
        for (index, Stamped { at, action }) in record.actions.into_iter().enumerate() {
            session.play(at, action).map_err(|cause| refused(index, cause))?;
        }
        Ok(session)
    }

    pub fn from_file(text: &str) -> Result<Self, RecordError> {
        Self::replay(json::parse_versioned(text, FORMAT, DEEPEST)?)
    }

    pub fn play(
        &mut self,
        at: Millis,
        action: R::Action,
    ) -> Result<Vec<R::Event>, PlayError<R::Refusal>> {
        if at < self.record.duration() {
            return Err(PlayError::Backwards(at));
        }
        let events = self.state.play(at, &action)?;
        self.record.actions.push(Stamped { at, action });
        Ok(events)
    }

    /// The same actions from a setup that has since been completed.
    pub fn with_setup(&self, setup: R::Setup) -> Result<Self, RecordError> {
        Self::replay(Record::new(setup, self.record.actions.clone()))
    }

    pub fn state(&self) -> &R {
        &self.state
    }

    pub fn setup(&self) -> &R::Setup {
        &self.record.setup
    }

    pub fn record(&self) -> &Record<R> {
        &self.record
    }
}
