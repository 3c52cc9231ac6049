//! A screen at work: its view is laid out for each input and each frame, and its commands obeyed.

use serde_json::{Value, json};
use std::convert::Infallible;

use super::interaction::{Interaction, Reaction};
use super::screen::BoardRequest;
use crate::ui::layout::laid_out::LaidOut;
use crate::ui::layout::lay_out;
use crate::ui::{
    Access, Address, AnyScreen, BoardState, Canvas, Context, Env, Id, Input, Node, Rect, Shape,
    View, ViewContext, earliest,
};

/// What a page shows in one frame.
pub struct Picture {
    pub shapes: Vec<Shape>,
    pub root: Node,
}

impl Picture {
    /// Of a view that is only looked at.
    pub fn of(view: View<Infallible>, env: &Env, area: Rect, scale: f32) -> Self {
        let laid_out = lay_out(view.map(|never| match never {}), area, &env.catalogue, &|_| 0.0);
        let (shapes, _) = Interaction::default().paint(&laid_out, Canvas::new(env, area, scale));
        Self { shapes, root: laid_out.root }
    }
}

pub struct Page {
    screen: Box<dyn AnyScreen>,
    controls: Controls,
}

/// All that a page keeps beside its screen, apart so that a laid_out can borrow the screen meanwhile.
#[derive(Default)]
struct Controls {
    interaction: Interaction,
    area: Rect,
    /// Physical pixels per logical one.
    scale: f32,
    board: Option<BoardState>,
    /// These wait for the next layout, since a new screen has no board until then.
    board_requests: Vec<BoardRequest>,
}

impl Page {
    pub fn new(screen: Box<dyn AnyScreen>) -> Self {
        Self { screen, controls: Controls::default() }
    }

    pub fn resize(&mut self, area: Rect, scale: f32) {
        self.controls.area = area;
        self.controls.scale = scale;
    }

    pub fn enter(&mut self, cx: &mut Context) {
        cx.env.input_mode.intent.change_screen();
        self.screen.enter(cx);
        self.obey(None, cx);
    }

    pub fn refresh(&mut self, cx: &mut Context) {
        self.screen.refresh(cx);
    }

    pub fn leave(&mut self, env: &mut Env) {
        self.controls.interaction.cancel_press();
        self.screen.leave(env);
    }

    /// Keeps the focus of the page that this one replaces, if it has the same control.
    pub fn take_focus_from(&mut self, earlier: &Self) {
        self.controls.interaction.give_focus(earlier.controls.interaction.focus.given);
    }

    /// Says whether the screen had a use for the input.
    pub fn handle(&mut self, input: Input, cx: &mut Context) -> bool {
        let laid_out = self.controls.lay_out(&*self.screen, cx.env);
        let reaction = self.controls.interaction.react(&laid_out, input, cx.env);
        self.controls.note_board(&laid_out, cx.env);
        drop(laid_out);
        if input == Input::FocusLost {
            self.screen.blur(cx);
        }
        self.obey(reaction, cx)
    }

    pub fn access(&mut self, access: Access, cx: &mut Context) {
        let laid_out = self.controls.lay_out(&*self.screen, cx.env);
        let reaction = self.controls.interaction.access(&laid_out, access, cx.env);
        self.controls.note_board(&laid_out, cx.env);
        drop(laid_out);
        self.obey(reaction, cx);
    }

    /// The whole of a field's new text.
    pub fn answer(&mut self, field: Id, text: &str, cx: &mut Context) {
        let laid_out = self.controls.lay_out(&*self.screen, cx.env);
        let reaction = self.controls.interaction.answer(&laid_out, field, text);
        drop(laid_out);
        self.obey(reaction, cx);
    }

    pub fn is_typing(&mut self, env: &mut Env) -> bool {
        let laid_out = self.controls.lay_out(&*self.screen, env);
        self.controls.interaction.is_typing(&laid_out)
    }

    /// Lets time pass. It comes before each [`Self::paint`].
    pub fn advance(&mut self, cx: &mut Context) {
        self.screen.tick(cx);
        self.obey(None, cx);
        let laid_out = self.controls.lay_out(&*self.screen, cx.env);
        let reaction = self.controls.interaction.advance(&laid_out, cx.env.now);
        drop(laid_out);
        self.obey(reaction, cx);
    }

    pub fn paint(&mut self, cx: &mut Context) -> Picture {
        let mut laid_out = self.controls.lay_out(&*self.screen, cx.env);
        let Controls { interaction, area, scale, .. } = &self.controls;
        let (shapes, wake) = interaction.paint(&laid_out, Canvas::new(cx.env, *area, *scale));
        cx.wake = earliest(cx.wake, earliest(wake, interaction.wake(&laid_out, cx.env.now)));
        interaction.annotate(&mut laid_out, cx.env);
        Picture { shapes, root: laid_out.root }
    }

    pub fn address(&self) -> Address {
        self.screen.address()
    }

    pub fn facts(&self) -> Value {
        let mut facts = self.screen.facts();
        if let Some(board) = self.controls.board {
            facts["view"] = json!(board.view);
            facts["cursor"] = json!(board.cursor);
        }
        facts
    }

    fn obey(&mut self, reaction: Option<Reaction>, cx: &mut Context) -> bool {
        let used = reaction.is_some();
        cx.stroke = self.controls.interaction.stroke;
        match reaction {
            None | Some(Reaction::Used) => {}
            Some(Reaction::Command(command)) => self.screen.update(&*command, cx),
            Some(Reaction::Back) => cx.pop(),
            Some(Reaction::Corrected(command, complaint)) => {
                if let Some(command) = command {
                    self.screen.update(&*command, cx);
                }
                cx.notice(complaint);
            }
        }
        if std::mem::take(&mut cx.releases_focus) {
            self.controls.interaction.give_focus(None);
        }
        self.controls.board_requests.append(&mut cx.board_requests);
        used
    }
}

impl Controls {
    fn lay_out<'a>(&mut self, screen: &'a dyn AnyScreen, env: &mut Env) -> LaidOut<'a> {
        // Whole pixels keep scrolled text sharp.
        let scrolled = |id| (self.interaction.scrolled(id) * self.scale).round() / self.scale;
        let view = screen.view(&ViewContext {
            env,
            area: self.area,
            board: self.board,
            scrolled: &scrolled,
        });
        let mut laid_out = lay_out(view, self.area, &env.catalogue, &scrolled);
        env.input_mode.intent.date(&mut laid_out.root, env.now);
        self.interaction.adopt(&laid_out, self.area, self.scale, env);
        for request in self.board_requests.drain(..) {
            match (request, &mut self.interaction.board) {
                (BoardRequest::ShowCell(cell), Some(board)) => board.show(cell),
                (BoardRequest::Cursor(cell), Some(board)) => board.gestures.cursor = cell,
                (BoardRequest::Zoom(factor), Some(board)) => {
                    let view = &mut board.gestures.view;
                    view.zoom(factor, view.viewport.center());
                }
                (BoardRequest::ZoomToLegible, Some(board)) => board.gestures.view.zoom_to_legible(),
                (_, None) => {}
            }
        }
        self.note_board(&laid_out, env);
        laid_out
    }

    fn note_board(&mut self, laid_out: &LaidOut, env: &mut Env) {
        if let Some(board) = &self.interaction.board {
            board.keep_camera(env);
        }
        self.board = self.interaction.board_state(laid_out, env);
    }
}
