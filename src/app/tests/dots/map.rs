//! The map of Dots: where it opens, how it is steered, and its marker.

use crate::app::Event;
use crate::app::tests::harness::{Player, SIZES, Tour, repeat_while};
use crate::dots::game::DotsGame;
use crate::dots::pack::Pack;
use crate::ui::{Key, Role};

/// Levels that one swipe along the top row wins, with three stars. Their names are made of the
/// campaign's words, which a tour knows to be in no catalogue.
fn easy_pack(manifest: &str, count: usize) -> DotsGame {
    let mut pack = Pack::default();
    pack.add("pack.json", manifest.as_bytes()).unwrap();
    for number in 1..=count {
        let keys =
            r#""layout": ["RRR", "YGB", "GYB"], "moves": 9, "goals": {"red": 3}, "stars": [1, 2]"#;
        let level = format!(r#"{{"name": "Cutting Corners Snowflake {number}", {keys}}}"#);
        pack.add(&format!("cape-{number}.json"), level.as_bytes()).unwrap();
    }
    DotsGame::new(pack)
}

fn two_worlds() -> DotsGame {
    easy_pack(
        r#"{"worlds": [{"name": "Thin Ice", "levels": 10}, {"name": "Deep Water", "levels": 20}]}"#,
        30,
    )
}

/// Wins the level with this number, and goes back to the map.
fn win(player: &mut Player, dots: &DotsGame, number: usize) {
    player.app.go(dots.campaign_level(number - 1, None));
    player.wait(0.0);
    player.swipe(&[(0, 0), (2, 0)]);
    assert_eq!(player.sees("status"), "won");
    repeat_while(
        player,
        |player| player.sees("screen") != "dots map",
        |player| player.event(Event::Back),
    );
}

fn is_in_sight(player: &Player, name: &str) -> bool {
    let node = &player.control(name).node;
    node.visible().h > node.rect.h - 1.0
}

fn title(player: &Player) -> &str {
    let mut texts = player.visible.texts.iter();
    &texts.find(|text| text.node.role == Role::Heading).unwrap().name
}

#[test]
fn it_opens_on_the_next_level_with_its_name_and_its_world_at_every_size() {
    for mut tour in Tour::each(&SIZES) {
        let dots = two_worlds();
        for number in [13, 16, 19] {
            win(&mut tour.player, &dots, number);
            tour.player.app.go(dots.home());
            tour.look();
            assert!(is_in_sight(&tour.player, &format!("Level {}", number + 1)));
            tour.player.reads(&format!("Cutting Corners Snowflake {}", number + 1));
            assert_eq!(title(&tour.player), "Deep Water");
        }
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}

#[test]
fn a_won_level_shows_its_stars_and_a_locked_one_cannot_be_pressed() {
    let mut player = Player::new();
    win(&mut player, &two_worlds(), 2);
    assert_eq!(player.control("Level 2").value.as_deref(), Some("3 stars"));
    assert_eq!(player.control("Level 1").value, None);
    assert!(player.has("Level 5") && !player.has("Level 6"));
    player.reads("Thin Ice 3/30 Deep Water 0/60");
}

#[test]
fn after_a_win_the_marker_walks_on_and_then_rests() {
    let mut player = Player::new();
    win(&mut player, &two_worlds(), 1);
    assert_eq!(player.sees("marker"), 1.0);
    player.wait(600.0);
    let marker = player.sees("marker").as_f64().unwrap();
    assert!(1.0 < marker && marker < 2.0, "{marker}");
    player.wait(1000.0);
    assert_eq!((player.sees("marker").as_f64(), player.frame.wake), (Some(2.0), None));
    player.presses("Records > Back");
    assert_eq!((player.sees("marker").as_f64(), player.frame.wake), (Some(2.0), None));
}

#[test]
fn the_walk_holds_nothing_up() {
    let mut player = Player::new();
    win(&mut player, &two_worlds(), 1);
    player.key(Key::Enter);
    player.reads("2 · Cutting Corners Snowflake 2");
}

#[test]
fn with_reduced_motion_the_marker_is_there_at_once() {
    let mut player = Player::new();
    player.app.env.system.reduced_motion = true;
    win(&mut player, &two_worlds(), 1);
    assert_eq!((player.sees("marker").as_f64(), player.frame.wake), (Some(2.0), None));
}

#[test]
fn the_arrows_follow_the_trail_level_by_level_and_the_title_follows_them() {
    for Tour { mut player, .. } in Tour::each(&SIZES) {
        let size = (player.app.window.width, player.app.window.height);
        win(&mut player, &two_worlds(), 29);
        player.key(Key::Down);
        for (key, numbers, world) in [
            (Key::Down, (1..30).rev().collect::<Vec<_>>(), "Thin Ice"),
            (Key::Up, (2..=30).collect(), "Deep Water"),
        ] {
            for name in numbers.into_iter().map(|number| format!("Level {number}")) {
                player.key(key);
                assert_eq!(player.sees("focus"), &name, "{size:?}");
                assert!(is_in_sight(&player, &name));
            }
            assert_eq!(title(&player), world);
        }
    }
}

#[test]
fn a_button_finds_the_marker_once_it_is_out_of_sight() {
    let mut player = Player::new().with_presses("Dots");
    assert!(!player.has("Show the next level"));
    (0..3).for_each(|_| player.key(Key::PageUp));
    assert!(!is_in_sight(&player, "Level 1"));
    player.press("Show the next level");
    assert!(is_in_sight(&player, "Level 1"));
}

#[test]
fn a_long_trail_draws_only_what_is_in_sight() {
    let shapes = |count: usize| {
        let mut player = Player::new();
        win(&mut player, &easy_pack("{}", count), 18);
        player.frame.shapes.len()
    };
    assert_eq!(shapes(48), shapes(240));
}

#[test]
fn a_pack_of_one_level_has_a_map_under_its_own_title() {
    for mut tour in Tour::each(&SIZES) {
        tour.player.app.go(easy_pack(r#"{"title": "Wildfire"}"#, 1).home());
        tour.look();
        assert!(is_in_sight(&tour.player, "Level 1") && title(&tour.player) == "Wildfire");
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}

#[test]
fn the_records_are_a_few_keys_away_when_the_marker_is_far_back() {
    let mut player = Player::new();
    win(&mut player, &two_worlds(), 30);
    assert_eq!(player.sees("marker"), 1.0);
    let presses = (1..40).find(|_| {
        player.key(Key::Tab);
        player.sees("focus") == "Records"
    });
    assert!(presses.unwrap() <= 7, "{presses:?}");
    player.types("r");
    assert_eq!(player.sees("screen"), "dots-records");
}
