//! The daily puzzles: a day's two, the streak, and a month of past days.

use serde_json::{Value, json};

use super::history::History;
use crate::play::{Card, Games, dates};
use crate::puzzle::{Date, daily};
use crate::scenery::Backdrop;
use crate::text::msg;
use crate::ui::widgets::{
    Look, button, card, column, grid, icon_button, label, list_row, page, picture, row, spacer,
    stack, tile,
};
use crate::ui::{
    Align, Color, Context, Effect, Env, Form, Icon, Id, Ink, Screen, Sight, Space, TextStyle, View,
    point, size, width,
};

/// The day follows it.
pub const ADDRESS: &str = "calendar-";

#[derive(Clone, Debug)]
pub enum Command {
    TurnTo(Date),
    /// The day's puzzle of the game at this place in the list.
    Play(usize),
    CopyResult,
}

pub struct Calendar {
    games: Games,
    history: History,
    /// The day on show, and with it the month.
    day: Date,
    cards: Vec<Card>,
}

impl Calendar {
    pub fn new(games: Games, day: Date) -> Self {
        Self { games, history: History::default(), day, cards: Vec::new() }
    }

    fn turn_to(&mut self, env: &mut Env, day: Date) {
        self.day = day;
        self.cards = self.games.iter().map(|game| game.daily_card(env, day)).collect();
    }

    fn puzzles(&self) -> View<'_, Command> {
        let solved: Vec<bool> = self.history.solved(self.day).collect();
        let next = solved.iter().position(|&solved| !solved);
        let puzzles =
            self.games.iter().zip(&self.cards).enumerate().map(|(index, (game, card))| {
                let caption = match (card.in_progress, solved[index]) {
                    (true, _) => msg!("continue"),
                    (false, true) => msg!("daily-again"),
                    (false, false) => msg!("play"),
                };
                let play =
                    button(Look::accent_if(next == Some(index)), caption, Command::Play(index));
                let detail =
                    self.history.result(index, self.day).unwrap_or_else(|| card.status.clone());
                list_row(game.title(), detail).with(play.named(game.title()))
            });
        let copy =
            button(Look::accent_if(next.is_none()), msg!("copy-result"), Command::CopyResult);
        let date = label(TextStyle::Heading, dates::day(self.day)).min_height(size::TOUCH);
        let all = column([date.pad(Space::Large, Space::None)]).with_all(puzzles);
        let copy = stack([copy.enabled(solved.contains(&true))]).pad(Space::Medium, Space::Tight);
        card(all.with(copy)).pad(Space::None, Space::Small)
    }

    fn month(&self, today: Date) -> View<'_, Command> {
        let (year, month, _) = self.day.parts();
        let (first, after) = (Date::first_of(year, month), Date::first_of(year, month + 1));
        let is_open = |day| (daily::FIRST.min(today)..=today).contains(&day);
        let turn = |icon, name, day| {
            icon_button(Look::Bare, icon, name, Command::TurnTo(day))
                .id(Id::of(&icon))
                .enabled(is_open(day))
        };
        let header = row([
            turn(Icon::Back, msg!("calendar-earlier"), first.plus(-1)),
            label(TextStyle::Heading, dates::month(first)).grow(),
            turn(Icon::Forward, msg!("calendar-later"), after),
        ]);
        let weekdays =
            (1..=7).map(|number| label(TextStyle::Caption, msg!("date-weekday-short", number)));
        let blanks = (0..first.weekday()).map(|_| spacer());
        let days = (0..after.days_since(first)).map(|count| first.plus(count));
        let days = days.map(|day| self.date(day, is_open(day)));
        let weekdays = grid(7, Space::Tight, weekdays).ink(Ink::Secondary);
        let all = column([header, weekdays, grid(7, Space::Tight, blanks.chain(days))]);
        card(all.gap(Space::Tight).centered()).pad(Space::Tight, Space::Small)
    }

    fn date(&self, day: Date, is_open: bool) -> View<'_, Command> {
        let solved: Vec<bool> = self.history.solved(day).filter(|_| is_open).collect();
        let pips = picture(move |canvas, rect| {
            for (place, &won) in solved.iter().enumerate() {
                let across = place as f32 - (solved.len() - 1) as f32 / 2.0;
                let (radius, color) =
                    if won { (4.5, Color::GREEN) } else { (2.0, canvas.theme.covered) };
                canvas.disc(rect.center() + point(across * rect.h, 0.0), radius, color);
            }
        });
        let number = label(TextStyle::Body, day.parts().2);
        let face =
            column([number, pips.height(Space::Medium.pixels())]).pad(Space::None, Space::Small);
        if is_open {
            tile(face, dates::day(day), day == self.day, Command::TurnTo(day))
        } else {
            face.enabled(false)
        }
    }
}

impl Screen for Calendar {
    type Command = Command;

    fn view(&self, sight: &Sight) -> View<'_, Command> {
        let today = sight.env.today();
        let title = self.history.streak(today).unwrap_or(msg!("daily-puzzles"));
        let (puzzles, month) = (self.puzzles(), self.month(today));
        let page = if sight.form() == Form::Narrow || sight.area.w < width::PAGE {
            page(title, width::NARROW, column([puzzles, month]).gap(Space::Small))
        } else {
            let both = row([puzzles.grow(), month.grow()]).gap(Space::Large).align(Align::Start);
            page(title, width::WIDE, both)
        };
        Backdrop::of_day(self.day).behind(page, sight.env.theme())
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::TurnTo(day) => self.turn_to(cx.env, day),
            Command::Play(game) => self.games[game].daily(self.day).go(cx),
            Command::CopyResult => cx.effect(Effect::CopyResult(self.day)),
        }
    }

    fn address(&self) -> String {
        format!("{ADDRESS}{}", self.day)
    }

    fn facts(&self) -> Value {
        json!({"screen": "calendar"})
    }

    fn enter(&mut self, cx: &mut Context) {
        self.history = History::load(&self.games, cx.env);
        self.turn_to(cx.env, self.day);
    }
}
