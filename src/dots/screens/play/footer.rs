//! The card below or beside the board: what there is to say, and the Hint button.

use super::command::{Command, Own, Seat};
use crate::dots::coach::Reason;
use crate::dots::coach::shortfall::{Shortfall, shortfall};
use crate::dots::screens::board::status::Reach;
use crate::dots::{Color, Dots, Piece};
use crate::play::{Deal, has_wings};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::widgets::{Look, button, card, column, paragraph, row, stack};
use crate::ui::{Align, Device, Form, Ink, Sight, Space, TextStyle, View, size, width};

/// Room that is kept for a tip, so that the board need not move when it goes.
const KEPT_HEIGHT: f32 = 72.0;
const TIP_MOVES: u32 = 3;

pub fn best_score(seat: &Seat) -> Option<u32> {
    let id = seat.table.session().setup().id.as_ref()?;
    Some(seat.table.archive().summary().best_of(id)?.score)
}

/// `reason` is that of the hint on the board.
pub fn view<'a>(seat: &Seat, reason: Option<&Reason>, sight: &Sight) -> View<'a, Command> {
    let game = seat.game();
    let lost_cause = shortfall(game).filter(|_| !game.is_over());
    let (words, ink) = match (reason, lost_cause) {
        (_, Some(cause)) => (Some(explain(cause)), Ink::Danger),
        (Some(reason), _) => (Some(reason.into()), Ink::Text),
        _ => advice(seat, sight),
    };
    let is_news = reason.is_some() || lost_cause.is_some();
    let words =
        words.map(|words| paragraph(TextStyle::Detail, words).ink(ink).centered().live(is_news));
    let action = if lost_cause.is_some() {
        Some(
            button(Look::Accent, msg!("dots-start-again"), Command::AskToDeal(Deal::Same))
                .leads(false),
        )
    } else if sight.env.settings.hints && !game.level().is_free_play() {
        let hint = Command::Game(Own::AskForHint);
        Some(button(Look::Quiet, msg!("hint"), hint.clone()).on_key('h', hint))
    } else {
        None
    };
    if has_wings(sight) {
        if words.is_none() && action.is_none() {
            return stack([]);
        }
        // The button is first, so that it keeps its place as the words change.
        return card(column(action).with(words).gap(Space::Medium)).pad(Space::Large, Space::Large);
    }
    let strip = row([stack(words).grow()]).with(action).gap(Space::Small);
    let kept = if sight.form() == Form::Sideways { size::TOUCH } else { KEPT_HEIGHT };
    let strip = card(strip).pad(Space::Small, Space::Tight).prefer_height(kept);
    column([strip.max_width(width::FORM)]).justify(Align::End)
}

fn advice(seat: &Seat, sight: &Sight) -> (Option<Message>, Ink) {
    let (game, level) = (seat.game(), seat.game().level());
    let is_new = seat.table.archive().summary().is_empty()
        && seat.table.session().record().actions.is_empty();
    if level.is_free_play() {
        let best = best_score(seat).map_or(msg!("dots-no-best"), |score| msg!("dots-best", score));
        return (Some(best), Ink::Secondary);
    }
    if is_new && sight.env.device() == Device::Keyboard {
        return (Some(msg!("dots-first-keys")), Ink::Text);
    }
    // A panel has room for the tip all along, and the status has the stars.
    let tip = level.tip.as_ref().map(Message::authored);
    if has_wings(sight) {
        let all: Vec<Message> = tip.into_iter().chain(scarcity(game)).collect();
        return ((!all.is_empty()).then(|| Message::sentences(all)), Ink::Text);
    }
    if tip.is_some() && game.moves_made() < TIP_MOVES && !game.is_hinted() {
        return (tip, Ink::Text);
    }
    let reach = Reach::of(game, seat.table.time(sight.env.now));
    (scarcity(game).or(reach.as_ref().map(Message::from)), Ink::Secondary)
}

fn scarcity(game: &Dots) -> Option<Message> {
    let is_scarce = |color: Color| {
        game.level().never_refills(color) && game.board().count(Piece::Dot(color)) > 0
    };
    Color::ALL.into_iter().any(is_scarce).then(|| msg!("dots-never-refill"))
}

fn explain(shortfall: Shortfall) -> Message {
    let key = |color: Color| Message::verbatim(color.key());
    match shortfall {
        Shortfall::TooFew(color) => msg!("dots-too-few", color = key(color)),
        Shortfall::Stranded(color) => msg!("dots-stranded", color = key(color)),
        Shortfall::IceTooThick => msg!("dots-ice-too-thick"),
    }
}
