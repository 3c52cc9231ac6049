//! The mechanics that the campaign introduces, and an example move that shows each.

use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

use crate::dots::rules::path::SHORTEST;
use crate::dots::{CellSet, Dots, Path, Piece};
use crate::puzzle::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Idea {
    Chains,
    Loops,
    Diagonals,
    Ice,
    Anchors,
    Fire,
    Flowers,
    Boulders,
    Prisms,
    /// A long path leaves a prism.
    #[serde(rename = "new_prisms")]
    NewPrisms,
    Frog,
}

/// A longer path is too much to take in. The largest boulder needs this many.
const LONGEST_EXAMPLE: usize = 9;
/// The search takes at most this many steps from each cell, and chooses among so many examples.
const MOST_STEPS: usize = 1000;
const MOST_EXAMPLES: usize = 200;

impl Idea {
    /// A level shows the first of these that is new.
    pub const ALL: [Self; 11] = [
        Self::Chains,
        Self::Loops,
        Self::Diagonals,
        Self::Ice,
        Self::Anchors,
        Self::Fire,
        Self::Flowers,
        Self::Boulders,
        Self::Prisms,
        Self::NewPrisms,
        Self::Frog,
    ];

    /// A small move that shows it well, near the middle. It is no hint, so no bot chooses it.
    pub fn example(self, game: &Dots) -> Option<Path> {
        let (board, level) = (game.board(), game.level());
        let search = |length, through| self.best(paths(game, length, through), game);
        let first_of =
            |lengths: &[usize], through| lengths.iter().find_map(|&n| search(n, through));
        match self {
            Self::Loops => {
                let squares = board.size().cells().map(square);
                self.best(squares.filter(|path| path.check(board, level).is_ok()), game)
            }
            Self::Chains | Self::Diagonals | Self::Ice | Self::Anchors | Self::Fire => {
                search(SHORTEST, board.ground())
            }
            Self::Flowers => first_of(&[4, 3], board.flowers),
            Self::Boulders => (SHORTEST..=LONGEST_EXAMPLE).find_map(|length| {
                let boulders: CellSet = board.cells_of(Piece::Boulder(length as u8)).collect();
                search(length, boulders.grown(false))
            }),
            Self::Prisms => first_of(&[5, 4, 3], board.cells_of(Piece::Prism).collect()),
            Self::NewPrisms => {
                let length = Some(level.prism_at? as usize).filter(|&it| it <= LONGEST_EXAMPLE)?;
                search(length, board.ground())
            }
            Self::Frog => first_of(&[4, 3], CellSet::from_iter(board.frog)),
        }
    }

    fn best(self, paths: impl Iterator<Item = Path>, game: &Dots) -> Option<Path> {
        let rated = paths.map(|path| (self.shown_by(&path, game), path));
        let examples = rated.filter(|&(shown, _)| shown > 0).take(MOST_EXAMPLES);
        let best = examples.min_by_key(|(shown, path)| {
            let prisms = path.cells().iter().filter(|&&cell| game.board().color(cell).is_none());
            (
                Reverse(*shown),
                prisms.count(),
                diagonal_steps(path),
                from_middle(path.cells()[1], game),
            )
        });
        best.map(|(_, path)| path)
    }

    /// How well a path from its search shows the idea: 0 if not at all.
    fn shown_by(self, path: &Path, game: &Dots) -> usize {
        let (cells, board) = (path.cells(), game.board());
        match self {
            Self::Chains | Self::Loops | Self::Boulders | Self::NewPrisms => 1,
            Self::Diagonals => diagonal_steps(path),
            Self::Ice => cells.iter().filter(|&&cell| board.ice(cell) > 0).count(),
            Self::Anchors => {
                let under = |anchor: Cell| {
                    cells.iter().filter(move |it| it.x == anchor.x && it.y > anchor.y)
                };
                board.cells_of(Piece::Anchor).flat_map(under).count()
            }
            Self::Fire => game.effect(path).doused.count() as usize,
            // It is plainest when the path begins among the flowers.
            Self::Flowers => {
                let blooms = game.effect(path).blooms.count() as usize;
                blooms * (1 + usize::from(board.flowers.contains(cells[0])))
            }
            Self::Prisms => {
                let ends = [cells[0], cells[cells.len() - 1]].map(|cell| board.color(cell));
                let changes = matches!(ends, [Some(first), Some(last)] if first != last);
                usize::from(changes)
                    * (1 + usize::from(board.color(cells[cells.len() / 2]).is_none()))
            }
            Self::Frog => {
                let effect = game.effect(path);
                effect.frog.map_or(0, |_| 1 + effect.caught.count() as usize)
            }
        }
    }
}

fn diagonal_steps(path: &Path) -> usize {
    path.cells().windows(2).filter(|pair| !pair[0].is_beside(pair[1])).count()
}

fn from_middle(cell: Cell, game: &Dots) -> u16 {
    let size = game.board().size();
    cell.steps_to(Cell::new(size.width / 2, size.height / 2))
}

/// Legal paths of this length that are no loops and have a cell in `through`, from the middle outward.
fn paths(game: &Dots, length: usize, through: CellSet) -> impl Iterator<Item = Path> {
    let (board, level) = (game.board(), game.level());
    let within: Vec<CellSet> = through.spreading(board.ground(), level.diagonals).collect();
    let longer = move |path: &Path, cell: Cell| {
        let mut path = path.clone();
        path.extend(cell, board, level).ok()?;
        let can_reach = within[(length - path.length()).min(within.len() - 1)].contains(cell);
        let has_reached = path.cells().iter().any(|&cell| through.contains(cell));
        (path.ring().is_none() && (can_reach || has_reached)).then_some(path)
    };
    let mut starts: Vec<Cell> = board.size().cells().collect();
    starts.sort_by_key(|&cell| from_middle(cell, game));
    starts.into_iter().flat_map(move |start| {
        let (mut waiting, mut found) =
            (Vec::from_iter(longer(&Path::default(), start)), Vec::new());
        for _ in 0..MOST_STEPS {
            let Some(path) = waiting.pop() else { break };
            if path.length() == length {
                found.push(path);
            } else {
                let next =
                    board.size().neighbours(path.cells()[path.length() - 1], level.diagonals);
                waiting.extend(next.filter_map(|cell| longer(&path, cell)));
            }
        }
        found
    })
}

fn square(corner: Cell) -> Path {
    let steps = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)];
    Path::new(steps.map(|(x, y)| Cell::new(corner.x + x, corner.y + y)).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dots::pack::Pack;
    use crate::dots::{Level, Setup};
    use crate::puzzle::Rules;

    #[test]
    fn the_first_level_that_can_show_an_idea_shows_it_on_every_deal() {
        let pack = Pack::built_in().unwrap();
        for idea in Idea::ALL {
            for (number, listed) in (1..).zip(&pack.levels) {
                let can_show = |seed: &&String| {
                    let (level, seed) = (listed.level.clone(), seed.to_string());
                    idea.example(&Dots::start(&Setup { id: None, level, seed })).is_some()
                };
                let deals = listed.level.seeds.iter().filter(can_show).count();
                if deals > 0 {
                    assert_eq!(deals, listed.level.seeds.len(), "{idea:?} on level {number}");
                    break;
                }
            }
        }
    }

    fn start(keys: &str) -> Dots {
        let file = format!(r#"{{{keys}, "moves": 9, "goals": {{"score": 900}}}}"#);
        let level = Level::read(file.as_bytes()).unwrap().into();
        Dots::start(&Setup { id: None, level, seed: "a".into() })
    }

    #[test]
    fn the_only_path_that_shows_an_idea_is_found_and_none_where_there_is_none() {
        let snake = r#""layout": ["RRRY", "BYRB", "RRRY", "7GBG"]"#;
        let example = |idea: Idea, keys: &str| {
            let path = idea.example(&start(&format!("{snake}{keys}")));
            path.map(|path| path.to_string()).unwrap_or_default()
        };
        let whole = ["0,0 1,0 2,0 2,1 2,2 1,2 0,2", "0,2 1,2 2,2 2,1 2,0 1,0 0,0"];
        assert!(whole.contains(&&*example(Idea::Boulders, "")));
        assert!(whole.contains(&&*example(Idea::NewPrisms, r#", "prism_at": 7"#)));
        assert_eq!(example(Idea::NewPrisms, r#", "prism_at": 8"#), "");
        assert_eq!(example(Idea::Frog, r#", "frog": [0, 2]"#), "0,2 1,2 2,2 2,1");
        assert_eq!(example(Idea::Frog, r#", "frog": [0, 1]"#), "");
        let flower = r#", "flowers": ["*...", "....", "....", "...."]"#;
        assert_eq!(example(Idea::Flowers, flower), "0,0 1,0 2,0 2,1");
        for idea in [Idea::Flowers, Idea::Prisms, Idea::NewPrisms, Idea::Frog] {
            assert_eq!(example(idea, ""), "", "{idea:?}");
        }
    }

    #[test]
    fn a_boulder_in_the_corner_of_the_largest_board_of_one_colour_is_reached() {
        let mut rows = vec!["R".repeat(16); 16];
        rows[15].replace_range(..1, "9");
        let game = start(&format!(r#""layout": {rows:?}, "diagonals": true"#));
        assert_eq!(game.effect(&Idea::Boulders.example(&game).unwrap()).broken.count(), 1);
    }
}
