//! Reviews, and other programs' replays, through the commands.

mod support;

use serde_json::{Value, json};
use support::Arcade;

/// Opens the top right corner, flags a safe cell, and then opens a mine that was certain.
const LOSS: &str = "Width: 4\nHeight: 3\nPlayer: Ana\nTimestamp: 2021-10-16T06:06:04\n\
    Time: 99.00\nBoard:\n*000\n0000\n000*\nEvents:\n\
    0.50 lc (56 8)\n0.60 lr (56 8)\n1.00 rc (8 40)\n1.10 rr (8 40)\n1.70 lc (56 40)\n1.85 lr (56 40)\n";

fn with_loss() -> Arcade {
    let arcade = Arcade::with_fixtures();
    arcade.write("loss.rawvf", LOSS);
    arcade
}

fn take_texts(review: &mut Value) -> Vec<Value> {
    let moments = review["moments"].as_array_mut().unwrap().iter_mut();
    moments.map(|moment| moment.as_object_mut().unwrap().remove("text").unwrap()).collect()
}

#[test]
fn a_review_gives_the_board_the_result_the_clicks_and_the_moments() {
    let arcade = with_loss();
    let saved = arcade.saved();
    let mut review = arcade.run("mines review loss.rawvf --json").ok().last();
    let texts = take_texts(&mut review);
    let wanted = json!({
        "file": "loss.rawvf", "format": "rawvf", "width": 4, "height": 3, "mines": 2, "bbbv": 2,
        "won": false, "ms": 1250, "left": 2, "right": 1, "double": 0, "exact": true,
        "zini": 2, "fewest": 2, "player": "Ana", "started": "2021-10-16T06:06:04",
        "time": {"plain": 1250, "jumps": 0, "wasted": 0, "patterns": 0, "openings": 0, "guesses": 0},
        "moments": [
            {"ms": 400, "kind": "wrong_flag", "cell": [0, 2], "pattern": "1-1"},
            {"ms": 1250, "kind": "blunder", "cell": [3, 2], "risk": 1.0, "pattern": "1-1"},
        ],
    });
    assert_eq!(review, wanted);

    arcade
        .run("mines review loss.rawvf")
        .ok()
        .says("loss.rawvf (RAWVF): 4x3, 2 mines, 3BV 2, ZiNi 2, fewest found 2\n")
        .says("Played by Ana on 2021-10-16 at 06:06:04.\n")
        .says("Lost after 1.250 s, with 2 left, 1 right and 0 double clicks.\n")
        .says(&format!("1.250 s  3,2    {}\n", texts[1].as_str().unwrap()));
    assert_eq!(arcade.saved(), saved);
}

#[test]
fn our_own_record_is_reviewed_with_no_count_of_clicks() {
    let arcade = Arcade::new();
    arcade.feed("mines play --board 4x3:3,0,u801 --record game", "0,2\n").ok();
    let review = arcade.run("mines review game --json").ok().last();
    let facts = ["format", "won", "left", "moments"].map(|key| review[key].clone());
    assert_eq!(facts, [json!("record"), json!(true), json!(null), json!([])]);
    arcade.run("mines review game").ok().says("No guess, blunder, wrong flag or stall.");
}

#[test]
fn a_review_carries_on_past_bad_files() {
    let arcade = with_loss();
    arcade.write("cut", &LOSS[..LOSS.len() - 3]);
    let files = "cut gone dots-loops.record.json board.mbf loss.rawvf";
    let answers = arcade.run(&format!("mines review {files} --json")).fails(1, "cut: ").json();
    assert_eq!(answers[0], json!({"file": "cut", "error": "the RAWVF replay is cut off"}));
    for (answer, cause) in answers[1..].iter().zip(["no such file", "not of mines", "no game"]) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert_eq!(answers[4]["ms"], 1250);
    arcade.run(&format!("mines review {files}")).fails(1, "is cut off").says("Lost after");
    arcade.run("mines review").fails(2, "FILE");
}

#[cfg(target_os = "linux")]
#[test]
fn replay_and_open_take_what_review_takes_and_refuse_what_it_refuses() {
    let arcade = with_loss();
    let state = arcade.run("replay loss.rawvf --json").ok().last();
    assert_eq!(state["board"], json!(["*100", "#111", "F##*"]));
    arcade.run("open loss.rawvf").fails(1, "no display");

    arcade.write("cut", b"*rmv\0\x02\x01\x05");
    arcade.write("clone", b"\x11Minesweeper Clone 0.97\0");
    for command in ["replay", "open", "mines review"] {
        arcade.run(&format!("{command} cut")).fails(1, "the RMV replay is cut off");
        arcade.run(&format!("{command} clone")).fails(1, "an MVF replay");
    }
}

/// An EVF 3 of a 4x3 board, with a left click on each of these pixels, a second apart.
fn evf(clicks: &[[u16; 2]]) -> Vec<u8> {
    let mut file = [&[3, 0, 0, 3, 4, 0, 2, 16][..], &[0; 15], &[0x80, 0x10]].concat();
    for (second, [x, y]) in (0u32..).zip(clicks) {
        for code in [2, 3] {
            let time = &(1000 * second).to_be_bytes()[1..];
            file.extend([&[code], time, &x.to_be_bytes(), &y.to_be_bytes()].concat());
        }
    }
    [file, vec![255]].concat()
}

#[test]
fn each_game_of_a_set_is_reviewed_and_replayed() {
    let (arcade, mut set) = (Arcade::new(), vec![0, 0, 0]);
    for game in [evf(&[[56, 8], [8, 40]]), evf(&[]), evf(&[[56, 8], [8, 8]])] {
        set.extend([&b"name\0"[..], &(game.len() as u32).to_be_bytes(), &game].concat());
    }
    arcade.write("set", set);
    let reviews = arcade.run("mines review set --json").fails(1, "set, game 2: ").json();
    let facts = reviews.iter().map(|it| json!([it["game"], it["won"], it["ms"]]));
    assert_eq!(
        Value::from_iter(facts),
        json!([[1, true, 1000], [2, null, null], [3, false, 1000]])
    );
    let states = arcade.run("replay set --json").fails(1, "set, game 2: ").json();
    let facts = states.iter().map(|it| json!([it["game"], it["status"]]));
    assert_eq!(Value::from_iter(facts), json!([[1, "won"], [3, "lost"]]));
}

#[test]
fn a_file_that_holds_no_game_is_refused_as_what_it_is() {
    let arcade = Arcade::with_fixtures();
    arcade.write("x.MVR", [2, 64, 20, 200, 80, 0, 11, 48, 85, 122]);
    arcade.write("riddle", r#"{"format": 2, "layout": ["RRR"], "goals": {"dots": "all"}}"#);
    arcade.write("other", r#"{"format": 2}"#);
    for command in ["replay", "mines review"] {
        for (file, cause) in [
            ("x.MVR", "an MVR replay"),
            ("riddle", "a Dots level"),
            ("backup.json", "a backup"),
            ("other", "not the record of a game"),
        ] {
            arcade.run(&format!("{command} {file}")).fails(1, cause);
        }
    }
}
