//! How an exercise is shown: its board with the task's marks, its words and its buttons.

use super::exercise::{Command, Exercise, ExercisePhase};
use crate::mines::Action;
use crate::mines::lessons::DrillTask;
use crate::mines::screens::board::gestures::tap_switch;
use crate::mines::screens::board::{BoardPainter, fill_tile, marks, spoken, tile_rect};
use crate::mines::screens::{backdrop, guide};
use crate::play::Parts;
use crate::puzzle::Cell;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    self, ButtonStyle, Offer, buttons, card, column, icon, icon_button, label, paragraph, row,
    stack,
};
use crate::ui::{
    Align, BoardMode, BoardState, Canvas, Color, Device, Icon, Ink, Legend, Space, TextStyle, View,
    ViewContext, WindowKind, size, width, with_notes,
};

/// Room that is kept for the words, so that the board need not move for them.
const WORDS_HEIGHT: f32 = 88.0;

fn words(exercise: &Exercise, device: Device) -> Message {
    let more = match (exercise.phase, &exercise.drill.task, exercise.coach.advice()) {
        (ExercisePhase::Introducing, ..) => None,
        (.., Some(advice)) => Some(advice.message(exercise.position())),
        (ExercisePhase::Trying, DrillTask::Open(_), _) => Some(msg!("drill-open")),
        (ExercisePhase::Trying, DrillTask::OpenNear(..), _) => Some(msg!("drill-open-near")),
        (ExercisePhase::Trying, DrillTask::Flag(_), _) if device == Device::Touch => {
            Some(msg!("drill-flag"))
        }
        (ExercisePhase::Trying, DrillTask::Flag(_), _) => {
            Some(Message::sentences([msg!("drill-flag"), guide::how_to_flag(device)]))
        }
        (ExercisePhase::Trying, DrillTask::Decide(_), _) => Some(msg!("drills-task")),
        (ExercisePhase::Trying, DrillTask::Guess, _) => Some(msg!("drill-guess")),
        (ExercisePhase::Trying, DrillTask::Clear { plan, .. }, _) => {
            Some(msg!("drill-clear", count = plan.len(), made = exercise.drill.clicks))
        }
        (ExercisePhase::Shown, DrillTask::Clear { cells, plan }, _) => {
            Some(msg!("drill-plan", cells = cells.len(), count = plan.len()))
        }
        (_, DrillTask::Clear { cells, .. }, _) => {
            Some(msg!("drill-cleared", cells = cells.len(), count = exercise.drill.clicks))
        }
        _ => None,
    };
    Message::sentences(exercise.remark.iter().map(|(words, _)| words.clone()).chain(more))
}

fn draw(exercise: &Exercise, canvas: &mut Canvas, board: &BoardState) {
    let view = &board.view;
    let sunk = if exercise.is_being_tried() {
        exercise.gestures(canvas.env).sunk(board)
    } else {
        Vec::new()
    };
    BoardPainter::default().draw_still(canvas, view, &exercise.drill.game, &sunk, |canvas| {
        match &exercise.drill.task {
            DrillTask::Clear { cells, plan } => {
                marks::draw_targets(canvas, view, exercise.position(), cells);
                if exercise.phase == ExercisePhase::Shown {
                    marks::draw_plan(canvas, view, plan);
                }
            }
            &DrillTask::OpenNear(middle, reach) => {
                marks::draw_frame_around(canvas, view, middle, reach)
            }
            _ => {}
        }
        exercise.coach.draw(canvas, view, exercise.position());
        if let Some(cell) = exercise.right_flag {
            fill_tile(canvas, view, cell, Color::GREEN.mixed(Color::WHITE, 0.5));
            canvas.icon(Icon::Flag, view.center(cell), 0.56 * view.cell, Color::INK);
        }
        if let Some(&(_, Some(cell))) = exercise.remark.as_ref() {
            let (rect, radius) = tile_rect(canvas, view, cell);
            marks::draw_outline(canvas, rect, radius, canvas.theme.danger);
        }
        marks::draw_cursor(canvas, board);
    });
}

fn legend(exercise: &Exercise) -> Legend<'_> {
    let contents =
        |cell| with_notes(spoken::tile(exercise.position()[cell]), task_note(exercise, cell));
    let legend = exercise.coach.legend(exercise.position(), contents);
    match (&exercise.drill.task, exercise.phase) {
        (DrillTask::Clear { plan, .. }, ExercisePhase::Shown) => {
            legend.marking(plan.iter().filter_map(|it| it.cell()))
        }
        (DrillTask::Clear { cells, .. }, ExercisePhase::Trying) => legend
            .marking(cells.iter().copied().filter(|&cell| exercise.position()[cell].can_open())),
        (&DrillTask::OpenNear(middle, _), ExercisePhase::Trying) => legend.marking([middle]),
        _ => legend,
    }
}

/// The task's mark on a cell, in words.
fn task_note(exercise: &Exercise, cell: Cell) -> Option<Message> {
    match &exercise.drill.task {
        DrillTask::Clear { cells, plan } => {
            let planned = (1..).zip(plan).find(|(_, action)| action.cell() == Some(cell));
            match planned.filter(|_| exercise.phase == ExercisePhase::Shown) {
                Some((place, Action::Flag(_))) => Some(msg!("spoken-plan-flag", place)),
                Some((place, _)) => Some(msg!("spoken-plan-click", place)),
                None => (cells.contains(&cell) && exercise.position()[cell].can_open())
                    .then(|| msg!("spoken-dotted")),
            }
        }
        &DrillTask::OpenNear(middle, _) if cell == middle => Some(msg!("spoken-frame-middle")),
        &DrillTask::OpenNear(middle, reach) => {
            (middle.steps_to(cell) <= reach).then(|| msg!("spoken-in-frame"))
        }
        _ => None,
    }
}

/// Against the clock the next position follows by itself, so the controls stay as they are.
fn keeps_to_the_board(exercise: &Exercise) -> bool {
    exercise.is_being_tried() || exercise.is_timed && exercise.is_mastered()
}

/// `progress` stands beside the count of mines.
pub fn view<'a>(
    exercise: &'a Exercise,
    heading: View<'a, Command>,
    progress: View<'a, Command>,
    cx: &ViewContext,
) -> View<'a, Command> {
    let (game, is_tried) = (&exercise.drill.game, keeps_to_the_board(exercise));
    let mut board = widgets::board(
        game.spec().size(),
        BoardMode::Pressing,
        legend(exercise),
        Command::Gesture,
        |canvas, board| draw(exercise, canvas, board),
    );
    if let Some(cell) = cx.board.and_then(|board| board.pointed) {
        board = board.on_key('f', Command::Flag(cell));
    }
    let left = exercise.coach.mines_in_question().map_or(game.mines_left(), |left| left as i32);
    let counter = row([
        icon(Icon::Mine, size::ICON),
        label(TextStyle::Heading, msg!("drill-mines-left", count = left)),
    ]);
    let counter = counter.gap(Space::Tight).named(msg!("mines-left")).value(left.into());
    let status =
        card(row([progress.grow(), counter]).gap(Space::Large)).pad(Space::Large, Space::Tight);
    let pause = (exercise.is_timed && is_tried).then(|| {
        icon_button(ButtonStyle::Bare, Icon::Pause, msg!("pause"), Command::Pause)
            .on_key('p', Command::Pause)
    });
    let parts = Parts {
        tools: pause.into_iter().collect(),
        status: Some(stack([status.max_width(width::DIALOG)])),
        backdrop: backdrop::chosen(cx.env),
        ..Parts::new(
            heading,
            board.default_focus(is_tried).pad(Space::Tight, Space::Tight),
            footer(exercise, cx),
        )
    };
    parts.arrange(cx)
}

fn footer<'a>(exercise: &Exercise, cx: &ViewContext) -> View<'a, Command> {
    let is_miss = matches!(exercise.remark, Some((_, Some(_))));
    let ink = if is_miss { Ink::Danger } else { Ink::Text };
    let words = paragraph(TextStyle::Body, words(exercise, cx.env.device()));
    let words = stack([words.ink(ink).centered().live(true)]).pad(Space::Tight, Space::None);
    let words = if cx.window_kind() == WindowKind::Sideways {
        words.grow()
    } else {
        words.prefer_height(WORDS_HEIGHT)
    };
    let controls = if keeps_to_the_board(exercise) {
        let switch =
            cx.env.system.touch.then(|| tap_switch(exercise.tap_flags, Command::TapFlags).grow());
        let show = buttons(1, [Offer::new(msg!("drill-show-me"), Command::ShowMe)])
            .on_key('h', Command::ShowMe);
        row(switch).with(show.grow()).gap(Space::Tight)
    } else {
        widgets::button(ButtonStyle::Accent, msg!("mines-next"), Command::Next)
            .on_key('h', Command::Next)
    };
    let all = card(column([words, controls]).gap(Space::Tight)).pad(Space::Small, Space::Small);
    column([all.max_width(width::FORM).grow()]).justify(Align::End)
}
