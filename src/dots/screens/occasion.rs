//! The wins that end a world, or the whole campaign.

use std::ops::Range;

use crate::dots::pack::Pack;
use crate::dots::progress::Records;
use crate::play::Occasion;
use crate::puzzle::Scene;
use crate::scenery::Backdrop;
use crate::text::{Message, msg};

/// A win of the level at `index`. One that is a first may be the last that its world lacked.
pub struct Win<'a> {
    pub pack: &'a Pack,
    pub index: usize,
    pub is_first: bool,
    pub records: &'a Records,
}

impl Win<'_> {
    pub fn occasion(&self, backdrop: Backdrop) -> Option<Occasion> {
        let everything = 0..self.pack.levels.len();
        if self.ends(&everything) {
            let headline = match self.unwon(&everything) {
                0 if self.pack.is_riddles() => msg!("riddle-all-solved"),
                _ if self.pack.is_riddles() => msg!("riddle-the-last"),
                0 => msg!("dots-journey-complete"),
                _ => msg!("dots-journey-end"),
            };
            return Some(Occasion {
                headline,
                standing: self.standing(&everything, None),
                backdrop,
            });
        }
        let (name, levels) =
            self.pack.worlds().into_iter().find(|(_, levels)| levels.contains(&self.index))?;
        let standing = self.standing(&levels, name);
        self.ends(&levels).then(|| Occasion {
            headline: farewell(backdrop.scene),
            standing,
            backdrop,
        })
    }

    fn ends(&self, levels: &Range<usize>) -> bool {
        self.index + 1 == levels.end || self.is_first && self.unwon(levels) == 0
    }

    fn stars(&self, levels: &Range<usize>) -> impl Iterator<Item = u32> {
        self.pack.levels[levels.clone()].iter().map(|level| self.records.stars(&level.id).into())
    }

    fn unwon(&self, levels: &Range<usize>) -> usize {
        self.stars(levels).filter(|&stars| stars == 0).count()
    }

    fn standing(&self, levels: &Range<usize>, world: Option<&str>) -> Message {
        let state = match (self.unwon(levels), world) {
            (0, Some(world)) => msg!("dots-world-complete", world = Message::authored(world)),
            (0, None) if self.pack.is_riddles() => {
                msg!("riddle-count-solved", count = levels.len())
            }
            (0, None) => msg!("dots-every-level-won"),
            (count, _) if self.pack.is_riddles() => msg!("riddle-to-solve", count),
            (count, _) => msg!("dots-levels-to-win", count),
        };
        let stars =
            msg!("dots-stars-of", stars = self.stars(levels).sum::<u32>(), most = 3 * levels.len());
        Message::facts([state, stars])
    }
}

fn farewell(scene: Scene) -> Message {
    match scene {
        Scene::Hills => msg!("dots-past-hills"),
        Scene::Mesas => msg!("dots-past-mesas"),
        Scene::Peaks => msg!("dots-past-peaks"),
        Scene::Sea => msg!("dots-past-sea"),
        Scene::Volcano => msg!("dots-past-volcano"),
        Scene::Summit => msg!("dots-past-summit"),
    }
}
