//! The player's history of daily puzzles, and the calendar that shows it a month at a time.

use serde_json::{Value, json};
use std::cell::Cell;

use crate::play::{CardStatus, Daily, DailyResults, Games, dates};
use crate::puzzle::Date;
use crate::puzzle::daily::{self, Attempts};
use crate::scenery::Backdrop;
use crate::text::{Message, ToMessage, msg};
use crate::ui::widgets::{
    ButtonStyle, button, column, emblem, grid, icon_button, label, page, pictured_row, raised, row,
    spacer, stack, tile,
};
use crate::ui::{
    Address, Align, Canvas, Color, Context, Effect, Env, Icon, Id, Ink, Point, Role, Screen, Space,
    TextStyle, View, ViewContext, WindowKind, point, radius, size, width,
};

/// Whether a day's puzzles can be played.
pub fn is_open(day: Date, today: Date) -> bool {
    (daily::FIRST.min(today)..=today).contains(&day)
}

/// Each series of daily puzzles, with its result for each day.
#[derive(Default)]
pub struct History {
    series: Vec<(&'static dyn Daily, Box<dyn DailyResults>)>,
    /// The streak up to a day. It may be years long, and every frame shows it.
    streak: Cell<Option<(Date, usize)>>,
}

/// One of a day's puzzles.
pub struct Puzzle<'a> {
    pub daily: &'static dyn Daily,
    pub address: Address,
    attempts: Option<Attempts<&'a dyn ToMessage>>,
}

impl Puzzle<'_> {
    pub fn is_solved(&self) -> bool {
        self.attempts.as_ref().is_some_and(|attempts| attempts.win.is_some())
    }

    /// How it went, if it was tried.
    fn result(&self) -> Option<Message> {
        Some(match *self.attempts.as_ref()? {
            Attempts { win: None, .. } => msg!("daily-unsolved"),
            Attempts { win: Some(win), count: ..=1 } => msg!("daily-solved", win),
            Attempts { win: Some(win), count } => msg!("daily-solved-on-try", win, count),
        })
    }
}

impl History {
    pub fn load(games: &Games, env: &mut Env) -> Self {
        let dailies = games.iter().rev().flat_map(|game| game.dailies());
        let mut series: Vec<_> = dailies.map(|&daily| (daily, daily.results(env))).collect();
        series.sort_by_key(|(daily, _)| daily.is_riddle());
        Self { series, streak: Cell::default() }
    }

    pub fn puzzles(&self, date: Date) -> impl Iterator<Item = Puzzle<'_>> {
        self.series.iter().filter_map(move |&(daily, ref results)| {
            Some(Puzzle { daily, address: daily.address(date)?, attempts: results.on(date) })
        })
    }

    /// Which of a day's puzzles are solved, if any is.
    fn solved_games(&self, date: Date) -> Option<Message> {
        let solved = self.puzzles(date).filter(Puzzle::is_solved);
        let titles: Vec<Message> = solved.map(|puzzle| puzzle.daily.title()).collect();
        (!titles.is_empty()).then(|| msg!("daily-solved-games", games = Message::list(titles)))
    }

    /// Days in a row with a puzzle solved, if any. Today cannot break it until it is over.
    pub fn streak(&self, today: Date) -> Option<Message> {
        let counts = |back: &i32| self.puzzles(today.plus(-back)).any(|it| it.is_solved());
        let days = match self.streak.get() {
            Some((day, days)) if day == today => days,
            _ => (i32::from(!counts(&0))..).take_while(counts).count(),
        };
        self.streak.set(Some((today, days)));
        (days > 0).then(|| msg!("daily-streak", days))
    }

    /// A day's results as text to pass on, which gives nothing away.
    pub fn report(&self, day: Date, env: &Env) -> String {
        let mut lines = vec![msg!("daily-report", date = Message::verbatim(day))];
        for puzzle in self.puzzles(day) {
            lines.extend(puzzle.result().map(|it| Message::facts([puzzle.daily.title(), it])));
        }
        lines.extend(self.streak(day).filter(|_| day == env.today()));
        lines.extend(env.site.as_ref().map(Message::verbatim));
        lines.iter().map(|line| env.catalogue.words(line)).collect::<Vec<_>>().join("\n")
    }
}

#[derive(Clone, Debug)]
pub enum Command {
    TurnTo(Date),
    Play(Address),
    CopyResult,
}

pub struct Calendar {
    games: Games,
    history: History,
    /// The day on show, and with it the month.
    day: Date,
    cards: Vec<CardStatus>,
}

impl Calendar {
    pub fn new(games: Games, day: Date) -> Self {
        Self { games, history: History::default(), day, cards: Vec::new() }
    }

    fn turn_to(&mut self, env: &mut Env, day: Date) {
        self.day = day;
        self.cards = self.history.puzzles(day).map(|it| it.daily.status(env, day)).collect();
    }

    fn puzzles(&self) -> View<'_, Command> {
        let puzzles = || self.history.puzzles(self.day);
        let next = puzzles().position(|puzzle| !puzzle.is_solved());
        let rows = puzzles().zip(&self.cards).enumerate().map(|(index, (puzzle, card))| {
            let title = puzzle.daily.title();
            let (caption, name) = match (card.in_progress, puzzle.is_solved()) {
                (true, _) => (msg!("continue"), msg!("continue-game", game = title)),
                (false, true) => (msg!("daily-again"), msg!("daily-again-game", game = title)),
                (false, false) => (msg!("play"), msg!("play-game", game = title)),
            };
            let style = ButtonStyle::accent_if(next == Some(index));
            let detail = puzzle.result().unwrap_or_else(|| card.words.clone());
            let play = button(style, caption, Command::Play(puzzle.address));
            let drawing = emblem(|canvas, at, size| puzzle.daily.draw(canvas, at, size));
            pictured_row(drawing, puzzle.daily.title(), detail).with(play.named(name))
        });
        let style = ButtonStyle::accent_if(next.is_none());
        let copy = button(style, msg!("copy-result"), Command::CopyResult);
        let copy = puzzles().any(|puzzle| puzzle.is_solved()).then_some(copy);
        let date = label(TextStyle::Heading, dates::day(self.day)).role(Role::Heading).live(true);
        let all = column([date]).with_all(rows).with(copy).gap(Space::Small);
        raised(all.pad(Space::Medium, Space::Medium), radius::DIALOG)
    }

    fn month(&self, today: Date) -> View<'_, Command> {
        let (first, after) = (self.day.first_of_month(), self.day.last_of_month().plus(1));
        let is_open = |day| is_open(day, today);
        let turn = |icon, name, day| {
            icon_button(ButtonStyle::Bare, icon, name, Command::TurnTo(day))
                .id(Id::of(&icon))
                .enabled(is_open(day))
        };
        let header = row([
            turn(Icon::Back, msg!("calendar-earlier"), first.plus(-1)),
            label(TextStyle::Heading, dates::month(first)).role(Role::Heading).grow(),
            turn(Icon::Forward, msg!("calendar-later"), after),
        ]);
        let weekdays =
            (1..=7).map(|number| label(TextStyle::Caption, msg!("date-weekday-short", number)));
        let blanks = (0..first.weekday()).map(|_| spacer());
        let days = (0..after.days_since(first)).map(|count| first.plus(count));
        let days = days.map(|day| self.date(day, is_open(day)));
        let weekdays = grid(7, Space::Tight, weekdays).ink(Ink::Secondary);
        let all = column([header, weekdays, grid(7, Space::Tight, blanks.chain(days))]);
        raised(all.gap(Space::Tight).centered().pad(Space::Small, Space::Small), radius::DIALOG)
    }

    fn date(&self, day: Date, is_open: bool) -> View<'_, Command> {
        let puzzles = self.history.puzzles(day).filter(|_| is_open);
        let solved: Vec<bool> = puzzles.map(|puzzle| puzzle.is_solved()).collect();
        let number = day.parts().2.to_string();
        let drawn = stack([]).paint(move |canvas, rect, response| {
            let (mut center, mut ink) = (rect.center(), response.ink);
            if solved.contains(&true) {
                (center.y, ink) = (center.y - 4.0, Color::INK);
                canvas.disc(center, 13.0, Color::YELLOW);
                draw_pips(canvas, center + point(0.0, 18.0), &solved);
            }
            canvas.mark(&number, center, TextStyle::Body.size(), ink);
        });
        let face = stack([drawn]).min_height(size::TOUCH);
        if !is_open {
            return face.enabled(false);
        }
        let tile = tile(face, dates::day(day), day == self.day, Command::TurnTo(day));
        match self.history.solved_games(day) {
            Some(solved) => tile.value(solved),
            None => tile,
        }
    }
}

/// One for each of a day's puzzles, which is larger if that is solved.
fn draw_pips(canvas: &mut Canvas, center: Point, solved: &[bool]) {
    for (place, &is_solved) in solved.iter().enumerate() {
        let across = place as f32 - (solved.len() - 1) as f32 / 2.0;
        let (radius, color) =
            if is_solved { (3.0, canvas.theme.gain) } else { (1.5, canvas.theme.secondary) };
        canvas.disc(center + point(8.0 * across, 0.0), radius, color);
    }
}

impl Screen for Calendar {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let today = cx.env.today();
        let title = self.history.streak(today).unwrap_or(msg!("daily-puzzles"));
        let (puzzles, month) = (self.puzzles(), self.month(today));
        let page = if cx.window_kind() == WindowKind::Narrow || cx.area.w < width::PAGE {
            page(title, width::NARROW, column([puzzles, month]).gap(Space::Small))
        } else {
            let both = row([puzzles.grow(), month.grow()]).gap(Space::Large).align(Align::Start);
            page(title, width::WIDE, both)
        };
        Backdrop::of_day(self.day).behind(page, cx.env.theme())
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::TurnTo(day) => self.turn_to(cx.env, day),
            Command::Play(address) => cx.go(address),
            Command::CopyResult => cx.effect(Effect::CopyResult(self.day)),
        }
    }

    fn address(&self) -> Address {
        Address::Calendar(self.day)
    }

    fn facts(&self) -> Value {
        json!({"screen": "calendar"})
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.history = History::load(&self.games, cx.env);
        self.turn_to(cx.env, self.day);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dots::game::dailies::DailyLevel;
    use crate::dots::progress::DailyWin;
    use crate::puzzle::daily::Dailies;

    #[test]
    fn a_streak_of_ten_years_is_counted_once_for_each_day_that_asks() {
        let mut days = Dailies::default();
        (0..3650).for_each(|day| {
            days.add(daily::FIRST.plus(day), Some(DailyWin { stars: 3, score: 0 }))
        });
        let mut history =
            History { series: vec![(&DailyLevel, Box::new(days))], ..History::default() };
        let (today, streak) = (daily::FIRST.plus(3650), Some(msg!("daily-streak", days = 3650)));
        assert_eq!(history.streak(today.plus(1)), None);
        assert_eq!(history.streak(today), streak);
        history.series.clear();
        assert_eq!(history.streak(today), streak, "the days were read again");
    }
}
