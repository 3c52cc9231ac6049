//! Leaving out the parts of a sky that cards hide, since a software renderer pays for every coat.

use super::{Fill, Rect, Shape};

/// In square pixels. Anything smaller saves too little to be worth cutting, or cutting around.
const LARGE: f32 = 160.0 * 160.0;
/// Pieces overlap by this much, so that their smoothed edges leave no seam.
const LAP: f32 = 2.0;

/// The same picture, with large square boxes cut around the large opaque ones that come later.
pub fn trimmed(shapes: Vec<Shape>) -> Vec<Shape> {
    let covers = covers(&shapes);
    let mut kept = Vec::with_capacity(shapes.len());
    for (place, shape) in shapes.into_iter().enumerate() {
        let Some((whole, 0.0, fill)) = large_and_opaque(&shape) else {
            kept.push(shape);
            continue;
        };
        let later = covers.iter().filter(|(own, _)| *own > place);
        let pieces = later.fold(vec![whole], |pieces, &(_, cover)| {
            pieces.into_iter().flat_map(|piece| around(piece, cover)).collect()
        });
        kept.extend(pieces.into_iter().map(|rect| {
            let color = |y: f32| fill.at((y - whole.y) / whole.h);
            let fill = Fill::Fade { top: color(rect.y), foot: color(rect.bottom()) };
            Shape::Box { rect, radius: 0.0, stroke: 0.0, fill }
        }));
    }
    kept
}

/// The place, the corner radius and the fill of such a box.
fn large_and_opaque(shape: &Shape) -> Option<(Rect, f32, Fill)> {
    let Shape::Box { rect, radius, stroke: 0.0, fill } = *shape else { return None };
    let is_opaque = || [0.0, 1.0].into_iter().all(|end| fill.at(end).0[3] == u8::MAX);
    (rect.w * rect.h >= LARGE && is_opaque()).then_some((rect, radius, fill))
}

/// What each card surely hides, with its place among the shapes.
fn covers(shapes: &[Shape]) -> Vec<(usize, Rect)> {
    let (mut covers, mut clip) = (Vec::new(), None);
    for (place, shape) in shapes.iter().enumerate() {
        if let Shape::Clip(new) = *shape {
            clip = new;
        } else if let Some((rect, radius @ 1.0.., _)) = large_and_opaque(shape) {
            // A round corner cuts in by less than a third of its radius.
            let solid = rect.inset(radius / 3.0);
            covers.push((place, clip.map_or(solid, |clip| solid.intersection(clip)).inset(LAP)));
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
    let band = Rect { y: hole.y - LAP, h: hole.h + 2.0 * LAP, ..piece }.intersection(piece);
    let parts = [
        Rect { h: hole.y - piece.y, ..piece },
        Rect { y: hole.bottom(), h: piece.bottom() - hole.bottom(), ..piece },
        Rect { w: hole.x - piece.x, ..band },
        Rect { x: hole.right(), w: piece.right() - hole.right(), ..band },
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Color, Point, point};

    const SKY: Rect = Rect::new(0.0, 0.0, 800.0, 600.0);
    const CARD: Rect = Rect::new(200.0, 100.0, 400.0, 400.0);
    const FADE: Fill = Fill::Fade { top: Color::BLUE, foot: Color::WHITE };

    fn sky() -> Shape {
        Shape::Box { rect: SKY, radius: 0.0, stroke: 0.0, fill: FADE }
    }

    fn card(color: Color) -> Shape {
        Shape::Box { rect: CARD, radius: 18.0, stroke: 0.0, fill: color.into() }
    }

    fn sky_at(shapes: &[Shape], at: Point) -> Option<Color> {
        trimmed(shapes.into()).into_iter().find_map(|shape| match shape {
            Shape::Box { rect, radius: 0.0, fill, .. } if rect.contains(at) => {
                Some(fill.at((at.y - rect.y) / rect.h))
            }
            _ => None,
        })
    }

    #[test]
    fn a_sky_is_left_out_behind_a_card_and_keeps_its_colours_around_it() {
        let shapes = [sky(), card(Color::WHITE)];
        assert_eq!(sky_at(&shapes, CARD.center()), None);
        for (x, y) in
            [(400.0, 50.0), (100.0, 300.0), (700.0, 480.0), (400.0, 550.0), (204.0, 104.0)]
        {
            let (found, wanted) = (sky_at(&shapes, point(x, y)).unwrap(), FADE.at(y / SKY.h));
            assert!(found.0.into_iter().zip(wanted.0).all(|(one, other)| one.abs_diff(other) <= 1));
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
            assert!(sky_at(&shapes, CARD.center()).is_some());
        }
    }
}
