//! The 3BV solved as time went by, with the moments on it. It is pressed or dragged as a slider is.

use super::{Command, moments};
use crate::mines::review::{Findings, Moment, MomentKind};
use crate::puzzle::Millis;
use crate::puzzle::text::clock;
use crate::text::{Message, msg};
use crate::ui::widgets::{focus_ring, slider_track, sliding, stack};
use crate::ui::{Canvas, Id, Point, Rect, Space, View, point, radius};

/// The curve and the moments are drawn in columns this wide, however many there are.
const COLUMN_WIDTH: f32 = 3.0;
const DOT_RADIUS: f32 = 5.5;
/// A press this near to a moment means the moment.
const SNAP_DISTANCE: f32 = 9.0;

#[derive(Clone, Copy)]
pub struct Timeline<'a> {
    pub findings: &'a Findings,
    pub duration: Millis,
    pub now: Millis,
}

impl<'a> Timeline<'a> {
    pub fn view(self, width: f32) -> View<'a, Command> {
        let drawn = stack([]).paint(move |canvas, rect, response| {
            canvas.fill(rect, radius::CARD, canvas.theme.card);
            self.draw(canvas, rect);
            focus_ring(canvas, rect, radius::CARD, response);
        });
        let reach = SNAP_DISTANCE / width;
        let seek =
            move |share| self.moment_near(share, reach).map_or(Command::Seek(share), Command::Jump);
        // An arrow key must get out of a moment's reach.
        sliding(drawn, msg!("mines-review-timeline"), self.share(self.now), 1.5 * reach, seek)
            .id(Id::of(&Command::Seek(0.0)))
            .value(Message::verbatim(clock(self.now / 1000)))
    }

    fn share(&self, time: Millis) -> f32 {
        time as f32 / self.duration.max(1) as f32
    }

    fn first_from(&self, share: f32) -> usize {
        self.findings.moments.partition_point(|moment| self.share(moment.ms) < share)
    }

    fn moment_near(&self, share: f32, reach: f32) -> Option<usize> {
        let after = self.first_from(share);
        let distance = |index: usize| (self.share(self.findings.moments[index].ms) - share).abs();
        let neighbours = after.saturating_sub(1)..self.findings.moments.len().min(after + 1);
        neighbours
            .filter(|&index| distance(index) <= reach)
            .min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
    }

    fn draw(&self, canvas: &mut Canvas, rect: Rect) {
        let (theme, track) = (canvas.theme, slider_track(rect));
        let plot = Rect { x: track.x, w: track.w, ..rect.inset(Space::Small.pixels() + 2.0) };
        let columns = (plot.w / COLUMN_WIDTH).max(1.0) as usize;
        let shares = (0..=columns).map(|column| column as f32 / columns as f32);
        let time_at = |share: f32| (f64::from(share) * f64::from(self.duration)) as Millis;
        let curve: Vec<Point> =
            shares.clone().map(|share| self.spot(plot, time_at(share))).collect();
        let feet = [point(plot.right(), plot.bottom() + 1.0), point(plot.x, plot.bottom() + 1.0)];
        canvas.polygon(curve.iter().copied().chain(feet), theme.card.mixed(theme.accent, 0.22));

        let mut firsts: Vec<usize> = shares.map(|share| self.first_from(share)).collect();
        firsts.dedup();
        let moments: Vec<&Moment> =
            firsts.iter().filter_map(|&index| self.findings.moments.get(index)).collect();
        for stall in moments.iter().filter(|moment| moment.kind == MomentKind::Stall) {
            let w = plot.w * self.share(stall.lasted.unwrap_or(0));
            let band = Rect { x: self.spot(plot, stall.ms).x, w, ..plot };
            canvas.fill(band, 3.0, theme.highlight.faded(0.14));
        }
        canvas.polyline(&curve, 2.0, theme.highlight);
        let x = self.spot(plot, self.now).x;
        canvas.line(point(x, rect.y + 5.0), point(x, rect.bottom() - 5.0), 2.0, theme.text);
        for moment in moments {
            canvas.disc(self.spot(plot, moment.ms), DOT_RADIUS + 1.5, theme.card);
            canvas.disc(self.spot(plot, moment.ms), DOT_RADIUS, moments::color(moment, theme));
        }
    }

    fn spot(&self, plot: Rect, time: Millis) -> Point {
        let height =
            self.findings.solved_by(time) as f32 / self.findings.solved.len().max(1) as f32;
        point(plot.x + plot.w * self.share(time), plot.bottom() - plot.h * height)
    }
}
