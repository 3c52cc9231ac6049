//! My levels: no edit is lost, and no screen shows or shares a stale copy.

use serde_json::json;

use super::{REDS, level};
use crate::app::Event;
use crate::app::tests::harness::{LEFT, Player};
use crate::dots::pack::Pack;
use crate::dots::progress::my_levels;
use crate::dots::{Dots, Goal};
use crate::store::Journal;
use crate::ui::{Input, Key, Modifiers};

fn sent(name: &str, tip: &str) -> String {
    level(&format!(r#""name": "{name}", "tip": "{tip}", "moves": 9, "goals": {{"score": 9000}}"#))
}

impl Player {
    fn type_over(&mut self, field: &str, text: &str) {
        self.press(field);
        self.input(Input::Key(Key::Letter('a'), Modifiers { control: true, shift: false }));
        self.types(text);
    }

    /// From My levels, for the level at this index of the campaign or of the riddles.
    pub(super) fn copy_built_in(&mut self, pack: &Pack, index: usize) {
        let offer = if pack.is_riddles() { "Copy a riddle" } else { "Copy a campaign level" };
        let (_, world) = pack.worlds().into_iter().find(|(_, it)| it.contains(&index)).unwrap();
        let (first, last, number) = (world.start + 1, world.end, index + 1);
        self.presses(&format!("Add… > {offer} > {first}–{last} > Copy {number}"));
    }

    fn open_my_levels(&mut self) {
        self.event(Event::Address(Vec::new()));
        self.event(Event::Address(vec!["dots-map".into(), "dots-mine".into()]));
    }
}

fn copy_of_a_level_with_ice() -> Player {
    let pack = Pack::built_in().unwrap();
    let index =
        pack.levels.iter().position(|it| it.level.has_goal(Goal::Ice) && it.level.moves.is_some());
    let mut player = Player::new().with_presses("Make");
    player.copy_built_in(&pack, index.unwrap());
    player
}

#[test]
fn the_riddle_switch_loses_nothing_across_a_restart_and_keeps_later_edits() {
    let mut player = copy_of_a_level_with_ice();
    let (balanced, address) = (player.sees("level").clone(), player.app.addresses());
    player.presses("Tab: Rules > Riddle: no chance");
    let mut player = player.restarted();
    player.event(Event::Address(address));
    player.presses("Tab: Rules > Riddle: no chance");
    assert!(balanced["seeds"].is_array());
    assert_eq!(player.sees("level"), &balanced);

    player.presses("Riddle: no chance > Diagonals > Riddle: no chance");
    for key in ["goals", "stars", "moves", "layout", "colors"] {
        assert_eq!(player.sees("level")[key], balanced[key], "{key}");
    }
    assert_ne!(player.sees("level")["diagonals"], balanced["diagonals"]);
    assert!(player.sees("level")["seeds"].is_null());
}

#[test]
fn the_deals_come_back_when_the_level_plays_as_it_did() {
    let mut player = copy_of_a_level_with_ice().with_presses("Tab: Rules");
    let balanced = player.sees("level").clone();
    player.type_over("Moves", &balanced["moves"].to_string());
    assert_eq!(player.sees("level"), &balanced);
    player.press("Moves: more");
    assert!(player.sees("level")["seeds"].is_null());
    player.press("Moves: less");
    assert_eq!(player.sees("level"), &balanced);
}

#[test]
fn a_draft_that_was_saved_as_a_file_opens_in_the_editor() {
    let mut author = Player::new().with_presses("Make > New riddle");
    author.presses("Tab: Finish > Save as a file");
    let (name, bytes) = author.saved_file();
    let mut player = Player::new();
    player.event(Event::File { name, bytes });
    assert_eq!(player.sees("screen"), "editor");
    player.press("Back");
    assert!(player.has("Edit Untitled"));
}

#[test]
fn a_game_takes_the_words_of_the_level_that_opens_it() {
    let mut player = Player::with(&sent("First", "Old tip"));
    player.swipe(&REDS);
    player.paste(&sent("Second", "New tip"));
    player.reads("New tip");
    assert_eq!(player.sees("moves"), 1);
    player.presses("Pause > Copy code");
    Player::with(&player.copied()).reads("New tip");
}

#[test]
fn new_words_reach_the_game_the_list_and_the_code_in_every_window() {
    let mut playing = Player::with(&sent("First", "Old tip"));
    playing.swipe(&REDS);
    let (mut listing, mut editing) = (playing.beside(), playing.beside());
    listing.open_my_levels();
    listing.press("More for First");
    editing.open_my_levels();
    editing.presses("More for First > Edit > Tab: Finish");
    editing.type_over("Name", "Second");
    editing.type_over("Tip", "New tip");

    listing.wait(0.0);
    listing.presses("More for Second > Copy code");
    Player::with(&listing.copied()).reads("New tip");
    playing.wait(0.0);
    playing.reads("Second");
    playing.reads("New tip");
    assert_eq!(playing.sees("moves"), 1);
}

#[test]
fn editing_a_copy_leaves_the_originals_game_alone() {
    let mut player = Player::with(&sent("First", "Old tip"));
    player.swipe(&REDS);
    player.presses("Pause > Edit a copy > Tab: Finish");
    player.type_over("Tip", "New tip");
    player.presses("Back > Resume");
    player.reads("Old tip");
}

#[test]
fn an_edited_level_is_told_from_its_backup_however_often_that_is_imported() {
    let mut player = Player::with(&sent("Bay", "Old tip"));
    player.presses("Back > Back > Settings > Export");
    let (name, bytes) = player.saved_file();
    player.open_my_levels();
    player.presses("More for Bay > Edit > Tab: Finish");
    player.type_over("Tip", "New tip");
    for _ in 0..2 {
        player.event(Event::File { name: name.clone(), bytes: bytes.clone() });
    }
    player.paste(&sent("Bay", "A friend's tip"));
    player.press("Back");
    assert!(player.has("Play Bay") && player.has("Play Bay (2)") && !player.has("Play Bay (3)"));
    player.press("Play Bay (from a backup)");
    player.reads("Old tip");
}

#[test]
fn deleting_a_level_gives_up_its_game_and_those_of_its_earlier_versions() {
    let mut player = Player::with(&sent("Other", "Tip").replace("9000", "8000"));
    player.swipe(&REDS);
    player.paste(&sent("Bay", "Tip"));
    player.swipe(&REDS);
    player.presses("Back > More for Bay > Edit");
    player.click_cell(LEFT, 4, 3);
    player.presses("Back > Play Bay");
    player.swipe(&REDS);
    player.presses("Back > More for Bay > Delete…");
    player.reads("Its game in progress will be given up.");
    player.press("Delete");
    let games = Journal::<Dots>::in_progress(&mut player.app.env.store);
    let names: Vec<_> = games.iter().map(|(_, game)| &game.session.setup().level.name).collect();
    assert_eq!(names, ["Other"]);
}

#[test]
fn the_map_and_free_play_follow_another_window() {
    let mut player = Player::new();
    let mut map = player.beside().with_presses("Dots");
    let mut free = player.beside().with_presses("Free play");
    player.presses("Dots > Level 1");
    player.play_by_hints();
    player.presses("Back > Back > Free play > Endless");
    player.clear_three_dots();
    player.presses("Pause > Finish");
    map.wait(0.0);
    assert!(map.has("Level 4"));
    free.wait(0.0);
    free.reads("Endless Best 90");
}

#[test]
fn a_frame_of_a_very_long_list_holds_one_page() {
    let nodes = |count: usize| {
        let mut player = Player::new();
        for number in 0..count {
            let file = json!({"name": format!("{number:04}"), "moves": 5, "goals": {"red": 3}});
            player
                .disk
                .contents()
                .values
                .insert(format!("levels/{number}"), file.to_string().into());
        }
        player.open_my_levels();
        assert!(player.has("Play 0049") && !player.has("Play 0050"));
        player.frame.root.all().count()
    };
    assert!(nodes(5000) < nodes(50) + 20);
}

#[test]
fn a_copy_of_a_riddle_is_the_same_riddle_in_the_players_language() {
    let (riddles, mut player) = (Pack::riddles(), Player::new());
    player.app.speak("zh-CN");
    player.presses("Make");
    for (_, world) in riddles.worlds() {
        player.copy_built_in(&riddles, world.end - 1);
        assert_eq!(player.sees("level"), &json!(riddles.levels[world.end - 1].level));
        player.press("Tab: Finish");
        for field in ["Name", "Insight"] {
            assert!(!player.control(field).value.as_ref().unwrap().is_ascii(), "{field}");
        }
        player.press("Back");
    }
    assert_eq!(my_levels::list(&mut player.app.env.store).len(), riddles.worlds().len());
}

#[test]
fn numbers_in_names_are_counted() {
    let names = ["Level 2", "level 9", "Level 10", "No. 3", "No. 20"];
    let mut player = Player::new();
    for name in names.iter().rev() {
        player.paste(&sent(name, "Tip"));
    }
    player.open_my_levels();
    let listed = player.visible.controls.iter().filter_map(|it| it.name.strip_prefix("Play "));
    assert_eq!(listed.collect::<Vec<_>>(), names);
}
