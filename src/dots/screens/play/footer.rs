//! The card below or beside the board: what there is to say, and the Hint button.

use super::command::{Command, DotsCommand, DotsState};
use crate::dots::coach::Reason;
use crate::dots::coach::shortfall::{Shortfall, shortfall};
use crate::dots::screens::board::status::Reach;
use crate::dots::{Color, Dots, Piece};
use crate::play::{Deal, has_wings, names};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::widgets::{ButtonStyle, button, card, column, paragraph, row, stack};
use crate::ui::{Align, Device, Ink, Space, TextStyle, View, ViewContext, WindowKind, size, width};

/// Room that is kept for a tip, so that the board need not move when it goes.
const TIP_HEIGHT: f32 = 72.0;
const TIP_MOVES: u32 = 3;

pub fn best_score(state: &DotsState) -> Option<u32> {
    let id = state.saved.session().setup().id.as_ref()?;
    Some(state.saved.archive().summary().best_of(id)?.score)
}

/// `reason` is that of the hint on the board. A `remark` takes the place of the tip.
pub fn view<'a>(
    state: &DotsState,
    reason: Option<&Reason>,
    remark: Option<Message>,
    cx: &ViewContext,
) -> View<'a, Command> {
    let game = state.game();
    let shortfall = shortfall(game).filter(|_| !game.is_over());
    let (words, ink) = match (reason, shortfall) {
        (_, Some(cause)) => (Some(explain(cause)), Ink::Danger),
        (Some(reason), _) => (Some(reason.into()), Ink::Text),
        _ if remark.is_some() => (remark, Ink::Text),
        _ => advice(state, cx),
    };
    let is_announced = reason.is_some() || shortfall.is_some();
    let words = words
        .map(|words| paragraph(TextStyle::Detail, words).ink(ink).centered().live(is_announced));
    let action = if shortfall.is_some() {
        let again = Command::AskToDeal(Deal::Same);
        Some(button(ButtonStyle::Accent, msg!("dots-start-again"), again).default_focus(false))
    } else if cx.env.settings.hints && !game.level().is_free_play() {
        let hint = Command::Game(DotsCommand::AskForHint);
        Some(button(ButtonStyle::Quiet, msg!("hint"), hint.clone()).on_key('h', hint))
    } else {
        None
    };
    if has_wings(cx) {
        if words.is_none() && action.is_none() {
            return stack([]);
        }
        // The button is first, so that it keeps its place as the words change.
        return card(column(action).with(words).gap(Space::Medium)).pad(Space::Large, Space::Large);
    }
    let strip = row([stack(words).grow()]).with(action).gap(Space::Small);
    let kept = if cx.window_kind() == WindowKind::Sideways { size::TOUCH } else { TIP_HEIGHT };
    let strip = card(strip).pad(Space::Small, Space::Tight).prefer_height(kept);
    column([strip.max_width(width::FORM)]).justify(Align::End)
}

fn advice(state: &DotsState, cx: &ViewContext) -> (Option<Message>, Ink) {
    let (game, level) = (state.game(), state.game().level());
    let is_new = state.saved.archive().summary().is_empty()
        && state.saved.session().record().actions.is_empty();
    if level.is_free_play() {
        let best = best_score(state).map_or(msg!("dots-no-best"), |score| msg!("dots-best", score));
        return (Some(best), Ink::Secondary);
    }
    if is_new && cx.env.device() == Device::Keyboard {
        return (Some(msg!("dots-first-keys")), Ink::Text);
    }
    // A panel has room for the tip all along, and the status has the stars.
    let tip = level.tip.as_deref().map(names::tip);
    if has_wings(cx) {
        let all: Vec<Message> = tip.into_iter().chain(scarcity(game)).collect();
        return ((!all.is_empty()).then(|| Message::sentences(all)), Ink::Text);
    }
    if tip.is_some() && game.moves_made() < TIP_MOVES && !game.is_hinted() {
        return (tip, Ink::Text);
    }
    let reach = Reach::of(game, state.saved.time(cx.env.now));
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
