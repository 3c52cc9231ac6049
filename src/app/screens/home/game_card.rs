//! A game's card on the home: a picture of the player's place, a button that plays, and three tiles.

use super::{Command, Layout};
use crate::play::{Card, CardTile};
use crate::scenery::Slab;
use crate::text::msg;
use crate::ui::widgets::{
    ButtonStyle, button, column, focus_ring, grid, icon, inset_tile, label, picture, pressable,
    raised, row, stack,
};
use crate::ui::{
    Align, Canvas, Icon, Ink, Rect, Role, Space, TextStyle, View, radius, size, width,
};

pub const TALLEST: f32 = 520.0;

/// The card that `leads` has the button that Enter presses.
pub fn view(place: usize, card: &Card, leads: bool, layout: Layout) -> View<'_, Command> {
    let margin = layout.margin();
    let tiles = card.tiles.iter().map(|it| tile(it, layout));
    let parts = [
        scene(card, layout),
        status(place, card, leads, layout),
        grid(3, layout.tile_gap(), tiles),
    ];
    let face = column(parts).gap(layout.gap()).pad(margin, margin);
    // The same wish for width keeps two cards even, whatever their words.
    let face = face.prefer_width(width::FORM).grow().max_height(TALLEST);
    raised(face, layout.pick(radius::DIALOG, radius::CARD)).still()
}

fn scene(card: &Card, layout: Layout) -> View<'_, Command> {
    let (caption, address) = card.choice.clone();
    let chip = row([label(TextStyle::Caption, caption.clone()), icon(Icon::Forward, 10.0)]);
    let chip = chip.gap(Space::Tight).pad(Space::Small, Space::Tight);
    let chip = chip.paint(|canvas, rect, _| canvas.fill(rect, radius::PILL, canvas.theme.card));
    let inset = layout.pick(Space::Small, Space::Tight);
    let face = column([chip]).align(Align::End).justify(Align::End).pad(inset, inset);
    let face = face.paint(|canvas, rect, response| {
        if response.hovered || response.held {
            canvas.outline(rect, radius::TILE, 2.5, canvas.theme.highlight);
        }
        focus_ring(canvas, rect, radius::TILE, response);
    });
    let world = picture(|canvas, rect| draw_world(canvas, rect, card)).still();
    let face = pressable(face, card.title.clone(), Command::Go(address)).value(caption);
    stack([world, face]).min_height(layout.lowest_picture).grow()
}

fn draw_world(canvas: &mut Canvas, rect: Rect, card: &Card) {
    card.backdrop.draw(canvas, rect);
    // The sides are left to the scene and the chip, and a little more below to the slab's lip.
    let room = rect.pad(0.02 * rect.w + 76.0, 0.08 * rect.h);
    let room = Rect { y: room.y - 0.012 * rect.h, ..room };
    let theme = Slab::of(card.backdrop.scene, canvas.theme).theme;
    canvas.themed(theme, |canvas| canvas.clipped(rect, |canvas| (card.draw_board)(canvas, room)));
    canvas.round_corners(rect, radius::TILE, canvas.theme.card);
    canvas.mark_still();
}

fn status(place: usize, card: &Card, leads: bool, layout: Layout) -> View<'_, Command> {
    let (game, status) = (card.title.clone(), card.status.words.clone());
    let title = label(layout.pick(TextStyle::Title, TextStyle::Heading), game.clone());
    let detail = label(layout.pick(TextStyle::Detail, TextStyle::Caption), status.clone());
    let words = column([title.role(Role::Heading), detail.ink(Ink::Secondary)]);
    let (caption, name) = match card.status.in_progress {
        true => (msg!("continue"), msg!("continue-game", game)),
        false => (msg!("play"), msg!("play-game", game)),
    };
    let play = button(ButtonStyle::Accent, caption, Command::Play(place)).named(name).value(status);
    let play =
        play.prefer_width(layout.pick(148.0, 112.0)).min_height(layout.pick(48.0, size::TOUCH));
    row([words.pad(Space::Tight, Space::None).grow(), play.default_focus(leads)]).gap(Space::Small)
}

fn tile(tile: &CardTile, layout: Layout) -> View<'_, Command> {
    let drawing = picture(|canvas, rect| (tile.draw)(canvas, rect.center(), rect.h));
    let title = label(layout.pick(TextStyle::Body, TextStyle::Detail), tile.title.clone());
    let ink = if tile.is_news { Ink::Gain } else { Ink::Secondary };
    let detail = label(TextStyle::Caption, tile.detail.clone()).ink(ink);
    let drawing = stack([drawing.height(layout.pick(44.0, 28.0))]);
    let face =
        column([drawing.pad(Space::None, layout.pick(Space::Tight, Space::None)), title, detail]);
    let face = face.centered().pad(Space::Tight, layout.pick(Space::Small, Space::Tight));
    let command = Command::Go(tile.address.clone());
    pressable(inset_tile(face.prefer_width(width::PANEL), None), tile.name.clone(), command)
        .value(tile.detail.clone())
}
