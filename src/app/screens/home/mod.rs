//! The first screen: a card for each game, and today's puzzles.

mod game_card;
mod mark;
mod today;

use serde_json::{Value, json};
use std::cell::Cell;
use std::rc::Rc;

use crate::app::backup;
use crate::play::{Card, Games};
use crate::scenery::Backdrop;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, column, icon_button, label, paragraph, picture, raised, row, scroll, stack,
};
use crate::ui::{
    Address, Align, Context, Env, Icon, Ink, Rect, Request, Role, Screen, Space, TextStyle, View,
    ViewContext, radius, size, width,
};
use today::Today;

const DAY: i64 = 86_400;
/// It belongs to this browser, so it is kept apart from the settings that a backup carries.
const WARNED: &str = "arcade/warned-of-clearing";

#[derive(Clone, Debug)]
pub enum Command {
    /// The game of the card at this place.
    Play(usize),
    Go(Address),
    /// One of today's puzzles.
    Daily(Address),
    Calendar,
    Export,
    CloseWarning,
    Quit,
}

/// How the home uses its window.
#[derive(Clone, Copy)]
struct Layout {
    /// The cards stand side by side.
    is_wide: bool,
    /// There is room for larger words and margins.
    is_roomy: bool,
    /// The pictures need every pixel of height.
    is_cramped: bool,
    lowest_picture: f32,
}

impl Layout {
    fn of(Rect { w, h, .. }: Rect) -> Self {
        let is_wide = w >= width::PAGE && w >= 0.9 * h;
        let (roomy, ample) =
            if is_wide { ((860.0, 620.0), 440.0) } else { ((600.0, 960.0), 770.0) };
        // A column that has to scroll anyway need not squeeze them.
        let lowest_picture = if !is_wide && h < 600.0 { 112.0 } else { 64.0 };
        Self {
            is_wide,
            is_roomy: w >= roomy.0 && h >= roomy.1,
            is_cramped: h < ample,
            lowest_picture,
        }
    }

    fn pick<T>(self, roomy: T, compact: T) -> T {
        if self.is_roomy { roomy } else { compact }
    }

    /// Between the parts of a card.
    fn gap(self) -> Space {
        if self.is_cramped { Space::Tight } else { self.margin() }
    }

    fn tile_gap(self) -> Space {
        self.pick(Space::Small, Space::Tight)
    }

    /// Between a card's edge and what is on it.
    fn margin(self) -> Space {
        self.pick(Space::Medium, Space::Small)
    }
}

pub struct Home {
    games: Games,
    cards: Vec<Card>,
    today: Today,
    has_in_progress: bool,
    /// That the browser may clear its storage. Only one visit to the site shows it.
    shows_warning: bool,
    exporting_until: Rc<Cell<f64>>,
}

impl Home {
    pub fn new(games: Games) -> Self {
        Self {
            games,
            cards: Vec::new(),
            today: Today::default(),
            has_in_progress: false,
            shows_warning: false,
            exporting_until: Rc::default(),
        }
    }

    fn header(&self, layout: Layout, env: &Env) -> View<'_, Command> {
        let mark = picture(mark::draw).square(layout.pick(68.0, size::TOUCH));
        let name = label(layout.pick(TextStyle::Figure, TextStyle::Title), msg!("arcade-name"));
        let motto =
            label(layout.pick(TextStyle::Heading, TextStyle::Caption), msg!("arcade-motto"));
        let offer = |icon, name: Message, command| {
            let face = match layout.is_wide {
                true => button(ButtonStyle::Bare, name, command),
                false => icon_button(ButtonStyle::Bare, icon, name, command),
            };
            raised(stack([face]), radius::PILL)
        };
        let in_progress = Command::Go(Address::InProgress);
        let offers = [
            self.has_in_progress.then(|| offer(Icon::Clock, msg!("unfinished-short"), in_progress)),
            Some(offer(Icon::Gear, msg!("settings"), Command::Go(Address::Settings))),
            env.system.desktop.then(|| offer(Icon::Power, msg!("quit"), Command::Quit)),
        ];
        let offers = row(offers.into_iter().flatten()).gap(layout.pick(Space::Small, Space::Tight));
        let words = column([name.role(Role::Heading), motto]);
        row([mark, words.grow(), offers]).gap(layout.pick(Space::Large, Space::Small))
    }
}

fn warning<'a>() -> View<'a, Command> {
    let words = paragraph(TextStyle::Caption, msg!("store-at-risk")).live(true);
    let line = row([
        stack([words]).pad(Space::Small, Space::None).grow(),
        button(ButtonStyle::Quiet, msg!("settings-export"), Command::Export),
        icon_button(ButtonStyle::Bare, Icon::Cross, msg!("close"), Command::CloseWarning),
    ]);
    raised(line.pad(Space::Tight, Space::Tight), radius::CARD).ink(Ink::Text)
}

impl Screen for Home {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let layout = Layout::of(cx.area);
        let gap = layout.pick(Space::Large, Space::Small);
        let lead = self.cards.iter().position(|card| card.status.in_progress).unwrap_or(0);
        let cards = self.cards.iter().enumerate();
        let cards = cards.map(|(place, card)| game_card::view(place, card, place == lead, layout));
        let content = column([self.header(layout, cx.env)]).with(self.shows_warning.then(warning));
        let content = match layout.is_wide {
            true => content.with(
                row(cards).gap(gap).align(Align::Stretch).grow().max_height(game_card::TALLEST),
            ),
            false => content.with_all(cards),
        };
        let content = content.with(self.today.view(layout)).gap(gap).justify(Align::Center);
        let widest = if layout.is_wide { width::WORKSPACE } else { width::FORM };
        let page = stack([content.max_width(widest)]).pad(layout.pick(Space::Wide, gap), gap);
        Backdrop::chosen(&cx.env.settings).behind(scroll(page), cx.env.theme()).still()
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        let calendar = Address::Calendar(cx.env.today());
        match command {
            Command::Play(place) => (self.cards[place].play)(cx),
            Command::Go(address) => cx.go(address),
            Command::Calendar => cx.go(calendar),
            Command::Daily(address) => {
                cx.go(calendar);
                cx.go(address);
            }
            Command::Export => {
                backup::save_as_file(self.games.clone(), self.exporting_until.clone(), cx)
            }
            Command::CloseWarning => self.shows_warning = false,
            Command::Quit => cx.ask(Request::Quit),
        }
    }

    fn address(&self) -> Address {
        Address::Home
    }

    fn facts(&self) -> Value {
        json!({"screen": "launcher"})
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.today.date != cx.env.today() {
            self.refresh(cx);
        }
        // Tomorrow's puzzles appear at midnight.
        let into_day = (cx.env.date as i64 + i64::from(cx.env.utc_offset)).rem_euclid(DAY);
        cx.wake_at(cx.now() + 1000.0 * (DAY - into_day) as f64);

        if !cx.env.system.storage_at_risk {
            self.shows_warning = false;
        } else if cx.env.store.get(WARNED) != Some(true) {
            cx.env.store.put(WARNED, &true);
            self.shows_warning = true;
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.cards = self.games.iter().rev().filter_map(|game| game.card(cx.env)).collect();
        self.has_in_progress =
            self.games.iter().any(|game| game.has_game_in_progress(&mut cx.env.store));
        self.today = Today::load(&self.games, cx.env);
    }
}
