//! A made-up language for tests, in which every word differs from English and is 40% longer.

use super::Catalogue;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ALTERED: &str = "áþçðéßğħíĵķłŵñóÞğŕšţúýŵźýžÁßÇÐÉÞĞĦÍĴĶŁŴÑÓÞØŔŠŢÚÝŴÝÝŽ";

impl Catalogue {
    pub fn pseudo() -> Self {
        let mut catalogue = Self::english();
        catalogue.bundle.set_transform(Some(|english| translate(english).into()));
        catalogue
    }
}

fn translate(english: &str) -> String {
    let mut words = String::new();
    let (mut read, mut written) = (0, 0);
    for letter in english.chars() {
        read += 1;
        written += 1;
        let Some(altered) = PLAIN.find(letter).and_then(|place| ALTERED.chars().nth(place)) else {
            words.push(letter);
            continue;
        };
        words.push(altered);
        // Letters are doubled to make up for spaces and marks too.
        while 10 * written < 14 * read {
            words.push(altered);
            written += 1;
        }
    }
    words
}
