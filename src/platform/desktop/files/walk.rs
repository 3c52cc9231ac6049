//! Finding the replays among files and folders.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::ReadError;
use crate::mines::replays::ENDINGS;
use crate::puzzle::text::Limit;

/// A file that may hold games, or a folder that cannot be listed.
#[derive(Debug)]
pub struct Found {
    pub path: PathBuf,
    /// With its folders, from the one that the player named.
    pub name: PathBuf,
    /// Whether the player named it, and not a folder that holds it.
    pub is_named: bool,
}

impl Found {
    pub fn read(&self) -> Result<Vec<u8>, ReadError> {
        if self.path.is_dir() {
            fs::read_dir(&self.path)?;
        }
        // `super::read` alone would allow the far larger size of a backup.
        Limit::ARCHIVE.check(super::ordinary_length(&self.path)?)?;
        super::read(&self.path, Limit::ARCHIVE)
    }
}

/// In order of name within each folder. Links are followed, but no folder is entered twice.
/// `goes_on` is told now and then how many have been found, and can end the walk.
pub fn replays(paths: Vec<PathBuf>, goes_on: impl Fn(usize) -> bool) -> Vec<Found> {
    let named = |path: PathBuf| Found { name: super::name_of(&path).into(), path, is_named: true };
    let mut waiting: Vec<Found> = paths.into_iter().rev().map(named).collect();
    let (mut found, mut entered) = (Vec::new(), HashSet::new());
    while let Some(next) = waiting.pop().filter(|_| goes_on(found.len())) {
        if !next.path.is_dir() {
            found.push(next);
        } else if entered.insert(super::absolute(&next.path)) {
            match inside(&next) {
                Ok(children) => waiting.extend(children.into_iter().rev()),
                Err(_) => found.push(next),
            }
        }
    }
    found
}

/// The folders and the likely replays that are directly in a folder.
fn inside(folder: &Found) -> io::Result<Vec<Found>> {
    let mut children = Vec::new();
    for entry in fs::read_dir(&folder.path)? {
        let (name, path) = entry.map(|entry| (entry.file_name(), entry.path()))?;
        if !name.as_encoded_bytes().starts_with(b".") && (has_ending(&path) || path.is_dir()) {
            children.push(Found { path, name: folder.name.join(name), is_named: false });
        }
    }
    children.sort_by(|a, b| a.path.file_name().cmp(&b.path.file_name()));
    Ok(children)
}

fn has_ending(path: &Path) -> bool {
    path.extension().is_some_and(|own| ENDINGS.iter().any(|it| own.eq_ignore_ascii_case(it)))
}
