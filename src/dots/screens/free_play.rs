//! The modes of free play, with their best scores, and the endless riddles.

use std::rc::Rc;

use super::endless_riddle::EndlessRiddle;
use super::source::Source;
use crate::dots::Dots;
use crate::dots::bots::Difficulty;
use crate::dots::free::FreePlay;
use crate::dots::progress::{Mode, Preferences};
use crate::puzzle::Rules;
use crate::scenery::Backdrop;
use crate::store::Archive;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, card, column, list_row, note, page, segments, stack,
};
use crate::ui::{Address, Context, Place, Screen, Space, View, ViewContext, width};

#[derive(Clone, Debug)]
pub enum Command {
    /// Shows the modes without loops, or those with them.
    Chains(bool),
    Play(FreePlay),
    Riddles(Difficulty),
}

#[derive(Default)]
pub struct FreePlayPage {
    chains: bool,
    /// Loaded when the page is shown.
    archive: Option<Rc<Archive<Dots>>>,
    in_progress: Vec<Mode>,
}

impl FreePlayPage {
    fn row<'a>(
        &self,
        mode: &Mode,
        name: Message,
        detail: Message,
        play: Command,
    ) -> View<'a, Command> {
        let is_in_progress = self.in_progress.contains(mode);
        let caption = if is_in_progress { msg!("continue") } else { msg!("play") };
        let style = ButtonStyle::accent_if(is_in_progress && matches!(mode, Mode::Free(_)));
        list_row(name.clone(), detail).with(button(style, caption, play).named(name))
    }
}

impl Screen for FreePlayPage {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let boards = [(msg!("dots-free-loops"), false), (msg!("dots-free-chains"), true)];
        let records = self.archive.as_ref().map(|archive| archive.summary());
        let modes = FreePlay::all().filter(|play| play.loops != self.chains).map(|play| {
            let mode = Mode::Free(play);
            let best = records.and_then(|records| records.best_of(&mode.id()));
            let best = best.map_or(msg!("dots-no-score"), |it| msg!("dots-best", score = it.score));
            self.row(&mode, (&play.limit).into(), best, Command::Play(play))
        });
        let riddles = Difficulty::ALL.map(|difficulty| {
            let mode = Mode::Endless(difficulty);
            let name = msg!("riddle-endless-at", difficulty = &difficulty);
            let count = records.map_or(0, |records| records.at_par(&mode.id()));
            self.row(&mode, name, msg!("riddle-count-at-par", count), Command::Riddles(difficulty))
        });
        let content = column([segments(msg!("board"), boards, self.chains, Command::Chains)])
            .with_all(modes)
            .with(card(stack([note(msg!("dots-free-about")).centered()])))
            .with_all(riddles)
            .with(card(stack([note(msg!("riddle-endless-about")).centered()])));
        let page = page(msg!("dots-free-play"), width::NARROW, content.gap(Space::Small));
        Backdrop::default().behind(page, cx.env.theme())
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Chains(chains) => self.chains = chains,
            Command::Riddles(difficulty) => cx.push(EndlessRiddle(difficulty)),
            Command::Play(play) => cx.push(Source::Single(Mode::Free(play), play.level().into())),
        }
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, Place::FreePlay)
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.enter(cx);
    }

    fn enter(&mut self, cx: &mut Context) {
        let store = &mut cx.env.store;
        let modes = FreePlay::all().map(Mode::Free).chain(Difficulty::ALL.map(Mode::Endless));
        self.in_progress = modes.filter(|mode| mode.is_in_progress(store)).collect();
        let is_first_visit = self.archive.replace(Archive::load(store)).is_none();
        if is_first_visit {
            let last = Preferences::load(store).slot;
            let shown = FreePlay::all().max_by_key(|&play| {
                let mode = Mode::Free(play);
                (self.in_progress.contains(&mode), Some(mode.slot()) == last, play.loops)
            });
            self.chains = shown.is_some_and(|play| !play.loops);
        }
    }
}
