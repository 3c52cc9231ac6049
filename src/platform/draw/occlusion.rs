//! Finds the scenery that cards hide, so that it is not drawn. Overdraw is slow in a software
//! renderer.

use crate::ui::{Rect, Shape};

/// In square pixels. Anything smaller saves too little to be worth cutting around.
const LARGE: f32 = 160.0 * 160.0;
/// Each card adds about three pieces, and each piece is a draw call.
const MOST_CARDS: usize = 2;

/// How many of the shapes are scenery, and the pieces of the screen where it can be seen.
/// Those are in whole physical pixels, so that they meet with no seam.
pub fn scenery(shapes: &[Shape], scale: f32, screen: Rect) -> Option<(usize, Vec<Rect>)> {
    let mut covers = covers(shapes);
    let &(count, _) = covers.first()?;
    let is_sky = |shape| matches!(large_and_opaque(shape), Some((_, 0.0)));
    if !shapes[..count].iter().any(is_sky) {
        return None;
    }
    covers.sort_by(|(_, a), (_, b)| (b.w * b.h).total_cmp(&(a.w * a.h)));
    let pieces = covers.iter().take(MOST_CARDS).fold(vec![screen], |pieces, &(_, cover)| {
        let [x, y, w, h] = [cover.x, cover.y, cover.w, cover.h].map(|it| (it * scale).round());
        pieces.into_iter().flat_map(|piece| around(piece, Rect::new(x, y, w, h))).collect()
    });
    Some((count, pieces))
}

/// The place and the corner radius of such a box.
fn large_and_opaque(shape: &Shape) -> Option<(Rect, f32)> {
    let Shape::Box { rect, radius, stroke: 0.0, fill } = *shape else { return None };
    let is_opaque = || [0.0, 1.0].into_iter().all(|end| fill.at(end).0[3] == u8::MAX);
    (rect.w * rect.h >= LARGE && is_opaque()).then_some((rect, radius))
}

/// What each card surely hides, with its place among the shapes.
fn covers(shapes: &[Shape]) -> Vec<(usize, Rect)> {
    /// A margin for the card's smoothed edge, and for rounding.
    const SPARE: f32 = 2.0;
    let (mut covers, mut clip) = (Vec::new(), None);
    for (place, shape) in shapes.iter().enumerate() {
        if let Shape::Clip(new) = *shape {
            clip = new;
        } else if let Some((rect, radius @ 1.0..)) = large_and_opaque(shape) {
            // A round corner cuts in by less than a third of its radius.
            let solid = rect.inset(radius / 3.0);
            let seen = clip.map_or(solid, |clip| solid.intersection(clip)).inset(SPARE);
            covers.extend((!seen.is_empty()).then_some((place, seen)));
        }
    }
    covers
}

/// What is left of a piece above, below and beside a cover.
fn around(piece: Rect, cover: Rect) -> Vec<Rect> {
    let hole = piece.intersection(cover);
    if hole.is_empty() {
        return vec![piece];
    }
    let parts = [
        Rect { h: hole.y - piece.y, ..piece },
        Rect { y: hole.bottom(), h: piece.bottom() - hole.bottom(), ..piece },
        Rect { x: piece.x, w: hole.x - piece.x, ..hole },
        Rect { x: hole.right(), w: piece.right() - hole.right(), ..hole },
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Color, point};

    const SKY: Rect = Rect::new(0.0, 0.0, 800.0, 600.0);
    const CARD: Rect = Rect::new(200.3, 100.3, 400.0, 400.0);
    const SCALE: f32 = 1.5;

    fn sky() -> Shape {
        Shape::Box { rect: SKY, radius: 0.0, stroke: 0.0, fill: Color::BLUE.into() }
    }

    fn card(color: Color) -> Shape {
        Shape::Box { rect: CARD, radius: 18.0, stroke: 0.0, fill: color.into() }
    }

    /// How many times the scenery is painted at a place.
    fn coats(shapes: &[Shape], x: f32, y: f32) -> usize {
        let at = point(x, y) * SCALE + point(0.25, 0.25);
        scenery(shapes, SCALE, Rect::new(0.0, 0.0, 1200.0, 900.0))
            .map_or(1, |(_, pieces)| pieces.iter().filter(|piece| piece.contains(at)).count())
    }

    #[test]
    fn scenery_is_left_out_behind_a_card_and_painted_once_around_it() {
        let shapes = [sky(), card(Color::WHITE)];
        assert_eq!(coats(&shapes, 400.0, 300.0), 0);
        assert_eq!(coats(&shapes, 204.0, 104.0), 1, "beside its round corner");
        for y in 0..600u16 {
            assert_eq!([100.0, 700.0].map(|x| coats(&shapes, x, y.into())), [1, 1], "{y}");
        }
    }

    #[test]
    fn a_card_hides_nothing_if_it_is_faint_or_earlier_or_clipped_away() {
        let clip = Shape::Clip(Some(Rect { h: 200.0, ..SKY }));
        for shapes in [
            vec![sky(), card(Color::WHITE.faded(0.9))],
            vec![card(Color::WHITE), sky()],
            vec![sky(), clip, card(Color::WHITE)],
        ] {
            assert_eq!(coats(&shapes, 400.0, 300.0), 1);
        }
    }
}
