//! Any simple polygon as triangles, with a rim that smooths its edge.

use earcut::Earcut;

use crate::ui::{Point, point};

/// Half of the rim lies inside the true edge, and half outside.
const HALF_RIM: f32 = 0.5;
/// A sharp corner's rim reaches no further than this many times `HALF_RIM`.
const LONGEST_MITRE: f32 = 2.0;
/// Corners closer than this are one, since the edge between them has no direction.
const SHORTEST_EDGE: f32 = 0.01;

/// A triangle's corner, and how much of the fill shows there.
pub type Corner = (Point, f32);

/// `outline` is in physical pixels.
pub fn triangles(mut outline: Vec<Point>) -> Vec<[Corner; 3]> {
    let coincide = |one: Point, other: Point| (one - other).length() < SHORTEST_EDGE;
    outline.dedup_by(|one, other| coincide(*one, *other));
    if outline.len() > 1 && coincide(outline[0], outline[outline.len() - 1]) {
        outline.pop();
    }
    let area = signed_area(&outline);
    if !area.is_normal() {
        return Vec::new();
    }
    if area < 0.0 {
        outline.reverse();
    }

    let count = outline.len();
    let (inner, outer): (Vec<Corner>, Vec<Corner>) = (0..count)
        .map(|place| {
            let corner = outline[place];
            let reach =
                mitre(outline[(place + count - 1) % count], corner, outline[(place + 1) % count]);
            ((corner - reach, 1.0), (corner + reach, 0.0))
        })
        .unzip();

    let mut body: Vec<usize> = Vec::new();
    Earcut::new().earcut(inner.iter().map(|(at, _)| [at.x, at.y]), &[], &mut body);
    let mut triangles: Vec<_> =
        body.as_chunks().0.iter().map(|places| places.map(|place| inner[place])).collect();
    for own in 0..count {
        let next = (own + 1) % count;
        triangles.push([inner[own], outer[own], outer[next]]);
        triangles.push([inner[own], outer[next], inner[next]]);
    }
    triangles
}

/// Positive if the outline runs clockwise on the screen.
fn signed_area(outline: &[Point]) -> f32 {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    edges.map(|(from, to)| (from.x - to.x) * (from.y + to.y)).sum::<f32>() / 2.0
}

/// From a corner of a clockwise outline to the outside of its rim.
fn mitre(before: Point, corner: Point, after: Point) -> Point {
    let outward =
        |from: Point, to: Point| point(to.y - from.y, from.x - to.x) * (to - from).length().recip();
    let mean = (outward(before, corner) + outward(corner, after)) * 0.5;
    mean * (HALF_RIM / mean.length().max(LONGEST_MITRE.recip()).powi(2))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outline(corners: &[(f32, f32)]) -> Vec<Point> {
        corners.iter().map(|&(x, y)| point(x, y)).collect()
    }

    /// How much of the fill all the triangles together put on a point.
    fn coverage(triangles: &[[Corner; 3]], at: Point) -> f32 {
        let own = |&[(a, of_a), (b, of_b), (c, of_c)]: &[Corner; 3]| {
            let whole = signed_area(&[a, b, c]);
            let shares =
                [[at, b, c], [a, at, c], [a, b, at]].map(|part| signed_area(&part) / whole);
            let is_inside = shares.iter().all(|&share| share > 0.0);
            is_inside.then(|| shares[0] * of_a + shares[1] * of_b + shares[2] * of_c)
        };
        triangles.iter().filter_map(own).sum()
    }

    #[test]
    fn a_concave_outline_is_covered_once_with_smooth_edges_in_either_winding() {
        let cup = outline(&[
            (0.0, 0.0),
            (10.0, 0.0),
            (10.0, 20.0),
            (20.0, 20.0),
            (20.0, 0.0),
            (30.0, 0.0),
            (30.0, 30.0),
            (0.0, 30.0),
        ]);
        let closed_and_reversed = cup.iter().chain(&cup[..1]).rev().copied().collect();
        for corners in [cup, closed_and_reversed] {
            let triangles = triangles(corners);
            for (x, y, expected) in [
                (5.2, 7.1, 1.0),
                (25.2, 7.1, 1.0),
                (15.2, 26.1, 1.0),
                (15.2, 7.1, 0.0),
                (10.0, 7.1, 0.5),
                (10.25, 7.1, 0.25),
                (30.6, 7.1, 0.0),
            ] {
                let found = coverage(&triangles, point(x, y));
                assert!((found - expected).abs() < 0.01, "{found} at {x}, {y}");
            }
        }
    }

    #[test]
    fn an_outline_with_no_area_gives_nothing() {
        for corners in [
            &[][..],
            &[(1.0, 1.0)],
            &[(0.0, 0.0), (1.0, 1.0), (2.0, 2.0)],
            &[(0.0, 0.0), (f32::NAN, 1.0), (2.0, 0.0)],
        ] {
            assert!(triangles(outline(corners)).is_empty(), "{corners:?}");
        }
    }
}
