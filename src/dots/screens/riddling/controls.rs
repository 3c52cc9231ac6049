//! The card below or beside a riddle: a word, and undo, redo, restart and the hint.

use super::state::Riddling;
use crate::dots::screens::command::{Command, Own, Retrace};
use crate::dots::screens::pieces::amount;
use crate::dots::{Dots, Goal, Level};
use crate::play::has_wings;
use crate::text::{Message, msg};
use crate::ui::widgets::{Look, button, card, column, icon_button, paragraph, row, stack, wrap};
use crate::ui::{Align, Icon, Shortcut, Sight, Space, TextStyle, View, size, width};

pub fn view<'a>(riddling: &Riddling, game: &Dots, sight: &Sight) -> View<'a, Command> {
    let has_moved = game.moves_made() > 0;
    let key = |look, icon, name, way, letter: char, enabled| {
        let key = match has_wings(sight) {
            true => button(look, name, Own::Retrace(way)).grow(),
            false => icon_button(look, icon, name, Own::Retrace(way)),
        };
        key.enabled(enabled).leads(false).on_key(letter, Own::Retrace(way))
    };
    let undo = key(
        Look::accent_if(game.is_stuck()),
        Icon::Undo,
        msg!("editor-undo"),
        Retrace::Undo,
        'u',
        has_moved,
    );
    let redo =
        key(Look::Quiet, Icon::Redo, msg!("editor-redo"), Retrace::Redo, 'y', riddling.can_redo());
    let restart =
        key(Look::Quiet, Icon::Restart, msg!("riddle-restart"), Retrace::Restart, 'r', has_moved);
    let hint = sight.env.settings.hints.then(|| {
        button(Look::Quiet, riddling.help.caption(), Own::AskForHint).on_key('h', Own::AskForHint)
    });
    let words = stack([paragraph(TextStyle::Detail, words(riddling, game)).centered().live(true)]);
    // The buttons keep their places as the words change.
    let panel = if has_wings(sight) {
        let keys = wrap(2, [undo, redo, restart]).with(hint.map(View::grow)).gap(Space::Small);
        card(column([keys, words]).gap(Space::Medium)).pad(Space::Large, Space::Large)
    } else {
        let keys = row([undo, redo, restart]).gap(Space::Tight).justify(Align::Center);
        let buttons = wrap(2, [keys])
            .with(hint.map(|hint| hint.prefer_width(size::TOUCH).grow()))
            .gap(Space::Tight)
            .justify(Align::Center);
        let both = column([words.prefer_height(size::TOUCH - Space::Tight.pixels()), buttons]);
        let both = card(both.gap(Space::Tight)).pad(Space::Small, Space::Small);
        column([both.max_width(width::NARROW)]).justify(Align::End)
    };
    let panel = panel.on_key(Shortcut::Control('z'), Own::Retrace(Retrace::Undo));
    panel.on_key(Shortcut::Control('y'), Own::Retrace(Retrace::Redo)).map(Command::Game)
}

fn words(riddling: &Riddling, game: &Dots) -> Message {
    let stuck = game.is_stuck().then(|| match game.moves_left() {
        Some(0) => msg!("riddle-no-moves"),
        _ => msg!("riddle-stuck"),
    });
    let tip = game.level().tip.as_ref().map(Message::authored);
    riddling.help.words(game).or(stuck).or(tip).unwrap_or_else(|| aim(game.level()))
}

fn aim(level: &Level) -> Message {
    let goals = match level.goals[..] {
        [(Goal::Dots, _)] => msg!("riddle-aim-all"),
        _ => {
            let each = level.goals.iter().map(|&(goal, target)| amount(goal, target));
            msg!("riddle-aim", goals = Message::list(each))
        }
    };
    Message::sentences([goals, msg!("riddle-all-in-sight")])
}
