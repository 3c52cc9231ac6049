//! `dots solve`, `rate` and `balance`, and the proof of the campaign.

mod support;

use std::fs;
use std::path::Path;

use serde_json::Value;
use support::Arcade;

const DRAFT: &str = r#"{"width": 6, "height": 6, "loops": true, "moves": 1, "goals": {"red": 25}}"#;

#[test]
fn every_deal_of_the_campaign_has_a_committed_three_star_win() {
    let (arcade, root) = (Arcade::new(), Path::new(env!("CARGO_MANIFEST_DIR")));
    let mut files: Vec<_> = fs::read_dir(root.join("levels/dots"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.retain(|file| file.is_file() && !file.ends_with("pack.json"));
    files.sort();
    assert!(files.len() >= 100);
    for (number, file) in (1..).zip(files) {
        let level: Value = serde_json::from_slice(&fs::read(&file).unwrap()).unwrap();
        let id = file.file_stem().unwrap().to_str().unwrap().split_once('-').unwrap().1;
        let proofs = fs::read_to_string(root.join(format!("tests/proofs/{id}.txt"))).unwrap();
        let seeds = level["seeds"].as_array().unwrap();
        assert!(seeds.len() >= 8, "{id}");
        for seed in seeds.iter().map(|seed| seed.as_str().unwrap()) {
            let paths =
                proofs.lines().find_map(|line| line.strip_prefix(&format!("{seed}: "))).expect(id);
            let states = arcade
                .feed(&format!("dots play {number} --seed {seed} --json"), paths.replace(';', "\n"))
                .json();
            assert!(states.iter().all(|state| state["error"].is_null()), "{id} on {seed}");
            assert_eq!(states.last().unwrap()["stars"], 3, "{id} on {seed}");
        }
    }
}

#[test]
fn a_balanced_level_is_solved_and_rated_the_same_on_any_number_of_threads() {
    let arcade = Arcade::new();
    arcade.write("draft.json", DRAFT);
    let on_any_threads = |command: &str| {
        let [one, two] =
            [1, 2].map(|threads| arcade.run(&format!("dots {command} --threads {threads}")).out);
        assert_eq!(one, two);
        one
    };
    arcade.write("level.json", on_any_threads("balance draft.json --difficulty easy"));
    let win = on_any_threads("solve level.json");
    assert_eq!(arcade.feed("dots play level.json --json", &win).last()["stars"], 3);
    let rating: Value =
        serde_json::from_str(&on_any_threads("rate level.json --runs 80 --json")).unwrap();
    let rate = |bot: &str| rating["win_rate"][bot].as_f64().unwrap();
    assert!(
        rate("random") < rate("casual")
            && rate("casual") > 0.7
            && rate("greedy") > 0.7
            && rate("planner") > 0.9
    );
    let perfect = |bot: &str| rating["three_stars"][bot].as_f64().unwrap();
    assert!(perfect("blind") <= rate("blind") && perfect("casual") < perfect("planner"));
    assert!(rating["shuffles"].is_number());
}

#[test]
fn a_level_that_cannot_be_won_is_said_to_be_so() {
    let arcade = Arcade::new();
    arcade.write("draft.json", DRAFT);
    arcade.run("dots solve draft.json --seed a").fails(1, "no three-star win");
    arcade.write("draft.json", DRAFT.replace("25", "250000"));
    arcade.run("dots balance draft.json --difficulty hard").fails(1, "lower the goals");
    arcade.run("dots balance draft.json --difficulty brutal").fails(2, "easy, medium, hard");
    arcade.run("dots rate 1 --runs 0").fails(2, "--runs");
}
