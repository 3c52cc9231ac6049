//! From shapes to triangles, for a shader that gives them smooth edges at any scale.

use super::atlas::{self, Atlas};
use crate::app::{Frame, Window};
use crate::ui::{Color, Point, Rect, Shape, font, point};

/// The most that one draw call holds.
pub const VERTICES: usize = 8000;
pub const INDICES: usize = 12_000;
/// A stroke or an extent that nothing on the screen reaches.
const BOUNDLESS: f32 = 1.0e5;
const SOLID: [f32; 4] = [BOUNDLESS, BOUNDLESS, 0.0, 2.0 * BOUNDLESS];
const LETTER: [f32; 4] = [-1.0; 4];
/// Larger letters are drawn from this size, stretched.
const LARGEST_LETTER: f32 = 150.0;

/// As `shapes.vert` takes it.
#[repr(C)]
pub struct Vertex {
    position: [f32; 2],
    local: [f32; 2],
    color: [u8; 4],
    form: [f32; 4],
}

#[derive(Default)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u16>,
}

/// Meshes in drawing order, in physical pixels, each with its clip.
pub struct Batches {
    screen: Rect,
    clip: Option<Rect>,
    pub meshes: Vec<(Option<Rect>, Mesh)>,
    pub atlas_full: bool,
}

impl Batches {
    /// Of the whole frame, or of a part of it over its own background.
    pub fn of(frame: &Frame, window: Window, part: Option<Rect>, atlas: &mut Atlas) -> Self {
        let screen = Rect::new(0.0, 0.0, window.width, window.height);
        let mut batches = Self { screen, clip: part, meshes: Vec::new(), atlas_full: false };
        part.into_iter()
            .for_each(|part| batches.add_box(part.inset(-2.0), 0.0, 0.0, frame.background));
        let scale = frame.scale;
        let physical =
            |rect: Rect| Rect::new(rect.x * scale, rect.y * scale, rect.w * scale, rect.h * scale);
        for shape in &frame.output.shapes {
            match *shape {
                Shape::Box { rect, radius, stroke, fill } => {
                    batches.add_box(physical(rect), radius * scale, stroke * scale, fill.at(0.5));
                }
                Shape::Line { from, to, width, color } => {
                    batches.add_line(from * scale, to * scale, width * scale, color)
                }
                Shape::Polygon { ref corners, fill } => {
                    batches.add_polygon(
                        &corners.iter().map(|&corner| corner * scale).collect::<Vec<_>>(),
                        fill.at(0.5),
                    );
                }
                Shape::Text { ref text, origin, size, color } => {
                    batches.add_text(atlas, text, origin * scale, size * scale, color);
                }
                Shape::Clip(clip) => {
                    batches.clip = clip
                        .map(|clip| physical(clip).intersection(part.unwrap_or(screen)))
                        .or(part)
                }
            }
        }
        batches
    }

    /// `corners` are a position, the shader's local coordinates and a colour each.
    fn add(&mut self, corners: &[(Point, Point, Color)], indices: &[u16], form: [f32; 4]) {
        let has_room = |(clip, mesh): &(Option<Rect>, Mesh)| {
            *clip == self.clip
                && mesh.vertices.len() + corners.len() <= VERTICES
                && mesh.indices.len() + indices.len() <= INDICES
        };
        if !self.meshes.last().is_some_and(has_room) {
            self.meshes.push((self.clip, Mesh::default()));
        }
        let Some((_, mesh)) = self.meshes.last_mut() else { return };
        let first = mesh.vertices.len() as u16;
        mesh.indices.extend(indices.iter().map(|index| first + index));
        mesh.vertices.extend(corners.iter().map(|&(at, local, color)| Vertex {
            position: [2.0 * at.x / self.screen.w - 1.0, 1.0 - 2.0 * at.y / self.screen.h],
            local: [local.x, local.y],
            color: color.0,
            form,
        }));
    }

    fn add_quad(
        &mut self,
        color: Color,
        form: [f32; 4],
        corner: impl Fn(f32, f32) -> (Point, Point),
    ) {
        let corners =
            [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| corner(x, y));
        self.add(&corners.map(|(at, local)| (at, local, color)), &[0, 1, 2, 0, 2, 3], form);
    }

    fn add_box(&mut self, rect: Rect, radius: f32, stroke: f32, color: Color) {
        let seen = rect.intersection(self.clip.unwrap_or(self.screen));
        if seen.w <= 0.0 || seen.h <= 0.0 || color.0[3] == 0 {
            return;
        }
        let half = point(rect.w, rect.h) * 0.5;
        let form = [
            half.x,
            half.y,
            radius.min(half.x).min(half.y),
            if stroke > 0.0 { stroke } else { BOUNDLESS },
        ];
        self.add_quad(color, form, |x, y| {
            let local = point(x * (half.x + 0.5), y * (half.y + 0.5));
            (rect.center() + local, local)
        });
    }

    fn add_line(&mut self, from: Point, to: Point, width: f32, color: Color) {
        let length = (to - from).length();
        let along = if length > 0.0 { (to - from) * (1.0 / length) } else { point(1.0, 0.0) };
        let half = point(length + width, width) * 0.5;
        self.add_quad(color, [half.x, half.y, half.y, BOUNDLESS], |x, y| {
            let local = point(x * (half.x + 1.0), y * (half.y + 1.0));
            (from.toward(to, 0.5) + along * local.x + point(-along.y, along.x) * local.y, local)
        });
    }

    /// A fan from the middle, with a rim one pixel wide that fades out.
    fn add_polygon(&mut self, corners: &[Point], color: Color) {
        let count = corners.len();
        let middle = corners.iter().fold(Point::default(), |sum, &corner| sum + corner)
            * (1.0 / count as f32);
        let outward = |from: Point, to: Point| {
            point(to.y - from.y, from.x - to.x) * (1.0 / (to - from).length().max(0.001))
        };
        let mut vertices = vec![(middle, Point::default(), color)];
        let mut indices = Vec::new();
        for (place, &corner) in corners.iter().enumerate() {
            let next = (place + 1) % count;
            let normal = (outward(corners[(place + count - 1) % count], corner)
                + outward(corner, corners[next]))
                * 0.5;
            let rim = normal * (0.5 / normal.length().powi(2).max(0.25));
            vertices.extend([
                (corner - rim, Point::default(), color),
                (corner + rim, Point::default(), color.faded(0.0)),
            ]);
            let (own, next) = (2 * place as u16 + 1, 2 * next as u16 + 1);
            indices.extend([0, own, next, own, own + 1, next + 1, own, next + 1, next]);
        }
        self.add(&vertices, &indices, SOLID);
    }

    fn add_text(&mut self, atlas: &mut Atlas, text: &str, mut pen: Point, size: f32, color: Color) {
        let view = self.clip.unwrap_or(self.screen);
        if size < 2.0 || pen.y < view.y - size || pen.y > view.bottom() + size {
            return;
        }
        let drawn = size.round().min(LARGEST_LETTER);
        let stretch = if size > LARGEST_LETTER { size / drawn } else { 1.0 };
        for letter in text.chars() {
            match atlas.glyph(letter, drawn as u16) {
                // Whole pixels down keep stems sharp; across, true places keep the spacing even.
                Some(atlas::Glyph { source, target }) => self.add_quad(color, LETTER, |x, y| {
                    let corner = |rect: Rect| rect.center() + point(x * rect.w, y * rect.h) * 0.5;
                    let across = if text.len() == 1 { pen.x.round() } else { pen.x };
                    (
                        point(across, pen.y.round()) + corner(target) * stretch,
                        corner(source) * (1.0 / f32::from(atlas::SIDE)),
                    )
                }),
                None => self.atlas_full = true,
            }
            pen.x += font::advance(letter, size);
        }
    }
}
