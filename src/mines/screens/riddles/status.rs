//! The card over a riddle: the mines to find, each zone's count, and the stars that are in reach.

use super::board::{draw_zone_sign, zone_color};
use super::spoken;
use crate::mines::riddles::{ClueName, Region, RiddleGame};
use crate::mines::screens::board::FINISHED;
use crate::play::has_wings;
use crate::text::msg;
use crate::ui::widgets::{card, column, icon, label, picture, row, wrap};
use crate::ui::{
    Align, Color, Icon, Ink, Role, Space, TextStyle, View, ViewContext, point, radius, size,
};

const STAR: f32 = 20.0;
const CHIP_HEIGHT: f32 = 32.0;
const CHIP_WIDTH: f32 = 46.0;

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
    let zones =
        (!zones.is_empty()).then(|| wrap(5, zones).gap(Space::Tight).justify(Align::Center));
    let all = match has_wings(cx) {
        true => column([row([total, stars])]).with(zones).pad(Space::None, Space::Tight),
        false => row([total]).with(zones).with(stars),
    };
    card(column([all])).pad(Space::Tight, Space::Tight)
}

fn zone<'a, C: 'a>(game: &RiddleGame, letter: char) -> View<'a, C> {
    let clue = ClueName::Region(Region::Zone(letter));
    let (figure, is_finished) = (game.figure(clue), game.rest_of(clue).cells == 0);
    let chip = picture(move |canvas, rect| {
        let opacity = if is_finished { FINISHED } else { 1.0 };
        let (chip, ink) = (rect.middle(rect.w, CHIP_HEIGHT), Color::INK.faded(opacity + 0.2));
        canvas.fill(chip, radius::PILL, zone_color(letter).faded(opacity));
        draw_zone_sign(canvas, letter, chip.center() - point(10.0, 0.0), 11.0, ink);
        let size = if figure > 9 { TextStyle::Detail } else { TextStyle::Heading }.size();
        canvas.mark(&figure.to_string(), chip.center() + point(8.0, 0.0), size, ink);
    });
    let chip = chip.width(CHIP_WIDTH).height(size::TOUCH).ink(Ink::Text);
    chip.role(Role::Image).named(spoken::zone(letter)).value(spoken::count(game, clue))
}

/// They are pale, as they are not earned yet.
fn stars_in_reach<'a, C: 'a>(count: u8) -> View<'a, C> {
    let stars = picture(move |canvas, rect| {
        for place in 0..3u8 {
            let center = point(rect.right() - (3.0 - f32::from(place)) * STAR, rect.center().y);
            match place < count {
                true => canvas.icon(Icon::Star, center, 0.9 * STAR, Color::YELLOW.faded(0.6)),
                false => canvas.star(false, center, 0.9 * STAR),
            }
        }
    });
    stars
        .min_width(3.5 * STAR)
        .height(size::TOUCH)
        .grow()
        .role(Role::Image)
        .named(msg!("deduce-stars-in-reach", count))
}
