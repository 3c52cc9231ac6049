use super::*;
use crate::puzzle::Cell;
use crate::puzzle::testing::mutations;
use crate::puzzle::text::tests::encodings;
use crate::text::{Catalogue, ToMessage};

const TEXT: &str = "*....\n...*.\n....*";
const ID: &str = "5x3:2,0,u8082";
const MBF: &[u8] = &[5, 3, 0, 3, 0, 0, 3, 1, 4, 2];
/// Printed by `sgt-mines --generate 1 '9x9n10#a'`.
const MASKED: &str = "9x9:0,5,m9e255910e15b5d11735d8";
const SAVE: &str = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Mines\n\
    PARAMS  :5:9x9n9\nCPARAMS :5:5x3n3\nDESC    :9:2,0,u8082\nPRIVDESC:5:u8082";
/// The board of [`TEXT`], each time.
const FORMS: [&str; 14] = [
    TEXT,
    "X....\n...x.\n....X",
    "* . . . .\n. . . * .\n. . . . *",
    "*....\n…*.\n….*",
    "10000\n00010\n00001",
    "05 03 00 03\n00 00 03 01 04 02",
    ID,
    "5x3:2,0,8082",
    "5x3n3aX2Y0:2,0,u8082",
    "https://example.org/mines.html#5x3:2,0,u8082",
    "https://example.org/mines.html#5x3n3%3A2%2C0%2Cu8082",
    "https://example.org/#/game/editor?b=53&m=g21",
    "https://example.org/?b=0503&m=G21&c=1",
    SAVE,
];

#[test]
fn every_format_gives_the_same_board() {
    let hex = ["05030003000003010402", "05 03 00 03\n00 00 03 01 04 02"];
    let ids = [ID, "5x3n3:2,0,u8082", "5X3:2,0,U80\n82", "5x3:u8082"];
    for text in [TEXT].into_iter().chain(hex).chain(ids) {
        for bytes in encodings(text) {
            assert_eq!(rows(&read(&bytes).unwrap()).join("\n"), TEXT, "{text}");
            assert!(resembles(&bytes), "{text}");
        }
    }
    assert_eq!(rows(&read(MBF).unwrap()).join("\n"), TEXT);
}

#[test]
fn every_form_is_found_alone_and_inside_a_message() {
    for form in FORMS {
        let quoted = form.replace('\n', "\n> ");
        for message in [
            form.to_owned(),
            format!("`{form}`"),
            format!("Board 2: 5x3, hard.\n\n{form}\n\nGood luck..."),
            format!("5x3\n{form}"),
            format!("[12:30] Ana: I lost 2:1\n```text\n{form}\n```\nbad luck"),
            format!("Ana wrote:\n> {quoted}\n"),
        ] {
            for bytes in encodings(&message) {
                let board = read(&bytes).unwrap_or_else(|cause| panic!("{message}: {cause}"));
                assert_eq!(rows(&board).join("\n"), TEXT, "{message}");
                assert!(resembles(&bytes), "{message}");
            }
        }
    }
}

#[test]
fn a_board_may_share_its_lines_with_a_sentence() {
    for message in [
        "Try 5x3:2,0,u8082, it is a good one.",
        "Try (5x3:2,0,u80\n82) a bit",
        "See https://example.org/?b=53&m=g\n21 today",
        "5x3 n3 : 2, 0, u80 82",
        "*** Hi ***\n*....\n...*.\n....*",
        "[This](https://example.org/?b=53&amp;m=g21)!",
        "Try this: *....\n...*.\n....* and tell me",
    ] {
        assert_eq!(rows(&read(message.as_bytes()).unwrap()).join("\n"), TEXT, "{message}");
    }
}

#[test]
fn one_number_is_a_square_and_a_save_keeps_its_start() {
    assert_eq!(read(b"3n1:2,2,800").unwrap().to_string(), "3x3:2,2,u800");
    assert_eq!(read(SAVE.as_bytes()).unwrap().to_string(), ID);
}

#[test]
fn a_link_names_the_three_usual_sizes_by_a_digit() {
    for (b, digits, spec) in [(1, 17, "9x9/1"), (2, 52, "16x16/1"), (3, 96, "30x16/1")] {
        let layout = read(format!("?m={:0<digits$}&b={b}", 8).as_bytes()).unwrap();
        assert_eq!(layout.spec().to_string(), spec);
        assert!(layout.is_mine(Cell::new(1, 0)));
    }
}

#[test]
fn even_rows_of_bits_are_drawn_and_other_hex_is_mbf() {
    let spec = |text: &str| read(text.as_bytes()).unwrap().spec().to_string();
    assert_eq!(spec("1010\n0001\n0100"), "4x3/4");
    for hex in ["101000010100", "10 10\n00 01\n01 00", "10100001\n0100"] {
        assert_eq!(spec(hex), "16x16/1", "{hex}");
    }
}

#[test]
fn boards_are_written_as_they_were_read() {
    let layout = read(ID.as_bytes()).unwrap();
    assert_eq!(layout.to_string(), ID);
    assert_eq!(mbf::write(&layout), MBF);
}

#[test]
fn a_masked_id_has_its_ten_mines_and_an_opening_at_the_start() {
    let layout = read(MASKED.as_bytes()).unwrap();
    assert_eq!(layout.spec().mines(), 10);
    assert!(layout.is_zero(Cell::new(0, 5)));
}

/// Printed by `sgt-mines --generate`, which always starts on an opening. Between them they have
/// odd and even numbers of bytes and digits, and halves longer than one SHA-1.
#[test]
fn masked_ids_of_odd_sizes_have_their_mines_and_an_opening_at_the_start() {
    let long = "17x19:0,10,m99307d5e24d581947c77a3f65c55b0faf4c06ba6b0ad99c4b77da62778af6d531f6723c826072effc";
    for (id, mines) in [
        ("3x5:1,0,mfbae", 2),
        ("6x3:0,0,m9de50", 2),
        ("3x7:0,6,m2aab10", 3),
        ("5x5:2,1,m3733168", 4),
        ("7x5:6,2,m2faf69092", 5),
        ("13x11:4,5,mbb8f793951ebe257b6d78003c98a33e8baee", 20),
        (long, 40),
    ] {
        let layout = read(id.as_bytes()).unwrap();
        assert_eq!(layout.spec().mines(), mines, "{id}");
        assert!(layout.is_zero(layout.start().unwrap()), "{id}");
    }
}

#[test]
fn an_mbf_that_starts_like_a_byte_order_mark_is_still_an_mbf() {
    assert_eq!(read(&[255, 254, 0, 1, 7, 7]).unwrap().spec().to_string(), "255x254/1");
}

#[test]
fn bad_boards_are_refused_with_the_cause() {
    let cases: [(&[u8], &str); 32] = [
        (b" \n", "empty"),
        (b"*..\n..", "ragged"),
        (b"*.o\n...", "row 1, column 3"),
        (b"*....", "each side is 2 to 255"),
        (b"..\n..", "at least one mine"),
        (b"**\n**", "one safe cell"),
        (b"5x3:2,0,u808", "cut off"),
        (b"5x3:2,0,u80822", "too long"),
        (b"5x3:2,0,u80g2", "not a hex digit"),
        (b"5x3:0,0,u8082", "on a mine"),
        (b"5x3:5,0,u8082", "off the board"),
        (b"5x3n4:2,0,u8082", "has 3"),
        (b"300x3:2,0,u8082", "out of range"),
        (b"9x9n10#1234", "seed"),
        (b"Title\n*oooo\n.....\n....*", "row 1, column 2"),
        (b"*....\n...*.\n.. #*", "row 3, column 3"),
        (b"1010\n0001\n000", "ragged"),
        (b"1010\n0201\n0001", "neither 1 (a mine) nor 0"),
        (b"0000\n1111\n####", "position"),
        (b"3x2x1\nH10\nH10", "position"),
        (b"Try 5x3:2,0,u808 a bit", "cut off"),
        (b"30x16", "only a size"),
        (b"https://example.org/#9x9n10%231234", "seed"),
        (b"https://example.org/?b=53&m=g4", "link is cut off"),
        (b"https://example.org/?b=53&m=g4z", "a to v"),
        (b"https://example.org/?b=533&m=g21", "533"),
        (b"SAVEFILE:1:x\nGAME    :3:Net", "not of Mines"),
        (b"SAVEFILE:1:x\nCPARAMS :3:5x3", "save is cut off"),
        (b"CPARAMS :3:5x3\nDESC    :7:r3,u,ab", "no mines yet"),
        (&MBF[..9], "cut off"),
        (&[5, 3, 0, 1, 5, 0], "off the board"),
        (&[5, 3, 0, 2, 1, 1, 1, 1], "twice"),
    ];
    for (bytes, cause) in cases {
        let error = read(bytes).unwrap_err();
        for words in [error.to_string(), Catalogue::english().words(&error.to_message())] {
            assert!(words.contains(cause), "{words:?} lacks {cause:?}");
        }
        assert_eq!(resembles(bytes), error != BoardError::Empty, "{error}");
    }
}

#[test]
fn prose_json_pictures_and_archives_do_not_resemble_a_board() {
    let others: [&[u8]; 13] = [
        b"9x9 is easy",
        b"7500",
        b"20261225",
        b"Well\n...\nsee you at 12:30, or 2:1",
        b"%PDF-1.4\n...\n*..",
        br#"{"tip": "Try 5x3:2,0,u8082"}"#,
        b"Try this one. It is *hard*.",
        b"faded",
        br#"{"layout": ["...", "...", "..."]}"#,
        b"https://example.org/#pa1b0004abcdabcdef",
        include_bytes!("../../../assets/icon-192.png"),
        b"\xFF\xD8\xFF\xE0\0\x10JFIF\0",
        b"PK\x03\x04\x14\0\0\0\x08\0\xA1\x7B",
    ];
    for bytes in others {
        assert!(!resembles(bytes), "{}", bytes.escape_ascii());
    }
}

#[test]
fn a_damaged_board_is_refused_or_valid() {
    let others = [MASKED.as_bytes(), MBF, b"0503000100 00"];
    for sample in FORMS.map(str::as_bytes).into_iter().chain(others) {
        for layout in mutations(sample, 2000).filter_map(|bytes| read(&bytes).ok()) {
            assert_eq!(layout.to_string().parse(), Ok(layout));
        }
    }
}
