//! The card over a riddle: the mines to find, each zone's count, and the stars that are in reach.

use super::board::{draw_zone_sign, zone_color};
use super::spoken;
use crate::mines::riddles::{ClueName, Region, RiddleGame};
use crate::mines::screens::board::FINISHED;
use crate::play::has_wings;
use crate::text::msg;
use crate::ui::widgets::{card, column, icon, label, picture, row};
use crate::ui::{
    Align, Color, Icon, Ink, Role, Space, TextStyle, View, ViewContext, WindowKind, point, radius,
    size,
};

const STAR: f32 = 18.0;
const CHIP_HEIGHT: f32 = 32.0;
const CHIP_WIDTH: f32 = 56.0;
/// Five of these fit beside the total and the stars on the narrowest phone.
const NARROWEST_CHIP: f32 = 30.0;

/// `control` is given each count that is in the card, and may make a button of it.
pub fn view<'a, C: 'a>(
    game: &RiddleGame,
    cx: &ViewContext,
    control: impl Fn(Region, View<'a, C>) -> View<'a, C>,
) -> View<'a, C> {
    let zones = game.riddle().regions().filter_map(|region| match region {
        Region::Zone(letter) => Some(control(region, zone(game, letter))),
        _ => None,
    });
    let zones: Vec<_> = zones.collect();
    let count = game.figure(ClueName::Region(Region::All));
    let words = if zones.is_empty() || has_wings(cx) {
        msg!("deduce-to-find", count)
    } else {
        count.into()
    };
    let total = row([icon(Icon::Flag, size::ICON), label(TextStyle::Heading, words)]);
    let total = total.gap(Space::Tight).pad(Space::Small, Space::None).min_height(size::TOUCH);
    let total = control(Region::All, total.named(msg!("mines-left")).value(count.into()));
    let stars = stars_in_reach(game.stars_in_reach());
    let zones = (!zones.is_empty()).then(|| row(zones).justify(Align::Center));
    let all = match has_wings(cx) {
        true => column([row([total, stars])]).with(zones),
        // Beside the board there is room for one row, and the counts come first.
        false if zones.is_some() && cx.window_kind() == WindowKind::Sideways => {
            row([total]).with(zones)
        }
        false => row([total]).with(zones).with(stars),
    };
    card(column([all])).pad(Space::Tight, Space::Tight)
}

fn zone<'a, C: 'a>(game: &RiddleGame, letter: char) -> View<'a, C> {
    let clue = ClueName::Region(Region::Zone(letter));
    let (figure, is_finished) = (game.figure(clue), game.rest_of(clue).cells == 0);
    let chip = picture(move |canvas, rect| {
        let opacity = if is_finished { FINISHED } else { 1.0 };
        let (chip, ink) = (rect.middle(rect.w - 3.0, CHIP_HEIGHT), Color::INK.faded(opacity + 0.2));
        canvas.fill(chip, radius::PILL, zone_color(letter).faded(opacity));
        let apart = point(0.2 * chip.w, 0.0);
        draw_zone_sign(canvas, letter, chip.center() - apart, (0.27 * chip.w).min(12.0), ink);
        let size = if figure > 9 { TextStyle::Detail } else { TextStyle::Heading }.size();
        canvas.mark(&figure.to_string(), chip.center() + apart, size, ink);
    });
    let chip =
        chip.min_width(NARROWEST_CHIP).prefer_width(CHIP_WIDTH).height(size::TOUCH).ink(Ink::Text);
    chip.role(Role::Image).named(spoken::zone(letter)).value(spoken::count(game, clue))
}

fn stars_in_reach<'a, C: 'a>(count: u8) -> View<'a, C> {
    let stars = picture(move |canvas, rect| {
        let center = point(rect.right() - 2.0 * STAR, rect.center().y);
        canvas.stars_in_reach(count, center, STAR);
    });
    stars
        .min_width(3.8 * STAR)
        .height(size::TOUCH)
        .grow()
        .role(Role::Image)
        .named(msg!("deduce-stars-in-reach", count))
}
