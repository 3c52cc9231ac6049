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
    let cases: [(&[u8], &str); 17] = [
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
    let others: [&[u8]; 7] = [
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
    for sample in [TEXT.as_bytes(), ID.as_bytes(), MASKED.as_bytes(), MBF, b"0503000100 00"] {
        for layout in mutations(sample, 2000).filter_map(|bytes| read(&bytes).ok()) {
            assert_eq!(layout.to_string().parse(), Ok(layout));
        }
    }
}
