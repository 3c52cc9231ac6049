//! What is on the screen, as one tree. The pointer, the keyboard's focus and the tests all read it.

use serde::Serialize;
use serde_json::{Value, json};
use std::fmt::Debug;

use super::legend::SpokenCells;
use super::{Id, Rect};
use crate::text::{Catalogue, Message};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    #[default]
    Group,
    Dialog,
    Alert,
    Scroll,
    Heading,
    Text,
    Image,
    Meter,
    Table,
    Row,
    ColumnHeading,
    Cell,
    Button,
    Switch,
    Radio,
    Slider,
    Field,
    Board,
}

impl Role {
    pub fn is_control(self) -> bool {
        use Role::{Board, Button, Field, Radio, Slider, Switch};
        matches!(self, Button | Switch | Radio | Slider | Field | Board)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct State {
    pub disabled: bool,
    /// A switch is on, or an option is the current one.
    pub chosen: bool,
    /// It gets key presses while no control has the focus.
    pub leads: bool,
    pub focused: bool,
    /// It gets key presses now: it has the focus, or it leads and no control has the focus.
    pub has_keys: bool,
    /// A screen reader says its words whenever they are new.
    pub live: bool,
    /// A screen reader says its value after each press.
    pub announces: bool,
    /// Its top is scrolled into sight when it appears.
    pub reads_from_top: bool,
    /// Its text did not fit.
    pub clipped: bool,
}

/// Extra state of a slider, a field or a board, for screen readers.
#[derive(Clone, Debug)]
pub enum Detail {
    Share(f32),
    Typing {
        digits: bool,
        /// How many letters follow the caret; none if all are selected.
        after_caret: Option<usize>,
    },
    Cells(Box<SpokenCells>),
}

#[derive(Clone, Debug, Default)]
pub struct Node {
    pub id: Option<Id>,
    pub role: Role,
    pub label: Option<Message>,
    pub value: Option<Message>,
    pub state: State,
    pub detail: Option<Detail>,
    pub rect: Rect,
    /// The scrolling area that it is in, if any.
    pub clip: Option<Rect>,
    /// When it came to its place, on the clock of `Env::now`.
    pub since: f64,
    pub children: Vec<Node>,
}

impl Node {
    /// This node and all under it, in reading order.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children.iter().rev());
            Some(node)
        })
    }

    pub fn find(&self, id: Id) -> Option<&Self> {
        self.all().find(|node| node.id == Some(id))
    }

    pub fn has_dialog(&self) -> bool {
        self.all().any(|node| node.role == Role::Dialog)
    }

    pub fn is_usable(&self) -> bool {
        self.role.is_control() && !self.state.disabled
    }

    /// The part that is not scrolled out of sight.
    pub fn visible(&self) -> Rect {
        self.clip.map_or(self.rect, |clip| self.rect.intersection(clip))
    }

    pub(super) fn change_all(&mut self, change: &mut impl FnMut(&mut Self)) {
        change(self);
        self.children.iter_mut().for_each(|child| child.change_all(change));
    }

    pub fn to_json(&self, catalogue: &Catalogue) -> Value {
        let words = |message: &Option<Message>| message.as_ref().map(|it| catalogue.words(it));
        let children: Vec<Value> = self.children.iter().map(|it| it.to_json(catalogue)).collect();
        json!({
            "id": self.id,
            "role": self.role,
            "label": words(&self.label),
            "value": words(&self.value),
            "state": self.state,
            "rect": self.rect,
            "clip": self.clip,
            "since": self.since,
            "children": children,
        })
    }
}
