//! Campaign levels: rule badges, demonstrations, goals, stars and results.

use serde_json::json;

use super::{REDS, level};
use crate::app::tests::harness::{LEFT, Player, SIZES, Tour};
use crate::dots::game::DotsGame;
use crate::dots::pack::Pack;
use crate::sound::Sound;
use crate::store::memory::MemoryStorage;
use crate::text::Catalogue;
use crate::ui::{Color, Fill, Input, Key, Role, Shape};

impl Player {
    fn board_says(&self) -> &str {
        self.control("Board").value.as_deref().unwrap()
    }

    pub(super) fn stars_in_reach(&self) -> String {
        let mut meters = self.frame.root.all().filter(|node| node.role == Role::Meter);
        Catalogue::english().words(meters.find_map(|node| node.label.as_ref()).unwrap())
    }

    fn open_level(&mut self, pack: &Pack, index: usize) {
        self.app.go(DotsGame::new(pack.clone()).campaign_level(index, None));
        self.wait(1000.0);
    }
}

#[test]
fn badges_tell_unusual_rules_and_a_change_from_the_last_level_played_is_pointed_out() {
    let goals = r#""moves": 9, "goals": {"score": 9000}"#;
    let mut player = Player::with(&level(&format!(r#""loops": true, {goals}"#)));

    assert!(player.board_says().starts_with("Loops work here · Join three"));
    player.swipe(&REDS);
    assert_eq!(player.board_says(), "");

    let mut player = player.restarted();
    player.paste(&level(&format!(r#""diagonals": true, {goals}"#)));
    player.reads("No loops Diagonals");
    assert!(player.board_says().starts_with("No loops here · Diagonals work here"));
    // Only looking at a level is not playing it.
    player.paste(&level(r#""loops": true, "moves": 8, "goals": {"score": 9000}"#));
    assert!(!player.board_says().contains("here"));
}

#[test]
fn loops_have_no_badge_before_they_are_met_and_in_a_riddle_only_where_they_work() {
    let mut player = Player::new();
    let riddle = |loops| {
        let board = r#""layout": ["---", "BBB", "RRR"], "queue": [], "goals": {"dots": "all"}"#;
        format!(r#"{{{board}, "loops": {loops}}}"#)
    };
    let chains = level(r#""moves": 9, "goals": {"score": 9000}"#);
    let files = [
        (chains, "0/9,000", None),
        (riddle(false), "6 left", None),
        (riddle(true), "6 left", Some("Loops")),
    ];
    for (file, goal, badge) in files {
        player.paste(&file);
        player.reads(goal);
        let labels = player.frame.root.all().filter_map(|node| node.label.as_ref());
        let mut words = labels.map(|label| Catalogue::english().words(label));
        assert_eq!(words.find(|it| it == "Loops" || it == "No loops").as_deref(), badge);
    }
}

#[test]
fn each_idea_is_demonstrated_once() {
    let icy = r#""ice": ["111..", ".....", ".....", "....."], "goals": {"score": 9000}"#;
    let mut player = Player::new();
    for (moves, said) in
        [(9, "Join three or more, and let go"), (8, "Clear dots on ice to crack it"), (7, "")]
    {
        player.paste(&level(&format!(r#""moves": {moves}, {icy}"#)));
        assert_eq!(player.board_says(), said);
        player.swipe(&REDS);
    }
}

#[test]
fn a_game_in_progress_goes_on_under_its_own_rules_when_its_level_is_moved_and_retuned() {
    let pack = |files: &[(&'static str, &str)]| {
        Pack::read(files.iter().map(|(name, text)| (*name, text.as_bytes())).collect()).unwrap()
    };
    let old = level(r#""moves": 9, "goals": {"score": 9000}"#);
    let new = r#"{"width": 3, "height": 3, "moves": 20, "goals": {"red": 70}}"#;
    let mut player = Player::new();
    player.open_level(&pack(&[("1-kite.json", &old)]), 0);
    player.swipe(&REDS);
    let board = player.sees("board").clone();
    let mut player = player.restarted();
    player.open_level(&pack(&[("1-tulip.json", new), ("2-kite.json", new)]), 1);
    assert_eq!(player.sees("board"), &board);
    player.reads("250/9,000");
}

#[test]
fn a_square_is_never_drawn_closed_where_loops_are_off() {
    let mut player = Player::with(&level(r#""moves": 9, "goals": {"score": 9000}"#));
    player.trace(&[(1, 0), (2, 0), (2, 1), (1, 1), (1, 0)]);
    assert!(player.board_says().starts_with("No loops here"));
    let (last, gap) = (player.cell(1, 1), player.spot(1.0, 0.5));
    let loose = player.frame.shapes.iter().find_map(|shape| match *shape {
        Shape::Line { from, to, .. } if (from - last).length() < 1.0 => Some(to),
        _ => None,
    });
    assert!(loose.unwrap().y > gap.y);
}

#[test]
fn a_path_shows_what_it_would_do_for_each_goal_and_the_counters_tick_as_it_lands() {
    let ice = r#""ice": ["12...", ".....", ".....", "....1"]"#;
    let mut player = Player::with(&level(&format!(
        r#"{ice}, "moves": 9, "goals": {{"score": 900, "red": 4, "blue": 3, "ice": 4}}"#
    )));
    player.trace(&REDS);
    player.reads("0/900 +250 0/4 +4 0/3 0/4 +2");
    player.input(Input::Up(LEFT, player.cell(4, 0)));
    player.reads("0/900 0/4 0/3 0/4");
    player.wait(700.0);
    player.reads("250/900 4/4 0/3 2/4");
}

#[test]
fn the_stars_in_reach_follow_the_moves_and_a_hint_which_gives_its_reason() {
    let mut player = Player::with(&level(r#""moves": 6, "stars": [1, 4], "goals": {"blue": 30}"#));
    assert_eq!(player.stars_in_reach(), "3 stars: win within 2 moves");
    player.swipe(&REDS);
    assert_eq!(player.stars_in_reach(), "3 stars: win with this move");
    player.presses("Hint > Show me");
    assert_eq!(player.stars_in_reach(), "Hint taken · 2 stars: win within 4 moves");
    player.reads("blue");
}

#[test]
fn level_six_marks_its_purple_and_says_when_the_last_of_it_is_out_of_reach() {
    let mut player = Player::new();
    player.open_level(&Pack::built_in().unwrap(), 5);
    player.reads("The ringed dots never refill.");
    player.paste(r#"{"layout": ["RRRRR", "YGYGY", "PPPPP"], "colors": ["red", "green"], "loops": true, "moves": 9, "goals": {"purple": 5}}"#);
    player.swipe(&[(0, 2), (3, 2)]);
    player.reads("the last purple dots cannot be cleared");
    player.presses("Start again… > Give up");
    assert_eq!(player.sees("moves"), 0);
}

#[test]
fn a_win_counts_its_stars_aloud_until_any_input_skips_to_the_end() {
    let stars_heard = |is_hurried: bool| {
        let mut player =
            Player::with(&level(r#""moves": 9, "stars": [3, 6], "goals": {"red": 5}"#));
        player.swipe(&REDS);
        for frame in 0..150 {
            player.wait(20.0);
            if is_hurried && frame == 60 {
                assert_eq!(player.sees("moving"), true);
                player.key(Key::Letter('x'));
            }
        }
        player.reads("Level complete 8 moves to spare");
        player.heard().into_iter().filter(|sound| matches!(sound, Sound::Star(_))).count()
    };
    assert_eq!([stars_heard(false), stars_heard(true)], [3, 1]);
}

#[test]
fn a_loss_leads_to_its_review_and_a_watched_win_makes_every_later_try_hinted() {
    let mut player = Player::with(&level(r#""moves": 1, "goals": {"red": 5}"#));
    player.swipe(&[(0, 3), (2, 3)]);
    player.wait(1000.0);
    player.press("Review");
    player.reads("Wins the level.");
    player.presses("Back > Watch a win");
    player.reads("every try at this board counts as hinted.");
    player.presses("Not now > Watch a win > Show me");
    player.wait(9000.0);
    assert_eq!((player.sees("screen"), player.sees("status")), (&json!("replay"), &json!("won")));
    player.presses("Back > Same board");
    assert_eq!(player.stars_in_reach(), "Hint taken · 2 stars: win with this move");
    player.swipe(&REDS);
    player.wait(1000.0);
    player.presses("More > Same board");
    assert_eq!(player.stars_in_reach(), "Hint taken · 2 stars: win with this move");
}

#[test]
fn the_end_of_a_world_and_of_the_campaign_are_occasions_that_fit_every_screen() {
    let easy = level(r#""name": "Snowflake", "moves": 3, "goals": {"red": 5}"#);
    let manifest = r#"{"worlds": [{"name": "Thin Ice", "levels": 2, "scene": "peaks"}, {"name": "Deep Water", "levels": 2}]}"#;
    let files =
        ["1-a.json", "2-b.json", "3-c.json", "4-d.json"].map(|name| (name, easy.as_bytes()));
    let pack = Pack::read(files.into_iter().chain([("pack.json", manifest.as_bytes())]).collect())
        .unwrap();
    let next = "Next: 3 · Snowflake";
    let wins = [
        (1, "The ice is broken 1 level still to win · 3 of 6 stars", next),
        (0, "The ice is broken Thin Ice complete · 6 of 6 stars You have earned this scene", next),
        (0, "Level complete", next),
        (3, "Journey’s end 1 level still to win · 9 of 12 stars", next),
        (2, "The journey is complete Every level won · 12 of 12 stars", "Done"),
    ];
    for mut tour in Tour::each(&SIZES) {
        for (index, words, next) in wins {
            tour.player.open_level(&pack, index);
            tour.player.swipe(&REDS);
            tour.look();
            tour.player.reads(words);
            assert_eq!(tour.player.has("Use it"), words.contains("complete ·") || index == 2);
            assert!(tour.player.has(next), "{next}");
            tour.player.wait(1000.0);
            assert_eq!(tour.player.sees("moving"), false);
        }
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}

#[test]
fn no_star_is_promised_when_a_goal_is_out_of_reach() {
    let ice = r#""ice": [".....", ".....", ".....", "2...."]"#;
    let mut player = Player::with(&level(&format!(r#"{ice}, "moves": 2, "goals": {{"ice": 2}}"#)));
    player.swipe(&REDS);
    player.reads("Too few moves are left");
    assert_eq!(player.stars_in_reach(), "No win from here");
}

#[test]
fn a_game_with_no_moves_has_no_review() {
    let mut player = Player::with(&level(r#""seconds": 5, "goals": {"score": 9000}"#));
    player.swipe(&[(0, 0)]);
    player.wait(6000.0);
    player.wait(1000.0);
    assert!(player.has("Watch a win") && !player.has("Review"));
}

#[test]
fn on_a_sideways_screen_a_rule_is_told_beside_the_board_and_covers_no_dot() {
    let is_bubble = |shape: &Shape| matches!(*shape, Shape::Box { rect, fill, .. } if fill == Fill::Flat(Color::YELLOW) && rect.y < 30.0);
    let mut player = Player::on(MemoryStorage::default(), (740.0, 360.0));
    player.paste(r#"{"colors": ["red", "blue"], "loops": true, "moves": 9, "goals": {"red": 90}}"#);
    player.wait(9000.0);
    player.reads("Loops work here");
    assert!(!player.frame.shapes.iter().any(is_bubble));
}
