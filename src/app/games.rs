//! The list of games. Nothing else in `app/` names one.

use crate::dots::game::DotsGame;
use crate::dots::pack::{Pack, PackError};
use crate::mines::game::{MinesGame, MinesRiddles};
use crate::play::{Game, Games};

/// Their readers are tried from the first, and the home lists them from the last.
///
/// Dots is handed in, since a command or a site may give it another pack of levels.
pub fn games(dots: DotsGame) -> Games {
    let games: [Box<dyn Game>; 3] = [Box::new(MinesGame), Box::new(MinesRiddles), Box::new(dots)];
    games.into()
}

pub fn built_in_games() -> Result<Games, PackError> {
    Ok(games(DotsGame::new(Pack::built_in()?)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_pages_storage_knows_every_game() {
        let names: Vec<_> =
            super::built_in_games().unwrap().iter().map(|game| game.name()).collect();
        let line = format!("const GAMES = {names:?};");
        assert!(include_str!("../../assets/web/storage.js").contains(&line), "{line}");
    }
}
