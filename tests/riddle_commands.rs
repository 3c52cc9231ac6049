//! `dots par` and `generate`, and the other commands on a riddle.

mod support;

use serde_json::{Value, json};
use support::Arcade;

fn patience(par: u32) -> Value {
    json!({"queue": ["-R--"], "layout": ["YBYY", "RBBY", "RYYY"], "goals": {"dots": "all"}, "par": par})
}

/// With Patience at its true par and on either side of it, and a riddle that has no win.
fn arcade() -> Arcade {
    let arcade = Arcade::new();
    for (name, par) in [("low", 3), ("true", 4), ("high", 5)] {
        arcade.write(name, patience(par).to_string());
    }
    arcade.write(
        "hopeless",
        r#"{"queue": [], "layout": ["RRR", "BYB", "YBY"], "goals": {"dots": "all"}}"#,
    );
    arcade
}

#[test]
fn par_ignores_the_files_own_and_is_null_with_no_win() {
    let arcade = arcade();
    assert_eq!(
        arcade.run("dots par high hopeless --json").ok().json(),
        [json!({"par": 4, "exact": true}), json!({"par": null, "exact": true})]
    );
    arcade.run("dots par low hopeless").ok().says("low: par 4\nhopeless: no way to win");
}

#[test]
fn par_carries_on_past_a_level_that_is_no_riddle() {
    let lines = arcade().run("dots par 1 missing true --json").fails(1, "only a riddle").json();
    assert_eq!([&lines[0]["file"], &lines[1]["file"]], ["1", "missing"]);
    assert_eq!(lines[2]["par"], 4);
}

#[cfg(target_os = "linux")]
#[test]
fn the_largest_riddle_comes_back_inexact_in_little_memory() {
    let (arcade, row) = (Arcade::new(), "R".repeat(16));
    let file = json!({"queue": vec![&row; 8], "layout": vec![&row; 16], "goals": {"dots": "all"}});
    arcade.write("huge", file.to_string());
    let answer = arcade.run_capped("dots par huge --json --threads 1").ok().last();
    assert_eq!(answer, json!({"par": 2, "exact": false}));
}

#[test]
fn solve_prints_a_shortest_win_or_says_that_there_is_none() {
    let arcade = arcade();
    let win = arcade.run("dots solve high").ok();
    assert_eq!(win.err, "");
    let end = arcade.feed("dots play true --json", win.out).ok().last();
    assert_eq!([&end["moves_made"], &end["stars"]], [4, 3]);
    arcade.run("dots solve hopeless").fails(1, "has no win");
}

#[test]
fn check_refuses_a_par_that_is_proven_wrong() {
    let arcade = arcade();
    arcade.run("dots check true hopeless r1").ok();
    arcade.run("dots check high").fails(1, "can be won in 4 moves");
    arcade.run("dots check low").fails(1, "the shortest win takes 4 moves");
    arcade.write("boastful", arcade.read("hopeless").replacen('{', r#"{"par": 3, "#, 1));
    arcade.run("dots check boastful").fails(1, "has no win");
}

#[test]
fn the_bots_rate_a_riddle_but_do_not_balance_it() {
    let arcade = arcade();
    let rates = arcade.run("dots rate hopeless --runs 5 --json").ok().last();
    assert_eq!(
        rates["win_rate"],
        json!({"random": 0.0, "blind": 0.0, "casual": 0.0, "greedy": 0.0, "planner": 0.0})
    );
    let rates = arcade.run("dots rate true --json").ok().last();
    assert!(rates["win_rate"]["random"].as_f64().unwrap() > 0.0);
    arcade.run("dots balance true --difficulty easy").fails(1, "true: a riddle has no deals");
}

#[test]
fn generate_prints_different_riddles_of_the_par_whatever_the_threads() {
    let arcade = Arcade::new();
    let command = "dots generate --size 5x5 --colors 3 --par 6 --count 3 --seed a";
    let made = arcade.run(&format!("{command} --threads 1")).ok().json();
    assert_eq!(made, arcade.run(&format!("{command} --threads 2 --json")).ok().json());
    assert!(made.len() == 3 && made[0] != made[1]);
    for riddle in made {
        assert_eq!([&riddle["par"], &riddle["goals"]], [&json!(6), &json!({"dots": "all"})]);
        arcade.write("made", riddle.to_string());
        assert_eq!(arcade.run("dots par made --json").last(), json!({"par": 6, "exact": true}));
    }
}

#[test]
fn generate_names_what_cannot_be() {
    for (recipe, cause) in [
        ("--size 17x5 --colors 3 --par 6", "3 to 16"),
        ("--size 5x5 --colors 0 --par 6", "1 to 5 colours"),
        ("--size 5x5 --colors 3 --par 0", "at least 3"),
        ("--size 5x5 --colors 3 --par 4294967295", "at most 21"),
    ] {
        Arcade::new().run(&format!("dots generate {recipe}")).fails(1, cause);
    }
}
