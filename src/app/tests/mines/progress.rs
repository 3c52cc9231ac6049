//! Progress, over games of the arcade's own and of the library.

use super::WALL;
use crate::app::Event;
use crate::app::backup::Backup;
use crate::app::built_in_games;
use crate::app::tests::harness::{LEFT, Player, SIZES, Tour, repeat_while};
use crate::mines::progress::History;
use crate::mines::progress::library::{self, Entry};
use crate::mines::replays::{Format, Recording};
use crate::mines::{Action, Kind, Minesweeper, Setup};
use crate::puzzle::{Cell, Record, Stamped};
use crate::store::{Archive, Store};
use crate::text::Catalogue;
use crate::ui::runtime::mirror::{Aria, Element, Mirror};
use crate::ui::{Key, point};

const CHART: &str = "Chart of every win: press for its table";
/// 1 January 2024.
const NEW_YEAR: i64 = 1_704_067_200;

/// A win of the wall by `player`, so many days into 2024.
fn win(player: &str, day: i64, ms: u32) -> Entry {
    let cells = [(3, 1), (4, 0), (4, 1), (4, 2)].map(Cell::from);
    let stamp = |(place, cell): (u32, Cell)| Stamped {
        at: ms - ms / 4 * (3 - place),
        action: Action::Open(cell),
    };
    let record = Record::new(
        Setup::laid(WALL.parse().unwrap(), Kind::Known),
        (0..).zip(cells).map(stamp).collect(),
    );
    let (player, started) = (Some(player.into()), Some(NEW_YEAR + 86_400 * day));
    Entry::of(&Recording { format: Format::Avf, player, started, ..Recording::of(record) }, 1)
        .unwrap()
}

/// From 70 seconds down by a twentieth of a second a day, with some noise.
fn improving(player: &str, days: u32) -> Vec<Entry> {
    (0..days).map(|day| win(player, day.into(), 70_000 - 50 * day + day % 7 * 1010)).collect()
}

impl Player {
    fn add_to_library(&mut self, entries: &[Entry]) {
        library::add(&mut self.app.env.store, entries);
        self.event(Event::StorageChanged);
    }

    fn on_progress_with(entries: &[Entry]) -> Self {
        let mut player = Self::new().with_presses("Progress");
        player.add_to_library(entries);
        player
    }
}

fn games_in(store: &mut Store) -> usize {
    History::load(store).unwrap().series.iter().map(|series| series.games.len()).sum()
}

#[test]
fn progress_invites_a_newcomer_and_says_nothing_that_three_games_cannot_tell() {
    Player::new().with_presses("Progress").reads("See yourself get faster");
    let player = Player::on_progress_with(&improving("Ada", 3));
    for words in ["3 wins", "Ten wins will show a trend", "A pattern is judged once"] {
        player.reads(words);
    }
}

#[test]
fn a_real_change_is_told_and_noise_is_not() {
    Player::on_progress_with(&improving("Ada", 300)).reads("s faster since 1 Jan 2024");
    let steady: Vec<_> =
        (0..300).map(|day| win("Ada", day.into(), 60_000 + day * 7919 % 3001 * 10)).collect();
    Player::on_progress_with(&steady).reads("No clear change so far");
}

#[test]
fn a_point_opens_its_game_which_can_be_reviewed_and_removed() {
    let mut player = Player::on_progress_with(&[win("Ada", 0, 9000), win("Ada", 1, 5000)]);
    let chart = player.control(CHART).node.rect;
    let last_point = point(chart.right() - 8.0, chart.bottom() - 36.0);
    player.click(LEFT, last_point);
    player.reads("5.000 s 2 Jan 2024");
    player.press("Review");
    assert_eq!(player.sees("screen"), "mines-review");
    player.press("Back");
    player.click(LEFT, last_point);
    player.presses("Remove… > Remove");
    assert_eq!(player.sees("wins"), 1);
    player.presses("Board and player > Remove the chosen games… > Remove");
    player.reads("See yourself get faster");
    assert_eq!(library::ids(&mut player.disk.store()), Some([].into()));
}

#[test]
fn the_selector_joins_or_parts_players_and_the_library_sets_no_record() {
    let mut player = Player::on_progress_with(&improving("Ada", 4));
    player.add_to_library(&[win("<b>Bo</b>", 9, 1000)]);
    assert_eq!(player.sees("wins"), 5);
    player.reads("all 2 names");
    player.presses("1.000 s > Review");
    repeat_while(&mut player, |it| !it.has("Timeline"), |it| it.wait(20.0));
    player.reads("<b>Bo</b> · 2024-01-10");
    player.presses("Back > Board and player > 5×3, 2 · <b>Bo</b>");
    assert_eq!(player.sees("wins"), 1);
    assert_eq!(Archive::<Minesweeper>::load(&mut player.disk.store()).summary().played, 0);
}

#[test]
fn a_screen_reader_gets_the_chart_as_a_table() {
    let mut player = Player::on_progress_with(&[win("Ada", 0, 9000), win("Ada", 1, 5000)]);
    repeat_while(&mut player, |it| it.sees("focus") != CHART, |it| it.key(Key::Tab));
    player.key(Key::Enter);
    let elements =
        Mirror::default().reflect(&player.frame.root, &[], &Catalogue::english()).elements;
    let table = elements.unwrap().into_iter().find(|it| it.role == Aria::Table).unwrap();
    let line =
        |row: &Element| row.children.iter().map(|cell| &*cell.name).collect::<Vec<_>>().join("|");
    let lines: Vec<String> = table.children.iter().map(line).collect();
    assert_eq!(
        lines,
        ["From|Wins|Median|Best", "1 Jan 2024|1|9.0 s|9.0 s", "2 Jan 2024|1|5.0 s|5.0 s"]
    );
}

#[test]
fn the_library_is_backed_up_and_each_game_counts_once_however_the_index_lags() {
    let (mut player, games) = (Player::new(), built_in_games().unwrap());
    let entries = improving("Ada", 700);
    for (count, batch) in [(600, &entries[..600]), (700, &entries[550..])] {
        player.add_to_library(batch);
        assert_eq!(games_in(&mut player.app.env.store), count);
    }
    let export = Backup::export(&mut player.app.env.store, &games);
    assert!(export.flaws.is_empty());
    let mut other = Player::new();
    for added in [700, 0] {
        let imported =
            Backup::read(&export.text, &games).unwrap().import(&mut other.app.env.store).unwrap();
        assert_eq!(
            (imported.results, imported.replays, games_in(&mut other.app.env.store)),
            (added, added, 700)
        );
    }
    let gone = library::ids(&mut player.app.env.store).unwrap().into_iter().take(150).collect();
    library::remove(&mut player.app.env.store, &gone).unwrap();
    assert_eq!(games_in(&mut player.app.env.store), 550);
}

#[test]
fn progress_fits_every_screen() {
    let entries = improving("Game", 60);
    for mut tour in Tour::each(&SIZES) {
        tour.visit("Progress");
        tour.player.add_to_library(&entries);
        tour.look();
        tour.visit(
            "Show: Efficiency > Table > Board and player > Remove the chosen games… > Keep it",
        );
        tour.visit("Games: Best times > Games: Latest games > All 60 games");
        tour.player.press_latest_game();
        tour.look();
        assert!(tour.faults.is_empty(), "{:#?}", tour.faults);
    }
}
