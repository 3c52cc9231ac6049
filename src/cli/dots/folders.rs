//! Folders of levels: checking them, playing one as the campaign, and bundling one for a site.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::{level_number, read_level};
use crate::cli::files::read_file;
use crate::cli::terminal::{self, Printer, Stop};
use crate::dots::pack::{MANIFEST, Pack};
use crate::platform::desktop::files;
use crate::puzzle::text::{self, Limit};

/// The level files and the manifest in a folder.
fn pack_files(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let mut paths = files::list(folder)?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")));
    paths.retain(|path| !path.ends_with("schema.json"));
    if paths.iter().all(|path| path.ends_with(MANIFEST)) {
        return Err("the folder holds no levels (.json files)".into());
    }
    Ok(paths)
}

pub fn check(targets: &[String], out: Printer) -> Result<(), Stop> {
    let mut results: Vec<(String, Result<(), String>)> = Vec::new();
    if targets.is_empty() {
        let mut pack = Pack::default();
        results.extend(
            Pack::built_in_files().map(|(name, bytes)| (name.to_owned(), pack.add(name, bytes))),
        );
    }
    for target in targets {
        let mut pack = Pack::default();
        let mut add = |path: &Path| {
            files::read(path, Limit::PUZZLE)
                .and_then(|bytes| pack.add(&files::name_of(path), &bytes))
        };
        let path = Path::new(target);
        match files::is_folder(path).then(|| pack_files(path)) {
            Some(Ok(paths)) => {
                results.extend(paths.iter().map(|path| (path.display().to_string(), add(path))))
            }
            Some(Err(cause)) => results.push((target.clone(), Err(cause))),
            None if level_number(target).is_some() => {
                results.push((target.clone(), read_level(target).map(drop)))
            }
            None => results.push((target.clone(), add(path))),
        }
    }
    // A good manifest is not a level, and is not counted as one.
    results.retain(|(file, result)| result.is_err() || !Path::new(file).ends_with(MANIFEST));
    for (file, result) in &results {
        if let Err(cause) = result {
            terminal::complain(&format!("{file}: {cause}"));
        }
        if out.json || result.is_ok() {
            let json = || match result {
                Ok(()) => json!({"file": file, "ok": true}),
                Err(cause) => json!({"file": file, "ok": false, "error": cause}),
            };
            out.print(json, || format!("{file}: ok"))?;
        }
    }
    if results.iter().all(|(_, result)| result.is_ok()) { Ok(()) } else { Err(Stop::Reported) }
}

/// The pack in a folder, and the text of each of its files.
fn read(folder: &Path) -> Result<(Pack, Vec<(String, String)>), String> {
    let mut texts = Vec::new();
    for path in pack_files(folder).map_err(|cause| format!("{}: {cause}", folder.display()))? {
        let text = read_file(&path, Limit::PUZZLE, |bytes| text::decode(bytes).map(String::from))
            .map_err(|error| error.to_string())?;
        texts.push((files::name_of(&path), text));
    }
    Ok((Pack::of_texts(&texts)?, texts))
}

pub fn campaign(folder: Option<&Path>) -> Result<Pack, String> {
    let Some(folder) = folder else { return Pack::built_in() };
    Ok(read(folder)?.0.apart(&files::absolute(folder).to_string_lossy()))
}

pub fn bundle(folder: &Path, out: Printer) -> Result<(), Stop> {
    let bundle = json!(BTreeMap::from_iter(read(folder)?.1));
    out.print(|| bundle.clone(), || bundle.to_string())
}
