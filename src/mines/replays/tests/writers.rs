//! A script as each program would save it. Every header lies: a loss in 9 seconds, of 3BV 77.
//! Ana played it, at `START`.

use super::script::{Event, Script};
use crate::mines::formats;
use crate::mines::replays::Format;

/// 2020-01-01T10:00:00
pub const START: u32 = 1_577_872_800;

/// Each format in each of its versions.
pub fn every_file(script: &Script) -> Vec<(Format, Vec<u8>)> {
    let mut files = vec![(Format::Avf, avf(script, 52)), (Format::Avf, avf(script, 0))];
    files.extend([1, 2].map(|version| (Format::Rmv, rmv(script, version, &[]))));
    files.extend([0, 1, 2, 3, 4].map(|version| (Format::Evf, evf(script, version))));
    files.push((Format::Rawvf, rawvf(script, "").into_bytes()));
    files
}

fn u16(number: impl TryInto<u16>) -> [u8; 2] {
    number.try_into().ok().unwrap().to_be_bytes()
}

fn u24(number: u32) -> [u8; 3] {
    let [_, bytes @ ..] = number.to_be_bytes();
    bytes
}

/// Version 0 is FreeSweeper's.
pub fn avf(script: &Script, version: u8) -> Vec<u8> {
    let (width, height, mines) = script.figures();
    let mut file = vec![version, 9, 9, 9, 9];
    match (width, height, mines) {
        (8, 8, 10) => file.push(3),
        _ => file.extend([6, width - 1, height - 1].into_iter().chain(u16(mines))),
    }
    file.extend(script.mines().flat_map(|[column, row]| [row + 1, column + 1]));
    file.extend([7, b'[', 7, if script.question_marks { 17 } else { 127 }, 7]);
    file.extend(b"[3|1.1.2020.10:00:00|B77T10,00]\x0C\x0C\x04\x0C\x03");
    for event in &script.events {
        let code = [1, 3, 5, 9, 17, 33, 65][usize::from(event.code()) - 1];
        let ([x_high, x_low], [y_high, y_low]) = (event.x.to_be_bytes(), event.y.to_be_bytes());
        let ([high, low], hundredths) = (u16(event.ms / 1000 + 1), (event.ms / 10 % 100) as u8);
        file.extend([code, x_high, low, x_low, hundredths, y_high, high, y_low]);
    }
    file.extend(b"\0\0\0\0\0\0\0\0\x0F\x13cs=");
    if version == 0 {
        file.extend(script.events.iter().map(|event| 0x30 | (event.ms % 10) as u8));
    }
    file.extend([0xAB; 17]);
    file.extend(b"\rRealTime: 9.00\rSkin: 3.1\rAna\rArbiter");
    file
}

/// The first press is left out, as Viennasweeper does.
pub fn rmv(script: &Script, version: u8, early_flags: &[[u8; 2]]) -> Vec<u8> {
    let (width, height, mines) = script.figures();
    let mut board = [&START.to_be_bytes()[..], &[width, height], &u16(mines)].concat();
    board.extend(script.mines().flatten());
    let flags = match early_flags.len() {
        0 => Vec::new(),
        count => [&u16(count), early_flags.as_flattened()].concat(),
    };
    let mut properties = vec![script.question_marks.into(), 0, script.mode, 3];
    let (program, player) = (&b"Vienna"[..], &b"\0\x01\x03Ana"[..]);
    let (start, sections) = if version == 1 {
        (&b"*rmv\0\x01"[..], [&b"3BV:77#"[..], program, player, &board, &flags, &properties])
    } else {
        properties.extend([77, 0, script.cell_pixels]);
        (&b"*rmv\0\x02\x01\x05"[..], [program, player, &board, &flags, &properties, b"\0\0"])
    };
    let (events, checksum) = (rmv_events(script, version), [0xAB; 18]);

    let mut file = [start, &[0; 4]].concat();
    file.extend(sections.iter().flat_map(|section| u16(section.len())));
    file.extend((events.len() as u32).to_be_bytes().into_iter().chain(u16(checksum.len())));
    [file, sections.concat(), events, checksum.into()].concat()
}

fn rmv_events(script: &Script, version: u8) -> Vec<u8> {
    let (left, top) = if version == 1 { (12, 56) } else { (0, 0) };
    let mut events = if version == 1 { vec![0, 9, 9, 9, 9] } else { Vec::new() };
    for pair in script.events.windows(2) {
        let (last, event) = (pair[0], pair[1]);
        let (ms, dx, dy) = (event.ms - last.ms, event.x - last.x, event.y - last.y);
        let is_short = ms < 256 && [dx, dy].iter().all(|step| (-8..8).contains(step));
        if version == 2 && event.word == "mv" && is_short {
            events.extend([28, ms as u8, (dx << 4 | dy & 0xF) as u8]);
            continue;
        }
        events.push(event.code());
        events.extend(u24(event.ms - script.events[1].ms).into_iter().chain([0]));
        events.extend([event.x + left, event.y + top].into_iter().flat_map(i16::to_be_bytes));
        // The first cell now looks like a 1.
        events.extend([19, 0, 0]);
    }
    [&events[..], &[15], &u24(9000), &[0; 5]].concat()
}

pub fn evf(script: &Script, version: u8) -> Vec<u8> {
    let (width, height, mines) = script.figures();
    let mut file = vec![version, 0x08 * u8::from(version == 4)];
    file.extend((version >= 3).then_some(0x80 * u8::from(script.question_marks)));
    file.extend([&[height, width], &u16(mines), &[script.cell_pixels][..]].concat());
    file.extend([0, script.mode, 0, 77]);
    let microseconds = 1_000_000 * u64::from(START);
    if version == 4 {
        file.extend(
            [&9000u32.to_be_bytes(), &b"PL"[..], &microseconds.to_be_bytes(), &[1; 8]].concat(),
        );
        file.extend(b"Meta\0Arbiter\0gbk\0Ana\0\0\0\0\x02id");
    } else {
        file.extend(u24(9000));
        file.extend(format!("Meta\0Ana\0\0\0{microseconds}\0").bytes());
        file.extend(b"x\0".repeat(if version < 2 { 2 } else { 3 }));
    }
    let byte =
        |cells: &[bool]| (0..).zip(cells).map(|(at, &it)| u8::from(it) << (7 - at)).sum::<u8>();
    file.extend(script.layout.mines().values().chunks(8).map(byte));
    file.extend(if version == 4 { evf_steps(script) } else { evf_places(script, version) });
    file
}

pub fn evfs(games: &[Vec<u8>]) -> Vec<u8> {
    let unit = |game: &Vec<u8>| {
        [&b"a game\0"[..], &(game.len() as u32).to_be_bytes(), game, b"sum"].concat()
    };
    [0, 0, 3].into_iter().chain(games.iter().flat_map(unit)).collect()
}

fn evf_places(script: &Script, version: u8) -> Vec<u8> {
    let place = |it: &Event| {
        [&[it.code()][..], &u24(it.ms), &it.x.to_be_bytes(), &it.y.to_be_bytes()].concat()
    };
    let end = if version < 2 { vec![255] } else { vec![0; 33] };
    script.events.iter().flat_map(place).chain(end).collect()
}

fn evf_steps(script: &Script) -> Vec<u8> {
    let mut steps = b"\0\x02speed\0mood\0".to_vec();
    // A figure of each kind, and a cell's look.
    steps.extend(b"\xC8\0\0\0\x40\x09\0\0\0\0\0\0\xC9\0\0\x01calm\0\x64\0\0\x01\0\x01");
    let mut last = Event { word: "mv", ms: 0, x: 0, y: 0 };
    for &event in &script.events {
        let mut wait = event.ms - last.ms;
        while wait > 255 {
            let part = wait.min(65_535);
            steps.extend([255].into_iter().chain(u16(part)));
            wait -= part;
        }
        steps.extend([event.code(), wait as u8]);
        steps.extend([event.x - last.x, event.y - last.y].into_iter().flat_map(i16::to_be_bytes));
        last = event;
    }
    [&steps[..], &[83, 0, 0], &u16(3), b"sum"].concat()
}

/// `more` is added to the header. The columns and rows are wrong, since only the pixels count.
pub fn rawvf(script: &Script, more: &str) -> String {
    let (width, height, mines) = script.figures();
    let marks = if script.question_marks { "ON" } else { "Off" };
    let board = formats::rows(&script.layout).join("\n").replace('.', "0");
    let line = |it: &Event| {
        format!("{:.3} {} 9 9 ({} {})\n", f64::from(it.ms) / 1000.0 - 0.2, it.word, it.x, it.y)
    };
    let events: String = script.events.iter().map(line).collect();
    format!(
        "RawVF_Version: Rev5\nPlayer: Ana\nTimestamp: {START}\n\
         Time: 9.00\nWidth: {width}\nHeight: {height}\nMines: {mines}\n\
         Marks: {marks}\nSquareSize: {}\n{more}\nBoard:\n{board}\n\nEvents:\n0.000 start\n{events}",
        script.cell_pixels
    )
}
