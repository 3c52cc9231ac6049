use super::*;
use crate::puzzle::Cell;
use crate::puzzle::testing::mutations;
use crate::puzzle::text::tests::encodings;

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
        assert!(error.contains(cause), "{error:?} lacks {cause:?}");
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
