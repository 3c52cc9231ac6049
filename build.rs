//! Lists the levels, the catalogues and their fonts for embedding, so that adding one needs no Rust edit.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        describe_to_windows();
    }
    embed("levels/dots", "json", "include_bytes", "levels.rs")?;
    embed("levels/riddles", "json", "include_bytes", "riddles.rs")?;
    embed("levels/mines", "json", "include_bytes", "mines.rs")?;
    embed("assets/languages", "ttf", "include_bytes", "fonts.rs")?;
    embed("assets/languages", "ftl", "include_str", "languages.rs")
}

/// Gives the program's file its icon and its name. That takes a resource compiler, which the build
/// can do without.
fn describe_to_windows() {
    let icon = "assets/desktop/icon.ico";
    println!("cargo::rerun-if-changed={icon}");
    let mut resource = winresource::WindowsResource::new();
    resource
        .set_icon(icon)
        .set("ProductName", "Puzzle Arcade")
        .set("FileDescription", "Puzzle Arcade");
    if let Err(cause) = resource.compile() {
        println!("cargo::warning=the file will have no icon, as no resource compiler ran: {cause}");
    }
}

/// Writes a slice with the path and the content of each such file under a folder.
fn embed(folder: &str, extension: &str, include: &str, list: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let folder = fs::canonicalize(folder)?;
    let mut entries = String::new();
    for file in files_under(&folder)? {
        if file.extension() == Some(extension.as_ref()) {
            let path = file.strip_prefix(&folder).map_err(io::Error::other)?;
            let path = path.to_string_lossy().replace('\\', "/");
            entries += &format!("({path:?}, {include}!({file:?})),");
        }
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(out.join(list), format!("&[{entries}]"))
}

fn files_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(files_under(&path)?);
        } else {
            files.push(path);
        }
    }
    files.sort();
    Ok(files)
}
