//! Two windows over one storage, used at random.

use proptest::proptest;
use std::collections::{BTreeMap, BTreeSet};

use super::harness::{LEFT, Player, deal_code};
use crate::app::Event;
use crate::dots::progress::my_levels;
use crate::dots::{Dots, Level, triples};
use crate::mines::Minesweeper;
use crate::puzzle::Rng;
use crate::puzzle::testing::seeded;
use crate::store::memory::MemoryStorage;
use crate::store::{Archive, Journal, Saved};
use crate::ui::Key;

const LEVEL: &str = r#"{"name": "Ours", "size": "5x5", "moves": 4, "goals": {"score": 900}}"#;
/// A row's id begins with its game's id, which is this long.
const GAME_ID: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Step {
    Move,
    NewBoard,
    Switch,
    Paste,
    Edit,
    Pause,
    Leave,
    Reload,
    Wait,
}

/// What storage holds.
#[derive(Default)]
struct Stored {
    /// Each game under way, and its actions.
    games: BTreeMap<String, Vec<String>>,
    ended: Vec<String>,
    level: Option<Level>,
}

impl Stored {
    fn of(disk: &MemoryStorage) -> Self {
        let mut levels = my_levels::list(&mut disk.store()).into_iter().map(|it| it.draft.unwrap());
        let mut stored =
            Self { level: levels.find(|level| level.name == "Mine"), ..Self::default() };
        stored.add::<Minesweeper>(disk);
        stored.add::<Dots>(disk);
        stored
    }

    fn add<R: Saved>(&mut self, disk: &MemoryStorage) {
        let store = &mut disk.store();
        for (_, game) in Journal::<R>::in_progress(store) {
            let actions = game.session.record().actions.iter().map(|done| done.action.to_string());
            let twin = self.games.insert(game.id, actions.collect());
            assert!(twin.is_none(), "a game is in two slots");
        }
        let archive = Archive::<R>::load(store);
        self.ended.extend(archive.rows().iter().map(|row| R::stamp(row).1[..GAME_ID].to_owned()));
    }

    fn check_after(&self, before: &Self, step: Step) {
        assert_eq!(BTreeSet::from_iter(&self.ended).len(), self.ended.len(), "a game counts twice");
        let may_end = usize::from(matches!(step, Step::Move | Step::NewBoard));
        assert!(self.ended.len() <= before.ended.len() + may_end, "{step:?} ended a game");
        for (id, actions) in &before.games {
            let goes_on = self.games.get(id).is_some_and(|now| now.starts_with(actions));
            assert!(goes_on != self.ended.contains(id), "{step:?} lost a game or its moves");
        }
        let (now, was) = (self.level.as_ref().unwrap(), before.level.as_ref().unwrap());
        let painted = now.layout.iter().filter(|&(cell, slot)| was.layout[cell] != *slot).count();
        assert!(painted <= usize::from(step == Step::Edit), "{step:?} undid an edit");
    }
}

fn make_a_move(player: &mut Player, rng: &mut Rng) {
    if player.has("Resume") {
        return player.press("Resume");
    }
    let Some(board) = player.letters() else { return };
    if player.sees("screen") == "mines" {
        let cell = board.size().cell(rng.below(board.size().area()));
        player.click_cell(LEFT, cell.x, cell.y);
    } else if let Some(path) =
        triples(board.size(), false, |from, to| board[from] == board[to]).next()
    {
        player.swipe(&path.map(Into::into));
    }
}

fn go_home(player: &mut Player) {
    player.event(Event::Address(Vec::new()));
}

fn act(player: &mut Player, step: Step, rng: &mut Rng) {
    match step {
        Step::Move => make_a_move(player, rng),
        Step::NewBoard => player.key(Key::F2),
        Step::Pause if player.sees("screen") != "editor" => player.key(Key::Letter('p')),
        Step::Pause | Step::Wait => player.wait(1500.0),
        Step::Leave => go_home(player),
        Step::Reload => *player = player.reloaded(),
        Step::Switch => {
            go_home(player);
            let sizes = ["Intermediate", "Custom", "Custom > Width: more", "Custom > Width: less"];
            let size = rng.pick(&sizes).unwrap();
            player.presses(&format!("Minesweeper > {size} > Board: Classic > Play"));
        }
        Step::Paste => {
            let [a, b] = ["a", "b"].map(|seed| deal_code(LEVEL, seed));
            let texts = ["*.*.\n....\n.*.*\n*...", "*...*\n..*..\n*...*", LEVEL, &a, &b];
            player.paste(texts[rng.below(texts.len())]);
        }
        Step::Edit => {
            if player.sees("screen") != "editor" {
                player.event(Event::Address(vec!["dots-mine".into()]));
                player.presses("More for Mine > Edit");
            }
            player.click_cell(LEFT, rng.below(7) as u16, rng.below(7) as u16);
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn no_game_or_edit_vanishes_and_no_game_counts_twice(seed: u64) {
        use Step::*;
        let mut rng = Rng::from_number(seed);
        let first = Player::with(r#"{"name": "Mine", "moves": 4, "goals": {"score": 900}}"#);
        let mut windows = [first.beside(), first];
        let mut before = Stored::of(&windows[0].disk);
        let mut most_games = 0;
        for _ in 0..200 {
            let steps = [Move, Move, Move, Move, Move, Move, Paste, Paste, Edit, NewBoard, Switch, Pause, Leave, Reload, Wait];
            let (step, window) = (rng.pick(&steps).unwrap(), &mut windows[rng.below(2)]);
            act(window, step, &mut rng);
            let after = Stored::of(&window.disk);
            after.check_after(&before, step);
            most_games = most_games.max(after.games.len());
            before = after;
        }
        assert!(most_games >= 2 && !before.ended.is_empty(), "too little was played");
    }
}

fn begin_a_game(player: &mut Player, board: &str) {
    player.paste(board);
    player.click_cell(LEFT, 1, 1);
}

#[test]
fn the_home_and_the_calendar_follow_another_window_and_keep_their_focus() {
    let mut home = Player::new();
    home.key(Key::Tab);
    let mut calendar = home.beside().with_presses("Calendar");
    let mut other = home.beside().with_presses("Today's Dots");
    other.clear_three_dots();
    [&mut home, &mut calendar].into_iter().for_each(|window| window.wait(0.0));
    assert!(home.has("In progress") && calendar.has("Continue Dots"));
    assert_eq!(home.sees("focus"), "Play Dots");
}

#[test]
fn the_list_of_games_follows_another_window_and_asks_only_about_a_game_that_is_there() {
    let mut other = Player::new();
    begin_a_game(&mut other, "*..\n...\n..*");
    let mut list = other.beside().with_presses("In progress > Give up 3×3, 2 · known board");
    begin_a_game(&mut other, "*...\n....\n..**\n*...");
    list.wait(0.0);
    list.presses("Keep it > Give up 4×4, 4 · known board");
    other.click_cell(LEFT, 0, 0);
    list.wait(0.0);
    assert!(list.has("Continue 3×3, 2 · known board") && !list.has("Keep it"));
    assert!(!list.has("Continue 4×4, 4 · known board"));
}

#[test]
fn a_screen_that_forward_reopens_shows_what_was_saved_meanwhile() {
    let mut player = Player::new().with_presses("Calendar");
    let address = player.app.addresses();
    player.event(Event::Back);
    player.beside().with_presses("Today's Dots").clear_three_dots();
    player.event(Event::Address(address));
    assert!(player.has("Continue Dots"));
}
