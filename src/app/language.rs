//! Keeping the catalogue in the language that the player wants.

use crate::play::Games;
use crate::puzzle::text::excerpt;
use crate::text::{Catalogue, Language, Message, msg};
use crate::ui::Env;

/// The choice may change in the settings, by an import, or in another window.
pub fn follow_choice(env: &mut Env, games: &Games) {
    let wanted = env.chosen_language().unwrap_or(env.system_language);
    if wanted != env.catalogue.language {
        env.catalogue = Catalogue::of(wanted);
        add_translations(env, games);
    }
}

pub fn add_translations(env: &mut Env, games: &Games) {
    let language = env.catalogue.language;
    env.catalogue.translations.extend(games.iter().flat_map(|game| game.translations(language)));
}

/// The language that a run was started in, or why there is none.
pub fn asked_for(tag: &str) -> Result<Language, Message> {
    Language::nearest(tag).ok_or_else(|| {
        let tags = Language::all().into_iter().map(|known| Message::verbatim(known.tag()));
        msg!("language-unknown", tag = Message::verbatim(excerpt(tag)), known = Message::list(tags))
    })
}
