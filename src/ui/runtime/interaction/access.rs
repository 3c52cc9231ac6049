//! A screen reader's actions on controls, and the state that it reads from the tree of nodes.

use super::{Interaction, Reaction};
use crate::puzzle::Cell;
use crate::ui::layout::LaidOut;
use crate::ui::layout::control::{Caret, Control, FieldKind};
use crate::ui::node::Detail;
use crate::ui::{Access, Env, Gesture, Id};

impl Interaction {
    pub fn access(&mut self, layout: &LaidOut, access: Access, env: &mut Env) -> Option<Reaction> {
        let (Access::Focus(id, cell) | Access::Press(id, cell)) = access;
        let node = layout.root.find(id)?;
        env.input_mode.keyboard = true;
        self.give_focus(Some(id));
        let cell = cell.and_then(|shown| self.put_cursor_on(shown));
        let Access::Press(..) = access else { return Some(Reaction::Used) };
        self.stroke += 1;
        match cell {
            Some(cell) => Self::send_to_board(layout, Gesture::Activate(cell)),
            None => self.activate(layout, node, None),
        }
    }

    /// Moves the cursor to a cell in the screen's coordinates, and returns it in the board's.
    fn put_cursor_on(&mut self, shown: Cell) -> Option<Cell> {
        let gestures = &mut self.board.as_mut()?.gestures;
        gestures.cursor = gestures.view.size().check(gestures.view.as_shown(shown)).ok()?;
        gestures.view.reveal(gestures.cursor);
        Some(gestures.cursor)
    }

    /// Writes the focus and each control's details into the tree.
    pub fn annotate(&self, layout: &mut LaidOut, env: &Env) {
        let holder = self.focus.holder(&layout.root, env.input_mode.keyboard);
        layout.root.change_all(&mut |node| {
            let Some(id) = node.id else { return };
            node.state.focused = self.focus.given == Some(id);
            node.state.has_keys = holder == Some(id);
            node.detail = layout.controls.get(&id).and_then(|control| self.detail(id, control));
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
            Control::Board { legend, .. } => {
                Detail::Cells(legend.spoken_cells(&self.board.as_ref()?.gestures).into())
            }
            Control::Press(_) | Control::Back | Control::Step(_) | Control::Pick(_) => return None,
        })
    }
}
