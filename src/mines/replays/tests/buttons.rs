//! Which presses and releases make a click, and how clicks are counted.

use super::script::{BOARD, Script, actions, read};
use super::writers::{evf, rawvf};

/// The actions without their times, and the left, right and double clicks.
fn outcome(file: &[u8]) -> (String, [u32; 3]) {
    let recording = read(file);
    let each: Vec<_> = recording.record.actions.iter().map(|it| it.action.to_string()).collect();
    let clicks = recording.clicks.unwrap();
    (each.join("; "), [clicks.left, clicks.right, clicks.double])
}

#[test]
fn the_buttons_click_as_in_the_classic_programs() {
    for (steps, wanted, clicks) in [
        // The release chooses the cell.
        ("lc 4,0; lr 0,0", "0,0", [1, 0, 0]),
        // A left click counts on a number, where it does not chord, and off the board.
        ("lc 0,0; lr; lc 2,0; lr; lc 9,9; lr", "0,0; 2,0", [3, 0, 0]),
        // A press of a held button and a release of a free one are nothing.
        ("lr 4,0; rr; lc 0,0; lc; lr; lr 4,0; rc 3,0; rc", "0,0; f 3,0", [1, 1, 0]),
        // The right button flags as it goes down, and can stay down for a chord.
        ("lc 0,0; lr; rc 3,0; lc 2,0; lr; rr", "0,0; f 3,0; c 2,0", [1, 1, 1]),
        // On a number it counts, unless it turns out to begin a chord.
        ("lc 0,0; lr; rc 2,0; rr; lc; rc; lr; rr", "0,0; c 2,0", [1, 1, 1]),
        ("lc 0,0; lr; rc 2,0; lc; rr; lr", "0,0; c 2,0", [1, 0, 1]),
        // With the left one held it flags nothing, and the left one then opens nothing.
        ("lc 0,0; lr; lc 4,0; rc; rr; rc; rr; lr", "0,0; c 4,0; c 4,0", [1, 0, 2]),
        // A chord off the board is none.
        ("lc 0,0; lr; lc 9,9; rc; lr; rr; mc; mr", "0,0", [1, 0, 0]),
        // Before the start, nothing beside the board counts.
        ("lc 1,1; lr 5,3; rc; rr; lc 0,0; lr", "0,0", [1, 0, 0]),
        // Only EVF has these.
        ("lc 0,0; lr; both 4,0; rr; lr", "0,0; c 4,0", [1, 0, 1]),
        ("left 0,0; left; right 3,0; right; middle 2,0; middle", "0,0; f 3,0; c 2,0", [1, 1, 1]),
        // Taking off the last flag before the start begins the count again.
        ("rc 4,0; rr; rc; rr; lc 0,0; lr", "f 4,0; f 4,0; 0,0", [1, 0, 0]),
    ] {
        assert_eq!(
            outcome(&evf(&Script::new(BOARD, steps), 3)),
            (wanted.into(), clicks),
            "{steps}"
        );
    }
}

#[test]
fn the_clock_starts_with_the_first_cell_that_opens() {
    let script = Script::new(BOARD, "rc 3,0; rr; lc; lr; lc 0,0; lr; rc 3,2");
    assert_eq!(actions(&read(&evf(&script, 4))), "0 f 3,0; 0 3,0; 0 0,0; 200 f 3,2");
}

#[test]
fn a_left_click_chords_with_shift_or_super_click() {
    let script = Script::new(BOARD, "lc 0,0; lr; lc 2,0; lr");
    let shifted = rawvf(&script, "").replace("\n0.200 lc", "\n0.200 sc");
    assert_eq!(outcome(shifted.as_bytes()), ("0,0; c 2,0".into(), [1, 0, 1]));
    assert_eq!(outcome(rawvf(&script, "SuperClick: On").as_bytes()).0, "0,0; c 2,0");
}
