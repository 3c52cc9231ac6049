//! The level editor.

use proptest::proptest;
use serde_json::{Value, json};

use crate::app::Event;
use crate::app::tests::harness::{FINGER, LEFT, Player, RIGHT, SIZES, Tour, repeat_while};
use crate::dots::Level;
use crate::dots::pack::Pack;
use crate::dots::progress::my_levels;
use crate::pack::is_level;
use crate::puzzle::Rng;
use crate::puzzle::testing::seeded;
use crate::store::memory::MemoryStorage;
use crate::ui::{Input, Key, Modifiers};

fn editor() -> Player {
    Player::new().with_presses("Make > New level")
}

/// The level's values at these JSON pointers.
fn parts(player: &Player, pointers: &[&str]) -> Value {
    json!(pointers.iter().map(|at| player.sees("level").pointer(at)).collect::<Vec<_>>())
}

#[test]
fn every_campaign_level_passes_through_unchanged() {
    let mut player = Player::new().with_presses("Make");
    let (pack, files) = (Pack::built_in().unwrap(), Pack::built_in_files());
    for (name, file) in files.filter(|&(name, _)| is_level(name)) {
        let level = Level::read(file).unwrap();
        player.copy_built_in(&pack, pack.levels.iter().position(|it| *it.level == level).unwrap());
        player.presses("Tab: Rules > Tab: Goals > Tab: Finish > Save as a file");
        assert!(player.saved_file().1 == file, "{name}");
        player.press("Back");
    }
}

#[test]
fn a_stroke_or_a_typed_word_is_undone_whole_and_can_be_redone() {
    let mut player = editor();
    player.swipe(&[(0, 0), (3, 0)]);
    player.presses("Thin ice > Thin ice");
    player.swipe(&[(2, 0), (5, 0)]);
    player.presses("Tab: Finish > Name");
    player.types("My No 1");
    [Key::Home, Key::Delete, Key::Letter('B')].into_iter().for_each(|key| player.key(key));
    let shown = |player: &Player| parts(player, &["/name", "/layout/0", "/ice/0"]);
    assert_eq!(shown(&player), json!(["By No 1", "####...", "....22."]));
    player.presses("Undo > Undo");
    assert_eq!(shown(&player), json!(["Untitled", "####...", null]));
    player.presses("Redo > Test");
    assert!(player.board().starts_with("####"));
}

#[test]
fn a_problem_is_told_in_the_editors_terms_and_the_draft_survives_a_restart() {
    let mut player = editor();
    player.presses("Tab: Goals > Ice: more");
    player.reads("Paint");
    assert!(!player.has("Test"));
    let mut player = player.restarted();
    player.presses("Make > Edit Untitled > Thin ice");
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
    player.reads("with three stars Ignores the goals");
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
    player.presses("Make > New level > Anchor");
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
    away.presses("Make");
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
        ("Thin ice > Thin ice", "4 ice", "ice", json!([4, 6, 2])),
        ("Anchor", "2 anchors", "anchors", json!([2, 3, 1])),
        ("Flame", "2 fires", "fire", json!(["all", "all", "all"])),
        ("Boulder of 5", "2 boulders", "boulders", json!(["all", "all", "all"])),
        ("Prism", "2 prisms", "prisms", json!([2, 3, 1])),
        ("Flower", "49 flowers", "flowers", json!(["all", "all", "all"])),
    ] {
        let mut player = editor();
        let goal = |player: &Player| player.sees("level")["goals"][key].clone();
        player.presses(brush);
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
            tour.player.presses("Make > New level > Tab: Rules");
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
    player.presses("Make > Add… > Copy a campaign level > Copy 1 > Tab: Finish");
    let original = player.sees("level").clone();
    assert!(original["seeds"].is_array());
    let mut on_peaks = original.clone();
    on_peaks["format"] = original["format"].as_u64().max(Some(2)).into();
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
        player.presses("Make");
        assert!(player.has("Play Untitled"));
        player.frame.shapes.len()
    };
    assert!(shapes(30, 9) > shapes(30, 3));
    assert_eq!(shapes(50, 9), shapes(30, 9));
    assert_eq!(shapes(300, 9), shapes(150, 9));
}

#[test]
fn a_code_brings_its_levels_scene_and_pieces_into_my_levels() {
    for (name, code, file) in [
        (
            "Lagoon",
            include_str!("../../../../tests/fixtures/v2/codes.txt"),
            include_str!("../../../../tests/fixtures/v2/level.json"),
        ),
        (
            "Frog Garden",
            include_str!("../../../../tests/fixtures/v3/pieces/codes.txt"),
            include_str!("../../../../tests/fixtures/v3/pieces/level.json"),
        ),
    ] {
        let mut player = Player::with(code).restarted();
        player.presses(&format!("Make > More for {name} > Save as a file"));
        assert_eq!(player.saved_file().1, file.as_bytes());
    }
}

#[test]
fn a_copy_is_edited_in_the_language_that_it_is_played_in() {
    let mut player = Player::new();
    player.app.speak("zh-CN");
    player.presses("Make > Add… > Copy a campaign level > Copy 1 > Tab: Finish > Name");
    let name = player.control("Name").value.clone().unwrap();
    assert!(!name.is_ascii());
    player.key(Key::End);
    player.types("2");
    assert_eq!(player.sees("level")["name"], name + "2");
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

#[test]
fn one_brush_paints_boulders_of_any_length_and_a_queue_holds_them_and_prisms() {
    let mut player = Player::new().with_presses("Make > New riddle");
    for (x, presses) in (0..).zip([
        "Boulder of 5",
        "Path to break it: less > Path to break it: less > Path to break it: less",
        "Boulder of 3 > Boulder of 4 > Boulder of 5 > Boulder of 6 > Boulder of 7 > Boulder of 8",
        "Prism",
        "Boulder of 9 > Boulder of 9",
    ]) {
        player.presses(presses);
        player.swipe(&[(x, 1), (x, 2)]);
    }
    assert_eq!(parts(&player, &["/queue/1", "/layout/0"]), json!(["539*3", "539*3"]));
}

#[test]
fn there_is_one_frog_which_follows_the_brush_and_never_shares_a_cell_with_a_firefly() {
    let mut player = editor().with_presses("Frog");
    let marks = |player: &Player| parts(player, &["/frog", "/fireflies/0"]);
    player.click_cell(LEFT, 3, 3);
    player.click_cell(LEFT, 1, 0);
    player.press("Firefly");
    player.swipe(&[(0, 0), (3, 0)]);
    assert_eq!(marks(&player), json!([[1, 0], "*.**..."]));
    player.presses("Add goal: 3 fireflies > Frog");
    player.swipe(&[(1, 0), (5, 0)]);
    assert_eq!(marks(&player), json!([[5, 0], "*.**..."]));
    player.click_cell(LEFT, 2, 0);
    assert_eq!(marks(&player), json!([[2, 0], "*..*..."]));
    player.click_cell(LEFT, 2, 0);
    player.reads("Only the frog catches fireflies");
}

#[test]
fn marks_go_with_a_hole_a_right_click_or_their_column_and_come_back() {
    let mut player = editor().with_presses("Flower");
    let marks = |player: &Player| parts(player, &["/frog", "/flowers/0", "/fireflies/0"]);
    player.swipe(&[(4, 0), (6, 0)]);
    player.press("Firefly");
    player.swipe(&[(4, 0), (5, 0)]);
    player.press("Frog");
    player.click_cell(LEFT, 6, 0);
    let painted = json!([[6, 0], "....***", "....**."]);
    player.press("Hole");
    for pointer in [LEFT, RIGHT] {
        player.click_cell(pointer, 5, 0);
        player.click_cell(pointer, 6, 0);
        assert_eq!(marks(&player), json!([null, "....*..", "....*.."]));
        player.presses("Undo > Undo");
        assert_eq!(marks(&player), painted);
    }
    player.presses("Tab: Rules > Width: less > Width: less");
    assert_eq!(marks(&player), json!([null, "....*", "....*"]));
    player.presses("Width: more > Width: more > Long chains leave prisms > Chain length: less");
    for _ in 0..2 {
        player.press("Riddle: no chance");
        assert_eq!((&marks(&player), &player.sees("level")["prism_at"]), (&painted, &json!(5)));
    }
}

#[test]
fn a_goal_of_all_flowers_follows_the_ground_and_a_number_stays() {
    let mut player = editor().with_presses("Tab: Goals");
    let goal = |player: &Player| player.sees("level")["goals"]["flowers"].clone();
    assert!(!player.has("Flowers") && !player.has("Break every boulder"));
    player.presses("Tab: Paint > Flower");
    player.click_cell(LEFT, 0, 0);
    player.presses("Tab: Goals > Every cell in flower > Tab: Paint > Hole");
    player.swipe(&[(0, 1), (2, 1)]);
    player.presses("Tab: Rules > Width: more > Tab: Goals");
    assert_eq!(goal(&player), "all");
    player.presses("Flowers: less > Tab: Rules > Height: more");
    assert_eq!(goal(&player), 52);
    player.presses("Height: less > Height: less");
    assert!(goal(&player) == "all" && player.has("Test"));
}

#[test]
fn the_keyboard_paints_marks_and_a_screen_reader_hears_them() {
    let mut player = editor();
    for name in ["Flower", "Frog"] {
        for control in [name, "Board"] {
            repeat_while(&mut player, |it| it.sees("focus") != control, |it| it.key(Key::Tab));
            player.key(Key::Enter);
        }
    }
    let heard = player.app.env.catalogue.words(&player.frame.announcements[0]);
    assert_eq!(heard, "Any dot, in flower, with the frog");
}

#[test]
fn every_brush_and_goal_fits_the_screen_and_leaves_the_board_where_it_is() {
    for mut tour in Tour::each(&SIZES[..5]) {
        tour.player.presses("Make > New level");
        let before = tour.player.cell(6, 6);
        for (x, brush) in
            (0..).zip(["Thin ice", "Flower", "Boulder of 5", "Prism", "Frog", "Firefly"])
        {
            tour.visit(brush);
            tour.player.click_cell(FINGER, x, 0);
            tour.look();
            assert_eq!(tour.player.cell(6, 6), before, "{brush}");
        }
        tour.visit("Tab: Rules > Long chains leave prisms > Tab: Goals > Tab: Finish > Volcano");
        tour.visit("Back > Add… > Copy a riddle > 11–20 > Tab: Journey");
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn whatever_is_done_the_draft_is_saved_as_a_file_that_reads_back_the_same(seed: u64) {
        const PRESSES: [&str; 20] = [
            "Hole", "Flower", "Firefly", "Frog", "Frog", "Thin ice", "Prism", "Boulder of 5", "Undo",
            "Undo", "Redo", "Width: less", "Width: more", "Height: less", "Height: more",
            "Riddle: no chance", "Long chains leave prisms", "Every cell in flower",
            "Catch every firefly", "Break every boulder",
        ];
        let mut rng = Rng::from_number(seed);
        let mut player = editor().with_presses("Tab: Rules");
        (0..3).for_each(|_| player.presses("Width: less > Height: less"));
        for _ in 0..120 {
            let name = rng.pick(&PRESSES).unwrap();
            for tab in ["Tab: Paint", "Tab: Rules", "Tab: Goals"] {
                if !player.has(name) {
                    player.press(tab);
                }
            }
            if player.has(name) {
                player.press(name);
            }
            let mut cell = || (rng.below(4) as u16, rng.below(4) as u16);
            match (cell(), cell(), rng.below(5)) {
                ((x, y), _, 0) => player.click_cell(RIGHT, x, y),
                (from, to, 1 | 2) => player.swipe(&[from, to]),
                _ => {}
            }
            let saved = my_levels::list(&mut player.app.env.store).remove(0).draft;
            assert_eq!(saved.map(|level| json!(level)).as_ref(), Ok(player.sees("level")));
        }
    }
}
