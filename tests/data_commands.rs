//! `arcade stats`, `export` and `import`, on a real disk.

mod support;

use serde_json::json;
use support::{Arcade, files_under, fixture};

fn with_backup() -> Arcade {
    let arcade = Arcade::new();
    arcade.write("backup", std::fs::read(fixture("backup.json")).unwrap());
    arcade
}

#[test]
fn a_new_player_has_no_games_and_looking_saves_nothing() {
    let arcade = Arcade::new();
    let starred = json!({"played": 0, "won": 0, "stars": 0});
    let none = json!({"mines": {"played": 0, "won": 0}, "mines-riddle": starred, "dots": starred});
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
    arcade.write("data/arcade/settings.json", r#"{"format": 3}"#);
    let before = (arcade.saved(), arcade.read("backup.json"));
    arcade.run("export out").fails(1, "newer version").fails(1, "out lacks");
    arcade.run("export backup.json").fails(1, "left as it was");
    assert_eq!((arcade.saved(), arcade.read("backup.json")), before);
}

fn level(name: &str) -> String {
    format!(r#"{{"name": "{name}", "moves": 5, "goals": {{"red": 9}}}}"#)
}

fn exported_levels(arcade: &Arcade, file: &str) -> Vec<String> {
    let mut backup: serde_json::Value = serde_json::from_str(&arcade.read(file)).unwrap();
    serde_json::from_value(backup["levels"].take()).unwrap()
}

#[test]
fn results_found_damaged_are_named_and_cost_no_backup_but_count_only_in_that_run() {
    let arcade = with_backup();
    arcade.run("import backup").ok();
    arcade.run("export good").ok();
    let good = arcade.read("good");
    for page in files_under(&arcade.path("data/mines/results")) {
        arcade.write(page, "");
    }
    arcade.run("export good").fails(1, "lacks mines/results/full/").fails(1, "left as it was");
    assert_eq!(arcade.read("good"), good);
    arcade.run("export later").ok();
}

#[test]
fn levels_are_carried_whatever_their_files_are_called() {
    let arcade = Arcade::new();
    let names = ["B.JSON", "B.JSON.json", "c.copy.json", "c.json", "d.copy.json", "e.json.json"];
    for name in names {
        arcade.write(format!("data/levels/{name}"), level(name));
    }
    arcade.run("export out").ok();
    let mut carried = exported_levels(&arcade, "out");
    carried.sort();
    assert_eq!(carried, names.map(level));
    arcade.run("import out").ok().says("nothing new");
}

#[test]
fn a_level_that_cannot_be_carried_is_named_and_the_rest_go_to_a_new_file_only() {
    let arcade = Arcade::new();
    arcade.write("data/levels/good.json", level("Good"));
    arcade.write("data/levels/western.json", b"{\"name\": \"Caf\xE9\"}");
    arcade.write("data/levels/folder.json/inside", "");
    arcade.write("data/levels/long.json", " ".repeat(1 << 20));
    arcade
        .run("export out")
        .fails(1, "levels/western: line 1 is not UTF-8")
        .fails(1, "levels/folder: it cannot be read")
        .fails(1, "levels/long: too large");
    assert_eq!(exported_levels(&arcade, "out"), [level("Good")]);
    arcade.write("old", "an earlier backup");
    arcade.run("export old").fails(1, "left as it was");
    assert_eq!(arcade.read("old"), "an earlier backup");
}

#[cfg(unix)]
#[test]
fn a_level_that_is_a_link_to_nothing_is_named() {
    let arcade = Arcade::new();
    arcade.write("data/levels/good.json", level("Good"));
    std::os::unix::fs::symlink("nowhere", arcade.path("data/levels/link.json")).unwrap();
    arcade.run("export out").fails(1, "lacks levels/link");
}

#[cfg(unix)]
#[test]
fn exporting_over_a_file_keeps_its_mode() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let arcade = Arcade::new();
    for mode in [0o600, 0o664] {
        arcade.write("out", "");
        fs::set_permissions(arcade.path("out"), fs::Permissions::from_mode(mode)).unwrap();
        arcade.run("export out").ok();
        assert_eq!(fs::metadata(arcade.path("out")).unwrap().permissions().mode() & 0o777, mode);
    }
}
