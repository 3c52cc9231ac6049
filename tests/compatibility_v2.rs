//! What holds a level of format 2 opens whole. The fixtures are frozen: mend the code, never the files.

mod support;

use std::fs;
use std::path::Path;

use serde_json::Value;
use support::{Arcade, files_under};

fn with_fixtures() -> Arcade {
    let arcade = Arcade::new();
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/v2");
    for file in files_under(&root) {
        arcade.write(file.strip_prefix(&root).unwrap(), fs::read(&file).unwrap());
    }
    arcade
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
