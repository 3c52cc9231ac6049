//! Finding a position for a lesson, by playing small random games until one needs exactly its idea.

use std::collections::BTreeSet;

use super::drill::{Drill, DrillTask, SAME_RISK};
use super::topic::Topic;
use crate::mines::solver::{
    Analysis, Argument, Known, PatternName, Proof, QUICK, Reason, Step, Survey,
};
use crate::mines::{Action, FirstClick, Kind, Layout, Minesweeper, Position, Setup, Spec, Tile};
use crate::puzzle::{Cell, Job, Rng, Rules, Size};

const SIZE: Size = Size::new(6, 5);
/// In slides. A longer refutation is too much for a first lesson.
const LONGEST_REFUTATION: usize = 5;
/// The best guess must be this much safer than the next, so that a player can see the difference.
const CLEAR_MARGIN: f64 = 0.08;
/// A position of only a few covered cells gives its answer away.
pub(super) const FEWEST_COVERED: usize = 6;
/// `fewest_clicks` tries every subset of the numbers, so they must be few.
const MOST_CHORD_NUMBERS: usize = 8;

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
            let candidate = LessonCandidate::of(game.tiles(), &layout);
            if let Some(task) = candidate.task_for(self.topic) {
                let is_flagging = matches!(self.topic, Topic::Touching | Topic::Efficiency);
                return Some(Drill::new(
                    &layout,
                    if is_flagging { game.tiles() } else { &candidate.with_flags },
                    task,
                ));
            }
            for cell in candidate.next_to_open(&mut self.rng) {
                game.play(0, &Action::Open(cell)).ok();
            }
        }
        None
    }
}

/// A position that may suit a lesson.
struct LessonCandidate<'a> {
    layout: &'a Layout,
    without_flags: Position,
    /// Has a flag on each mine that follows from a single number.
    with_flags: Position,
    survey: Survey,
}

impl<'a> LessonCandidate<'a> {
    fn of(position: &Position, layout: &'a Layout) -> Self {
        let survey = Survey::of(position, layout.spec().mines());
        let mut with_flags = position.clone();
        for &mine in survey.all_mines.iter().flat_map(|step| &step.mines) {
            with_flags[mine] = Tile::Flag;
        }
        Self { layout, without_flags: position.clone(), with_flags, survey }
    }

    /// The cells that the simplest logic opens or, if there are none, a random safe cell.
    fn next_to_open(&self, rng: &mut Rng) -> Vec<Cell> {
        let easy = safe_cells(&self.survey.satisfied);
        let paired = rng.pick(&safe_cells(&self.survey.pairs));
        if !easy.is_empty() {
            return easy;
        }
        let is_lucky =
            |cell: &Cell| self.without_flags[*cell].can_open() && !self.layout.is_mine(*cell);
        paired
            .or_else(|| rng.pick(&SIZE.cells().filter(is_lucky).collect::<Vec<_>>()))
            .into_iter()
            .collect()
    }

    fn task_for(&self, topic: Topic) -> Option<DrillTask> {
        let Survey { all_mines, satisfied, pairs } = &self.survey;
        let has_easy_step = !satisfied.is_empty();
        let are_all_found = self.with_flags.count(|&tile| tile == Tile::Flag) == self.mines();
        if self.with_flags.count(|tile| tile.can_open()) < FEWEST_COVERED || are_all_found {
            return None;
        }
        match topic {
            Topic::Touching => (1..=2).contains(&all_mines.len()).then(|| {
                let mines = all_mines.iter().flat_map(|step| &step.mines);
                let prove = |&mine| Proof::of(&self.without_flags, self.mines(), mine, true);
                DrillTask::Flag(mines.filter_map(prove).collect())
            }),
            Topic::Satisfied => (1..=2).contains(&satisfied.len()).then(|| {
                DrillTask::Open(
                    satisfied.iter().flat_map(|step| self.proofs_from(&step.because)).collect(),
                )
            }),
            Topic::Chording => self.clearing_task(&self.with_flags),
            Topic::Efficiency => self.clearing_task(&self.without_flags),
            _ if has_easy_step => None,
            Topic::Supposing | Topic::Counting | Topic::Guessing => {
                pairs.is_empty().then(|| self.advanced_task(topic))?
            }
            _ => self.pattern_task(topic),
        }
    }

    /// Every step that two numbers allow must be the lesson's pattern.
    fn pattern_task(&self, topic: Topic) -> Option<DrillTask> {
        let pairs = &self.survey.pairs;
        let shows_topic = |step: &Step| {
            let mixes_ideas = step.pattern.is_some_and(|it| {
                it.is_reduced && matches!(it.name, PatternName::Hole | PatternName::Triangle)
            });
            step.pattern.is_some() && Topic::teaching(step.pattern) == topic && !mixes_ideas
        };
        if pairs.is_empty() || !pairs.iter().all(shows_topic) {
            return None;
        }
        let asks_for_a_mine = topic == Topic::OneTwo;
        let mut answers: Vec<Proof> =
            pairs.iter().flat_map(|step| self.proofs_from(&step.pattern_numbers)).collect();
        answers.retain(|proof| proof.is_mine == asks_for_a_mine);
        // The ideas speak of the cells that face the numbers, so one of those is shown.
        let numbers = &pairs[0].pattern_numbers;
        answers.sort_by_key(|proof| !numbers.iter().any(|number| number.is_beside(proof.cell)));
        let task = if asks_for_a_mine { DrillTask::Flag } else { DrillTask::Open };
        (!answers.is_empty()).then(|| task(answers))
    }

    fn mines(&self) -> usize {
        self.layout.spec().mines()
    }

    fn proofs_from(&self, numbers: &[Cell]) -> Vec<Proof> {
        Proof::all_from(&self.with_flags, self.mines(), numbers)
    }

    fn analysis(&self) -> Option<Analysis> {
        Analysis::of(&self.with_flags, self.mines(), None, QUICK).ok()
    }

    fn advanced_task(&self, topic: Topic) -> Option<DrillTask> {
        let analysis = self.analysis()?;
        let Some((last, earlier)) = analysis.steps.split_last() else {
            let mut risks: Vec<f64> = self
                .with_flags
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
        let mut known = Known::new(&self.with_flags);
        earlier.iter().for_each(|step| known.learn(step));
        let argument = Argument::of(last, &known)?;
        let supposed = if let Argument::Refutation(it) = &argument { Some(it.cell) } else { None };
        let fits = match (topic, argument) {
            (Topic::Supposing, Argument::Refutation(refutation)) => {
                last.reason == Reason::Many && refutation.length() <= LONGEST_REFUTATION
            }
            (Topic::Counting, Argument::Regions(_)) => true,
            _ => false,
        };
        fits.then(|| {
            let shown = Proof {
                cell: supposed.unwrap_or(last.safe[0]),
                is_mine: false,
                steps: analysis.steps.clone(),
            };
            let first = shown.cell;
            let prove = |cell| Proof::of(&self.with_flags, self.mines(), cell, false);
            let needs_the_idea = |proof: &Proof| {
                proof.steps.iter().any(Step::uses_counter) == (topic == Topic::Counting)
            };
            let others =
                analysis.cells_at(0.0).into_iter().filter(|&cell| cell != first).filter_map(prove);
            DrillTask::Open([shown].into_iter().chain(others.filter(needs_the_idea)).collect())
        })
    }

    /// A task to clear cells in few clicks. Chording must save at least two clicks, and none of the
    /// cells may be a zero, which would open others for free.
    fn clearing_task(&self, position: &Position) -> Option<DrillTask> {
        let cells = safe_cells(&self.survey.satisfied);
        if cells.iter().any(|&cell| self.layout.is_zero(cell)) {
            return None;
        }
        let plan = fewest_clicks(position, &self.survey.satisfied)?;
        let flags = plan.iter().filter(|action| matches!(action, Action::Flag(_))).count();
        let unflagged = self.with_flags.count(|&tile| tile == Tile::Flag)
            - position.count(|&tile| tile == Tile::Flag);
        // If the player has to place flags, some must be worth their click and some not.
        let has_wasteful_flag = unflagged == 0 || (1..unflagged).contains(&flags);
        (plan.len() + 2 <= cells.len() && has_wasteful_flag)
            .then_some(DrillTask::Clear { cells, plan })
    }
}

/// The shortest list of clicks that opens the safe cells of `satisfied`, which are the steps of
/// numbers whose mines are all known. Flags come first, then chords, then single cells.
fn fewest_clicks(position: &Position, satisfied: &[Step]) -> Option<Vec<Action>> {
    if satisfied.len() > MOST_CHORD_NUMBERS {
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

pub(super) fn safe_cells(steps: &[Step]) -> Vec<Cell> {
    let cells: BTreeSet<Cell> = steps.iter().flat_map(|step| step.safe.iter().copied()).collect();
    cells.into_iter().collect()
}
