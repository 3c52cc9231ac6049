//! What floats over the map: its title, its stars, which open the records, and the way to endless
//! riddles.

use super::Command;
use super::stops::{floating, star_count};
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, back_button, button, icon, icon_button, pressable, row, stack, surface, title,
};
use crate::ui::{Align, Icon, Ink, Space, TextStyle, View, radius, size, width};

/// How much of the window each bar takes, with its margins.
pub const HEIGHT: f32 = size::TOUCH + 2.0 * (Space::Tight.pixels() + Space::Small.pixels());

/// The button that finds the marker is there only while the marker is out of sight.
pub fn top<'a>(world: Message, stars: u32, is_marker_in_sight: bool) -> View<'a, Command> {
    let arrow = icon(Icon::Forward, size::SMALL_ICON).ink(Ink::Secondary);
    let total = row([star_count(stars.into(), TextStyle::Heading), arrow]).gap(Space::Tight);
    let total = surface(total.pad(Space::Small, Space::None), ButtonStyle::Bare, radius::PILL);
    let records = pressable(total, msg!("records"), Command::Records)
        .value(msg!("count-stars", count = stars));
    let find = (!is_marker_in_sight).then(|| {
        icon_button(ButtonStyle::Quiet, Icon::Flag, msg!("map-to-marker"), Command::ToMarker)
    });
    let (start, end) = (row([back_button()]).with(find), row([records]).justify(Align::End));
    let all = row([start.grow(), title(world).centered(), end.grow()]).gap(Space::Tight);
    bar(all)
}

pub fn endless<'a>() -> View<'a, Command> {
    let open = button(ButtonStyle::Bare, msg!("riddle-endless"), Command::Endless);
    bar(stack([open])).on_key('e', Command::Endless)
}

/// It is as wide as the trail, since a stop that is scrolled this far cannot be pressed.
fn bar(content: View<Command>) -> View<Command> {
    let pill = floating(content.pad(Space::Tight, Space::Tight).max_width(width::NARROW));
    stack([pill]).pad(Space::Small, Space::Small).height(HEIGHT)
}
