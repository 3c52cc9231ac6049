//! Minesweeper in a replay: its speed so far, the odds on request, and the way to its review.

use serde_json::{Value, json};

use super::Review;
use crate::mines::replays::{Format, Recording};
use crate::mines::screens::board::status::{self, Mood};
use crate::mines::screens::board::{BoardPainter, marks, pointer};
use crate::mines::screens::{backdrop, names};
use crate::mines::solver::Analysis;
use crate::mines::{Action, Event, Kind, Layout, Measure, Minesweeper, Preset, Setup};
use crate::play::{Commentary, Painter, Playhead, Replay};
use crate::puzzle::{Cell, Millis, Record, Rules, Stamped};
use crate::scenery::Backdrop;
use crate::text::{Message, msg};
use crate::ui::widgets::{ButtonStyle, button, row};
use crate::ui::{
    Align, BoardMode, BoardShape, BoardView, Canvas, Context, Env, Request, Space, View,
    ViewContext, size,
};

/// Before this many milliseconds, a speed says nothing.
const EARLIEST_SPEED: f64 = 1000.0;
/// The time from each of the fewest clicks to the next.
const EVEN_PACE: Millis = 500;

pub fn replay_of(recording: Recording) -> Replay<BoardPainter> {
    Replay::with(recording.record.clone(), ReplayCommentary::new(recording))
}

/// The fewest clicks found, from a fully covered board.
pub fn replay_of_fewest(layout: &Layout, clicks: &[Action]) -> Replay<BoardPainter> {
    let timed = (0..).zip(clicks).map(|(index, &action)| Stamped { at: index * EVEN_PACE, action });
    let setup = Setup::laid(layout.clone().without_start(), Kind::Known);
    let record = Record::new(setup, timed.collect());
    let commentary = ReplayCommentary { is_played: false, ..ReplayCommentary::of(&record) };
    Replay::with(record, commentary).titled(msg!("mines-clicks-title"))
}

/// The file is named after the board and the time, so that one game does not replace another.
pub fn save_rawvf(recording: &Recording, cx: &mut Context) {
    let (spec, time) = (recording.record.setup.spec(), recording.record.duration());
    let board = spec.preset().map_or("custom", Preset::key);
    let name = format!("{board}-{}.{:03}.rawvf", time / 1000, time % 1000);
    match recording.to_rawvf() {
        Ok(text) => cx.ask(Request::SaveFile { name, bytes: text.into_bytes() }),
        Err(cause) => cx.notice(&cause),
    }
}

impl Painter for BoardPainter {
    type Rules = Minesweeper;
    type Commentary = ReplayCommentary;

    const WINGED: bool = false;

    fn backdrop(setup: &Setup) -> Option<Backdrop> {
        setup.kind().day().map(Backdrop::of_day)
    }

    fn of(setup: &Setup) -> Self {
        Self::of_kind(setup.kind())
    }

    fn scenery(own: Option<Backdrop>, env: &Env) -> Option<Backdrop> {
        backdrop::chosen(env).map(|chosen| own.unwrap_or(chosen))
    }

    fn replay_mode(_: &Minesweeper) -> BoardMode {
        BoardMode::Watching
    }

    fn board_shape(game: &Minesweeper) -> BoardShape {
        game.spec().size().into()
    }

    fn status<'a, C: 'a>(
        &'a self,
        game: &'a Minesweeper,
        time: Millis,
        cx: &ViewContext,
    ) -> View<'a, C> {
        let status = status::view(game, None, time, status::face(Mood::of(game)), cx.env);
        row([status]).justify(Align::Center)
    }

    fn facts(game: &Minesweeper) -> Value {
        json!({"board": game.rows(), "status": game.status(), "mines": game.spec().mines()})
    }

    fn contents(&self, game: &Minesweeper, cell: Cell) -> Message {
        self.words(game, cell)
    }

    fn animate(&mut self, now: f64, action: &Action, events: &[Event], _: &Minesweeper) {
        self.start_motion(now, action, events);
    }

    fn draw_ground(&self, canvas: &mut Canvas, view: &BoardView, _: &Self::Rules) {
        self.draw_covered(canvas, view);
    }

    fn draw_replay(
        &self,
        canvas: &mut Canvas,
        view: &BoardView,
        game: &Minesweeper,
        _: Option<(f32, &Action)>,
    ) {
        self.draw(canvas, view, game, &[]);
    }
}

#[derive(Clone, Debug)]
pub enum Command {
    ToggleOdds,
    Review,
}

pub struct ReplayCommentary {
    recording: Recording,
    /// `None` if the game ended before its mines were laid.
    bbbv: Option<Bbbv>,
    /// Clicks that no one played have no speed, and nothing to review.
    is_played: bool,
    wants_odds: bool,
    odds: Option<Analysis>,
    /// After how many actions the 3BV and the odds were worked out.
    followed: Option<usize>,
}

struct Bbbv {
    measure: Measure,
    total: usize,
    /// What a start cell solved, which counts for nothing in the speed.
    given: usize,
    solved: usize,
}

fn solved(measure: &Measure, game: &Minesweeper) -> usize {
    measure.bbbv_solved(|cell| game.tiles()[cell].is_open())
}

impl ReplayCommentary {
    fn new(recording: Recording) -> Self {
        let setup = &recording.record.setup;
        let bbbv = setup.layout().map(Measure::of).map(|measure| {
            let given = solved(&measure, &Minesweeper::start(setup));
            Bbbv { total: measure.bbbv(), given, solved: given, measure }
        });
        Self { recording, bbbv, is_played: true, wants_odds: false, odds: None, followed: None }
    }
}

impl Commentary<Minesweeper> for ReplayCommentary {
    type Command = Command;

    fn of(record: &Record<Minesweeper>) -> Self {
        Self::new(Recording::of(record.clone()))
    }

    fn foreign_title(&self) -> Option<Message> {
        let format = Some(self.recording.format).filter(|&format| format != Format::Record)?;
        Some(msg!("mines-replay-title", format = &format))
    }

    fn follow(&mut self, &Playhead { game, played, .. }: &Playhead<Minesweeper>) {
        if self.followed.replace(played) == Some(played) {
            return;
        }
        if let Some(bbbv) = &mut self.bbbv {
            bbbv.solved = solved(&bbbv.measure, game);
        }
        self.odds = (self.wants_odds && !game.is_over()).then(|| game.analyse(None)).flatten();
    }

    fn figures(&self, head: &Playhead<Minesweeper>) -> Option<Message> {
        if !self.is_played {
            let (played, count) = (head.played, self.recording.record.actions.len());
            return Some(msg!("mines-clicks-pace", played, count));
        }
        let Bbbv { total, given, solved, .. } = *self.bbbv.as_ref()?;
        let is_settled = head.time >= EARLIEST_SPEED || head.game.is_over() && head.time > 0.0;
        let speed = names::speed(is_settled.then(|| (solved - given) as f64 * 1000.0 / head.time));
        let pace = msg!("mines-replay-pace", solved, total, speed);
        let rough = self.odds.as_ref().filter(|odds| !odds.exact);
        Some(Message::facts([pace].into_iter().chain(rough.map(|_| msg!("mines-replay-rough")))))
    }

    fn buttons<'a>(&self) -> Option<View<'a, Command>> {
        let caption = if self.wants_odds { msg!("mines-hide") } else { msg!("mines-odds") };
        let odds = button(ButtonStyle::Quiet, caption, Command::ToggleOdds)
            .named(msg!("mines-odds"))
            .chosen(self.wants_odds)
            .on_key('o', Command::ToggleOdds);
        let review = button(ButtonStyle::Quiet, msg!("mines-replay-review"), Command::Review)
            .on_key('r', Command::Review);
        // Narrow enough to share a row with the zoom on a small phone.
        let narrow =
            |button: View<'a, Command>| button.prefer_width(size::TOUCH).ease(Space::Tight);
        self.is_played.then(|| row([odds, review].map(narrow)).gap(Space::Tight))
    }

    fn draw(&self, canvas: &mut Canvas, view: &BoardView, head: &Playhead<Minesweeper>) {
        BoardPainter::of(&self.recording.record.setup).draw_over(canvas, view, |canvas| {
            if let Some(odds) = &self.odds {
                marks::draw_odds(canvas, view, head.game.tiles(), &odds.chances);
            }
            pointer::draw(canvas, view, &self.recording, head);
        });
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::ToggleOdds => {
                self.wants_odds = !self.wants_odds;
                self.followed = None;
            }
            Command::Review => cx.push(Review::new(self.recording.clone())),
        }
    }
}
