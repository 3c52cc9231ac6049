//! The forms for everything in a level but its board.

use super::edit::Edit;
use super::sheet;
use crate::dots::screens::board::pieces;
use crate::dots::screens::{names, thumbnail};
use crate::dots::{
    Color, Goal, LARGEST_GOAL, LONGEST_LIMIT, LONGEST_QUEUE, Level, Piece, SIDES, UNTITLED, Unit,
};
use crate::puzzle::Scene;
use crate::text::{Catalogue, Message, msg};
use crate::ui::widgets::{
    column, grid, heading, label, note, number_field, paragraph, picture, row, stack,
    stepped_field, switch, text_field, tile,
};
use crate::ui::{Icon, Space, TextStyle, View, point, size};

const LONGEST_NAME: usize = 40;
const LONGEST_TIP: usize = 120;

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
        switch(msg!("riddle-switch"), level.is_riddle(), |_| Edit::SwitchForm),
    ]);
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

pub fn goals(level: &Level) -> View<'_, Edit> {
    let goal_row = |goal: Goal| {
        let caption = pieces::goal_caption(goal);
        let most =
            if goal == Goal::Score { LARGEST_GOAL } else { LONGEST_LIMIT.max(level.target(goal)) };
        let control = match goal.is_all() {
            true => switch(caption, level.has_goal(goal), |on| Edit::All(goal, on)),
            false => number_field(caption, level.target(goal), most, move |target| {
                Edit::Target(goal, target)
            }),
        };
        row([goal_icon(goal), control.grow()]).gap(Space::Tight)
    };
    if level.is_riddle() {
        let others = Goal::all().filter(|goal| !matches!(goal, Goal::Dots | Goal::Fire));
        return column([Goal::Dots].into_iter().chain(others).map(goal_row)).gap(Space::Tight);
    }
    let spare = if level.moves.is_some() {
        msg!("editor-moves-to-spare")
    } else {
        msg!("editor-seconds-to-spare")
    };
    let [two, three] = level.stars.unwrap_or_default();
    column(Goal::all().filter(|&goal| goal != Goal::Dots).map(goal_row))
        .with(heading(spare))
        .with(number_field(msg!("count-stars", count = 2), two, LONGEST_LIMIT, Edit::TwoStars))
        .with(number_field(msg!("count-stars", count = 3), three, LONGEST_LIMIT, Edit::ThreeStars))
        .gap(Space::Tight)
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
    let scene_tile = |scene: Scene| {
        let (name, is_chosen) = (Message::from(&scene), level.scene == Some(scene));
        let sample = picture(move |canvas, rect| thumbnail::draw_scene(canvas, Some(scene), rect));
        let caption = label(TextStyle::Caption, name.clone()).centered();
        let face = column([sample.height(size::TOUCH), caption]).gap(Space::Tight);
        tile(face.pad(Space::Tight, Space::Tight), name, is_chosen, Edit::Scene(scene))
    };
    let advice = note(msg!("editor-scene-advice"));
    column([heading(msg!("editor-scene")), grid(3, Space::Tight, Scene::ALL.map(scene_tile))])
        .with(advice)
        .gap(Space::Small)
}
