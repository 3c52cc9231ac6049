//! The one selector, which chooses the board, the kind and the player.

use super::{Command, Dialog};
use crate::mines::Kind;
use crate::mines::progress::Series;
use crate::mines::screens::names::{mode_name, precise, size_name};
use crate::text::{Message, msg};
use crate::ui::widgets::{
    self, ButtonStyle, Offer, buttons, column, icon, label, paged, pressable, row, surface, tile,
};
use crate::ui::{Align, Icon, Ink, Key, Role, Space, TextStyle, View, radius, size};

pub fn name(series: &Series) -> Message {
    let Some(player) = &series.player else { return mode_name(series.spec, series.kind) };
    let board = match series.kind {
        Kind::Safe => size_name(series.spec),
        kind => mode_name(series.spec, kind),
    };
    let player = match series.joined {
        0 if player.is_empty() => msg!("progress-unnamed"),
        0 => Message::verbatim(player),
        count => msg!("progress-all-names", count),
    };
    Message::facts([board, player])
}

pub fn button<'a>(series: &Series) -> View<'a, Command> {
    let face = row([label(TextStyle::Body, name(series)), icon(Icon::Down, size::SMALL_ICON)]);
    let face = face.gap(Space::Small).justify(Align::Center).pad(Space::Large, Space::None);
    let face = surface(face, ButtonStyle::Quiet, radius::PILL);
    pressable(face, msg!("progress-choose"), Command::Open(Dialog::Selector(0))).value(name(series))
}

/// The arcade's own games come first, and then each player's, by size and kind.
pub fn dialog(all: &[Series], chosen: usize, page: usize) -> View<'_, Command> {
    let mut order: Vec<usize> = (0..all.len()).collect();
    order.sort_by_key(|&place| {
        let Series { spec, kind, player, joined, .. } = &all[place];
        (player, *joined == 0, spec.preset().is_none(), spec.size().area(), kind)
    });
    let choice = |&place: &usize| {
        let (series, count) = (&all[place], all[place].games.len());
        let best = series.clean_wins().map(|row| row.time).min();
        let facts = [msg!("progress-games-count", count)].into_iter();
        let facts = Message::facts(
            facts.chain(best.map(|time| msg!("progress-best-of", time = precise(time)))),
        );
        let words = column([
            label(TextStyle::Body, name(series)),
            label(TextStyle::Caption, facts).ink(Ink::Secondary),
        ]);
        tile(
            words.pad(Space::Medium, Space::Tight),
            name(series),
            place == chosen,
            Command::Choose(place),
        )
        .default_focus(place == chosen)
    };
    let content = |_| {
        let turn = |page| Command::Open(Dialog::Selector(page));
        let list = paged(order.len(), page, turn, |range| order[range].iter().map(choice));
        let remove = all[chosen]
            .player
            .is_some()
            .then(|| Offer::new(msg!("progress-remove-all"), Command::Open(Dialog::Removal(None))));
        let close = Offer::new(msg!("close"), Command::Close).look(ButtonStyle::Bare);
        let heading = label(TextStyle::Title, msg!("progress-choose")).role(Role::Heading);
        column([heading, list, buttons(1, remove.into_iter().chain([close]))]).gap(Space::Small)
    };
    widgets::dialog(msg!("progress-choose"), content).on_key(Key::Escape, Command::Close)
}
