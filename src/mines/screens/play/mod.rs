//! A game of Minesweeper in the shell: its state, its commands, and what they do.

mod figures;
mod first_game;
mod menus;
mod result;
mod view;

use serde_json::{Value, json};

use super::advice::{Advice, Coach};
use super::board::gestures::GestureMap;
use super::board::{self, BoardPainter, spoken};
use super::board_picker::BoardPicker;
use super::guide;
use super::lessons::{LessonList, MistakeCollector};
use super::review::{Review, save_rawvf};
use super::source::{Source, save_branch, share_position};
use crate::mines::formats::mbf;
use crate::mines::generator::Generator;
use crate::mines::progress::{Mode, Preferences, Row};
use crate::mines::replays::Recording;
use crate::mines::{Action, Event, FirstClick, Kind, Layout, Minesweeper, Preset, Setup, Status};
use crate::play::{
    self, Deal, Guide, Outcome, Painter, Parts, Placement, Playable, SavedGame, Shell, Timing,
    sharing,
};
use crate::puzzle::{Cell, Rng, Rules, code};
use crate::store::{Archive, Saved};
use crate::text::{Message, msg};
use crate::ui::widgets::Menu;
use crate::ui::{
    Address, AnyScreen, Context, Env, Gesture, Place, Request, Route, ViewContext, WindowKind,
};
use figures::BoardClicks;
use first_game::Tip;

/// A newcomer's first games may end before the tips have been seen.
const GAMES_WITH_TIPS: u32 = 3;

#[derive(Clone, Debug)]
pub enum MinesCommand {
    Gesture(Gesture),
    Mark(Cell),
    /// Whether a tap flags or opens.
    TapFlags(bool),
    Zoom(f32),
    /// Asks first, if the game could still set a record.
    Ask(Help),
    Give(Help),
    /// Goes on to what the hint has to show next.
    NextSlide,
    HideOdds,
    /// Goes on from what a number says, in a first game.
    NextTip,
    /// Goes on through the proof of a loss.
    Why,
    TakeBack,
    Uncover,
    ChangeBoard,
    /// Goes to that size, in the same kind of board.
    SwitchSize(Preset),
    Lessons,
    Review,
    /// Plays this mode instead, from this cell.
    PlayInstead(Mode, Cell),
    Exchange,
    SaveRawvf,
    Paste,
    PickFile,
}

/// Everything that tells a player more than the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    Odds,
    Share,
    CopyPosition,
    CopyId,
    SaveMbf,
}

type Command = play::Command<MinesCommand>;
type MinesState = play::PlayState<Minesweeper, MinesCommand>;

impl Timing for Minesweeper {
    fn is_timed(&self) -> bool {
        self.is_in_progress()
    }

    fn has_begun(saved: &SavedGame<Self>, _: f64) -> bool {
        saved.state().is_in_progress()
    }

    fn pause_note(&self) -> Option<Action> {
        (self.is_in_progress() && !self.conduct().paused).then_some(Action::Pause)
    }
}

pub struct Play {
    mode: Mode,
    painter: BoardPainter,
    coach: Coach,
    collector: MistakeCollector,
    tap_flags: bool,
    /// Only in a player's first game.
    tip: Option<Tip>,
    /// The search for a board that needs no guess, with the cell that was opened first.
    generating: Option<(Cell, Generator)>,
    /// The cell to open in the first frame.
    opening: Option<Cell>,
    /// The figures of a game that is over, whether or not it counts.
    result: Option<Row>,
    board_clicks: Option<BoardClicks>,
}

impl Route for Source {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let (mode, opening, saved) = match *self {
            Self::Mode(mode, opening) => {
                let mut saved =
                    SavedGame::open(env, &mode.slot(), |it| mode.owns(it), |_, _| mode.setup());
                // Nothing but its slot leads back to a loaded board.
                if matches!(mode, Mode::Loaded(_)) {
                    saved.save(env);
                }
                (mode, opening, saved)
            }
            Self::Slot(slot) => match SavedGame::<Minesweeper>::resume(env, &slot) {
                Some(saved) => (Mode::of_saved(&slot, saved.session().setup()), None, saved),
                None => {
                    let last = Archive::<Minesweeper>::preferences(&mut env.store).mode();
                    return Box::new(Self::Mode(last, None)).open(env);
                }
            },
            Self::Branch(session) => {
                let saved = save_branch(*session, env);
                (
                    Mode::of_saved(saved.slot().unwrap_or_default(), saved.session().setup()),
                    None,
                    saved,
                )
            }
        };
        Archive::<Minesweeper>::change_preferences(&mut env.store, env.date, |it| {
            *it = it.after_playing(&mode)
        });
        Box::new(Shell::new(Play::new(mode, opening), saved)).open(env)
    }
}

fn setup_of(state: &MinesState) -> &Setup {
    state.saved.session().setup()
}

fn latest_cell(state: &MinesState) -> Option<Cell> {
    let session = state.saved.session();
    let latest = session.record().actions.iter().rev().find_map(|done| done.action.cell());
    latest.or(session.setup().layout().and_then(Layout::start))
}

/// Sharing a board is help only once the game has begun. A hint or the odds always is.
fn counts_as_help(help: Help, state: &MinesState) -> bool {
    state.game().is_in_progress()
        || matches!(help, Help::Hint | Help::Odds) && !state.game().is_over()
}

impl Play {
    fn new(mode: Mode, opening: Option<Cell>) -> Self {
        Self {
            mode,
            opening,
            painter: BoardPainter::default(),
            coach: Coach::default(),
            collector: MistakeCollector::default(),
            tap_flags: false,
            tip: None,
            generating: None,
            result: None,
            board_clicks: None,
        }
    }

    /// The size and kind that a change of board starts from.
    fn preferences(&self, env: &mut Env) -> Preferences {
        Archive::<Minesweeper>::preferences(&mut env.store).after_playing(&self.mode)
    }

    fn gestures<'a>(&self, state: &'a MinesState, env: &Env) -> GestureMap<'a> {
        // A backup may bring the switch's setting to a screen that has no switch.
        let tap_flags = self.tap_flags && env.system.touch;
        GestureMap { game: state.game(), settings: env.settings, tap_flags }
    }

    fn act(&mut self, action: Action, state: &mut MinesState, cx: &mut Context) {
        if self.generating.is_some() {
            return;
        }
        if let Some(start) = action.cell().filter(|_| state.game().needs_layout(action)) {
            return self.lay_mines(start, state, cx);
        }
        // The rules refuse only clicks on a finished game, which need no answer.
        let Ok(events) = state.saved.play(cx.env, action) else { return };
        self.painter.animate(cx.now(), &action, &events, state.game());
        if let Some(sound) = board::sound(&events) {
            cx.play(sound);
        }
        cx.announce(spoken::move_made(action, &events, state.game()));
        if events.iter().any(|event| !matches!(event, Event::Flagged(_) | Event::Unflagged(_))) {
            self.coach.forget();
            self.conclude(state, cx);
        }
        // A branch may begin with another player's moves, which are not this one's to practise.
        if state.game().is_over() && !matches!(self.mode, Mode::Branch(_)) {
            self.collector = MistakeCollector::of(state.saved.session().record());
        }
        self.teach(false, state, cx);
        state.resume(cx.env);
    }

    fn teach(&mut self, has_read_count: bool, state: &MinesState, cx: &mut Context) {
        let records = state.saved.archive().summary();
        let is_new = records.won == 0 && records.played < GAMES_WITH_TIPS;
        let is_first = is_new && !matches!(self.mode, Mode::Branch(_));
        let record = state.saved.session().record();
        self.tip = is_first.then(|| Tip::of(record, has_read_count)).flatten();
        if let Some(clue) = self.shown_tip(state, cx.env).and_then(Tip::clue) {
            cx.show_cell(clue.cell);
        }
    }

    /// A tip gives way to help, and is not for a player who wants no hints or the speed layout.
    fn shown_tip(&self, state: &MinesState, env: &Env) -> Option<Tip> {
        let is_wanted = env.settings.hints && !env.settings.speed_layout;
        self.tip.filter(|_| is_wanted && self.coach.message(state.game().tiles()).is_none())
    }

    fn lay_mines(&mut self, start: Cell, state: &mut MinesState, cx: &mut Context) {
        let (spec, kind) = (setup_of(state).spec(), setup_of(state).kind());
        let mut rng = Rng::from_number(cx.env.rng.bits());
        if let Some(logic) = kind.logic() {
            self.generating = Some((start, Generator::new(spec, start, logic, rng)));
            return self.go_on_generating(state, cx);
        }
        let first_click = if kind == Kind::Safe { FirstClick::Safe } else { FirstClick::Opening };
        self.start_on(Layout::random(spec, start, first_click, &mut rng), start, state, cx);
    }

    fn go_on_generating(&mut self, state: &mut MinesState, cx: &mut Context) {
        let Some((start, generator)) = &mut self.generating else { return };
        let (start, Some(found)) = (*start, cx.work(generator)) else { return };
        self.generating = None;
        match found {
            // Most Beginner boards suit the tips, so the search for one soon ends.
            Ok(layout)
                if self.tip.is_some()
                    && layout.spec().preset() == Some(Preset::Beginner)
                    && !first_game::suits_the_tips(&layout, start) =>
            {
                self.lay_mines(start, state, cx)
            }
            Ok(layout) => self.start_on(layout, start, state, cx),
            Err(failure) => state.ask(menus::no_board(failure, setup_of(state).kind())),
        }
    }

    fn start_on(&mut self, layout: Layout, start: Cell, state: &mut MinesState, cx: &mut Context) {
        match state.saved.amend(cx.env, Setup::laid(layout, setup_of(state).kind())) {
            Ok(()) => self.act(Action::Open(start), state, cx),
            Err(cause) => cx.notice(&cause),
        }
    }

    fn conclude(&mut self, state: &MinesState, cx: &mut Context) {
        let counted = state.saved.result().cloned();
        self.result = counted.or_else(|| Row::of(state.saved.session(), String::new(), 0));
        let ended = setup_of(state).layout().zip(self.result.as_ref());
        self.board_clicks = ended.map(|(layout, result)| BoardClicks::of(layout, result));
        let last = state.saved.session().record().actions.last();
        if let Some(last) = last.filter(|_| state.game().status() == Status::Lost) {
            self.coach.show(Advice::of_loss(state.game(), last.action), cx);
        }
    }

    fn ask_for(&mut self, help: Help, state: &mut MinesState, cx: &mut Context) {
        let setup = setup_of(state);
        if setup.layout().is_none() {
            state.resume(cx.env);
            cx.notice(msg!("mines-first-is-safe"));
        } else if counts_as_help(help, state)
            && setup.kind() != Kind::Known
            && !state.game().conduct().helped
        {
            state.ask(menus::confirm_help(help));
        } else {
            self.give(help, state, cx);
        }
    }

    fn give(&mut self, help: Help, state: &mut MinesState, cx: &mut Context) {
        if counts_as_help(help, state) {
            // The rules refuse a hint only in a game that is over.
            state.saved.play(cx.env, Action::Hint).ok();
        }
        match help {
            Help::Hint | Help::Odds => state.resume(cx.env),
            _ => state.answered(cx.env),
        }
        let Some(layout) = setup_of(state).layout() else { return };
        match help {
            Help::Hint => self.coach.show(Advice::hint(state.game(), latest_cell(state)), cx),
            Help::Odds => self.coach.wants_odds = true,
            Help::Share => sharing::share(cx, code::CodeKind::Board, &layout.to_string()),
            Help::CopyPosition => share_position(layout, state.game(), cx),
            Help::CopyId => {
                cx.ask(Request::Copy { text: layout.to_string(), done: msg!("mines-id-copied") });
            }
            Help::SaveMbf => {
                cx.ask(Request::SaveFile { name: "board.mbf".into(), bytes: mbf::write(layout) })
            }
        }
    }
}

impl Playable for Play {
    type Rules = Minesweeper;
    type Painter = BoardPainter;
    type Command = MinesCommand;

    const OUTCOME: Placement = Placement::Beside;

    fn guide() -> Guide {
        guide::page()
    }

    fn parts<'a>(&'a self, state: &'a MinesState, cx: &ViewContext) -> Parts<'a, Command> {
        self.view(state, cx)
    }

    fn pause_menu(&self, state: &MinesState, env: &Env) -> Menu<Command> {
        let figures = self.result.as_ref().map(|it| result::figures(it, self.board_clicks));
        menus::main(self, state, env).words(figures)
    }

    fn outcome(&self, state: &MinesState, cx: &ViewContext) -> Option<Outcome<'_, Command>> {
        let result = self.result.as_ref()?;
        // On a small screen a loss needs the room for its cause, and the menu has the figures.
        let is_crowded = !result.won && cx.window_kind() != WindowKind::Wide;
        let figures = match is_crowded || figures::spare_width(state, cx).is_some() {
            true => Message::facts([]),
            false => result::figures(result, self.board_clicks),
        };
        Some(result::outcome(result, figures, self, state, cx.env))
    }

    fn update(&mut self, command: MinesCommand, state: &mut MinesState, cx: &mut Context) {
        match command {
            MinesCommand::Gesture(gesture) => {
                if let Some(action) = self.gestures(state, cx.env).action_for(gesture) {
                    self.act(action, state, cx);
                }
            }
            MinesCommand::Mark(cell) => {
                self.act(self.gestures(state, cx.env).marking(cell), state, cx)
            }
            MinesCommand::TakeBack => self.act(Action::TakeBack, state, cx),
            MinesCommand::TapFlags(flags) => {
                self.tap_flags = flags;
                Archive::<Minesweeper>::change_preferences(&mut cx.env.store, cx.env.date, |it| {
                    it.tap_flags = flags
                });
            }
            MinesCommand::Zoom(factor) => cx.zoom(factor),
            MinesCommand::Ask(help) => self.ask_for(help, state, cx),
            MinesCommand::Give(help) => self.give(help, state, cx),
            MinesCommand::NextSlide => self.coach.step_or_end(state.game().tiles(), cx),
            MinesCommand::HideOdds => {
                self.coach.wants_odds = false;
                state.resume(cx.env);
            }
            MinesCommand::NextTip => {
                self.teach(true, state, cx);
                cx.release_focus();
            }
            MinesCommand::Why => self.coach.step_on(state.game().tiles(), cx),
            MinesCommand::Uncover => {
                self.painter.uncovered = !self.painter.uncovered;
                state.resume(cx.env);
            }
            MinesCommand::ChangeBoard => {
                state.resume(cx.env);
                // The keys should come back to the board, not to the button.
                cx.release_focus();
                let preferences = self.preferences(cx.env);
                cx.push(BoardPicker::new(preferences));
            }
            MinesCommand::SwitchSize(preset) => {
                let kind = self.preferences(cx.env).kind;
                cx.replace(Source::Mode(Mode::Fresh(preset.spec(), kind), None));
            }
            MinesCommand::Review => {
                state.resume(cx.env);
                cx.push(Review::new(Recording::of(state.saved.session().record().clone())));
            }
            MinesCommand::Lessons => {
                state.resume(cx.env);
                cx.push(LessonList::default());
            }
            MinesCommand::PlayInstead(mode, start) => cx.replace(Source::Mode(mode, Some(start))),
            MinesCommand::Exchange => state.ask(menus::exchange(state, cx.env)),
            MinesCommand::SaveRawvf => {
                state.resume(cx.env);
                save_rawvf(&Recording::of(state.saved.session().record().clone()), cx);
            }
            MinesCommand::Paste => cx.ask(Request::Paste),
            MinesCommand::PickFile => cx.ask(Request::PickFile),
        }
    }

    fn tick(&mut self, state: &mut MinesState, cx: &mut Context) {
        match self.opening.take().map(Action::Open) {
            Some(opening) if state.game().needs_layout(opening) => self.act(opening, state, cx),
            _ => self.go_on_generating(state, cx),
        }
        self.coach.refresh_odds(state.game());
        self.collector.tick(cx);
        if cx.env.settings.speed_layout && state.saved.is_running() {
            // Only the picture follows the tenths: the clock is still saved once a second.
            cx.wake_at(cx.now() + f64::from(100 - state.saved.time(cx.now()) % 100));
        }
    }

    /// A loaded board and a daily have no other to deal, so they start again.
    fn next_setup(&self, deal: Deal, state: &MinesState, _: &mut Env) -> Option<Setup> {
        let setup = setup_of(state);
        let day = setup.kind().day();
        if deal == Deal::New && self.mode.has_other_boards() {
            return Some(self.mode.setup());
        }
        Some(Setup::laid(setup.layout()?.clone(), day.map_or(Kind::Known, Kind::Daily)))
    }

    fn begin(&mut self, state: &MinesState, cx: &mut Context) {
        let collector = std::mem::take(&mut self.collector);
        *self = Self { collector, ..Self::new(self.mode.clone(), self.opening) };
        self.tap_flags = self.preferences(cx.env).tap_flags;
        // A retried board is of the known kind, but still needs no guess if its mode needs none.
        let kind = match (setup_of(state).kind(), &self.mode) {
            (Kind::Known, &Mode::Fresh(_, kind)) | (kind, _) => kind,
        };
        self.painter = BoardPainter::of_kind(kind);
        if let Some(cell) = latest_cell(state) {
            cx.show_cell(cell);
        }
        cx.announce(spoken::dealt(setup_of(state).kind(), state.game()));
        self.conclude(state, cx);
        self.teach(false, state, cx);
    }

    fn address(&self, state: &MinesState) -> Address {
        let place = match self.mode {
            Mode::Daily(day) => Place::Daily(day),
            _ => Place::Saved(state.saved.slot().unwrap_or_default().into()),
        };
        Address::of(Minesweeper::NAME, place)
    }

    fn facts(&self, state: &MinesState) -> Value {
        let mut facts = BoardPainter::facts(state.game());
        facts["screen"] = json!("mines");
        facts["clicks"] = json!(state.game().conduct().clicks);
        facts
    }
}
