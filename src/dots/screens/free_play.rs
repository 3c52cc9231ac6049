//! The modes of free play, with their best scores.

use std::rc::Rc;

use super::drawings;
use super::source::Source;
use crate::dots::Dots;
use crate::dots::free::FreePlay;
use crate::dots::progress::{Mode, Preferences};
use crate::puzzle::Rules;
use crate::scenery::Backdrop;
use crate::store::Archive;
use crate::text::msg;
use crate::ui::widgets::{ButtonStyle, button, choices_card, emblem, page, pictured_row, segments};
use crate::ui::{Address, Context, Place, Screen, View, ViewContext, width};

#[derive(Clone, Debug)]
pub enum Command {
    /// Shows the modes without loops, or those with them.
    Chains(bool),
    Play(FreePlay),
}

#[derive(Default)]
pub struct FreePlayPage {
    chains: bool,
    /// Loaded when the page is shown.
    archive: Option<Rc<Archive<Dots>>>,
    in_progress: Vec<FreePlay>,
}

impl FreePlayPage {
    fn row<'a>(&self, play: FreePlay, leads: bool) -> View<'a, Command> {
        let best =
            self.archive.as_ref().and_then(|it| it.summary().best_of(&Mode::Free(play).id()));
        let best = best.map_or(msg!("dots-no-score"), |it| msg!("dots-best", score = it.score));
        let caption =
            if self.in_progress.contains(&play) { msg!("continue") } else { msg!("play") };
        let start = button(ButtonStyle::accent_if(leads), caption, Command::Play(play));
        let drawing = emblem(move |canvas, at, size| drawings::limit(canvas, play.limit, at, size));
        pictured_row(drawing, (&play.limit).into(), best).with(start.named((&play.limit).into()))
    }
}

impl Screen for FreePlayPage {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let boards = [(msg!("dots-free-loops"), false), (msg!("dots-free-chains"), true)];
        let modes: Vec<_> = FreePlay::all().filter(|play| play.loops != self.chains).collect();
        let lead = modes.iter().position(|play| self.in_progress.contains(play)).unwrap_or(0);
        let rows = modes.into_iter().enumerate().map(|(place, play)| self.row(play, place == lead));
        let boards = segments(msg!("board"), boards, self.chains, Command::Chains);
        let content = choices_card(msg!("dots-free-about"), [boards].into_iter().chain(rows));
        let page = page(msg!("dots-free-play"), width::NARROW, content);
        Backdrop::chosen(&cx.env.settings).behind(page, cx.env.theme())
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Chains(chains) => self.chains = chains,
            Command::Play(play) => cx.push(Source::Single(Mode::Free(play), play.level().into())),
        }
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, Place::FreePlay)
    }

    fn refresh(&mut self, cx: &mut Context) {
        let store = &mut cx.env.store;
        self.in_progress =
            FreePlay::all().filter(|&it| Mode::Free(it).is_in_progress(store)).collect();
        let is_first_visit = self.archive.replace(Archive::load(store)).is_none();
        if is_first_visit {
            let last = Preferences::load(store).slot;
            let shown = FreePlay::all().max_by_key(|&play| {
                (
                    self.in_progress.contains(&play),
                    Some(Mode::Free(play).slot()) == last,
                    play.loops,
                )
            });
            self.chains = shown.is_some_and(|play| !play.loops);
        }
    }
}
