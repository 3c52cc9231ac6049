//! From shapes to triangles, for a shader that gives them smooth edges at any scale.

use macroquad::math::{Vec4, vec2, vec3, vec4};
use macroquad::models::{Mesh, Vertex};

use super::atlas::{Atlas, Glyph};
use super::polygon;
use crate::ui::paint::font;
use crate::ui::{Color, Fill, Point, Rect, Shape, point};

/// One draw call holds fewer than these.
pub const MOST_VERTICES: usize = 8000;
pub const MOST_INDICES: usize = 12_000;

/// A stroke or an extent that nothing on the screen reaches.
const BOUNDLESS: f32 = 1.0e5;
/// Two of the forms that `shapes.frag` takes.
const SOLID: Vec4 = vec4(BOUNDLESS, BOUNDLESS, 0.0, 2.0 * BOUNDLESS);
const LETTER: Vec4 = Vec4::NEG_ONE;

const SMALLEST_LETTER: f32 = 2.0;
/// Larger letters are drawn from this size, stretched.
const LARGEST_LETTER: f32 = 150.0;

/// One draw call.
pub struct Batch {
    pub clip: Rect,
    pub mesh: Mesh,
}

/// A frame's triangles in drawing order, in physical pixels.
pub struct Batches {
    clip: Rect,
    pub list: Vec<Batch>,
    /// Whether a letter is missing for want of room.
    pub atlas_full: bool,
}

impl Batches {
    /// The first `skipped` shapes are not drawn, though a clip among them still holds.
    pub fn of(
        shapes: &[Shape],
        skipped: usize,
        scale: f32,
        screen: Rect,
        atlas: &mut Atlas,
    ) -> Self {
        let mut batches = Self { clip: screen, list: Vec::new(), atlas_full: false };
        let clip = shapes[..skipped].iter().rfind(|shape| matches!(shape, Shape::Clip(_)));
        let physical =
            |rect: Rect| Rect::new(rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale);
        for shape in clip.into_iter().chain(&shapes[skipped..]) {
            match *shape {
                Shape::Box { rect, radius, stroke, fill } => {
                    batches.add_box(physical(rect), radius * scale, stroke * scale, fill);
                }
                Shape::Line { from, to, width, color } => {
                    batches.add_line(from * scale, to * scale, width * scale, color);
                }
                Shape::Polygon { ref corners, fill } => {
                    batches.add_polygon(corners.iter().map(|&at| at * scale).collect(), fill);
                }
                Shape::Text { ref text, origin, size, color } => {
                    batches.add_text(atlas, text, origin * scale, size * scale, color);
                }
                Shape::Clip(clip) => {
                    batches.clip = clip.map_or(screen, |clip| physical(clip).intersection(screen));
                }
                Shape::Still => {}
            }
        }
        batches
    }

    /// For copying a texture of the screen's size, whose first row is its lowest.
    pub fn covering(screen: Rect) -> Self {
        let mut batches = Self { clip: screen, list: Vec::new(), atlas_full: false };
        batches.add_quad(|x, y| {
            let at = screen.center() + point(x * screen.w, y * screen.h) * 0.5;
            vertex(at, point(1.0 + x, 1.0 - y) * 0.5, Color::WHITE, LETTER)
        });
        batches
    }

    fn add(&mut self, vertices: &[Vertex], indices: &[u16]) {
        let has_room = |Batch { clip, mesh }: &&mut Batch| {
            *clip == self.clip
                && mesh.vertices.len() + vertices.len() < MOST_VERTICES
                && mesh.indices.len() + indices.len() < MOST_INDICES
        };
        if let Some(Batch { mesh, .. }) = self.list.last_mut().filter(has_room) {
            let first = mesh.vertices.len() as u16;
            mesh.indices.extend(indices.iter().map(|index| first + index));
            mesh.vertices.extend(vertices);
        } else {
            let mesh = Mesh { vertices: vertices.into(), indices: indices.into(), texture: None };
            self.list.push(Batch { clip: self.clip, mesh });
        }
    }

    /// `corner` is given -1 or 1 across, and the same down.
    fn add_quad(&mut self, corner: impl Fn(f32, f32) -> Vertex) {
        let corners = [corner(-1.0, -1.0), corner(1.0, -1.0), corner(1.0, 1.0), corner(-1.0, 1.0)];
        self.add(&corners, &[0, 1, 2, 0, 2, 3]);
    }

    fn add_box(&mut self, rect: Rect, radius: f32, stroke: f32, fill: Fill) {
        let seen = rect.intersection(self.clip);
        let is_clear = matches!(fill, Fill::Flat(Color([.., 0])));
        if seen.w <= 0.0 || seen.h <= 0.0 || is_clear {
            return;
        }
        let half = point(rect.w, rect.h) * 0.5;
        let stroke = if stroke > 0.0 { stroke } else { BOUNDLESS };
        let form = vec4(half.x, half.y, radius.min(half.x).min(half.y), stroke);
        self.add_quad(|x, y| {
            let local = point(x * (half.x + 0.5), y * (half.y + 0.5));
            vertex(rect.center() + local, local, fill.at((y + 1.0) / 2.0), form)
        });
    }

    fn add_line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        let length = (to - from).length();
        let along = if length > 0.0 { (to - from) * length.recip() } else { point(1.0, 0.0) };
        let across = point(-along.y, along.x);
        let half = point(length + width, width) * 0.5;
        let form = vec4(half.x, half.y, half.y, BOUNDLESS);
        self.add_quad(|x, y| {
            let local = point(x * (half.x + 1.0), y * (half.y + 1.0));
            vertex(from.toward(to, 0.5) + along * local.x + across * local.y, local, color, form)
        });
    }

    fn add_polygon(&mut self, outline: Vec<Point>, fill: Fill) {
        let top = outline.iter().map(|at| at.y).fold(f32::MAX, f32::min);
        let foot = outline.iter().map(|at| at.y).fold(f32::MIN, f32::max);
        if foot < self.clip.y || top > self.clip.bottom() {
            return;
        }
        let shaded = |(at, coverage): polygon::Corner| {
            let color = fill.at((at.y - top) / (foot - top)).faded(coverage);
            vertex(at, Point::default(), color, SOLID)
        };
        for triangle in polygon::triangles(outline) {
            self.add(&triangle.map(shaded), &[0, 1, 2]);
        }
    }

    fn add_text(&mut self, atlas: &mut Atlas, text: &str, origin: Point, size: f32, color: Color) {
        let is_seen = (self.clip.y - size..self.clip.bottom() + size).contains(&origin.y);
        if size < SMALLEST_LETTER || !is_seen {
            return;
        }
        let drawn_size = size.round().min(LARGEST_LETTER);
        let stretch = (size / LARGEST_LETTER).max(1.0);
        // Whole pixels keep strokes sharp, but within a word exact positions keep the spacing even.
        let mut pen =
            point(if text.len() == 1 { origin.x.round() } else { origin.x }, origin.y.round());
        for letter in text.chars() {
            match atlas.glyph(letter, drawn_size as u16) {
                Some(glyph) => self.add_glyph(glyph, atlas.side, pen, stretch, color),
                None => self.atlas_full = true,
            }
            pen.x += font::advance(letter, size);
        }
    }

    fn add_glyph(&mut self, glyph: Glyph, side: u16, pen: Point, stretch: f32, color: Color) {
        self.add_quad(|x, y| {
            let corner = |rect: Rect| rect.center() + point(x * rect.w, y * rect.h) * 0.5;
            let in_texture = corner(glyph.source) * f32::from(side).recip();
            vertex(pen + corner(glyph.target) * stretch, in_texture, color, LETTER)
        });
    }
}

/// macroquad leaves a vertex's normal to the shader, so it carries the form.
fn vertex(at: Point, local: Point, color: Color, form: Vec4) -> Vertex {
    let position = vec3(at.x, at.y, 0.0);
    Vertex { position, uv: vec2(local.x, local.y), color: color.0, normal: form }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SCREEN: Rect = Rect::new(0.0, 0.0, 1000.0, 700.0);
    const BLACK: Color = Color([0, 0, 0, 255]);

    fn batches(shapes: &[Shape]) -> Vec<Batch> {
        Batches::of(shapes, 0, 2.0, SCREEN, &mut Atlas::default()).list
    }

    fn cell(at: Point) -> [Shape; 2] {
        let rect = Rect::around(at, 10.0, 10.0);
        [
            Shape::Box { rect, radius: 2.0, stroke: 0.0, fill: BLACK.into() },
            Shape::Text { text: "3".into(), origin: at, size: 8.0, color: BLACK },
        ]
    }

    #[test]
    fn boxes_and_letters_share_a_draw_call_until_it_is_full() {
        for (cells, calls) in [(480, 1), (2500, 3)] {
            let shapes: Vec<Shape> = (0..cells).flat_map(|_| cell(point(50.0, 50.0))).collect();
            let batches = batches(&shapes);
            assert_eq!(batches.len(), calls);
            let indices = batches.iter().map(|batch| batch.mesh.indices.len());
            assert!(indices.clone().all(|count| count < MOST_INDICES));
            assert_eq!(indices.sum::<usize>(), 12 * cells);
        }
    }

    #[test]
    fn what_is_off_the_screen_or_outside_the_clip_costs_nothing() {
        assert!(batches(&cell(point(50.0, 400.0))).is_empty());
        let [square, digit] = cell(point(50.0, 50.0));
        let clip = Shape::Clip(Some(Rect::new(0.0, 100.0, 100.0, 100.0)));
        assert!(batches(&[clip, square, digit]).is_empty());
    }

    #[test]
    fn a_clip_outlasts_the_shapes_that_are_skipped() {
        let clip = Rect::new(0.0, 0.0, 100.0, 100.0);
        let [square, digit] = cell(point(50.0, 50.0));
        let shapes = [Shape::Clip(Some(clip)), digit, square];
        let batches = Batches::of(&shapes, 2, 1.0, SCREEN, &mut Atlas::default()).list;
        assert_eq!((batches[0].clip, batches[0].mesh.vertices.len()), (clip, 4));
    }

    #[test]
    fn a_fade_runs_over_the_shapes_own_height() {
        let fill = Fill::Fade { top: BLACK, foot: Color([200, 0, 0, 255]) };
        let rect = Rect::new(10.0, 50.0, 80.0, 100.0);
        let corners = vec![point(10.0, 50.0), point(90.0, 75.0), point(10.0, 150.0)];
        let shapes =
            [Shape::Box { rect, radius: 0.0, stroke: 0.0, fill }, Shape::Polygon { corners, fill }];
        for vertex in &batches(&shapes)[0].mesh.vertices {
            let red = f32::from(vertex.color[0]);
            assert!((red - (vertex.position.y - 100.0)).abs() <= 1.0, "{vertex:?}");
        }
    }
}
