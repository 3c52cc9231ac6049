use super::undo;
use super::*;
use crate::puzzle::Session;

/// Rows are parted by spaces, and the queue from the board by a slash.
fn file(drawn: &str, keys: &str) -> String {
    let (queue, layout) = drawn.split_once('/').unwrap();
    let [queue, layout] = [queue, layout].map(|rows| rows.split_whitespace().collect::<Vec<_>>());
    let goals = if keys.contains("goals") { "" } else { r#", "goals": {"dots": "all"}"# };
    format!(r#"{{"queue": {queue:?}, "layout": {layout:?}{goals}{keys}}}"#)
}

fn after(drawn: &str, keys: &str, paths: &[&str]) -> Session<Dots> {
    let level = Level::read(file(drawn, keys).as_bytes()).unwrap().into();
    let mut session = Session::<Dots>::new(Setup { id: None, level, seed: String::new() });
    for path in paths {
        session.play(0, path.parse().unwrap()).unwrap();
    }
    session
}

fn seen(session: &Session<Dots>) -> String {
    let game = session.state();
    format!("{} / {}", game.queue().letters().join(" "), game.board().rows().join(" "))
}

const PATIENCE: &str = "-R-- / YBYY RBBY RYYY";
const WIN: [&str; 4] = ["1,0 1,1 2,1", "0,2 0,1 1,1", "0,2 1,2 2,2", "2,2 3,2 3,1 3,0"];

#[test]
fn pieces_fall_past_holes_before_the_first_move_and_the_queue_settles() {
    let start = after("GB- Y-- --- / -RR #-R -#R", "", &[]);
    assert_eq!(seen(&start), "--- --- --- / GBR #RR Y#R");
    assert_eq!(seen(&after("G-- --- / RRR YYY BBB", "", &[])), "--- G-- / RRR YYY BBB");
}

#[test]
fn only_the_queue_falls_in_and_a_loop_leaves_it_alone() {
    assert_eq!(seen(&after(PATIENCE, "", &WIN[..1])), "---- / Y--Y RRYY RYYY");
    let looped = after("R-- R-- R-- / RRY RRY BBR", r#", "loops": true"#, &["0,0 1,0 1,1 0,1 0,0"]);
    assert_eq!(seen(&looped), "--- --- R-- / R-- R-Y BBY");
    assert_eq!(looped.state().needed(Goal::Dots), 7);
}

#[test]
fn a_riddle_has_only_the_anchors_that_it_shows() {
    let sunk = after("A-- / ARY RRY RBB", r#", "goals": {"anchors": 2}"#, &["1,0 1,1 0,1 0,2"]);
    assert_eq!((seen(&sunk).as_str(), sunk.state().status()), ("--- / --Y --Y -BB", Status::Won));
}

#[test]
fn stars_follow_the_par_and_a_hint_caps_them() {
    let stars = |keys| after(PATIENCE, keys, &WIN).state().stars();
    assert_eq!(
        [r#", "par": 4"#, r#", "par": 3"#, r#", "par": 2"#, r#", "par": 1"#, ""].map(stars),
        [3, 2, 2, 1, 3]
    );
    assert_eq!(after(PATIENCE, "", &[&["hint"], &WIN[..]].concat()).state().stars(), 2);
}

#[test]
fn with_no_path_left_it_is_lost_but_not_over_and_undo_leaves_the_move_out() {
    let mut stuck = after("/ RRR RYB YBY", "", &["hint", "0,0 1,0 2,0"]);
    assert_eq!(
        (stuck.state().status(), stuck.state().is_over()),
        (Status::Lost(Loss::NoPath), false)
    );
    assert!(stuck.play(0, "0,1 1,1 2,1".parse().unwrap()).is_err());
    let back = undo::back_to(&stuck, 0).unwrap();
    assert_eq!((seen(&back).as_str(), back.record().actions.len()), (" / RRR RYB YBY", 1));
    assert!(back.state().is_hinted());
}

#[test]
fn a_riddle_is_written_as_format_2_and_reads_back_the_same() {
    for drawn in [PATIENCE, "R--- ---A / Y-YY RB#Y RYYY", "/ RRR YYY BBB"] {
        let keys = r#", "par": 4, "insight": "Wait: blue, then red.""#;
        let level = Level::read(file(drawn, keys).as_bytes()).unwrap();
        assert!(level.to_file().starts_with("{\n  \"format\": 2,"));
        assert_eq!(Level::read(level.to_file().as_bytes()), Ok(level));
    }
}

#[test]
fn what_would_bring_chance_or_does_not_fit_is_refused_with_the_cause() {
    let plain = |keys| format!(r#"{{"layout": ["RRR", "YYY", "BBB"], "moves": 3, {keys}}}"#);
    for (text, cause) in [
        (file("/ RRR Y.Y BBB", ""), "layout: a riddle leaves nothing to chance, so the . at 1,1"),
        (file("/ RRR YFY BBB", ""), "layout: a riddle cannot have the fire"),
        (file("R.R / RRR YYY BBB", ""), "a queue cannot hold \".\""),
        (file("R#R / RRR YYY BBB", ""), "a queue cannot hold \"#\""),
        (file("RRRR / RRR YYY BBB", ""), "queue: its rows are 4 wide, but the board is 3"),
        (file(&format!("{}/ RRR YYY BBB", "RRR ".repeat(9)), ""), "queue: it has 9 rows"),
        (file("/ --- --- ---", ""), "goals: dots: the layout and the queue have no dots"),
        (file(PATIENCE, r#", "colors": 3"#), "colors: a riddle leaves nothing to chance"),
        (file(PATIENCE, r#", "seeds": ["a"]"#), "seeds: a riddle leaves nothing to chance"),
        (file(PATIENCE, r#", "seconds": 30"#), "seconds: a riddle has no clock"),
        (file(PATIENCE, r#", "stars": [1, 2]"#), "stars: a riddle's stars follow"),
        (file(PATIENCE, r#", "goals": {"red": 4}"#), "the layout and the queue have 3"),
        (file(PATIENCE, r#", "goals": {"anchors": 1}"#), "the layout and the queue have 0"),
        (plain(r#""goals": {"dots": "all"}"#), "goals: dots: only a riddle"),
        (plain(r#""goals": {"red": 3}, "par": 1"#), "par: only a riddle"),
        (plain(r#""goals": {"red": 3}"#).replace("YYY", "Y-Y"), "layout: only a riddle"),
    ] {
        let error = Level::read(text.as_bytes()).expect_err(&text).to_string();
        assert!(error.contains(cause), "{error:?} should have {cause:?}");
    }
}
