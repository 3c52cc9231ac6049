//! `arcade dots check` and `bundle`, and reading the folder that `--levels` names.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::{Path, PathBuf};

use serde_json::json;
use thiserror::Error;

use super::level::{level_number, read_level};
use super::riddles::check_par;
use crate::cli::files::{read_file, shown};
use crate::cli::terminal::{self, EarlyExit, Printer};
use crate::cli::wrong_game::refuse_mines_riddle;
use crate::dots::pack::{Pack, PackError};
use crate::pack::{self, Manifest, Translations};
use crate::platform::desktop::files;
use crate::puzzle::fields::AmbiguousNumber;
use crate::puzzle::text::{self, Limit};

/// Errors of many types end up here, and are only printed.
type Cause = Box<dyn Error>;

#[derive(Debug, Error)]
#[error("the folder holds no levels (.json files)")]
struct NoLevels;

/// A file, a folder or a level's number, and how its check went.
struct CheckedFile {
    file: String,
    is_level: bool,
    result: Result<Vec<AmbiguousNumber>, Cause>,
}

fn json_files(folder: &Path) -> Result<Vec<PathBuf>, Cause> {
    let mut paths = files::list(folder)?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")));
    paths.retain(|path| !files::name_of(path).eq_ignore_ascii_case("schema.json"));
    Ok(paths)
}

/// The levels, the manifest and the translations in a folder.
fn pack_files(folder: &Path) -> Result<Vec<PathBuf>, Cause> {
    let mut paths = json_files(folder)?;
    paths.sort_by_cached_key(|path| pack::sort_key(&files::name_of(path)));
    if paths.iter().all(|path| Manifest::is_named(&files::name_of(path))) {
        return Err(NoLevels.into());
    }
    let translations = folder.join(Translations::FOLDER);
    if files::is_folder(&translations) {
        paths.extend(json_files(&translations)?);
    }
    Ok(paths)
}

/// What a pack calls a file. A folder of levels may itself be called `translations`.
fn name_in(folder: &Path, path: &Path) -> String {
    match path.parent() == Some(&folder.join(Translations::FOLDER)) {
        true => format!("{}/{}", Translations::FOLDER, files::name_of(path)),
        false => files::name_of(path),
    }
}

pub fn check(targets: &[String], out: Printer) -> Result<(), EarlyExit> {
    let checked = match targets {
        [] => check_built_in(),
        _ => targets.iter().flat_map(|target| check_target(target)).collect(),
    };
    for CheckedFile { file, is_level, result } in &checked {
        match result {
            // Scripts expect one line for each level, so other valid files print nothing.
            Ok(_) if !is_level => {}
            Ok(warnings) => report_valid(file, warnings, out)?,
            Err(cause) => {
                terminal::print_error(&format!("{file}: {cause}"));
                if out.json {
                    let json = || json!({"file": file, "ok": false, "error": cause.to_string()});
                    out.print(json, String::new)?;
                }
            }
        }
    }
    if checked.iter().all(|file| file.result.is_ok()) { Ok(()) } else { Err(EarlyExit::Reported) }
}

fn report_valid(file: &str, warnings: &[AmbiguousNumber], out: Printer) -> Result<(), EarlyExit> {
    let mut json = json!({"file": file, "ok": true});
    for warning in warnings {
        terminal::print_error(&format!("{file}: warning: {warning}"));
    }
    if !warnings.is_empty() {
        json["warnings"] = warnings.iter().map(AmbiguousNumber::to_string).collect();
    }
    out.print(|| json, || format!("{}: ok", shown(Path::new(file))))
}

fn check_file(pack: &mut Pack, name: &str, bytes: &[u8]) -> Result<Vec<AmbiguousNumber>, Cause> {
    let earlier = pack.levels.len();
    if pack::is_level(name) {
        refuse_mines_riddle(bytes)?;
    }
    pack.add(name, bytes)?;
    pack.levels[earlier..].iter().try_for_each(|added| check_par(&added.level))?;
    Ok(AmbiguousNumber::all_in(bytes))
}

fn check_built_in() -> Vec<CheckedFile> {
    let mut pack = Pack::default();
    let check = |(name, bytes): (&str, &[u8])| CheckedFile {
        file: name.into(),
        is_level: pack::is_level(name),
        result: check_file(&mut pack, name, bytes),
    };
    Pack::built_in_files().map(check).collect()
}

fn check_numbered(number: &str) -> Result<Vec<AmbiguousNumber>, Cause> {
    check_par(&read_level(number)?)?;
    Ok(Vec::new())
}

fn check_target(target: &str) -> Vec<CheckedFile> {
    let (target_path, mut pack) = (Path::new(target), Pack::default());
    let check = |path: &Path| {
        let name = name_in(target_path, path);
        let bytes = files::read(path, Limit::PUZZLE).map_err(Cause::from);
        let result = bytes.and_then(|bytes| check_file(&mut pack, &name, &bytes));
        CheckedFile { file: path.display().to_string(), is_level: pack::is_level(&name), result }
    };
    let alone = |result| vec![CheckedFile { file: target.into(), is_level: true, result }];
    if level_number(target).is_some() {
        return alone(check_numbered(target));
    }
    let paths = if files::is_folder(target_path) {
        pack_files(target_path)
    } else {
        Ok(vec![target_path.into()])
    };
    match paths {
        Ok(paths) => paths.iter().map(PathBuf::as_path).map(check).collect(),
        Err(cause) => alone(Err(cause)),
    }
}

/// The pack in a folder, and the text of each of its files.
fn read_pack(folder: &Path) -> Result<(Pack, Vec<(String, String)>), EarlyExit> {
    let mut texts = Vec::new();
    for path in pack_files(folder).map_err(|cause| format!("{}: {cause}", folder.display()))? {
        let text = read_file(&path, Limit::PUZZLE, |bytes| text::decode(bytes).map(String::from))?;
        let name = name_in(folder, &path);
        if pack::is_level(&name) {
            refuse_mines_riddle(text.as_bytes()).map_err(|cause| format!("{name}: {cause}"))?;
        }
        texts.push((name, text));
    }
    match Pack::of_texts(&texts) {
        Err(PackError::BadFiles(files)) => {
            files.iter().for_each(|file| terminal::print_error(&file.to_string()));
            Err(EarlyExit::Reported)
        }
        pack => Ok((pack?, texts)),
    }
}

pub fn campaign(folder: Option<&Path>) -> Result<Pack, EarlyExit> {
    let Some(folder) = folder else { return Ok(Pack::built_in()?) };
    Ok(read_pack(folder)?.0.with_own_progress(&files::absolute(folder).to_string_lossy()))
}

pub fn bundle(folder: &Path, out: Printer) -> Result<(), EarlyExit> {
    let bundle = json!(BTreeMap::from_iter(read_pack(folder)?.1));
    out.print(|| bundle.clone(), || bundle.to_string())
}
