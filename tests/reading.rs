//! Files as people have them, through the commands.

mod support;

use serde_json::json;
use support::Arcade;

const LEVEL: &str = r#"{"moves": 5, "goals": {"score": 90}}"#;

#[cfg(target_os = "linux")]
#[test]
fn every_command_that_takes_a_board_takes_every_form() {
    let arcade = Arcade::new();
    arcade.write("save", "SAVEFILE:1:x\nCPARAMS :5:4x3n2\nDESC    :8:3,0,u801\n");
    arcade.write("titled", "My board\nX...\n....\n...X\n");
    arcade.write("bits", "1000\n0000\n0001\n");
    let links = ["https://example.org/#4x3%3A3,0,801", "https://example.org/?b=43&m=g08"];
    for board in ["save", "titled", "bits", "`4x3:u801`"].into_iter().chain(links) {
        let facts = arcade.run(&format!("mines inspect {board} --json")).ok().last();
        assert_eq!(facts["grid"], json!(["*...", "....", "...*"]), "{board}");
        arcade.feed(&format!("mines play --board {board}"), "3,0\n0,2\n").ok().says("You won");
        for command in ["open", "mines --board"] {
            arcade.run(&format!("{command} {board}")).fails(1, "no display");
        }
    }
}

#[test]
fn a_picture_is_called_one_by_every_command() {
    let arcade = Arcade::new();
    arcade.write("picture", include_bytes!("../assets/icon-192.png"));
    for command in ["open", "mines inspect", "dots check", "replay", "import", "mines review"] {
        arcade.run(&format!("{command} picture")).fails(1, "this is a picture (PNG)");
    }
}

#[test]
fn a_position_may_give_its_own_total() {
    let position = "Stuck here:\n```text\n4x3x2\rH100\r\nH111\nHHHH\n```\n";
    for command in ["mines analyse --json", "mines analyse --json --mines 5"] {
        let answer = Arcade::new().feed(command, position).ok().last();
        assert_eq!(answer["safe"], json!([[0, 2], [1, 2], [2, 2]]));
    }
    let arcade = Arcade::new();
    arcade.feed("mines analyse", "4x3x2\nH100\nH111\n").fails(1, "says 4x3, but the rows are 4x2");
    arcade.feed("mines analyse", "#100\n#111\n").fails(2, "--mines");
}

#[test]
fn a_known_mine_leaves_a_cell_to_guess() {
    let answer = Arcade::new().feed("mines analyse --mines 3 --json", "*2#\n###\n###").ok().last();
    assert!(answer["safe"] == json!([]) && answer["guess"].is_array(), "{answer}");
}

#[test]
fn a_pack_is_checked_in_its_order_with_its_manifest_in_any_case() {
    let arcade = Arcade::new();
    arcade.write("pack/Pack.json", r#"{"$schema": "x", "Title": "Isles"}"#);
    for number in [10, 1, 2] {
        arcade.write(format!("pack/{number}_level.json"), LEVEL);
    }
    let report = arcade.run("dots check pack").ok().out.replace(['/', '\\'], " ");
    assert_eq!(report, "pack 1_level.json: ok\npack 2_level.json: ok\npack 10_level.json: ok\n");
    arcade.run("dots bundle pack").ok();
}

#[test]
fn check_warns_of_a_dot_that_may_mark_thousands() {
    let arcade = Arcade::new();
    arcade.write("level", LEVEL.replace("90", "2.000"));
    let verdict = arcade.run("dots check level --json").fails(0, "warning: goals: score").last();
    assert!(verdict["ok"] == true && verdict["warnings"].as_array().unwrap().len() == 1);
}

#[cfg(unix)]
#[test]
fn nobodys_text_or_file_name_steers_the_terminal() {
    let arcade = Arcade::new();
    let words = r#"{"name": "\u001b[31mA", "tip": "\u009b2J", "seeds": ["\u001b[32m"], "#;
    arcade.write("pack/\x1B[2J.json", LEVEL.replacen('{', words, 1));
    arcade.write("record", r#"{"format":1,"game":"mines","\u001b[31mx":1}"#);
    for command in [
        "dots play pack/\x1B[2J.json",
        "dots check pack",
        "dots bundle pack",
        "replay record",
        "open gone\x1B[2J",
        "stats \u{9B}2J",
    ] {
        let outcome = arcade.run(command);
        let printed = outcome.out + &outcome.err;
        assert!(!printed.contains(['\x1B', '\u{9B}']) && printed.contains("\\u00"), "{printed:?}");
    }
}
