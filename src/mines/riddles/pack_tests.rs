//! What is promised of the riddles in `levels/mines/`.

use super::{Riddle, check, pack, translations};
use crate::text::Language;

const CHAPTER: usize = 10;

fn each() -> impl Iterator<Item = (&'static str, &'static Riddle)> {
    pack().levels.iter().map(|entry| (entry.id.as_str(), &*entry.level))
}

#[test]
fn six_chapters_of_ten_each_open_with_a_tip() {
    assert!(pack().worlds().iter().map(|(_, levels)| levels.len()).eq([CHAPTER; 6]));
    for (id, riddle) in each().step_by(CHAPTER) {
        assert!(riddle.tip.is_some(), "{id}");
    }
}

#[test]
fn each_is_valid_and_the_later_ones_take_real_thought() {
    for (index, (id, riddle)) in each().enumerate() {
        let depths = check(riddle).unwrap_or_else(|cause| panic!("{id}: {cause}"));
        let as_deep_as = |least| depths.iter().filter(|&&depth| depth >= least).count();
        if index < CHAPTER || index % CHAPTER == 0 {
            continue;
        }
        assert!(as_deep_as(2) >= 4 && 3 * as_deep_as(2) >= depths.len(), "{id}: {depths:?}");
        assert!(index < 3 * CHAPTER || as_deep_as(3) >= 2, "{id}: {depths:?}");
    }
}

#[test]
fn each_fits_a_phone_with_its_counts() {
    for (id, riddle) in each() {
        let size = riddle.layout.size();
        let width = size.width + u16::from(!riddle.rows.is_empty());
        let height = size.height + u16::from(!riddle.columns.is_empty());
        assert!(width <= 8 && height <= 9, "{id}");
    }
}

#[test]
fn each_has_a_name_and_an_insight_and_every_word_is_in_every_language() {
    let manifest = &pack().manifest;
    let worlds = manifest.worlds.iter().map(|world| &world.name);
    let mut words: Vec<&String> = worlds.chain(&manifest.title).collect();
    for (id, riddle) in each() {
        assert!(riddle.name.is_some() && riddle.insight.is_some(), "{id}");
        words.extend([&riddle.name, &riddle.tip, &riddle.insight].into_iter().flatten());
    }
    for language in Language::all().into_iter().filter(|&it| it != Language::ENGLISH) {
        let known: Vec<String> = translations(language).into_iter().map(|(it, _)| it).collect();
        let lacking: Vec<_> = words.iter().filter(|text| !known.contains(text)).collect();
        assert!(lacking.is_empty(), "{language:?} lacks {lacking:?}");
    }
}
