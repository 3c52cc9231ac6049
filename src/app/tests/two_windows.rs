//! Two windows over one storage, used at random.

use proptest::proptest;
use std::collections::{BTreeMap, BTreeSet};

use super::harness::{LEFT, Player};
use crate::app::Event;
use crate::dots::progress::my_levels;
use crate::dots::{Dots, Level, triples};
use crate::mines::Minesweeper;
use crate::puzzle::testing::seeded;
use crate::puzzle::{Grid, Rng, code};
use crate::store::memory::MemoryStorage;
use crate::store::{Archive, Journal, Saved};
use crate::ui::Key;

const LEVEL: &str = r#"{"name": "Ours", "size": "5x5", "moves": 4, "goals": {"score": 900}}"#;
/// Of a row's id, this much is its game's.
const GAME_ID: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Deed {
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
struct Held {
    /// Each game under way, and its actions.
    games: BTreeMap<String, Vec<String>>,
    ended: Vec<String>,
    level: Option<Level>,
}

impl Held {
    fn of(disk: &MemoryStorage) -> Self {
        let levels =
            my_levels::list(&mut disk.store()).into_iter().map(|entry| entry.draft.unwrap());
        let mut held = Self {
            level: levels.into_iter().find(|level| level.name == "Mine"),
            ..Self::default()
        };
        held.add::<Minesweeper>(disk);
        held.add::<Dots>(disk);
        held
    }

    fn add<R: Saved>(&mut self, disk: &MemoryStorage) {
        let store = &mut disk.store();
        for (_, game) in Journal::<R>::in_progress(store) {
            if game.session.state().is_in_progress() {
                let actions =
                    game.session.record().actions.iter().map(|done| done.action.to_string());
                assert!(
                    self.games.insert(game.id, actions.collect()).is_none(),
                    "a game is in two slots"
                );
            }
        }
        self.ended.extend(
            Archive::<R>::load(store)
                .rows()
                .iter()
                .map(|row| R::stamp(row).1[..GAME_ID].to_owned()),
        );
    }

    fn check_after(&self, before: &Self, deed: Deed) {
        assert_eq!(
            self.ended.iter().collect::<BTreeSet<_>>().len(),
            self.ended.len(),
            "a game counts twice"
        );
        let may_end = usize::from(matches!(deed, Deed::Move | Deed::NewBoard));
        assert!(self.ended.len() <= before.ended.len() + may_end, "{deed:?} ended a game");
        for (id, actions) in &before.games {
            let goes_on = self.games.get(id).is_some_and(|now| now.starts_with(actions));
            assert!(goes_on != self.ended.contains(id), "{deed:?} lost a game or its moves");
        }
        let (now, was) = (self.level.as_ref().unwrap(), before.level.as_ref().unwrap());
        let painted = now.layout.iter().filter(|&(cell, slot)| was.layout[cell] != *slot).count();
        assert!(painted <= usize::from(deed == Deed::Edit), "{deed:?} undid an edit");
    }
}

fn make_a_move(player: &mut Player, rng: &mut Rng) {
    if player.has("Resume") {
        return player.press("Resume");
    }
    let Ok(board) = Grid::from_rows(&player.board().split(' ').collect::<Vec<_>>(), Ok::<_, ()>)
    else {
        return;
    };
    if player.sees("screen") == "mines" {
        let cell = board.size().cell(rng.below(board.size().area()));
        player.click_cell(LEFT, cell.x, cell.y);
    } else if let Some(path) = triples(board.size(), false, |cell| Some(board[cell])).next() {
        player.swipe(&path.map(Into::into));
    }
}

fn go_home(player: &mut Player) {
    player.event(Event::Address(Vec::new()));
}

fn act(player: &mut Player, deed: Deed, rng: &mut Rng) {
    match deed {
        Deed::Move => make_a_move(player, rng),
        Deed::NewBoard => player.key(Key::F2),
        Deed::Pause if player.sees("screen") != "editor" => player.key(Key::Letter('p')),
        Deed::Pause | Deed::Wait => player.wait(1500.0),
        Deed::Leave => go_home(player),
        Deed::Reload => {
            let address = player.app.addresses();
            *player = player.beside();
            player.event(Event::Address(address));
        }
        Deed::Switch => {
            go_home(player);
            let sizes = ["Intermediate", "Custom", "Custom > Width: more", "Custom > Width: less"];
            player.press("Minesweeper");
            if player.has("Change board") {
                player.presses(&format!(
                    "Change board > {} > Board: Classic > Play",
                    rng.pick(&sizes).unwrap()
                ));
            }
        }
        Deed::Paste => {
            let deal = |seed| {
                code::pack(
                    code::CodeKind::Deal,
                    &format!(r#"{{"level": {LEVEL}, "seed": "{seed}"}}"#),
                )
            };
            let texts = [
                "*.*.\n....\n.*.*\n*...".into(),
                "*...*\n..*..\n*...*".into(),
                LEVEL.into(),
                deal("a"),
                deal("b"),
            ];
            player.paste(&texts[rng.below(texts.len())]);
        }
        Deed::Edit => {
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
        use Deed::*;
        let mut rng = Rng::from_number(seed);
        let first = Player::with(r#"{"name": "Mine", "moves": 4, "goals": {"score": 900}}"#);
        let mut windows = [first.beside(), first];
        let mut before = Held::of(&windows[0].disk);
        let mut most_games = 0;
        for _ in 0..200 {
            let deeds = [Move, Move, Move, Move, Move, Move, Paste, Paste, Edit, NewBoard, Switch, Pause, Leave, Reload, Wait];
            let (deed, window) = (rng.pick(&deeds).unwrap(), &mut windows[rng.below(2)]);
            act(window, deed, &mut rng);
            let after = Held::of(&window.disk);
            after.check_after(&before, deed);
            most_games = most_games.max(after.games.len());
            before = after;
        }
        assert!(most_games >= 2 && !before.ended.is_empty(), "too little was played");
    }
}
