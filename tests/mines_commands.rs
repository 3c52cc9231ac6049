//! `arcade mines play`, `inspect` and `clicks`.

mod support;

use serde_json::json;
use support::Arcade;

fn with_board() -> Arcade {
    let arcade = Arcade::new();
    arcade.write("board", "*...\n....\n...*\n");
    arcade
}

#[test]
fn a_board_is_won_with_flags_and_chords_and_its_record_replays() {
    let arcade = with_board();
    let lines = "3,0\r\nf 0,0\nc 1,1\n0 2\nnever read\n";
    let game = arcade.feed("mines play --board board --json --record game", lines).ok();
    let statuses: Vec<_> = game.json().iter().map(|state| state["status"].clone()).collect();
    assert_eq!(statuses, ["ready", "playing", "playing", "won"]);
    assert_eq!(game.last()["board"], json!(["F100", "1111", "001F"]));
    assert_eq!(arcade.run("replay game --json").ok().json(), [game.last()]);
    arcade.run("replay game").ok().says("0 1 2 3\n0  F 1 0 0").says("You won.");
}

#[test]
fn a_loss_shows_every_mine_and_exits_with_0() {
    let game = with_board().feed("mines play --board board", "0,0\n");
    game.ok().says("2  # # # *").says("You lost.");
}

#[test]
fn a_bad_line_adds_an_error_and_changes_nothing() {
    let lines = [&b"3,0\nwhat\n4,0\n-1,0\nf\n\xFF\n"[..], &[b'1'; 100_000], b"\n"].concat();
    let mut states = with_board().feed("mines play --board board --json", lines).ok().json();
    assert_eq!(states.len(), 8);
    for mut state in states.split_off(2) {
        assert!(state.as_object_mut().unwrap().remove("error").is_some());
        assert_eq!(state, states[1]);
    }
}

#[test]
fn impossible_games_are_explained() {
    for (arguments, cause) in [
        ("--size 1x9", "2 to 255"),
        ("--size 3x3 --mines 9", "too many mines"),
        ("--mines 0", "at least one mine"),
        ("--board 9x9n10#12", "seed"),
        ("--board 4x3:0,0,u801", "on a mine"),
        ("--record no/such/folder", "cannot write"),
    ] {
        Arcade::new().run(&format!("mines play {arguments}")).fails(1, cause);
    }
}

#[test]
fn inspect_describes_the_good_boards_and_names_the_bad() {
    let arcade = with_board();
    arcade.write("ragged", "*..\n..");
    let boards = arcade.run("mines inspect board ragged 4x3:3,0,u801 --json");
    let boards = boards.fails(1, "ragged: the rows are ragged").json();
    let facts = json!({
        "width": 4, "height": 3, "mines": 2, "grid": ["*...", "....", "...*"],
        "bbbv": 2, "openings": 2, "islands": 0,
    });
    for (key, value) in facts.as_object().unwrap() {
        assert_eq!([&boards[0][key], &boards[1][key]], [value; 2], "{key}");
    }
    assert_eq!([&boards[0]["start"], &boards[1]["start"]], [&json!(null), &json!([3, 0])]);
    arcade.run("mines inspect board --start 1,1").ok().says("3BV 2").says("starts at 1,1");
    arcade.run("mines inspect board --start 0,0").fails(1, "on a mine");
}

#[test]
fn the_fewest_clicks_win_in_play_with_or_without_a_start_cell() {
    let arcade = with_board();
    let expert = arcade.run("mines generate --size 30x16 --mines 99 --seed a --json").ok().last();
    for board in ["board", "4x3:3,0,u801", expert["id"].as_str().unwrap()] {
        let found = arcade.run(&format!("mines clicks {board} --json")).ok().last();
        let actions: Vec<String> = serde_json::from_value(found["actions"].clone()).unwrap();
        assert_eq!(found["fewest"], actions.len());
        assert!(found["fewest"].as_u64() <= found["zini"].as_u64());
        let play = format!("mines play --board {board} --json");
        let states = arcade.feed(&play, actions.join("\n")).ok().json();
        assert_eq!(states.len(), actions.len() + 1);
        assert_eq!(states[actions.len()]["status"], "won");
    }
    arcade.run("mines clicks board").ok().says("ZiNi 2, fewest found 2");
    arcade.run("mines clicks missing.txt board").fails(1, "missing.txt");
}

#[test]
fn a_record_is_converted_to_a_rawvf_that_is_reviewed_to_the_same_end() {
    let arcade = with_board();
    arcade.feed("mines play --board board --record game", "3,0\nf 0,0\nc 1,1\n0,2\n").ok();
    let converted = arcade.run("mines convert game --to rawvf --json").ok().last();
    arcade.write("game.rawvf", converted["rawvf"].as_str().unwrap());
    let reviews = arcade.run("mines review game game.rawvf --json").ok().json();
    assert_eq!(reviews[1]["format"], "rawvf");
    for key in ["won", "ms", "bbbv"] {
        assert!(!reviews[0][key].is_null() && reviews[0][key] == reviews[1][key], "{key}");
    }
}
