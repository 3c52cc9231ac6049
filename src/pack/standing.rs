//! How far a player has come in a pack: which levels are open, and which is next.

use super::{Pack, Packed, id_of, is_level};
use crate::puzzle::Scene;

/// How many levels that have not been won are open at a time, so that one never blocks the way.
const OPEN_AHEAD: usize = 3;

/// A player's results, by each level's id.
pub trait Standing {
    /// The most that the level has earned; 0 until it is won.
    fn stars(&self, id: &str) -> u8;

    /// How many games of it have ended.
    fn attempts(&self, id: &str) -> usize;
}

/// How many levels among a pack's files are won, and how many there are. It parses none of them.
pub fn count_won(
    files: &[(&str, &[u8])],
    prefix: &str,
    standing: &impl Standing,
) -> (usize, usize) {
    let ids = files.iter().filter(|(name, _)| is_level(name)).map(|(name, _)| id_of(name));
    let won = ids.clone().filter(|id| standing.stars(&format!("{prefix}{id}")) > 0);
    (won.count(), ids.count())
}

/// How far a player has come in one world. Winning all of its levels earns its scene.
pub struct WorldStanding {
    pub name: Option<String>,
    pub scene: Scene,
    pub won: usize,
    pub levels: usize,
}

impl<L: Packed> Pack<L> {
    pub fn world_standings(&self, standing: &impl Standing) -> Vec<WorldStanding> {
        let each = self.worlds().into_iter().enumerate().map(|(place, (name, levels))| {
            let levels = &self.levels[levels];
            WorldStanding {
                name: name.map(Into::into),
                scene: self.scene_of_world(place),
                won: levels.iter().filter(|level| standing.stars(&level.id) > 0).count(),
                levels: levels.len(),
            }
        });
        each.collect()
    }

    pub fn total_stars(&self, standing: &impl Standing) -> u32 {
        self.levels.iter().map(|level| u32::from(standing.stars(&level.id))).sum()
    }

    /// How many of the pack's levels, from the first, can be played.
    pub fn unlocked(&self, standing: &impl Standing) -> usize {
        let furthest = self.levels.iter().rposition(|level| standing.stars(&level.id) > 0);
        (furthest.map_or(0, |index| index + 1) + OPEN_AHEAD).min(self.levels.len())
    }

    /// The level to suggest: the one after the furthest win, or else the first that lacks a star.
    /// Untried levels behind the player come first if they were added there, or teach a world's idea.
    pub fn next_up(&self, standing: &impl Standing) -> usize {
        let stars: Vec<u8> = self.levels.iter().map(|level| standing.stars(&level.id)).collect();
        let first = stars.iter().position(|&stars| stars > 0).unwrap_or(0);
        let after = stars.iter().rposition(|&stars| stars > 0).map_or(0, |index| index + 1);
        // No player can skip so many in a row.
        let has_gap = stars[first..after].windows(OPEN_AHEAD).any(|run| run == [0; OPEN_AHEAD]);
        let worlds = self.worlds();
        let opens_world = |index| worlds.iter().any(|(_, levels)| levels.start == index);
        let is_missed = |&index: &usize| {
            (has_gap || opens_world(index)) && standing.attempts(&self.levels[index].id) == 0
        };
        let weakest = || (0..stars.len()).min_by_key(|&index| stars[index]).unwrap_or(0);
        (first..after)
            .find(is_missed)
            .or((after < stars.len()).then_some(after))
            .unwrap_or_else(weakest)
    }
}
