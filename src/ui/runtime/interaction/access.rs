//! Working a screen through its tree, as a screen reader does, with no pointer and no keys.

use super::{Interaction, Reaction};
use crate::puzzle::Cell;
use crate::ui::layout::control::{Caret, Control, FieldKind};
use crate::ui::layout::laid_out::LaidOut;
use crate::ui::node::Detail;
use crate::ui::{Access, Env, Gesture, Id};

impl Interaction {
    pub fn access(&mut self, scene: &LaidOut, access: Access, env: &mut Env) -> Option<Reaction> {
        let (Access::Focus(id, cell) | Access::Press(id, cell)) = access;
        let node = scene.root.find(id)?;
        env.steering.keyboard = true;
        self.give_focus(Some(id));
        let cell = cell.and_then(|shown| self.put_cursor_on(shown));
        let Access::Press(..) = access else { return Some(Reaction::Used) };
        self.stroke += 1;
        match cell {
            Some(cell) => self.tell_board(scene, Gesture::Activate(cell)),
            None => self.activate(scene, node, None),
        }
    }

    /// Gives the board's own cell, if there is one in that place of the screen.
    fn put_cursor_on(&mut self, shown: Cell) -> Option<Cell> {
        let gestures = &mut self.board.as_mut()?.gestures;
        gestures.cursor = gestures.view.size().check(gestures.view.as_shown(shown)).ok()?;
        gestures.view.reveal(gestures.cursor);
        Some(gestures.cursor)
    }

    /// Tells the tree where the focus is, and what its controls hold.
    pub fn annotate(&self, scene: &mut LaidOut, env: &Env) {
        let holder = self.focus.holder(&scene.root, env.steering.keyboard);
        scene.root.change_all(&mut |node| {
            let Some(id) = node.id else { return };
            node.state.focused = self.focus.given == Some(id);
            node.state.has_keys = holder == Some(id);
            node.detail = scene.controls.get(&id).and_then(|control| self.detail(id, control));
        });
    }

    fn detail<C>(&self, id: Id, control: &Control<C>) -> Option<Detail> {
        Some(match control {
            Control::Slide { share, .. } => Detail::Share(*share),
            Control::Edit { field, .. } => Detail::Typing {
                digits: field.holds == FieldKind::Digits,
                after_caret: match self.caret {
                    Some(Caret::Before(letters)) if self.focus.given == Some(id) => Some(letters),
                    _ => None,
                },
            },
            Control::Board { legend, handling, .. } => {
                Detail::Cells(Box::new(legend.passage(&self.board.as_ref()?.gestures, *handling)))
            }
            Control::Press(_) | Control::Back | Control::Step(_) => return None,
        })
    }
}
