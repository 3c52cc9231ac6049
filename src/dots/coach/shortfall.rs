//! Detects a goal that can no longer be met, using only what the player can see.

use crate::dots::rules::path::{SHORTEST, SMALLEST_RING};
use crate::dots::{Board, Color, Dots, Goal, Level, Piece};
use crate::puzzle::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    /// Fewer of a colour that never refills are left than its goal needs.
    TooFew(Color),
    /// Enough are left, but no path can join them and no loop surround them, short of a reshuffle.
    Stranded(Color),
    /// A move cracks only one layer of a cell, and too few moves are left.
    IceTooThick,
}

/// It may miss a goal that is lost, but never names one that can still be met.
pub fn shortfall(game: &Dots) -> Option<Shortfall> {
    let (board, level) = (game.board(), game.level());
    level.goals.iter().find_map(|&(goal, _)| {
        let needed = game.needed(goal) as usize;
        match goal {
            Goal::Color(color) if level.never_refills(color) => {
                let dot = Piece::Dot(color);
                if board.count(dot) < needed {
                    return Some(Shortfall::TooFew(color));
                }
                // Through a prism, a path can take even a lone dot.
                (!level.has_prisms() && clearable(board, level, dot) < needed)
                    .then_some(Shortfall::Stranded(color))
            }
            Goal::Ice => {
                let moves = game.moves_left()? as usize;
                let most: usize =
                    board.floors.values().iter().map(|floor| moves.min(floor.ice().into())).sum();
                (most < needed).then_some(Shortfall::IceTooThick)
            }
            _ => None,
        }
    })
}

/// An upper bound on how many of these dots can be cleared. Dots never change column, so only those
/// in a run of neighbouring columns can meet.
fn clearable(board: &Board, level: &Level, dot: Piece) -> usize {
    let size = board.size();
    let mut dots: Vec<Cell> = board.cells_of(dot).collect();
    dots.sort_by_key(|cell| cell.x);
    let can_be_surrounded = |cell: &&Cell| {
        level.loops && cell.x > 0 && cell.x + 1 < size.width && cell.y + 1 < size.height
    };
    let of_run = |run: &[Cell]| match run.len() {
        SMALLEST_RING.. if level.loops => dots.len(),
        SHORTEST.. => run.len(),
        _ => run.iter().filter(can_be_surrounded).count(),
    };
    dots.chunk_by(|left, right| right.x - left.x <= 1).map(of_run).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dots::bots::Bot;
    use crate::dots::{Setup, Status};
    use crate::puzzle::{Rng, Rules};

    fn game(rows: &str, keys: &str, seed: &str) -> Dots {
        let rows: Vec<&str> = rows.split(' ').collect();
        let file = format!(r#"{{"layout": {rows:?}, "colors": ["red", "yellow"], {keys}}}"#);
        let level = Level::read(file.as_bytes()).unwrap().into();
        Dots::start(&Setup { id: None, level, seed: seed.into() })
    }

    #[test]
    fn dots_that_never_refill_are_stranded_once_neither_a_path_nor_a_loop_can_take_them() {
        let after = |path: &str, loops: bool| {
            let keys = format!(r#""moves": 9, "loops": {loops}, "goals": {{"purple": 5}}"#);
            let mut game = game("RRRRR PPPPP YYYYY", &keys, "a");
            assert_eq!(shortfall(&game), None);
            game.make(&path.parse().unwrap());
            shortfall(&game)
        };
        let stranded = Some(Shortfall::Stranded(Color::Purple));
        assert_eq!(after("0,1 1,1 2,1 3,1", true), stranded);
        assert_eq!(after("0,1 1,1 2,1", false), stranded);
        assert_eq!(after("0,0 1,0 2,0", false), None);
    }

    #[test]
    fn no_game_is_won_after_a_goal_was_called_lost_unless_a_reshuffle_came() {
        let keys = [
            r#""moves": 12, "loops": true, "goals": {"purple": 6}"#,
            r#""moves": 12, "goals": {"purple": 5}"#,
            r#""moves": 4, "goals": {"ice": 5}, "ice": [".....", ".3.3.", ".....", "....."]"#,
        ];
        for keys in keys {
            let [mut called, mut won] = [0, 0];
            for seed in 0..150 {
                let mut game = game("..... .PPP. .PPP. .....", keys, &seed.to_string());
                let mut rng = Rng::from_number(seed);
                let mut call = None;
                while !game.is_over() {
                    call = call.or(shortfall(&game));
                    let bot = if seed % 2 == 0 { Bot::Random } else { Bot::Greedy };
                    game.make(&bot.choose(game.view(), &mut rng).unwrap());
                    call.take_if(|call| game.shuffled() && matches!(call, Shortfall::Stranded(_)));
                }
                assert!(call.is_none() || game.status() != Status::Won, "{keys}: deal {seed}");
                called += u32::from(call.is_some());
                won += u32::from(game.status() == Status::Won);
            }
            assert!(called > 0 && won > 0, "{keys}: {called} called lost, {won} won");
        }
    }
}
