//! What floats over the map: its title, its stars, which open the records, and the tabs at its foot.

use super::stops::{floating, star_count};
use super::{Command, Tab};
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, back_button, column, focus_ring, icon, label, pressable, row, spacer, stack,
    surface, title,
};
use crate::ui::{Address, Align, Icon, Ink, Space, TextStyle, View, radius, size, width};

/// How much of the window each bar takes, with its margins.
pub const HEIGHT: f32 = size::TOUCH + 2.0 * (Space::Tight.pixels() + Space::Small.pixels());

pub fn view<'a>(world: Message, stars: u32, tabs: &[Tab], here: &Address) -> View<'a, Command> {
    let arrow = icon(Icon::Forward, size::SMALL_ICON).ink(Ink::Secondary);
    let total = row([star_count(stars.into(), TextStyle::Heading), arrow]).gap(Space::Tight);
    let total = surface(total.pad(Space::Small, Space::None), ButtonStyle::Bare, radius::PILL);
    let records = pressable(total, msg!("records"), Command::Records)
        .value(msg!("count-stars", count = stars));
    let end = row([records]).justify(Align::End).grow();
    let heading =
        row([row([back_button()]).grow(), title(world).centered(), end]).gap(Space::Tight);
    let tabs = tabs.iter().enumerate().map(|(place, own)| match own.address == *here {
        false => tab(own.name.clone(), Command::Tab(place)),
        true => current_tab(own.name.clone(), Command::Tab(place)),
    });
    column([bar(heading), spacer(), bar(row(tabs))])
}

fn bar(content: View<Command>) -> View<Command> {
    let pill = floating(content.pad(Space::Tight, Space::Tight).max_width(width::NARROW));
    stack([pill]).pad(Space::Small, Space::Small).height(HEIGHT)
}

fn caption<'a>(words: Message) -> View<'a, Command> {
    let padded = stack([label(TextStyle::Detail, words)]).pad(Space::Tight, Space::None);
    padded.centered().ease(Space::Large).height(size::TOUCH).grow()
}

fn tab<'a>(name: Message, command: Command) -> View<'a, Command> {
    pressable(surface(caption(name.clone()), ButtonStyle::Bare, radius::PILL), name, command)
}

fn current_tab<'a>(name: Message, command: Command) -> View<'a, Command> {
    let face = caption(name.clone()).ink(Ink::Inverse).paint(|canvas, rect, response| {
        canvas.fill(rect, radius::PILL, canvas.theme.text);
        focus_ring(canvas, rect, radius::PILL, response);
    });
    pressable(face, name, command).chosen(true)
}
