//! The name of a screen, as the page's address holds it. Links depend on this text, so it stays.

use std::fmt;

use crate::puzzle::Date;

#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    Home,
    Settings,
    InProgress,
    Calendar(Date),
    Unsaved,
    /// A screen of the game with this name.
    Game(String, Place),
}

/// A screen within a game. A game has those that suit it.
#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Adding,
    Boards,
    BuiltInLevels,
    Daily(Date),
    /// In a game that has a daily of another kind too.
    DailyRiddle(Date),
    /// The drill on the pattern with this key.
    Drill(String),
    /// The editor, on the level in this file.
    Editor(String),
    Endless,
    FreePlay,
    Help,
    /// The lesson with this key.
    Lesson(String),
    Lessons,
    /// Counted from 1, as is a riddle.
    Level(usize),
    Making,
    Map,
    MyLevels,
    Practice,
    Records,
    Replay,
    Review,
    Riddle(usize),
    Riddles,
    /// The game in this slot.
    Saved(String),
    Trial,
    WatchWin,
}

impl Address {
    pub fn of(game: &str, place: Place) -> Self {
        Self::Game(game.into(), place)
    }

    pub fn parse(text: &str) -> Option<Self> {
        Some(match (text, text.split_once('-')) {
            ("settings", _) => Self::Settings,
            ("unsaved", _) => Self::Unsaved,
            ("in-progress", _) => Self::InProgress,
            (_, Some(("calendar", day))) => Self::Calendar(day.parse().ok()?),
            // A game's name may hold a hyphen too.
            _ => text
                .match_indices('-')
                .find_map(|(at, _)| Some(Self::of(&text[..at], Place::parse(&text[at + 1..])?)))?,
        })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Home => Ok(()),
            Self::Settings => f.write_str("settings"),
            Self::Unsaved => f.write_str("unsaved"),
            Self::InProgress => f.write_str("in-progress"),
            Self::Calendar(day) => write!(f, "calendar-{day}"),
            Self::Game(game, place) => write!(f, "{game}-{place}"),
        }
    }
}

impl Place {
    fn parse(text: &str) -> Option<Self> {
        Some(match text.split_once('-').unwrap_or((text, "")) {
            ("adding", "") => Self::Adding,
            ("boards", "") => Self::Boards,
            ("originals", "") => Self::BuiltInLevels,
            ("daily", day) => match day.strip_prefix("riddle-") {
                Some(day) => Self::DailyRiddle(day.parse().ok()?),
                None => Self::Daily(day.parse().ok()?),
            },
            ("drill", key) => Self::Drill(key.into()),
            ("editor", file) => Self::Editor(file.into()),
            ("endless", "") => Self::Endless,
            ("free", "") => Self::FreePlay,
            ("help", "") => Self::Help,
            ("lesson", key) => Self::Lesson(key.into()),
            ("lessons", "") => Self::Lessons,
            ("level", number) => Self::Level(number.parse().ok()?),
            ("making", "") => Self::Making,
            ("map", "") => Self::Map,
            ("mine", "") => Self::MyLevels,
            ("practice", "") => Self::Practice,
            ("records", "") => Self::Records,
            ("replay", "") => Self::Replay,
            ("review", "") => Self::Review,
            ("riddle", number) => Self::Riddle(number.parse().ok()?),
            ("riddles", "") => Self::Riddles,
            ("game", slot) => Self::Saved(slot.into()),
            ("test", "") => Self::Trial,
            ("watch", "") => Self::WatchWin,
            _ => return None,
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Adding => f.write_str("adding"),
            Self::Boards => f.write_str("boards"),
            Self::BuiltInLevels => f.write_str("originals"),
            Self::Daily(day) => write!(f, "daily-{day}"),
            Self::DailyRiddle(day) => write!(f, "daily-riddle-{day}"),
            Self::Drill(key) => write!(f, "drill-{key}"),
            Self::Editor(file) => write!(f, "editor-{file}"),
            Self::Endless => f.write_str("endless"),
            Self::FreePlay => f.write_str("free"),
            Self::Help => f.write_str("help"),
            Self::Lesson(key) => write!(f, "lesson-{key}"),
            Self::Lessons => f.write_str("lessons"),
            Self::Level(number) => write!(f, "level-{number}"),
            Self::Making => f.write_str("making"),
            Self::Map => f.write_str("map"),
            Self::MyLevels => f.write_str("mine"),
            Self::Practice => f.write_str("practice"),
            Self::Records => f.write_str("records"),
            Self::Replay => f.write_str("replay"),
            Self::Review => f.write_str("review"),
            Self::Riddle(number) => write!(f, "riddle-{number}"),
            Self::Riddles => f.write_str("riddles"),
            Self::Saved(slot) => write!(f, "game-{slot}"),
            Self::Trial => f.write_str("test"),
            Self::WatchWin => f.write_str("watch"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_address_is_printed_as_it_was_read() {
        let addresses = "settings in-progress calendar-2026-12-25 mines-boards dots-originals \
            dots-daily-riddle-2026-12-24 mines-riddle-daily-2026-12-25 mines-riddle-endless \
            mines-daily-2026-12-25 dots-editor-my-level-1a2b3c dots-free dots-help mines-lesson-one-two \
            mines-lessons dots-level-7 dots-making dots-map dots-mine mines-practice mines-records \
            dots-replay mines-review dots-riddle-60 dots-riddles mines-game-expert-hard dots-test dots-watch \
            mines-adding mines-drill-reduced-1-2 mines-riddle-7 mines-riddle-game-endless";
        for text in addresses.split_whitespace() {
            assert_eq!(Address::parse(text).expect(text).to_string(), text);
        }
        for text in ["", "dots", "dots-level-x", "dots-map-2", "calendar-today", "dots-nowhere"] {
            assert_eq!(Address::parse(text), None, "{text}");
        }
    }
}
