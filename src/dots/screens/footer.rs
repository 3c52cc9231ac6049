//! The strip below the board: the tip, the stars still to be had, and the Hint button.

use super::command::{Command, Own, Seat};
use crate::dots::Unit;
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::widgets::{Look, button, column, label, paragraph, row, stack, stars};
use crate::ui::{Align, Device, Form, Ink, Sight, Space, TextStyle, View, size, width};

/// Room that is kept for a tip, so that the board need not move when it goes.
const KEPT_HEIGHT: f32 = 64.0;
const TIP_MOVES: u32 = 3;

pub fn best_score(seat: &Seat) -> Option<u32> {
    let id = seat.table.session().setup().id.as_ref()?;
    Some(seat.table.archive().summary().best_of(id)?.score)
}

/// What a win with the next move would earn.
pub fn stars_within_reach(seat: &Seat, now: f64) -> u8 {
    let game = seat.game();
    let moves = game.moves_left().map(|left| left.saturating_sub(1));
    game.stars_with(moves.or(game.seconds_left_at(seat.table.time(now))).unwrap_or(0))
}

pub fn view<'a>(seat: &Seat, sight: &Sight) -> View<'a, Command> {
    let (game, level) = (seat.game(), seat.game().level());
    let is_new = seat.table.archive().summary().is_empty()
        && seat.table.session().record().actions.is_empty();
    let is_new_to_keys = is_new && sight.env.device() == Device::Keyboard;
    let words = match &level.tip {
        _ if game.is_over() => stack([]),
        _ if level.is_free_play() => {
            let best =
                best_score(seat).map_or(msg!("dots-no-best"), |score| msg!("dots-best", score));
            label(TextStyle::Body, best).ink(Ink::Secondary)
        }
        _ if is_new_to_keys => paragraph(TextStyle::Body, msg!("dots-first-keys")),
        Some(tip) if game.moves_made() < TIP_MOVES && !game.is_hinted() => {
            paragraph(TextStyle::Body, Message::verbatim(tip))
        }
        _ => prospects(seat, sight.env.now),
    };
    let has_hint = sight.env.settings.hints && !level.is_free_play() && !game.is_over();
    let hint = has_hint
        .then(|| button(Look::Quiet, msg!("hint"), Own::AskForHint).on_key('h', Own::AskForHint));
    let strip = row([words.centered().grow()]).with(hint).gap(Space::Small).max_width(width::FORM);
    let kept = if sight.form() == Form::Sideways { size::TOUCH } else { KEPT_HEIGHT };
    stack([strip.prefer_height(kept)]).map(Command::Game)
}

fn prospects<'a>(seat: &Seat, now: f64) -> View<'a, Own> {
    let (level, within_reach) = (seat.game().level(), stars_within_reach(seat, now));
    let needed = level
        .stars
        .filter(|_| within_reach > 1)
        .map(|needed| needed[usize::from(within_reach) - 2]);
    let words = match (needed, level.unit()) {
        (None | Some(0), _) => msg!("dots-any-win"),
        (Some(count), Unit::Moves) => msg!("dots-finish-with-moves", count),
        (Some(count), Unit::Seconds) => msg!("dots-finish-with-seconds", count),
    };
    let words =
        if seat.game().is_hinted() { Message::facts([msg!("dots-hinted"), words]) } else { words };
    let words = label(TextStyle::Detail, words).ink(Ink::Secondary);
    column([stars(within_reach, size::ICON), words]).gap(Space::Tight).justify(Align::Center)
}
