//! The keys and values of a hand-written JSON object, read with tolerance.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::puzzle::json;
use crate::puzzle::text::{excerpt, grouped};

/// An object's entries in file order, repeats included.
pub struct Fields<'a>(Vec<(String, Value<'a>)>);

#[derive(Clone, Copy)]
pub struct Value<'a>(&'a RawValue);

impl<'a> Deserialize<'a> for Fields<'a> {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        struct Entries;

        impl<'a> Visitor<'a> for Entries {
            type Value = Fields<'a>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a JSON object, in { }")
            }

            fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Fields<'a>, M::Error> {
                let mut entries = Vec::new();
                while let Some((key, value)) = map.next_entry::<String, _>()? {
                    let key = key.trim().to_ascii_lowercase();
                    let key = if key == "colours" { "colors".into() } else { key };
                    entries.push((key, Value(value)));
                }
                Ok(Fields(entries))
            }
        }
        from.deserialize_map(Entries)
    }
}

impl<'a> Fields<'a> {
    /// Each key with its value as it was written.
    pub fn raw(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.0.get()))
    }

    /// Refuses unknown and repeated keys.
    pub fn check_keys(&self, known: &[&str]) -> Result<(), String> {
        for (place, (key, _)) in self.0.iter().enumerate() {
            if !known.contains(&key.as_str()) {
                return Err(format!("unknown key {}{}", excerpt(key), suggestion(key, known)));
            }
            if self.0[..place].iter().any(|(earlier, _)| earlier == key) {
                return Err(format!("the key \"{key}\" is repeated"));
            }
        }
        Ok(())
    }

    /// Reads an optional key, and puts its name on any error. `null` counts as absent.
    pub fn get<T>(
        &self,
        key: &str,
        read: impl FnOnce(Value<'a>) -> Result<T, String>,
    ) -> Result<Option<T>, String> {
        let entry = self.0.iter().find(|(name, value)| name == key && value.0.get() != "null");
        entry.map(|&(_, value)| read(value).map_err(|cause| format!("{key}: {cause}"))).transpose()
    }
}

impl<'a> Value<'a> {
    fn expect<T: Deserialize<'a>>(self, wanted: &str) -> Result<T, String> {
        json::parse(self.0.get()).map_err(|_| self.mismatch(wanted))
    }

    pub fn mismatch(self, wanted: &str) -> String {
        format!("expected {wanted}, not {}", excerpt(self.0.get().trim_matches('"')))
    }

    pub fn is_list(self) -> bool {
        self.0.get().starts_with('[')
    }

    pub fn text(self) -> Result<String, String> {
        self.expect("text in quotes")
    }

    /// Text, or a whole number as it was written.
    pub fn word(self) -> Result<String, String> {
        let is_number = self.0.get().bytes().all(|byte| byte.is_ascii_digit());
        if is_number { Ok(self.0.get().into()) } else { self.text() }
    }

    pub fn switch(self) -> Result<bool, String> {
        self.expect("true or false")
    }

    pub fn object(self) -> Result<Fields<'a>, String> {
        self.expect("an object, in { }")
    }

    pub fn list<T>(self, read: impl Fn(Self) -> Result<T, String>) -> Result<Vec<T>, String> {
        let items: Vec<&RawValue> = self.expect("a list, in [ ]")?;
        items.into_iter().map(|item| read(Self(item))).collect()
    }

    /// A whole number, also when written `"20"` or `20.0`.
    pub fn number(self, range: RangeInclusive<u32>) -> Result<u32, String> {
        let (least, most) = (*range.start(), *range.end());
        let quoted = self.text().ok();
        // In quotes, "2.000" may well mean two thousand.
        let ambiguous = quoted.as_ref().and_then(|text| text.trim().split_once('.'));
        let number = quoted.as_deref().unwrap_or(self.0.get()).trim().parse::<f64>().ok();
        number
            .filter(|_| ambiguous.is_none_or(|(_, decimals)| decimals.len() != 3))
            .filter(|n| n.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(n))
            .map(|number| number as u32)
            .ok_or_else(|| {
                self.mismatch(&format!("a whole number from {least} to {}", grouped(most)))
            })
    }
}

/// `; did you mean "moves"?`, or the whole list when nothing is near.
pub fn suggestion(word: &str, known: &[&str]) -> String {
    let word: String = word.to_ascii_lowercase().chars().take(40).collect();
    let distance = |name: &str| if word.contains(name) { 1 } else { edit_distance(&word, name) };
    match known.iter().min_by_key(|name| distance(name)) {
        Some(name) if distance(name) <= 1 + name.len() / 3 => format!("; did you mean \"{name}\"?"),
        _ => format!("; the choices are {}", known.join(", ")),
    }
}

fn edit_distance(from: &str, to: &str) -> usize {
    let mut row: Vec<usize> = (0..=to.chars().count()).collect();
    for letter in from.chars() {
        let mut diagonal = row[0];
        row[0] += 1;
        for (place, other) in to.chars().enumerate() {
            let replaced = diagonal + usize::from(letter != other);
            diagonal = row[place + 1];
            row[place + 1] = replaced.min(diagonal + 1).min(row[place] + 1);
        }
    }
    row[row.len() - 1]
}
