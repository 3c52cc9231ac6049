//! Decides how much of a frame is copied from a texture. Scenery is most of a frame's cost, above
//! all in a software renderer, and it seldom changes.

use crate::ui::{Color, Rect, Shape};

/// All that the picture depends on beside its shapes: the screen, the scale, the colour beneath,
/// and the edition of the fonts.
pub type Conditions = (Rect, f32, Color, usize);

#[derive(Default)]
pub struct Layer {
    /// The last frame's, up to its last [`Shape::Still`].
    shapes: Vec<Shape>,
    conditions: Option<Conditions>,
    /// How many of those the texture holds.
    held: usize,
}

#[derive(Debug, PartialEq)]
pub struct Plan {
    /// How many of the frame's first shapes come from the texture.
    pub count: usize,
    /// Whether they must be drawn into it first.
    pub is_stale: bool,
}

impl Layer {
    /// Only what has stood for two frames is kept, so a scrolling map pays for no copy.
    pub fn plan(&mut self, shapes: &[Shape], conditions: Conditions) -> Plan {
        if self.conditions.replace(conditions) != Some(conditions) {
            self.shapes.clear();
        }
        let same = shapes.iter().zip(&self.shapes).take_while(|(new, old)| new == old).count();
        let (count, still) = (still_count(&shapes[..same]), still_count(shapes));
        self.shapes.truncate(count);
        self.shapes.extend_from_slice(&shapes[count..still]);
        let is_stale = std::mem::replace(&mut self.held, count) != count && count > 0;
        Plan { count, is_stale }
    }
}

fn still_count(shapes: &[Shape]) -> usize {
    shapes.iter().rposition(|shape| *shape == Shape::Still).map_or(0, |last| last + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A frame is a word, with a letter for each shape and `|` after what is still. Each plan is
    /// its count, with `!` if the texture is drawn. A frame that starts with a space is wider.
    fn plans(frames: &[&str]) -> String {
        let mut layer = Layer::default();
        let plan = |frame: &&str| {
            let shape = |letter| match letter {
                b'|' => Shape::Still,
                _ => Shape::Clip(Some(Rect::new(letter.into(), 0.0, 1.0, 1.0))),
            };
            let shapes: Vec<Shape> = frame.trim().bytes().map(shape).collect();
            let screen = Rect::new(0.0, 0.0, if frame.starts_with(' ') { 9.0 } else { 8.0 }, 6.0);
            let Plan { count, is_stale } = layer.plan(&shapes, (screen, 1.0, Color::WHITE, 0));
            format!("{count}{}", if is_stale { "!" } else { "" })
        };
        frames.iter().map(plan).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn scenery_is_drawn_once_while_the_board_over_it_changes() {
        assert_eq!(plans(&["ab|x", "ab|y", "ab|z", "ab|"]), "0 3! 3 3");
    }

    #[test]
    fn nothing_is_kept_of_moving_scenery_or_of_a_plain_page() {
        assert_eq!(plans(&["a|x", "b|x", "c|x", "xy", "xy"]), "0 0 0 0 0");
    }

    #[test]
    fn the_texture_never_outlasts_a_change_of_its_shapes_or_its_size() {
        assert_eq!(plans(&["a|", "a|", "b|", "b|", " b|", " b|"]), "0 2! 0 2! 0 2!");
        assert_eq!(plans(&["a|b|", "a|b|", "a|c|", "a|d|", "a|d|"]), "0 4! 2! 2 4!");
    }
}
