//! `arcade stats`, `export` and `import`, on a real disk.

mod support;

use serde_json::json;
use support::{Arcade, fixture};

fn with_backup() -> Arcade {
    let arcade = Arcade::new();
    arcade.write("backup", std::fs::read(fixture("backup.json")).unwrap());
    arcade
}

#[test]
fn a_new_player_has_no_games_and_looking_saves_nothing() {
    let arcade = Arcade::new();
    let none =
        json!({"mines": {"played": 0, "won": 0}, "dots": {"played": 0, "won": 0, "stars": 0}});
    assert_eq!(arcade.run("stats --json").ok().json(), [none]);
    assert_eq!(arcade.run("export empty --json").ok().last()["file"], "empty");
    arcade.run("import empty").ok().says("nothing new");
    assert_eq!(arcade.saved(), []);
}

#[test]
fn importing_twice_or_importing_something_bad_changes_nothing() {
    let arcade = with_backup();
    arcade
        .run("import backup")
        .ok()
        .says("Imported 5 results, 5 replays, 2 unfinished games, settings.");
    arcade.run("stats").ok().says("Minesweeper: 2 played, 1 won");
    let before = arcade.saved();
    assert_eq!(arcade.run("import backup --json").ok().last()["results"], 0);
    arcade.write("cut", &arcade.read("backup")[..900]);
    arcade.run("import cut").fails(1, "cut off");
    arcade.write("level", r#"{"moves": 5}"#);
    arcade.run("import level").fails(1, "not a backup");
    assert_eq!(arcade.saved(), before);
}

#[test]
fn an_import_that_cannot_be_saved_says_so() {
    let arcade = with_backup();
    arcade.write("data/dots", "a file where a folder belongs");
    let before = arcade.saved();
    arcade.run("import backup").fails(1, "Nothing was imported");
    assert_eq!(arcade.saved(), before);
}

#[test]
fn a_damaged_file_is_set_aside_and_mended_from_its_copy() {
    let arcade = Arcade::with_fixtures();
    arcade.write("data/arcade/settings.json", "{\"form");
    assert!(arcade.run("export out").ok().err.contains("last good copy"));
    assert!(arcade.saved().iter().any(|(_, bytes)| bytes == b"{\"form"));
    assert_eq!(
        arcade.read("data/arcade/settings.json"),
        arcade.read("data/arcade/settings.copy.json")
    );
    assert_eq!(arcade.run("export out").ok().err, "");
}

#[test]
fn a_backup_that_lacks_newer_saves_is_reported_and_replaces_no_other() {
    let arcade = Arcade::with_fixtures();
    arcade.write("data/arcade/settings.json", r#"{"format": 2}"#);
    let before = (arcade.saved(), arcade.read("backup.json"));
    arcade.run("export out").fails(1, "newer version").fails(1, "out lacks");
    arcade.run("export backup.json").fails(1, "left as it was");
    assert_eq!((arcade.saved(), arcade.read("backup.json")), before);
}
