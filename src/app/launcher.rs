//! The first screen: a card for each game.

use std::rc::Rc;

use crate::ui::{
    Card, Color, Effect, Env, Game, Look, ROW, Rect, Request, Screen, Scroll, Style, Ui,
};

pub struct Launcher {
    games: Vec<Rc<dyn Game>>,
    cards: Vec<Card>,
    scroll: Scroll,
}

impl Launcher {
    pub fn new(games: Vec<Rc<dyn Game>>) -> Self {
        Self { games, cards: Vec::new(), scroll: Scroll::default() }
    }
}

impl Screen for Launcher {
    fn enter(&mut self, env: &mut Env) {
        self.cards = self.games.iter().map(|game| game.card(env)).collect();
    }

    fn show(&mut self, ui: &mut Ui) {
        let area = ui.area;
        let (games, cards) = (&self.games, &self.cards);
        ui.scroll(&mut self.scroll, area, |ui, column| {
            let wide = area.w >= 680.0;
            *column = column.narrowed((area.w - if wide { 64.0 } else { 32.0 }).min(880.0));
            let header = if area.h < 600.0 { 64.0 } else { 84.0 };
            let around = header + 48.0 + if wide { 0.0 } else { ROW + 14.0 };
            let rows = if wide { 1.0 } else { games.len() as f32 };
            let card_height = ((area.h - around) / rows - 14.0).clamp(96.0, 350.0);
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
    let margin = if place.h > 240.0 && place.w > 340.0 { 26.0 } else { 16.0 };
    let mut inside = place.inset(margin);
    let mut strip =
        if inside.h < 110.0 { inside.middle(inside.w, 52.0) } else { inside.cut_bottom(52.0) };
    if place.h - 2.0 * margin >= 110.0 && ui.is_painting() {
        inside.cut_bottom(margin * 0.6);
        game.draw_preview(ui, inside);
    }
    let label = if card.in_progress { "Continue" } else { "Play" };
    let mut name = strip.cut_top(30.0);
    let pill = name.cut_right(Ui::button_width(label).max(88.0));
    // On a narrow card the button stands beside the name alone, and leaves the status its width.
    let beside_both = strip.w >= 330.0;
    let pill = Rect { y: pill.y + if beside_both { 4.0 } else { -12.0 }, h: ROW, ..pill };
    strip.cut_right(if beside_both { pill.w + 8.0 } else { 0.0 });
    ui.fill(pill, ROW / 2.0, ui.touched(theme.accent, response));
    ui.text(label, pill, Style::center(16.0, Color::WHITE));
    ui.text(game.title(), name, Style::left(24.0, theme.text));
    ui.text(&card.status, strip, Style::left(15.0, theme.secondary));
    response.activated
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
        let foot = ui.area.cut_bottom(ROW + 20.0).pad(16.0, 10.0).narrowed(360.0);
        self.page.show(ui);
        let titles: Vec<(&str, usize)> =
            self.games.iter().map(|game| game.title()).zip(0..).collect();
        if let Some(chosen) = ui.segments("Game", &titles, self.shown, foot) {
            (self.shown, self.page) = (chosen, self.games[chosen].records());
            self.enter(ui.env);
        }
    }
}
