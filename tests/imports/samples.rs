//! Each scan sees each kind of breach, in a small crate made for the purpose.

use crate::{Scan, cycles, layers, machine, source};

const SKELETON: [(&str, &str); 6] = [
    (
        "main.rs",
        "mod app; mod cli; mod dots; mod mines; mod platform; mod play; mod puzzle; mod store; mod ui;",
    ),
    ("app/mod.rs", "pub struct App; pub use crate::puzzle::Cell;"),
    ("mines/mod.rs", "mod game; mod progress; mod rules; mod screens;"),
    ("mines/screens/mod.rs", "mod play;"),
    ("platform/mod.rs", r#"#[path = "alsa.rs"] mod audio;"#),
    ("ui/mod.rs", "mod a; mod b; mod c; pub use a::A; pub use b::{B, b}; pub use c::*;"),
];

/// A file is empty unless it is given here or in the skeleton.
fn found(scan: Scan, files: &[(&str, &str)]) -> Vec<String> {
    let text_of = |file: &str| files.iter().chain(&SKELETON).find(|&&(name, _)| name == file);
    let modules = source::modules(&|file| match text_of(file) {
        Some(&(_, text)) => Some(text.into()),
        None => text_of(&file.replace(".rs", "/mod.rs")).is_none().then(String::new),
    });
    for (file, _) in files {
        assert!(modules.iter().any(|module| module.file == *file), "{file} was not read");
    }
    scan(&modules).into_iter().collect()
}

fn assert_uses(scan: Scan, file: &str, text: &str, expected: &[&str]) {
    let expected: Vec<String> = expected.iter().map(|what| format!("{file} uses {what}")).collect();
    assert_eq!(found(scan, &[(file, text)]), expected, "{text}");
}

#[test]
fn the_scan_sees_each_breach_of_the_layers() {
    for (file, text, expected) in [
        ("store/mod.rs", "use crate::ui::Ui;", &["ui"][..]),
        ("store/mod.rs", "use super::ui::Ui;", &["ui"]),
        ("store/mod.rs", "pub use crate::ui::*;", &["ui"]),
        ("store/mod.rs", "use crate::app::Cell;", &["app"]),
        ("ui/a.rs", "fn f() { vec![crate::play::Shell::new()]; }", &["play"]),
        ("mines/screens/play.rs", "use crate::{ui::{app, Ui}, dots::Dots, cli};", &["cli", "dots"]),
        (
            "mines/rules.rs",
            r#"fn f() { super::super::store::open('"', "\""); crate::ui::draw() }"#,
            &["store", "ui"],
        ),
        ("mines/rules.rs", "mod inner { use crate::play as shell; }", &["play"]),
        ("mines/progress.rs", "use crate::{mines::Spec, store::Saved};", &[]),
        ("mines/game.rs", "use crate::{play::Shell, store::Saved, ui::A};", &[]),
        ("ui/a.rs", "// crate::app\nconst TEXT: &str = \"crate::app\";", &[]),
        ("ui/a.rs", "#[cfg(test)] mod tests { use crate::app::App; }", &[]),
        ("platform/alsa.rs", "use crate::app::App;", &[]),
    ] {
        assert_uses(layers::breaches, file, text, expected);
    }
}

#[test]
fn the_scan_sees_each_way_to_the_machine() {
    for (text, expected) in [
        ("fn f() { unsafe { macroquad::draw() } }", &["macroquad", "unsafe"][..]),
        ("unsafe impl Send for A {}", &["unsafe"]),
        ("use std::{fs::File as Handle, io};", &["fs"]),
        ("fn f() { std::fs::read(path); }", &["fs"]),
        ("fn f(path: &Path) { path.exists() && path.is_dir() }", &["exists", "is_dir"]),
        ("use std::path::Path; fn f() { paths.map(Path::metadata) }", &["metadata"]),
        (r#"fn f() { println!("{:?}", path()?.canonicalize()) }"#, &["canonicalize"]),
        ("use std::time; fn f() { time::Instant::now() }", &["Instant"]),
        ("use std::time::*; fn f() { SystemTime::now() }", &["SystemTime"]),
        ("use jiff::Zoned; fn f() { Zoned::now() }", &["now"]),
        ("use tempfile::tempfile; fn f() { tempfile() }", &["tempfile"]),
        ("use std::{path::Path, time::Duration}; use jiff::civil::Date;", &[]),
        ("enum Speed { Instant } fn f() { (Speed::Instant, \"unsafe\", ui.now()) }", &[]),
    ] {
        assert_uses(machine::breaches, "cli.rs", text, expected);
        assert_uses(machine::breaches, "platform/alsa.rs", text, &[]);
    }
}

#[test]
fn the_scan_sees_each_kind_of_cycle() {
    let count = |a, b, c| {
        found(cycles::breaches, &[("ui/a/mod.rs", a), ("ui/b.rs", b), ("ui/c.rs", c)]).len()
    };
    let a = "pub struct A(super::B);";
    assert_eq!(count(a, "pub struct B(super::C);", "pub struct C;"), 0);
    assert_eq!(count(a, "pub struct B(super::C);", "pub struct C(crate::ui::A);"), 1);
    assert_eq!(count(a, "pub struct B; impl super::A {}", ""), 1);
    assert_eq!(count(a, "use super::*; pub struct B(A);", ""), 1);
    assert_eq!(count(a, "use super::a; pub struct B; fn f() { dbg!(a::make()); }", ""), 1);
    assert_eq!(count(a, "pub struct B; pub use super::A;", ""), 0);
    assert_eq!(count("pub fn a() { super::b() }", "pub fn b() { super::a::a() }", ""), 1);

    let files = [
        ("ui/mod.rs", "mod a; use a::inner::A; struct Ui;"),
        ("ui/a/mod.rs", "pub mod inner;"),
        ("ui/a/inner.rs", "struct A(crate::ui::Ui);"),
    ];
    assert_eq!(
        found(cycles::breaches, &files),
        [
            "ui/a/inner.rs uses crate::ui::Ui of ui/mod.rs\nui/mod.rs uses a::inner::A of ui/a/inner.rs\n"
        ]
    );
}

#[test]
fn the_files_of_one_folder_may_use_each_other() {
    let files = [("ui/a.rs", "pub struct A(super::B);"), ("ui/b.rs", "pub struct B(super::A);")];
    assert!(found(cycles::breaches, &files).is_empty());
}
