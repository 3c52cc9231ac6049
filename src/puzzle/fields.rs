//! Reads the keys and values of hand-written JSON, forgiving slips such as a key's case or a quoted
//! number, and warns of numbers that may be misread.

use std::convert::Infallible;
use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::ops::RangeInclusive;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use thiserror::Error;

use super::text::{self, Excerpt, Limit, excerpt};
use super::{Cell, Expected, FormatError, Grid, Scene, Size, Suggestion, json, typed};

/// An object's entries in file order, repeats included. `F` is as in [`FormatError`].
pub struct Fields<'a, F = Infallible>(Vec<(String, Value<'a, F>)>);

pub struct Value<'a, F = Infallible>(&'a RawValue, PhantomData<F>);

// Deriving these would ask the same of `F`.
impl<F> Copy for Value<'_, F> {}

impl<F> Clone for Value<'_, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<'a, F> Deserialize<'a> for Fields<'a, F> {
    fn deserialize<D: Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        struct Entries<F>(PhantomData<F>);

        impl<'a, F> Visitor<'a> for Entries<F> {
            type Value = Fields<'a, F>;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a JSON object, in { }")
            }

            fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Fields<'a, F>, M::Error> {
                let mut entries = Vec::new();
                while let Some((key, value)) = map.next_entry::<String, _>()? {
                    let key = key.trim().to_ascii_lowercase();
                    let key = if key == "colours" { "colors".into() } else { key };
                    entries.push((key, Value(value, PhantomData)));
                }
                Ok(Fields(entries))
            }
        }
        from.deserialize_map(Entries(PhantomData))
    }
}

impl<'a, F: Display> Fields<'a, F> {
    /// Reads a file as people type and save it. A newer `format` is reported before its keys.
    pub fn of_file<T>(
        bytes: &[u8],
        format: u32,
        read: impl FnOnce(&Fields<F>) -> Result<T, FormatError<F>>,
    ) -> Result<T, FormatError<F>> {
        Limit::PUZZLE.check(bytes.len())?;
        let text = text::decode(bytes)?;
        let text = typed::strict(&text);
        // A newer format may nest a little deeper, and should be named as newer.
        json::check_depth(&text, 10)?;
        let fields: Fields<F> = json::parse(&text)?;
        fields.get("format", |value| {
            Ok(json::check_format(value.number(0..=u32::MAX)?.into(), format)?)
        })?;
        read(&fields)
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, Value<'a, F>)> {
        self.0.iter().map(|(key, value)| (key.as_str(), *value))
    }

    /// Refuses unknown and repeated keys.
    pub fn check_keys(&self, known: &[&'static str]) -> Result<(), FormatError<F>> {
        for (place, (key, _)) in self.0.iter().enumerate() {
            let Some(name) = known.iter().find(|&name| name == key) else {
                let suggestion = Suggestion::for_word(key, known);
                return Err(FormatError::UnknownKey { key: excerpt(key), suggestion });
            };
            if self.0[..place].iter().any(|(earlier, _)| earlier == key) {
                return Err(FormatError::RepeatedKey(name));
            }
        }
        Ok(())
    }

    /// Reads an optional key, and puts its name on any fault. `null` counts as absent.
    pub fn get<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(Value<'a, F>) -> Result<T, FormatError<F>>,
    ) -> Result<Option<T>, FormatError<F>> {
        let entry = self.0.iter().find(|(name, value)| name == key && value.0.get() != "null");
        entry.map(|&(_, value)| read(value).map_err(|fault| fault.in_key(key))).transpose()
    }
}

impl<'a, F: Display> Value<'a, F> {
    fn expect<T: Deserialize<'a>>(self, expected: Expected) -> Result<T, FormatError<F>> {
        json::parse(self.0.get()).map_err(|_| self.mismatch(expected))
    }

    fn mismatch(self, expected: Expected) -> FormatError<F> {
        FormatError::Mismatch { expected, found: self.excerpt() }
    }

    /// The value, as an error quotes it.
    pub fn excerpt(self) -> Excerpt {
        excerpt(self.0.get().trim_matches('"'))
    }

    pub fn written(self) -> &'a str {
        self.0.get()
    }

    pub fn is_list(self) -> bool {
        self.0.get().starts_with('[')
    }

    pub fn text(self) -> Result<String, FormatError<F>> {
        self.expect(Expected::Text)
    }

    /// Text, or a whole number as it was written.
    pub fn word(self) -> Result<String, FormatError<F>> {
        let is_number = self.0.get().bytes().all(|byte| byte.is_ascii_digit());
        if is_number { Ok(self.0.get().into()) } else { self.text() }
    }

    pub fn switch(self) -> Result<bool, FormatError<F>> {
        self.expect(Expected::Switch)
    }

    pub fn scene(self) -> Result<Scene, FormatError<F>> {
        let name = self.text()?;
        Scene::from_key(&name.trim().to_ascii_lowercase()).ok_or_else(|| {
            FormatError::UnknownScene {
                name: excerpt(&name),
                suggestion: Suggestion::OneOf(Scene::ALL.map(Scene::key).into()),
            }
        })
    }

    pub fn object(self) -> Result<Fields<'a, F>, FormatError<F>> {
        self.expect(Expected::Object)
    }

    pub fn list<T>(
        self,
        read: impl Fn(Self) -> Result<T, FormatError<F>>,
    ) -> Result<Vec<T>, FormatError<F>> {
        let items: Vec<&RawValue> = self.expect(Expected::List)?;
        items.into_iter().map(|item| read(Self(item, PhantomData))).collect()
    }

    /// A list of rows, with a letter for each cell. `unknown` is the fault of a letter that is not read.
    pub fn rows<T>(
        self,
        read: impl Fn(char) -> Option<T>,
        unknown: fn(Excerpt) -> F,
    ) -> Result<Grid<T>, FormatError<F>> {
        let rows = self.list(|row| Ok(row.text()?.trim().to_owned()))?;
        let read = |letter| read(letter).ok_or_else(|| unknown(excerpt(&letter.to_string())));
        Grid::from_rows(&rows, read).map_err(FormatError::Rows)
    }

    /// Rows that must cover a board exactly.
    pub fn rows_over<T>(
        self,
        board: Size,
        read: impl Fn(char) -> Option<T>,
        unknown: fn(Excerpt) -> F,
    ) -> Result<Grid<T>, FormatError<F>> {
        let grid = self.rows(read, unknown)?;
        let given = grid.size();
        if given == board { Ok(grid) } else { Err(FormatError::SizeDiffers { given, board }) }
    }

    pub fn cell(self, board: Size) -> Result<Cell, FormatError<F>> {
        match self.list(|item| item.number(0..=u16::MAX.into())).as_deref() {
            Ok(&[x, y]) => Ok(board.check(Cell::new(x as u16, y as u16))?),
            _ => Err(self.mismatch(Expected::Cell)),
        }
    }

    /// A whole number, also when written `"20"` or `20.0`.
    pub fn number(self, range: RangeInclusive<u32>) -> Result<u32, FormatError<F>> {
        let (least, most) = range.into_inner();
        let quoted = self.text().ok();
        let number = quoted.as_deref().unwrap_or(self.0.get()).trim().parse::<f64>().ok();
        number
            .filter(|_| !quoted.as_deref().is_some_and(may_be_thousands))
            .filter(|n| n.fract() == 0.0 && (f64::from(least)..=f64::from(most)).contains(n))
            .map(|number| number as u32)
            .ok_or_else(|| self.mismatch(Expected::Number { least, most }))
    }
}

/// Whether a number's dot may mark thousands, as in `2.000`.
fn may_be_thousands(number: &str) -> bool {
    number.trim().split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3)
}

/// A warning about a number such as `2.000`: two in JSON, but two thousand in much of the world.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error(
    "{key}: {written} is read as {}; if the dot marks thousands, write {}",
    written.trim_end_matches(".000"), written.replace('.', "")
)]
pub struct AmbiguousNumber {
    key: String,
    written: String,
}

impl AmbiguousNumber {
    /// Empty for a file that cannot be read at all.
    pub fn all_in(file: &[u8]) -> Vec<Self> {
        Fields::of_file(file, u32::MAX, |fields| Ok(in_fields(fields, ""))).unwrap_or_default()
    }
}

fn in_fields(fields: &Fields, outer: &str) -> Vec<AmbiguousNumber> {
    fields.entries().flat_map(|(key, value)| in_value(value, &format!("{outer}{key}"))).collect()
}

fn in_value(value: Value, key: &str) -> Vec<AmbiguousNumber> {
    let written = value.written();
    if let Ok(fields) = value.object() {
        in_fields(&fields, &format!("{key}: "))
    } else if let Ok(items) = value.list(|item| Ok(in_value(item, key))) {
        items.concat()
    } else if may_be_thousands(written) && written.parse::<f64>().is_ok() {
        vec![AmbiguousNumber { key: key.into(), written: written.into() }]
    } else {
        Vec::new()
    }
}
