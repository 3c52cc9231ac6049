//! `mines generate`, `analyse`, `autoplay`, `play --no-guess` and the logic of `inspect`.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;
use support::Arcade;

#[test]
fn generated_boards_have_the_grade_asked_for_with_any_number_of_threads() {
    let arcade = Arcade::new();
    for logic in ["easy", "normal", "hard"] {
        let command =
            format!("mines generate --size 30x16 --mines 99 --logic {logic} --count 9 --seed s");
        let ids = arcade.run(&format!("{command} --threads 1")).out;
        assert_eq!(arcade.run(&format!("{command} --threads 3")).out, ids);
        let boards = arcade.run(&format!("mines inspect --json {}", ids.replace('\n', " "))).json();
        assert_eq!(boards.len(), 9);
        assert!(boards.iter().all(|board| board["no_guess"] == true && board["logic"] == logic));
    }
}

#[test]
fn inspect_says_when_a_board_needs_a_guess_or_has_no_start() {
    let boards = Arcade::new().run("mines inspect --json 3x2:0,0,u20 3x2:u20").json();
    let verdicts: Vec<_> =
        boards.iter().map(|board| json!([board["no_guess"], board["logic"]])).collect();
    assert_eq!(verdicts, [json!([false, null]), json!([null, null])]);
}

#[test]
fn a_board_that_cannot_be_made_is_an_error() {
    let arcade = Arcade::new();
    arcade.run("mines generate --size 2x2 --mines 1 --no-guess").fails(1, "fewer mines");
    arcade.run("mines generate --size 9x9 --mines 10 --start 9,0").fails(1, "off the board");
    arcade
        .run("mines generate --size 9x9 --mines 10 --logic tough")
        .fails(2, "easy, normal or hard");
}

#[test]
fn play_lays_the_board_that_generate_prints() {
    let arcade = Arcade::new();
    let options = "--size 16x16 --mines 60 --no-guess --seed s";
    let id = arcade.run(&format!("mines generate {options} --start 3,3")).out;
    let played = arcade.feed(&format!("mines play --json {options}"), "3,3\n").last();
    assert_eq!(
        played["board"],
        arcade.run(&format!("mines play --json --board {}", id.trim())).last()["board"]
    );
}

#[test]
fn analyse_answers_each_position_and_goes_on_after_a_bad_one() {
    let input = "01#\r\n01F\r\n\r\n\n1#\n#\n\n8#\n##\n\n1##\n11#";
    let answers = Arcade::new().feed("mines analyse --mines 1 --json", input).json();
    assert_eq!(answers[0]["probability"], json!([[null, null, 0.5], [null, null, 0.5]]));
    assert_eq!((&answers[0]["guess"][0], &answers[0]["steps"]), (&json!(2), &json!([])));
    assert!(answers[1]["error"].as_str().unwrap().contains("ragged"));
    assert_eq!(answers[2], json!({"error": "no layout fits: the 8 at 0,0 cannot be satisfied"}));
    assert_eq!(
        (&answers[3]["safe"], &answers[3]["mines"]),
        (&json!([[2, 0], [2, 1]]), &json!([[1, 0]]))
    );
    assert_eq!(answers[3]["steps"][1]["because"], json!([[1, 1]]));
}

#[test]
fn analyse_answers_before_its_input_ends() {
    let arcade = Arcade::new();
    let mut command = arcade.command("mines analyse --mines 1 --json");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_ref().unwrap().write_all(b"1#\n##\n\n").unwrap();
    let answer = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(answer.contains("\"exact\":true") && child.wait().unwrap().success());
}

#[test]
fn autoplay_repeats_with_any_number_of_threads() {
    let command = "mines autoplay --size 30x16 --mines 99 --start 3,3 --first-click opening --games 300 --seed s --json";
    let [one, two] =
        [1, 2].map(|threads| Arcade::new().run(&format!("{command} --threads {threads}")).last());
    assert_eq!(one, two);
    assert!(one["games"] == 300 && (135..190).contains(&one["wins"].as_u64().unwrap()), "{one}");
}
