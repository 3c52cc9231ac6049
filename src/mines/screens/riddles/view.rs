//! The view of a riddle: its board, and the card with its words, its tools and the hint.

use super::board::{self, Emphasis};
use super::play::{Command, Play, RiddleCommand, Tool};
use super::{guide, source, spoken, status};
use crate::mines::riddles::{Action, ClueName, Mark, Region, RiddleGame, Tile};
use crate::mines::screens::advice::Advice;
use crate::mines::screens::board::marks;
use crate::play::{Painter, Parts, has_wings};
use crate::puzzle::{Rules, Tiling};
use crate::text::{Message, msg};
use crate::ui::widgets::{
    self, ButtonStyle, button, card, column, paragraph, pressable, row, segments, stack, surface,
    title, wrap, zoom_buttons,
};
use crate::ui::{
    Align, BoardMode, BoardState, Canvas, Id, Key, Legend, Pen, Point, PointerAction, Rect, Space,
    TextStyle, View, ViewContext, WindowKind, point, radius, width,
};

/// The room that is kept for words, so that neither the board nor a button moves when they change.
const WORDS_HEIGHT: f32 = 80.0;
const WORDS_HEIGHT_IN_WING: f32 = 150.0;

impl Play {
    pub(super) fn view<'a>(&'a self, game: &'a RiddleGame, cx: &ViewContext) -> Parts<'a, Command> {
        let status =
            status::view(game, cx, |region, reading| self.clue_button(game, region, reading));
        let (board, footer) =
            (self.board(game, cx).map(Command::Game), self.footer(game, cx).map(Command::Game));
        Parts {
            status: Some(status.max_width(width::FORM).map(Command::Game)),
            ground: Some(Box::new(|canvas, view| self.painter.draw_ground(canvas, view, game))),
            winged: Some((board::shape(game), BoardMode::Pressing)),
            ..Parts::new(title(source::title(game.setup())), board, footer)
        }
    }

    /// The total or a zone's count, which lights its cells. A hint about it gives it a pen.
    fn clue_button<'a>(
        &self,
        game: &RiddleGame,
        region: Region,
        reading: View<'a, RiddleCommand>,
    ) -> View<'a, RiddleCommand> {
        let clue = ClueName::Region(region);
        let pen = self
            .hint
            .as_ref()
            .and_then(|it| it.hint.clues.iter().position(|&(own, _)| own == clue));
        let is_chosen = self.chosen == Some(clue);
        let face = surface(stack([reading]), ButtonStyle::Bare, radius::TILE).paint(
            move |canvas, rect, _| {
                if let Some(pen) = pen {
                    canvas.penned(&corners(rect.inset(1.0)), 2.5, Pen(pen as u8));
                } else if is_chosen {
                    canvas.outline(rect, radius::TILE, 2.5, canvas.theme.highlight);
                }
            },
        );
        let (name, value) = match region {
            Region::Zone(letter) => (spoken::zone(letter), spoken::count(game, clue)),
            _ => (msg!("mines-left"), game.figure(clue).into()),
        };
        pressable(face, name, RiddleCommand::Light(region)).value(value)
    }

    /// The clue that is pointed at, touched or focused. A hint has marks of its own.
    fn lit(&self, game: &RiddleGame, cx: &ViewContext) -> Option<ClueName> {
        let is_pointed =
            |&region: &Region| cx.pointed == Some(Id::of(&RiddleCommand::Light(region)));
        let in_card = game.riddle().regions().find(is_pointed).map(ClueName::Region);
        let cell =
            cx.board.and_then(|it| it.held.and_then(|(_, at)| it.view.cell_at(at)).or(it.pointed));
        let lit = in_card.or_else(|| board::clue_at(game, cell?)).or(self.chosen);
        lit.filter(|_| self.hint.is_none() && !game.is_over())
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        board: &BoardState,
        game: &RiddleGame,
        lit: Option<ClueName>,
    ) {
        let view = &board.view;
        let held = board.held.filter(|&(action, _)| action == PointerAction::Primary);
        let is_outlined = |cell: &_| self.hint.as_ref().is_some_and(|it| it.advice.outlines(*cell));
        let emphasis = Emphasis {
            lit,
            outlined: view.size().cells().filter(is_outlined).collect(),
            hovered: board.pointed.filter(|&cell| matches!(game.tile(cell), Tile::Covered(_))),
            pressed: self
                .pressed
                .filter(|&cell| held.is_some_and(|(_, at)| view.cell_at(at) == Some(cell))),
            hides_slip: self.hides_slip,
        };
        board::on_slab(canvas, view, source::backdrop(game.setup()).scene, |canvas, slab| {
            self.painter.draw(canvas, view, game, slab, &emphasis);
            if let Some(shown) = &self.hint {
                shown.advice.draw(canvas, view, &shown.position);
                // The hint's tint covers the signs, just as its words speak of a zone.
                for &cell in &emphasis.outlined {
                    board::draw_sign_in(canvas, view, game, cell, canvas.theme.text);
                }
            }
            marks::draw_cursor(canvas, board);
        });
    }

    fn legend<'a>(&'a self, game: &'a RiddleGame) -> Legend<'a> {
        let contents = |cell| spoken::cell(game, cell, !self.hides_slip);
        if let Some(shown) = &self.hint {
            return Advice::legend(Some(&shown.advice), &shown.position, contents);
        }
        let pale = game.slip().filter(|_| !self.hides_slip).map(|(action, mut mines)| {
            let played = action.cell().unwrap_or_default();
            mines.retain(|&cell| game.tile(cell) != Tile::Flag);
            mines.sort_by_key(|cell| cell.steps_to(played));
            mines
        });
        let lit = self.chosen.map(|clue| game.list(game.rest_of(clue).cells));
        Legend::new(contents).marking(lit.or(pale).unwrap_or_default())
    }

    fn board<'a>(&'a self, game: &'a RiddleGame, cx: &ViewContext) -> View<'a, RiddleCommand> {
        let lit = self.lit(game, cx);
        let draw =
            move |canvas: &mut Canvas, board: &BoardState| self.draw(canvas, board, game, lit);
        let mut board = widgets::board(
            board::shape(game),
            BoardMode::Pressing,
            self.legend(game),
            RiddleCommand::Gesture,
            draw,
        );
        if game.riddle().tiling == Tiling::Hex {
            board = board.named(msg!("deduce-hex-board"));
        }
        let pointed = cx.board.and_then(|board| board.pointed);
        if let Some(cell) = pointed.filter(|&cell| matches!(game.tile(cell), Tile::Covered(_))) {
            board = board
                .on_key('f', RiddleCommand::Flag(cell))
                .on_key('m', RiddleCommand::Pencil(cell, Mark::Mine))
                .on_key('s', RiddleCommand::Pencil(cell, Mark::Safe));
        }
        let margin = if has_wings(cx) { Space::None } else { Space::Tight };
        board.default_focus(!game.is_over()).pad(margin, margin)
    }

    /// What the card says, and the button that belongs with that.
    fn words(
        &self,
        game: &RiddleGame,
        cx: &ViewContext,
    ) -> (Message, Option<(Message, RiddleCommand)>) {
        if let Some(shown) = &self.hint {
            return (shown.advice.message(&shown.position), None);
        }
        let words = match (self.slip(game), self.chosen) {
            (Some(Action::Flag(_)), _) => msg!("deduce-slip-flag"),
            (Some(_), _) => msg!("deduce-slip-open"),
            (_, Some(clue)) => spoken::clue(game, clue),
            _ if self.tool == Tool::Pencil => msg!("deduce-about-pencil"),
            _ => guide::advice(game.setup(), cx.env.device()),
        };
        let aside = match self.slip(game) {
            Some(_) => Some((msg!("deduce-i-see"), RiddleCommand::Dismiss)),
            None => (self.tool == Tool::Pencil && game.has_marks())
                .then(|| (msg!("deduce-erase"), RiddleCommand::Erase)),
        };
        (words, aside)
    }

    fn footer<'a>(&self, game: &RiddleGame, cx: &ViewContext) -> View<'a, RiddleCommand> {
        let (words, aside) = self.words(game, cx);
        // It takes the hint's place, so that the card keeps its size.
        let action = aside.or_else(|| {
            let caption = match &self.hint {
                None => cx.env.settings.hints.then(|| msg!("hint"))?,
                Some(shown) if shown.advice.has_more(&shown.position) => msg!("deduce-more"),
                Some(_) => msg!("done"),
            };
            Some((caption, RiddleCommand::Hint))
        });
        let action = action.map(|(caption, command)| {
            button(ButtonStyle::Quiet, caption, command)
                .prefer_width(1.5 * width::BUTTON)
                .ease(Space::None)
                .grow()
        });
        let tools = [
            (msg!("mines-tap-open"), Tool::Open),
            (msg!("mines-tap-flag"), Tool::Flag),
            (msg!("deduce-pencil"), Tool::Pencil),
        ];
        let tools =
            segments(msg!("mines-tap-to"), tools, self.tool, RiddleCommand::Tool).grow_by(3.0);
        let zoom = cx.board.is_some_and(|board| board.view.needs_zoom()) && !cx.env.system.touch;
        let zoom = zoom.then(|| zoom_buttons(RiddleCommand::Zoom));
        let style =
            if cx.window_kind() == WindowKind::Wide { TextStyle::Body } else { TextStyle::Detail };
        let words = paragraph(style, words).live(true);
        let margin =
            if cx.window_kind() == WindowKind::Sideways { Space::Tight } else { Space::Small };
        let words = column([words]).justify(Align::Center).pad(margin, Space::None);
        let (words, controls) = match cx.window_kind() {
            _ if has_wings(cx) => (words.min_height(WORDS_HEIGHT_IN_WING), wrap(1, [tools])),
            WindowKind::Sideways => (words.grow(), wrap(2, [tools])),
            _ => {
                let least = WORDS_HEIGHT.min(0.13 * cx.area.h);
                (words.min_height(least).max_height(WORDS_HEIGHT), row([tools]))
            }
        };
        let all = column([words, controls.with(action).with(zoom).gap(margin)]).gap(Space::Tight);
        let mut all = card(all).pad(margin, margin).max_width(width::FORM);
        if self.hint.is_some() || self.slip(game).is_some() {
            all = all.on_key(Key::Escape, RiddleCommand::Dismiss);
        }
        if cx.env.settings.hints {
            all = all.on_key('h', RiddleCommand::Hint);
        }
        if game.has_marks() { all.on_key('x', RiddleCommand::Erase) } else { all }
    }
}

/// Round a rectangle, and back to the start.
fn corners(rect: Rect) -> [Point; 5] {
    let (left, top, right, foot) = (rect.x, rect.y, rect.right(), rect.bottom());
    [(left, top), (right, top), (right, foot), (left, foot), (left, top)].map(|(x, y)| point(x, y))
}
