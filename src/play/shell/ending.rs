//! The screen of a game that is over: its reward over the scene, and its card.

use super::confetti::{draw_burst, draw_confetti};
use crate::play::{Parts, Placement, StarCount, has_wings};
use crate::puzzle::Scene;
use crate::scenery::draw_landmark;
use crate::text::Message;
use crate::ui::paint::easing::pop;
use crate::ui::widgets::{bar, card, column, label, picture, row, stack};
use crate::ui::{Align, Rect, Space, TextStyle, View, ViewContext, WindowKind, size, width};

const TALLEST_STARS: f32 = 200.0;
const STARS_OVER_BOARD: f32 = 84.0;
const STARS_IN_WING: f32 = 120.0;
const TALLEST_LANDMARK: f32 = 300.0;
/// In less room than this a landmark is left out.
const SMALLEST_LANDMARK: f32 = 56.0;
/// In a lower window the board and the card need all the room.
const LOW_WINDOW: f32 = 600.0;
/// In milliseconds.
const LANDMARK_TIME: f32 = 420.0;
const BURST_TIME: f32 = 700.0;
const CONFETTI_TIME: f32 = 2400.0;
const GRAND_CONFETTI_TIME: f32 = 3600.0;

/// What a game that ends well shows over its scene.
pub enum Reward {
    Stars(StarCount),
    /// Of a run that cannot be won or lost.
    Score {
        points: Message,
        is_best: bool,
    },
}

pub struct Ending {
    pub placement: Placement,
    /// A loss has none.
    pub reward: Option<Reward>,
    /// Whether it completes something larger, such as a world.
    pub is_grand: bool,
    pub since: f64,
}

impl Ending {
    fn keeps_board(&self) -> bool {
        self.placement != Placement::InWorld || self.reward.is_none()
    }

    /// Whether the card has little room: in a low window, or in a narrow panel beside the board.
    pub fn is_compact(&self, cx: &ViewContext) -> bool {
        cx.area.h < LOW_WINDOW
            || self.keeps_board() && has_wings(cx) && cx.area.w < width::WORKSPACE
    }

    /// `parts` are those of the game's own screen.
    pub fn view<'a, C: 'a>(
        self,
        parts: Parts<'a, C>,
        card: View<'a, C>,
        cx: &ViewContext,
    ) -> View<'a, C> {
        let since = self.since;
        let (spread, time) =
            if self.is_grand { (0.55, GRAND_CONFETTI_TIME) } else { (0.3, CONFETTI_TIME) };
        let is_cheered =
            matches!(self.reward, Some(Reward::Stars(_) | Reward::Score { is_best: true, .. }));
        let confetti = is_cheered
            .then(|| picture(move |canvas, area| draw_confetti(canvas, area, spread, since, time)));
        let screen = match self.keeps_board() {
            true => self.around_board(parts, card, cx),
            false => self.in_world(parts, card, cx),
        };
        stack([screen]).with(confetti)
    }

    fn around_board<'a, C: 'a>(
        self,
        mut parts: Parts<'a, C>,
        card: View<'a, C>,
        cx: &ViewContext,
    ) -> View<'a, C> {
        let is_low = cx.area.h < LOW_WINDOW && !has_wings(cx);
        parts.status.take_if(|_| is_low);
        parts.footer = column([card]).justify(Align::End);
        parts.board_share = 0.0;
        match self.reward.map(|reward| reward.view(self.since)) {
            // It is only there to be seen, and the keys belong to the card.
            None => parts.board = parts.board.covered(true),
            Some(reward) if has_wings(cx) => {
                let landmark = parts.backdrop.map(|it| landmark(it.scene, self.since));
                let landmark = landmark.map(|it| it.prefer_height(2.0 * STARS_IN_WING));
                parts.status = Some(column([reward.height(STARS_IN_WING)]).with(landmark));
            }
            Some(reward) if is_low => {
                parts.heading = reward.width(2.8 * size::TOUCH).height(size::TOUCH)
            }
            Some(reward) => parts.status = Some(reward.height(STARS_OVER_BOARD)),
        }
        parts.arrange(cx)
    }

    fn in_world<'a, C: 'a>(
        self,
        parts: Parts<'a, C>,
        card: View<'a, C>,
        cx: &ViewContext,
    ) -> View<'a, C> {
        let (backdrop, margin) = (parts.backdrop.unwrap_or_default(), Space::Medium);
        let reward = self.reward.map(|reward| reward.view(self.since));
        let reward =
            reward.map(|it| it.grow_by(2.0).min_height(size::TOUCH).max_height(TALLEST_STARS));
        let landmark = landmark(backdrop.scene, self.since).grow_by(3.0);
        let prize = column(reward).with(landmark.max_height(TALLEST_LANDMARK)).grow();
        let body = match cx.window_kind() {
            WindowKind::Sideways => {
                let card = column([card]).justify(Align::Center).grow_by(1.5);
                row([prize, card]).align(Align::Stretch)
            }
            _ => column([prize.max_height(TALLEST_STARS + TALLEST_LANDMARK), card]),
        };
        let body = body.justify(Align::Center).gap(margin).pad(margin, Space::None).grow();
        let foot_margin = stack([]).prefer_height((0.04 * cx.area.h).round());
        let page = column([bar(parts.start, parts.heading, Vec::new()), body, foot_margin]);
        backdrop.around(page, cx.env.theme())
    }
}

impl Reward {
    fn view<'a, C: 'a>(self, since: f64) -> View<'a, C> {
        match self {
            Self::Stars(stars) => stars.view(),
            Self::Score { points, is_best } => {
                // On a card, since the sun or the moon may stand behind it.
                let plaque = card(stack([label(TextStyle::Figure, points).live(true)]));
                row([plaque]).justify(Align::Center).paint(move |canvas, room, _| {
                    let share = if is_best { canvas.progress(since, BURST_TIME) } else { 0.0 };
                    draw_burst(canvas, room.middle(width::DIALOG, room.h), share);
                })
            }
        }
    }
}

fn landmark<'a, C: 'a>(scene: Scene, since: f64) -> View<'a, C> {
    picture(move |canvas, room| {
        let side = room.w.min(room.h);
        let grown = side * (0.5 + 0.5 * pop(canvas.progress(since, LANDMARK_TIME)));
        if side >= SMALLEST_LANDMARK {
            let foot = room.center().y + side / 2.0;
            draw_landmark(canvas, scene, Rect { y: foot - grown, h: grown, ..room });
        }
    })
}
