//! The modes of free play, with their best scores, and the endless riddles.

use serde_json::{Value, json};

use super::endless_riddle::EndlessRiddle;
use super::source::Source;
use crate::dots::Dots;
use crate::dots::bots::Difficulty;
use crate::dots::free::FreePlay;
use crate::dots::progress::Mode;
use crate::puzzle::Rules;
use crate::scenery::Backdrop;
use crate::store::{Archive, Journal};
use crate::text::msg;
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
    modes: Vec<FreeMode>,
    riddles: Vec<Riddles>,
}

struct FreeMode {
    play: FreePlay,
    best: Option<u32>,
    is_in_progress: bool,
}

impl FreeMode {
    fn view(&self) -> View<'_, Command> {
        let best = self.best.map_or(msg!("dots-no-score"), |score| msg!("dots-best", score));
        let caption = if self.is_in_progress { msg!("continue") } else { msg!("play") };
        let play =
            button(ButtonStyle::accent_if(self.is_in_progress), caption, Command::Play(self.play));
        list_row((&self.play.limit).into(), best).with(play.named((&self.play.limit).into()))
    }
}

struct Riddles {
    difficulty: Difficulty,
    at_par: u32,
    is_in_progress: bool,
}

impl Riddles {
    fn view(&self) -> View<'_, Command> {
        let name = msg!("riddle-endless-at", difficulty = &self.difficulty);
        let caption = if self.is_in_progress { msg!("continue") } else { msg!("play") };
        let play = button(ButtonStyle::Quiet, caption, Command::Riddles(self.difficulty))
            .named(name.clone());
        list_row(name, msg!("riddle-count-at-par", count = self.at_par)).with(play)
    }
}

impl Screen for FreePlayPage {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let boards = [(msg!("dots-free-loops"), false), (msg!("dots-free-chains"), true)];
        let modes = self.modes.iter().filter(|mode| mode.play.loops != self.chains);
        let content = column([segments(msg!("board"), boards, self.chains, Command::Chains)])
            .with_all(modes.map(FreeMode::view))
            .with(card(stack([note(msg!("dots-free-about")).centered()])))
            .with_all(self.riddles.iter().map(Riddles::view))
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

    fn facts(&self) -> Value {
        json!({"screen": "dots free play"})
    }

    fn enter(&mut self, cx: &mut Context) {
        let store = &mut cx.env.store;
        let archive = Archive::<Dots>::load(store);
        let riddles = |difficulty| {
            let mode = Mode::Endless(difficulty);
            let is_in_progress = Journal::<Dots>::new(&mode.slot()).is_in_progress(store);
            Riddles { difficulty, at_par: archive.summary().at_par(&mode.id()), is_in_progress }
        };
        self.riddles = Difficulty::ALL.map(riddles).into();
        let mode = |play: FreePlay| FreeMode {
            play,
            best: archive.summary().best_of(&Mode::Free(play).id()).map(|best| best.score),
            is_in_progress: Journal::<Dots>::new(&Mode::Free(play).slot()).is_in_progress(store),
        };
        let is_first_visit = self.modes.is_empty();
        self.modes = FreePlay::all().map(mode).collect();
        if is_first_visit {
            let last = Archive::<Dots>::preferences(store).slot;
            let is_last = |mode: &&FreeMode| Some(Mode::Free(mode.play).slot()) == last;
            let shown = self
                .modes
                .iter()
                .max_by_key(|mode| (mode.is_in_progress, is_last(mode), mode.play.loops));
            self.chains = shown.is_some_and(|mode| !mode.play.loops);
        }
    }
}
