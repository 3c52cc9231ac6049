//! The first screen: a card for each game.

use std::rc::Rc;

use super::calendar::{Calendar, History};
use crate::ui::{
    Card, Color, Effect, Env, Game, Icon, Look, ROW, Rect, Request, Screen, Scroll, Style, Ui,
    font, point,
};

pub struct Launcher {
    games: Vec<Rc<dyn Game>>,
    cards: Vec<Card>,
    history: History,
    scroll: Scroll,
}

impl Launcher {
    pub fn new(games: Vec<Rc<dyn Game>>) -> Self {
        Self { games, cards: Vec::new(), history: History::default(), scroll: Scroll::default() }
    }
}

impl Screen for Launcher {
    fn enter(&mut self, env: &mut Env) {
        self.cards = self.games.iter().map(|game| game.card(env)).collect();
        self.history = History::load(&self.games, env);
    }

    fn show(&mut self, ui: &mut Ui) {
        let area = ui.area;
        let (games, cards) = (&self.games, &self.cards);
        ui.scroll(&mut self.scroll, area, |ui, column| {
            let wide = area.w >= 680.0;
            *column = column.narrowed((area.w - if wide { 64.0 } else { 32.0 }).min(880.0));
            let header = if area.h < 600.0 { 64.0 } else { 84.0 };
            let daily = if wide { 88.0 } else { 120.0 };
            let around = header + daily + 62.0 + if wide { 0.0 } else { ROW + 14.0 };
            let rows = if wide { 1.0 } else { games.len() as f32 };
            let card_height = ((area.h - around) / rows - 14.0).clamp(84.0, 350.0);
            column
                .cut_top(((area.h - around - rows * (card_height + 14.0)) * 0.42).max(0.0) + 18.0);

            let mut title = column.row(header, 14.0);
            let menu = wide.then(|| title.cut_right(330.0).cut_top((header * 0.66).max(ROW)));
            ui.text(
                "Puzzle Arcade",
                title.cut_top(header * 0.62),
                Style::left(header * 0.48, ui.theme.text),
            );
            ui.text("Skill, not luck.", title.cut_top(24.0), Style::left(18.0, ui.theme.secondary));
            let places: Vec<Rect> = if wide {
                column.row(card_height, 14.0).columns(games.len(), 24.0).collect()
            } else {
                games.iter().map(|_| column.row(card_height, 14.0)).collect()
            };
            for ((game, card), place) in games.iter().zip(cards).zip(places) {
                if show_card(ui, game.as_ref(), card, place) {
                    let screens = game.open(ui.env);
                    screens.into_iter().for_each(|screen| ui.effect(Effect::Push(screen)));
                }
            }
            show_today(ui, games, &self.history, column.row(daily, 14.0), wide);
            show_menu(ui, games, menu.unwrap_or_else(|| column.row(ROW, 14.0)), wide);
        });
        ui.describe("screen", || "launcher");
    }
}

/// The whole card is the button.
fn show_card(ui: &mut Ui, game: &dyn Game, card: &Card, place: Rect) -> bool {
    let theme = ui.theme;
    let response = ui.control(game.title(), place, true);
    ui.fill(place, 22.0, theme.card);
    if response.hovered || response.held {
        ui.outline(place, 22.0, 2.0, theme.highlight.faded(0.45));
    }
    ui.focus_ring(response, place, 22.0);
    let margin = if place.h > 240.0 && place.w > 400.0 { 26.0 } else { 16.0 };
    let mut inside = place.inset(margin);
    let mut strip =
        if inside.h < 110.0 { inside.middle(inside.w, 52.0) } else { inside.cut_bottom(52.0) };
    if place.h - 2.0 * margin >= 110.0 && ui.is_painting() {
        inside.cut_bottom(if inside.w >= 310.0 { margin * 0.6 } else { 18.0 });
        game.draw_preview(ui, inside);
    }
    let label = if card.in_progress { "Continue" } else { "Play" };
    let mut name = strip.cut_top(30.0);
    let pill = name.cut_right(Ui::button_width(label).max(88.0));
    // On a narrow card the button stands beside the name alone, and leaves the status its width.
    let beside_both = font::width(&card.status, 13.0) + pill.w + 8.0 <= strip.w;
    let pill = Rect { y: pill.y + if beside_both { 4.0 } else { -12.0 }, h: ROW, ..pill };
    strip.cut_right(if beside_both { pill.w + 8.0 } else { 0.0 });
    ui.fill(pill, ROW / 2.0, ui.touched(theme.accent, response));
    ui.text(label, pill, Style::center(16.0, Color::WHITE));
    ui.text(game.title(), name, Style::left(24.0, theme.text));
    ui.text(&card.status, strip, Style::left(15.0, theme.secondary));
    response.activated
}

/// The words open the calendar, and the buttons today's puzzles.
fn show_today(ui: &mut Ui, games: &[Rc<dyn Game>], history: &History, card: Rect, wide: bool) {
    let (theme, today) = (ui.theme, ui.env.today());
    ui.fill(card, 22.0, theme.card);
    let mut inside = card.pad(if wide { 16.0 } else { 8.0 }, 8.0);
    let row =
        if wide { inside.cut_right(340.0) } else { inside.cut_bottom(ROW + 4.0).cut_top(ROW) };
    let mut words = if wide { inside.cut_left(200.0) } else { inside.cut_top(48.0) };
    let mut chosen = ui.surface("Calendar", words, 14.0, Look::Bare).0.activated.then_some(None);
    ui.icon(Icon::Forward, words.cut_right(32.0).center(), 14.0, theme.secondary);
    words = words.middle(words.w - 18.0, 46.0);
    ui.text("Today's puzzles", words.cut_top(26.0), Style::left(19.0, theme.text));
    ui.text(
        &history.streak_in_words(today).unwrap_or(today.in_words()),
        words,
        Style::left(15.0, theme.secondary),
    );
    let places = row.middle(row.w - 12.0, ROW).columns(games.len(), 8.0);
    for ((game, solved), place) in games.iter().zip(history.solved(today)).zip(places) {
        if ui.named_button(&format!("Today's {}", game.title()), game.title(), place, Look::Quiet) {
            chosen = Some(Some(game));
        }
        if solved {
            let badge = point(place.right() - 9.0, place.y + 7.0);
            ui.disc(badge, 10.0, Color::GREEN);
            ui.icon(Icon::Check, badge, 12.0, Color::INK);
        }
    }
    if let Some(game) = chosen {
        ui.push(Calendar::new(games.to_vec(), today));
        let puzzle = game.map(|game| Effect::Push(game.open_daily(ui.env, today)));
        puzzle.into_iter().for_each(|puzzle| ui.effect(puzzle));
    }
    // Tomorrow's puzzles appear at midnight.
    let into_day = (ui.env.date as i64 + i64::from(ui.env.utc_offset)).rem_euclid(86_400);
    ui.wake_at(ui.now() + 1000.0 * (86_400 - into_day) as f64);
}

fn show_menu(ui: &mut Ui, games: &[Rc<dyn Game>], mut row: Rect, wide: bool) {
    let mut buttons = vec![("Records", Look::Quiet), ("Settings", Look::Quiet)];
    if ui.env.system.desktop {
        buttons.push(("Quit", Look::Quiet));
    }
    if wide {
        row = row.cut_right(buttons.iter().map(|(label, _)| Ui::button_width(label) + 8.0).sum());
    }
    match ui.buttons(&buttons, row.middle(row.w, ROW)) {
        Some("Records") => {
            ui.push(RecordsMenu { games: games.to_vec(), shown: 0, page: games[0].records() })
        }
        Some("Settings") => ui.effect(Effect::Settings),
        Some(_) => ui.ask(Request::Quit),
        None => {}
    }
}

/// Each game's records, with a switch between them at the foot.
struct RecordsMenu {
    games: Vec<Rc<dyn Game>>,
    shown: usize,
    page: Box<dyn Screen>,
}

impl Screen for RecordsMenu {
    fn enter(&mut self, env: &mut Env) {
        self.page.enter(env);
    }

    fn show(&mut self, ui: &mut Ui) {
        let foot = ui.foot();
        self.page.show(ui);
        let titles: Vec<(&str, usize)> =
            self.games.iter().map(|game| game.title()).zip(0..).collect();
        if let Some(chosen) = ui.segments("Game", &titles, self.shown, foot) {
            (self.shown, self.page) = (chosen, self.games[chosen].records());
            self.enter(ui.env);
        }
    }
}
