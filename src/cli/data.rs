//! The commands that touch saved data.

use std::path::Path;

use serde_json::json;

use super::files::{read_file, shown, write_file};
use super::terminal::{EarlyExit, Printer, print_error};
use crate::app::backup::{Backup, Export};
use crate::app::built_in_games;
use crate::platform::desktop::{files, open_store};
use crate::play::Counts;
use crate::puzzle::text::{self, Limit, counted};
use crate::store::Store;
use crate::text::{Catalogue, Message, ToMessage};

/// Runs a command on the saved data, then saves any repairs and prints the store's notices.
pub fn with_store<T>(command: impl FnOnce(&mut Store) -> T) -> T {
    let mut store = open_store();
    let result = command(&mut store);
    for notice in store.take_notices() {
        print_error(&notice.to_string());
    }
    if let Err(cause) = store.outbox().flush() {
        print_error(&format!("the repair could not be saved: {cause}"));
    }
    result
}

pub fn stats(out: Printer) -> Result<(), EarlyExit> {
    let games = built_in_games()?;
    let counts: Vec<Counts> =
        with_store(|store| games.iter().map(|game| game.count(store)).collect());
    let english = Catalogue::english();
    let line = |title: Message, &Counts { played, won, stars }: &Counts| {
        let stars = stars.map_or(String::new(), |stars| format!(", {}", counted(stars, "star")));
        format!("{}: {played} played, {won} won{stars}", english.words(&title))
    };
    let each = || games.iter().zip(&counts);
    out.print(
        || each().map(|(game, counts)| (game.name(), json!(counts))).collect(),
        || each().map(|(game, counts)| line(game.title(), counts)).collect::<Vec<_>>().join("\n"),
    )
}

pub fn export(file: &Path, out: Printer) -> Result<(), EarlyExit> {
    let games = built_in_games()?;
    let Export { text: backup, flaws } = with_store(|store| Backup::export(store, &games));
    for flaw in &flaws {
        print_error(&flaw.to_string());
    }
    let (name, is_whole) = (shown(file), flaws.is_empty());
    if !is_whole && files::exists(file) && files::is_replaceable(file) {
        let advice = "export to a new file to keep the rest";
        return Err(
            format!("{name} is left as it was, as the backup is not whole: {advice}").into()
        );
    }
    write_file(file, &backup)?;
    if !is_whole {
        return Err(format!("{name} lacks what is named above, and is no whole backup").into());
    }
    out.print(
        || json!({"file": file.to_string_lossy(), "bytes": backup.len()}),
        || format!("Exported to {name}"),
    )
}

pub fn import(file: &Path, out: Printer) -> Result<(), EarlyExit> {
    let games = built_in_games()?;
    let backup =
        read_file(file, Limit::ARCHIVE, |bytes| Backup::read(&text::decode(bytes)?, &games))?;
    let added = with_store(|store| backup.import(store))
        .map_err(|cause| format!("Nothing was imported, because it could not be saved: {cause}"))?;
    let mut report = json!(added);
    report["levels"] = json!(added.extra("levels"));
    report["lessons"] = json!(added.extra("lessons") > 0);
    out.print(|| report, || Catalogue::english().words(&added.to_message()))
}
