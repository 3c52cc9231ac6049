//! The layers of `src/` import only downwards, and only `platform` touches the machine.

mod support;

use std::fs;
use std::path::Path;

/// Lowest first. Those that share a rank may not import each other.
const LAYERS: [&[&str]; 9] = [
    &["puzzle"],
    &["text"],
    &["store"],
    &["ui"],
    &["mines", "dots"],
    &["app"],
    &["platform"],
    &["cli"],
    &["main"],
];

fn rank(layer: &str) -> Option<usize> {
    LAYERS.iter().position(|names| names.contains(&layer))
}

/// Words and single marks, without comments, strings, `::` or a closing module of tests.
fn tokens(source: &str) -> Vec<&str> {
    let mut rest = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let until = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        let mut escaped = true;
        let closes = |letter| {
            let closes = letter == '"' && !escaped;
            escaped = letter == '\\' && !escaped;
            closes
        };
        let length = match first {
            '/' if rest.starts_with("//") => until("\n"),
            'r' if rest.starts_with("r#\"") => until("\"#"),
            '\'' if rest.starts_with("'\"'") => 3,
            '"' => rest.find(closes).map_or(rest.len(), |at| at + 1),
            _ if in_word(first) => rest.find(|letter| !in_word(letter)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        tokens.extend(Some(&rest[..length]).filter(|_| first != ':' && !first.is_whitespace()));
        rest = &rest[length..];
    }
    tokens
}

/// The first name of a path, or of each path in a `{…}` group.
fn heads<'a>(path: &[&'a str]) -> Vec<&'a str> {
    if path.first() != Some(&"{") {
        return path.iter().take(1).copied().collect();
    }
    let (mut depth, mut heads) = (0, Vec::new());
    for pair in path.windows(2) {
        depth += i32::from(pair[0] == "{") - i32::from(pair[0] == "}");
        match (depth, pair[0]) {
            (0, _) => break,
            (1, "{" | ",") => heads.push(pair[1]),
            _ => {}
        }
    }
    heads
}

/// What a file, named from `src/` without its ending, uses but may not.
fn breaches(file: &str, source: &str) -> Vec<String> {
    let module: Vec<&str> = file.split('/').filter(|&name| name != "mod").collect();
    let layer = module[0];
    let own = rank(layer).unwrap_or_else(|| panic!("{layer} needs a place in LAYERS"));
    let is_rules =
        Some(own) == rank("mines") && !matches!(module.get(1), Some(&("screens" | "progress")));
    let barred = |other: &&str| {
        *other != layer && rank(other).is_some_and(|rank| rank >= own)
            || is_rules && matches!(*other, "ui" | "store")
    };
    let tokens = tokens(source);
    let mut found = Vec::new();
    for (at, &token) in tokens.iter().enumerate() {
        let climbed = tokens[at..].iter().take_while(|&&token| token == "super").count();
        match token {
            "unsafe" | "macroquad" | "miniquad" if layer != "platform" => found.push(token),
            "crate" => found.extend(heads(&tokens[at + 1..]).into_iter().filter(barred)),
            _ if climbed == module.len() => {
                found.extend(heads(&tokens[at + climbed..]).into_iter().filter(barred))
            }
            _ => {}
        }
    }
    found.iter().map(|name| format!("{file} uses {name}")).collect()
}

/// Whether the module, or one that it is in, is declared under `#[cfg(test)]`.
fn is_test_only(root: &Path, module: &Path) -> bool {
    module.ancestors().any(|module| {
        let (Some(parent), Some(name)) = (module.parent(), module.file_name()) else {
            return false;
        };
        let parent = root.join(parent);
        let owners = [parent.join("mod.rs"), parent.join("main.rs"), parent.with_extension("rs")];
        let declaration = format!("#[cfg(test)]\nmod {};", name.display());
        owners.iter().any(|owner| {
            read(owner)
                .replace("pub mod", "mod")
                .replace("pub(crate) mod", "mod")
                .contains(&declaration)
        })
    })
}

fn read(file: &Path) -> String {
    fs::read_to_string(file).unwrap_or_default().replace('\r', "")
}

#[test]
fn the_source_keeps_to_its_layers() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut found, mut checked) = (Vec::new(), 0);
    for file in support::files_under(&root) {
        let module = file.strip_prefix(&root).unwrap().with_extension("");
        if file.extension() == Some("rs".as_ref()) && !is_test_only(&root, &module) {
            found.extend(breaches(&module.to_string_lossy().replace('\\', "/"), &read(&file)));
            checked += 1;
        }
    }
    assert_eq!(found, [""; 0]);
    assert!(checked > 50, "only {checked} files were checked");
}

#[test]
fn the_scan_sees_each_kind_of_breach() {
    for (file, source, count) in [
        ("store/mod", "use crate::ui::Ui;", 1),
        ("store/mod", "use super::ui::Ui;", 1),
        ("mines/screens/play", "use crate::{ui::{app, Ui}, dots::Dots, cli};", 2),
        (
            "mines/rules",
            "fn f() { super::super::store::open('\"', \"\\\"\"); crate::ui::draw() }",
            2,
        ),
        ("mines/progress", "use crate::{mines::Spec, store::Saved};", 0),
        ("ui/font", "unsafe { macroquad::draw() }", 2),
        ("ui/font", "// unsafe\nlet text = \"crate::app is unsafe\";", 0),
        ("platform/render", "unsafe { macroquad::draw(crate::app::App) }", 0),
    ] {
        assert_eq!(breaches(file, source).len(), count, "{source}");
    }
}
