//! The widgets that screens build their views from.

mod board;
mod boxes;
mod buttons;
mod choices;
mod dialog;
mod fields;
mod labels;
mod paged;
mod pages;

pub use board::{board, zoom_buttons};
pub use boxes::{
    card, column, first_that_fits, grid, raised, row, scroll, scroll_to, spacer, stack, wrap,
};
pub use buttons::{
    ButtonStyle, Offer, back_button, button, buttons, focus_ring, icon_button, pickable, pressable,
    surface, touched,
};
pub(super) use choices::slider_share;
pub use choices::{inset_tile, labelled, segments, slider, slider_track, sliding, switch, tile};
pub use dialog::{Menu, dialog, over};
pub(super) use fields::caret_at;
pub use fields::{number_field, stepped_field, text_field};
pub use labels::{emblem, figure, heading, icon, label, meter, note, paragraph, picture, stars};
pub use paged::paged;
pub use pages::{
    bar, choices_card, figures, foot, list_row, margins, page, pictured_row, table, title,
};
