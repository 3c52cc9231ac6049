//! Runs a screen: lays out its view for each input and each frame, and passes commands to it.

use serde_json::{Value, json};
use std::convert::Infallible;

use super::interaction::{Interaction, Reaction};
use super::screen::BoardRequest;
use crate::ui::layout::{LaidOut, lay_out};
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
        let layout = lay_out(view.map(|never| match never {}), area, &env.catalogue, &|_| 0.0);
        let (shapes, _) = Interaction::default().paint(&layout, Canvas::new(env, area, scale));
        Self { shapes, root: layout.root }
    }
}

pub struct Page {
    screen: Box<dyn AnyScreen>,
    controls: Controls,
}

/// All that a page keeps beside its screen. It can be changed while a layout borrows the screen.
#[derive(Default)]
struct Controls {
    interaction: Interaction,
    area: Rect,
    /// Physical pixels per logical one.
    scale: f32,
    board: Option<BoardState>,
    pointed: Option<Id>,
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

    /// What is saved may have changed while the screen was covered or closed, so it is refreshed too.
    pub fn enter(&mut self, cx: &mut Context) {
        cx.env.input_mode.intent.change_screen();
        self.screen.enter(cx);
        self.refresh(cx);
    }

    pub fn refresh(&mut self, cx: &mut Context) {
        self.screen.refresh(cx);
        self.obey(None, cx);
    }

    pub fn leave(&mut self, env: &mut Env) {
        self.controls.interaction.cancel_press();
        self.screen.leave(env);
    }

    pub fn close(&mut self, env: &mut Env) {
        self.screen.close(env);
    }

    /// Keeps the focus of the page that this one replaces, if it has the same control.
    pub fn take_focus_from(&mut self, earlier: &Self) {
        self.controls.interaction.give_focus(earlier.controls.interaction.focus.given);
    }

    /// Says whether the screen had a use for the input.
    pub fn handle(&mut self, input: Input, cx: &mut Context) -> bool {
        let reaction = self.react(cx.env, |it, layout, env| it.react(layout, input, env));
        if input == Input::FocusLost {
            self.screen.blur(cx);
        }
        self.obey(reaction, cx)
    }

    pub fn access(&mut self, access: Access, cx: &mut Context) {
        let reaction = self.react(cx.env, |it, layout, env| it.access(layout, access, env));
        self.obey(reaction, cx);
    }

    /// The whole of a field's new text.
    pub fn answer(&mut self, field: Id, text: &str, cx: &mut Context) {
        let reaction = self.react(cx.env, |it, layout, _| it.answer(layout, field, text));
        self.obey(reaction, cx);
    }

    pub fn is_typing(&mut self, env: &mut Env) -> bool {
        self.react(env, |it, layout, _| it.is_typing(layout))
    }

    /// Lets time pass. It comes before each [`Self::paint`].
    pub fn advance(&mut self, cx: &mut Context) {
        self.screen.tick(cx);
        self.obey(None, cx);
        let reaction = self.react(cx.env, |it, layout, env| it.advance(layout, env));
        self.obey(reaction, cx);
    }

    pub fn paint(&mut self, cx: &mut Context) -> Picture {
        let mut layout = self.controls.lay_out(&*self.screen, cx.env);
        cx.env.scene = layout.scene.unwrap_or(cx.env.scene);
        let Controls { interaction, area, scale, .. } = &mut self.controls;
        let pressed = interaction.pressed.take().and_then(|id| layout.root.find(id));
        if let Some(value) = pressed.filter(|it| it.state.announces).and_then(|it| it.value.clone())
        {
            cx.announce(value);
        }
        let (shapes, wake) = interaction.paint(&layout, Canvas::new(cx.env, *area, *scale));
        cx.wake = earliest(cx.wake, earliest(wake, interaction.wake(&layout, cx.env.now)));
        interaction.annotate(&mut layout, cx.env);
        Picture { shapes, root: layout.root }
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

    /// Lays the screen out, and lets the interaction act on that layout.
    fn react<T>(
        &mut self,
        env: &mut Env,
        act: impl FnOnce(&mut Interaction, &LaidOut, &mut Env) -> T,
    ) -> T {
        let layout = self.controls.lay_out(&*self.screen, env);
        let reaction = act(&mut self.controls.interaction, &layout, env);
        self.controls.note_board(&layout, env);
        reaction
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
        let cx = ViewContext {
            env,
            area: self.area,
            board: self.board,
            pointed: self.pointed,
            scrolled: &scrolled,
        };
        let mut layout = lay_out(screen.view(&cx), self.area, &env.catalogue, &scrolled);
        env.input_mode.intent.date(&mut layout.root, env.now);
        self.interaction.adopt(&layout, self.area, self.scale, env);
        for request in self.board_requests.drain(..) {
            if let Some(board) = &mut self.interaction.board {
                board.obey(request);
            }
        }
        self.note_board(&layout, env);
        layout
    }

    fn note_board(&mut self, layout: &LaidOut, env: &mut Env) {
        if let Some(board) = &self.interaction.board {
            board.keep_camera(env);
        }
        self.board = self.interaction.board_state(layout, env);
        self.pointed = self.interaction.pointed(layout, env);
    }
}
