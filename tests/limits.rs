//! Oversized and hostile input, under a 256 MB cap on memory.

#![cfg(target_os = "linux")]

mod support;

use std::fs::File;

use support::Arcade;

const PUZZLES: [&str; 4] = ["mines inspect", "mines play --board", "dots check", "dots play"];
const ARCHIVES: [&str; 4] = ["replay", "import", "open", "mines review"];
const MIB: usize = 1 << 20;
const DOTS: &str = r#"{"format":1,"game":"dots","setup":{"level":{"moves":5,"goals":{"red":9}},"seed":"a"},"actions":[@]}"#;
const MINES: &str =
    r#"{"format":1,"game":"mines","setup":{"spec":"255x255/9","kind":"opening"},"actions":[@]}"#;

/// The frame with its `@` replaced by a list of the item, to just under a size.
fn filled(frame: &str, item: &str, mebibytes: usize) -> String {
    let count = (mebibytes * MIB - 1000) / (item.len() + 1);
    frame.replace('@', &(format!("{item},").repeat(count - 1) + item))
}

/// A backup with this for the results, replays and games of Minesweeper.
fn backup(results: &str, replays: &str, games: &str) -> String {
    let plain = r#"{"changed":0,"value":{}}"#;
    let bundle = |results, replays, games| {
        format!(
            r#"{{"results":[{results}],"replays":{{{replays}}},"games":{{{games}}},"choices":{plain}}}"#
        )
    };
    let (mines, dots) = (bundle(results, replays, games), bundle("", "", ""));
    format!(
        r#"{{"format":1,"backup":"puzzle-arcade","settings":{plain},"mines":{mines},"dots":{dots}}}"#
    )
}

#[test]
fn a_file_past_its_limit_or_without_an_end_is_refused() {
    let arcade = Arcade::new();
    for (commands, limit) in [(&PUZZLES[..], MIB), (&ARCHIVES[..], 64 * MIB)] {
        for (name, length) in [("over", limit + 1), ("huge", 4096 * MIB)] {
            File::create(arcade.path(name)).unwrap().set_len(length as u64).unwrap();
        }
        for command in commands {
            for file in ["over", "huge", "/dev/zero"] {
                arcade.run_capped(&format!("{command} {file}")).fails(1, "too large");
            }
        }
    }
}

#[test]
fn deep_nesting_is_refused() {
    let arcade = Arcade::new();
    arcade.write("deep", "{\"a\":[".repeat(100_000));
    for command in ["dots check", "dots play", "replay", "import", "open"] {
        arcade.run_capped(&format!("{command} deep")).fails(1, "nested too deeply");
    }
}

#[test]
fn a_hostile_record_within_the_limit_is_refused() {
    let arcade = Arcade::new();
    let path = format!("\"0{}\"", " 0,0".repeat(129));
    for (frame, item, mebibytes, cause) in [
        (MINES, "\"0 hint\"", 64, "too large"),
        (DOTS, &path, 64, "too large"),
        (DOTS, &path, 16, "action 1"),
        (r#"{"format":"@"}"#, "\u{7f}", 64, "too large"),
    ] {
        arcade.write("record", filled(frame, item, mebibytes));
        arcade.run_capped("replay record").fails(1, cause);
    }
}

#[test]
fn a_hostile_backup_within_the_limit_is_refused() {
    let arcade = Arcade::new();
    let record = MINES.replace('@', "");
    for (frame, item) in [
        (backup("@", "", ""), r#"["a",0,"2x2/1","safe","",0,0,0,0]"#.to_owned()),
        (backup("", "@", ""), format!(r#""a":{record}"#)),
        (backup("", "", "@"), format!(r#""a":{{"id":"a","clock":0,"record":{record}}}"#)),
    ] {
        arcade.write("backup", filled(&frame, &item, 64));
        arcade.run_capped("import backup").fails(1, "too large");
    }
    assert_eq!(arcade.saved(), []);
}

#[test]
fn many_large_boards_in_a_small_backup_are_read_one_at_a_time() {
    let arcade = Arcade::new();
    let record = MINES.replace('@', "\"0 give up\"");
    let game = |slot| format!(r#""{slot}":{{"id":"a","clock":0,"record":{record}}}"#);
    arcade.write("backup", backup("", "", &(0..2000).map(game).collect::<Vec<_>>().join(",")));
    arcade.run_capped("import backup").ok().says("nothing new");
}

#[test]
fn a_good_record_at_the_limit_is_played() {
    let arcade = Arcade::new();
    let record = filled(MINES, "\"0 hint\"", 8);
    arcade.write("record", " ".repeat(64 * MIB - record.len()) + &record);
    assert_eq!(arcade.run_capped("replay record --json").ok().last()["status"], "ready");
}

#[test]
fn the_longest_replays_are_reviewed() {
    // An EVF of 4x3 with two mines, whose first click opens a corner.
    let start = b"\0\0\x03\x04\0\x02\x10\0\0\0\0\0\0\0\0\0\0\0\0\0\0\x80\x10";
    let event = |code, ms: u32, x, y| [&[code], &ms.to_be_bytes()[1..], &[0, x, 0, y]].concat();
    let opening = [&start[..], &event(2, 0, 56, 8), &event(3, 0, 56, 8)].concat();
    let mut moves = opening.clone();
    moves.extend((0..8_000_000).flat_map(|ms| event(1, ms, 8, 8)));
    let wrong_flags = [event(4, 0, 8, 40), event(5, 0, 8, 40)].concat().repeat(999_999);
    let arcade = Arcade::new();
    for (file, moments) in [(moves, 0), ([opening, wrong_flags].concat(), 500_000)] {
        arcade.write("long", [file, vec![255]].concat());
        let review = arcade.run_capped("mines review long --json").ok();
        assert_eq!(review.out.matches("wrong_flag").count(), moments);
    }
}
