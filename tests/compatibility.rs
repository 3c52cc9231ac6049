//! What was written in an earlier format opens whole. The fixtures are frozen: mend the code, never the files.

mod support;

use serde_json::{Value, json};
use support::Arcade;

/// Later versions may add keys, but must keep every one that is pinned.
fn keeps(found: &Value, pinned: &Value) -> bool {
    match pinned.as_object() {
        Some(pinned) => {
            pinned.iter().all(|(key, value)| found.get(key).is_some_and(|own| keeps(own, value)))
        }
        None => found == pinned,
    }
}

#[track_caller]
fn assert_keeps(found: &Value, pinned: &str) {
    assert!(
        keeps(found, &serde_json::from_str(pinned).unwrap()),
        "{found}\nlacks some of\n{pinned}"
    );
}

#[test]
fn every_record_ends_in_its_pinned_state() {
    let arcade = Arcade::with_fixtures();
    for name in
        ["mines-won", "mines-lost", "dots-loops", "dots-timed", "dots-obstacles", "dots-reshuffle"]
    {
        let state = arcade.run(&format!("replay {name}.record.json --json")).ok().last();
        assert_keeps(&state, &arcade.read(&format!("{name}.state.json")));
    }
}

#[test]
fn the_board_reads_the_same_in_every_format() {
    let arcade = Arcade::with_fixtures();
    let boards = arcade.run("mines inspect board.txt board.mbf board.id --json").ok().json();
    let grid = json!(arcade.read("board.txt").lines().collect::<Vec<_>>());
    assert_eq!(boards.iter().map(|board| &board["grid"]).collect::<Vec<_>>(), [&grid; 3]);
    assert_eq!(boards[2]["start"], json!([5, 3]));
}

#[test]
fn the_level_deals_its_pinned_board_and_the_pack_is_valid() {
    let arcade = Arcade::with_fixtures();
    assert_keeps(
        &arcade.run("dots play level.json --json").ok().last(),
        &arcade.read("level.start.json"),
    );
    assert_eq!(arcade.run("dots check pack --json").ok().json().len(), 3);
}

#[test]
fn the_data_folder_and_the_backup_both_open_whole() {
    let (saved, restored) = (Arcade::with_fixtures(), Arcade::new());
    let backup = saved.read("backup.json");
    restored.write("backup.json", &backup);
    restored.run("import backup.json").ok();
    // A backup is written in the current format, with all that the old one held.
    let mut backup: serde_json::Value = serde_json::from_str(&backup).unwrap();
    backup.as_object_mut().unwrap().remove("format").unwrap();
    for arcade in [saved, restored] {
        let stats =
            r#"{"mines": {"played": 2, "won": 1}, "dots": {"played": 3, "won": 2, "stars": 3}}"#;
        assert_keeps(&arcade.run("stats --json").ok().last(), stats);
        assert_eq!(arcade.run("export out").ok().err, "");
        assert_keeps(&serde_json::from_str(&arcade.read("out")).unwrap(), &backup.to_string());
    }
}

#[test]
fn each_backup_of_format_3_and_its_data_folder_open_whole() {
    for folder in ["v3", "v3/pieces", "v3/mines-riddle", "v3/library"] {
        let (saved, restored) = (Arcade::with_fixtures_of(folder), Arcade::new());
        let backup = saved.read("backup.json");
        restored.write("backup.json", &backup);
        restored.run("import backup.json").ok();
        let backup = backup.replacen(r#""format":3,"#, "", 1);
        for arcade in [saved, restored] {
            assert_eq!(arcade.run("export out").ok().err, "");
            assert_keeps(&serde_json::from_str(&arcade.read("out")).unwrap(), &backup);
        }
    }
}

#[test]
fn levels_and_records_of_format_3_read_and_end_in_their_pinned_states() {
    let arcade = Arcade::with_fixtures_of("v3/pieces");
    for name in ["level", "riddle"] {
        let state = arcade.run(&format!("replay {name}.record.json --json")).ok().last();
        assert_keeps(&state, &arcade.read(&format!("{name}.state.json")));
    }
    assert_eq!(arcade.run("dots check level.json riddle.json pack --json").ok().json().len(), 4);
}

#[test]
fn a_backup_keeps_the_times_of_drills_and_the_speed_layout() {
    let arcade = Arcade::new();
    let backup = include_str!("fixtures/v3/drills/backup.json");
    arcade.write("backup.json", backup);
    arcade.run("import backup.json").ok();
    arcade.run("export out").ok();
    let exported = serde_json::from_str(&arcade.read("out")).unwrap();
    assert_keeps(&exported, &backup.replacen(r#""format":3,"#, "", 1));
}

#[test]
fn results_keep_their_studies_and_library_games_their_players() {
    let arcade = Arcade::with_fixtures_of("v3/library");
    let wins = r#"{"spec": "9x9/10", "wins": 2, "best_ms": 2239,
        "time": {"plain": 1745, "jumps": 260, "patterns": 166, "openings": 68},
        "patterns": [{"pattern": "1-2", "count": 2, "extra_ms": 98}]}"#;
    assert_keeps(&arcade.run("mines progress --json").ok().last(), wins);
    let loss = r#"{"spec": "4x3/2", "games": 1, "wins": 0}"#;
    assert_keeps(&arcade.run("mines progress --player 安娜 --json").ok().last(), loss);
}

#[test]
fn a_minesweeper_riddle_keeps_its_file_its_record_and_its_results() {
    let arcade = Arcade::with_fixtures_of("v3/mines-riddle");
    arcade.run("mines riddle check square.json hex.json").ok();
    for name in ["square", "hex"] {
        let state = arcade.run(&format!("replay {name}.record.json --json")).ok().last();
        assert_keeps(&state, &arcade.read(&format!("{name}.state.json")));
        arcade.feed(&format!("mines riddle play {name}.json --record again"), "").ok();
        let setup =
            |file: &str| serde_json::from_str::<Value>(&arcade.read(file)).unwrap()["setup"].take();
        assert_eq!(setup("again"), setup(&format!("{name}.record.json")));
    }
    assert_keeps(&arcade.run("stats --json").ok().last(), r#"{"mines-riddle": {"won": 2}}"#);
}
