//! The screen that every game is played on. It pauses, asks, deals, and shows results and replays;
//! the game supplies its board and its own commands.

pub mod confetti;
pub mod ending;
pub mod outcome;
pub mod star_count;
pub mod state;

use serde_json::Value;
use std::fmt::Debug;

use super::saves::saved_game::Elsewhere;
use super::{
    Command, Deal, Guide, Outcome, Painter, Parts, Placement, PlayState, Replay, Reward, SavedGame,
    Timing,
};
use crate::puzzle::Rules;
use crate::scenery::Backdrop;
use crate::store::Saved;
use crate::text::msg;
use crate::ui::widgets::{ButtonStyle, Menu, icon_button, over};
use crate::ui::{Address, Context, Effect, Env, Icon, Key, Place, Screen, View, ViewContext};
use ending::Ending;
use state::Dialog;

type StateOf<P> = PlayState<<P as Playable>::Rules, <P as Playable>::Command>;
type CommandOf<P> = Command<<P as Playable>::Command>;

/// What a game supplies to the shell.
pub trait Playable: Sized + 'static {
    type Rules: Timing;
    type Painter: Painter<Rules = Self::Rules>;
    type Command: Clone + Debug + 'static;

    const OUTCOME: Placement;

    fn guide() -> Guide;

    fn parts<'a>(
        &'a self,
        state: &'a StateOf<Self>,
        cx: &ViewContext,
    ) -> Parts<'a, CommandOf<Self>>;

    /// The shell adds help and the settings to it.
    fn pause_menu(&self, state: &StateOf<Self>, env: &Env) -> Menu<CommandOf<Self>>;

    /// The result to show. It is asked for only when the game is over.
    fn outcome(
        &self,
        state: &StateOf<Self>,
        cx: &ViewContext,
    ) -> Option<Outcome<'_, CommandOf<Self>>>;

    fn update(&mut self, command: Self::Command, state: &mut StateOf<Self>, cx: &mut Context);

    fn tick(&mut self, state: &mut StateOf<Self>, cx: &mut Context);

    /// The game to deal next, or `None` if this one cannot be dealt again.
    fn next_setup(
        &self,
        deal: Deal,
        state: &StateOf<Self>,
        env: &mut Env,
    ) -> Option<<Self::Rules as Rules>::Setup>;

    /// A game has been dealt or resumed.
    fn begin(&mut self, state: &StateOf<Self>, cx: &mut Context);

    fn address(&self, state: &StateOf<Self>) -> Address;

    fn facts(&self, state: &StateOf<Self>) -> Value;

    /// When the last move's motion ends, which a result on a card waits for.
    fn settles_at(&self) -> f64 {
        f64::MIN
    }

    /// What a result on a card comes with, if the game has ended well.
    fn reward(&self, _state: &StateOf<Self>) -> Option<Reward> {
        None
    }

    fn backdrop(&self, state: &StateOf<Self>) -> Option<Backdrop> {
        Self::Painter::backdrop(state.saved.session().setup())
    }

    /// The game is about to be shown: it is new, or its screen has come to the top.
    fn enter(&mut self, _state: &mut StateOf<Self>, _cx: &mut Context) {}

    /// Drops a move that is half made.
    fn interrupt(&mut self) {}
}

pub struct Shell<P: Playable> {
    play: P,
    state: StateOf<P>,
    begun: bool,
    /// When the last frame was drawn.
    ticked: f64,
}

impl<P: Playable> Shell<P> {
    pub fn new(play: P, saved: SavedGame<P::Rules>) -> Self {
        Self { play, state: PlayState::new(saved), begun: false, ticked: f64::MAX }
    }

    fn pause(&mut self, env: &mut Env) {
        self.play.interrupt();
        self.state.pause(env);
        self.state.dialog.get_or_insert(Dialog::Pause);
    }

    fn deal(&mut self, deal: Deal, cx: &mut Context) {
        if let Some(setup) = self.play.next_setup(deal, &self.state, cx.env) {
            self.state.saved.deal(cx.env, setup);
            self.state.resume(cx.env);
            self.play.begin(&self.state, cx);
            self.play.enter(&mut self.state, cx);
        }
    }

    /// Takes in what another window has done to this game, and says whether there was anything.
    fn catch_up(&mut self, cx: &mut Context) -> bool {
        match self.state.saved.catch_up(cx.env) {
            None => return false,
            Some(Elsewhere::Ended) => {
                cx.notice(msg!("ended-elsewhere"));
                self.deal(Deal::New, cx);
            }
            Some(Elsewhere::WentOn) => {
                self.play.begin(&self.state, cx);
                self.state.follow_other_window();
            }
        }
        true
    }

    fn dialog(&self, env: &Env) -> Option<View<'_, CommandOf<P>>> {
        Some(match self.state.dialog.as_ref()? {
            Dialog::Question(question) => question.view(),
            Dialog::Pause => {
                let menu = self.play.pause_menu(&self.state, env);
                let menu = menu.offer(msg!("how-to-play"), Command::Guide);
                menu.offer(msg!("settings"), Command::Settings).view().on_key('p', Command::Resume)
            }
        })
    }

    fn menu_button<'a>(&self) -> View<'a, CommandOf<P>> {
        let (icon, name) = if self.state.game().is_in_progress() || P::OUTCOME != Placement::Beside
        {
            (Icon::Pause, msg!("pause"))
        } else {
            (Icon::More, msg!("menu"))
        };
        icon_button(ButtonStyle::Bare, icon, name, Command::Pause).on_key('p', Command::Pause)
    }

    fn ending<'a>(
        &self,
        outcome: Outcome<'a, CommandOf<P>>,
        parts: Parts<'a, CommandOf<P>>,
        cx: &ViewContext,
    ) -> View<'a, CommandOf<P>> {
        let ending = Ending {
            placement: P::OUTCOME,
            reward: self.play.reward(&self.state),
            is_grand: outcome.celebration.is_some(),
            since: self.play.settles_at(),
        };
        let card = outcome.card(Command::Pause, Command::ChooseScene, ending.is_compact(cx), cx);
        // The card has the menu's button.
        ending.view(Parts { tools: Vec::new(), ..parts }, card, cx).on_key('p', Command::Pause)
    }
}

impl<P: Playable> Screen for Shell<P> {
    type Command = CommandOf<P>;

    fn view(&self, cx: &ViewContext) -> View<'_, Self::Command> {
        let mut parts = self.play.parts(&self.state, cx);
        parts.tools.push(self.menu_button());
        parts.backdrop = P::Painter::scenery(self.play.backdrop(&self.state), cx.env);
        let is_over = self.state.game().is_over();
        let game = match is_over.then(|| self.play.outcome(&self.state, cx)).flatten() {
            None => parts.arrange(cx),
            Some(outcome) if P::OUTCOME == Placement::Beside => {
                Parts { footer: outcome.beside(cx), ..parts }.arrange(cx)
            }
            Some(_) if cx.env.now < self.play.settles_at() => parts.arrange(cx).covered(true),
            Some(outcome) => self.ending(outcome, parts, cx),
        };
        let screen = over(game, self.dialog(cx.env));
        screen.on_key(Key::F1, Command::Guide).on_key(Key::F2, Command::Deal(Deal::New))
    }

    fn update(&mut self, command: Self::Command, cx: &mut Context) {
        // The player chose this while looking at a board that another window has since changed.
        if self.catch_up(cx) && matches!(command, Command::Game(_) | Command::Deal(_)) {
            return cx.notice(msg!("went-on-elsewhere"));
        }
        match command {
            Command::Pause => self.pause(cx.env),
            Command::Resume => self.state.resume(cx.env),
            Command::AskToDeal(deal) if self.state.saved.would_give_up() => {
                let question =
                    Menu::new(msg!("give-up-question"), msg!("keep-playing"), Command::Resume);
                let question = question.words(match deal {
                    Deal::New => msg!("give-up-ends"),
                    Deal::Same => msg!("give-up-restarts"),
                });
                self.state.ask(question.offer(msg!("give-up"), Command::Deal(deal)));
            }
            Command::Deal(deal) | Command::AskToDeal(deal) => {
                self.state.saved.give_up(cx.env);
                self.deal(deal, cx);
            }
            Command::Replay => {
                self.state.resume(cx.env);
                let replay = Replay::<P::Painter>::new(self.state.saved.session().record().clone());
                cx.push(replay.before(self.play.backdrop(&self.state)));
            }
            Command::Guide => cx.push(P::guide()),
            Command::Settings => cx.go(Address::Settings),
            Command::CopyResult(date) => cx.effect(Effect::CopyResult(date)),
            Command::ChooseScene(scene) => {
                cx.env.change_settings(|settings| settings.scene = scene);
                cx.release_focus();
            }
            Command::Leave => cx.pop(),
            Command::Game(own) => self.play.update(own, &mut self.state, cx),
        }
    }

    fn address(&self) -> Address {
        // The address of a level or a daily would deal a new game in place of the result.
        match self.state.saved.slot().filter(|_| self.state.game().is_over()) {
            Some(slot) => Address::of(P::Rules::NAME, Place::Saved(slot.into())),
            None => self.play.address(&self.state),
        }
    }

    fn facts(&self) -> Value {
        let mut facts = self.play.facts(&self.state);
        if self.state.hides_board() {
            facts["board"].take();
        }
        facts
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.catch_up(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.state.saved.is_save_due(cx.now()) {
            self.catch_up(cx);
        }
        self.play.tick(&mut self.state, cx);
        self.state.saved.tick(cx);
        let last = std::mem::replace(&mut self.ticked, cx.now());
        if let Some(Reward::Stars(stars)) = self.play.reward(&self.state)
            && let Some(sound) = stars.cue(last, cx.env)
        {
            cx.play(sound);
        }
        if self.state.game().is_over() && cx.now() < self.play.settles_at() {
            cx.wake_at(self.play.settles_at());
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        let is_reopened = self.begun || !self.state.saved.is_fresh();
        if !std::mem::replace(&mut self.begun, true) {
            self.play.begin(&self.state, cx);
        }
        self.catch_up(cx);
        self.state.saved.keep_if_over(cx.env);
        self.play.enter(&mut self.state, cx);
        // After a crash the record lacks its pause, so one is noted now.
        self.state.pause(cx.env);
        if is_reopened && self.state.is_against_the_clock(cx.now()) {
            self.state.dialog.get_or_insert(Dialog::Pause);
        } else if self.state.dialog.is_none() {
            self.state.resume(cx.env);
        }
    }

    fn leave(&mut self, env: &mut Env) {
        self.play.interrupt();
        if self.catch_up(&mut Context::new(env)) {
            return;
        }
        self.state.pause(env);
    }

    fn close(&mut self, env: &mut Env) {
        self.state.saved.drop_if_over(env);
    }

    fn blur(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        self.play.interrupt();
        if self.state.saved.is_running() && self.state.game().is_timed() {
            self.pause(cx.env);
        } else {
            self.state.saved.stop_clock(cx.env);
        }
    }
}
