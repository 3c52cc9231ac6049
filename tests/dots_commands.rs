//! `arcade dots play` and `check`.

mod support;

use serde_json::json;
use support::Arcade;

const PATH: &str = "0,0 1,0 2,0\n";

fn with_level(rest: &str) -> Arcade {
    let arcade = Arcade::new();
    let level = format!(r#"{{"layout": ["RRR", "GYB", "YBG"], "seeds": ["a"], {rest}}}"#);
    arcade.write("level", level);
    arcade
}

#[test]
fn a_level_is_won_on_the_last_move_and_its_record_outlives_the_file() {
    let arcade = with_level(r#""moves": 1, "goals": {"red": 2}"#);
    let game = arcade.feed("dots play level --json --record game", PATH).ok();
    let start = json!({
        "status": "playing", "board": ["RRR", "GYB", "YBG"], "score": 0, "moves_left": 1,
        "seconds_left": null, "goals": {"red": 2}, "stars": 0, "shuffled": false,
    });
    assert_eq!((&game.json()[0], game.err.as_str()), (&start, ""));
    let end = game.last();
    assert_eq!(
        json!([end["status"], end["score"], end["goals"], end["stars"]]),
        json!(["won", 90, {"red": 0}, 3])
    );
    arcade.write("level", "");
    assert_eq!(arcade.run("replay game --json").ok().json(), [end]);
    arcade.run("replay game").ok().says("You won, with 3 stars.");
}

#[test]
fn a_move_takes_three_seconds_and_needs_only_some_time_left() {
    for (seconds, left, status) in [(10, 7, "playing"), (1, 0, "lost")] {
        let arcade = with_level(&format!(r#""seconds": {seconds}, "goals": {{"score": 999}}"#));
        let end = arcade.feed("dots play level --json", PATH).ok().last();
        assert_eq!(
            json!([end["seconds_left"], end["status"], end["score"]]),
            json!([left, status, 90])
        );
    }
}

#[test]
fn the_state_shows_the_new_pieces_and_the_direction_of_a_path_matters() {
    let arcade = Arcade::new();
    let level = json!({
        "queue": [], "layout": ["RR*G", "Y5BG", "YYBB"], "frog": [0, 0],
        "fireflies": ["....", "...*", "...."], "flowers": ["*...", "....", "...."],
        "goals": {"fireflies": "all", "boulders": "all"}, "par": 1,
    });
    arcade.write("hop", level.to_string());
    let states = arcade.feed("dots play hop --json", "0,0 1,0 2,0 3,0 3,1").ok().json();
    for (key, file_key) in [("board", "layout"), ("frog", "frog"), ("fireflies", "fireflies")] {
        assert_eq!(states[0][key], level[file_key]);
    }
    let end = &states[1];
    assert_eq!(json!([end["status"], end["frog"]]), json!(["won", [3, 1]]));
    assert_eq!(end["flowers"], json!(["****", "...*", "...."]));
    let backward = arcade.feed("dots play hop --json", "3,1 3,0 2,0 1,0 0,0").ok().last();
    assert_eq!(backward["goals"], json!({"boulders": 0, "fireflies": 1}));
    arcade.run("dots play hop").ok().says("The frog is at 0,0.");
}

#[test]
fn a_line_that_is_no_legal_path_adds_an_error_and_changes_nothing() {
    let arcade = with_level(r#""moves": 5, "goals": {"score": 999}"#);
    let lines = "\nwhat\n0,0 1,0\n0,0 2,0 1,0\n0,0 1,0 1,1\n0,0 1,0 0,0\n1,0 2,0 3,0\n";
    let mut states = arcade.feed("dots play level --json", lines).ok().json();
    assert_eq!(states.len(), 8);
    for mut state in states.split_off(1) {
        assert!(state.as_object_mut().unwrap().remove("error").is_some());
        assert_eq!(state, states[0]);
    }
    assert!(arcade.feed("dots play level", lines).ok().says("0  R R R").err.contains("not beside"));
}

#[test]
fn the_campaign_is_valid_and_goes_by_number() {
    let arcade = Arcade::new();
    let levels = arcade.run("dots check --json").ok().json().len();
    arcade.run(&format!("dots play {levels}")).ok().says("Still needed");
    for number in [0, levels + 1] {
        arcade.run(&format!("dots play {number}")).fails(1, "there is no level");
    }
}

#[test]
fn check_reports_every_bad_file() {
    let arcade = Arcade::new();
    arcade.write("pack/1-good.json", r#"{"moves": 5, "goals": {"score": 1}}"#);
    arcade.write("pack/2-typo.json", r#"{"mvoes": 5}"#);
    arcade.write("pack/3-cut.json", "{\n\"moves\"");
    let text = arcade.run("dots check pack").says("1-good.json: ok");
    text.fails(1, "2-typo.json: unknown key \"mvoes\"; did you mean")
        .fails(1, "3-cut.json: line 2");
    let files = arcade.run("dots check pack --json").fails(1, "").json();
    assert_eq!(
        files.iter().map(|file| file["ok"] == true).collect::<Vec<_>>(),
        [true, false, false]
    );
}

#[test]
fn a_packs_translations_are_checked_and_bundled_but_are_not_levels() {
    let arcade = Arcade::new();
    arcade
        .write("translations/1-sea.json", r#"{"name": "Sea", "moves": 5, "goals": {"score": 1}}"#);
    arcade.write("translations/translations/zh-CN.json", r#"{"Sea": "海"}"#);
    assert_eq!(arcade.run("dots check translations --json").ok().json().len(), 1);
    arcade.run("dots bundle translations").ok().says(r#""translations/zh-CN.json":"#);
    arcade.write("translations/translations/zh-CN.json", "{\n\"Sea\": [");
    arcade.run("dots check translations").fails(1, "zh-CN.json: line 2");
}

#[test]
fn a_pack_or_a_code_is_checked_before_any_window_opens() {
    let arcade = Arcade::with_fixtures();
    arcade.run("dots --levels pack --level 3").fails(1, "no display");
    arcade.run("dots --levels pack --level 4").fails(1, "no level 4");
    assert_eq!(arcade.run("dots bundle pack").ok().last().as_object().unwrap().len(), 4);
    arcade.write("pack/04-bad.json", "{}");
    arcade.run("dots --levels pack").fails(1, "04-bad.json: moves");
    arcade.run("dots bundle pack").fails(1, "04-bad.json: moves");
    let code = arcade.read("codes.txt").lines().next().unwrap().to_owned();
    arcade.run(&format!("open https://example.org/#{code}.")).fails(1, "no display");
    arcade.run(&format!("open https://example.org/#{}", &code[..20])).fails(1, "cut off");
}
