//! Folders of levels: checking them, playing one as the campaign, and bundling one for a site.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};

use serde_json::json;
use thiserror::Error;

use super::level::{level_number, read_level};
use crate::cli::files::read_file;
use crate::cli::terminal::{self, Printer, Stop};
use crate::dots::pack::{MANIFEST, Pack};
use crate::platform::desktop::files;
use crate::puzzle::text::{self, Limit};

/// Files, folders and levels fail in ways of their own, and each is only printed.
type Cause = Box<dyn Error>;

#[derive(Debug, Error)]
#[error("the folder holds no levels (.json files)")]
struct NoLevels;

/// A file, a folder or a level's number, and how its check went.
struct Verdict {
    file: String,
    result: Result<(), Cause>,
}

/// The level files and the manifest in a folder.
fn pack_files(folder: &Path) -> Result<Vec<PathBuf>, Cause> {
    let mut paths = files::list(folder)?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")));
    paths.retain(|path| !path.ends_with("schema.json"));
    if paths.iter().all(|path| path.ends_with(MANIFEST)) {
        return Err(NoLevels.into());
    }
    Ok(paths)
}

pub fn check(targets: &[String], out: Printer) -> Result<(), Stop> {
    let verdicts = match targets {
        [] => check_built_in(),
        _ => targets.iter().flat_map(|target| check_target(target)).collect(),
    };
    for Verdict { file, result } in &verdicts {
        match result {
            // A good manifest is not a level, and is not counted as one.
            Ok(()) if Path::new(file).ends_with(MANIFEST) => {}
            Ok(()) => out.print(|| json!({"file": file, "ok": true}), || format!("{file}: ok"))?,
            Err(cause) => {
                terminal::complain(&format!("{file}: {cause}"));
                if out.json {
                    let json = || json!({"file": file, "ok": false, "error": cause.to_string()});
                    out.print(json, String::new)?;
                }
            }
        }
    }
    if verdicts.iter().all(|verdict| verdict.result.is_ok()) { Ok(()) } else { Err(Stop::Reported) }
}

fn check_built_in() -> Vec<Verdict> {
    let mut pack = Pack::default();
    let check = |(name, bytes): (&str, &[u8])| Verdict {
        file: name.into(),
        result: pack.add(name, bytes).map_err(Cause::from),
    };
    Pack::built_in_files().map(check).collect()
}

fn check_target(target: &str) -> Vec<Verdict> {
    let path = Path::new(target);
    let mut pack = Pack::default();
    let mut add = |path: &Path| -> Result<(), Cause> {
        Ok(pack.add(&files::name_of(path), &files::read(path, Limit::PUZZLE)?)?)
    };
    let alone = |result| vec![Verdict { file: target.into(), result }];
    if level_number(target).is_some() {
        return alone(read_level(target).map(drop).map_err(Cause::from));
    }
    if !files::is_folder(path) {
        return alone(add(path));
    }
    match pack_files(path) {
        Ok(paths) => paths
            .iter()
            .map(|path| Verdict { file: path.display().to_string(), result: add(path) })
            .collect(),
        Err(cause) => alone(Err(cause)),
    }
}

/// The pack in a folder, and the text of each of its files.
fn read(folder: &Path) -> Result<(Pack, Vec<(String, String)>), Stop> {
    let mut texts = Vec::new();
    for path in pack_files(folder).map_err(|cause| format!("{}: {cause}", folder.display()))? {
        let text = read_file(&path, Limit::PUZZLE, |bytes| text::decode(bytes).map(String::from))?;
        texts.push((files::name_of(&path), text));
    }
    Ok((Pack::of_texts(&texts)?, texts))
}

pub fn campaign(folder: Option<&Path>) -> Result<Pack, Stop> {
    let Some(folder) = folder else { return Ok(Pack::built_in()?) };
    Ok(read(folder)?.0.apart(&files::absolute(folder).to_string_lossy()))
}

pub fn bundle(folder: &Path, out: Printer) -> Result<(), Stop> {
    let bundle = json!(BTreeMap::from_iter(read(folder)?.1));
    out.print(|| bundle.clone(), || bundle.to_string())
}
