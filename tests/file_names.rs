//! A file's name is printed as text, whatever it holds.
#![cfg(unix)]

mod support;

use std::fs;

use support::{Arcade, fixture};

#[test]
fn a_line_break_in_a_name_never_starts_a_line() {
    let arcade = Arcade::new();
    let copy = |name, to| arcade.write(to, fs::read(fixture(name)).unwrap());
    copy("level.json", "good/a\nb.json");
    copy("mines-won.record.json", "a\nb.record");
    arcade.write("bad/a\nb.json", "{");
    for (command, name) in [
        ("dots check", "good"),
        ("dots check", "bad"),
        ("dots bundle", "bad"),
        ("dots bundle", "a\nb"),
        ("mines review", "a\nb.record"),
        ("replay", "bad/a\nb.json"),
        ("open", "a\nb"),
        ("export", "a\nb.backup"),
        ("export", "good/a\nb.json/backup"),
        ("stats", "a\nb"),
    ] {
        let output = arcade.command(command).arg(name).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(printed.contains("a\\u000ab") && !printed.contains("a\nb"), "{command}: {printed}");
    }
}
