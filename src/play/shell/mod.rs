//! The screen that every game is played on. It pauses, asks, deals, and shows results and replays;
//! the game supplies its board and its own commands.

pub mod outcome;
pub mod star_count;
pub mod state;

use serde_json::Value;
use std::fmt::Debug;

use super::saves::Elsewhere;
use super::{
    Command, Deal, Guide, Outcome, Painter, Parts, Placement, Replay, Seat, StarCount, Table,
    Timing,
};
use crate::puzzle::Rules;
use crate::scenery::Backdrop;
use crate::text::msg;
use crate::ui::widgets::{Look, Menu, icon_button, over};
use crate::ui::{Context, Effect, Env, Icon, Key, Screen, Sight, View};
use state::Dialog;

type SeatAt<P> = Seat<<P as Playable>::Rules, <P as Playable>::Command>;
type CommandOf<P> = Command<<P as Playable>::Command>;

pub trait Playable: Sized + 'static {
    type Rules: Timing;
    type Painter: Painter<Rules = Self::Rules>;
    type Command: Clone + Debug + 'static;

    const OUTCOME: Placement;

    fn guide() -> Guide;

    fn parts<'a>(&'a self, seat: &'a SeatAt<Self>, sight: &Sight) -> Parts<'a, CommandOf<Self>>;

    /// The shell adds help and the settings to it.
    fn pause_menu(&self, seat: &SeatAt<Self>, env: &Env) -> Menu<CommandOf<Self>>;

    /// Of a game that is over.
    fn outcome(&self, seat: &SeatAt<Self>, sight: &Sight) -> Option<Outcome<'_, CommandOf<Self>>>;

    fn update(&mut self, command: Self::Command, seat: &mut SeatAt<Self>, cx: &mut Context);

    fn tick(&mut self, seat: &mut SeatAt<Self>, cx: &mut Context);

    /// The game to put on the table next, if there is such a one.
    fn next_setup(
        &self,
        deal: Deal,
        seat: &SeatAt<Self>,
        env: &mut Env,
    ) -> Option<<Self::Rules as Rules>::Setup>;

    /// A game has come onto the table, new or resumed.
    fn begin(&mut self, seat: &SeatAt<Self>, cx: &mut Context);

    fn address(&self, seat: &SeatAt<Self>) -> String;

    fn facts(&self, seat: &SeatAt<Self>) -> Value;

    /// When the last move's motion ends, which a result over the board waits for.
    fn settles_at(&self) -> f64 {
        f64::MIN
    }

    /// Of a game that is won, if it has stars.
    fn stars(&self, _seat: &SeatAt<Self>) -> Option<StarCount> {
        None
    }

    fn backdrop(&self, seat: &SeatAt<Self>) -> Option<Backdrop> {
        Self::Painter::backdrop(seat.table.session().setup())
    }

    /// The screen is being covered or closed.
    fn leave(&mut self, _seat: &mut SeatAt<Self>, _env: &mut Env) {}

    /// Drops a move that is half made.
    fn interrupt(&mut self) {}
}

pub struct Shell<P: Playable> {
    play: P,
    seat: SeatAt<P>,
    begun: bool,
    /// When the last frame was drawn.
    ticked: f64,
}

impl<P: Playable> Shell<P> {
    pub fn new(play: P, table: Table<P::Rules>) -> Self {
        Self { play, seat: Seat::new(table), begun: false, ticked: f64::MAX }
    }

    fn pause(&mut self, env: &mut Env) {
        self.play.interrupt();
        self.seat.pause(env);
        self.seat.dialog.get_or_insert(Dialog::Pause);
    }

    fn deal(&mut self, deal: Deal, cx: &mut Context) {
        if let Some(setup) = self.play.next_setup(deal, &self.seat, cx.env) {
            self.seat.table.deal(cx.env, setup);
            self.seat.resume(cx.env);
            self.play.begin(&self.seat, cx);
        }
    }

    /// Takes in what another window has done to this game, and says whether there was anything.
    fn catch_up(&mut self, cx: &mut Context) -> bool {
        match self.seat.table.catch_up(cx.env) {
            None => return false,
            Some(Elsewhere::Ended) => {
                cx.notice(msg!("ended-elsewhere"));
                self.deal(Deal::New, cx);
            }
            Some(Elsewhere::WentOn) => {
                self.play.begin(&self.seat, cx);
                self.seat.follow_other_window();
            }
        }
        true
    }

    fn dialog(&self, env: &Env) -> Option<View<'_, CommandOf<P>>> {
        Some(match self.seat.dialog.as_ref()? {
            Dialog::Question(question) => question.view(),
            Dialog::Pause => {
                let menu = self.play.pause_menu(&self.seat, env);
                let menu = menu.offer(msg!("how-to-play"), Command::Guide);
                menu.offer(msg!("settings"), Command::Settings).view().on_key('p', Command::Resume)
            }
        })
    }

    fn game_and_dialog(
        &self,
        sight: &Sight,
    ) -> (View<'_, CommandOf<P>>, Option<View<'_, CommandOf<P>>>) {
        let mut parts = self.play.parts(&self.seat, sight);
        parts.tools.push(self.menu_button());
        parts.backdrop = self.play.backdrop(&self.seat);
        let mut dialog = self.dialog(sight.env);
        let is_over = self.seat.game().is_over();
        let outcome = is_over.then(|| self.play.outcome(&self.seat, sight)).flatten();
        let (settled, stars) = (self.play.settles_at(), self.play.stars(&self.seat));
        match (outcome, P::OUTCOME) {
            (Some(outcome), Placement::Beside) => parts.footer = outcome.beside(sight),
            (Some(outcome), Placement::Over) if sight.env.now >= settled => {
                if let Some(occasion) = &outcome.occasion {
                    return (
                        outcome.celebrate(occasion, stars, Command::Pause, settled, sight),
                        dialog,
                    );
                }
                dialog = dialog.or_else(|| Some(outcome.over(stars, Command::Pause)));
            }
            _ => {}
        }
        (parts.arrange(sight).covered(is_over && P::OUTCOME == Placement::Over), dialog)
    }

    fn menu_button<'a>(&self) -> View<'a, CommandOf<P>> {
        let (icon, name) = if self.seat.is_under_way() || P::OUTCOME == Placement::Over {
            (Icon::Pause, msg!("pause"))
        } else {
            (Icon::More, msg!("menu"))
        };
        icon_button(Look::Bare, icon, name, Command::Pause).on_key('p', Command::Pause)
    }
}

impl<P: Playable> Screen for Shell<P> {
    type Command = CommandOf<P>;

    fn view(&self, sight: &Sight) -> View<'_, Self::Command> {
        let (game, dialog) = self.game_and_dialog(sight);
        over(game, dialog).on_key(Key::F1, Command::Guide).on_key(Key::F2, Command::Deal(Deal::New))
    }

    fn update(&mut self, command: Self::Command, cx: &mut Context) {
        // What was decided on a picture that is out of date is not done.
        if self.catch_up(cx) && matches!(command, Command::Game(_) | Command::Deal(_)) {
            return cx.notice(msg!("went-on-elsewhere"));
        }
        match command {
            Command::Pause => self.pause(cx.env),
            Command::Resume => self.seat.resume(cx.env),
            Command::AskToDeal(deal) if self.seat.table.has_progress() => {
                let question =
                    Menu::new(msg!("give-up-question"), msg!("keep-playing"), Command::Resume);
                self.seat.ask(
                    question
                        .words(msg!("give-up-ends"))
                        .offer(msg!("give-up"), Command::Deal(deal)),
                );
            }
            Command::Deal(deal) | Command::AskToDeal(deal) => {
                self.seat.table.give_up(cx.env);
                self.deal(deal, cx);
            }
            Command::Replay => {
                self.seat.resume(cx.env);
                let replay = Replay::<P::Painter>::new(self.seat.table.session().record().clone());
                cx.push(replay.before(self.play.backdrop(&self.seat)));
            }
            Command::Guide => cx.push(P::guide()),
            Command::Settings => cx.effect(Effect::Settings),
            Command::CopyResult(date) => cx.effect(Effect::CopyResult(date)),
            Command::Leave => cx.pop(),
            Command::Game(own) => self.play.update(own, &mut self.seat, cx),
        }
    }

    fn address(&self) -> String {
        self.play.address(&self.seat)
    }

    fn facts(&self) -> Value {
        let mut facts = self.play.facts(&self.seat);
        if self.seat.hides_board() {
            facts["board"].take();
        }
        facts
    }

    fn tick(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        self.play.tick(&mut self.seat, cx);
        self.seat.table.tick(cx);
        let last = std::mem::replace(&mut self.ticked, cx.now());
        if let Some(sound) = self.play.stars(&self.seat).and_then(|stars| stars.cue(last, cx.env)) {
            cx.play(sound);
        }
        if self.seat.game().is_over() && cx.now() < self.play.settles_at() {
            cx.wake_at(self.play.settles_at());
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.begun, true) {
            self.play.begin(&self.seat, cx);
        }
        self.catch_up(cx);
        // A game that comes back after a crash was never noted as paused.
        self.seat.pause(cx.env);
        if self.seat.dialog.is_none() {
            self.seat.resume(cx.env);
        }
    }

    fn leave(&mut self, env: &mut Env) {
        self.play.interrupt();
        if self.catch_up(&mut Context::new(env)) {
            return;
        }
        self.seat.pause(env);
        self.play.leave(&mut self.seat, env);
        if self.seat.game().is_over() {
            self.seat.table.clear(env);
        }
    }

    fn blur(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        self.play.interrupt();
        if self.seat.table.is_running() && self.seat.game().is_timed() {
            self.pause(cx.env);
        } else {
            self.seat.table.stop_clock(cx.env);
        }
    }
}
