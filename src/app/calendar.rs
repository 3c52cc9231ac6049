//! The daily puzzles: a day's two, the streak, and a month of past days.

use std::rc::Rc;

use crate::puzzle::daily::{Attempts, Dailies};
use crate::puzzle::{Date, daily};
use crate::ui::{
    Card, Color, Effect, Env, Game, Icon, Look, ROW, Rect, Screen, Scroll, Style, Ui, point,
};

/// How every game's dailies went.
#[derive(Default)]
pub struct History(Vec<Dailies<String>>);

impl History {
    pub fn load(games: &[Rc<dyn Game>], env: &mut Env) -> Self {
        Self(games.iter().map(|game| game.dailies(env)).collect())
    }

    /// For each game.
    pub fn solved(&self, date: Date) -> impl Iterator<Item = bool> {
        self.0.iter().map(move |days| days.of(date).is_some_and(|attempts| attempts.win.is_some()))
    }

    /// Days in a row with a puzzle solved. Today cannot break it until it is over.
    fn streak(&self, today: Date) -> usize {
        let counts = |back: &i32| self.solved(today.plus(-back)).any(|solved| solved);
        (i32::from(!counts(&0))..).take_while(counts).count()
    }

    pub fn streak_in_words(&self, today: Date) -> Option<String> {
        Some(self.streak(today)).filter(|&days| days > 0).map(|days| format!("{days}-day streak"))
    }

    pub fn report(&self, games: &[Rc<dyn Game>], day: Date, env: &Env) -> String {
        let mut lines = vec![format!("Puzzle Arcade, {day}")];
        for (index, game) in games.iter().enumerate() {
            lines.extend(
                self.result(index, day).map(|result| format!("{} · {result}", game.title())),
            );
        }
        lines.extend(self.streak_in_words(day).filter(|_| day == env.today()));
        lines.extend(env.site.clone());
        lines.join("\n")
    }

    fn result(&self, game: usize, date: Date) -> Option<String> {
        Some(match self.0[game].of(date)? {
            Attempts { win: None, .. } => "Not solved yet".into(),
            Attempts { win: Some(win), count: ..=1 } => format!("Solved: {win}"),
            Attempts { win: Some(win), count } => format!("Solved: {win}, try {count}"),
        })
    }
}

pub struct Calendar {
    games: Vec<Rc<dyn Game>>,
    history: History,
    /// The day on show, and with it the month.
    day: Date,
    cards: Vec<Card>,
    scroll: Scroll,
}

impl Calendar {
    pub fn new(games: Vec<Rc<dyn Game>>, day: Date) -> Self {
        Self {
            games,
            history: History::default(),
            day,
            cards: Vec::new(),
            scroll: Scroll::default(),
        }
    }

    fn turn_to(&mut self, env: &mut Env, day: Date) {
        (self.day, self.cards) =
            (day, self.games.iter().map(|game| game.daily_card(env, day)).collect());
    }

    fn show_day(&self, ui: &mut Ui, column: &mut Rect) {
        ui.text(&self.day.in_words(), column.row(ROW, 4.0), Style::left(20.0, ui.theme.text));
        let solved: Vec<bool> = self.history.solved(self.day).collect();
        let next = solved.iter().position(|&solved| !solved);
        for (index, (game, card)) in self.games.iter().zip(&self.cards).enumerate() {
            let detail =
                self.history.result(index, self.day).unwrap_or_else(|| card.status.clone());
            let label = match (card.in_progress, solved[index]) {
                (true, _) => "Continue",
                (_, true) => "Again",
                _ => "Play",
            };
            let width = Ui::button_width(label) - 8.0;
            let button = ui.list_row(game.title(), &detail, width, column).middle(width, ROW);
            if ui.named_button(game.title(), label, button, Look::accent_if(next == Some(index))) {
                let screen = game.open_daily(ui.env, self.day);
                ui.effect(Effect::Push(screen));
            }
        }
        let look = Look::accent_if(next.is_none()).enabled_if(solved.contains(&true));
        if ui.button("Copy result", column.row(ROW, 10.0), look) {
            ui.effect(Effect::CopyResult(self.day));
        }
    }

    fn show_month(&mut self, ui: &mut Ui, column: &mut Rect) {
        let (today, (year, month, _)) = (ui.env.today(), self.day.parts());
        let open = daily::FIRST.min(today)..=today;
        let (first, after) = (Date::first_of(year, month), Date::first_of(year, month + 1));
        let mut header = column.row(ROW, 0.0);
        let turns = [
            ("Earlier month", Icon::Back, header.cut_left(ROW), first.plus(-1)),
            ("Later month", Icon::Forward, header.cut_right(ROW), after),
        ];
        for (name, icon, place, day) in turns {
            if ui.icon_button(name, icon, place, Look::Bare.enabled_if(open.contains(&day))) {
                self.turn_to(ui.env, day);
            }
        }
        ui.text(
            &format!("{} {year}", first.month_name()),
            header,
            Style::center(18.0, ui.theme.text),
        );
        for (name, place) in WEEKDAYS.into_iter().zip(column.row(24.0, 2.0).columns(7, 0.0)) {
            ui.text(&name[..3], place, Style::center(13.0, ui.theme.secondary));
        }
        let mondays = (0..).map(|week| first.plus(7 * week - first.weekday() as i32));
        for monday in mondays.take_while(|&monday| monday < after) {
            for (day, place) in
                (0..).map(|day| monday.plus(day)).zip(column.row(ROW + 6.0, 4.0).columns(7, 4.0))
            {
                if (first..after).contains(&day) {
                    self.show_date(ui, day, place, open.contains(&day));
                }
            }
        }
    }

    fn show_date(&mut self, ui: &mut Ui, day: Date, mut place: Rect, open: bool) {
        let theme = ui.theme;
        if open && ui.tile(&day.to_string(), day == self.day, place) {
            self.turn_to(ui.env, day);
        }
        let ink = if open { theme.text } else { theme.secondary.faded(0.6) };
        ui.text(&day.parts().2.to_string(), place.cut_top(34.0), Style::center(16.0, ink));
        let solved: Vec<bool> = self.history.solved(day).filter(|_| open).collect();
        for (index, &solved_one) in solved.iter().enumerate() {
            let center =
                place.center() + point(12.0 * index as f32 - 6.0 * (solved.len() - 1) as f32, -4.0);
            let (radius, color) =
                if solved_one { (4.5, Color::GREEN) } else { (2.0, theme.covered) };
            ui.disc(center, radius, color);
        }
    }
}

impl Screen for Calendar {
    fn enter(&mut self, env: &mut Env) {
        self.history = History::load(&self.games, env);
        self.turn_to(env, self.day);
    }

    fn show(&mut self, ui: &mut Ui) {
        let title = self.history.streak_in_words(ui.env.today()).unwrap_or("Daily puzzles".into());
        let (wide, mut scroll) = (ui.area.w >= 720.0, std::mem::take(&mut self.scroll));
        ui.page(&title, if wide { 860.0 } else { 440.0 }, &mut scroll, |ui, column| {
            let mut beside = wide.then(|| column.cut_left(column.w * 0.44));
            column.cut_left(if wide { 32.0 } else { 0.0 });
            self.show_day(ui, beside.as_mut().unwrap_or(column));
            self.show_month(ui, column);
        });
        self.scroll = scroll;
        ui.describe("screen", || "calendar");
    }
}

pub const WEEKDAYS: [&str; 7] =
    ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

impl Date {
    pub fn month_name(self) -> &'static str {
        MONTHS[self.parts().1 as usize - 1]
    }

    pub fn in_words(self) -> String {
        format!("{} {} {}", WEEKDAYS[self.weekday()], self.parts().2, self.month_name())
    }
}
