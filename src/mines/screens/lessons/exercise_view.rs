//! How an exercise is shown: its board with the task's marks, its words and its buttons.

use super::exercise::{Command, Exercise, Stage};
use crate::mines::Action;
use crate::mines::lessons::Task;
use crate::mines::screens::advice::Advice;
use crate::mines::screens::board::{self, BoardPainter, marks, spoken, tile_rect};
use crate::mines::screens::guide;
use crate::play::Parts;
use crate::puzzle::Cell;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    self, Look, Offer, buttons, card, column, draw_cursor, icon, label, paragraph, row, segments,
    stack,
};
use crate::ui::{
    Align, BoardState, Canvas, Color, Device, Form, Handling, Icon, Ink, Legend, Sight, Space,
    TextStyle, View, size, width, with_notes,
};

/// Room that is kept for the words, so that the board need not move for them.
const KEPT_HEIGHT: f32 = 104.0;

fn words(exercise: &Exercise, device: Device) -> Message {
    let more = match (exercise.stage, &exercise.drill.task, &exercise.advice) {
        (Stage::Introducing, ..) => None,
        (.., Some(advice)) => Some(advice.message(exercise.position())),
        (Stage::Trying, Task::Open(_), _) => Some(msg!("drill-open")),
        (Stage::Trying, Task::OpenNear(..), _) => Some(msg!("drill-open-near")),
        (Stage::Trying, Task::Flag(_), _) if device == Device::Touch => Some(msg!("drill-flag")),
        (Stage::Trying, Task::Flag(_), _) => {
            Some(Message::sentences([msg!("drill-flag"), guide::how_to_flag(device)]))
        }
        (Stage::Trying, Task::Guess, _) => Some(msg!("drill-guess")),
        (Stage::Trying, Task::Clear { plan, .. }, _) => {
            Some(msg!("drill-clear", count = plan.len(), made = exercise.drill.clicks))
        }
        (_, Task::Guess, _) => Some(msg!("mines-odds-exact")),
        (Stage::Shown, Task::Clear { cells, plan }, _) => {
            Some(msg!("drill-plan", cells = cells.len(), count = plan.len()))
        }
        (_, Task::Clear { cells, .. }, _) => {
            Some(msg!("drill-cleared", cells = cells.len(), count = exercise.drill.clicks))
        }
        _ => None,
    };
    Message::sentences(exercise.remark.iter().map(|(words, _)| words.clone()).chain(more))
}

fn draw(exercise: &Exercise, canvas: &mut Canvas, board: &BoardState) {
    let view = &board.view;
    board::draw_frame(canvas, view);
    let sunk =
        if exercise.is_being_tried() { exercise.moves(canvas.env).sunk(board) } else { Vec::new() };
    BoardPainter::default().draw(canvas, view, &exercise.drill.game, &sunk);
    canvas.clipped(view.viewport.inset(-2.0), |canvas| {
        match &exercise.drill.task {
            Task::Clear { cells, plan } => {
                marks::draw_targets(canvas, view, exercise.position(), cells);
                marks::draw_plan(
                    canvas,
                    view,
                    if exercise.stage == Stage::Shown { plan } else { &[] },
                );
            }
            &Task::OpenNear(middle, reach) => marks::draw_frame_around(canvas, view, middle, reach),
            _ => {}
        }
        if let Some(odds) = &exercise.odds {
            marks::draw_odds(canvas, view, exercise.position(), &odds.chances);
        }
        if let Some(advice) = &exercise.advice {
            advice.draw(canvas, view, exercise.position());
        }
        if let Some(&(_, Some(cell))) = exercise.remark.as_ref() {
            let (rect, radius) = tile_rect(canvas, view, cell);
            canvas.outline(rect, radius, 3.0, Color::RED);
        }
        draw_cursor(canvas, board, 0.22);
    });
}

fn legend(exercise: &Exercise) -> Legend<'_> {
    let legend = Advice::legend(exercise.advice.as_ref(), |cell| {
        let notes = [task_note(exercise, cell), spoken::risk(exercise.odds.as_ref(), cell)];
        with_notes(spoken::tile(exercise.position()[cell]), notes.into_iter().flatten())
    });
    match (&exercise.drill.task, exercise.stage) {
        (Task::Clear { plan, .. }, Stage::Shown) => {
            legend.marking(plan.iter().filter_map(|it| it.cell()))
        }
        (Task::Clear { cells, .. }, Stage::Trying) => legend
            .marking(cells.iter().copied().filter(|&cell| exercise.position()[cell].can_open())),
        (&Task::OpenNear(middle, _), Stage::Trying) => legend.marking([middle]),
        _ => legend,
    }
}

/// The task's mark on a cell, in words.
fn task_note(exercise: &Exercise, cell: Cell) -> Option<Message> {
    match &exercise.drill.task {
        Task::Clear { cells, plan } => {
            let planned = (1..).zip(plan).find(|(_, action)| action.cell() == Some(cell));
            match planned.filter(|_| exercise.stage == Stage::Shown) {
                Some((place, Action::Flag(_))) => Some(msg!("spoken-plan-flag", place)),
                Some((place, _)) => Some(msg!("spoken-plan-click", place)),
                None => (cells.contains(&cell) && exercise.position()[cell].can_open())
                    .then(|| msg!("spoken-dotted")),
            }
        }
        &Task::OpenNear(middle, _) if cell == middle => Some(msg!("spoken-frame-middle")),
        &Task::OpenNear(middle, reach) => {
            (middle.steps_to(cell) <= reach).then(|| msg!("spoken-in-frame"))
        }
        _ => None,
    }
}

/// `progress` stands beside the count of mines.
pub fn view<'a>(
    exercise: &'a Exercise,
    heading: View<'a, Command>,
    progress: View<'a, Command>,
    sight: &Sight,
) -> View<'a, Command> {
    let (game, is_tried) = (&exercise.drill.game, exercise.is_being_tried());
    let mut board = widgets::board(
        game.spec().size(),
        Handling::Pressing,
        legend(exercise),
        Command::Gesture,
        |canvas, board| draw(exercise, canvas, board),
    );
    if let Some(cell) = sight.board.and_then(|board| board.pointed) {
        board = board.on_key('f', Command::Flag(cell));
    }
    let left = exercise
        .advice
        .as_ref()
        .and_then(Advice::mines_in_question)
        .map_or(game.mines_left(), |left| left as i32);
    let counter = row([
        icon(Icon::Mine, size::ICON),
        label(TextStyle::Heading, msg!("drill-mines-left", count = left)),
    ]);
    let counter = counter.gap(Space::Tight).named(msg!("mines-left")).value(left.into());
    let status = row([progress.grow(), counter]).gap(Space::Large);
    let parts = Parts {
        status: Some(stack([status.max_width(width::DIALOG)])),
        ..Parts::new(
            heading,
            board.leads(is_tried).pad(Space::Tight, Space::Tight),
            footer(exercise, sight),
        )
    };
    parts.arrange(sight)
}

fn footer<'a>(exercise: &Exercise, sight: &Sight) -> View<'a, Command> {
    let ink = if exercise.remark.as_ref().is_some_and(|(_, cell)| cell.is_some()) {
        Ink::Danger
    } else {
        Ink::Text
    };
    let words = paragraph(TextStyle::Body, words(exercise, sight.env.device()));
    let words = card(stack([words.ink(ink).centered().live(true)]));
    let words = if sight.form() == Form::Sideways {
        words.grow()
    } else {
        words.prefer_height(KEPT_HEIGHT)
    };
    let controls = if exercise.is_being_tried() {
        let options = [(msg!("mines-tap-open"), false), (msg!("mines-tap-flag"), true)];
        let switch = sight.env.system.touch.then(|| {
            segments(msg!("mines-tap-to"), options, exercise.tap_flags, Command::TapFlags).grow()
        });
        let show = buttons(1, [Offer::new(msg!("drill-show-me"), Command::ShowMe)])
            .on_key('h', Command::ShowMe);
        row(switch).with(show.grow()).gap(Space::Tight)
    } else {
        widgets::button(Look::Accent, msg!("mines-next"), Command::Next).on_key('h', Command::Next)
    };
    column([column([words, controls]).gap(Space::Small).max_width(width::FORM).grow()])
        .justify(Align::End)
}
