//! The daily puzzles: a day's two, the streak, and a month of past days.

use std::rc::Rc;

use crate::puzzle::daily::{Attempts, Dailies};
use crate::puzzle::{Date, WEEKDAYS, daily};
use crate::ui::{
    Color, Effect, Env, Game, Icon, Look, ROW, Rect, Request, Screen, Scroll, Style, Ui, point,
};

/// How every game's dailies went.
#[derive(Default)]
pub struct History(Vec<Dailies>);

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
    scroll: Scroll,
}

impl Calendar {
    pub fn new(games: Vec<Rc<dyn Game>>, day: Date) -> Self {
        Self { games, history: History::default(), day, scroll: Scroll::default() }
    }

    fn show_day(&self, ui: &mut Ui, column: &mut Rect) {
        ui.text(&self.day.in_words(), column.row(ROW, 4.0), Style::left(20.0, ui.theme.text));
        let solved: Vec<bool> = self.history.solved(self.day).collect();
        let next = solved.iter().position(|&solved| !solved);
        for (index, game) in self.games.iter().enumerate() {
            let detail = self
                .history
                .result(index, self.day)
                .unwrap_or_else(|| game.describe_daily(self.day));
            let button = ui.list_row(game.title(), &detail, 76.0, column).middle(76.0, ROW);
            let label = if solved[index] { "Again" } else { "Play" };
            if ui.named_button(game.title(), label, button, Look::accent_if(next == Some(index))) {
                let screen = game.open_daily(ui.env, self.day);
                ui.effect(Effect::Push(screen));
            }
        }
        let look = Look::accent_if(next.is_none()).enabled_if(solved.contains(&true));
        if ui.button("Copy result", column.row(ROW, 10.0), look) {
            ui.ask(Request::Copy(self.report(ui.env)));
            ui.notice("Your result is on the clipboard. It gives nothing away.");
        }
    }

    fn report(&self, env: &Env) -> String {
        let mut lines = vec![format!("Puzzle Arcade, {}", self.day)];
        for (index, game) in self.games.iter().enumerate() {
            lines.extend(
                self.history
                    .result(index, self.day)
                    .map(|result| format!("{} · {result}", game.title())),
            );
        }
        lines.extend(self.history.streak_in_words(env.today()).filter(|_| self.day == env.today()));
        lines.extend(env.site.clone());
        lines.join("\n")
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
                self.day = day;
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
            self.day = day;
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
