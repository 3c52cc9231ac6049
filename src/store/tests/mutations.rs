//! Seeded damage to saves, records and backups.

use super::*;
use super::{export, read_backup};
use crate::dots::Dots;
use crate::puzzle::Rules;
use crate::puzzle::testing::mutations;
use crate::store::Imported;
use serde_json::value::RawValue;

const BACKUP: &str = include_str!("../../../tests/fixtures/v1/backup.json");

fn damaged(text: &str, count: usize) -> impl Iterator<Item = String> {
    mutations(text.as_bytes(), count).filter_map(|bytes| String::from_utf8(bytes).ok())
}

#[test]
fn a_damaged_save_loses_nothing() {
    let whole = values(&used());
    let everything = export(&mut used().store());
    for (key, bytes) in &whole {
        // Damage to the version reads as a newer one, which is left alone.
        for bytes in mutations(bytes, 100).filter(|bytes| bytes.starts_with(br#"{"format":1,"#)) {
            let memory = holding(whole.clone());
            memory.contents().values.insert(key.clone(), bytes);
            assert_eq!(export(&mut memory.store()), everything, "{key}");
        }
    }
}

#[test]
fn a_save_with_a_good_checksum_and_bad_content_is_read_or_set_aside() {
    let whole = values(&used());
    for key in whole.keys().filter(|key| !key.ends_with(".copy")) {
        let data: Box<RawValue> = used().store().get(key).unwrap();
        for data in damaged(data.get(), 200).filter_map(|text| RawValue::from_string(text).ok()) {
            let mut store = holding(whole.clone()).store();
            store.put(key, &data);
            let once = export(&mut store);
            assert_eq!(export(&mut store), once, "{key}: {data}");
        }
    }
}

fn damaged_records_that_read<R: Rules>(sample: &str) -> usize {
    let sessions = damaged(sample, 3000).filter_map(|text| Session::<R>::from_file(&text).ok());
    let files = sessions.map(|session| session.record().to_file());
    files
        .inspect(|file| {
            assert_eq!(&Session::<R>::from_file(file).unwrap().record().to_file(), file)
        })
        .count()
}

#[test]
fn a_damaged_record_is_refused_or_legal() {
    let mines = include_str!("../../../tests/fixtures/v1/mines-lost.record.json");
    let dots = include_str!("../../../tests/fixtures/v1/dots-obstacles.record.json");
    assert!(damaged_records_that_read::<Minesweeper>(mines) > 10);
    assert!(damaged_records_that_read::<Dots>(dots) > 10);
}

#[test]
fn a_damaged_backup_is_refused_or_imports_once() {
    let backups = damaged(BACKUP, 2000).filter_map(|text| Some((read_backup(&text).ok()?, text)));
    let imported = backups.inspect(|(backup, text)| {
        let mut store = MemoryStorage::default().store();
        backup.import(&mut store).unwrap();
        assert_eq!(backup.import(&mut store), Ok(Imported::default()), "{text}");
        read_backup(&export(&mut store)).unwrap();
    });
    assert!(imported.count() > 20);
}
