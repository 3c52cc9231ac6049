//! The first screen: a card for each game.

use serde_json::{Value, json};

use super::calendar::History;
use crate::play::{CardStatus, Game, Games, dates};
use crate::scenery::Backdrop;
use crate::text::msg;
use crate::ui::widgets::{
    ButtonStyle, Offer, button, buttons, card, column, focus_ring, icon, label, margins, picture,
    pill, pressable, row, scroll, surface, wrap,
};
use crate::ui::{
    Address, Align, Color, Context, Icon, Ink, Place, Request, Role, Screen, Space, TextStyle,
    View, ViewContext, WindowKind, point, radius, size, width,
};

const LOWEST_PREVIEW: f32 = 56.0;
/// A window lower than this gets a smaller title.
const SHORT_WINDOW: f32 = 640.0;
const DAY: i64 = 86_400;
const TALLEST_CARD: f32 = 350.0;

#[derive(Clone, Debug)]
pub enum Command {
    /// The game at this place in the list.
    Open(usize),
    /// One of today's puzzles.
    Daily(Address),
    Calendar,
    InProgress,
    Records,
    Settings,
    Quit,
}

pub struct Launcher {
    games: Games,
    cards: Vec<CardStatus>,
    history: History,
    has_in_progress: bool,
}

impl Launcher {
    pub fn new(games: Games) -> Self {
        Self { games, cards: Vec::new(), history: History::default(), has_in_progress: false }
    }

    /// The words open the calendar, and the buttons today's puzzles.
    fn today(&self, cx: &ViewContext) -> View<'_, Command> {
        let today = cx.env.today();
        let detail =
            label(TextStyle::Detail, self.history.streak(today).unwrap_or(dates::day(today)));
        let words =
            column([label(TextStyle::Heading, msg!("launcher-today")), detail.ink(Ink::Secondary)]);
        let arrow = icon(Icon::Forward, size::SMALL_ICON).ink(Ink::Secondary);
        let words = row([words.grow(), arrow]).gap(Space::Wide).pad(Space::Small, Space::None);
        let calendar = pressable(
            surface(words, ButtonStyle::Bare, radius::TILE),
            msg!("calendar"),
            Command::Calendar,
        );

        let puzzles = self.history.puzzles(today).map(|puzzle| {
            let (title, is_solved) = (puzzle.daily.title(), puzzle.is_solved());
            let name = msg!("launcher-today-of", game = title.clone());
            let play =
                button(ButtonStyle::Quiet, title, Command::Daily(puzzle.address)).named(name);
            if is_solved { ticked(play) } else { play }.grow()
        });
        let puzzles = row(puzzles).gap(Space::Small).prefer_width(width::PANEL);
        let both = wrap(2, [calendar.grow(), puzzles.grow()]).gap(Space::Small);
        card(both).pad(Space::Medium, Space::Medium)
    }
}

fn ticked(button: View<Command>) -> View<Command> {
    button.value(msg!("launcher-solved")).paint(|canvas, rect, _| {
        let radius = size::ICON / 2.0;
        let badge = point(rect.right() - radius, rect.y + 0.7 * radius);
        canvas.disc(badge, radius, Color::GREEN);
        canvas.icon(Icon::Check, badge, 1.2 * radius, Color::INK);
    })
}

/// The whole card is the button.
fn game_card<'a>(
    index: usize,
    game: &'a dyn Game,
    card: &CardStatus,
    cx: &ViewContext,
) -> View<'a, Command> {
    let preview = picture(move |canvas, rect| {
        if rect.h >= LOWEST_PREVIEW {
            game.draw_preview(canvas, rect.pad(0.0, Space::Tight.pixels()));
        }
    });
    let status = label(TextStyle::Detail, card.status.clone()).ink(Ink::Secondary);
    let words = column([label(TextStyle::Title, game.title()), status]);
    let caption = if card.in_progress { msg!("continue") } else { msg!("play") };
    let strip = row([words.grow(), pill(ButtonStyle::Accent, caption)]).gap(Space::Small);
    let margin = if cx.window_kind() == WindowKind::Wide { Space::Wide } else { Space::Large };
    let face =
        column([preview.grow(), strip]).pad(margin, margin).paint(|canvas, rect, response| {
            canvas.fill(rect, radius::DIALOG, canvas.theme.card);
            if response.hovered || response.held {
                canvas.outline(rect, radius::DIALOG, 2.0, canvas.theme.highlight.faded(0.45));
            }
            focus_ring(canvas, rect, radius::DIALOG, response);
        });
    let face = face.ink(Ink::Text).grow().max_height(TALLEST_CARD);
    pressable(face, game.title(), Command::Open(index))
        .value(card.status.clone())
        .default_focus(true)
}

fn menu<'a>(has_in_progress: bool, cx: &ViewContext) -> View<'a, Command> {
    let mut offers = vec![
        Offer::new(msg!("progress"), Command::Records),
        Offer::new(msg!("settings"), Command::Settings),
    ];
    offers.extend(cx.env.system.desktop.then(|| Offer::new(msg!("quit"), Command::Quit)));
    if has_in_progress {
        offers.insert(0, Offer::new(msg!("unfinished-short"), Command::InProgress));
    }
    let across = if cx.area.w < width::NARROW && offers.len() == 4 { 2 } else { offers.len() };
    let bare = offers.into_iter().map(|offer| offer.look(ButtonStyle::Bare));
    card(buttons(across, bare).gap(Space::None)).pad(Space::Tight, Space::Tight)
}

impl Screen for Launcher {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let style = if cx.area.h < SHORT_WINDOW { TextStyle::Figure } else { TextStyle::Display };
        let name = column([
            label(style, msg!("arcade-name")).role(Role::Heading),
            label(TextStyle::Heading, msg!("arcade-motto")),
        ]);
        let games = self.games.iter().zip(&self.cards).enumerate();
        let cards = games.map(|(index, (game, card))| game_card(index, &**game, card, cx));
        let content = if cx.area.w >= width::PAGE {
            let cards =
                row(cards).gap(Space::Wide).align(Align::Stretch).grow().max_height(TALLEST_CARD);
            column([row([name.grow(), menu(self.has_in_progress, cx)]), cards, self.today(cx)])
        } else {
            column([name]).with_all(cards).with(self.today(cx)).with(menu(self.has_in_progress, cx))
        };
        let content = content.gap(Space::Medium).justify(Align::Center).grow();
        let page = scroll(margins(width::WIDE, content).pad(Space::Large, Space::Large));
        Backdrop::chosen(&cx.env.settings).behind(page, cx.env.theme())
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        let today = cx.env.today();
        match command {
            Command::Open(game) => self.games[game].home().go(cx),
            Command::Calendar => cx.go(Address::Calendar(today)),
            Command::Daily(address) => {
                cx.go(Address::Calendar(today));
                cx.go(address);
            }
            Command::InProgress => cx.go(Address::InProgress),
            Command::Records => cx.go(Address::of(self.games[0].name(), Place::Records)),
            Command::Settings => cx.go(Address::Settings),
            Command::Quit => cx.ask(Request::Quit),
        }
    }

    fn address(&self) -> Address {
        Address::Launcher
    }

    fn facts(&self) -> Value {
        json!({"screen": "launcher"})
    }

    fn tick(&mut self, cx: &mut Context) {
        // Tomorrow's puzzles appear at midnight.
        let into_day = (cx.env.date as i64 + i64::from(cx.env.utc_offset)).rem_euclid(DAY);
        cx.wake_at(cx.now() + 1000.0 * (DAY - into_day) as f64);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.cards = self.games.iter().map(|game| game.card(cx.env)).collect();
        self.has_in_progress =
            self.games.iter().any(|game| game.has_game_in_progress(&mut cx.env.store));
        self.history = History::load(&self.games, cx.env);
    }
}
