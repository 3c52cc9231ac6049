//! The keys and values of a hand-written JSON object, read with tolerance.

use std::fmt;
use std::ops::RangeInclusive;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{LevelFault, Suggestion, Wanted};
use crate::puzzle::text::{self, Limit, excerpt};
use crate::puzzle::{Scene, json, typed};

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
    /// Reads a file as people type and save it. A newer `format` is reported before its keys.
    pub fn of_file<T>(
        bytes: &[u8],
        format: u32,
        read: impl FnOnce(&Fields) -> Result<T, LevelFault>,
    ) -> Result<T, LevelFault> {
        Limit::PUZZLE.check(bytes.len())?;
        let text = text::decode(bytes)?;
        let text = typed::strict(&text);
        // A newer format may nest a little deeper, and should be named as newer.
        json::check_depth(&text, 10)?;
        let fields: Fields = json::parse(&text)?;
        fields.get("format", |value| {
            Ok(json::check_format(value.number(0..=u32::MAX)?.into(), format)?)
        })?;
        read(&fields)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, Value<'a>)> {
        self.0.iter().map(|(key, value)| (key.as_str(), *value))
    }

    /// Each key with its value as it was written.
    pub fn raw(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value.0.get()))
    }

    /// Refuses unknown and repeated keys.
    pub fn check_keys(&self, known: &[&'static str]) -> Result<(), LevelFault> {
        for (place, (key, _)) in self.0.iter().enumerate() {
            let Some(name) = known.iter().find(|&name| name == key) else {
                let advice = Suggestion::on(key, known);
                return Err(LevelFault::UnknownKey { key: excerpt(key), advice });
            };
            if self.0[..place].iter().any(|(earlier, _)| earlier == key) {
                return Err(LevelFault::RepeatedKey(name));
            }
        }
        Ok(())
    }

    /// Reads an optional key, and puts its name on any fault. `null` counts as absent.
    pub fn get<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(Value<'a>) -> Result<T, LevelFault>,
    ) -> Result<Option<T>, LevelFault> {
        let entry = self.0.iter().find(|(name, value)| name == key && value.0.get() != "null");
        entry.map(|&(_, value)| read(value).map_err(|fault| fault.in_key(key))).transpose()
    }
}

impl<'a> Value<'a> {
    fn expect<T: Deserialize<'a>>(self, wanted: Wanted) -> Result<T, LevelFault> {
        json::parse(self.0.get()).map_err(|_| self.mismatch(wanted))
    }

    pub fn mismatch(self, wanted: Wanted) -> LevelFault {
        LevelFault::Mismatch { wanted, found: excerpt(self.0.get().trim_matches('"')) }
    }

    pub fn written(self) -> &'a str {
        self.0.get()
    }

    pub fn is_list(self) -> bool {
        self.0.get().starts_with('[')
    }

    pub fn text(self) -> Result<String, LevelFault> {
        self.expect(Wanted::Text)
    }

    /// Text, or a whole number as it was written.
    pub fn word(self) -> Result<String, LevelFault> {
        let is_number = self.0.get().bytes().all(|byte| byte.is_ascii_digit());
        if is_number { Ok(self.0.get().into()) } else { self.text() }
    }

    pub fn switch(self) -> Result<bool, LevelFault> {
        self.expect(Wanted::Switch)
    }

    pub fn scene(self) -> Result<Scene, LevelFault> {
        let name = self.text()?;
        Scene::from_key(&name.trim().to_ascii_lowercase()).ok_or_else(|| LevelFault::UnknownScene {
            name: excerpt(&name),
            advice: Suggestion::Preferences(Scene::ALL.map(Scene::key).into()),
        })
    }

    pub fn object(self) -> Result<Fields<'a>, LevelFault> {
        self.expect(Wanted::Object)
    }

    pub fn list<T>(
        self,
        read: impl Fn(Self) -> Result<T, LevelFault>,
    ) -> Result<Vec<T>, LevelFault> {
        let items: Vec<&RawValue> = self.expect(Wanted::List)?;
        items.into_iter().map(|item| read(Self(item))).collect()
    }

    /// A whole number, also when written `"20"` or `20.0`.
    pub fn number(self, range: RangeInclusive<u32>) -> Result<u32, LevelFault> {
        let (least, most) = range.into_inner();
        let quoted = self.text().ok();
        let number = quoted.as_deref().unwrap_or(self.0.get()).trim().parse::<f64>().ok();
        number
            .filter(|_| !quoted.as_deref().is_some_and(may_be_thousands))
            .filter(|n| n.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(n))
            .map(|number| number as u32)
            .ok_or_else(|| self.mismatch(Wanted::Number { least, most }))
    }
}

/// Whether a number's dot may mark thousands, as in `2.000`.
pub fn may_be_thousands(number: &str) -> bool {
    number.trim().split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3)
}
