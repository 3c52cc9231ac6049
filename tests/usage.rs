//! What every command shares: help, exit codes, pipes, and having no display.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use support::{Arcade, Outcome};

#[test]
fn every_command_has_help_and_a_version() {
    let arcade = Arcade::new();
    let commands =
        ",mines,mines play,mines inspect,dots,dots play,dots check,open,replay,stats,export,import";
    for command in commands.split(',') {
        arcade.run(&format!("{command} --help")).ok().says("Usage:").says("--json");
        arcade.run(&format!("{command} --version")).ok().says(env!("CARGO_PKG_VERSION"));
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    for (arguments, words) in [
        ("chess", "chess"),
        ("replay", "<FILE>"),
        ("mines inspect", "<BOARD>"),
        ("mines play --size 9", "not a size"),
        ("mines play --board b --mines 3", "cannot be used with"),
        ("mines --board b inspect c", "--board"),
        ("dots --seed 1", "--level"),
        ("dots --level 1 play 2", "--level"),
    ] {
        assert_eq!(Arcade::new().run(arguments).fails(2, words).out, "");
    }
}

#[test]
fn json_can_be_asked_for_anywhere_on_the_line() {
    for arguments in ["--json dots check 1", "dots --json check 1", "dots check 1 --json"] {
        assert_eq!(Arcade::new().run(arguments).ok().last()["ok"], true);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_window_commands_point_to_the_terminal() {
    let arcade = Arcade::with_fixtures();
    let windows = ",mines,mines --board board.mbf,dots,dots --level 2,dots --level level.json,\
        open board.id,open level.json,open mines-won.record.json,open backup.json";
    for arguments in windows.split(',') {
        arcade.run(arguments).fails(1, "display").fails(1, "arcade mines play");
    }
}

#[test]
fn a_missing_file_is_named() {
    for command in [
        "open",
        "replay",
        "import",
        "mines --board",
        "mines inspect",
        "dots --level",
        "dots play",
        "dots check",
    ] {
        Arcade::new().run(&format!("{command} gone.json")).fails(1, "gone.json: ");
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let arcade = Arcade::with_fixtures();
    for arguments in
        ["--help", "stats", "dots check", "mines inspect board.txt", "dots play 1 --seed a --json"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = arcade.command(arguments).stdout(writer).output().unwrap();
        assert_eq!(Outcome::from(output).ok().err, "");
    }
}

#[test]
fn each_line_is_answered_and_recorded_before_the_next_is_read() {
    let arcade = Arcade::new();
    let mut command = arcade.command("mines play --seed a --json --record game");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(answers.next().unwrap().unwrap().contains("ready"));
    writeln!(child.stdin.as_ref().unwrap(), "4,4").unwrap();
    let state = answers.next().unwrap().unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(arcade.run("replay game --json").ok().out.trim(), state);
}

#[test]
fn playing_in_the_terminal_saves_nothing_and_a_reported_seed_repeats_the_game() {
    let arcade = Arcade::new();
    arcade.write("level", r#"{"moves": 5, "goals": {"score": 900}}"#);
    for command in ["mines play --json", "dots play level --json"] {
        let first = arcade.feed(command, "4,4\n").ok();
        let seed = first.err.trim().strip_prefix("seed: ").unwrap();
        assert_eq!(arcade.feed(&format!("{command} --seed {seed}"), "4,4\n").ok().out, first.out);
    }
    assert!(!arcade.path("data").exists());
}
