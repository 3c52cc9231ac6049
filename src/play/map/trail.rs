//! Where everything is on the map. Places are measured from the middle of the whole map, and a
//! position on the trail is a level's index, or a fraction between two.

use std::ops::Range;

use crate::pack::{Pack, Packed};
use crate::scenery::Backdrop;
use crate::ui::{Point, Rect, point};

/// The climb from one level to the next.
const LEVEL_SPACING: f32 = 72.0;
/// From the foot of a section to its sign and to its first level, and from its last to its top.
const TO_SIGN: f32 = 48.0;
const TO_FIRST: f32 = 124.0;
const TO_TOP: f32 = 84.0;
/// A section is as high as a scene needs, and no higher than one can fill.
const SHORTEST_SECTION: f32 = 440.0;
const MOST_LEVELS: usize = 12;
/// How far the trail swings to either side at most, and how far it keeps from the window's edge.
const WIDEST_SWING: f32 = 220.0;
const EDGE_MARGIN: f32 = 52.0;

/// The part of the trail that crosses one scene: a world, or a part of a long one.
pub struct Section {
    /// Its world's place in [`Pack::worlds`].
    pub world: usize,
    pub begins_world: bool,
    pub backdrop: Backdrop,
    pub frame: Rect,
}

impl Section {
    pub fn sign(&self) -> Point {
        point(0.0, self.frame.bottom() - TO_SIGN)
    }
}

pub struct Trail {
    /// From the foot up.
    pub sections: Vec<Section>,
    pub width: f32,
    pub height: f32,
    /// How far down each level is.
    depths: Vec<f32>,
}

impl Trail {
    /// It is as wide as the room, and at least as high.
    pub fn new(pack: &Pack<impl Packed>, room: Rect) -> Self {
        let parts = parts(pack);
        let lowest = SHORTEST_SECTION.max(room.h / parts.len().max(1) as f32);
        let height_of = |levels: &Range<usize>| {
            (TO_FIRST + LEVEL_SPACING * (levels.len() - 1) as f32 + TO_TOP).max(lowest)
        };
        let height: f32 = parts.iter().map(|(_, levels)| height_of(levels)).sum();
        let mut trail = Self { sections: Vec::new(), width: room.w, height, depths: Vec::new() };
        let mut foot = height / 2.0;
        for (world, levels) in parts {
            let frame =
                Rect::new(-room.w / 2.0, foot - height_of(&levels), room.w, height_of(&levels));
            trail.depths.extend(
                (0..levels.len()).map(|place| foot - TO_FIRST - LEVEL_SPACING * place as f32),
            );
            let begins_world = trail.sections.last().is_none_or(|last| last.world != world);
            // The sun keeps clear of the trail, which passes it near the section's end.
            let passes_left = trail.at(levels.end.saturating_sub(2) as f32).x < 0.0;
            let backdrop = Backdrop::still(pack.scene_of_world(world), trail.sections.len() as u64)
                .lit_from(passes_left);
            trail.sections.push(Section { world, begins_world, backdrop, frame });
            foot = frame.y;
        }
        trail
    }

    pub fn at(&self, position: f32) -> Point {
        let swing = (self.width / 2.0 - EDGE_MARGIN).min(WIDEST_SWING);
        let bend = 0.82 * (0.74 * position - 0.6).sin() + 0.18 * (0.31 * position).sin();
        let depth =
            |index: usize| self.depths.get(index).or(self.depths.last()).copied().unwrap_or(0.0);
        let (below, above) = (depth(position as usize), depth(position as usize + 1));
        point(swing * bend, below + (above - below) * position.fract())
    }

    /// The levels between two depths, and one more at each end.
    pub fn levels_within(&self, top: f32, foot: f32) -> Range<usize> {
        let first = self.depths.partition_point(|&depth| depth > foot).saturating_sub(1);
        let end = self.depths.partition_point(|&depth| depth > top) + 1;
        first..end.min(self.depths.len())
    }

    pub fn world_at(&self, depth: f32) -> usize {
        let found = self.sections.iter().find(|section| section.frame.y <= depth);
        found.or(self.sections.last()).map_or(0, |section| section.world)
    }
}

/// Each world's levels, in even parts if they are too many for one scene.
fn parts(pack: &Pack<impl Packed>) -> Vec<(usize, Range<usize>)> {
    let split = |(world, (_, levels)): (usize, (Option<&str>, Range<usize>))| {
        let count = levels.len().div_ceil(MOST_LEVELS);
        let cut = move |part: usize| levels.start + levels.len() * part / count;
        (0..count).map(move |part| (world, cut(part)..cut(part + 1)))
    };
    pack.worlds().into_iter().enumerate().flat_map(split).collect()
}
