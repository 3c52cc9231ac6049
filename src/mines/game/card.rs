//! The card of Minesweeper on the home.

use super::{MinesGame, time_of, title_of};
use crate::mines::Minesweeper;
use crate::mines::lessons::{Notebook, Topic};
use crate::mines::progress::trend::{Metric, Trend};
use crate::mines::review::tenths;
use crate::mines::riddles::{self, RiddleGame};
use crate::mines::screens::{BoardPainter, drawings, example, mode_name, size_name};
use crate::play::{Card, CardStatus, CardTile, DrawBoard};
use crate::puzzle::{Cell, Rules};
use crate::scenery::Backdrop;
use crate::store::Archive;
use crate::text::{Message, msg};
use crate::ui::{Address, BoardShape, BoardView, Env, Place, Rect};

/// In pixels. Where its cells would be smaller, only a part of the board is shown.
const SMALLEST_CELL: f32 = 16.0;
/// More rows would look like a texture, however large the picture.
const MOST_ROWS: f32 = 9.0;

const EXAMPLE: &str = ".*...*...\n**.......\n*........\n.........\n*..*..**.";
const EXAMPLE_MOVES: [&str; 8] = ["f 5,0", "f 6,4", "f 7,4", "f 1,1", "8,0", "3,2", "4,4", "5,4"];

pub fn of(env: &mut Env) -> Card {
    let preferences = Archive::<Minesweeper>::preferences(&mut env.store);
    let waiting = preferences.waiting(&mut env.store).map(|(_, game)| game);
    let words = match &waiting {
        Some(game) if game.is_in_progress() => {
            Message::facts([size_name(game.session.setup().spec()), time_of(game)])
        }
        Some(game) => title_of(game.session.setup()),
        None => mode_name(preferences.spec, preferences.kind),
    };
    let begun = waiting.filter(|game| game.is_in_progress()).map(|game| game.session);
    let draw_board = match &begun {
        Some(session) => {
            let last = session.record().actions.iter().rev().find_map(|it| it.action.cell());
            board(session.state().clone(), last.unwrap_or_default())
        }
        // A new board is all covered, and would show nothing of the game.
        None => board(example(EXAMPLE, &EXAMPLE_MOVES), Cell::new(4, 2)),
    };
    Card {
        title: msg!("mines-title"),
        status: CardStatus { words, in_progress: begun.is_some() },
        backdrop: Backdrop::still(env.settings.scene, 1),
        draw_board,
        play: Box::new(|cx| MinesGame::latest().go(cx)),
        choice: (msg!("home-boards"), Address::of(Minesweeper::NAME, Place::Boards)),
        tiles: [riddles(env), learn(env), progress(env)],
    }
}

/// As many cells as can be read, around the covered one that is nearest to the `last` move.
fn board(game: Minesweeper, last: Cell) -> DrawBoard {
    let covered = game.tiles().iter().filter(|(_, tile)| tile.can_open()).map(|(cell, _)| cell);
    let focus = covered.min_by_key(|cell| cell.steps_to(last)).unwrap_or(last);
    Box::new(move |canvas, room| {
        let size = game.spec().size();
        let side = (room.h / MOST_ROWS).max(SMALLEST_CELL);
        let span = |room: f32, cells: u16, focus: u16| {
            let count = ((room / side).round() as u16).clamp(1, cells);
            (f32::from(focus.saturating_sub(count / 2).min(cells - count)), f32::from(count))
        };
        let ((x, w), (y, h)) =
            (span(room.w, size.width, focus.x), span(room.h, size.height, focus.y));
        let shape = BoardShape { bounds: Rect::new(x, y, w, h), ..size.into() };
        let view = BoardView::fitted(shape, room, canvas.scale);
        BoardPainter::default().draw_picture(canvas, &view, &game);
    })
}

fn riddles(env: &mut Env) -> CardTile {
    let archive = Archive::<RiddleGame>::load(&mut env.store);
    let solved = match riddles::count_solved(archive.summary()) {
        (0, count) => msg!("home-to-solve", count),
        (done, count) => msg!("home-done-of", done, count),
    };
    let address = Address::of(Minesweeper::NAME, Place::Riddles);
    let tile = CardTile::new(msg!("deduce-short-title"), solved, drawings::hexagons, address);
    CardTile { name: msg!("deduce-title"), ..tile }
}

fn learn(env: &mut Env) -> CardTile {
    let notebook = Notebook::load(&mut env.store);
    let due = notebook.due(env.date, env.utc_offset).count();
    let (done, count) =
        (Topic::ALL.into_iter().filter(|&it| notebook.has_passed(it)).count(), Topic::ALL.len());
    let detail = match (due, done) {
        (0, 0) => msg!("home-lessons", count),
        (0, _) => msg!("home-done-of", done, count),
        _ => msg!("home-to-practise", count = due),
    };
    let address = Address::of(Minesweeper::NAME, Place::Lessons);
    CardTile {
        is_news: due > 0,
        ..CardTile::new(msg!("home-learn"), detail, drawings::pattern, address)
    }
}

/// It speaks of the board that was last won, from the latest results alone.
fn progress(env: &mut Env) -> CardTile {
    let archive = Archive::<Minesweeper>::load(&mut env.store);
    let wins =
        || archive.rows().iter().filter(|it| it.won && it.is_clean() && it.kind.day().is_none());
    let (gain, best) = wins().next_back().map_or((None, None), |last| {
        let (spec, kind) = (last.spec, last.kind);
        let games: Vec<_> =
            wins().filter(|it| (it.spec, it.kind) == (spec, kind)).cloned().collect();
        let change = Trend::of(&games, Metric::Time).latest().and_then(|(_, change)| change);
        let best = archive.summary().tally(spec, kind).and_then(|tally| tally.best.first());
        (change.filter(|&it| Metric::Time.is_gain(it)), best)
    });
    let detail = match (gain, best) {
        (Some(gain), _) => {
            msg!("progress-faster", amount = tenths((-1000.0 * gain).round() as u32))
        }
        (None, Some(best)) => msg!("home-best-time", time = tenths(best.time)),
        (None, None) => msg!("home-get-faster"),
    };
    let tile = CardTile::new(msg!("progress"), detail, drawings::chart, MinesGame::progress());
    CardTile { is_news: gain.is_some(), ..tile }
}
