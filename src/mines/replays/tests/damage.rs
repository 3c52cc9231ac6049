//! Files that are refused, and why.

use super::script::{BOARD, Script, read};
use super::writers::{avf, every_file, evf, evfs, rawvf, rmv};
use crate::mines::replays::{Format, GameSet, Recording, ReplayError, ReplayFault};
use crate::puzzle::testing::mutations;
use crate::puzzle::text::Limit;
use crate::puzzle::{MOST_ACTIONS, Session};
use crate::text::{Catalogue, ToMessage};

#[track_caller]
fn refusal(file: &[u8]) -> ReplayError {
    Recording::read(file).err().expect("it was read")
}

#[track_caller]
fn fault(file: &[u8]) -> (Format, ReplayFault) {
    match refusal(file) {
        ReplayError::Foreign(format, fault) => (format, fault),
        other => panic!("{other}: {}", file.escape_ascii()),
    }
}

fn patched(mut file: Vec<u8>, at: usize, byte: u8) -> Vec<u8> {
    file[at] = byte;
    file
}

#[test]
fn a_binary_file_cut_anywhere_is_refused_and_past_its_start_by_name() {
    const START: usize = 24;
    let files = every_file(&Script::win());
    for (format, file) in files.into_iter().filter(|(format, _)| *format != Format::Rawvf) {
        (0..START).for_each(|length| drop(refusal(&file[..length])));
        // An AVF may lack the names that follow its checksum.
        let names = file.windows(9).position(|it| it == b"\rRealTime");
        for length in START..names.unwrap_or(file.len()) {
            assert_eq!(fault(&file[..length]), (format, ReplayFault::CutOff), "{length}");
        }
    }
}

#[test]
fn a_rawvf_is_cut_off_if_it_stops_in_a_line_or_before_an_end_that_its_program_would_note() {
    let text = rawvf(&Script::win(), "");
    let before = |words| &text[..text.rfind(words).unwrap()];
    let noted = format!("{}number0 1 1\n", before("2.200 mr"));
    for cut in [before("Board"), before("00*0"), before(" mr"), before(")"), &noted] {
        assert_eq!(fault(cut.as_bytes()), (Format::Rawvf, ReplayFault::CutOff), "{cut}");
    }
    for unfinished in [before("2.200 mr"), &format!("{noted}2.100 nonstandard\n")] {
        assert_eq!(read(unfinished.as_bytes()).record.duration(), 1600);
    }
}

#[test]
fn damage_is_named_in_the_terminal_and_in_the_window() {
    let script = Script::win();
    let (arbiter, meta) = (|| avf(&script, 52), || evf(&script, 0));
    let raw = |from, to| rawvf(&script, "").replacen(from, to, 1).into_bytes();
    let cases = [
        (patched(arbiter(), 10, 0), "AVF replay is damaged: a mine or a flag lies off the board"),
        (patched(arbiter(), 12, 1), "but its board has 1"),
        (patched(arbiter(), 6, 0), "AVF replay has an impossible board"),
        (patched(rmv(&script, 2, &[]), 5, 3), "RMV replay is of version 3"),
        (rmv(&script, 1, &[[5, 0]]), "lies off the board"),
        (patched(meta(), 5, 3), "but its board has 2"),
        (patched(meta(), 6, 0), "EVF replay is damaged: its cells have no size"),
        (patched(meta(), meta().len() - 9, 77), "unknown kind"),
        (raw("Width: 5", "Width: five"), "RAWVF replay is damaged: line 5"),
        (raw("Width: 5", "Width: 60000"), "impossible board"),
        (raw("Height: 3", ""), "lacks its"),
        (raw("Mines: 2", "Mines: 3"), "but its board has 2"),
        (raw("00000", "0000"), "line 13"),
        (raw("(56 8)", "(56 x)"), "line 20"),
        (raw("0.400", "0.100"), "out of order"),
        (raw("2.200", "99999999"), "out of range"),
        (avf(&Script::new(BOARD, "rc 0,0; rr"), 52), "no cell is ever opened"),
        (b"\x11Minesweeper Clone 0.97\0\x01".into(), "MVF replay from Minesweeper Clone"),
        ([&[8, 8, 0, 2, 0, 7, 1, 7][..], &[0; 40]].concat(), "MVF replay from Minesweeper Clone"),
        // Its first bytes could begin an EVF, but the next could not.
        ([&[2, 64, 20, 200, 80, 0, 11, 48, 85][..], &[122; 40]].concat(), "no game in"),
        (b"*..\n...".into(), "AVF, RMV, EVF"),
    ];
    for (file, cause) in cases {
        let error = refusal(&file);
        for words in [error.to_string(), Catalogue::english().words(&error.to_message())] {
            assert!(words.contains(cause), "{words:?} lacks {cause:?}");
        }
    }
}

#[test]
fn a_set_gives_each_of_its_games_and_a_bad_or_cut_one_spoils_no_other() {
    let [won, unplayed] = [Script::win(), Script::new(BOARD, "rc 0,0; rr")];
    let file = evfs(&[evf(&won, 3), evf(&unplayed, 4), evf(&won, 4)]);
    let times = |file: &[u8]| {
        let set = GameSet::read(file)?;
        Some(Vec::from_iter((0..set.count()).map(|at| Some(set.game(at).ok()?.record.duration()))))
    };
    assert_eq!(times(&file).unwrap(), [Some(2200), None, Some(2200)]);
    assert_eq!(times(&file[..file.len() - 20]).unwrap(), [Some(2200), None, None]);
    assert!(every_file(&won).iter().all(|(_, single)| times(single).is_none()));
    let cuts = (0..file.len()).map(|length| file[..length].to_vec());
    for damaged in cuts.chain(mutations(&file, 1500)) {
        assert!(times(&damaged).is_none_or(|games| !games.is_empty()));
    }
}

#[test]
fn a_mode_with_other_rules_is_refused() {
    let [forgiving, recursive] = [10, 11].map(|mode| Script { mode, ..Script::win() });
    assert_eq!(read(&evf(&forgiving, 4)).record.duration(), 2200);
    assert_eq!(fault(&evf(&recursive, 4)), (Format::Evf, ReplayFault::Mode(11)));
    assert_eq!(fault(&rmv(&recursive, 2, &[])), (Format::Rmv, ReplayFault::Mode(11)));
    for setting in ["SuperFlag: On", "Mode: chord_recursive"] {
        let wanted = ReplayFault::Setting(format!("\"{setting}\""));
        assert_eq!(fault(rawvf(&forgiving, setting).as_bytes()).1, wanted);
    }
}

#[test]
fn a_replay_has_a_records_limits() {
    let mut file = evf(&Script::new(BOARD, "lc 0,0; lr; mr"), 0);
    let chord = file.split_off(file.len() - 9)[..8].to_vec();
    let with_chords = |count: u32| [&file[..], &chord.repeat(count as usize), &[255]].concat();
    assert_eq!(read(&with_chords(MOST_ACTIONS - 1)).record.actions.len(), MOST_ACTIONS as usize);
    assert_eq!(fault(&with_chords(MOST_ACTIONS)).1, ReplayFault::TooLong);

    let mut padded = with_chords(1);
    padded.resize(Limit::ARCHIVE.bytes() + 1, 0);
    assert!(matches!(refusal(&padded), ReplayError::TooLarge(_)));
}

#[test]
fn mutations_are_refused_or_give_a_game_that_could_be_played() {
    for (format, sample) in every_file(&Script::win()) {
        let mut read = 0;
        for recording in mutations(&sample, 1500).filter_map(|it| Recording::read(&it).ok()) {
            assert!(recording.trail.is_sorted_by_key(|spot| spot.at));
            Session::replay(recording.record).unwrap();
            read += 1;
        }
        assert!((20..1400).contains(&read), "{read} of {format}");
    }
}
