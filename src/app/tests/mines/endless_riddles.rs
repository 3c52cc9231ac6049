//! Riddles from beyond the map: the endless ones, and the riddle of the day.

use crate::app::Event;
use crate::app::tests::harness::{LEFT, Player, SIZES, Tour, repeat_while};
use crate::mines::riddles::{Action, Kind, Riddle, RiddleGame, Setup, daily, pack};
use crate::mines::screens::riddles::Source;
use crate::play::Destination;
use crate::puzzle::{Rules, json};
use crate::store::{Archive, Journal};
use crate::ui::Request;

impl Player {
    fn go_to_endless_riddles(&mut self) {
        self.event(Event::Address(vec!["mines-riddle-endless".into()]));
        assert_eq!(self.sees("screen"), "endless riddles");
    }

    /// Waits for an endless riddle to be made, and gives it.
    fn made_riddle(&mut self) -> Riddle {
        repeat_while(self, |it| !it.is_playing(), |it| it.wait(20.0));
        let store = &mut self.app.env.store;
        let slot = Archive::<RiddleGame>::preferences(store).slot.unwrap();
        Riddle::clone(
            &Journal::<RiddleGame>::new(&slot).load(store).unwrap().session.setup().riddle,
        )
    }

    /// Opens the first so many cells that can be proven safe.
    fn open_proven(&mut self, riddle: &Riddle, mut count: usize) {
        let mut game = RiddleGame::start(&riddle.clone().into());
        while count > 0 && !game.is_over() {
            let (mines, safe) = game.hint(None).unwrap().proof.proven();
            match game.list(safe).first() {
                Some(&cell) => {
                    self.click_cell(LEFT, cell.x, cell.y);
                    count -= 1;
                    game.play(0, &Action::Open(cell)).unwrap()
                }
                None => game.play(0, &Action::Flag(game.list(mines)[0])).unwrap(),
            };
        }
        self.wait(3000.0);
    }
}

#[test]
fn a_kind_of_clue_can_be_chosen_once_it_is_met_and_the_choice_is_remembered() {
    let mut player = Player::new();
    player.go_to_endless_riddles();
    assert!(!player.has("Hexagons"));
    let met = pack().levels.iter().position(|it| Kind::Hexagons.is_in(&it.level)).unwrap();
    player.app.go(Destination::to(Source::new(Setup::built_in(met))));
    player.wait(1000.0);
    player.open_proven(&pack().levels[met].level, usize::MAX);

    let mut player = player.restarted();
    player.go_to_endless_riddles();
    assert!(!player.has("Zones"));
    player.presses("Hexagons > Strength: Medium");
    let mut player = player.restarted();
    player.go_to_endless_riddles();
    player.reads("takes three clues");
    player.press("Play");
    let riddle = player.made_riddle();
    assert_eq!(Kind::ALL.map(|kind| kind.is_in(&riddle)), [false, true, false, false]);
}

#[test]
fn an_endless_riddle_waits_until_it_is_solved_and_then_leads_to_another() {
    let mut player = Player::new();
    player.go_to_endless_riddles();
    player.press("Play");
    let first = player.made_riddle();
    player.open_proven(&first, 1);
    let begun = player.board();
    assert_eq!(player.reloaded().board(), begun);
    player.presses("Back > Continue");
    assert_eq!(player.board(), begun);

    player.presses("Back > New riddle");
    let second = player.made_riddle();
    player.open_proven(&second, usize::MAX);
    player.press("Another riddle");
    let third = player.made_riddle();
    assert!(first != second && second != third);
    player.press("Back");
    player.reads("1 solved");
    player.press("Continue");
    assert_eq!(player.board(), begun);
}

#[test]
fn the_riddle_of_the_day_counts_for_the_streak_and_travels_in_a_backup() {
    let mut player = Player::new();
    let riddle = daily::riddle(player.app.env.today()).unwrap();
    player.press("Today's Riddle");
    player.open_proven(&riddle, 1);
    assert_eq!(player.reloaded().board(), player.board());
    player.presses("Back > Continue Riddle");
    player.open_proven(&riddle, usize::MAX);
    player.presses("Copy result > Done");
    assert_eq!(
        player.copied(),
        "Puzzle Arcade, 2026-12-25\nRiddle · Solved: 3 stars\n1-day streak"
    );

    player.presses("Back > Settings > Export");
    let Request::SaveFile { name, bytes } = player.request() else { panic!("no file") };
    let mut away = Player::new();
    away.event(Event::File { name, bytes });
    away.restarted().reads("1-day streak");
}

#[test]
fn a_friends_riddle_of_the_day_opens_as_that_daily_once_its_day_has_come() {
    for (days_ahead, counts) in [(0, true), (-2, true), (2, false)] {
        let day = Player::new().app.env.today().plus(days_ahead);
        let player = Player::with(&json::compact(&daily::riddle(day)));
        assert_eq!(player.app.addresses().contains(&format!("mines-riddle-daily-{day}")), counts);
    }
}

#[test]
fn the_endless_page_fits_every_window_in_every_language() {
    for mut tour in Tour::each(&SIZES) {
        tour.player.go_to_endless_riddles();
        tour.visit("Strength: Hard");
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}
