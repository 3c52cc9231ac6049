//! What holds a level of format 2 opens whole. The fixtures are frozen: mend the code, never the files.

mod support;

use serde_json::Value;
use support::Arcade;

fn with_fixtures() -> Arcade {
    Arcade::with_fixtures_of("v2")
}

fn json(arcade: &Arcade, file: &str) -> Value {
    serde_json::from_str(&arcade.read(file)).unwrap()
}

#[test]
fn the_record_ends_in_its_pinned_state_and_the_level_records_the_same_setup() {
    let arcade = with_fixtures();
    let state = arcade.run("replay dots-scene.record.json --json").ok().last();
    for (key, pinned) in json(&arcade, "dots-scene.state.json").as_object().unwrap() {
        assert_eq!(&state[key], pinned, "{key}");
    }
    arcade.feed("dots play level.json --record again", "0,0 1,0 2,0\n0,1 1,1 2,1\n").ok();
    assert_eq!(json(&arcade, "again")["setup"], json(&arcade, "dots-scene.record.json")["setup"]);
}

#[test]
fn the_pack_is_valid() {
    assert_eq!(with_fixtures().run("dots check pack --json").ok().json().len(), 2);
}

#[test]
fn the_data_folder_and_the_backup_both_open_whole() {
    let (saved, restored) = (with_fixtures(), Arcade::new());
    let backup = json(&saved, "backup.json");
    restored.write("backup.json", saved.read("backup.json"));
    restored.run("import backup.json").ok();
    for arcade in [saved, restored] {
        assert_eq!(arcade.run("export out").ok().err, "");
        let out = json(&arcade, "out");
        for part in ["/levels", "/dots/results", "/dots/replays", "/dots/games"] {
            assert_eq!(out.pointer(part).unwrap(), backup.pointer(part).unwrap(), "{part}");
        }
    }
}

#[test]
fn a_riddle_keeps_its_record_its_result_and_its_game_in_progress() {
    let (saved, restored) = (with_fixtures(), Arcade::new());
    let state = saved.run("replay riddle/record.json --json").ok().last();
    for (key, pinned) in json(&saved, "riddle/state.json").as_object().unwrap() {
        assert_eq!(&state[key], pinned, "{key}");
    }
    saved.run("dots check riddle/level.json").ok();
    restored.write("backup.json", saved.read("riddle/backup.json"));
    restored.run("import backup.json").ok();
    restored.run("export out").ok();
    let (backup, out) = (json(&restored, "backup.json"), json(&restored, "out"));
    for part in ["/levels", "/dots/results", "/dots/replays", "/dots/games"] {
        assert_eq!(out.pointer(part).unwrap(), backup.pointer(part).unwrap(), "{part}");
    }
    assert_eq!(restored.run("stats --json").ok().last()["dots"]["played"], 0);
}

#[test]
fn undo_takes_a_move_back_even_from_lost_and_leaves_it_out_of_the_record() {
    let arcade = with_fixtures();
    let lines = "undo\n1,0 1,1 2,1\n0,2 0,1 1,1\n0,2 1,2 2,2 3,2 3,1 3,0\nundo\n";
    let states =
        arcade.feed("dots play riddle/level.json --json --record again", lines).ok().json();
    assert_eq!(states[1]["error"], "there is no move to undo");
    assert_eq!((&states[0]["queue"][0], &states[0]["goals"]["dots"]), (&"-R--".into(), &13.into()));
    assert_eq!((&states[4]["status"], &states[5]["status"]), (&"lost".into(), &"playing".into()));
    assert_eq!(states[5]["moves_made"], 2);
    assert_eq!(json(&arcade, "again")["actions"].as_array().unwrap().len(), 2);
}

#[test]
fn lessons_practice_and_the_language_come_whole_from_a_folder_and_from_a_backup() {
    let (fixtures, saved, restored) = (with_fixtures(), Arcade::new(), Arcade::new());
    for file in ["data/mines/lessons.json", "data/arcade/settings.json"] {
        saved.write(file, fixtures.read(&format!("lessons/{file}")));
    }
    restored.write("backup.json", fixtures.read("lessons/backup.json"));
    restored.run("import backup.json").ok().says("lessons");
    restored.run("import backup.json").ok().says("nothing new");
    let backup = json(&fixtures, "lessons/backup.json");
    for arcade in [saved, restored] {
        arcade.run("export out").ok();
        let out = json(&arcade, "out");
        for part in ["/lessons/passed/1", "/lessons/practice/0", "/settings/value/language"] {
            assert_eq!(out.pointer(part).unwrap(), backup.pointer(part).unwrap(), "{part}");
        }
    }
}
