//! `arcade mines add`: takes replays into the library.

use std::collections::HashSet;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::review::{GameName, refuse};
use crate::cli::data::with_store;
use crate::cli::files::{Cause, FileError};
use crate::cli::parallel::{Threads, Workers};
use crate::cli::terminal::{EarlyExit, Printer};
use crate::mines::progress::library::{self, Entry};
use crate::mines::replays::ReplayFile;
use crate::platform::desktop::files::walk::{self, Found};
use crate::platform::desktop::seconds_since_1970;
use crate::puzzle::text::counted;
use crate::store::Store;

/// So many games are worked on at once, and then saved.
const BATCH: usize = 500;
/// No more files are read for a batch once it has so many bytes.
const MOST_BYTES: usize = 32 << 20;

#[derive(Args)]
pub struct Arguments {
    /// Records, AVF, RMV, EVF, EVFS or RAWVF replays, and folders of them
    #[arg(value_name = "FILE or FOLDER", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    threads: Threads,
}

pub fn run(arguments: Arguments, out: Printer) -> Result<(), EarlyExit> {
    let found = walk::replays(arguments.paths, |_| true);
    let workers = arguments.threads.start(found.len() as u64);
    let mut intake =
        Intake { workers, out, known: HashSet::new(), added: 0, skipped: 0, failed: 0 };
    let outcome = with_store(|store| intake.take_all(&found, store));
    let Intake { added, skipped, failed, workers, .. } = intake;
    drop(workers);
    let printed = out.print(
        || json!({"added": added, "skipped": skipped, "failed": failed}),
        || format!("Added {}; {skipped} there already, {failed} failed", counted(added, "game")),
    );
    outcome.and(if failed > 0 { Err(EarlyExit::Reported) } else { printed })
}

struct Intake {
    workers: Workers,
    out: Printer,
    known: HashSet<String>,
    added: usize,
    skipped: usize,
    failed: usize,
}

/// What came of working on one game.
enum Game {
    /// With its id.
    New(String, Box<Entry>),
    Known,
    Bad(Cause),
    /// The file only happened to lie among the replays.
    None,
}

impl Intake {
    fn take_all(&mut self, found: &[Found], store: &mut Store) -> Result<(), EarlyExit> {
        self.known = library::ids(store).unwrap_or_default();
        let mut found = found.iter().peekable();
        while found.peek().is_some() {
            let files = self.read_some(&mut found);
            let mut games = (files.iter())
                .flat_map(|(found, file)| (0..file.count()).map(move |index| (*found, file, index)))
                .peekable();
            while games.peek().is_some() {
                self.take(games.by_ref().take(BATCH).collect(), store)?;
            }
        }
        Ok(())
    }

    fn read_some<'a>(
        &mut self,
        found: &mut impl Iterator<Item = &'a Found>,
    ) -> Vec<(&'a Found, ReplayFile)> {
        let (mut files, mut size) = (Vec::new(), 0);
        while files.len() < BATCH
            && size < MOST_BYTES
            && let Some(found) = found.next()
        {
            match found.read() {
                Ok(bytes) => {
                    size += bytes.len();
                    let file =
                        ReplayFile::new(found.name.display().to_string(), found.is_named, bytes);
                    self.workers.bar.inc_length(file.count() as u64 - 1);
                    files.push((found, file));
                }
                Err(cause) => {
                    self.workers.bar.inc(1);
                    self.fail(found, None, cause.into());
                }
            }
        }
        files
    }

    fn take(
        &mut self,
        games: Vec<(&Found, &ReplayFile, usize)>,
        store: &mut Store,
    ) -> Result<(), EarlyExit> {
        let (known, now) = (&self.known, seconds_since_1970());
        let worked = self.workers.map(games, |(found, file, index)| {
            (found, file.number(index), work_on(file, index, known, now).unwrap_or_else(Game::Bad))
        });
        let mut entries = Vec::new();
        for (found, number, game) in worked {
            match game {
                // One batch may have a game twice.
                Game::New(id, entry) if self.known.insert(id.clone()) => entries.push(*entry),
                Game::New(..) | Game::Known => self.skipped += 1,
                Game::Bad(cause) => self.fail(found, number, cause),
                Game::None => {}
            }
        }
        let saved = store.transaction(|store| library::add(store, &entries));
        saved.and_then(|()| store.settle().unwrap_or(Ok(()))).map_err(|cause| {
            format!("stopped, because no more can be saved: {cause}. What was added is kept")
        })?;
        self.added += entries.len();
        Ok(())
    }

    fn fail(&mut self, found: &Found, number: Option<usize>, cause: Cause) {
        self.failed += 1;
        let error = FileError::Unreadable { path: found.path.clone(), cause };
        // The games are still wanted if nobody reads the output.
        let name = GameName { file: &found.path, number };
        self.workers.bar.suspend(|| refuse(name, &error, self.out).ok());
    }
}

fn work_on(
    file: &ReplayFile,
    index: usize,
    known: &HashSet<String>,
    now: u64,
) -> Result<Game, Cause> {
    let Some(game) = file.game(index).transpose()? else { return Ok(Game::None) };
    let id = library::id_of(&game);
    Ok(if known.contains(&id) { Game::Known } else { Game::New(id, Entry::of(&game, now)?.into()) })
}
