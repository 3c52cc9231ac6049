//! `arcade daily`.

mod support;

use support::Arcade;

#[test]
fn pinned_dates_give_pinned_puzzles_and_the_tables_are_frozen() {
    let arcade = Arcade::with_fixtures();
    for pinned in arcade.read("dailies.jsonl").lines() {
        let pinned: serde_json::Value = serde_json::from_str(pinned).unwrap();
        let date = pinned["date"].as_str().unwrap();
        let mut day = arcade.run(&format!("daily --date {date} --json")).ok().last();
        // Each game pins its own riddles.
        day.as_object_mut().unwrap().remove("riddle");
        assert_eq!(day, pinned);
    }
    let tables =
        [include_str!("../levels/daily-mines.txt"), include_str!("../levels/daily-dots.txt")];
    let entries = tables.map(|table| table.split_whitespace().collect::<Vec<_>>().join(" "));
    assert_eq!(
        sha1_smol::Sha1::from(entries.join("\n")).digest().to_string(),
        "69e2a90b0ae91bf3eca806bbc89898031ace7876"
    );
}

#[test]
fn a_sample_of_the_tables_is_proven() {
    assert_eq!(Arcade::new().run("daily --prove --every 23 --json").ok().last()["proven"], 81);
}

#[test]
fn each_level_differs_from_the_last_in_shape_and_goals_and_later_dates_wrap() {
    let arcade = Arcade::new();
    let day = |date: &str| arcade.run(&format!("daily --date {date} --json")).ok().last();
    let look = |date: u8| {
        let level = day(&format!("2032-01-{date:02}"))["dots"].take();
        let goals = level["goals"].as_object().unwrap().keys().cloned().collect::<Vec<_>>();
        (level["layout"].to_string().replace(['A', 'F'], "."), goals)
    };
    let month: Vec<_> = (1..=31).map(look).collect();
    assert!(month.windows(2).all(|pair| pair[0].0 != pair[1].0 && pair[0].1 != pair[1].1));
    for game in ["mines", "dots", "riddle"] {
        assert_eq!(day("2032-01-05")[game], day("2026-11-30")[game]);
    }
}

#[test]
fn the_games_take_turns_at_the_riddle_and_each_can_read_its_own() {
    let arcade = Arcade::new();
    for (date, game, check) in [
        ("2026-11-29", "mines", "mines riddle check"),
        ("2026-11-30", "dots", "dots check"),
        ("2026-12-01", "mines", "mines riddle check"),
        ("2026-12-02", "dots", "dots check"),
    ] {
        let riddle =
            arcade.run(&format!("daily --date {date} --json")).ok().last()["riddle"].take();
        assert_eq!(riddle["game"], game);
        arcade.write("riddle.json", riddle["level"].to_string());
        arcade.run(&format!("{check} riddle.json")).ok();
    }
}

#[test]
fn today_is_the_local_date_and_a_bad_date_is_wrong_usage() {
    let arcade = Arcade::new();
    let today = |zone| {
        support::Outcome::from(arcade.command("daily --json").env("TZ", zone).output().unwrap())
            .last()["date"]
            .take()
    };
    assert_ne!(today("AAA-13"), today("AAA+12"));
    arcade.run("daily --date 2027-02-29").fails(2, "no such day");
}
