//! Holds `src/` to the shape that `docs/architecture.md` gives it.

mod cycles;
mod layers;
mod machine;
mod resolve;
mod samples;
mod source;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use source::Module;

type Scan = fn(&[Module]) -> BTreeSet<String>;

fn assert_finds_nothing(scan: Scan) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let modules = source::modules(&|file| fs::read_to_string(root.join(file)).ok());
    assert!(modules.len() > 50, "only {} modules were read", modules.len());
    let found = Vec::from_iter(scan(&modules));
    assert!(found.is_empty(), "\n{}", found.join("\n"));
}

#[test]
fn the_source_keeps_to_its_layers() {
    assert_finds_nothing(layers::breaches);
}

#[test]
fn only_the_platform_touches_the_machine() {
    assert_finds_nothing(machine::breaches);
}

#[test]
fn no_folders_import_each_other_in_a_cycle() {
    assert_finds_nothing(cycles::breaches);
}
