//! The commands that touch saved data.

use std::path::Path;

use serde_json::json;

use super::files::read_file;
use super::files::write_file;
use super::terminal::{Printer, Stop, complain};
use crate::app::backup::Backup;
use crate::dots::Dots;
use crate::dots::pack::Pack;
use crate::mines::Minesweeper;
use crate::platform::desktop::{files, open_store};
use crate::puzzle::text::{self, Limit, counted};
use crate::store::{Archive, Store};
use crate::text::{Catalogue, ToMessage};

/// Runs a command on the saved data, then keeps any repairs and reports what the store has to say.
fn with_store<T>(command: impl FnOnce(&mut Store) -> T) -> T {
    let mut store = open_store();
    let result = command(&mut store);
    for notice in store.take_notices() {
        complain(&notice.to_string());
    }
    if let Err(cause) = store.outbox().flush() {
        complain(&format!("the repair could not be saved: {cause}"));
    }
    result
}

pub fn stats(out: Printer) -> Result<(), Stop> {
    let (mines, dots) =
        with_store(|store| (Archive::<Minesweeper>::load(store), Archive::<Dots>::load(store)));
    let (mines, dots) = (mines.summary(), dots.summary());
    let stars = dots.total_stars(&Pack::built_in()?);
    out.print(
        || {
            json!({
                "mines": {"played": mines.played, "won": mines.won},
                "dots": {"played": dots.played, "won": dots.won, "stars": stars},
            })
        },
        || {
            let line = |name, played, won| format!("{name}: {played} played, {won} won");
            let (mines, dots) =
                (line("Minesweeper", mines.played, mines.won), line("Dots", dots.played, dots.won));
            format!("{mines}\n{dots}, {}", counted(stars, "star"))
        },
    )
}

pub fn export(file: &Path, out: Printer) -> Result<(), Stop> {
    let (backup, whole) = with_store(|store| (Backup::export(store), store.is_all_readable()));
    if !whole && files::exists(file) && files::is_replaceable(file) {
        let file = file.display();
        return Err(
            format!("{file} is left as it was, because the new backup would lack saves").into()
        );
    }
    write_file(file, &backup)?;
    if !whole {
        return Err(
            format!("{} lacks the saves that this version cannot read", file.display()).into()
        );
    }
    out.print(
        || json!({"file": file.to_string_lossy(), "bytes": backup.len()}),
        || format!("Exported to {}", file.display()),
    )
}

pub fn import(file: &Path, out: Printer) -> Result<(), Stop> {
    let backup = read_file(file, Limit::ARCHIVE, |bytes| Backup::read(&text::decode(bytes)?))?;
    let added = with_store(|store| backup.import(store))
        .map_err(|cause| format!("Nothing was imported, because it could not be saved: {cause}"))?;
    out.print(|| json!(added), || Catalogue::english().words(&added.to_message()))
}
