//! Small drawings that stand for the ways to play. Each is drawn around a point, `size` high.

use crate::puzzle::Scene;
use crate::scenery::Slab;
use crate::ui::{Canvas, Color, Icon, Point, Rect, point};

/// A corner of a board.
pub fn board(canvas: &mut Canvas, center: Point, size: f32) {
    let (at, side) = (|x, y| center + point(x, y) * 0.25 * size, 0.46 * size);
    let tile = Slab::of(Scene::Hills, canvas.theme).tile;
    for place in [at(-1.0, -1.0), at(1.0, -1.0), at(1.0, 1.0)] {
        canvas.fill(Rect::around(place, side, side), 0.22 * side, tile);
    }
    canvas.icon(Icon::Flag, at(1.0, -1.0), 0.7 * side, canvas.theme.text);
    canvas.mark("1", at(-1.0, 1.0), (0.44 * size).round(), canvas.theme.numbers[0]);
}

pub fn hexagons(canvas: &mut Canvas, center: Point, size: f32) {
    let (at, width) = (|x, y| center + point(x, y) * size, 0.46 * size);
    for x in [-0.25, 0.25] {
        canvas.hexagon(at(x, 0.21), width, Slab::of(Scene::Mesas, canvas.theme).tile);
    }
    canvas.hexagon(at(0.0, -0.22), width, canvas.theme.card);
    canvas.mark("1", at(0.0, -0.22), (0.4 * size).round(), canvas.theme.numbers[0]);
}

/// The 1-2-1.
pub fn pattern(canvas: &mut Canvas, center: Point, size: f32) {
    let (at, side) = (|x, y| center + point(x, y) * size, 0.4 * size);
    for (x, number) in [(-0.45, 1), (0.0, 2), (0.45, 1)] {
        let tile = Slab::of(Scene::Hills, canvas.theme).tile;
        canvas.fill(Rect::around(at(x, -0.22), side, side), 0.22 * side, tile);
        let color = canvas.theme.numbers[number - 1];
        canvas.mark(&number.to_string(), at(x, 0.25), (0.44 * size).round(), color);
    }
}

/// Times that fall.
pub fn chart(canvas: &mut Canvas, center: Point, size: f32) {
    let corners = [(-0.55, -0.32), (-0.22, 0.02), (0.08, -0.1), (0.5, 0.26)];
    let line = corners.map(|(x, y)| center + point(x, y) * size);
    canvas.polyline(&line, 0.09 * size, canvas.theme.highlight);
    canvas.disc(line[3], 0.14 * size, Color::YELLOW);
}
