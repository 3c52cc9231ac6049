use proptest::{prop_assert, prop_assert_eq, proptest};
use std::sync::Arc;

use super::*;
use crate::dots::rules::tests::any_level;
use crate::dots::{Action, CellSet, Dots, Level, Setup};
use crate::puzzle::testing::seeded;
use crate::puzzle::{Job, Rules, Task};

fn level(keys: &str) -> Arc<Level> {
    Level::read(format!("{{{keys}}}").as_bytes()).unwrap().into()
}

fn start(level: &Arc<Level>, seed: &str) -> Dots {
    Dots::start(&Setup { id: None, level: level.clone(), seed: seed.into() })
}

/// A bot's move on rows parted by spaces.
fn choice(bot: Bot, rows: &str, keys: &str) -> Path {
    let rows: Vec<&str> = rows.split(' ').collect();
    let game = start(&level(&format!(r#""layout": {rows:?}, "moves": 9, {keys}"#)), "");
    bot.choose(game.view(), &mut Rng::from_number(1)).unwrap()
}

fn in_reading_order(path: &Path) -> String {
    Path::new(path.cells().iter().copied().collect::<CellSet>().cells().collect()).to_string()
}

fn greedy(rows: &str, keys: &str) -> String {
    in_reading_order(&choice(Bot::Greedy, rows, keys))
}

#[test]
fn the_greedy_bot_plays_for_the_goal() {
    let rows = "RRRRA GYGYB YGYBB GGGYF";
    assert_eq!(greedy(rows, r#""goals": {"red": 9}"#), "0,0 1,0 2,0 3,0");
    assert_eq!(greedy(rows, r#""goals": {"anchors": 1}"#), "4,1 3,2 4,2");
    assert_eq!(greedy(rows, r#""goals": {"fire": "all"}"#), "4,1 3,2 4,2");
    let ice = r#""ice": [".....", ".....", ".1...", "1...."], "goals": {"ice": 2}"#;
    assert_eq!(greedy(rows, ice), "1,2 0,3 1,3");
}

#[test]
fn it_minds_where_a_path_starts_runs_and_ends() {
    let rows = "RRRRY GYGYB YG*BB 5GYYG";
    assert_eq!(greedy(rows, r#""goals": {"boulders": "all"}"#), "4,1 1,2 2,2 3,2 4,2 1,3");
    let flowers = r#""flowers": ["*....", ".....", ".....", "....."], "goals": {"flowers": 9}"#;
    assert_eq!(greedy(rows, flowers), "0,0 1,0 2,0 3,0");
    let frog = r#""frog": [3, 0], "fireflies": [".....", ".*...", ".....", "....."],
        "goals": {"fireflies": "all"}"#;
    assert_eq!(choice(Bot::Greedy, rows, frog).to_string(), "3,0 2,0 1,0");
}

#[test]
fn the_bots_do_not_hoard_a_board_of_prisms() {
    let rows = vec!["*".repeat(16); 16].join(" ");
    for bot in [Bot::Greedy, Bot::Planner] {
        assert!(choice(bot, &rows, r#""goals": {"prisms": 200}"#).length() >= 200, "{bot:?}");
    }
}

#[test]
fn the_blind_bot_loops_the_commonest_colour_that_it_can_and_otherwise_takes_the_longest_path() {
    let rows = "RRGGG RRGYG BBYBY BBYRG YYBYB";
    for goal in ["red", "green"] {
        let blind = |loops: bool| {
            let keys = format!(r#""loops": {loops}, "goals": {{"{goal}": 9}}"#);
            in_reading_order(&choice(Bot::Blind, rows, &keys))
        };
        assert_eq!(blind(true), "0,2 1,2 0,3 1,3");
        assert_eq!(blind(false), "2,0 3,0 4,0 2,1 4,1");
    }
}

#[test]
fn it_rings_what_it_needs_and_is_not_lost_on_a_board_of_one_colour() {
    let keys = r#""loops": true, "goals": {"purple": 1}"#;
    assert_eq!(greedy("RRRYY RPRYY RRRYY", keys), "0,0 1,0 2,0 0,1 2,1 0,2 1,2 2,2");
    let plain = vec!["R".repeat(16); 16].join(" ");
    assert!(
        greedy(&plain, r#""diagonals": true, "goals": {"score": 999999}"#).split(' ').count() > 200
    );
}

#[test]
fn no_bot_knows_the_dots_to_come() {
    let fixed = level(
        r#""layout": ["RRRYG", "YGGBB", "YYGBR", "BRRRG"], "moves": 9, "goals": {"score": 5000}"#,
    );
    for bot in Bot::ALL {
        let choice = |seed: &str| bot.choose(start(&fixed, seed).view(), &mut Rng::from_number(3));
        assert!(["b", "c", "d", "e"].into_iter().all(|seed| choice(seed) == choice("a")));
    }
}

#[test]
fn a_balanced_level_is_as_hard_as_asked_and_rewards_skill() {
    let draft =
        level(r#""width": 6, "height": 6, "colors": 3, "seconds": 5, "goals": {"score": 3000}"#);
    let balanced =
        Task::new(async |stepper| balance(&stepper, &draft, "0.5".parse().unwrap()).await)
            .finish()
            .unwrap();
    assert_eq!(
        (Level::read(balanced.to_file().as_bytes()).as_ref(), balanced.seeds.len()),
        (Ok(&balanced), 8)
    );
    let ratings =
        Task::new(async |stepper| rate(&stepper, &balanced.into(), &Bot::ALL, 160).await).finish();
    let [random, casual, greedy, planner] = [0, 2, 3, 4].map(|bot| ratings[bot].win_rate);
    assert!(
        random < 0.1 && (0.35..0.7).contains(&casual) && greedy > casual && planner > 0.9,
        "{ratings:?}"
    );
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_bot_has_a_legal_move_until_the_game_ends(level in any_level(), seed: u64) {
        let Some(level) = level.map(Arc::new) else { return Ok(()) };
        let (mut game, mut rng) = (start(&level, &seed.to_string()), Rng::from_number(seed));
        while !game.is_over() {
            let path = rng.pick(&Bot::ALL).unwrap().choose(game.view(), &mut rng);
            prop_assert!(path.is_some());
            let (mut quick, path) = (game.clone(), path.unwrap());
            prop_assert!(game.play(game.next_move_time(), &Action::Clear(path.clone())).is_ok());
            quick.make(&path);
            prop_assert_eq!(&quick, &game);
        }
    }
}
