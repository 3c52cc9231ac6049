//! From an address to its screen.

use super::screens::calendar::{Calendar, is_open};
use super::screens::in_progress::InProgressPage;
use super::screens::settings::SettingsPage;
use crate::play::{Destination, Games};
use crate::ui::{Address, Env, Place};

/// `None` for a screen that there is no way back to, such as the replay of a file.
pub fn find(address: Address, games: &Games, env: &mut Env) -> Option<Destination> {
    match address {
        Address::Calendar(day) | Address::Game(_, Place::Daily(day) | Place::DailyRiddle(day))
            if !is_open(day, env.today()) =>
        {
            None
        }
        Address::Home | Address::Unsaved => None,
        Address::Settings => Some(Destination::to(SettingsPage::new(games.clone()))),
        Address::InProgress => Some(Destination::to(InProgressPage::new(games.clone()))),
        Address::Calendar(day) => Some(Destination::to(Calendar::new(games.clone(), day))),
        Address::Game(name, place) => {
            games.iter().find(|game| game.name() == name)?.find(place, env)
        }
    }
}
