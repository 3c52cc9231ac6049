//! Taking replays into the library, through the commands.

mod support;

use serde_json::json;
use support::Arcade;

/// A win of two clicks. Each number of seconds gives another game.
fn replay(seconds: usize) -> String {
    format!(
        "Width: 4\nHeight: 3\nBoard:\n*000\n0000\n000*\nEvents:\n\
         0.00 lc (56 8)\n0.00 lr (56 8)\n{seconds}.00 lc (8 40)\n{seconds}.00 lr (8 40)\n"
    )
}

#[test]
fn a_folder_is_added_once_with_any_number_of_threads() {
    for threads in [1, 3] {
        let arcade = Arcade::new();
        for seconds in 1..=520 {
            arcade.write(format!("games/{}/{seconds}.rawvf", seconds % 3), replay(seconds));
        }
        arcade.write("games/0/again.TXT", replay(3));
        for other in ["Thumbs.db", "times.tsv", "notes.txt", "set.json", ".a.avf", ".bin/b.avf"] {
            arcade.write(format!("games/{other}"), "{Hello");
        }
        let outcome = arcade.run(&format!("mines add games --json --threads {threads}")).ok();
        assert_eq!(outcome.json(), [json!({"added": 520, "skipped": 1, "failed": 0})]);
        let saved = arcade.saved();
        arcade.run("mines add games").ok().says("Added 0 games; 521 there already, 0 failed");
        assert_eq!(arcade.saved(), saved);
        assert_eq!(arcade.run("stats --json").ok().last()["mines"]["played"], 0);
    }
}

#[test]
fn bad_files_are_named_and_the_rest_are_added() {
    let arcade = Arcade::new();
    arcade.write("games/a-cut.txt", &replay(1)[..replay(1).len() - 4]);
    arcade.write("games/b.mvr", [0, 0, 3, 4, 0, 200, 16, 0]);
    arcade.write("games/c.rawvf", replay(1));
    arcade.write("notes.txt", "Hello");
    let outcome = arcade.run("mines add gone.avf notes.txt games --json");
    let outcome = outcome.fails(1, "gone.avf: ").fails(1, "notes.txt: there is no game in it");
    let lines = outcome.fails(1, "a-cut.txt: the RAWVF replay is cut off").fails(1, "MVR").json();
    assert_eq!(lines[1]["file"], "notes.txt");
    assert_eq!(lines[4..], [json!({"added": 1, "skipped": 0, "failed": 4})]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_loop_a_pipe_and_a_huge_file_hold_nothing_up() {
    let arcade = Arcade::new();
    arcade.write("games/deep/won.rawvf", replay(1));
    for link in ["games/deep/up", "games/again"] {
        std::os::unix::fs::symlink(arcade.path("games"), arcade.path(link)).unwrap();
    }
    let pipe = std::process::Command::new("mkfifo").arg(arcade.path("games/pipe.avf")).status();
    assert!(pipe.unwrap().success());
    std::fs::File::create(arcade.path("games/huge.evf")).unwrap().set_len(1 << 30).unwrap();
    let outcome = arcade.run_capped("mines add games --json --threads 1");
    let outcome = outcome.fails(1, "pipe.avf: it is not an ordinary file");
    let last = outcome.fails(1, "huge.evf: too large").last();
    assert_eq!(last, json!({"added": 1, "skipped": 0, "failed": 2}));
}

#[test]
fn games_that_cannot_be_saved_are_not_counted() {
    let arcade = Arcade::new();
    arcade.write("won.rawvf", replay(1));
    arcade.write("data", "a file in the data folder's place");
    let last = arcade.run("mines add won.rawvf --json").fails(1, "no more can be saved").last();
    assert_eq!(last["added"], 0);
}
