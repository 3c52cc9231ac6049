//! The cards beside the board: what is left to spend, and how far each goal has come.

use super::pieces;
use crate::dots::{Dots, Goal, Path};
use crate::puzzle::Millis;
use crate::puzzle::text::clock;
use crate::text::{Message, msg};
use crate::ui::widgets::{card, column, figure, label, meter, picture, row, stack};
use crate::ui::{Align, Color, Form, Icon, Ink, Sight, Space, TextStyle, View, point, size, width};

/// `path` is the line being drawn, whose gain is previewed.
pub fn view<'a, C: 'a>(
    game: &'a Dots,
    time: Millis,
    path: Option<&Path>,
    sight: &Sight,
) -> View<'a, C> {
    let limits =
        card(row(limits(game, time)).justify(Align::Center)).pad(Space::Small, Space::Tight);
    let goals = card(goals(game, path.map_or(0, |path| path.sweep(game.board()).points))).grow();
    if sight.form() == Form::Sideways {
        return column([limits, goals]).gap(Space::Tight);
    }
    stack([row([limits, goals]).gap(Space::Small).align(Align::Stretch).max_width(width::FORM)])
}

fn limits<'a, C: 'a>(game: &Dots, time: Millis) -> Vec<View<'a, C>> {
    let limit = |number: Message, caption, is_scarce| {
        let ink = if is_scarce { Ink::Danger } else { Ink::Text };
        figure(TextStyle::Figure, number, caption)
            .ink(ink)
            .prefer_width(size::BAR)
            .ease(Space::Medium)
    };
    let moves = game
        .moves_left()
        .map(|count| limit(count.into(), msg!("dots-moves-caption", count), count <= 3));
    let seconds = game.seconds_left_at(time).map(|count| match count {
        0..100 => limit(count.into(), msg!("dots-seconds-caption", count), count <= 10),
        _ => limit(Message::verbatim(clock(count)), msg!("dots-time-caption"), false),
    });
    let mut limits: Vec<_> = moves.into_iter().chain(seconds).collect();
    if limits.is_empty() {
        let count = game.moves_made();
        limits.push(limit(count.into(), msg!("dots-moves-caption", count), false));
    }
    limits
}

/// `coming` is what the path would score.
fn goals<'a, C: 'a>(game: &'a Dots, coming: u32) -> View<'a, C> {
    let counted: Vec<_> =
        game.level().goals.iter().filter(|&&(goal, _)| goal != Goal::Score).collect();
    let content = match counted.len() {
        0 => column([score(game, coming, TextStyle::Title)]),
        count => {
            let counters = counted
                .iter()
                .map(|&&(goal, target)| counter(game, goal, target, count > 2).grow());
            column([row(counters).gap(Space::Tight), score(game, coming, TextStyle::Caption)])
        }
    };
    content.gap(Space::Tight).justify(Align::Center)
}

fn counter<'a, C: 'a>(game: &Dots, goal: Goal, target: u32, is_crowded: bool) -> View<'a, C> {
    let needed = game.needed(goal);
    let count = match goal.all_of() {
        Some(_) => msg!("dots-left", count = needed),
        None => msg!("dots-done-of", done = target - needed, target),
    };
    let icon = picture(move |canvas, square| {
        pieces::draw_goal(canvas, goal, square);
        if needed == 0 {
            let badge = square.center() + point(0.2, 0.2) * square.h;
            canvas.disc(badge, 0.27 * square.h, canvas.theme.text);
            canvas.icon(Icon::Check, badge, 0.33 * square.h, canvas.theme.card);
        }
    });
    let both = if is_crowded {
        column([icon.height(size::ICON + Space::Tight.pixels()), label(TextStyle::Caption, count)])
            .centered()
    } else {
        row([icon.square(size::PIECE), label(TextStyle::Heading, count)])
            .gap(Space::Tight)
            .justify(Align::Center)
    };
    both.ink(if needed == 0 { Ink::Secondary } else { Ink::Text }).named((&goal).into())
}

/// The score, over a bar toward its target if there is one.
fn score<'a, C: 'a>(game: &Dots, coming: u32, style: TextStyle) -> View<'a, C> {
    let (score, target) = (game.score(), game.level().target(Goal::Score));
    if target == 0 {
        let ink = if style == TextStyle::Caption { Ink::Secondary } else { Ink::Text };
        return label(style, msg!("dots-points", count = score)).ink(ink).centered();
    }
    let share = |points: u32| points as f32 / target as f32;
    let goal = label(TextStyle::Caption, msg!("dots-of-target", target)).ink(Ink::Secondary);
    let bar = meter(share(score), share(score.saturating_add(coming)), Color::GREEN)
        .named((&Goal::Score).into());
    column([row([label(style, score).grow(), goal]).gap(Space::Tight), bar])
}
