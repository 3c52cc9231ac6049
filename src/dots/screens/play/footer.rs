//! The card below or beside the board: what there is to say, and the Hint button.

use super::command::{Command, DotsCommand, DotsState};
use crate::dots::coach::Reason;
use crate::dots::coach::shortfall::{Shortfall, shortfall};
use crate::dots::{Color, Dots, Piece};
use crate::play::{Deal, has_wings, names};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::widgets::{ButtonStyle, button, card, column, paragraph, row, stack};
use crate::ui::{Align, Device, Ink, Space, TextStyle, View, ViewContext, WindowKind, size, width};

/// Room that is kept for words, so that the board need not move when they change.
const TIP_HEIGHT: f32 = 72.0;
/// Where there is room for one sentence, the tip comes first for this many moves.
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
        return card(column(words).with(action).gap(Space::Medium)).pad(Space::Large, Space::Large);
    }
    // With nothing to say, the button stands in its place without a card.
    let ground = if words.is_some() { card } else { std::convert::identity };
    let strip = row([stack(words).grow()]).with(action).gap(Space::Small);
    let kept = if cx.window_kind() == WindowKind::Sideways { size::TOUCH } else { TIP_HEIGHT };
    let strip = ground(strip).pad(Space::Medium, Space::Tight).prefer_height(kept);
    column([strip.max_width(width::FORM)]).justify(Align::End)
}

fn advice(state: &DotsState, cx: &ViewContext) -> (Option<Message>, Ink) {
    let (game, level) = (state.game(), state.game().level());
    let is_new = state.saved.archive().summary().is_empty()
        && state.saved.session().record().actions.is_empty();
    if level.is_free_play() {
        return (best_score(state).map(|score| msg!("dots-best", score)), Ink::Secondary);
    }
    if is_new && cx.env.device() == Device::Keyboard {
        return (Some(msg!("dots-first-keys")), Ink::Text);
    }
    let tip = level.tip.as_deref().map(names::tip);
    let words = if has_wings(cx) {
        let all: Vec<Message> = tip.into_iter().chain(scarcity(game)).collect();
        (!all.is_empty()).then(|| Message::sentences(all))
    } else if game.moves_made() < TIP_MOVES {
        tip.or(scarcity(game))
    } else {
        scarcity(game).or(tip)
    };
    (words, Ink::Text)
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
