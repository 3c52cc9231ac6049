//! A game as its setup plus its actions. Saves, replays and fixtures are all this.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::json;
use super::text::excerpt;

/// Time on a game's own clock, which stands still while the game is paused.
pub type Millis = u32;

/// The state of a game, and the only way to change it.
pub trait Rules: Clone + 'static {
    /// The game's name in files.
    const NAME: &'static str;

    type Setup: Clone + Debug + PartialEq + Serialize + DeserializeOwned;
    type Action: Clone + Debug + PartialEq + Display + FromStr<Err = String>;
    type Event;

    fn start(setup: &Self::Setup) -> Self;

    /// Says what happened, or gives an error and leaves the state as it was.
    fn play(&mut self, at: Millis, action: &Self::Action) -> Result<Vec<Self::Event>, String>;

    fn is_over(&self) -> bool;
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

impl<'de, A: FromStr<Err = String>> Deserialize<'de> for Stamped<A> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        let (at, action) = text.split_once(' ').unwrap_or((&text, ""));
        let at = at.parse().map_err(|_| {
            de::Error::custom(format!("{} does not start with a time in ms", excerpt(&text)))
        })?;
        Ok(Self { at, action: action.parse().map_err(de::Error::custom)? })
    }
}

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

    pub fn to_file(&self) -> String {
        json::compact(self) + "\n"
    }
}

/// Far beyond any real game; it bounds the memory that a file can ask for.
fn bounded_actions<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<T, D::Error> {
    json::bounded(from, "actions", 1_000_000, 16)
}

/// Which game a record file belongs to.
pub fn game_of_record(text: &str) -> Result<String, String> {
    #[derive(Deserialize)]
    struct Header {
        game: Option<String>,
    }
    let header: Header = json::parse_versioned(text, FORMAT, DEEPEST + 4)?;
    header.game.ok_or_else(|| "this is not the record of a game: it has no \"game\" key".into())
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
    pub fn replay(record: Record<R>) -> Result<Self, String> {
        json::check_format(record.format.into(), FORMAT)?;
        if record.game != R::NAME {
            return Err(format!(
                "this is a record of {}, not of {}",
                excerpt(&record.game),
                R::NAME
            ));
        }
        let mut session = Self::new(record.setup);
        for (number, Stamped { at, action }) in (1..).zip(record.actions) {
            session.play(at, action).map_err(|cause| format!("action {number}: {cause}"))?;
        }
        Ok(session)
    }

    pub fn from_file(text: &str) -> Result<Self, String> {
        Self::replay(json::parse_versioned(text, FORMAT, DEEPEST)?)
    }

    pub fn play(&mut self, at: Millis, action: R::Action) -> Result<Vec<R::Event>, String> {
        if at < self.record.duration() {
            return Err(format!("time runs backwards, to {at} ms"));
        }
        let events = self.state.play(at, &action)?;
        self.record.actions.push(Stamped { at, action });
        Ok(events)
    }

    /// The same actions from a setup that has since been completed.
    pub fn with_setup(&self, setup: R::Setup) -> Result<Self, String> {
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
