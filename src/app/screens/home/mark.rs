//! The arcade's mark: a path of dots around a flagged tile. It is also the icon.

use crate::ui::{Canvas, Color, Rect, point, rgb};

/// It is the same in both themes.
pub fn draw(canvas: &mut Canvas, square: Rect) {
    let unit = square.w / 64.0;
    let at = |x: f32, y: f32| square.origin() + point(x, y) * unit;
    let mut block = |[x, y, w, h]: [f32; 4], radius: f32, color| {
        let corner = at(x, y);
        canvas.fill(Rect::new(corner.x, corner.y, w * unit, h * unit), radius * unit, rgb(color));
    };
    block([0.0, 0.0, 64.0, 64.0], 15.0, 0x2456C4);
    block([32.0, 35.0, 23.0, 21.0], 6.0, 0xC9BB94);
    block([32.0, 32.0, 23.0, 21.0], 6.0, 0xFDF8E9);
    let dots = [at(19.0, 44.0), at(19.0, 19.0), at(44.0, 19.0)];
    canvas.polyline(&dots, 6.0 * unit, Color::YELLOW);
    for dot in dots {
        canvas.disc(dot, 9.0 * unit, Color::YELLOW);
    }
    canvas.polygon([at(40.0, 35.0), at(51.5, 39.5), at(40.0, 44.0)], Color::RED);
    canvas.line(at(39.5, 36.0), at(39.5, 49.0), 2.5 * unit, Color::INK);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::memory::MemoryStorage;
    use crate::ui::{Env, Shape, System};

    fn element(shape: &Shape) -> String {
        let hex = |Color([red, green, blue, _])| format!("#{red:02x}{green:02x}{blue:02x}");
        match *shape {
            Shape::Box { rect: Rect { x, y, w, h }, radius, fill, .. } => format!(
                r#"<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="{radius}" fill="{}"/>"#,
                hex(fill.at(0.0))
            ),
            Shape::Line { from, to, width, color } => format!(
                r#"<path d="M{} {} {} {}" stroke="{}" stroke-width="{width}" stroke-linecap="round"/>"#,
                from.x,
                from.y,
                to.x,
                to.y,
                hex(color)
            ),
            Shape::Polygon { ref corners, fill } => {
                let points = Vec::from_iter(corners.iter().map(|at| format!("{},{}", at.x, at.y)));
                format!(r#"<polygon points="{}" fill="{}"/>"#, points.join(" "), hex(fill.at(0.0)))
            }
            _ => panic!("an icon cannot hold {shape:?}"),
        }
    }

    #[test]
    fn the_icon_is_the_mark() {
        let env = Env::new(MemoryStorage::default().store(), System::default(), 0);
        let square = Rect::new(0.0, 0.0, 64.0, 64.0);
        let mut canvas = Canvas::new(&env, square, 1.0);
        draw(&mut canvas, square);
        let elements = Vec::from_iter(canvas.finish().0.iter().map(element));
        let icon =
            Vec::from_iter(include_str!("../../../../assets/icon.svg").lines().map(str::trim));
        assert!(
            icon[1..icon.len() - 1] == elements,
            "assets/icon.svg should hold\n{}",
            elements.join("\n")
        );
    }
}
