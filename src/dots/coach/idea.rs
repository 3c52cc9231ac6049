//! The mechanics that the campaign introduces, and an example move that shows each.

use serde::{Deserialize, Serialize};

use crate::dots::{Dots, Path, Piece, triples};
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
}

impl Idea {
    /// In the order that they are taught.
    pub const ALL: [Self; 6] =
        [Self::Chains, Self::Loops, Self::Diagonals, Self::Ice, Self::Anchors, Self::Fire];

    /// The smallest move that shows it best, near the middle. It is no hint, so no bot chooses it.
    pub fn example(self, game: &Dots) -> Option<Path> {
        let (board, size) = (game.board(), game.board().size());
        let chains = triples(size, self == Self::Diagonals, |from, to| board.joins(from, to));
        let candidates: Vec<Path> = match self {
            Self::Loops => size.cells().map(square).collect(),
            _ => chains.map(|cells| Path::new(cells.into())).collect(),
        };
        let middle = Cell::new(size.width / 2, size.height / 2);
        let legal = candidates.into_iter().filter(|path| path.check(board, game.level()).is_ok());
        let best = legal.max_by_key(|path| {
            (self.shown_by(path, game), std::cmp::Reverse(path.cells()[1].steps_to(middle)))
        });
        best.filter(|path| self.shown_by(path, game) > 0)
    }

    /// How well a legal path shows the idea: 0 if not at all.
    fn shown_by(self, path: &Path, game: &Dots) -> usize {
        let (cells, board) = (path.cells(), game.board());
        match self {
            Self::Chains | Self::Loops => 1,
            Self::Diagonals => cells.windows(2).filter(|pair| !pair[0].is_beside(pair[1])).count(),
            Self::Ice => cells.iter().filter(|&&cell| board.ice(cell) > 0).count(),
            Self::Anchors => {
                let under = |anchor: Cell| {
                    cells.iter().filter(move |it| it.x == anchor.x && it.y > anchor.y)
                };
                board.cells_of(Piece::Anchor).flat_map(under).count()
            }
            Self::Fire => game.effect(path).doused.count() as usize,
        }
    }
}

fn square(corner: Cell) -> Path {
    let steps = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)];
    Path::new(steps.map(|(x, y)| Cell::new(corner.x + x, corner.y + y)).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dots::Setup;
    use crate::dots::pack::Pack;
    use crate::puzzle::Rules;

    #[test]
    fn the_level_that_brings_an_idea_can_show_it_on_every_deal_and_none_before_it_can() {
        let pack = Pack::built_in().unwrap();
        for (idea, number) in Idea::ALL.into_iter().zip([1, 4, 14, 21, 31, 41]) {
            for (place, listed) in (1..).zip(&pack.levels[..number]) {
                for seed in &listed.level.seeds {
                    let setup = Setup { id: None, level: listed.level.clone(), seed: seed.clone() };
                    let example = idea.example(&Dots::start(&setup));
                    assert_eq!(example.is_some(), place == number, "{idea:?} on level {place}");
                }
            }
        }
    }
}
