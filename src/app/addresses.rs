//! From a part of the page's address back to its screen.

use super::screens::calendar::{self, Calendar};
use super::screens::in_progress::{self, InProgressPage};
use super::screens::settings::{self, SettingsPage};
use crate::play::{Destination, Games};
use crate::puzzle::{Date, daily};
use crate::ui::Env;

/// `None` for a screen that there is no way back to, such as the replay of a file.
pub fn find(address: &str, games: &Games, env: &mut Env) -> Option<Destination> {
    let all = games.clone();
    match address {
        settings::ADDRESS => return Some(Destination::new(|cx| cx.push(SettingsPage::new(all)))),
        in_progress::ADDRESS => {
            return Some(Destination::new(|cx| cx.push(InProgressPage::new(all))));
        }
        _ => {}
    }
    if let Some(day) = address.strip_prefix(calendar::ADDRESS) {
        let day = open_day(day, env)?;
        return Some(Destination::new(move |cx| cx.push(Calendar::new(all, day))));
    }
    let (name, place) = address.split_once('-')?;
    let game = games.iter().find(|game| game.name() == name)?;
    match (place, place.strip_prefix("daily-")) {
        ("records", _) => Some(game.records(all)),
        (_, Some(day)) => Some(game.daily(open_day(day, env)?)),
        _ => game.place(place, env),
    }
}

/// An address opens no day that the calendar does not.
fn open_day(text: &str, env: &Env) -> Option<Date> {
    text.parse().ok().filter(|day| (daily::FIRST.min(env.today())..=env.today()).contains(day))
}
