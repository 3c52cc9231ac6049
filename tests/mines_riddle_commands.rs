//! `arcade mines riddle`.

mod support;

use serde_json::json;
use support::Arcade;

const ROW: &str = r#"{"grid": "square", "layout": ["o*o.-*o"], "rows": [0]}"#;
const TOSS: &str = r#"{"grid": "hex", "layout": ["*.", "o_"]}"#;

#[test]
fn check_gives_the_rounds_or_the_cause_and_carries_on_past_a_bad_file() {
    let arcade = Arcade::new();
    arcade.write("row", ROW);
    arcade.write("toss", TOSS);
    let checked = arcade.run("mines riddle check toss nothing row --json").fails(1, "toss").json();
    let cause = checked[0]["error"].as_str().unwrap();
    assert!(cause.contains("needs a guess") && cause.contains("0,0"), "{cause}");
    assert_eq!(checked[1]["ok"], false);
    assert_eq!(checked[2], json!({"file": "row", "ok": true, "rounds": [1, 1]}));
}

#[test]
fn a_slip_changes_nothing_but_the_stars_and_shows_its_counterexample_once() {
    let arcade = Arcade::new();
    arcade.write("row", ROW);
    let lines = "1,0\n9,0\n3,0\n";
    let states = arcade.feed("mines riddle play row --json", lines).ok().json();
    assert_eq!(
        states[0],
        json!({"status": "playing", "board": ["1#1###1"], "slips": 0, "stars": 0})
    );
    assert_eq!(
        (&states[1]["counterexample"], &states[1]["slips"]),
        (&json!([".*...*."]), &json!(1))
    );
    assert!(states[2]["error"].as_str().unwrap().contains("off the board"));
    assert_eq!(states[3], json!({"status": "won", "board": ["1#10-#1"], "slips": 1, "stars": 2}));
    arcade.feed("mines riddle play row", lines).ok().says("Mines: 2 in all, 2 in row 0.");
}

#[test]
fn a_seed_gives_the_same_valid_riddles_on_any_number_of_threads() {
    let arcade = Arcade::new();
    let generate = "mines riddle generate --size 6x6 --mines 12 --insights 4 --grid hex --seed a";
    let [one, two] = [1, 2]
        .map(|threads| arcade.run(&format!("{generate} --count 3 --threads {threads}")).ok().out);
    assert_eq!((one.lines().count(), &one), (3, &two));
    arcade.write("new", one.lines().next().unwrap());
    arcade.run("mines riddle check new").ok();
    arcade.run(&generate.replace("6x6", "12x12")).fails(1, "144 cells");
}

#[test]
fn a_number_names_a_built_in_riddle_unless_a_file_has_that_name() {
    let arcade = Arcade::new();
    let all = arcade.run("mines riddle check --json").ok().json();
    assert_eq!(all.len(), 60);
    assert_eq!(arcade.run("mines riddle check 60 --json").ok().last()["rounds"], all[59]["rounds"]);
    assert_eq!(arcade.feed("mines riddle play 1 --json", "").ok().last()["status"], "playing");
    arcade.run("mines riddle play 0").fails(1, "there is no riddle 0: there are 1 to 60");
    arcade.write("1", TOSS);
    arcade.run("mines riddle check 1").fails(1, "needs a guess");
}

#[test]
fn each_game_names_the_others_file() {
    let arcade = Arcade::new();
    arcade.write("pack/riddle.json", ROW);
    arcade.write("level.json", r#"{"moves": 5, "Goals": {"score": 1}}"#);
    for command in ["check pack", "bundle pack", "play pack/riddle.json", "par pack/riddle.json"] {
        arcade.run(&format!("dots {command}")).fails(1, "riddle.json: it is a Minesweeper riddle");
    }
    for command in ["check", "play"] {
        arcade.run(&format!("mines riddle {command} level.json")).fails(1, "it is a Dots level");
    }
}

#[test]
fn a_record_replays_to_the_state_that_play_ended_in() {
    let arcade = Arcade::new();
    arcade.write("row", ROW);
    let played =
        arcade.feed("mines riddle play row --json --record game", "1,0\n3,0\n").ok().last();
    assert_eq!(played["status"], "won");
    assert_eq!(arcade.run("replay game --json").ok().last(), played);
}

#[test]
fn the_window_is_not_opened_for_a_bad_riddle() {
    let arcade = Arcade::new();
    arcade.write("toss", TOSS);
    arcade.run("mines --riddle toss").fails(1, "toss: it needs a guess");
    arcade.run("mines --riddle 61").fails(1, "there is no riddle 61");
    arcade.run("mines --riddle 1 play").fails(2, "--riddle opens the window");
}
