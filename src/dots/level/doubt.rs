//! What a valid level file may not mean as it is read.

use thiserror::Error;

use super::FORMAT;
use super::fields::{Fields, Value, may_be_thousands};

/// `2.000` is two in JSON, and two thousand in much of the world.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(
    "{key}: {written} is read as {}; if the dot marks thousands, write {}",
    written.trim_end_matches(".000"), written.replace('.', "")
)]
pub struct Doubt {
    key: String,
    written: String,
}

impl Doubt {
    /// None for a file that cannot be read at all.
    pub fn all_in(file: &[u8]) -> Vec<Self> {
        Fields::of_file(file, FORMAT, |fields| Ok(in_fields(fields, ""))).unwrap_or_default()
    }
}

fn in_fields(fields: &Fields, outer: &str) -> Vec<Doubt> {
    fields.entries().flat_map(|(key, value)| in_value(value, &format!("{outer}{key}"))).collect()
}

fn in_value(value: Value, key: &str) -> Vec<Doubt> {
    let written = value.written();
    if let Ok(fields) = value.object() {
        in_fields(&fields, &format!("{key}: "))
    } else if let Ok(items) = value.list(|item| Ok(in_value(item, key))) {
        items.concat()
    } else if may_be_thousands(written) && written.parse::<f64>().is_ok() {
        vec![Doubt { key: key.into(), written: written.into() }]
    } else {
        Vec::new()
    }
}
