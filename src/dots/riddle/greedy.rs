//! Whether a riddle falls to a player who always clears the most dots.

use super::bits::Bits;
use super::choices::{Choices, Next};
use super::position::{Clear, Position};
use super::search::Model;
use crate::dots::Dots;

/// True if that play wins within so many moves, with luck in its ties. It is not done in pieces,
/// and the riddle must be small enough for the narrowest bits.
pub fn greed_can_win(game: &Dots, moves: u32) -> bool {
    let mut model = Model::<u64>::of(game);
    let start = model.start;
    wins(&mut model, start, moves)
}

fn wins(model: &mut Model<u64>, position: Position<u64>, moves: u32) -> bool {
    match model.aims.fewest_moves(&position, &model.geometry) {
        0 => true,
        fewest if u32::from(fewest) > moves => false,
        _ => largest_clears(model, position)
            .into_iter()
            .any(|clear| wins(model, position.after(clear, &model.geometry), moves - 1)),
    }
}

fn largest_clears(model: &mut Model<u64>, position: Position<u64>) -> Vec<Clear<u64>> {
    let mut choices = Choices::of(position, &model.aims, &model.geometry);
    let mut clears = Vec::new();
    loop {
        match choices.next(&mut model.shapes, &model.geometry) {
            Next::Move(clear) => clears.push(clear),
            Next::NewShape => while model.shapes.study(&model.geometry) {},
            Next::NoMore => break,
        }
    }
    let most = clears.iter().map(|clear| clear.dots.count()).max();
    clears.retain(|clear| Some(clear.dots.count()) == most);
    clears
}
