//! A riddle in the shell: its state, its commands, and what they do.

use serde_json::{Value, json};

use super::board::{self, RiddlePainter};
use super::{Source, endless, guide, result, spoken};
use crate::mines::riddles::{
    Action, ClueName, Event, Hint, Mark, Mode, Region, RiddleGame, Setup, Tile,
};
use crate::mines::screens::advice::Advice;
use crate::mines::{self, Minesweeper, Position};
use crate::play::{
    self, Deal, Guide, Outcome, Painter, Parts, Placement, Playable, Reward, SavedGame, StarCount,
    Timing, sharing,
};
use crate::puzzle::code::CodeKind;
use crate::puzzle::{Cell, Grid, Millis, Rules, json};
use crate::sound::Sound;
use crate::text::msg;
use crate::ui::widgets::Menu;
use crate::ui::{Address, Context, Env, Gesture, Place, Request, ViewContext};

/// In milliseconds. A record keeps no longer pause, since nobody wants to watch a player think.
const LONGEST_PAUSE: f64 = 1500.0;
/// Nobody means a second move so soon. If it would be a slip, it is the rest of a double click.
const BOUNCE: f64 = 250.0;
/// From the winning move to its result.
const WIN_MOTION: f64 = 1100.0;

#[derive(Clone, Debug)]
pub enum RiddleCommand {
    Gesture(Gesture),
    Tool(Tool),
    /// What a key does to a cell, whatever the tool.
    Flag(Cell),
    Pencil(Cell, Mark),
    Erase,
    Light(Region),
    /// Asks for a hint, or goes on to its next step.
    Hint,
    /// Puts a hint or a counterexample away.
    Dismiss,
    Zoom(f32),
    /// The built-in riddle at this index.
    Next(usize),
    /// A new endless riddle.
    Another,
    Share,
    SaveFile,
}

/// What a plain press on a covered cell does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Open,
    Flag,
    Pencil,
}

pub type Command = play::Command<RiddleCommand>;
pub type RiddleState = play::PlayState<RiddleGame, RiddleCommand>;

impl Timing for RiddleGame {
    fn is_timed(&self) -> bool {
        false
    }

    fn has_begun(_: &SavedGame<Self>, _: f64) -> bool {
        false
    }
}

pub struct ShownHint {
    pub hint: Hint,
    pub advice: Advice,
    /// The board as the classic game's hints read it.
    pub position: Position,
}

#[derive(Default)]
pub struct Play {
    pub painter: RiddlePainter,
    pub tool: Tool,
    /// The clue that was last pressed. It stays lit, as a finger cannot hover.
    pub chosen: Option<ClueName>,
    pub hint: Option<ShownHint>,
    pub hides_slip: bool,
    /// Where the pointer went down.
    pub pressed: Option<Cell>,
    /// When the last action was played.
    acted_at: Option<f64>,
    /// When a pointer last made a move, and where.
    last_press: Option<(f64, Cell)>,
    /// The stars that this riddle had before.
    pub earlier_stars: u8,
}

impl Play {
    /// The slip whose counterexample is on show.
    pub fn slip(&self, game: &RiddleGame) -> Option<Action> {
        game.slip().filter(|_| !self.hides_slip).map(|(action, _)| action)
    }

    /// `is_secondary` is for the right button and the long press, which do what the tool does not.
    fn action_for(&self, game: &RiddleGame, cell: Cell, is_secondary: bool) -> Option<Action> {
        let Tile::Covered(mark) = game.tile(cell) else { return None };
        Some(match (self.tool, is_secondary, mark) {
            (Tool::Open, false, _) => Action::Open(cell),
            (Tool::Open | Tool::Flag, ..) => Action::Flag(cell),
            (Tool::Pencil, _, Some(Mark::Mine)) => Action::Pencil(cell, None),
            (Tool::Pencil, false, None) => Action::Pencil(cell, Some(Mark::Safe)),
            (Tool::Pencil, ..) => Action::Pencil(cell, Some(Mark::Mine)),
        })
    }

    fn gesture(&mut self, gesture: Gesture, state: &mut RiddleState, cx: &mut Context) {
        let (game, chords) = (state.game(), cx.env.settings.click_to_chord || cx.env.system.touch);
        match gesture {
            Gesture::Press(cell) => self.pressed = cell,
            // A pointer that lets go on another cell has slipped, or changed its mind.
            Gesture::Release(cell) => {
                match cell.filter(|&cell| self.pressed.take() == Some(cell)) {
                    Some(cell) => match self.action_for(game, cell, false) {
                        Some(action) => self.press(action, state, cx),
                        None => self.choose(cell, chords, state, cx),
                    },
                    None => self.chosen = None,
                }
            }
            Gesture::Secondary(cell) => match self.action_for(game, cell, true) {
                Some(action) => self.press(action, state, cx),
                None => self.chosen = board::clue_at(game, cell),
            },
            Gesture::Both(cell) => self.choose(cell, true, state, cx),
            Gesture::Activate(cell) => match self.action_for(game, cell, false) {
                Some(action) => self.act(action, state, cx),
                None => self.choose(cell, true, state, cx),
            },
            Gesture::Step(_) => self.chosen = None,
            Gesture::Drag(..) | Gesture::Cancel => {}
        }
    }

    /// Chords on a number that is ready for it, and otherwise lights a clue or puts its light out.
    fn choose(&mut self, cell: Cell, chords: bool, state: &mut RiddleState, cx: &mut Context) {
        let clue = board::clue_at(state.game(), cell);
        let rest =
            clue.filter(|&it| it == ClueName::Number(cell)).map(|it| state.game().rest_of(it));
        if chords && rest.is_some_and(|rest| rest.mines == 0 && rest.cells != 0) {
            return self.press(Action::Chord(cell), state, cx);
        }
        self.light(clue);
    }

    fn light(&mut self, clue: Option<ClueName>) {
        self.chosen = clue.filter(|_| self.chosen != clue);
    }

    /// Plays a pointer's action, unless it is a stray one that would cost a slip.
    fn press(&mut self, action: Action, state: &mut RiddleState, cx: &mut Context) {
        let Some(cell) = action.cell() else { return };
        let earlier = self.last_press.replace((cx.now(), cell));
        let is_bounce =
            earlier.is_some_and(|(at, near)| cx.now() - at < BOUNCE && near.steps_to(cell) <= 1);
        let would_slip = || state.game().clone().play(0, &action) == Ok(vec![Event::Slipped(cell)]);
        if !(is_bounce && would_slip()) {
            self.act(action, state, cx);
        }
    }

    fn act(&mut self, action: Action, state: &mut RiddleState, cx: &mut Context) {
        // The same slip again tells the player nothing new, so it only shows its answer again.
        if state.game().slip().is_some_and(|(slip, _)| slip == action) {
            self.hides_slip = false;
            return;
        }
        let pause = self.acted_at.replace(cx.now()).map_or(LONGEST_PAUSE, |at| cx.now() - at);
        let at = state
            .saved
            .session()
            .record()
            .duration()
            .saturating_add(pause.min(LONGEST_PAUSE) as Millis);
        let Ok(events) = state.saved.play_at(cx.env, at, action) else {
            return cx.notice(msg!("deduce-unjudged"));
        };
        let game = state.game();
        self.painter.animate(cx.now(), &action, &events, game);
        self.hides_slip = false;
        if let Some(sound) = sound(&events) {
            cx.play(sound);
        }
        if let Some(words) = spoken::move_made(action, &events, game) {
            cx.announce(words);
        }
        if !events.is_empty() {
            self.chosen = None;
            self.hint.take_if(|shown| !shown.outlasts(game, &events));
        }
    }

    fn next_step(&mut self, state: &mut RiddleState, cx: &mut Context) {
        self.chosen = None;
        if let Some(ShownHint { advice, position, .. }) = &mut self.hint {
            match advice.has_more(position) {
                true => advice.step_on(position),
                false => self.hint = None,
            }
            return;
        }
        let latest =
            state.saved.session().record().actions.iter().rev().find_map(|it| it.action.cell());
        self.hint = ShownHint::new(state.game(), latest);
        match &self.hint {
            Some(shown) => {
                shown.advice.cell().into_iter().for_each(|cell| cx.show_cell(cell));
                self.act(Action::Hint, state, cx);
            }
            None => cx.notice(msg!("riddle-too-large-to-hint")),
        }
    }
}

impl ShownHint {
    fn new(game: &RiddleGame, near: Option<Cell>) -> Option<Self> {
        let hint = game.hint(near)?;
        let advice = Advice::of_riddle(&hint, game, &|clue| board::place_of(game.riddle(), clue))?;
        Some(Self { hint, advice, position: position_of(game) })
    }

    /// Whether it still has cells to show after a move. A whole proof stays until they are played.
    fn outlasts(&mut self, game: &RiddleGame, events: &[Event]) -> bool {
        let (mines, safe) = self.hint.proof.proven();
        let mut cells = game.list(mines | safe).into_iter();
        self.position = position_of(game);
        !self.advice.has_more(&self.position)
            && !matches!(events, [Event::Slipped(_)] | [.., Event::Won])
            && cells.any(|cell| matches!(game.tile(cell), Tile::Covered(_)))
    }
}

fn position_of(game: &RiddleGame) -> Position {
    Grid::from_fn(board::shape(game).size, |cell| match game.tile(cell) {
        Tile::Covered(_) => mines::Tile::Covered,
        Tile::Flag => mines::Tile::Flag,
        Tile::Number(number) => mines::Tile::Open(number),
        Tile::Blank | Tile::Hole => mines::Tile::Open(0),
    })
}

fn sound(events: &[Event]) -> Option<Sound> {
    Some(match events {
        [] => return None,
        [.., Event::Won] => Sound::Win(3),
        [Event::Slipped(_)] => Sound::Refuse,
        [Event::Flagged(_)] => Sound::Flag,
        opened if opened.len() <= 5 => Sound::Tick,
        opened => Sound::Clear(opened.len() / 2),
    })
}

impl Playable for Play {
    type Rules = RiddleGame;
    type Painter = RiddlePainter;
    type Command = RiddleCommand;

    const OUTCOME: Placement = Placement::WithBoard;

    fn guide() -> Guide {
        guide::page()
    }

    fn parts<'a>(&'a self, state: &'a RiddleState, cx: &ViewContext) -> Parts<'a, Command> {
        self.view(state.game(), cx)
    }

    fn pause_menu(&self, state: &RiddleState, env: &Env) -> Menu<Command> {
        result::menu(state, env)
    }

    fn outcome(&self, state: &RiddleState, _: &ViewContext) -> Option<Outcome<'_, Command>> {
        Some(result::outcome(state, self.earlier_stars))
    }

    fn update(&mut self, command: RiddleCommand, state: &mut RiddleState, cx: &mut Context) {
        let file = || json::compact(state.game().riddle());
        match command {
            RiddleCommand::Next(index) => cx.replace(Source::new(Setup::built_in(index))),
            RiddleCommand::Another => {
                let making = endless::new_riddle(cx.env);
                cx.replace(making);
            }
            RiddleCommand::Share => sharing::share(cx, CodeKind::Riddle, &file()),
            RiddleCommand::SaveFile => cx.ask(Request::SaveFile {
                name: "riddle.json".into(),
                bytes: (file() + "\n").into(),
            }),
            RiddleCommand::Zoom(factor) => cx.zoom(factor),
            _ if state.game().is_over() => {}
            RiddleCommand::Gesture(gesture) => self.gesture(gesture, state, cx),
            RiddleCommand::Tool(tool) => self.tool = tool,
            RiddleCommand::Flag(cell) => self.act(Action::Flag(cell), state, cx),
            RiddleCommand::Pencil(cell, mark) => {
                let mark =
                    Some(mark).filter(|_| state.game().tile(cell) != Tile::Covered(Some(mark)));
                self.act(Action::Pencil(cell, mark), state, cx);
            }
            RiddleCommand::Erase => self.act(Action::Erase, state, cx),
            RiddleCommand::Light(region) => self.light(Some(ClueName::Region(region))),
            RiddleCommand::Hint => self.next_step(state, cx),
            RiddleCommand::Dismiss => {
                (self.hint, self.chosen, self.hides_slip) = (None, None, true);
                cx.release_focus();
            }
        }
    }

    fn tick(&mut self, _: &mut RiddleState, _: &mut Context) {}

    fn next_setup(&self, _: Deal, state: &RiddleState, _: &mut Env) -> Option<Setup> {
        let setup = state.game().setup();
        Some(setup.mode.index().map_or_else(|| setup.clone(), Setup::built_in))
    }

    fn begin(&mut self, state: &RiddleState, _: &mut Context) {
        *self = Self { earlier_stars: result::stars_of(state), ..Self::default() };
    }

    fn address(&self, state: &RiddleState) -> Address {
        let mode = &state.game().setup().mode;
        match (mode.index(), mode) {
            (Some(index), _) => Address::of(Minesweeper::NAME, Place::Riddle(index + 1)),
            (_, &Mode::Daily(day)) => Address::of(RiddleGame::NAME, Place::Daily(day)),
            _ => Address::of(
                RiddleGame::NAME,
                Place::Saved(state.saved.slot().unwrap_or_default().into()),
            ),
        }
    }

    fn facts(&self, state: &RiddleState) -> Value {
        let game = state.game();
        let mut facts = RiddlePainter::facts(game);
        facts["screen"] = json!("mines riddle");
        facts["counterexample"] = json!(self.slip(game).and(game.counterexample()));
        if let Some(shown) = self.hint.as_ref().filter(|it| !it.advice.has_more(&it.position)) {
            let (mines, safe) = shown.hint.proof.proven();
            facts["hint"] = json!({"mines": game.list(mines), "safe": game.list(safe)});
        }
        facts
    }

    fn settles_at(&self) -> f64 {
        self.painter.win.map_or(f64::MIN, |(_, at)| at + WIN_MOTION)
    }

    fn reward(&self, state: &RiddleState) -> Option<Reward> {
        let game = state.game();
        let stars = || StarCount::new(game.stars(), 0, [0, 0], self.settles_at());
        game.is_won().then(stars).map(Reward::Stars)
    }

    fn interrupt(&mut self) {
        self.pressed = None;
    }
}
