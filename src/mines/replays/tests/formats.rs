//! Sound files of every format.

use super::script::{BOARD, Event, Script, WIN_ACTIONS, actions, read};
use super::writers::{START, avf, every_file, evf, rawvf, rmv};
use crate::mines::formats::mbf;
use crate::mines::replays::{Clicks, Format, TrailPoint, is_foreign};
use crate::mines::{Kind, Setup, Status, formats};
use crate::puzzle::Session;
use crate::puzzle::text::tests::encodings;

#[test]
fn every_format_gives_the_game_of_its_events_whatever_its_header_says() {
    let script = Script::win();
    for (format, file) in every_file(&script) {
        let recording = read(&file);
        assert_eq!((recording.format, &*actions(&recording)), (format, WIN_ACTIONS));
        assert_eq!(recording.clicks, Some(Clicks { left: 1, right: 2, double: 2 }), "{format}");
        assert_eq!(recording.record.setup, Setup::laid(script.layout.clone(), Kind::Known));
        assert_eq!(Session::replay(recording.record).unwrap().state().status(), Status::Won);
    }
}

#[test]
fn every_format_names_its_player_and_its_start() {
    for (format, file) in every_file(&Script::win()) {
        let game = read(&file);
        assert_eq!(
            (game.player, game.started),
            (Some("Ana".into()), Some(START.into())),
            "{format}"
        );
    }
}

#[test]
fn our_own_record_is_read_too() {
    let record = read(&evf(&Script::win(), 4)).record.to_file();
    let again = read(record.as_bytes());
    assert_eq!(
        (again.format, again.clicks, &*actions(&again)),
        (Format::Record, None, WIN_ACTIONS)
    );
}

#[test]
fn a_mine_ends_the_game_and_what_follows_is_ignored() {
    for (format, file) in every_file(&Script::new(BOARD, "lc 0,0; lr; lc 3,0; lr; lc 4,0; lr")) {
        let recording = read(&file);
        assert_eq!(actions(&recording), "0 0,0; 400 3,0", "{format}");
        assert_eq!(recording.clicks.unwrap().left, 2);
    }
}

#[test]
fn the_trail_is_in_cells_on_the_games_clock_and_skips_what_is_off_the_board() {
    let mut script = Script::new(BOARD, "lc 0,0; lr 1,1; mv 5,3; mv -1,0; mv 2,1");
    // Short enough for the short move of RMV 2.
    script.events.push(Event { word: "mv", ms: 900, x: 47, y: 16 });
    let spot = |at, x: f32, y: f32| TrailPoint { at, x: (x + 0.5) / 16.0, y: (y + 0.5) / 16.0 };
    for (format, file) in every_file(&script) {
        let wanted = [spot(0, 24.0, 24.0), spot(600, 40.0, 24.0), spot(700, 47.0, 16.0)];
        assert_eq!(read(&file).trail, wanted, "{format}");
    }
}

#[test]
fn a_long_pause_keeps_its_length() {
    let mut script = Script::new(BOARD, "lc 0,0; lr; rc 3,0");
    script.events[2].ms = 500_200;
    for (format, file) in every_file(&script) {
        assert_eq!(read(&file).record.duration(), 500_000, "{format}");
    }
}

#[test]
fn only_freesweepers_avf_has_thousandths() {
    let mut script = Script::new(BOARD, "lc 0,0; lr; rc 3,0");
    script.events[2].ms = 1237;
    assert_eq!([52, 0].map(|it| read(&avf(&script, it)).record.duration()), [1030, 1037]);
}

#[test]
fn an_avfs_level_names_its_board() {
    let rows = "........\n".repeat(6) + "**......\n********";
    let script = Script::new(&rows, "lc 0,0; lr");
    assert_eq!(read(&avf(&script, 49)).record.setup.layout(), Some(&script.layout));
}

#[test]
fn cells_may_be_of_any_size() {
    let mut script = Script { cell_pixels: 64, ..Script::win() };
    script.events.iter_mut().for_each(|it| (it.x, it.y) = (4 * it.x, 4 * it.y));
    for file in [rmv(&script, 2, &[]), evf(&script, 3), rawvf(&script, "").into_bytes()] {
        assert_eq!(actions(&read(&file)), WIN_ACTIONS);
    }
}

#[test]
fn question_marks_are_on_only_where_the_file_says_so() {
    let plain = Script::new(BOARD, "lc 0,0; lr; rc 3,0; rr; rc; rr; rc");
    for (format, file) in every_file(&plain) {
        assert!(actions(&read(&file)).ends_with("600 f 3,0; 1000 f 3,0"), "{format}");
    }
    let marked = Script { question_marks: true, ..plain.clone() };
    let toggled = rawvf(&plain, "").replace("0.000 start", "0.000 mt").into_bytes();
    let raw = rawvf(&marked, "").into_bytes();
    for file in [avf(&marked, 52), rmv(&marked, 1, &[]), evf(&marked, 3), raw, toggled] {
        assert_eq!(actions(&read(&file)), "0 0,0; 200 f 3,0; 600 ? 3,0; 1000 ? 3,0");
    }
}

#[test]
fn an_evf_that_is_won_only_without_question_marks_has_none() {
    let steps = "lc 0,0; lr; rc 3,0; rr; rc; rr; rc; rr; rc 3,2; rr; mr 2,1; mr 3,1";
    let recording = read(&evf(&Script { question_marks: true, ..Script::new(BOARD, steps) }, 4));
    assert_eq!(Session::replay(recording.record).unwrap().state().status(), Status::Won);
}

#[test]
fn early_flags_stand_from_the_start_and_count_as_right_clicks() {
    let vienna = rmv(&Script::new(BOARD, "lc 0,0; lr"), 2, &[[3, 0], [3, 2]]);
    let meta = evf(&Script::new(BOARD, "early 3,0; early 3,2; lc 0,0; lr"), 4);
    for recording in [read(&vienna), read(&meta)] {
        assert_eq!(actions(&recording), "0 f 3,0; 0 f 3,2; 0 0,0");
        assert_eq!(recording.clicks.unwrap().right, 2);
    }
}

#[test]
fn a_rawvf_reads_the_same_however_it_was_saved() {
    let text = rawvf(&Script::win(), "Player: Zoë");
    let mut files = encodings(&text);
    files.push(text.chars().map(|latin| latin as u8).collect());
    let edits = [(" 9 9", ""), ("Events:\n", ""), ("Mines: 2\n", ""), (".", ","), ("\n", "\r")];
    files.extend(edits.map(|(from, to)| text.replace(from, to).into_bytes()));
    files.extend([text.to_uppercase().into_bytes(), text.trim_end().into()]);
    for file in files {
        assert_eq!(actions(&read(&file)), WIN_ACTIONS, "{}", file.escape_ascii());
    }
}

#[test]
fn a_board_is_not_taken_for_a_replay() {
    // As an MBF, it begins as an EVF of version 4 does.
    let narrow = mbf::write(&formats::read(b"....\n....\n...*\n..*.").unwrap());
    for board in [&narrow, &narrow[..narrow.len() - 1], b"Board:\n*..\n..."] {
        assert!(!is_foreign(board), "{}", board.escape_ascii());
    }
}

#[test]
fn a_time_that_steps_back_a_little_is_no_damage() {
    for times in [[703, 700, 1200], [900, 1203, 1200]] {
        let mut script = Script::new(BOARD, "lc 0,0; lr; mv 1,1; mv 2,1; rc 3,0");
        script.events[2..].iter_mut().zip(times).for_each(|(event, ms)| event.ms = ms);
        for file in [rawvf(&script, "").into_bytes(), evf(&script, 3)] {
            let recording = read(&file);
            assert_eq!(actions(&recording), "0 0,0; 1000 f 3,0");
            assert!(recording.trail.is_sorted_by_key(|point| point.at));
        }
    }
}

#[test]
fn a_rawvf_may_call_its_marks_question_marks() {
    let script =
        Script { question_marks: true, ..Script::new(BOARD, "lc 0,0; lr; rc 3,0; rr; rc") };
    let text = rawvf(&script, "");
    let renamed = text.replace("Marks: ON", "QuestionMarks: on");
    assert_eq!(actions(&read(renamed.as_bytes())), actions(&read(text.as_bytes())));
}
