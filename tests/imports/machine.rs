//! Only `platform` touches the disk, the clock and the window, or is `unsafe`.

use std::collections::BTreeSet;

use crate::layers::layer;
use crate::resolve::{Target, resolve};
use crate::source::Module;

const CRATES: [&str; 6] = ["macroquad", "miniquad", "tempfile", "libc", "libloading", "rfd"];
/// Anywhere in a path of the standard library's.
const IN_STD: [&str; 4] = ["fs", "Instant", "SystemTime", "UNIX_EPOCH"];
const IN_JIFF: [&str; 3] = ["now", "system", "try_system"];
/// The methods of `Path` that ask the disk. With no types to go by, the names are kept for them.
const DISK_METHODS: [&str; 10] = [
    "canonicalize",
    "exists",
    "is_dir",
    "is_file",
    "is_symlink",
    "metadata",
    "read_dir",
    "read_link",
    "symlink_metadata",
    "try_exists",
];

pub fn breaches(all: &[Module]) -> BTreeSet<String> {
    let mut found = BTreeSet::new();
    for module in all.iter().filter(|module| layer(module) != "platform") {
        let mut report = |what: &str| found.insert(format!("{} uses {what}", module.file));
        if module.has_unsafe {
            report("unsafe");
        }
        for method in DISK_METHODS {
            if module.methods_called.contains(method) {
                report(method);
            }
        }
        for path in module.mentions.iter().chain(&module.re_exports) {
            let Target::Outside(path) = resolve(all, module, path) else { continue };
            let globbed = module.globs.iter().map(|glob| [&glob[..], &path].concat());
            for meaning in globbed.chain([path.clone()]) {
                if let Some(what) = machine_part(&meaning) {
                    report(what);
                }
            }
        }
    }
    found
}

fn machine_part(path: &[String]) -> Option<&str> {
    let (library, rest) = path.split_first()?;
    let is_barred = |name: &&str| match library.as_str() {
        "std" => IN_STD.contains(name) || DISK_METHODS.contains(name),
        "jiff" => IN_JIFF.contains(name),
        _ => false,
    };
    if CRATES.contains(&library.as_str()) {
        return Some(library);
    }
    rest.iter().map(String::as_str).find(is_barred)
}
