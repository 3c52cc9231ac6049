//! Recolours a riddle's dots so that it has a chosen par. It tries changing a single dot, and then
//! colours a plan for winning the shape and climbs from there.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::climb::Climb;
use super::pile::{Pile, with_swap};
use super::plan::Plan;
use crate::dots::rules::path::SHORTEST;
use crate::dots::{Color, Goal, Level, Piece, Queue, StartCell};
use crate::puzzle::{Budget, Cell, Job, Rng};

/// In tenths of a millisecond or so.
const BUDGET: Budget = Budget(40_000);
/// Most piles are solved at once. A call that leaves one half solved has taken a whole millisecond.
const PROVING_COST: usize = 10;
/// Far less than a solver has, so that the editor and the hints soon prove the par again.
const PROOF_BUDGET: Budget = Budget(60);
/// Longer wins are seldom proven.
const HIGHEST_PAR: u32 = 12;
/// It starts with the author's colours, or this many, and takes another after so much work.
const FEWEST_COLORS: usize = 3;
const WORK_PER_COLOR: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoColoring {
    /// The par or the colour goals need this many.
    TooFewDots(u32),
    /// Most of the work went on proofs that were slow.
    TooLarge,
    /// No colouring that was tried could be won in par moves.
    NoWin,
    /// Each could be won sooner. This is the highest par among them.
    ShorterWins(u32),
}

pub struct Recoloring {
    level: Level,
    shape: Arc<Level>,
    par: u32,
    rng: Rng,
    /// The changes of one dot that are still to try.
    repairs: Vec<Pile>,
    plan: Option<Plan>,
    climb: Climb,
    highest: u32,
    work: usize,
    work_on_proofs: usize,
    /// They have a budget of their own, so that they take nothing from the climb.
    work_on_repairs: usize,
}

impl Recoloring {
    /// The pars to offer. `None` unless it is a riddle with no problem but its colours.
    pub fn pars(level: &Level) -> Option<RangeInclusive<u32>> {
        shape_of(level).check().ok().filter(|()| level.is_riddle())?;
        let most = joinable(level) / SHORTEST as u32;
        let most = most.min(level.moves.unwrap_or(most)).clamp(1, HIGHEST_PAR);
        Some(most.min(2)..=most)
    }

    /// The result is never the colouring that the riddle has.
    pub fn new(level: &Level, par: u32, seed: u64) -> Self {
        let repairs = if level.par().is_none() { repairs(level) } else { Vec::new() };
        let mut level = level.clone();
        if let Some(riddle) = &mut level.riddle {
            riddle.par = Some(par);
        }
        Self {
            shape: shape_of(&level).into(),
            level,
            par,
            rng: Rng::from_number(seed),
            repairs,
            plan: None,
            climb: Climb::new(par, PROOF_BUDGET),
            highest: 0,
            work: 0,
            work_on_proofs: 0,
            work_on_repairs: 0,
        }
    }

    /// The share of the budget that is spent.
    pub fn progress(&self) -> f32 {
        (self.work + self.work_on_repairs) as f32 / (BUDGET.0 + self.work_on_repairs) as f32
    }

    fn obstacle(&self) -> Option<NoColoring> {
        let dots = self.level.supply(Goal::Dots);
        let for_par = (self.par * SHORTEST as u32).saturating_sub(joinable(&self.level) - dots);
        let needed = for_par.max(self.shape.target(Goal::Dots)).max(1);
        match self.highest {
            _ if dots < needed => Some(NoColoring::TooFewDots(needed)),
            _ if self.work < BUDGET.0 => None,
            _ if self.work_on_proofs > BUDGET.0 * 3 / 4 => Some(NoColoring::TooLarge),
            0 => Some(NoColoring::NoWin),
            highest => Some(NoColoring::ShorterWins(highest)),
        }
    }
}

impl Job for Recoloring {
    type Output = Result<Level, NoColoring>;

    fn advance(&mut self) -> Option<Self::Output> {
        if let Some(obstacle) = self.obstacle() {
            return Some(Err(obstacle));
        }
        let Self { level, shape, rng, repairs, plan, work, .. } = self;
        let par = self.par as usize;
        let propose = |best: Option<&Pile>| {
            let palette = palette(level, *work / WORK_PER_COLOR);
            let pile = match best {
                _ if !repairs.is_empty() => repairs.pop()?,
                Some(best) if rng.below(3) > 0 => with_swap(best, rng)?,
                Some(best) => with_new_color(best, &palette, rng)?,
                None => {
                    // A few more moves than par, because the pile usually has a shorter win too.
                    let new = || Plan::new(shape, par + rng.below(par / 4 + 1));
                    let is_finished = plan.get_or_insert_with(new).improve(rng);
                    pile_for(level, &plan.take_if(|_| is_finished)?, palette, rng)
                }
            };
            let colored = colored(level, &pile).playable().ok()?;
            Some((pile, colored))
        };
        let found = self.climb.advance(propose, |game| game.level().pieces().ne(level.pieces()));
        let on_proof = if self.climb.is_proving() { PROVING_COST } else { 0 };
        if self.repairs.is_empty() {
            self.work += on_proof.max(1);
            self.work_on_proofs += on_proof;
        } else if self.work_on_repairs < BUDGET.0 {
            self.work_on_repairs += on_proof.max(1);
        } else {
            self.repairs.clear();
        }
        self.highest = self.highest.max(self.climb.height().min(self.par - 1));
        found.map(Ok)
    }
}

fn joinable(level: &Level) -> u32 {
    level.pieces().filter(|piece| piece.is_joinable()).count() as u32
}

/// The riddle in one colour and with no loops. Its goals for colours become one for so many dots.
fn shape_of(level: &Level) -> Level {
    let mut shape = Level { loops: false, ..with_colors(level, |_, _, _| Color::Red) };
    let for_colors: u32 = Color::ALL.map(|color| level.target(Goal::Color(color))).iter().sum();
    let all = if level.has_goal(Goal::Dots) { level.supply(Goal::Dots) } else { 0 };
    shape.goals.retain(|(goal, _)| !matches!(goal, Goal::Color(_)));
    if for_colors + all > 0 {
        shape.set_goal(Goal::Dots, Some(for_colors.max(all)));
    }
    shape
}

fn colored(level: &Level, pile: &Pile) -> Level {
    with_colors(level, |x, height, _| pile[x][height])
}

/// Each change of one dot, since a riddle that is nearly right should stay nearly as it is. A shape
/// that has not been coloured yet has none.
fn repairs(level: &Level) -> Vec<Pile> {
    let mut colors = Color::ALL.to_vec();
    colors.retain(|&color| level.supply(Goal::Color(color)) > 0);
    if colors.len() < FEWEST_COLORS {
        return Vec::new();
    }
    let pile = pile_of(level);
    let mut changes = Vec::new();
    for (x, column) in pile.iter().enumerate() {
        for (height, own) in column.iter().enumerate() {
            for &color in colors.iter().filter(|&color| color != own) {
                let mut changed = pile.clone();
                changed[x][height] = color;
                changes.push(changed);
            }
        }
    }
    changes
}

fn pile_of(level: &Level) -> Pile {
    let mut pile: Pile = vec![Vec::new(); level.layout.size().width.into()];
    with_colors(level, |x, _, own| {
        pile[x].push(own);
        own
    });
    pile
}

/// `color_of` is given each dot's column, how many dots are below it and its colour, from the bottom up.
fn with_colors(level: &Level, mut color_of: impl FnMut(usize, usize, Color) -> Color) -> Level {
    let (mut level, size) = (level.clone(), level.layout.size());
    let mut heights = vec![0; size.width.into()];
    let mut paint = |x: usize, color: &mut Color| {
        *color = color_of(x, heights[x], *color);
        heights[x] += 1;
    };
    for cell in (0..size.height).rev().flat_map(|y| (0..size.width).map(move |x| Cell::new(x, y))) {
        if let StartCell::Fixed(Piece::Dot(color)) = &mut level.layout[cell] {
            paint(cell.x.into(), color);
        }
    }
    if let Some(riddle) = &mut level.riddle {
        let mut rows = riddle.queue.rows().to_vec();
        for (x, piece) in rows.iter_mut().rev().flat_map(|row| row.iter_mut().enumerate()) {
            if let Some(Piece::Dot(color)) = piece {
                paint(x, color);
            }
        }
        riddle.queue = Queue::from_rows(rows);
    }
    level
}

/// The colours that the author has painted or asked for, and then others.
fn palette(level: &Level, extra: usize) -> Vec<Color> {
    let is_used =
        |color| level.has_goal(Goal::Color(color)) || level.supply(Goal::Color(color)) > 0;
    let (mut palette, others): (Vec<_>, Vec<_>) = Color::ALL.iter().partition(|&&it| is_used(it));
    let wanted = FEWEST_COLORS.saturating_sub(palette.len()) + extra;
    palette.extend(others.into_iter().take(wanted));
    palette
}

/// A run of the plan takes a colour that a goal still needs, or else the next of the palette. Dots
/// that the plan leaves take any.
fn pile_for(level: &Level, plan: &Plan, mut palette: Vec<Color>, rng: &mut Rng) -> Pile {
    rng.shuffle(&mut palette);
    let mut pile = pile_of(level);
    pile.iter_mut().flatten().for_each(|color| *color = palette[rng.below(palette.len())]);
    let mut runs = plan.runs(pile.iter().map(Vec::len));
    rng.shuffle(&mut runs);
    let mut needed = Color::ALL.map(|color| level.target(Goal::Color(color)) as usize);
    for (run, &next) in runs.iter().zip(palette.iter().cycle()) {
        let color = palette.iter().copied().find(|&it| needed[it as usize] > 0).unwrap_or(next);
        needed[color as usize] = needed[color as usize].saturating_sub(run.len());
        run.iter().for_each(|&(x, height)| pile[x][height] = color);
    }
    pile
}

/// The pile with a random dot in a random colour, or `None` if that changes nothing.
fn with_new_color(pile: &Pile, palette: &[Color], rng: &mut Rng) -> Option<Pile> {
    let mut changed = pile.clone();
    let place = rng.below(pile.iter().map(Vec::len).sum());
    *changed.iter_mut().flatten().nth(place)? = rng.pick(palette)?;
    (changed != *pile).then_some(changed)
}
