//! A lower bound on the moves that a position needs to meet the riddle's goals.

use super::bits::Bits;
use super::geometry::Geometry;
use super::position::BitPosition;
use crate::dots::riddles::space::{MoveCount, NEVER};
use crate::dots::rules::effect::points;
use crate::dots::rules::path::{SHORTEST, SMALLEST_ENCLOSING_RING, SMALLEST_RING};
use crate::dots::{Dots, Goal, Piece};

/// The goals, each as the most that may be left at the end. A limit is `None` if there is no such
/// goal, and negative if the goal asks for more than there is.
pub struct GoalBounds {
    /// Each colour that the riddle has.
    colors: Vec<(Piece, Option<i64>)>,
    anchors: Option<i64>,
    ice: Option<i64>,
    loops: bool,
}

/// How one colour is spread over the columns. A *run* is a stretch of neighbouring columns that all
/// hold the colour. Dots never change column, so a path stays within one run.
#[derive(Default)]
struct ColumnRuns {
    /// How many runs hold a dot that must be cleared.
    to_visit: MoveCount,
    /// Whether one of those has too few dots for a path.
    is_stuck: bool,
    /// The dots in runs too small for a path.
    stranded: u32,
    largest: u32,
}

impl GoalBounds {
    pub fn of<B: Bits>(game: &Dots, start: &BitPosition<B>) -> Self {
        let limit = |goal, there: u32| {
            let needed = game.needed(goal);
            (needed > 0).then_some(i64::from(there) - i64::from(needed))
        };
        let limit_of = |piece| limit(Goal::of(piece), start.cells_of(piece).count());
        let (mut no_dots, mut anchors, mut ice) = (None, None, None);
        for &(goal, _) in &game.level().goals {
            match goal {
                Goal::Dots => no_dots = Some(0),
                Goal::Ice => ice = limit(goal, start.ice_in(!B::NONE)),
                Goal::Anchors => anchors = limit_of(Piece::Anchor),
                // The position counts points, and colours come next.
                Goal::Score | Goal::Color(_) => {}
                _ => unreachable!("masks_can_play refuses it"),
            }
        }
        let mut colors: Vec<_> = Piece::dots()
            .map(|dot| (dot, limit_of(dot).into_iter().chain(no_dots).min()))
            .collect();
        colors.retain(|&(dot, limit)| start.cells_of(dot).any() || limit.is_some_and(|n| n < 0));
        Self { colors, anchors, ice, loops: game.level().loops }
    }

    pub fn colors(&self) -> impl Iterator<Item = Piece> {
        self.colors.iter().map(|&(dot, _)| dot)
    }

    /// No win from here is shorter. It is 0 exactly when the goals are met.
    pub fn fewest_moves<B: Bits>(
        &self,
        position: &BitPosition<B>,
        geometry: &Geometry<B>,
    ) -> MoveCount {
        let for_pieces = self.for_pieces(position, geometry);
        for_pieces.max(self.for_ice(position)).max(for_score(position))
    }

    fn for_ice<B: Bits>(&self, position: &BitPosition<B>) -> MoveCount {
        match self.ice {
            // An empty cell is never filled again, so its ice can never be cracked.
            Some(limit) if i64::from(position.ice_in(!position.occupied())) > limit => NEVER,
            Some(limit) => (i64::from(position.ice_in(!B::NONE)) > limit).into(),
            None => 0,
        }
    }

    fn for_pieces<B: Bits>(&self, position: &BitPosition<B>, geometry: &Geometry<B>) -> MoveCount {
        let anchors = position.cells_of(Piece::Anchor);
        let in_the_way = match self.anchors {
            Some(..0) => return NEVER,
            Some(0) => geometry.beneath(anchors),
            _ => B::NONE,
        };
        let enclosing_ring =
            if geometry.diagonals { SMALLEST_RING } else { SMALLEST_ENCLOSING_RING };
        let mut may_enclose = false;
        let mut moves: MoveCount = 0;
        for &(dot, limit) in &self.colors {
            let dots = position.cells_of(dot);
            let must_go = if limit == Some(0) { dots } else { dots & in_the_way };
            let runs = ColumnRuns::of(dots, must_go, geometry);
            let exceeds = |count: u32| limit.is_some_and(|limit| i64::from(count) > limit);
            let is_wanted = must_go.any() || exceeds(dots.count());
            may_enclose |= self.loops && runs.largest as usize >= enclosing_ring;
            moves = moves.saturating_add(if self.loops && runs.largest as usize >= SMALLEST_RING {
                is_wanted.into()
            } else if runs.is_stuck || exceeds(runs.stranded) {
                NEVER
            } else {
                runs.to_visit.max(is_wanted.into())
            });
        }
        // A single loop could clear every colour by enclosing it.
        let for_dots = if may_enclose { moves.min(1) } else { moves };
        for_dots.max(self.anchors.is_some_and(|limit| i64::from(anchors.count()) > limit).into())
    }
}

fn for_score<B: Bits>(position: &BitPosition<B>) -> MoveCount {
    if position.points_needed == 0 {
        return 0;
    }
    let dots = position.dots().count() as usize;
    if points(dots, dots) < position.points_needed { NEVER } else { 1 }
}

impl ColumnRuns {
    fn of<B: Bits>(dots: B, must_go: B, geometry: &Geometry<B>) -> Self {
        let mut runs = Self::default();
        let mut run = B::NONE;
        for &column in &geometry.columns {
            if (dots & column).any() {
                run = run | dots & column;
            } else if run.any() {
                runs.add(run, must_go);
                run = B::NONE;
            }
        }
        runs.add(run, must_go);
        runs
    }

    fn add<B: Bits>(&mut self, run: B, must_go: B) {
        let (size, is_wanted) = (run.count(), (run & must_go).any());
        self.largest = self.largest.max(size);
        self.to_visit += MoveCount::from(is_wanted);
        if (size as usize) < SHORTEST {
            self.stranded += size;
            self.is_stuck |= is_wanted;
        }
    }
}
