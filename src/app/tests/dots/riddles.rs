//! Riddles at the controls: undo, hints, the endless ones, and making one.

use serde_json::json;

use crate::app::Event;
use crate::app::tests::harness::{LEFT, Player, SIZES, Tour, repeat_while};
use crate::dots::Dots;
use crate::dots::game::DotsGame;
use crate::dots::pack::Pack;
use crate::dots::progress::Mode;
use crate::dots::riddles::Solver;
use crate::puzzle::Job;
use crate::store::{Archive, Journal};
use crate::ui::{Color, Fill, Key, Shape};

const PATIENCE: &str = r#"{"name": "Patience", "queue": ["-R--"], "layout": ["YBYY", "RBBY", "RYYY"],
    "goals": {"dots": "all"}, "par": 4, "insight": "Leave some yellow."}"#;
const START: &str = "YBYY RBBY RYYY";
const BLUES: [(u16, u16); 3] = [(1, 0), (1, 1), (2, 1)];
/// After the blues, it leaves a yellow alone for good.
const GREEDY: [(u16, u16); 4] = [(1, 2), (3, 2), (3, 1), (3, 0)];
const REDS: [(u16, u16); 3] = [(0, 2), (0, 1), (1, 1)];

impl Player {
    fn ask_riddle_hint(&mut self) {
        self.press("Hint");
        if self.has("Show me") {
            self.press("Show me");
        }
    }

    fn lose_par_and_ask(&mut self) {
        self.swipe(&BLUES);
        self.swipe(&GREEDY);
        self.ask_riddle_hint();
    }

    fn solve_by_hints(&mut self) {
        self.assert_playing_dots();
        repeat_while(self, Player::is_playing, |player| {
            if player.sees("hint").is_null() {
                player.ask_riddle_hint();
                player.press("Next move");
            }
            player.swipe(&serde_json::from_value::<Vec<_>>(player.sees("hint").clone()).unwrap());
        });
        self.wait(1000.0);
    }

    fn solve_patience(&mut self) {
        for path in [&BLUES[..], &REDS, &[(0, 2), (2, 2)], &[(2, 2), (3, 2), (3, 0)]] {
            self.swipe(path);
        }
        self.wait(1000.0);
    }

    fn counts(&mut self) -> (u32, u32, usize) {
        let archive = Archive::<Dots>::load(&mut self.app.env.store);
        (archive.summary().played, archive.summary().won, archive.rows().len())
    }
}

#[test]
fn moves_are_undone_redone_and_restarted_by_buttons_and_keys_and_outlast_a_crash() {
    let mut player = Player::with(PATIENCE);
    player.swipe(&BLUES);
    player.swipe(&REDS);
    let furthest = player.board();
    player.press("Undo");
    assert_eq!(
        (player.board().as_str(), player.sees("queue")),
        ("Y--Y RRYY RYYY", &json!(["----"]))
    );
    player.types("r");
    assert_eq!((player.board().as_str(), player.sees("queue")), (START, &json!(["-R--"])));
    player.press("Redo");
    player.types("y");
    assert!(player.board() == furthest && !player.has("Redo"));
    player.types("u");
    let mut player = player.restarted();
    player.press("Continue Dots");
    assert_eq!(player.sees("moves"), 1);
}

#[test]
fn a_riddle_with_no_tip_says_its_goal() {
    Player::with(PATIENCE).reads("Clear every dot.");
    Player::with(&PATIENCE.replace(r#""dots": "all""#, r#""blue": 3"#)).reads("Your goal: 3 blue.");
}

#[test]
fn a_path_shows_where_the_dots_would_land() {
    let mut player = Player::with(PATIENCE);
    player.wait(1000.0);
    player.trace(&BLUES);
    let is_promised = |color: Color, x: f32, y: f32| {
        let spot = player.spot(x + 0.27, y + 0.27);
        player.frame.shapes.iter().any(|shape| {
            matches!(*shape, Shape::Box { rect, fill, .. } if fill == Fill::Flat(color) && (rect.center() - spot).length() < 1.0)
        })
    };
    assert!(is_promised(Color::RED, 1.0, 1.0) && is_promised(Color::YELLOW, 2.0, 1.0));
    assert!(!is_promised(Color::YELLOW, 3.0, 1.0));
}

#[test]
fn being_stuck_is_no_loss_and_a_win_leaves_the_old_counts_alone() {
    let mut player = Player::with(PATIENCE);
    for path in [&BLUES[..], &REDS, &[(0, 2), (3, 2), (3, 0)]] {
        player.swipe(path);
    }
    player.wait(2000.0);
    player.reads("No path is left this way.");
    assert_eq!(player.stars_in_reach(), "No win from here");
    player.presses("Back > Play Patience");
    assert_eq!((player.sees("status"), player.sees("moves")), (&json!("lost"), &json!(3)));
    player.key(Key::F2);
    assert_eq!(player.counts(), (0, 0, 0));
    player.solve_patience();
    player.reads("Solved at par 4 moves · par 4");
    assert_eq!(player.counts(), (0, 0, 1));
    player.press("Done");
    player.reads("Riddle, par 4 · 3 stars");
}

#[test]
fn a_hint_says_whether_par_is_in_reach_then_what_lost_it_and_then_the_next_move() {
    let mut player = Player::with(PATIENCE);
    player.lose_par_and_ask();
    player.reads("No win is left from here.");
    player.press("Which move?");
    player.reads("Move 2 put par out of reach.");
    player.press("Go back there");
    player.reads("Par is still in reach.");
    assert_eq!((player.sees("moves"), player.sees("hint")), (&json!(1), &json!(null)));
    player.press("Next move");
    player.reads("Leave some yellow.");
    player.swipe(&serde_json::from_value::<Vec<_>>(player.sees("hint").clone()).unwrap());
    player.presses("Hint > Next move");
    player.reads("This move leads to par.");
    player.solve_by_hints();
    player.reads("Solved at par For the third star, play again with no hint");
}

#[test]
fn a_hint_tells_a_lost_par_from_a_lost_riddle_and_asks_first_even_past_par() {
    let mut player = Player::with(
        r#"{"queue": [], "layout": ["RRR", "RRR", "YYY"], "goals": {"red": 6}, "par": 1}"#,
    );
    player.swipe(&[(0, 0), (2, 0)]);
    player.presses("Hint > Show me");
    player.reads("Par is out of reach from here.");
}

#[test]
fn a_double_click_takes_one_step_of_a_hint() {
    let mut player = Player::with(PATIENCE);
    player.lose_par_and_ask();
    let spot = player.control("Which move?").node.rect.center();
    player.click(LEFT, spot);
    player.wait(150.0);
    player.click_blindly(LEFT, spot);
    player.reads("Move 2 put par out of reach.");
}

#[test]
fn a_hint_holds_through_undo_and_leaving_until_a_restart_which_leaves_nothing_to_redo() {
    let mut player = Player::with(PATIENCE);
    player.ask_riddle_hint();
    player.swipe(&BLUES);
    player.presses("Pause > Settings > Back > Resume > Back > Play Patience > Undo");
    assert!(player.stars_in_reach().starts_with("Hint taken"));
    player.presses("Redo > Undo > Restart");
    assert!(!player.has("Redo") && !player.has("Restart"));
    player.solve_patience();
    player.press("Done");
    player.reads("3 stars");
}

#[test]
fn a_hint_copes_with_a_par_that_is_missing_or_too_low_and_with_no_win() {
    for par in [r#""par": 2,"#, ""] {
        let mut player = Player::with(&PATIENCE.replace(r#""par": 4,"#, par));
        player.solve_by_hints();
        player.press("More");
        player.reads("4 moves");
    }
    let mut player = Player::with(&PATIENCE.replace("-R--", "-G--"));
    player.ask_riddle_hint();
    player.reads("This riddle has no way to win.");
}

#[test]
fn the_riddles_have_a_trail_of_their_own() {
    let mut player = Player::new().with_presses("Dots riddles > Riddle 1");
    player.solve_by_hints();
    player.key(Key::Enter);
    player.press("Back");
    assert!(player.has("Riddle 4") && !player.has("Riddle 5"));
    player.presses("Back > Dots");
    assert!(player.has("Level 3") && !player.has("Level 4"));
}

#[test]
fn an_endless_riddle_waits_when_it_is_left_and_counts_once_if_solved_at_par() {
    let mut player = Player::new().with_presses("Dots riddles > Endless riddles > Easy riddles");
    player.wait(0.0);
    let first = player.board();
    player.presses("Back > Easy riddles");
    assert_eq!(player.board(), first);
    let slot = Mode::from_id("endless/easy").slot();
    let waiting = Journal::<Dots>::new(&slot).load(&mut player.app.env.store).unwrap();
    for path in Solver::new(waiting.session.state()).finish().win.unwrap() {
        player.play_path(&path);
    }
    player.wait(1000.0);
    player.key(Key::F2);
    player.reads("1 solved at par");
    player.press("Another riddle");
    player.wait(0.0);
    assert!(player.sees("status") == "playing" && player.board() != first);
}

#[test]
fn the_editor_paints_the_queue_and_the_par_follows_the_brush() {
    let mut player = Player::new().with_presses("Make > New riddle");
    player.swipe(&[(0, 6), (1, 6)]);
    player.reads("No way to win");
    player.click_cell(LEFT, 2, 0);
    player.reads("Par 1");
    assert_eq!(player.sees("level")["queue"], json!(["--R--", "-----"]));
    player.press("Blue dot");
    player.swipe(&[(3, 6), (4, 6), (4, 5)]);
    player.reads("Par 2");
    assert_eq!(player.sees("level")["par"], 2);
    player.press("Undo");
    assert_eq!(player.sees("level")["par"], 1);
    player.press("Test");
    assert!(player.board().ends_with("RRR--"));
}

#[test]
fn a_level_becomes_a_riddle_and_a_level_again() {
    let mut player = Player::new().with_presses("Make > New level > Tab: Rules");
    player
        .presses("Width: less > Width: less > Width: less > Riddle: no chance > Queue rows: more");
    assert_eq!(
        (&player.sees("level")["queue"], &player.sees("level")["format"]),
        (&json!(["----"]), &json!(2))
    );
    assert!(player.has("Test"));
    player.press("Riddle: no chance");
    assert_eq!(
        (&player.sees("level")["moves"], &player.sees("level")["format"]),
        (&json!(20), &json!(1))
    );
}

#[test]
fn switching_to_a_riddle_or_from_one_and_straight_back_loses_nothing() {
    for start in ["New level > Flame", "New riddle"] {
        let mut player = Player::new().with_presses(&format!("Make > {start}"));
        player.swipe(&[(0, 4), (2, 4)]);
        player.click_cell(LEFT, 2, 0);
        let painted = player.sees("level").clone();
        player.presses("Tab: Rules > Riddle: no chance");
        assert_ne!(player.sees("level"), &painted);
        player.press("Riddle: no chance");
        assert_eq!(player.sees("level"), &painted);
    }
}

#[test]
fn every_riddle_and_each_step_of_a_hint_fits_the_screen() {
    for mut tour in Tour::each(&SIZES) {
        let window = tour.player.app.window;
        let is_smallest = SIZES[..2].contains(&(window.width, window.height));
        tour.visit("Dots riddles > Endless riddles > Back > Back > Make > New riddle > Tab: Rules > Tab: Goals > Tab: Finish");
        tour.load(PATIENCE);
        tour.player.lose_par_and_ask();
        tour.visit("Which move? > Go back there > Next move");
        tour.player.solve_by_hints();
        tour.look();
        for index in (0..Pack::riddles().levels.len()).filter(|_| is_smallest) {
            tour.player.app.go(DotsGame::riddle(index));
            tour.look();
            tour.player.ask_riddle_hint();
            tour.visit("Next move");
        }
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}

/// With a lone blue dot, and a limit of four moves.
fn paint_pyramid(player: &mut Player) {
    player.presses("Make > New riddle");
    player.swipe(&[(0, 6), (4, 6), (4, 5), (0, 5)]);
    player.swipe(&[(1, 4), (3, 4)]);
    player.swipe(&[(2, 3), (2, 0)]);
    player.click_cell(LEFT, 0, 5);
    player.click_cell(LEFT, 4, 5);
    player.presses("Tab: Rules > Moves: more > Moves: more > Moves: more > Moves: more");
    player.presses("Tab: Paint > Blue dot");
    player.click_cell(LEFT, 0, 6);
}

#[test]
fn a_riddle_is_recoloured_to_the_chosen_par_anew_at_each_press_and_each_is_one_step_to_undo() {
    let mut player = Player::new();
    paint_pyramid(&mut player);
    player.reads("No way to win");
    let mut levels = vec![player.sees("level").clone()];
    for presses in ["Make it solvable > Par: more > Par: more", "Recolour it"] {
        player.presses(&format!("{presses} > Find colours"));
        player.reads("Par 4");
        assert!(!levels.contains(player.sees("level")));
        levels.push(player.sees("level").clone());
    }
    for earlier in levels.iter().rev().skip(1) {
        player.press("Undo");
        assert_eq!(player.sees("level"), earlier);
    }
}

#[test]
fn recolouring_shows_its_work_can_be_cancelled_and_says_why_it_fails() {
    let mut player = Player::new().with_presses("Make > New riddle");
    player.swipe(&[(0, 6), (1, 6)]);
    player.presses("Make it solvable > Find colours");
    player.reads("too few dots: it takes at least 3");
    player.press("Cancel");
    player.click_cell(LEFT, 4, 6);
    let painted = player.sees("level").clone();
    // A frame has time for one step.
    player.app.env.stopwatch = || f64::INFINITY;
    player.presses("Make it solvable > Find colours");
    player.reads("Trying colours");
    player.press("Cancel");
    player.app.env.stopwatch = || 0.0;
    player.presses("Tab: Finish > Make it solvable > Find colours");
    player.reads("look for dots that no path can reach");
    player.event(Event::Back);
    assert_eq!(player.sees("level"), &painted);
}

#[test]
fn recolouring_fits_the_smallest_screens() {
    for mut tour in Tour::each(&SIZES[..2]) {
        tour.player.presses("Make > New riddle");
        tour.player.swipe(&[(0, 6), (1, 6)]);
        tour.player.click_cell(LEFT, 4, 6);
        tour.look();
        tour.visit("Make it solvable > Find colours > Cancel > Tab: Finish");
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}

#[test]
fn the_riddle_of_the_day_waits_in_the_calendar_and_counts_for_the_streak_even_from_a_link() {
    let mut friend = Player::new().with_presses("Calendar > Thursday 24 December > Play Riddle");
    friend.presses("Pause > Copy code");
    let mut player = Player::with(&friend.copied());
    player.ask_riddle_hint();
    player.press("Next move");
    let mut player = player.restarted();
    player.presses("Calendar > Thursday 24 December > Continue Riddle");
    player.solve_by_hints();
    player.presses("Copy result > Done");
    assert_eq!(player.copied(), "Puzzle Arcade, 2026-12-24\nRiddle · Solved: 2 stars");
    player.press("Back");
    player.reads("1-day streak");
    player.reads("1 · First Steps");
}
