//! The page before and after a run: the pattern, the run's result, and the chart of all runs.

use super::{Command, PatternDrill, Phase, draw_pattern};
use crate::mines::lessons::{RUN_LENGTH, Run, Topic};
use crate::mines::screens::names::hundredths;
use crate::puzzle::Millis;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, card, column, figures, foot, label, note, page, paragraph, picture,
};
use crate::ui::{Canvas, Color, Point, Rect, Role, Space, TextStyle, View, point, size, width};

const PICTURE_HEIGHT: f32 = 88.0;
const CHART_HEIGHT: f32 = 132.0;
/// The room at the chart's left for its scale.
const SCALE_WIDTH: f32 = 40.0;

fn seconds(time: Millis) -> Message {
    hundredths(time.into())
}

impl PatternDrill {
    pub(super) fn summary(&self) -> View<'_, Command> {
        let (top, caption) = match self.phase {
            Phase::Finished(run) => (self.result(run), msg!("drills-again")),
            Phase::Paused => {
                let done = msg!("drills-answered", number = self.times.len(), count = RUN_LENGTH);
                (self.about(msg!("drills-paused"), done), msg!("resume"))
            }
            _ => {
                let idea = Topic::teaching(Some(self.pattern)).idea();
                (self.about(msg!("drills-about", count = RUN_LENGTH), idea), msg!("lessons-start"))
            }
        };
        let chart = (!self.runs.is_empty()).then(|| chart(&self.runs));
        let content = column([top]).with(chart).gap(Space::Small);
        let start = button(ButtonStyle::Accent, caption, Command::Start).default_focus(true);
        column([page(self.name(), width::NARROW, content).grow(), foot(start)])
    }

    fn about(&self, words: Message, detail: Message) -> View<'_, Command> {
        let pattern = picture(|canvas, area| draw_pattern(canvas, area, self.pattern));
        let words = paragraph(TextStyle::Body, words).live(true);
        let all =
            column([pattern.height(PICTURE_HEIGHT), words.centered(), note(detail).centered()]);
        card(all.gap(Space::Medium)).pad(Space::Large, Space::Large)
    }

    fn result(&self, run: Option<Run>) -> View<'_, Command> {
        let right = self.times.iter().flatten().count();
        let or_none = |time: Option<Millis>| time.map_or(msg!("no-figure"), seconds);
        let figures = figures([
            (or_none(run.map(|it| it.median)), msg!("drills-median")),
            (or_none(self.runs.iter().map(|it| it.median).min()), msg!("drills-best")),
            (Message::verbatim(format!("{right}/{RUN_LENGTH}")), msg!("drills-right")),
        ]);
        let before = self.runs.iter().rev().nth(1).map(|it| it.median);
        let verdict = match (run.map(|it| it.median), before) {
            (None, _) => msg!("drills-too-many-misses"),
            (Some(_), None) => msg!("drills-first"),
            (Some(now), Some(before)) => match (now.abs_diff(before), now < before) {
                (0..5, _) => msg!("drills-same"),
                (gap, true) => msg!("drills-faster", time = seconds(gap)),
                (gap, false) => msg!("drills-slower", time = seconds(gap)),
            },
        };
        let own = (self.own > 0).then(|| msg!("drills-own", count = self.own));
        let words = note(Message::sentences([verdict].into_iter().chain(own)));
        column([figures.live(true), words.centered().live(true)]).gap(Space::Small)
    }
}

fn chart(runs: &[Run]) -> View<'_, Command> {
    let name = msg!("drills-chart");
    let spoken = Message::list(runs.iter().map(|run| seconds(run.median)));
    let plot = picture(|canvas, area| draw_chart(canvas, area, runs));
    let plot = plot.height(CHART_HEIGHT).role(Role::Image);
    let plot = plot.named(msg!("drills-chart-figures", times = spoken));
    card(column([label(TextStyle::Detail, name), plot]).gap(Space::Small))
        .pad(Space::Large, Space::Medium)
}

/// The scale starts at 0, so that a small gain looks small. The best run is gold.
fn draw_chart(canvas: &mut Canvas, area: Rect, runs: &[Run]) {
    let (theme, times) = (canvas.theme, runs.iter().map(|run| run.median));
    let top = times.clone().max().unwrap_or(0) / 1000 + 1;
    let plot = Rect { x: area.x + SCALE_WIDTH, w: area.w - SCALE_WIDTH, ..area };
    let plot = plot.pad(0.0, size::METER);
    let height = |share: f32| plot.bottom() - share * plot.h;
    for share in [0.0, 0.5, 1.0] {
        let (y, figure) = (height(share).round(), format!("{:.1}", share * top as f32));
        canvas.fill(Rect { y, h: 1.0, ..plot }, 0.0, theme.quiet);
        let middle = point(area.x + 0.35 * SCALE_WIDTH, y);
        canvas.mark(&figure, middle, TextStyle::Caption.size(), theme.secondary);
    }
    let place = |(index, time): (usize, Millis)| {
        let across = (index as f32 + 0.5) / runs.len() as f32;
        point(plot.x + across * plot.w, height(time as f32 / 1000.0 / top as f32))
    };
    let points: Vec<Point> = times.clone().enumerate().map(place).collect();
    canvas.polyline(&points, 2.0, theme.highlight);
    let best = times.clone().min();
    for (&at, time) in points.iter().zip(times) {
        match Some(time) == best {
            true => canvas.disc(at, 5.5, Color::YELLOW),
            false => canvas.disc(at, 3.5, theme.highlight),
        }
    }
}
