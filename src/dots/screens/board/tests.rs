//! All that is drawn on a slab can be made out, in every world and in both themes.

use super::{line, pieces};
use crate::dots::{self, Piece};
use crate::puzzle::{Scene, Size};
use crate::scenery::Slab;
use crate::store::memory::MemoryStorage;
use crate::ui::{BoardView, Canvas, Color, Env, Rect, Shape, System, Theme};

const CELL: Rect = Rect::new(0.0, 0.0, 48.0, 48.0);

/// Each slab with its face, and again with its check.
fn grounds() -> impl Iterator<Item = (Slab, Color)> {
    let slabs = Scene::ALL.map(|scene| [Theme::LIGHT, Theme::DARK].map(|it| Slab::of(scene, &it)));
    slabs.into_iter().flatten().flat_map(|slab| [(slab, slab.face), (slab, slab.check)])
}

/// The colour of each shape that is drawn, with colour-blind symbols on, as it looks on `ground`.
fn colors(slab: Slab, ground: Color, draw: impl FnOnce(&mut Canvas)) -> Vec<Color> {
    let mut env = Env::new(MemoryStorage::default().store(), System::default(), 0);
    env.settings.symbols = true;
    let mut canvas = Canvas::new(&env, CELL, 1.0);
    canvas.themed(slab.theme, draw);
    let color = |shape| match shape {
        Shape::Box { fill, .. } | Shape::Polygon { fill, .. } => Some(fill.at(1.0)),
        Shape::Line { color, .. } | Shape::Text { color, .. } => Some(color),
        _ => None,
    };
    let on_ground = |color: Color| ground.mixed(color, f32::from(color.0[3]) / 255.0);
    canvas.finish().0.into_iter().filter_map(color).map(on_ground).collect()
}

#[test]
fn a_dot_keeps_most_of_the_contrast_that_it_has_on_a_plain_card_and_its_symbol_shows() {
    for (slab, ground) in grounds() {
        let plain = if slab.theme.is_dark { Theme::DARK.card } else { Theme::LIGHT.card };
        for color in dots::Color::ALL {
            let draw = |it: &mut Canvas| pieces::draw(it, Piece::Dot(color), CELL.center(), CELL.w);
            let [dot, symbol, ..] = colors(slab, ground, draw)[..] else { panic!("no symbol") };
            let kept = dot.contrast(ground) / dot.contrast(plain);
            assert!(kept >= 0.78, "{kept} for {color:?} in {:?}", slab.theme.scene);
            assert!(symbol.contrast(dot) >= 3.0, "the symbol of {color:?}");
        }
    }
}

#[test]
fn every_piece_and_mark_stands_out() {
    fn piece(canvas: &mut Canvas, piece: Piece) {
        pieces::draw(canvas, piece, CELL.center(), CELL.w);
    }
    fn hint(canvas: &mut Canvas) {
        let view = BoardView::fitted(Size::new(3, 1), CELL, 1.0);
        line::draw_hint(canvas, &view, &"0,0 1,0 2,0".parse().unwrap(), f64::MIN);
    }
    type Drawing = fn(&mut Canvas);
    // Fire and prisms are told by their hues and their shapes, more than by their lightness.
    let drawings: [(&str, f32, Drawing); 8] = [
        ("anchor", 4.5, |it| piece(it, Piece::Anchor)),
        ("boulder", 4.5, |it| piece(it, Piece::Boulder(5))),
        ("fire", 2.0, |it| piece(it, Piece::Fire)),
        ("prism", 2.0, |it| piece(it, Piece::Prism)),
        ("frog", 4.5, |it| pieces::draw_frog(it, CELL.center(), CELL.w)),
        ("firefly", 4.5, |it| pieces::draw_firefly(it, CELL.center(), CELL.w)),
        ("blossoms", 2.0, |it| pieces::draw_blossoms(it, CELL, 1.0)),
        ("hint", 4.5, hint),
    ];
    for (slab, ground) in grounds() {
        for (name, least, draw) in drawings {
            let ratios = colors(slab, ground, draw).into_iter().map(|it| it.contrast(ground));
            let best = ratios.fold(0.0, f32::max);
            assert!(best >= least, "{best} for the {name} in {:?}", slab.theme.scene);
        }
    }
}

#[test]
fn ice_and_a_flower_bed_differ_from_a_bare_cell_by_more_than_the_check_does() {
    for (slab, ground) in grounds() {
        let ice = colors(slab, slab.face, |it| pieces::draw_ice(it, 1, CELL))[0];
        let bed = colors(slab, slab.face, |it| pieces::draw_bed(it, CELL, 1.0))[0];
        for floor in [ice, bed] {
            let (ratio, check) = (floor.contrast(ground), slab.face.contrast(slab.check));
            assert!(ratio > check, "{ratio} for {floor:?} in {:?}", slab.theme.scene);
        }
    }
}

#[test]
fn words_can_be_read_on_every_worlds_cards_and_its_slab_has_an_edge() {
    for (slab, ground) in grounds() {
        let Theme { scene, card, quiet, text, secondary, gain, danger, attention, .. } =
            *slab.theme;
        for ink in [text, secondary, gain, danger] {
            assert!(
                ink.contrast(card) >= 4.5 && ink.contrast(ground) >= 4.0,
                "{ink:?} in {scene:?}"
            );
        }
        assert!(text.contrast(quiet) >= 4.5, "a button in {scene:?}");
        assert!(attention.contrast(card) >= 3.0, "a star in {scene:?}");
        assert!(slab.edge().contrast(slab.face) >= 1.5, "the edge in {scene:?}");
    }
}
