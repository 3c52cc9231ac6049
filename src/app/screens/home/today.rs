//! The strip at the foot of the home: the streak, the week, and today's puzzles.

use super::{Command, Layout};
use crate::app::screens::calendar::{History, Puzzle};
use crate::play::{Games, dates};
use crate::puzzle::Date;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, column, icon, inset_tile, label, picture, pressable, raised, row, surface,
};
use crate::ui::{Align, Color, Env, Icon, Ink, Space, TextStyle, View, point, radius, size, width};

#[derive(Default)]
pub struct Today {
    pub date: Date,
    history: History,
    /// What each of the day's puzzles is.
    outlines: Vec<Message>,
}

impl Today {
    pub fn load(games: &Games, env: &mut Env) -> Self {
        let (date, history) = (env.today(), History::load(games, env));
        let outlines = history.puzzles(date).map(|puzzle| puzzle.daily.outline(date)).collect();
        Self { date, history, outlines }
    }

    pub fn view(&self, layout: Layout) -> View<'_, Command> {
        let puzzles = self.history.puzzles(self.date).zip(&self.outlines);
        let puzzles = puzzles.map(|(puzzle, outline)| tile(puzzle, outline, layout));
        let puzzles = row(puzzles).gap(layout.tile_gap()).align(Align::Stretch);
        let both = match layout.is_wide {
            true => {
                let halves = [self.week(layout), puzzles];
                let halves = halves.map(|half| half.prefer_width(width::FORM).grow());
                row(halves).gap(layout.pick(Space::Huge, Space::Wide))
            }
            false => column([self.week(layout), puzzles]).gap(layout.gap()),
        };
        raised(
            both.pad(layout.margin(), layout.margin()),
            layout.pick(radius::DIALOG, radius::CARD),
        )
    }

    /// It opens the calendar.
    fn week(&self, layout: Layout) -> View<'_, Command> {
        let streak = self.history.streak(self.date).unwrap_or(dates::day(self.date));
        let detail = label(layout.pick(TextStyle::Detail, TextStyle::Caption), streak.clone());
        let words =
            column([label(TextStyle::Heading, msg!("home-today")), detail.ink(Ink::Secondary)]);
        let monday = self.date.plus(-(self.date.weekday() as i32));
        let days = row((0..7).map(|count| self.day(monday.plus(count), layout.pick(22.0, 17.0))));
        let days = days.gap(layout.pick(Space::Small, Space::Tight));
        let line = row([
            words.grow(),
            row([days, icon(Icon::Forward, size::SMALL_ICON)])
                .gap(Space::Small)
                .ink(Ink::Secondary),
        ]);
        let face = surface(
            line.gap(Space::Small).pad(Space::Tight, Space::None),
            ButtonStyle::Bare,
            radius::TILE,
        );
        pressable(face, msg!("calendar"), Command::Calendar).value(streak)
    }

    fn day(&self, day: Date, side: f32) -> View<'_, Command> {
        let is_solved = self.history.puzzles(day).any(|puzzle| puzzle.is_solved());
        let is_today = day == self.date;
        let pip = picture(move |canvas, rect| {
            let (center, radius) = (rect.center(), rect.h / 2.0);
            match (is_solved, is_today) {
                (true, _) => {
                    canvas.disc(center, radius, Color::YELLOW);
                    canvas.icon(Icon::Check, center, 1.1 * radius, Color::INK);
                }
                (false, true) => canvas.ring(center, radius, 2.0, canvas.theme.text),
                (false, false) => canvas.disc(center, radius, canvas.theme.quiet),
            }
        });
        let letter =
            label(TextStyle::Caption, msg!("date-weekday-letter", number = day.weekday() + 1));
        let letter = if is_today { letter.ink(Ink::Text) } else { letter };
        column([letter, pip.square(side)]).centered()
    }
}

fn tile<'a>(puzzle: Puzzle, outline: &Message, layout: Layout) -> View<'a, Command> {
    let (title, is_solved) = (puzzle.daily.title(), puzzle.is_solved());
    let words = column([
        label(layout.pick(TextStyle::Body, TextStyle::Detail), title.clone()),
        label(TextStyle::Caption, outline.clone()).ink(if is_solved {
            Ink::Gain
        } else {
            Ink::Secondary
        }),
    ]);
    let face = words.centered().pad(Space::Tight, layout.pick(Space::Small, Space::Tight));
    let face = inset_tile(face.grow(), is_solved.then_some(Color::GREEN));
    let face = if is_solved { ticked(face) } else { face };
    let facts = [outline.clone()].into_iter().chain(is_solved.then(|| msg!("home-solved")));
    pressable(face, msg!("home-today-of", game = title), Command::Daily(puzzle.address))
        .value(Message::list(facts))
}

fn ticked(tile: View<Command>) -> View<Command> {
    tile.paint(|canvas, rect, _| {
        let radius = 0.4 * size::ICON;
        let badge = point(rect.right() - 0.7 * radius, rect.y + 0.5 * radius);
        canvas.disc(badge, radius, Color::GREEN);
        canvas.icon(Icon::Check, badge, 1.2 * radius, Color::INK);
    })
}
