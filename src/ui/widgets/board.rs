//! A screen's board.

use std::fmt::Debug;

use super::{ButtonStyle, icon_button, row, stack};
use crate::text::msg;
use crate::ui::layout::control::Control;
use crate::ui::{
    BoardMode, BoardShape, BoardState, Canvas, Gesture, Icon, Id, Legend, Role, Space, View, size,
};

/// It takes all the room that there is to spare. A screen has at most one.
pub fn board<'a, C: 'a>(
    shape: impl Into<BoardShape>,
    mode: BoardMode,
    legend: Legend<'a>,
    gestured: impl Fn(Gesture) -> C + 'a,
    draw: impl Fn(&mut Canvas, &BoardState) + 'a,
) -> View<'a, C> {
    let drawn = stack([]).paint(move |canvas, _, response| {
        let Some(board) = &response.board else { return };
        draw(canvas, board);
        for bar in board.view.scrollbars() {
            canvas.fill(bar, bar.w.min(bar.h), canvas.theme.secondary.faded(0.7));
        }
    });
    let control =
        Control::Board { shape: shape.into(), mode, legend, gestured: Box::new(gestured) };
    let sized = drawn.grow().min_height(2.0 * size::TOUCH).prefer_height(4.0 * size::TOUCH);
    sized.control(Role::Board, Id::of(&Role::Board), control).named(msg!("board"))
}

/// The command is given the factor to pass to `Context::zoom`.
pub fn zoom_buttons<'a, C: Debug + 'a>(zoom: impl Fn(f32) -> C) -> View<'a, C> {
    const FACTOR: f32 = 1.3;
    let out = icon_button(ButtonStyle::Quiet, Icon::Minus, msg!("zoom-out"), zoom(1.0 / FACTOR));
    let closer = icon_button(ButtonStyle::Quiet, Icon::Plus, msg!("zoom-in"), zoom(FACTOR));
    row([out, closer]).gap(Space::Tight)
}
