//! The level map: worlds, stars, and what is unlocked.

use std::collections::BTreeSet;
use std::rc::Rc;

use serde_json::{Value, json};

use super::free::FreePage;
use super::guide;
use super::library::Library;
use super::origin::Origin;
use crate::dots::Dots;
use crate::dots::pack::Pack;
use crate::dots::progress::Records;
use crate::store::{Archive, Journal};
use crate::text::{Message, msg};
use crate::ui::widgets::{
    Offer, bar, buttons, column, focus_ring, foot, grid, heading, icon, label, margins, picture,
    pressable, row, scroll_to, stack, stars, title, touched,
};
use crate::ui::{
    Align, Color, Context, Form, Icon, Id, Ink, Key, Screen, Sight, Space, TextStyle, View, size,
    width,
};

#[derive(Clone, Debug)]
pub enum Command {
    Play(usize),
    FreePlay,
    MyLevels,
    Guide,
}

pub struct Map {
    pack: Rc<Pack>,
    archive: Option<Archive<Dots>>,
    /// The ids of the levels with a game in progress.
    begun: BTreeSet<String>,
}

impl Map {
    pub fn new(pack: Rc<Pack>) -> Self {
        Self { pack, archive: None, begun: BTreeSet::new() }
    }

    fn worlds(&self, records: &Records, across: usize) -> View<'_, Command> {
        let (unlocked, next) = (records.unlocked(&self.pack), records.next_up(&self.pack));
        let unnamed = if self.pack.manifest.worlds.is_empty() {
            msg!("dots-levels")
        } else {
            msg!("dots-more-levels")
        };
        let worlds = self.pack.worlds().into_iter().map(|(name, levels)| {
            let stop = |index: usize| {
                let earned = records.stars(&self.pack.levels[index].id);
                if index < unlocked {
                    open_stop(
                        index,
                        earned,
                        index == next,
                        self.begun.contains(&self.pack.levels[index].id),
                    )
                } else {
                    locked_stop(index)
                }
            };
            let name = heading(name.map_or(unnamed.clone(), Message::verbatim));
            column([name, grid(across, Space::Tight, levels.map(stop))]).gap(Space::Medium)
        });
        column(worlds).gap(Space::Small)
    }
}

fn stop<'a>(disc: View<'a, Command>, below: Option<View<'a, Command>>) -> View<'a, Command> {
    let below = stack(below).height(size::ICON);
    column([disc.centered().max_width(size::BAR).height(size::BAR), below]).align(Align::Stretch)
}

fn locked_stop<'a>(index: usize) -> View<'a, Command> {
    let disc = stack([label(TextStyle::Heading, index + 1)]).paint(|canvas, rect, _| {
        canvas.disc(rect.center(), rect.w / 2.0, canvas.theme.quiet.faded(0.45));
    });
    stop(disc, Some(icon(Icon::Lock, size::SMALL_ICON).enabled(false))).ink(Ink::Secondary)
}

fn open_stop<'a>(index: usize, earned: u8, is_next: bool, is_begun: bool) -> View<'a, Command> {
    let disc =
        stack([label(TextStyle::Heading, index + 1)]).paint(move |canvas, rect, response| {
            let (theme, center, radius) = (canvas.theme, rect.center(), rect.w / 2.0);
            if is_next {
                canvas.disc(center, radius + Space::Tight.pixels(), theme.accent.faded(0.25));
                canvas.disc(center, radius, touched(canvas, theme.accent, response));
            } else {
                canvas.disc(center, radius, touched(canvas, theme.card, response));
                canvas.ring(center, radius, 2.0, theme.covered);
            }
            focus_ring(canvas, rect.middle(rect.w, rect.w), radius, response);
        });
    let disc = disc.ink(if is_next { Ink::OnAccent } else { Ink::Text });
    let disc = pressable(disc, msg!("dots-level", number = index + 1), Command::Play(index))
        .leads(is_next);
    if is_begun {
        return stop(
            disc.value(msg!("dots-is-in-progress")),
            Some(icon(Icon::Play, size::SMALL_ICON)),
        );
    }
    stop(disc, (earned > 0).then(|| stars(earned, size::SMALL_ICON)))
}

impl Screen for Map {
    type Command = Command;

    fn view(&self, sight: &Sight) -> View<'_, Command> {
        let Some(records) = self.archive.as_ref().map(Archive::summary) else { return column([]) };
        let name = self.pack.manifest.title.as_ref().map_or(msg!("dots-title"), Message::verbatim);
        let count = records.total_stars(&self.pack);
        let star =
            picture(|canvas, rect| canvas.icon(Icon::Star, rect.center(), rect.h, Color::YELLOW));
        let total = row([star.square(size::ICON), label(TextStyle::Heading, count)])
            .named(msg!("count-stars", count));
        let (across, width) =
            if sight.form() == Form::Wide { (10, width::WIDE) } else { (5, width::NARROW) };
        let next = Id::of(&Command::Play(records.next_up(&self.pack)));
        let others = [
            Offer::new(msg!("dots-free-play"), Command::FreePlay),
            Offer::new(msg!("dots-my-levels"), Command::MyLevels),
        ];
        column([
            bar(None, title(name), vec![total.gap(Space::Tight).pad(Space::Small, Space::None)]),
            scroll_to(Some(next), margins(width, self.worlds(records, across))),
            foot(buttons(2, others)),
        ])
        .on_key(Key::F1, Command::Guide)
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Play(index) => cx.push(Origin::Campaign(self.pack.clone(), index)),
            Command::FreePlay => cx.push(FreePage::default()),
            Command::MyLevels => cx.push(Library::new(self.pack.clone())),
            Command::Guide => cx.push(guide::page()),
        }
    }

    fn address(&self) -> String {
        "dots-map".into()
    }

    fn facts(&self) -> Value {
        json!({"screen": "dots map"})
    }

    fn enter(&mut self, cx: &mut Context) {
        self.archive = Some(Archive::load(&mut cx.env.store));
        let games = Journal::<Dots>::unfinished(&mut cx.env.store).into_iter();
        self.begun = games.filter_map(|(_, game)| game.session.setup().id.clone()).collect();
    }
}
