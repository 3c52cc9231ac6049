//! A boulder: whole, about to break, and in pieces.

use crate::ui::paint::easing::ease_out;
use crate::ui::{Canvas, Color, Point, point, rgb};

/// Dark enough for a white number.
const FACE: Color = rgb(0x77738C);
/// Each corner, clockwise, with the shade of the facet that follows it.
const FACETS: [(Point, Color); 8] = [
    (point(-0.12, -0.43), rgb(0xB4B0C6)),
    (point(0.23, -0.38), rgb(0x908CA5)),
    (point(0.43, -0.07), rgb(0x67637C)),
    (point(0.37, 0.27), rgb(0x524E66)),
    (point(0.1, 0.42), rgb(0x5D5972)),
    (point(-0.29, 0.36), rgb(0x837F98)),
    (point(-0.44, 0.05), rgb(0xA19DB5)),
    (point(-0.36, -0.26), rgb(0xC4C1D4)),
];

fn outline(center: Point, side: f32) -> [Point; 8] {
    FACETS.map(|(corner, _)| center + corner * side)
}

pub fn draw_boulder(canvas: &mut Canvas, center: Point, side: f32) {
    let outer = outline(center, side);
    let inner = outline(center + point(-0.01, -0.015) * side, 0.66 * side);
    canvas.polygon(outer, FACE);
    for (own, (_, shade)) in FACETS.into_iter().enumerate() {
        let next = (own + 1) % FACETS.len();
        canvas.polygon([outer[own], outer[next], inner[next], inner[own]], shade);
    }
}

/// The golden edge of a boulder that is about to break, and cracks that have come this far.
pub fn draw_cracks(canvas: &mut Canvas, center: Point, side: f32, share: f32) {
    let gold = canvas.theme.attention.mixed(Color::YELLOW, 0.6);
    let edge = outline(center, side);
    canvas.polyline(&[&edge[..], &edge[..1]].concat(), 0.065 * side, gold);
    for (corner, bend) in [(1, 0.06), (3, -0.05), (5, 0.06), (7, -0.05)] {
        let (from, tip) = (edge[corner], edge[corner].toward(center, share));
        let kink = from.toward(tip, 0.5) + (from - center).swapped() * 2.5 * bend;
        canvas.polyline(&[from, kink, tip], 0.04 * side, gold);
    }
}

/// Its facets fly apart and drop, in a puff of dust.
pub fn draw_rubble(canvas: &mut Canvas, center: Point, side: f32, share: f32) {
    let (flown, left) = (ease_out(share), 1.0 - share);
    for (corner, shade) in FACETS {
        let dust = center + corner * side * (0.6 + 0.9 * flown);
        canvas.disc(dust, side * (0.14 + 0.12 * flown), shade.faded(0.3 * left * left));
    }
    for (place, (corner, shade)) in (0u8..).zip(FACETS) {
        let (reach, size) = if place % 2 == 0 { (1.5, 0.19) } else { (0.9, 0.25) };
        let drop = point(0.0, 1.5 * share * share - 0.45 * share);
        let middle = center + (corner * (0.55 + reach * flown) + drop) * side;
        let spin = corner.y + corner.x * 2.0 * share;
        let chip =
            [(0.0, 1.0), (0.2, 0.8), (0.42, 1.0), (0.6, 0.75), (0.8, 0.9)].map(|(turn, far)| {
                middle + Point::around(spin + turn) * far * size * side * left.sqrt()
            });
        canvas.polygon(chip, shade);
        canvas.polygon([chip[0], chip[1], middle, chip[4]], shade.mixed(Color::WHITE, 0.25));
    }
}
