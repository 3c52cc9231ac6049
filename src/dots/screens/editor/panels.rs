//! The forms for everything in a level but its board.

use std::fmt::Debug;

use super::edit::Edit;
use super::sheet;
use crate::dots::level::PRISM_LENGTHS;
use crate::dots::screens::board::pieces;
use crate::dots::screens::thumbnail;
use crate::dots::{
    Color, Goal, LARGEST_GOAL, LONGEST_LIMIT, LONGEST_QUEUE, Level, Piece, SIDES, UNTITLED, Unit,
};
use crate::play::names;
use crate::puzzle::Scene;
use crate::text::{Catalogue, Message, msg};
use crate::ui::widgets::{
    column, grid, heading, note, number_field, paragraph, picture, row, stack, stepped_field,
    switch, text_field, tile,
};
use crate::ui::{Icon, Space, TextStyle, View, point, size};

const LONGEST_NAME: usize = 40;
const LONGEST_TIP: usize = 120;
const FIRST_PRISM_LENGTH: u32 = 6;

pub fn rules(level: &Level) -> View<'_, Edit> {
    let size = level.layout.size();
    let colors = Color::ALL.map(|color| color_tile(color, level.colors.contains(&color)));
    let limit = |unit: Unit, value: Option<u32>, edit: fn(u32) -> Edit| {
        number_field((&unit).into(), value.unwrap_or(0), LONGEST_LIMIT, edit)
    };
    let (rows, most_rows) = (sheet::queue_rows(level).into(), LONGEST_QUEUE as u32);
    let board = column([
        stepped_field(msg!("width"), size.width.into(), SIDES, Edit::Width),
        stepped_field(msg!("height"), size.height.into(), SIDES, Edit::Height),
        limit(Unit::Moves, level.moves, Edit::Moves),
        match level.is_riddle() {
            true => stepped_field(msg!("riddle-queue-rows"), rows, 0..=most_rows, Edit::QueueRows),
            false => limit(Unit::Seconds, level.seconds, Edit::Seconds),
        },
        switch(msg!("editor-loops"), level.loops, Edit::Loops),
        switch(msg!("editor-diagonals"), level.diagonals, Edit::Diagonals),
        switch(msg!("editor-prisms"), level.prism_at.is_some(), |on| {
            Edit::PrismAt(if on { FIRST_PRISM_LENGTH } else { 0 })
        }),
    ])
    .with(level.prism_at.map(|length| {
        stepped_field(msg!("editor-prism-length"), length, PRISM_LENGTHS, Edit::PrismAt)
    }))
    .with(switch(msg!("riddle-switch"), level.is_riddle(), |_| Edit::SwitchForm));
    let falling = [heading(msg!("editor-colors")), grid(colors.len(), Space::Tight, colors)];
    board.with_all(falling.into_iter().filter(|_| !level.is_riddle())).gap(Space::Tight)
}

fn color_tile<'a>(color: Color, falls: bool) -> View<'a, Edit> {
    let dot = picture(move |canvas, rect| {
        let side = if falls { rect.h } else { 0.55 * rect.h };
        pieces::draw(canvas, Piece::Dot(color), rect.center(), side);
        if falls {
            let inset = 0.22 * rect.h;
            let corner = point(rect.right() - inset, rect.y + inset);
            canvas.icon(Icon::Check, corner, inset, canvas.theme.highlight);
        }
    });
    tile(stack([dot]), msg!("editor-falls", color = &color), falls, Edit::Falls(color))
}

/// Where a goal stands in the form. Those of the rarer pieces come first, and only in a level that
/// has the piece or the goal.
fn rank(level: &Level, goal: Goal) -> Option<u8> {
    let is_on_board = match goal {
        Goal::Dots => return level.is_riddle().then_some(0),
        Goal::Score | Goal::Color(_) | Goal::Ice | Goal::Anchors => return Some(2),
        Goal::Flowers => !level.flowers.is_empty(),
        Goal::Prisms => level.has_prisms(),
        Goal::Fire | Goal::Boulders | Goal::Fireflies => level.supply(goal) > 0,
    };
    (is_on_board || level.has_goal(goal)).then_some(1)
}

fn goal_row(level: &Level, goal: Goal) -> View<'_, Edit> {
    let (caption, target) = (pieces::goal_caption(goal), level.target(goal));
    let all = |caption, on| switch(caption, on, |on| Edit::All(goal, on));
    let number = |most: u32| {
        let set = move |target| Edit::Target(goal, target);
        number_field(caption.clone(), target, most.max(target), set)
    };
    let control = match goal {
        _ if goal.is_all() => all(caption.clone(), level.has_goal(goal)),
        Goal::Flowers => {
            let cells = level.supply(goal);
            column([all(msg!("editor-all-flowers"), target == cells), number(cells)])
        }
        Goal::Score => number(LARGEST_GOAL),
        _ => number(LONGEST_LIMIT),
    };
    row([goal_icon(goal), control.grow()]).gap(Space::Tight)
}

pub fn goals(level: &Level) -> View<'_, Edit> {
    let mut shown: Vec<Goal> = Goal::all().filter(|&goal| rank(level, goal).is_some()).collect();
    shown.sort_by_key(|&goal| rank(level, goal));
    let goals = column(shown.into_iter().map(|goal| goal_row(level, goal)));
    let goals = goals.with(note(msg!("editor-more-goals"))).gap(Space::Tight);
    if level.is_riddle() {
        return goals;
    }
    let spare = if level.moves.is_some() {
        msg!("editor-moves-to-spare")
    } else {
        msg!("editor-seconds-to-spare")
    };
    let [two, three] = level.stars.unwrap_or_default();
    goals
        .with(heading(spare))
        .with(number_field(msg!("count-stars", count = 2), two, LONGEST_LIMIT, Edit::TwoStars))
        .with(number_field(msg!("count-stars", count = 3), three, LONGEST_LIMIT, Edit::ThreeStars))
}

fn goal_icon<'a>(goal: Goal) -> View<'a, Edit> {
    let icon = picture(move |canvas, square| pieces::draw_goal(canvas, goal, square));
    icon.square(size::ICON + Space::Tight.pixels())
}

/// A button that asks for all that is painted of a goal.
pub fn add_goal_button<'a>(goal: Goal, count: u32) -> View<'a, Edit> {
    let caption = msg!("editor-add-goal", amount = pieces::amount(goal, count));
    let words = paragraph(TextStyle::Detail, caption.clone());
    let face = row([goal_icon(goal), words.grow()]).gap(Space::Tight);
    tile(face.pad(Space::Small, Space::None), caption, false, Edit::Target(goal, count))
}

/// A level's words as their fields show them: in the player's language, as they are in play.
#[derive(Default)]
pub struct Words {
    name: String,
    tip: String,
    /// In a riddle.
    insight: Option<String>,
}

impl Words {
    /// What the author has just `typed` stays as it is, even if it has a translation.
    pub fn of(level: &Level, typed: &str, catalogue: &Catalogue) -> Self {
        let shown = |text: Option<&str>| match text {
            None => String::new(),
            Some(text) if text == typed => text.into(),
            Some(text) => catalogue.words(&names::tip(text)),
        };
        Self {
            name: shown(Some(&*level.name).filter(|&name| name != UNTITLED || name == typed)),
            tip: shown(level.tip.as_deref()),
            insight: level.riddle.as_ref().map(|riddle| shown(riddle.insight.as_deref())),
        }
    }

    pub fn view(&self) -> View<'_, Edit> {
        let Self { name, tip, insight } = self;
        let insight = insight.as_ref().map(|insight| {
            let blank = msg!("riddle-insight-blank");
            text_field(msg!("riddle-insight"), blank, insight, LONGEST_TIP, Edit::Insight)
        });
        column([
            text_field(
                msg!("editor-name"),
                msg!("editor-untitled"),
                name,
                LONGEST_NAME,
                Edit::Name,
            ),
            text_field(msg!("editor-tip"), msg!("editor-tip-blank"), tip, LONGEST_TIP, Edit::Tip),
        ])
        .with(insight)
        .gap(Space::Small)
    }
}

pub fn scenes(level: &Level) -> View<'_, Edit> {
    let tiles = Scene::ALL.map(|scene| {
        scene_tile(scene, (&scene).into(), level.scene == Some(scene), Edit::Scene(scene))
    });
    let title = match &level.scene {
        Some(scene) => Message::facts([msg!("editor-scene"), scene.into()]),
        None => msg!("editor-scene"),
    };
    let advice = note(msg!("editor-scene-advice"));
    column([heading(title), grid(tiles.len().div_ceil(2), Space::Tight, tiles), advice])
        .gap(Space::Small)
}

/// What is added to it stands under its picture.
pub fn scene_tile<'a, C: Debug + 'a>(
    scene: Scene,
    name: Message,
    is_chosen: bool,
    command: C,
) -> View<'a, C> {
    let sample = picture(move |canvas, rect| thumbnail::draw_scene(canvas, scene, rect));
    let face = column([sample.height(size::TOUCH)]).gap(Space::Tight);
    tile(face.pad(Space::Tight, Space::Tight), name, is_chosen, command)
}
