//! Every win as a point over time, with the trend and the bests; or the same as a table.

use super::games::day_of;
use super::{Command, Dialog};
use crate::mines::progress::Series;
use crate::mines::progress::trend::{Metric, Period, Trend, Win};
use crate::mines::review::tenths;
use crate::mines::screens::names::{efficiency, speed};
use crate::play::dates;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, button, card, column, focus_ring, label, note, pickable, segments, stack, table,
    wrap,
};
use crate::ui::{
    Bubble, Canvas, Color, Id, Ink, Point, Rect, Role, Space, TextStyle, View, ViewContext,
    WindowKind, point, radius, size,
};

/// The room for the figures at the left, and for the dates below.
const AXIS_WIDTH: f32 = 40.0;
const AXIS_HEIGHT: f32 = 24.0;
const DATE_SPACING: f32 = 110.0;
/// Beyond this many points they run together anyway, and are drawn as a grid of this pitch.
const MOST_APART: usize = 2000;
const PITCH: f32 = 3.0;
/// The height of the rest of Progress in a wide window, which the plot leaves in sight.
const ALL_BUT_PLOT: f32 = 540.0;
const TABLE_ROWS: usize = 6;

pub fn reading(metric: Metric, value: f64) -> Message {
    match metric {
        Metric::Time => tenths((1000.0 * value).round() as u32),
        Metric::Speed => speed(Some(value)),
        Metric::Efficiency => efficiency(Some(value)),
    }
}

fn name(metric: Metric) -> Message {
    match metric {
        Metric::Time => msg!("mines-time"),
        Metric::Speed => msg!("mines-review-speed"),
        Metric::Efficiency => msg!("progress-efficiency"),
    }
}

/// `4.2 s faster`, or `+0.21`.
pub fn change(metric: Metric, change: f64) -> Message {
    let amount = reading(metric, change.abs());
    match (metric, change < 0.0) {
        (Metric::Time, true) => msg!("progress-faster", amount),
        (Metric::Time, false) => msg!("progress-slower", amount),
        (_, true) => msg!("progress-lower", amount),
        (_, false) => msg!("progress-higher", amount),
    }
}

pub struct Chart {
    pub trend: Trend,
    line: Vec<(f32, f64)>,
    periods: Vec<Period>,
    overall_change: Option<f64>,
    /// The values at the foot and at the top.
    range: (f64, f64),
}

impl Chart {
    pub fn new(trend: Trend) -> Self {
        let (least, most) = trend.range();
        let margin = (0.06 * (most - least)).max(0.02 * most).max(0.01);
        Self {
            line: trend.line(),
            periods: trend.periods(TABLE_ROWS),
            overall_change: trend.overall_change(),
            range: ((least - margin).max(0.0), most + margin),
            trend,
        }
    }

    pub fn view<'a>(
        &'a self,
        series: &'a Series,
        wants_table: bool,
        cx: &ViewContext,
    ) -> View<'a, Command> {
        let Trend { metric, wins } = &self.trend;
        let heading = label(TextStyle::Heading, msg!("progress-wins", count = wins.len()))
            .role(Role::Heading);
        let Some(first) = wins.first() else {
            let words = if series.games.iter().any(|row| row.is_clean()) {
                msg!("mines-no-time-yet")
            } else {
                msg!("progress-only-helped")
            };
            return card(column([heading, note(words)]).gap(Space::Small))
                .pad(Space::Large, Space::Medium);
        };
        let day = |win: &Win| dates::short(day_of(series, &series.games[win.game], cx.env));
        let verdict = match self.overall_change {
            Some(amount) => {
                msg!("progress-since", change = change(*metric, amount), day = day(first))
            }
            None if self.trend.can_show_change() => msg!("progress-steady"),
            None => msg!("progress-trend-to-come"),
        };
        let is_gain = self.overall_change.is_some_and(|amount| metric.is_gain(amount));
        let verdict =
            label(TextStyle::Detail, verdict).ink(if is_gain { Ink::Gain } else { Ink::Secondary });
        let metrics = segments(
            msg!("progress-show"),
            Metric::ALL.map(|it| (name(it), it)),
            *metric,
            Command::Metric,
        );
        let caption = if wants_table { msg!("progress-chart") } else { msg!("progress-table") };
        let toggle = button(ButtonStyle::Quiet, caption, Command::Table(!wants_table))
            .id(Id::of(&Command::Table(true)));
        let top = wrap(
            2,
            [
                column([heading, verdict]).grow(),
                wrap(2, [metrics.grow(), toggle.ease(Space::Small)]).gap(Space::Small).grow(),
            ],
        );
        let figures = match wants_table {
            true => {
                let line = |it: &Period| {
                    [
                        day(&it.first),
                        it.count.into(),
                        reading(*metric, it.median),
                        reading(*metric, it.best),
                    ]
                };
                let headings = [
                    msg!("progress-from"),
                    msg!("progress-column-wins"),
                    msg!("progress-median"),
                    msg!("progress-column-best"),
                ];
                column([table(name(*metric), headings, self.periods.iter().map(line))])
            }
            false => self.plot(series),
        };
        let height = if cx.window_kind() == WindowKind::Wide {
            (cx.area.h - ALL_BUT_PLOT).clamp(200.0, 520.0)
        } else {
            200.0
        };
        card(column([top.gap(Space::Small), figures.min_height(height).grow()]).gap(Space::Small))
            .pad(Space::Large, Space::Medium)
    }

    /// A click opens the nearest game. A key has no point to aim with, and gets the table.
    fn plot<'a>(&'a self, series: &'a Series) -> View<'a, Command> {
        let drawn = stack([]).paint(move |canvas, rect, response| {
            self.draw(canvas, rect, series);
            let hover = canvas.env.hover().filter(|_| response.hovered);
            if let Some(win) = hover.and_then(|at| self.nearest(rect, at)) {
                self.point_out(canvas, rect, series, win);
            }
            focus_ring(canvas, rect, radius::TILE, response);
        });
        pickable(drawn, msg!("progress-chart-name"), move |place| match place {
            Some((at, rect)) => self
                .nearest(rect, at)
                .map_or(Command::Ignore, |win| Command::Open(Dialog::Game(win.game))),
            None => Command::Table(true),
        })
    }

    /// A value beyond the range is put on its edge.
    fn place(&self, rect: Rect, along: f32, value: f64) -> Point {
        let (foot, top) = self.range;
        let plot =
            Rect::new(rect.x + AXIS_WIDTH, rect.y, rect.w - AXIS_WIDTH, rect.h - AXIS_HEIGHT)
                .pad(8.0, 4.0);
        let up = ((value - foot) / (top - foot)).clamp(0.0, 1.0) as f32;
        point(plot.x + along * plot.w, plot.bottom() - up * plot.h)
    }

    /// A best is drawn larger, and so is a little nearer.
    fn nearest(&self, rect: Rect, at: Point) -> Option<&Win> {
        let distance = |win: &Win| {
            (self.place(rect, win.along, win.value) - at).length() - 3.0 * f32::from(win.is_best)
        };
        let each = self.trend.wins.iter().map(|win| (distance(win), win));
        each.min_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|&(far, _)| far < size::TOUCH)
            .map(|(_, win)| win)
    }

    fn draw(&self, canvas: &mut Canvas, rect: Rect, series: &Series) {
        let (wins, theme) = (&self.trend.wins, canvas.theme);
        self.draw_axes(canvas, rect, series);
        let places = wins.iter().map(|win| self.place(rect, win.along, win.value));
        let radius = (9.0 / (wins.len() as f32).powf(0.22)).clamp(1.8, 5.0);
        if wins.len() <= MOST_APART {
            let color = theme.highlight.faded(0.25 + 0.15 * radius);
            places.for_each(|at| canvas.disc(at, radius, color));
        } else {
            draw_cloud(canvas, rect, places);
        }
        let line: Vec<Point> =
            self.line.iter().map(|&(along, value)| self.place(rect, along, value)).collect();
        let color = if self.trend.can_show_change() {
            theme.text
        } else {
            theme.highlight.mixed(theme.card, 0.6)
        };
        canvas.polyline(&line, 2.5, color);
        for win in wins.iter().filter(|win| win.is_best) {
            let at = self.place(rect, win.along, win.value);
            // The rim tells a best from the rest without its colour.
            canvas.disc(
                at,
                radius.max(3.0) + 2.0,
                if theme.is_dark { theme.card } else { Color::INK },
            );
            canvas.disc(at, radius.max(3.0) + 0.8, Color::YELLOW);
        }
    }

    fn draw_axes(&self, canvas: &mut Canvas, rect: Rect, series: &Series) {
        let (theme, text, (foot, top)) = (canvas.theme, TextStyle::Caption.size(), self.range);
        let power = 10f64.powf(((top - foot) / 4.0).log10().floor());
        let step = [1.0, 2.0, 5.0]
            .map(|it| it * power)
            .into_iter()
            .find(|step| (top - foot) / step < 5.0)
            .unwrap_or(10.0 * power);
        let decimals = (-step.log10().floor()).max(0.0) as usize;
        for value in
            ((foot / step).ceil() as i64..=(top / step) as i64).map(|line| line as f64 * step)
        {
            let y = self.place(rect, 0.0, value).y.round();
            canvas.fill(
                Rect::new(rect.x + AXIS_WIDTH, y, rect.w - AXIS_WIDTH, 1.0),
                0.0,
                theme.quiet,
            );
            canvas.mark(
                &format!("{value:.decimals$}"),
                point(rect.x + 0.45 * AXIS_WIDTH, y),
                text,
                theme.secondary,
            );
        }
        let (wins, count) =
            (&self.trend.wins, ((rect.w - AXIS_WIDTH) / DATE_SPACING).floor().max(1.0));
        let mut last = None;
        for along in (0..count as u8).map(|place| (f32::from(place) + 0.5) / count) {
            let after = wins.partition_point(|win| win.along < along).min(wins.len() - 1);
            let [from, to] = [wins[after.saturating_sub(1)], wins[after]];
            let [first, second] =
                [from, to].map(|win| day_of(series, &series.games[win.game], canvas.env));
            let share =
                ((along - from.along) / (to.along - from.along).max(f32::EPSILON)).clamp(0.0, 1.0);
            let day = first.plus((share * second.days_since(first) as f32).round() as i32);
            if last.replace(day) != Some(day) {
                let at = point(self.place(rect, along, foot).x, rect.bottom() - 0.4 * AXIS_HEIGHT);
                canvas.mark(
                    &canvas.env.catalogue.words(&dates::short(day)),
                    at,
                    text,
                    theme.secondary,
                );
            }
        }
    }

    fn point_out(&self, canvas: &mut Canvas, rect: Rect, series: &Series, win: &Win) {
        let at = self.place(rect, win.along, win.value);
        let day = dates::short(day_of(series, &series.games[win.game], canvas.env));
        let bubble =
            Bubble::new(Message::facts([reading(self.trend.metric, win.value), day])).small();
        let half = bubble.extent(canvas).x / 2.0;
        canvas.ring(at, 8.0, 2.0, canvas.theme.text);
        bubble.draw(canvas, point(at.x.max(rect.x + half).min(rect.right() - half), at.y - 24.0));
    }
}

/// One shape for each upright run of places that hold a point, so that a frame costs little more
/// for a hundred thousand wins than for two thousand.
fn draw_cloud(canvas: &mut Canvas, rect: Rect, places: impl Iterator<Item = Point>) {
    let [columns, rows] = [rect.w, rect.h].map(|length| (length / PITCH) as usize + 1);
    let mut is_taken = vec![false; columns * rows];
    for at in places.map(|at| (at - rect.origin()) * PITCH.recip()) {
        is_taken[(at.x as usize).min(columns - 1) * rows + (at.y as usize).min(rows - 1)] = true;
    }
    let color = canvas.theme.highlight.mixed(canvas.theme.card, 0.5);
    for (column, places) in is_taken.chunks(rows).enumerate() {
        let mut at = rect.origin() + point(column as f32 * PITCH, 0.0);
        for run in places.chunk_by(|a, b| a == b) {
            let height = run.len() as f32 * PITCH;
            if run[0] {
                canvas.fill(Rect::new(at.x, at.y, PITCH, height), PITCH / 2.0, color);
            }
            at.y += height;
        }
    }
}
