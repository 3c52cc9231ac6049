//! One drill on the screen: the player's tries, what is said of them, and its answer.

use serde_json::{Value, json};

use crate::mines::review::percent;
use crate::mines::school::{Drill, Task, Verdict};
use crate::mines::screens::advice::Advice;
use crate::mines::screens::board::{self, BoardPainter, tile_rect};
use crate::mines::screens::marks;
use crate::mines::screens::moves::Moves;
use crate::mines::solver::Analysis;
use crate::mines::{Action, Position};
use crate::play::{Painter, Parts};
use crate::puzzle::Cell;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    self, Look, Offer, buttons, card, column, draw_cursor, icon, label, paragraph, row, segments,
    stack,
};
use crate::ui::{
    Align, BoardState, Canvas, Color, Context, Env, Form, Gesture, Handling, Icon, Ink, Settings,
    Sight, Sound, Space, TextStyle, View, size, width,
};

/// Room that is kept for the words, so that the board need not move for them.
const KEPT_HEIGHT: f32 = 104.0;

#[derive(Clone, Debug)]
pub enum Command {
    Gesture(Gesture),
    Flag(Cell),
    TapFlags(bool),
    ShowMe,
    /// Through the answer, and then to what comes after it.
    Next,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The idea is told, over a board with no marks yet.
    Introducing,
    Trying,
    Passed,
    Shown,
}

pub struct Exercise {
    /// As it began.
    start: Drill,
    drill: Drill,
    stage: Stage,
    painter: BoardPainter,
    tap_flags: bool,
    /// What is said before the task or in place of it, with the cell that it is about.
    remark: Option<(Message, Option<Cell>)>,
    advice: Option<Advice>,
    odds: Option<Analysis>,
    has_missed: bool,
}

impl Exercise {
    pub fn new(drill: Drill) -> Self {
        Self {
            start: drill.clone(),
            drill,
            stage: Stage::Trying,
            painter: BoardPainter::default(),
            tap_flags: false,
            remark: None,
            advice: None,
            odds: None,
            has_missed: false,
        }
    }

    /// One that is only watched, after its idea has been told.
    pub fn example(drill: Drill, idea: Message) -> Self {
        Self { stage: Stage::Introducing, remark: Some((idea, None)), ..Self::new(drill) }
    }

    pub fn is_being_tried(&self) -> bool {
        self.stage == Stage::Trying
    }

    /// At the first try, and unaided.
    pub fn is_mastered(&self) -> bool {
        self.stage == Stage::Passed && !self.has_missed
    }

    pub fn say(&mut self, words: Message) {
        self.remark = Some((words, None));
    }

    fn position(&self) -> &Position {
        self.drill.game.tiles()
    }

    /// Says whether the player is done with it.
    pub fn update(&mut self, command: Command, cx: &mut Context) -> bool {
        match (command, self.stage) {
            (Command::TapFlags(flags), _) => self.tap_flags = flags,
            (Command::Gesture(gesture), Stage::Trying) => {
                if let Some(action) = self.moves(cx.env).action_for(gesture) {
                    self.try_move(action, cx);
                }
            }
            (Command::Flag(cell), Stage::Trying) => self.try_move(Action::Flag(cell), cx),
            (Command::ShowMe, _) | (Command::Next, Stage::Introducing) => {
                self.drill = self.start.clone();
                self.remark = None;
                self.stage = Stage::Shown;
                self.explain(None, cx);
            }
            (Command::Next, _) => {
                match self.advice.as_mut().filter(|it| it.has_more(self.drill.game.tiles())) {
                    Some(advice) => {
                        advice.step_on(self.drill.game.tiles());
                        self.remark = None;
                    }
                    None => return true,
                }
            }
            (Command::Gesture(_) | Command::Flag(_), _) => {}
        }
        false
    }

    fn moves(&self, env: &Env) -> Moves<'_> {
        // A lesson asks for chords, and has no use for question marks.
        let settings = Settings { click_to_chord: true, question_marks: false, ..env.settings };
        Moves { game: &self.drill.game, settings, tap_flags: self.tap_flags }
    }

    fn try_move(&mut self, action: Action, cx: &mut Context) {
        let verdict = self.drill.answer(action);
        let words = match verdict {
            Verdict::Goes => {
                self.remark = None;
                return cx.play(if matches!(action, Action::Flag(_)) {
                    Sound::Flag
                } else {
                    Sound::Tick
                });
            }
            Verdict::Passes => {
                self.stage = Stage::Passed;
                self.say(msg!("drill-right"));
                self.explain(Some(action), cx);
                return cx.play(Sound::Star(0));
            }
            Verdict::Elsewhere => return self.say(msg!("drill-elsewhere")),
            Verdict::Unproven(_, 0.0) => msg!("drill-is-safe"),
            Verdict::Unproven(_, 1.0) => msg!("drill-is-mine"),
            Verdict::Unproven(..) => msg!("drill-unproven"),
            Verdict::Riskier(risk, least) => {
                msg!("drill-riskier", risk = percent(risk), least = percent(least))
            }
            Verdict::TooManyClicks => {
                self.drill = self.start.clone();
                msg!("drill-too-many-clicks")
            }
        };
        let cell =
            if let Verdict::Unproven(cell, _) = verdict { Some(cell) } else { action.cell() };
        self.remark = Some((words, cell.filter(|_| verdict != Verdict::TooManyClicks)));
        self.has_missed = true;
        cx.play(Sound::Refuse);
    }

    /// The reason for the player's own move, or else for the answer.
    fn explain(&mut self, own: Option<Action>, cx: &mut Context) {
        let (position, mines) = (self.position(), self.drill.game.spec().mines());
        self.advice = match (&self.drill.task, own) {
            (Task::Clear { .. }, _) => None,
            (Task::Guess, _) => {
                self.odds = self.drill.analysis();
                None
            }
            (_, Some(Action::Flag(cell))) | (&Task::Flag(cell), None) => {
                Advice::of_mine(position, mines, cell)
            }
            (_, Some(action)) => Advice::waiting(position, mines, action.cell()),
            (&Task::Open(cell) | &Task::OpenNear(cell, _), None) => {
                Advice::waiting(position, mines, Some(cell))
            }
        };
        if let Some(cell) = self.advice.as_ref().and_then(Advice::cell) {
            cx.show_cell(cell);
        }
    }

    fn words(&self) -> Message {
        let more = match (self.stage, &self.drill.task, &self.advice) {
            (Stage::Introducing, ..) => None,
            (.., Some(advice)) => Some(advice.message(self.position())),
            (Stage::Trying, Task::Open(_), _) => Some(msg!("drill-open")),
            (Stage::Trying, Task::OpenNear(..), _) => Some(msg!("drill-open-near")),
            (Stage::Trying, Task::Flag(_), _) => Some(msg!("drill-flag")),
            (Stage::Trying, Task::Guess, _) => Some(msg!("drill-guess")),
            (Stage::Trying, Task::Clear { plan, .. }, _) => {
                Some(msg!("drill-clear", count = plan.len(), made = self.drill.clicks))
            }
            (_, Task::Guess, _) => Some(msg!("mines-odds-exact")),
            (Stage::Shown, Task::Clear { cells, plan }, _) => {
                Some(msg!("drill-plan", cells = cells.len(), count = plan.len()))
            }
            (_, Task::Clear { cells, .. }, _) => {
                Some(msg!("drill-cleared", cells = cells.len(), count = self.drill.clicks))
            }
            _ => None,
        };
        Message::sentences(self.remark.iter().map(|(words, _)| words.clone()).chain(more))
    }

    fn draw(&self, canvas: &mut Canvas, board: &BoardState) {
        let view = &board.view;
        board::draw_frame(canvas, view);
        let sunk =
            if self.is_being_tried() { self.moves(canvas.env).sunk(board) } else { Vec::new() };
        self.painter.draw(canvas, view, &self.drill.game, &sunk);
        canvas.clipped(view.viewport.inset(-2.0), |canvas| {
            match &self.drill.task {
                Task::Clear { cells, plan } => {
                    marks::draw_targets(canvas, view, self.position(), cells);
                    marks::draw_plan(
                        canvas,
                        view,
                        if self.stage == Stage::Shown { plan } else { &[] },
                    );
                }
                &Task::OpenNear(middle, reach) => {
                    marks::draw_frame_around(canvas, view, middle, reach)
                }
                _ => {}
            }
            if let Some(odds) = &self.odds {
                marks::draw_odds(canvas, view, self.position(), &odds.chances);
            }
            if let Some(advice) = &self.advice {
                advice.draw(canvas, view, self.position());
            }
            if let Some(&(_, Some(cell))) = self.remark.as_ref() {
                let (rect, radius) = tile_rect(canvas, view, cell);
                canvas.outline(rect, radius, 3.0, Color::RED);
            }
            draw_cursor(canvas, board, 0.22);
        });
    }

    /// `progress` stands beside the count of mines.
    pub fn view<'a>(
        &'a self,
        heading: View<'a, Command>,
        progress: View<'a, Command>,
        sight: &Sight,
    ) -> View<'a, Command> {
        let (game, is_tried) = (&self.drill.game, self.is_being_tried());
        let mut board = widgets::board(
            game.spec().size(),
            Handling::Pressing,
            Command::Gesture,
            |canvas, board| self.draw(canvas, board),
        );
        if let Some(cell) = sight.board.and_then(|board| board.pointed) {
            board = board.on_key('f', Command::Flag(cell));
        }
        let left = self
            .advice
            .as_ref()
            .and_then(Advice::mines_in_question)
            .map_or(game.mines_left(), |left| left as i32);
        let counter = row([
            icon(Icon::Mine, size::ICON),
            label(TextStyle::Heading, msg!("drill-mines-left", count = left)),
        ]);
        let status = row([progress.grow(), counter.gap(Space::Tight)]).gap(Space::Large);
        let parts = Parts {
            status: Some(stack([status.max_width(width::DIALOG)])),
            ..Parts::new(
                heading,
                board.leads(is_tried).pad(Space::Tight, Space::Tight),
                self.footer(sight),
            )
        };
        parts.arrange(sight)
    }

    fn footer<'a>(&self, sight: &Sight) -> View<'a, Command> {
        let ink = if self.remark.as_ref().is_some_and(|(_, cell)| cell.is_some()) {
            Ink::Danger
        } else {
            Ink::Text
        };
        let words = card(stack([paragraph(TextStyle::Body, self.words()).ink(ink).centered()]));
        let words = if sight.form() == Form::Sideways {
            words.grow()
        } else {
            words.prefer_height(KEPT_HEIGHT)
        };
        let controls = if self.is_being_tried() {
            let options = [(msg!("mines-tap-open"), false), (msg!("mines-tap-flag"), true)];
            let switch = sight.env.system.touch.then(|| {
                segments(msg!("mines-tap-to"), options, self.tap_flags, Command::TapFlags).grow()
            });
            let show = buttons(1, [Offer::new(msg!("drill-show-me"), Command::ShowMe)])
                .on_key('h', Command::ShowMe);
            row(switch).with(show.grow()).gap(Space::Tight)
        } else {
            widgets::button(Look::Accent, msg!("mines-next"), Command::Next)
                .on_key('h', Command::Next)
        };
        column([column([words, controls]).gap(Space::Small).max_width(width::FORM).grow()])
            .justify(Align::End)
    }

    pub fn facts(&self) -> Value {
        let mut facts = BoardPainter::facts(&self.drill.game);
        facts["trying"] = json!(self.is_being_tried());
        if let Task::Clear { plan, .. } = &self.drill.task {
            facts["plan"] = plan.iter().map(Action::to_string).collect();
        }
        facts
    }
}
