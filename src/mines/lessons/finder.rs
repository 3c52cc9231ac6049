//! Finding a lesson's positions: small games are played until one needs its idea, and no other.

use std::collections::BTreeSet;

use super::drill::{Drill, DrillTask, SAME_RISK};
use super::topic::Topic;
use crate::mines::solver::{Analysis, Argument, Known, PatternName, QUICK, Reason, Step, Survey};
use crate::mines::{Action, FirstClick, Kind, Layout, Minesweeper, Position, Setup, Spec, Tile};
use crate::puzzle::{Cell, Job, Rng, Rules, Size};

const SIZE: Size = Size::new(6, 5);
/// In pictures; a longer one is too much for a first lesson.
const LONGEST_WALK: usize = 5;
/// By how much the best guess is safer than the next, so that it can be seen.
const CLEAR_MARGIN: f64 = 0.08;
/// A position of only a few covered cells gives its answer away.
const FEWEST_COVERED: usize = 6;
/// Every choice of numbers to chord on is tried, so there may be only so many.
const MOST_NUMBERS: usize = 8;

pub struct Finder {
    topic: Topic,
    rng: Rng,
}

impl Finder {
    pub fn new(topic: Topic, seed: u64) -> Self {
        Self { topic, rng: Rng::from_number(seed) }
    }
}

impl Job for Finder {
    type Output = Drill;

    /// Plays one game.
    fn advance(&mut self) -> Option<Drill> {
        let spec = Spec::new(SIZE, 4 + self.rng.below(5)).ok()?;
        let start = SIZE.cell(self.rng.below(SIZE.area()));
        let layout = Layout::random(spec, start, FirstClick::Opening, &mut self.rng);
        let mut game = Minesweeper::start(&Setup::laid(layout.clone(), Kind::Known));
        while !game.is_over() {
            let cx = Sight::of(game.tiles(), &layout);
            if let Some(task) = cx.task_for(self.topic) {
                let is_flagging = matches!(self.topic, Topic::Touching | Topic::Efficiency);
                return Some(Drill::new(
                    &layout,
                    if is_flagging { game.tiles() } else { &cx.flagged },
                    task,
                ));
            }
            for cell in cx.next_to_open(&mut self.rng) {
                game.play(0, &Action::Open(cell)).ok();
            }
        }
        None
    }
}

struct Sight<'a> {
    layout: &'a Layout,
    bare: Position,
    /// With a flag on each mine that one number gives away.
    flagged: Position,
    survey: Survey,
}

impl<'a> Sight<'a> {
    fn of(position: &Position, layout: &'a Layout) -> Self {
        let survey = Survey::of(position, layout.spec().mines());
        let mut flagged = position.clone();
        for &mine in survey.ringed.iter().flat_map(|step| &step.mines) {
            flagged[mine] = Tile::Flag;
        }
        Self { layout, bare: position.clone(), flagged, survey }
    }

    /// What the simplest logic opens or, where there is none, a lucky guess.
    fn next_to_open(&self, rng: &mut Rng) -> Vec<Cell> {
        let plain = safe_cells(&self.survey.satisfied);
        let paired = rng.pick(&safe_cells(&self.survey.pairs));
        if !plain.is_empty() {
            return plain;
        }
        let is_lucky = |cell: &Cell| self.bare[*cell].can_open() && !self.layout.is_mine(*cell);
        paired
            .or_else(|| rng.pick(&SIZE.cells().filter(is_lucky).collect::<Vec<_>>()))
            .into_iter()
            .collect()
    }

    fn task_for(&self, topic: Topic) -> Option<DrillTask> {
        let Survey { ringed, satisfied, pairs } = &self.survey;
        let is_plain = !satisfied.is_empty();
        let are_all_found =
            self.flagged.count(|&tile| tile == Tile::Flag) == self.layout.spec().mines();
        if self.flagged.count(|tile| tile.can_open()) < FEWEST_COVERED || are_all_found {
            return None;
        }
        match topic {
            Topic::Touching => ringed
                .first()
                .filter(|_| ringed.len() <= 2)
                .map(|step| DrillTask::Flag(step.mines[0])),
            Topic::Satisfied => satisfied
                .first()
                .filter(|_| satisfied.len() <= 2)
                .map(|step| DrillTask::Open(step.safe[0])),
            Topic::Chording => self.clearing(&self.flagged),
            Topic::Efficiency => self.clearing(&self.bare),
            _ if is_plain => None,
            Topic::Supposing | Topic::Counting | Topic::Guessing => {
                pairs.is_empty().then(|| self.beyond_pairs(topic))?
            }
            _ => self.pattern(topic),
        }
    }

    /// Every step that two numbers allow must be the lesson's pattern.
    fn pattern(&self, topic: Topic) -> Option<DrillTask> {
        let pairs = &self.survey.pairs;
        let is_plainly = |step: &Step| {
            let is_muddled = step.pattern.is_some_and(|it| {
                it.is_reduced && matches!(it.shape, PatternName::Hole | PatternName::Triangle)
            });
            step.pattern.is_some() && Topic::teaching(step.pattern) == topic && !is_muddled
        };
        if pairs.is_empty() || !pairs.iter().all(is_plainly) {
            return None;
        }
        if topic == Topic::OneTwo {
            return Some(DrillTask::Flag(*pairs[0].mines.first()?));
        }
        let analysis = self.analysis()?;
        let last = analysis.steps.last().filter(|last| is_plainly(last))?;
        Some(DrillTask::Open(last.safe[0]))
    }

    fn analysis(&self) -> Option<Analysis> {
        Analysis::of(&self.flagged, self.layout.spec().mines(), None, QUICK).ok()
    }

    fn beyond_pairs(&self, topic: Topic) -> Option<DrillTask> {
        let analysis = self.analysis()?;
        let Some((last, earlier)) = analysis.steps.split_last() else {
            let mut risks: Vec<f64> = self
                .flagged
                .iter()
                .filter(|(_, tile)| tile.can_open())
                .filter_map(|(cell, _)| analysis.chances[cell])
                .collect();
            risks.sort_by(f64::total_cmp);
            let safest = risks.partition_point(|&risk| risk <= risks[0] + SAME_RISK);
            let stands_out = risks.get(safest).is_some_and(|&next| next - risks[0] >= CLEAR_MARGIN);
            let is_a_choice = stands_out && 2 * safest <= risks.len() && !risks.contains(&1.0);
            return (topic == Topic::Guessing && is_a_choice).then_some(DrillTask::Guess);
        };
        let mut known = Known::nothing(&self.flagged);
        earlier.iter().for_each(|step| known.learn(step));
        let fits = match (topic, Argument::of(last, &known)?) {
            (Topic::Supposing, Argument::Refutation(walk)) => {
                last.reason == Reason::Many && walk.length() <= LONGEST_WALK
            }
            (Topic::Counting, Argument::Regions(_)) => true,
            _ => false,
        };
        fits.then(|| DrillTask::Open(last.safe[0]))
    }

    /// Chords must save two clicks, and no blank may open cells for free.
    fn clearing(&self, position: &Position) -> Option<DrillTask> {
        let cells = safe_cells(&self.survey.satisfied);
        if cells.iter().any(|&cell| self.layout.is_zero(cell)) {
            return None;
        }
        let plan = fewest(position, &self.survey.satisfied)?;
        let flags = plan.iter().filter(|action| matches!(action, Action::Flag(_))).count();
        let unflagged = self.flagged.count(|&tile| tile == Tile::Flag)
            - position.count(|&tile| tile == Tile::Flag);
        // Where flags are to be placed, one of them must not be worth its click.
        let tempts = unflagged == 0 || (1..unflagged).contains(&flags);
        (plan.len() + 2 <= cells.len() && tempts).then_some(DrillTask::Clear { cells, plan })
    }
}

/// `satisfied` are the steps of numbers whose mines are all known. Flags come first, then chords.
fn fewest(position: &Position, satisfied: &[Step]) -> Option<Vec<Action>> {
    if satisfied.len() > MOST_NUMBERS {
        return None;
    }
    let plan = |choice: u32| {
        let chorded = || {
            (0..)
                .zip(satisfied)
                .filter(move |(bit, _)| choice >> bit & 1 == 1)
                .map(|(_, step)| step)
        };
        let unflagged = |step: &'_ Step| {
            let around = position.size().around(step.because[0]);
            around
                .filter(|cell| position[*cell] == Tile::Covered && !step.safe.contains(cell))
                .collect::<Vec<_>>()
        };
        let flags: BTreeSet<Cell> = chorded().flat_map(unflagged).collect();
        let rest = safe_cells(satisfied)
            .into_iter()
            .filter(|cell| chorded().all(|step| !step.safe.contains(cell)));
        let chords = chorded().map(|step| Action::Chord(step.because[0]));
        flags.into_iter().map(Action::Flag).chain(chords).chain(rest.map(Action::Open)).collect()
    };
    (0..1 << satisfied.len()).map(plan).min_by_key(Vec::len)
}

fn safe_cells(steps: &[Step]) -> Vec<Cell> {
    let cells: BTreeSet<Cell> = steps.iter().flat_map(|step| step.safe.iter().copied()).collect();
    cells.into_iter().collect()
}
