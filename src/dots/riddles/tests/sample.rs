//! Small random riddles. Their pieces and goals come from the rules' own lists, so a new one is
//! drawn at once.

use serde_json::{Value, json};

use super::brute_force;
use crate::dots::{Color, Dots, Goal, Level, Piece};
use crate::puzzle::Rng;

/// The goals that need more on the board than dots.
pub fn themes() -> impl Iterator<Item = Goal> {
    let is_barred =
        |goal| Piece::all().any(|piece| Goal::of(piece) == goal && !piece.is_allowed_in_riddles());
    let is_plain = |goal| matches!(goal, Goal::Score | Goal::Color(_) | Goal::Dots);
    Goal::all().filter(move |&goal| !is_plain(goal) && !is_barred(goal))
}

fn rows(width: usize, height: usize, letters: &str, rng: &mut Rng) -> Vec<String> {
    let letters: Vec<char> = letters.chars().collect();
    (0..height).map(|_| (0..width).filter_map(|_| rng.pick(&letters)).collect()).collect()
}

/// Rows of these letters, with none on a hole.
fn overlay(layout: &[String], letters: &[u8], rng: &mut Rng) -> Vec<String> {
    let mut letter = |own| if own == '#' { '.' } else { rng.pick(letters).unwrap().into() };
    layout.iter().map(|row| row.chars().map(&mut letter).collect()).collect()
}

/// A piece that counts for this goal. It favours the first, since few large boulders can be broken.
fn piece_for(goal: Goal, rng: &mut Rng) -> Option<Piece> {
    let pieces: Vec<Piece> = Piece::all().filter(|&piece| Goal::of(piece) == goal).collect();
    pieces.iter().copied().find(|_| rng.below(2) == 0).or(pieces.last().copied())
}

fn target(goal: Goal, rng: &mut Rng) -> Value {
    match goal {
        _ if goal.is_all() => json!("all"),
        Goal::Score => json!(100 + 50 * rng.below(16)),
        Goal::Color(_) | Goal::Flowers => json!(3 + rng.below(6)),
        Goal::Ice => json!(2 + rng.below(5)),
        _ => json!(1 + rng.below(2)),
    }
}

/// A small riddle with any mix of rules and goals, between `margin` empty columns on its left
/// and the edge. It may ask for more than it has, and so be refused.
fn any_file(margin: usize, rng: &mut Rng) -> Value {
    let mut themes: Vec<Goal> = themes().collect();
    rng.shuffle(&mut themes);
    themes.truncate(rng.pick(&[0, 1, 1, 1, 2, 2, 3, 4]).unwrap());
    let diagonals = rng.below(4) == 0;
    // Prisms and diagonals together give more paths than a plain search can try.
    let is_tangled = diagonals && themes.contains(&Goal::Prisms);
    let sizes = [(3, 3), (4, 3), (3, 4)];
    let (width, height) = if is_tangled { sizes[0] } else { rng.pick(&sizes).unwrap() };
    let mut colors = Color::ALL;
    rng.shuffle(&mut colors);
    let pieces: String =
        themes.iter().filter_map(|&goal| piece_for(goal, rng)).map(Piece::letter).collect();
    // In a mix, a digit stands for one of the colours, and `?` for each of the themes' pieces.
    let letters = |mix: &str| {
        let letter = |own: char| own.to_digit(10).map_or(own, |n| colors[n as usize].letter());
        mix.chars().map(letter).collect::<String>().replace('?', &pieces)
    };
    let mixes = ["00001111?#-", "0000011111?#", "0000111222??", "00000111?"];
    let mix = if diagonals { "000111222?#" } else { rng.pick(&mixes).unwrap() };
    let layout = rows(width, height, &letters(mix), rng);
    let queue = rows(width, rng.below(3), &letters("01--?-01"), rng);
    let wide = |rows: &[String], filler: &str| -> Value {
        rows.iter().map(|row| filler.repeat(margin) + row).collect()
    };
    let mut file = json!({
        "layout": wide(&layout, "-"), "queue": wide(&queue, "-"), "goals": {},
        "ice": wide(&overlay(&layout, b"....1123", rng), "."),
        "loops": rng.below(2) == 0, "diagonals": diagonals,
    });
    if themes.contains(&Goal::Flowers) {
        file["flowers"] = wide(&overlay(&layout, b"......*", rng), ".");
    }
    if themes.contains(&Goal::Fireflies) {
        file["fireflies"] = wide(&overlay(&layout, b"......*", rng), ".");
        file["frog"] = json!([margin + rng.below(width), rng.below(height)]);
    }
    if rng.below(if themes.contains(&Goal::Prisms) { 2 } else { 8 }) == 0 {
        file["prism_at"] = json!(4 + rng.below(2));
    }
    if rng.below(5) == 0 {
        file["moves"] = json!(1 + rng.below(3));
    }
    themes.retain(|_| rng.below(4) > 0);
    let plain =
        [Goal::Score, Goal::Color(colors[0]), Goal::Color(colors[1]), Goal::Dots, Goal::Dots];
    let more = rng.below(2) + usize::from(themes.is_empty());
    themes.extend((0..more).filter_map(|_| rng.pick(&plain)));
    for goal in themes {
        file["goals"][goal.key()] = target(goal, rng);
    }
    file
}

pub fn any_riddle(margin: usize, seed: u64) -> Dots {
    let mut rng = Rng::from_number(seed);
    let read = |_| Level::read(any_file(margin, &mut rng).to_string().as_bytes()).ok();
    brute_force::start((0..100).find_map(read).unwrap())
}
