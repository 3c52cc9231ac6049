//! Whatever is drawn on a board can be read, on every slab and in both themes.

use super::{exposed_color, marks, tiles};
use crate::puzzle::{Cell, Scene};
use crate::scenery::Slab;
use crate::ui::{Color, Pen, Theme};

/// What WCAG asks of large text and of signs, and of small text.
const SIGN: f32 = 3.0;
const TEXT: f32 = 4.5;

fn slabs() -> impl Iterator<Item = (String, Slab)> {
    let both = |scene| [(scene, &Theme::LIGHT), (scene, &Theme::DARK)];
    let named = |(scene, theme): (Scene, &Theme)| {
        (format!("{scene:?}, dark: {}", theme.is_dark), Slab::of(scene, theme))
    };
    Scene::ALL.into_iter().flat_map(both).map(named)
}

fn tiles_of(slab: Slab) -> [Color; 2] {
    [0, 1].map(|x| tiles::tile_color(slab, Cell::new(x, 0)))
}

/// Fails with every pair, of an ink and its ground, that has less than this contrast.
#[track_caller]
fn assert_contrast(least: f32, pairs: impl Fn(Slab) -> Vec<(Color, Color)>) {
    let mut faults = Vec::new();
    for (name, slab) in slabs() {
        let ratios = pairs(slab).into_iter().map(|(ink, ground)| ink.contrast(ground));
        let low = ratios.enumerate().filter(|&(_, ratio)| ratio < least);
        faults.extend(low.map(|(place, ratio)| format!("{name}: {ratio:.2} in pair {place}")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

fn each_on(inks: &[Color], grounds: &[Color]) -> Vec<(Color, Color)> {
    inks.iter().flat_map(|&ink| grounds.iter().map(move |&ground| (ink, ground))).collect()
}

#[test]
fn the_numbers_can_be_read_on_the_face_and_the_check() {
    assert_contrast(4.2, |slab| each_on(&slab.theme.numbers, &[slab.face, slab.check]));
}

#[test]
fn a_flag_and_a_question_mark_can_be_seen_on_a_tile() {
    assert_contrast(SIGN, |slab| {
        let flagged = tiles_of(slab).map(|tile| tiles::flagged_color(tile, slab.face));
        each_on(&[slab.theme.danger, slab.theme.text], &flagged)
    });
    assert_contrast(SIGN, |slab| each_on(&[slab.theme.text], &tiles_of(slab)));
}

#[test]
fn a_tile_differs_from_open_ground_in_lightness_and_not_only_in_hue() {
    assert_contrast(1.6, |slab| each_on(&tiles_of(slab), &[slab.face, slab.check]));
}

#[test]
fn the_odds_and_the_mines_of_a_loss_can_be_read() {
    assert_contrast(TEXT, |slab| {
        let odds = (0..=20).map(|step| marks::odds_colors(slab.theme, f64::from(step) / 20.0));
        odds.chain([(slab.theme.text, exposed_color(slab))]).collect()
    });
}

#[test]
fn the_lines_and_the_verdicts_of_a_hint_can_be_seen_on_its_tiles() {
    assert_contrast(SIGN, |slab| {
        let theme = slab.theme;
        let on_own_tint = |pen: Pen| {
            let veiled = tiles_of(slab)[1].mixed(theme.card, marks::VEIL);
            (pen.color(theme), veiled.mixed(pen.color(theme), marks::TINT))
        };
        let verdicts = [false, true].map(|is_mine| marks::verdict_colors(theme, is_mine));
        let discs = verdicts.map(|(disc, _)| (disc, marks::verdict_ground(theme, disc)));
        (0..6).map(Pen).map(on_own_tint).chain(verdicts).chain(discs).collect()
    });
}
