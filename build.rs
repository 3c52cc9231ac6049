//! Lists the files of `levels/dots/` for embedding, so that adding a level needs no Rust edit.

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = fs::canonicalize("levels/dots")?;
    println!("cargo::rerun-if-changed=levels/dots");
    let mut names = Vec::new();
    for entry in fs::read_dir(&folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| name.ends_with(".json"));
    names.sort();
    let entry = |name: &String| format!("({name:?}, include_bytes!({:?})),", folder.join(name));
    let list: String = names.iter().map(entry).collect();
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join("levels.rs"), format!("&[{list}]"))
}
