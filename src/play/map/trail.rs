//! Where everything is on the map. Places are measured from the middle of the whole map, and a
//! position on the trail is a level's index, or a fraction between two.

use std::ops::Range;

use super::style::{LevelPlace, MapStyle, start_of};
use crate::pack::{Pack, Packed};
use crate::scenery::Backdrop;
use crate::ui::{Point, Rect, point};

/// The climb from one level to the next.
pub const LEVEL_SPACING: f32 = 80.0;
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
/// How many of a world's levels lie below its landmark, which then stands near the horizon.
const BELOW_LANDMARK: usize = 3;
const SMALLEST_LANDMARK: f32 = 140.0;
const LARGEST_LANDMARK: f32 = 280.0;

/// The part of the trail that crosses one scene: a world, or a part of a long one.
pub struct Section {
    /// Its world's place in [`Pack::worlds`].
    pub world: usize,
    pub begins_world: bool,
    pub backdrop: Backdrop,
    pub frame: Rect,
    /// The trail climbs past it with no level, so that nothing can cover it.
    pub landmark: Option<Rect>,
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
    pub style: MapStyle,
    /// Where each level is, and the index of its section.
    levels: Vec<(Point, usize)>,
}

impl Trail {
    /// It is as wide as the room, and at least as high.
    pub fn new(pack: &Pack<impl Packed>, style: MapStyle, room: Rect) -> Self {
        let parts = parts(pack);
        let lowest = SHORTEST_SECTION.max(room.h / parts.len().max(1) as f32);
        let swing = (room.w / 2.0 - EDGE_MARGIN).min(WIDEST_SWING);
        let landmark_side =
            (0.56 * room.w).min(0.5 * room.h).clamp(SMALLEST_LANDMARK, LARGEST_LANDMARK).round();
        // A landmark needs a level on each side of it.
        let gap_in =
            |part: &Part| if part.begins_world && part.count > 1 { landmark_side } else { 0.0 };
        let height_of = |part: &Part| {
            (TO_FIRST + LEVEL_SPACING * (part.count - 1) as f32 + gap_in(part) + TO_TOP).max(lowest)
        };
        let height: f32 = parts.iter().map(height_of).sum();
        let (mut sections, mut levels, mut foot) = (Vec::new(), Vec::new(), height / 2.0);
        for (section, part) in parts.iter().enumerate() {
            let frame = Rect::new(-room.w / 2.0, foot - height_of(part), room.w, height_of(part));
            let (gap, below) = (gap_in(part), BELOW_LANDMARK.min(part.count - 1));
            let side =
                if (section % 2 == 0) == (style == MapStyle::Footpath) { swing } else { -swing };
            let at = |place: usize| {
                let (steps, gap) =
                    if place < below { (below - 1 - place, 0.0) } else { (place - below, gap) };
                let climb = TO_FIRST + LEVEL_SPACING * place as f32 + gap;
                point(side * style.across(steps, section), foot - climb)
            };
            levels.extend((0..part.count).map(|place| (at(place), section)));
            let middle = point(-0.5 * side, at(below).y + (LEVEL_SPACING + gap) / 2.0);
            let landmark = (gap > 0.0).then(|| Rect::around(middle, gap, gap));
            // The sun keeps clear of the trail, which passes it near the section's end.
            let passes_left = at(part.count.saturating_sub(2)).x < 0.0;
            let Part { world, begins_world, .. } = *part;
            let backdrop =
                Backdrop::still(pack.scene_of_world(world), section as u64).lit_from(passes_left);
            sections.push(Section { world, begins_world, backdrop, frame, landmark });
            foot = frame.y;
        }
        Self { sections, width: room.w, height, style, levels }
    }

    /// Where the level at this index is, or else the last.
    pub fn stop(&self, index: usize) -> Point {
        self.levels.get(index).or(self.levels.last()).map_or(Point::default(), |&(at, _)| at)
    }

    pub fn place(&self, index: usize) -> LevelPlace {
        let section = &self.sections[self.levels[index].1];
        LevelPlace { index, world: section.world, scene: section.backdrop.scene }
    }

    /// The line from the level at this index to the next.
    pub fn leg(&self, index: usize) -> Vec<Point> {
        self.style
            .leg([index.saturating_sub(1), index, index + 1, index + 2].map(|it| self.stop(it)))
    }

    pub fn at(&self, position: f32) -> Point {
        start_of(&self.leg(position as usize), position.fract()).pop().unwrap_or_default()
    }

    /// The levels between two depths, and one more at each end.
    pub fn levels_within(&self, top: f32, foot: f32) -> Range<usize> {
        let first = self.levels.partition_point(|(at, _)| at.y > foot).saturating_sub(1);
        let end = self.levels.partition_point(|(at, _)| at.y > top) + 1;
        first..end.min(self.levels.len())
    }

    pub fn world_at(&self, depth: f32) -> usize {
        let found = self.sections.iter().find(|section| section.frame.y <= depth);
        found.or(self.sections.last()).map_or(0, |section| section.world)
    }
}

/// The levels of one section.
struct Part {
    world: usize,
    begins_world: bool,
    count: usize,
}

/// Each world's levels, in even parts if they are too many for one scene.
fn parts(pack: &Pack<impl Packed>) -> Vec<Part> {
    let split = |(world, (_, levels)): (usize, (Option<&str>, Range<usize>))| {
        let parts = levels.len().div_ceil(MOST_LEVELS);
        let cut = move |part: usize| levels.len() * part / parts;
        (0..parts).map(move |it| Part {
            world,
            begins_world: it == 0,
            count: cut(it + 1) - cut(it),
        })
    };
    pack.worlds().into_iter().enumerate().flat_map(split).collect()
}

#[cfg(test)]
mod tests {
    use super::super::stops::ROW_HEIGHT;
    use super::*;
    use crate::puzzle::Scene;

    struct Blank;

    impl Packed for Blank {
        type Error = std::fmt::Error;

        fn read(_: &[u8]) -> Result<Self, Self::Error> {
            Ok(Self)
        }

        fn name(&self) -> Option<&str> {
            None
        }

        fn scene(&self) -> Option<Scene> {
            None
        }
    }

    fn pack(worlds: &[usize]) -> Pack<Blank> {
        let manifest =
            worlds.iter().map(|levels| serde_json::json!({"name": "A", "levels": levels}));
        let manifest = serde_json::json!({"worlds": manifest.collect::<Vec<_>>()}).to_string();
        let mut pack = Pack::default();
        pack.add("pack.json", manifest.as_bytes()).unwrap();
        for number in 0..worlds.iter().sum() {
            pack.add(&format!("level{number}.json"), b"").unwrap();
        }
        pack
    }

    /// A stop, its picture and its name keep within a row, on whichever side they stand.
    #[test]
    fn each_world_has_a_landmark_in_the_window_that_no_stop_label_or_path_covers() {
        const HALF_PATH: f32 = 42.0;
        let sizes = [320.0, 360.0, 390.0, 480.0, 600.0, 844.0, 1280.0, 3840.0];
        let rooms = sizes
            .into_iter()
            .flat_map(|w| [180.0, 400.0, 700.0, 2000.0].map(|h| Rect::new(0.0, 0.0, w, h)));
        for (room, worlds) in
            rooms.flat_map(|room| [(room, &[10; 10][..]), (room, &[2, 3, 4, 30, 2, 12])])
        {
            let pack = pack(worlds);
            for style in [MapStyle::Footpath, MapStyle::Chain, MapStyle::Tiles] {
                let trail = Trail::new(&pack, style, room);
                let levels = 0..pack.levels.len();
                let rows = levels
                    .clone()
                    .map(|it| Rect::around(point(0.0, trail.stop(it).y), room.w, ROW_HEIGHT));
                let signs =
                    trail.sections.iter().map(|it| Rect::around(it.sign(), room.w, ROW_HEIGHT));
                let path = (0..20 * levels.end).map(|it| trail.at(it as f32 / 20.0));
                let path = path.map(|at| Rect::around(at, 2.0 * HALF_PATH, HALF_PATH));
                let taken: Vec<Rect> = rows.chain(signs).chain(path).collect();
                let landmarks =
                    trail.sections.iter().filter_map(|it| Some((it.frame, it.landmark?)));
                assert_eq!(landmarks.clone().count(), worlds.len());
                for (frame, landmark) in landmarks {
                    assert!(frame.contains(landmark.origin()) && landmark.right() <= frame.right());
                    let cover = taken.iter().find(|it| !it.intersection(landmark).is_empty());
                    assert_eq!(cover, None, "{style:?} in {room:?}: {landmark:?}");
                }
            }
        }
    }
}
