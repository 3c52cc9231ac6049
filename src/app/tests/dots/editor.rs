//! The level editor.

use serde_json::json;

use crate::app::Event;
use crate::app::tests::harness::{FINGER, LEFT, Player, Tour};
use crate::dots::pack::Pack;
use crate::store::memory::MemoryStorage;
use crate::ui::{Input, Key, Modifiers};

fn editor() -> Player {
    Player::new().with_presses("Dots > My levels > New level")
}

#[test]
fn every_campaign_level_passes_through_unchanged() {
    let mut player = Player::new().with_presses("Dots > My levels");
    for (number, (name, file)) in
        (1..).zip(Pack::built_in_files().filter(|&(name, _)| Pack::is_level(name)))
    {
        player.presses(&format!("Add… > Copy a campaign level > Copy {number} > Tab: Rules > Tab: Goals > Tab: Finish > Save as a file"));
        assert!(player.saved_file().1 == file, "{name}");
        player.press("Back");
    }
}

#[test]
fn a_stroke_or_a_typed_word_is_undone_whole_and_can_be_redone() {
    let mut player = editor();
    player.swipe(&[(0, 0), (3, 0)]);
    player.press("Thick ice");
    player.swipe(&[(2, 0), (5, 0)]);
    player.presses("Tab: Finish > Name");
    player.types("My No 1");
    [Key::Home, Key::Delete, Key::Letter('B')].into_iter().for_each(|key| player.key(key));
    let shown = |player: &Player| {
        ["/name", "/layout/0", "/ice/0"].map(|at| player.sees("level").pointer(at).cloned())
    };
    assert_eq!(json!(shown(&player)), json!(["By No 1", "####...", "....22."]));
    player.presses("Undo > Undo");
    assert_eq!(json!(shown(&player)), json!(["Untitled", "####...", null]));
    player.presses("Redo > Test");
    assert!(player.board().starts_with("####"));
}

#[test]
fn a_problem_is_told_in_the_editors_terms_and_the_draft_survives_a_restart() {
    let mut player = editor();
    player.presses("Tab: Goals > Put out all fire");
    player.reads("There is no fire to put out. Add a flame in Paint");
    assert!(!player.has("Test"));
    let mut player = player.restarted();
    player.presses("Dots > My levels > Edit Untitled > Flame");
    player.click_cell(LEFT, 3, 3);
    assert!(player.has("Test"));
}

#[test]
fn the_bots_rate_and_balance_a_draft_and_an_edit_drops_its_deals() {
    let mut player = editor();
    player.presses("Tab: Finish > Easy");
    player.wait(0.0);
    player.presses("Use it > Rate it as it is");
    player.reads("This level is easy");
    player.presses("Close > Tip");
    player.paste("Go\nfar");
    assert_eq!(
        (player.sees("level")["seeds"].as_array().unwrap().len(), &player.sees("level")["tip"]),
        (8, &json!("Gofar"))
    );
    player.presses("Tab: Rules > Width: less");
    assert!(player.sees("level")["seeds"].is_null());
}

#[test]
fn a_phone_paints_by_touch_and_types_through_the_pages_own_field() {
    let mut player = Player::on(MemoryStorage::default(), (390.0, 800.0));
    player.presses("Dots > My levels > New level > Anchor");
    player.click_cell(FINGER, 1, 0);
    player.presses("Tab: Finish > Name");
    assert_eq!(player.sees("focus"), "Name");
    let field = player.control("Name").node.id.unwrap();
    player.event(Event::Answer(field, "../<b>Hi".into()));
    player.press("Save as a file");
    let (name, bytes) = player.saved_file();
    assert_eq!(name, "b-hi.json");
    assert!(String::from_utf8(bytes).unwrap().contains(".A....."));
}

#[test]
fn a_bad_file_shows_its_error_hides_no_other_and_travels_in_a_backup() {
    let mut home = Player::with(r#"{"name": "Sent", "moves": 5, "goals": {"red": 3}}"#);
    home.disk.contents().values.insert("levels/a".into(), br#"{"mvoes": 5}"#.into());
    home.presses("Back > Back > Settings > Export");
    let (name, bytes) = home.saved_file();
    let mut away = Player::new();
    for words in ["2 levels", "nothing new"] {
        away.event(Event::File { name: name.clone(), bytes: bytes.clone() });
        away.reads(words);
        away.wait(9000.0);
    }
    away.presses("Dots > My levels");
    away.reads("The key \"mvoes\" is unknown");
    assert!(away.has("Play Sent"));
    let unreadable =
        away.visible.controls.iter().find(|it| it.name.ends_with(".json")).unwrap().name.clone();
    away.presses(&format!("{unreadable} > Delete… > Delete"));
    assert!(away.has("Play Sent") && !away.has(&unreadable));
}

#[test]
fn tab_leaves_a_clicked_field_and_ctrl_a_selects_all_of_one() {
    let mut player = editor();
    for (tab, field) in [("Finish", "Name"), ("Rules", "Moves")] {
        player.presses(&format!("Tab: {tab} > {field}"));
        player.types("12");
        player.input(Input::Key(Key::Letter('a'), Modifiers { control: true, shift: false }));
        player.types("34");
        player.key(Key::Tab);
        player.types("5");
    }
    assert_eq!(
        json!(["name", "tip", "moves"].map(|key| &player.sees("level")[key])),
        json!(["34", "5", 34])
    );
}

#[test]
fn growing_the_board_brings_back_what_shrinking_cut_off_and_back_closes_a_dialog_first() {
    let mut player = editor();
    player.click_cell(LEFT, 6, 0);
    player.presses("Tab: Rules > Width: less > Width: more > Tab: Finish > Rate it as it is");
    player.event(Event::Back);
    assert!(player.has("Rate it as it is") && player.sees("level")["layout"][0] == "......#");
}

#[test]
fn painting_offers_its_goal_which_then_follows_the_brush_and_is_undone_with_it() {
    for (brush, offer, key, counts) in [
        ("Thick ice", "4 ice", "ice", json!([4, 6, 2])),
        ("Anchor", "2 anchors", "anchors", json!([2, 3, 1])),
        ("Flame", "2 fires", "fire", json!(["all", "all", "all"])),
    ] {
        let mut player = editor();
        let goal = |player: &Player| player.sees("level")["goals"][key].clone();
        player.press(brush);
        player.swipe(&[(0, 0), (1, 0)]);
        assert!(goal(&player).is_null());
        player.press(&format!("Add goal: {offer}"));
        assert!(goal(&player) == counts[0] && !player.has(&format!("Add goal: {offer}")));
        player.click_cell(LEFT, 4, 0);
        assert_eq!(goal(&player), counts[1]);
        player.swipe(&[(0, 0), (1, 0)]);
        assert_eq!(goal(&player), counts[2]);
        player.click_cell(LEFT, 4, 0);
        player.reads("its goal went too");
        assert!(goal(&player).is_null() && player.has("Test"), "{brush}");
        player.wait(9000.0);
        player.presses("Undo > Undo > Undo");
        assert_eq!(goal(&player), counts[0]);
        player.press("Undo");
        assert!(goal(&player).is_null() && player.has(&format!("Add goal: {offer}")));
    }
}

#[test]
fn a_goal_of_a_part_stays_as_it_is_until_the_board_holds_less() {
    let mut player = editor();
    player.press("Thin ice");
    player.swipe(&[(4, 0), (6, 0)]);
    player.presses("Add goal: 3 ice > Tab: Goals > Ice: less > Tab: Paint");
    player.click_cell(LEFT, 6, 1);
    assert_eq!(player.sees("level")["goals"]["ice"], 2);
    player.presses("Tab: Rules > Width: less > Width: less");
    assert!(player.sees("level")["goals"]["ice"] == 1 && player.has("Test"));
}

#[test]
fn an_offer_fits_a_phone_and_leaves_the_board_where_it_is() {
    for (size, more_columns) in [((320.0, 480.0), 0), ((320.0, 480.0), 9), ((480.0, 320.0), 9)] {
        for mut tour in Tour::each(&[size]) {
            tour.player.presses("Dots > My levels > New level > Tab: Rules");
            for _ in 0..more_columns {
                tour.player.press("Width: more");
            }
            tour.player.presses("Tab: Paint > Anchor");
            let before = tour.player.cell(6, 3);
            tour.player.click_cell(FINGER, 6, 3);
            tour.look();
            assert!(tour.player.has("Add goal: 1 anchor"));
            assert_eq!(tour.player.cell(6, 3), before, "{size:?}");
            assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
        }
    }
}

#[test]
fn a_scene_keeps_the_deals_and_taking_it_away_gives_the_same_file_back() {
    let mut player = Player::new();
    player.presses("Dots > My levels > Add… > Copy a campaign level > Copy 1 > Tab: Finish");
    let original = player.sees("level").clone();
    assert!(original["seeds"].is_array());
    let mut on_peaks = original.clone();
    on_peaks["format"] = json!(2);
    on_peaks["scene"] = json!("peaks");
    player.press("Peaks");
    assert_eq!(player.sees("level"), &on_peaks);
    player.press("Peaks");
    assert_eq!(player.sees("level"), &original);
}

#[test]
fn a_long_list_draws_only_the_thumbnails_in_sight() {
    let shapes = |count: usize, side: usize| {
        let mut player = Player::new();
        let level =
            json!({"scene": "sea", "width": side, "height": side, "moves": 5, "goals": {"red": 3}});
        for number in 0..count {
            let key = format!("levels/{number}");
            player.disk.contents().values.insert(key, level.to_string().into());
        }
        player.presses("Dots > My levels");
        assert!(player.has("Play Untitled"));
        player.frame.shapes.len()
    };
    assert!(shapes(30, 9) > shapes(30, 3));
    assert_eq!(shapes(50, 9), shapes(30, 9));
    assert_eq!(shapes(300, 9), shapes(150, 9));
}

#[test]
fn a_code_brings_its_levels_scene_into_my_levels() {
    let mut player =
        Player::with(include_str!("../../../../tests/fixtures/v2/codes.txt")).restarted();
    player.presses("Dots > My levels > More for Lagoon > Save as a file");
    assert_eq!(player.saved_file().1, include_bytes!("../../../../tests/fixtures/v2/level.json"));
}

#[test]
fn a_copy_is_edited_in_the_language_that_it_is_played_in() {
    let mut player = Player::new();
    player.app.speak("zh-CN");
    player.presses("Dots > My levels > Add… > Copy a campaign level > Copy 1 > Tab: Finish > Name");
    assert_eq!(player.control("Name").value.as_deref(), Some("起步"));
    player.key(Key::End);
    player.types("2");
    assert_eq!(player.sees("level")["name"], "起步2");
}

#[test]
fn very_long_words_are_shown_cut_short_and_kept_whole() {
    let long = "word ".repeat(90_000);
    let file = json!({"name": long, "tip": long, "moves": 5, "goals": {"red": 3}});
    let mut player = Player::with(&file.to_string());
    let name = format!("{}…", &long[..60]);
    for press in
        ["Pause", "Resume", "Back", &format!("More for {name}"), "Edit", "Tab: Finish", "Peaks"]
    {
        player.press(press);
        let messages =
            player.frame.root.all().flat_map(|node| node.label.iter().chain(&node.value));
        assert!(
            messages.map(|it| player.app.env.catalogue.words(it)).all(|words| words.len() < 500)
        );
    }
    assert!(player.sees("level")["tip"].as_str().unwrap().trim() == long.trim());
}
