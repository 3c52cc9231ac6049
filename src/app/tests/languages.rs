//! Which language the arcade speaks, and that its levels speak it too.

use super::harness::Player;
use crate::dots::game::DotsGame;
use crate::dots::pack::Pack;
use crate::dots::{Level, daily};
use crate::play::Game;
use crate::puzzle::Date;
use crate::text::Language;

fn chinese() -> Language {
    Language::nearest("zh-CN").unwrap()
}

impl Player {
    fn on_system(mut self, language: Language) -> Self {
        self.app.env.system_language = language;
        self.wait(0.0);
        self
    }

    fn speaks(&self) -> &str {
        self.app.env.catalogue.language.tag()
    }

    /// What is really shown, where the other tests read English.
    fn shown(&self) -> String {
        let labels = self.frame.root.all().flat_map(|node| &node.label);
        labels.map(|label| self.app.env.catalogue.words(label) + " ").collect()
    }
}

#[test]
fn the_system_decides_until_the_player_does_and_that_choice_lasts() {
    let mut player = Player::new().on_system(chinese());
    assert!(player.shown().contains("扫雷"), "{}", player.shown());
    player.presses("Settings > Language: English");
    assert_eq!(player.speaks(), "en");

    let mut player = player.restarted().on_system(chinese());
    assert_eq!(player.speaks(), "en");
    player.presses("Settings > Language: Auto");
    assert!(player.shown().contains("设置"), "{}", player.shown());
}

#[test]
fn a_language_asked_for_at_the_start_holds_until_the_player_chooses_and_is_not_saved() {
    let mut player = Player::new().with_presses("Settings > Language: English");
    player.app.speak("zh-CN");
    player.wait(0.0);
    assert_eq!((player.speaks(), player.beside().speaks()), ("zh-CN", "en"));
    player.press("Language: English");
    assert_eq!(player.speaks(), "en");
}

#[test]
fn asking_for_a_language_that_the_arcade_lacks_names_those_that_it_has() {
    let mut player = Player::new();
    player.app.speak("xx");
    player.wait(0.0);
    let notice = player.sees("notices")[0].as_str().unwrap();
    assert!(notice.contains(r#""xx". Its languages are en, "#), "{notice}");
}

#[test]
fn a_level_shows_its_translated_name() {
    let player = Player::new().on_system(chinese()).with_presses("Dots > Level 1");
    assert!(player.shown().contains("起步"), "{}", player.shown());
}

#[test]
fn a_packs_own_translation_comes_after_the_built_in_ones_and_so_wins() {
    let level = br#"{"name": "Kite", "moves": 5, "goals": {"score": 1}}"#;
    let files =
        [("1.json", &level[..]), ("translations/zh-CN.json", r#"{"Kite": "鸢"}"#.as_bytes())];
    let pairs = DotsGame::new(Pack::read(files.into()).unwrap()).translations(chinese());
    assert_eq!(pairs.iter().rfind(|(name, _)| name == "Kite").unwrap().1, "鸢");
}

fn words_of(level: &Level) -> impl Iterator<Item = String> + use<> {
    let insight = level.riddle.as_ref().and_then(|riddle| riddle.insight.clone());
    [Some(level.name.clone()), level.tip.clone(), insight].into_iter().flatten()
}

#[test]
fn every_built_in_name_and_tip_has_a_translation_in_every_language() {
    let mut words = Vec::new();
    for Pack { manifest, levels, .. } in [Pack::built_in().unwrap(), Pack::riddles()] {
        words.extend(manifest.title);
        words.extend(manifest.worlds.into_iter().map(|world| world.name));
        words.extend(levels.iter().flat_map(|entry| words_of(&entry.level)));
    }
    let days = (20_800..21_800).map(|day| Date::at(day * 86_400));
    words.extend(days.flat_map(|day| words_of(&daily::level(day))));
    for language in Language::all().into_iter().filter(|&it| it != Language::ENGLISH) {
        let known: Vec<String> = Pack::built_in_translations(language).map(|(it, _)| it).collect();
        let lacking: Vec<_> = words.iter().filter(|text| !known.contains(text)).collect();
        assert!(lacking.is_empty(), "{language:?} lacks {lacking:?}");
    }
}
