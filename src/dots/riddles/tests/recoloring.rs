use super::brute_force;
use crate::dots::pack::Pack;
use crate::dots::riddles::{NoColoring, Recoloring, Solver};
use crate::dots::{Color, Level, Piece, StartCell};
use crate::puzzle::Job;

const ALL: &str = r#""goals": {"dots": "all"}"#;
const HEART: &str = "-RR-RR- RRRRRRR RRRRRRR #RRRRR# ##RRR## ###R###";
const PYRAMID: &str = "---R--- --RRR-- -RRRRR- RRRRRRR";

fn riddle(queue: &str, layout: &str, keys: &str) -> Level {
    let [queue, layout] = [queue, layout].map(|rows| rows.split_whitespace().collect::<Vec<_>>());
    let file = format!(r#"{{"queue": {queue:?}, "layout": {layout:?}, {keys}}}"#);
    Level::read_draft(file.as_bytes()).unwrap()
}

/// Shapes as an author might draw them, with each kind of piece and goal.
fn sample() -> Vec<(&'static str, Level)> {
    let (small, square) = ("RRRR RRRR RRRR", "RRRRR RRRRR RRRRR RRRRR RRRRR");
    let with = |keys: &str| format!("{keys}, {ALL}");
    let ice = r#""ice": [".....", ".....", "..1..", "2...2", "11.11"]"#;
    let flowers = r#""flowers": [".....", ".....", ".....", ".....", "..*.."]"#;
    let frog = r#""frog": [0, 4], "fireflies": [".....", "...*.", ".....", ".*...", "....*"]"#;
    let prisms = "RRRRR R*RRR RRR*R RRRRR";
    let boulders = "RRRRR R4RRR RRR5R RRRRR";
    let goals = |keys: &str, goals: &str| format!(r#"{keys}, "goals": {{{goals}}}"#);
    vec![
        ("small", riddle("", small, ALL)),
        ("pyramid", riddle("", PYRAMID, ALL)),
        ("heart", riddle("", HEART, ALL)),
        ("heart with loops", riddle("", HEART, &with(r#""loops": true"#))),
        ("diagonals", riddle("", PYRAMID, &with(r#""diagonals": true"#))),
        ("ring", riddle("-RRRR-", "RRRRRR RR##RR RR##RR RRRRRR", ALL)),
        ("forty", riddle("-RRRR- RRRRRR", &"RRRRRR ".repeat(5), ALL)),
        ("colours", riddle("RRRRR", square, r#""goals": {"blue": 9, "green": 6}"#)),
        ("score", riddle("", square, r#""goals": {"score": 1200}"#)),
        ("ice", riddle("RRRRR", square, &goals(ice, r#""ice": 9"#))),
        ("anchors", riddle("-R-R-", "RARAR RRRRR RRRRR RRRRR", r#""goals": {"anchors": 2}"#)),
        ("flowers", riddle("RRRRR", square, &goals(flowers, r#""flowers": 15"#))),
        ("frog", riddle("RRRRR", square, &goals(frog, r#""fireflies": "all""#))),
        ("boulders", riddle("R-R-R", boulders, r#""goals": {"boulders": "all", "dots": "all"}"#)),
        ("prisms", riddle("--*--", prisms, ALL)),
        ("new prisms", riddle("", square, &goals(r#""prism_at": 5"#, r#""prisms": 2"#))),
    ]
}

/// The file with every dot in one colour.
fn shape(level: &Level) -> String {
    let mut level = level.clone();
    level.riddle.as_mut().unwrap().par = None;
    level.to_file().replace(Color::ALL.map(Color::letter), "R")
}

fn proven_par(level: Level) -> Option<usize> {
    let solution = Solver::new(&brute_force::start(level)).finish();
    solution.win.filter(|_| solution.exact).map(|win| win.len())
}

#[test]
fn every_kind_of_shape_gets_the_par_and_only_its_colours_change() {
    for (name, level) in sample() {
        let colored = Recoloring::new(&level, 4, 0).finish().expect(name);
        assert_eq!(shape(&colored), shape(&level), "{name}");
        assert_eq!(Level::read(colored.to_file().as_bytes()).as_ref(), Ok(&colored), "{name}");
        assert_eq!((colored.par(), proven_par(colored)), (Some(4), Some(4)), "{name}");
    }
}

#[test]
fn the_authors_colours_are_used_and_the_colouring_is_a_new_one() {
    let level = riddle("", "PPPP GGGG BBBB", ALL);
    let colored = Recoloring::new(&level, 3, 0).finish().unwrap();
    assert!(colored.pieces().all(|piece| level.pieces().any(|own| own == piece)));
    assert_eq!(brute_force::par(&brute_force::start(colored)), Some(3));
    let row = riddle("", "--- --- RRR", ALL);
    for seed in 0..9 {
        let colored = Recoloring::new(&row, 1, seed).finish().unwrap();
        assert!(!colored.pieces().any(|piece| piece == Piece::Dot(Color::Red)));
    }
}

#[test]
fn a_riddle_that_one_wrong_dot_has_spoilt_is_mended_by_changing_one() {
    let pack = Pack::riddles();
    let original = &pack.levels.iter().find(|it| it.id == "riddles/old-oak").unwrap().level;
    let mut spoilt = Level::clone(original);
    let purple = spoilt.layout.iter().filter(|(_, start)| start.letter() == 'P').last().unwrap().0;
    spoilt.layout[purple] = StartCell::Fixed(Piece::Dot(Color::Red));
    spoilt.riddle.as_mut().unwrap().par = None;
    let mended = Recoloring::new(&spoilt, original.par().unwrap(), 0).finish().unwrap();
    assert_eq!(mended.pieces().zip(spoilt.pieces()).filter(|(new, old)| new != old).count(), 1);
}

#[test]
fn the_pars_on_offer_follow_the_dots_and_the_limit() {
    let pars = |layout, keys| Recoloring::pars(&riddle("", layout, keys));
    assert_eq!(pars(HEART, ALL), Some(2..=9));
    assert_eq!(pars(HEART, r#""moves": 5, "goals": {"blue": 9}"#), Some(2..=5));
    assert_eq!(pars(HEART, r#""goals": {"ice": 1}"#), None);
}

#[test]
fn it_says_why_it_finds_no_colouring() {
    let refusal = |layout, keys, par| Recoloring::new(&riddle("", layout, keys), par, 0).finish();
    assert_eq!(refusal(PYRAMID, ALL, 6), Err(NoColoring::TooFewDots(18)));
    assert_eq!(refusal(PYRAMID, r#""goals": {"red": 20}"#, 2), Err(NoColoring::TooFewDots(20)));
    assert_eq!(refusal("RR-- RR-- RR-R", ALL, 2), Err(NoColoring::NoWin));
    assert_eq!(refusal(PYRAMID, r#""goals": {"score": 1}"#, 2), Err(NoColoring::ShorterWins(1)));
}
