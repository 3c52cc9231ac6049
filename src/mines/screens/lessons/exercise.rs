//! One drill on the screen: the player's tries, what is said of them, and its answer.

use serde_json::{Value, json};

use crate::mines::lessons::{Drill, DrillTask, DrillVerdict};
use crate::mines::review::percent;
use crate::mines::screens::advice::{Advice, Coach};
use crate::mines::screens::board::gestures::GestureMap;
use crate::mines::screens::board::spoken;
use crate::mines::{Action, Position};
use crate::puzzle::{Cell, Rules};
use crate::sound::Sound;
use crate::text::{Message, msg};
use crate::ui::{Context, Env, Gesture, Settings};

#[derive(Clone, Debug)]
pub enum Command {
    Gesture(Gesture),
    Flag(Cell),
    TapFlags(bool),
    ShowMe,
    /// Through the answer, and then to what comes after it.
    Next,
    /// For the screen of a timed exercise to obey.
    Pause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExercisePhase {
    /// The idea is told, with its pattern marked if it has one.
    Introducing,
    Trying,
    Passed,
    Shown,
}

pub struct Exercise {
    /// The drill as it began.
    start: Drill,
    pub(super) drill: Drill,
    pub(super) phase: ExercisePhase,
    /// The switch of a touch screen. It starts on what the task asks for.
    pub(super) tap_flags: bool,
    /// What is said before the task or in place of it, with the cell that it is about.
    pub(super) remark: Option<(Message, Option<Cell>)>,
    pub(super) coach: Coach,
    /// A flag that solved it. The proof would show a bare mine there, as after a loss.
    pub(super) right_flag: Option<Cell>,
    /// It has one try, and a right move is not explained.
    pub(super) is_timed: bool,
    has_missed: bool,
}

impl Exercise {
    pub fn new(drill: Drill) -> Self {
        Self {
            start: drill.clone(),
            tap_flags: matches!(drill.task, DrillTask::Flag(_)),
            drill,
            phase: ExercisePhase::Trying,
            remark: None,
            coach: Coach::default(),
            right_flag: None,
            is_timed: false,
            has_missed: false,
        }
    }

    pub fn timed(drill: Drill, tap_flags: bool) -> Self {
        Self { is_timed: true, tap_flags, ..Self::new(drill) }
    }

    /// An exercise that is only watched, after its idea has been told.
    pub fn example(drill: Drill, idea: Message, cx: &mut Context) -> Self {
        let mut example = Self { phase: ExercisePhase::Introducing, ..Self::new(drill) };
        if let DrillTask::Open(proofs) | DrillTask::Flag(proofs) = &example.drill.task {
            let pattern = proofs
                .first()
                .and_then(|it| Advice::of_pattern(it, &example.drill.game, idea.clone()));
            example.coach.show(pattern, cx);
        }
        example.say(idea);
        example
    }

    pub fn is_being_tried(&self) -> bool {
        self.phase == ExercisePhase::Trying
    }

    /// Whether it was solved at the first try, and unaided.
    pub fn is_mastered(&self) -> bool {
        self.phase == ExercisePhase::Passed && !self.has_missed
    }

    pub fn say(&mut self, words: Message) {
        self.remark = Some((words, None));
    }

    pub fn position(&self) -> &Position {
        self.drill.game.tiles()
    }

    /// Says whether the player is done with it.
    pub fn update(&mut self, command: Command, cx: &mut Context) -> bool {
        match (command, self.phase) {
            (Command::TapFlags(flags), _) => self.tap_flags = flags,
            (Command::Gesture(gesture), ExercisePhase::Trying) => {
                if let Some(action) = self.gestures(cx.env).action_for(gesture) {
                    self.try_move(action, cx);
                }
            }
            (Command::Flag(cell), ExercisePhase::Trying) => self.try_move(Action::Flag(cell), cx),
            (Command::ShowMe, _) | (Command::Next, ExercisePhase::Introducing) => {
                self.drill = self.start.clone();
                self.remark = None;
                self.phase = ExercisePhase::Shown;
                self.explain(self.answers().first().copied(), cx);
            }
            (Command::Next, _)
                if self.coach.advice().is_some_and(|it| it.has_more(self.position())) =>
            {
                self.coach.step_on(self.drill.game.tiles(), cx);
                self.remark = None;
            }
            (Command::Next, _) => return true,
            (Command::Gesture(_) | Command::Flag(_) | Command::Pause, _) => {}
        }
        false
    }

    pub fn gestures(&self, env: &Env) -> GestureMap<'_> {
        // A lesson asks for chords, and has no use for question marks.
        let settings = Settings { click_to_chord: true, question_marks: false, ..env.settings };
        GestureMap {
            game: &self.drill.game,
            settings,
            tap_flags: self.tap_flags && env.system.touch,
        }
    }

    fn try_move(&mut self, action: Action, cx: &mut Context) {
        let verdict = self.drill.answer(action);
        let words = match verdict {
            DrillVerdict::Continues => {
                self.remark = None;
                if let Some(cell) = action.cell() {
                    cx.announce(spoken::marking(&self.drill.game, cell));
                }
                return cx.play(if matches!(action, Action::Flag(_)) {
                    Sound::Flag
                } else {
                    Sound::Tick
                });
            }
            DrillVerdict::Solved(_) if self.is_timed => {
                self.phase = ExercisePhase::Passed;
                self.say(msg!("drill-right"));
                // The move has been proven, so the rules accept it.
                self.drill.game.play(0, &action).ok();
                return cx.play(Sound::Star(0));
            }
            DrillVerdict::Solved(cell) => {
                self.phase = ExercisePhase::Passed;
                self.say(if self.has_missed {
                    msg!("drill-right-at-last")
                } else {
                    msg!("drill-right")
                });
                self.right_flag = action.cell().filter(|_| matches!(action, Action::Flag(_)));
                self.explain(Some(cell), cx);
                return cx.play(Sound::Star(0));
            }
            // A sound move is no miss, even if it is not what was asked for.
            DrillVerdict::OtherIdea if matches!(action, Action::Flag(_)) => {
                return self.say(msg!("drill-other-mine"));
            }
            DrillVerdict::OtherIdea => return self.say(msg!("drill-other-idea")),
            DrillVerdict::TooEasy => return self.say(msg!("drill-too-easy")),
            DrillVerdict::NotAFlag => return self.say(msg!("drill-not-a-flag")),
            DrillVerdict::NotATarget => return self.say(msg!("drill-not-dotted")),
            DrillVerdict::OutsideFrame => return self.say(msg!("drill-elsewhere")),
            DrillVerdict::Unproven(_, 0.0) => msg!("drill-is-safe"),
            DrillVerdict::Unproven(_, 1.0) => msg!("drill-is-mine"),
            DrillVerdict::Unproven(..) => msg!("drill-unproven"),
            DrillVerdict::Riskier(risk, least) => {
                msg!("drill-riskier", risk = percent(risk), least = percent(least))
            }
            DrillVerdict::TooManyClicks => {
                self.drill = self.start.clone();
                msg!("drill-too-many-clicks")
            }
        };
        let cell =
            if let DrillVerdict::Unproven(cell, _) = verdict { Some(cell) } else { action.cell() };
        self.remark = Some((words, cell.filter(|_| verdict != DrillVerdict::TooManyClicks)));
        self.has_missed = true;
        cx.play(Sound::Refuse);
        if self.is_timed {
            self.phase = ExercisePhase::Shown;
            self.drill = self.start.clone();
            self.explain(self.answers().first().copied(), cx);
        }
    }

    fn answers(&self) -> Vec<Cell> {
        self.drill.game.analyse(None).map_or(Vec::new(), |it| self.drill.answers(&it))
    }

    /// Marks an answer, and shows why it is one.
    fn explain(&mut self, answer: Option<Cell>, cx: &mut Context) {
        let (game, is_guess) = (&self.drill.game, self.drill.task == DrillTask::Guess);
        let advice = answer.and_then(|cell| match is_guess {
            true => Advice::pointing_at(cell, msg!("drill-least-risk")),
            false => Advice::of_proof(&self.drill.proof_of(cell)?, game.tiles()),
        });
        self.coach.show(advice, cx);
        self.coach.wants_odds = is_guess;
        self.coach.refresh_odds(game);
    }

    pub fn facts(&self) -> Value {
        let game = &self.drill.game;
        let mut facts = json!({"board": game.rows(), "mines": game.spec().mines(), "trying": self.is_being_tried()});
        facts["answers"] = json!(self.answers());
        if let DrillTask::Clear { plan, .. } = &self.drill.task {
            facts["plan"] = plan.iter().map(Action::to_string).collect();
        }
        facts
    }
}
