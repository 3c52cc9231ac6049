//! The card of Dots on the home.

use super::DotsGame;
use crate::dots::free::FreePlay;
use crate::dots::pack::Pack;
use crate::dots::progress::{Mode, Records, my_levels};
use crate::dots::screens::{BoardPainter, DotsJourney, Source, drawings};
use crate::dots::{Dots, Idea, Path};
use crate::pack::Standing;
use crate::play::{Card, CardStatus, CardTile, DrawBoard, Map, Painter};
use crate::puzzle::Rules;
use crate::store::{Archive, Journal, Snapshot};
use crate::text::msg;
use crate::ui::{Address, BoardView, Context, Env, Place};

/// Where the player stands: in the game last played, or else before the campaign's next level.
/// With it comes the game in progress there, and its slot.
fn place(dots: &DotsGame, env: &mut Env) -> (Source, Option<(String, Snapshot<Dots>)>) {
    if let Some((source, slot, game)) = dots.latest(env) {
        return (source, Some((slot, game)));
    }
    let next = dots.pack.next_up(Archive::<Dots>::load(&mut env.store).summary());
    let source = Source::Pack(dots.pack.clone(), next);
    let slot = source.mode().slot();
    let game = Journal::<Dots>::new(&slot).load(&mut env.store).filter(Snapshot::is_in_progress);
    (source, game.map(|game| (slot, game)))
}

/// A pack's level has its map to go back to.
fn play(dots: &DotsGame, cx: &mut Context) {
    let (source, begun) = place(dots, cx.env);
    if let Source::Pack(pack, _) = &source {
        cx.push(Map::open(DotsJourney(pack.clone())));
    }
    match begun {
        Some((slot, _)) => cx.push(source.resumed(slot)),
        None => cx.push(source),
    }
}

pub fn of(dots: &DotsGame, env: &mut Env) -> Card {
    let archive = Archive::<Dots>::load(&mut env.store);
    let (records, (source, begun)) = (archive.summary(), place(dots, env));
    let in_progress = begun.is_some();
    let game = match begun {
        Some((_, game)) => game.session.state().clone(),
        None => Dots::start(&source.deal(records.attempts(&source.mode().id()), env)),
    };
    // A newcomer is shown what a move looks like.
    let is_new = records.is_empty() && !in_progress && !game.level().is_riddle();
    let path = is_new.then(|| Idea::Chains.example(&game)).flatten().unwrap_or_default();
    let dots = dots.clone();
    Card {
        title: msg!("dots-title"),
        status: CardStatus { words: source.title(), in_progress },
        backdrop: source.backdrop(),
        draw_board: board(game, path),
        play: Box::new(move |cx| play(&dots, cx)),
        choice: (msg!("home-map"), Address::of(Dots::NAME, Place::Map)),
        tiles: tiles(records, my_levels::count(&mut env.store)),
    }
}

fn board(game: Dots, path: Path) -> DrawBoard {
    Box::new(move |canvas, room| {
        let (shape, mode) = (BoardPainter::board_shape(&game), BoardPainter::replay_mode(&game));
        let view = BoardView::fitted_for(shape, mode, room, canvas.scale);
        BoardPainter::draw_whole(canvas, &view, &game, &path);
    })
}

fn tiles(records: &Records, levels: usize) -> [CardTile; 3] {
    let at = |place| Address::of(Dots::NAME, place);
    let solved = match Pack::riddles_solved(records) {
        (0, count) => msg!("home-to-solve", count),
        (done, count) => msg!("home-done-of", done, count),
    };
    let best = FreePlay::all().filter_map(|play| records.best_of(&Mode::Free(play).id()));
    let best = best.map(|row| row.score).max();
    let best = best.map_or(msg!("home-set-a-score"), |score| msg!("dots-best", score));
    let riddles =
        CardTile::new(msg!("riddles-title"), solved, drawings::riddle, at(Place::Riddles));
    let made = msg!("home-levels-made", count = levels);
    [
        CardTile { name: msg!("home-dots-riddles"), ..riddles },
        CardTile::new(msg!("dots-free-play"), best, drawings::ring, at(Place::FreePlay)),
        CardTile::new(msg!("home-make"), made, drawings::brush, at(Place::MyLevels)),
    ]
}
