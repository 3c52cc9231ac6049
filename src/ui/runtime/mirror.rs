//! Converts the tree of nodes for a screen reader: translated text, ARIA roles, and what to
//! announce. `assets/web/mirror.js` makes DOM elements from it.

use serde::Serialize;
use std::collections::HashMap;

use crate::puzzle::{Cell, Tiling};
use crate::text::{Catalogue, Language, Message, msg};
use crate::ui::legend::{SpokenCells, name as cell_name};
use crate::ui::node::Detail;
use crate::ui::{Id, Node, Rect, Role};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Aria {
    #[default]
    Paragraph,
    Heading,
    Img,
    Group,
    RadioGroup,
    Dialog,
    Button,
    Switch,
    Radio,
    Slider,
    TextBox,
    Grid,
    Table,
    Row,
    ColumnHeader,
    Cell,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Element {
    pub id: Option<Id>,
    pub role: Aria,
    pub name: String,
    /// What a field or a slider holds, or whatever else a control shows.
    pub value: String,
    pub disabled: bool,
    pub chosen: bool,
    pub focused: bool,
    pub rect: Rect,
    pub clip: Option<Rect>,
    pub share: Option<f32>,
    pub digits: bool,
    pub after_caret: Option<usize>,
    pub grid: Option<AriaGrid>,
    pub children: Vec<Element>,
}

/// A [`SpokenCells`] in words.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct AriaGrid {
    pub width: u16,
    pub height: u16,
    pub tiling: Tiling,
    pub first: Cell,
    pub cursor: Cell,
    pub rows: Vec<Vec<String>>,
    pub read_only: bool,
}

/// What changed in one frame.
#[derive(Default, Serialize)]
pub struct MirrorUpdate {
    /// The whole screen, unless it is as it was.
    pub elements: Option<Vec<Element>>,
    /// To be read out.
    pub news: Vec<String>,
}

#[derive(Default)]
pub struct Mirror {
    elements: Vec<Element>,
    /// The live text of the last frame, so that only new text is read out.
    live: Vec<String>,
    /// Each cell's translated name. Translating them all in every frame would cost more than
    /// drawing them.
    cells: HashMap<Cell, (Message, String)>,
    language: Option<Language>,
}

impl Mirror {
    /// `said` is what the screen has announced since the last frame.
    pub fn reflect(
        &mut self,
        root: &Node,
        said: &[Message],
        catalogue: &Catalogue,
    ) -> MirrorUpdate {
        if self.language.replace(catalogue.language) != Some(catalogue.language) {
            self.cells.clear();
        }
        let elements = self.elements_of(root, catalogue);
        let live = live_words(root, catalogue);
        let appeared = live.iter().filter(|words| !self.live.contains(words)).cloned();
        let news = said.iter().map(|message| catalogue.words(message)).chain(appeared).collect();
        self.live = live;
        let is_changed = elements != self.elements;
        self.elements = elements;
        MirrorUpdate { elements: is_changed.then(|| self.elements.clone()), news }
    }

    /// An unnamed group is replaced by its children.
    fn elements_of(&mut self, node: &Node, catalogue: &Catalogue) -> Vec<Element> {
        let words = |message: &Option<Message>| {
            message.as_ref().map(|it| catalogue.words(it)).unwrap_or_default()
        };
        let mut element = Element {
            id: node.id,
            name: words(&node.label),
            value: words(&node.value),
            disabled: node.state.disabled,
            chosen: node.state.chosen,
            focused: node.state.has_keys,
            rect: node.rect,
            clip: node.clip,
            ..Element::default()
        };
        match &node.detail {
            Some(Detail::Cells(spoken)) => {
                // The cells of a zoomed board reach beyond its box.
                let board = Element { clip: Some(node.visible()), ..element };
                return self.board(board, spoken, catalogue);
            }
            Some(Detail::Share(share)) => element.share = Some(*share),
            Some(Detail::Typing { digits, after_caret }) => {
                (element.digits, element.after_caret) = (*digits, *after_caret);
            }
            None => {}
        }
        let mut children = || -> Vec<Element> {
            node.children.iter().flat_map(|child| self.elements_of(child, catalogue)).collect()
        };
        element.role = match node.role {
            Role::Group | Role::Meter if node.value.is_some() => {
                element.name = words(&label_and_value(node));
                Aria::Paragraph
            }
            Role::Group | Role::Scroll | Role::Alert if node.label.is_none() => return children(),
            Role::Group | Role::Scroll | Role::Alert | Role::Dialog => {
                element.children = children();
                container_role(node)
            }
            Role::Text | Role::Meter | Role::Board => Aria::Paragraph,
            Role::Table | Role::Row => {
                let role = if node.role == Role::Table { Aria::Table } else { Aria::Row };
                return vec![Element { role, children: children(), ..element }];
            }
            Role::ColumnHeading => Aria::ColumnHeader,
            Role::Cell => Aria::Cell,
            Role::Heading => Aria::Heading,
            Role::Image => Aria::Img,
            Role::Button => {
                element.value = catalogue.words(&button_details(node));
                Aria::Button
            }
            Role::Switch => Aria::Switch,
            Role::Radio => Aria::Radio,
            Role::Slider => Aria::Slider,
            Role::Field => Aria::TextBox,
        };
        if element.name.is_empty() { element.children } else { vec![element] }
    }

    /// The grid, and after it what is written over it.
    fn board(
        &mut self,
        board: Element,
        spoken: &SpokenCells,
        catalogue: &Catalogue,
    ) -> Vec<Element> {
        let &SpokenCells { size, first, cursor, rect, is_only_watched, .. } = spoken;
        let mut earlier = std::mem::take(&mut self.cells);
        let mut name = |cell: Cell, contents: &Message| {
            let known = earlier.remove(&cell).filter(|(known, _)| known == contents);
            let (contents, name) = known.unwrap_or_else(|| {
                (contents.clone(), catalogue.words(&cell_name(cell, contents.clone())))
            });
            self.cells.insert(cell, (contents, name.clone()));
            name
        };
        let rows = (first.y..).zip(&spoken.rows).map(|(y, row)| {
            (first.x..).zip(row).map(|(x, contents)| name(Cell::new(x, y), contents)).collect()
        });
        let grid = AriaGrid {
            width: size.width,
            height: size.height,
            tiling: spoken.tiling,
            first,
            cursor,
            rows: rows.collect(),
            read_only: is_only_watched,
        };
        let marks = spoken.marks.as_ref().map(|marks| catalogue.words(marks));
        let remarks = [board.value.clone()].into_iter().chain(marks).filter(|it| !it.is_empty());
        let remarks = remarks.map(|name| Element { name, ..Element::default() });
        let grid = Element { role: Aria::Grid, rect, grid: Some(grid), ..board };
        [grid].into_iter().chain(remarks).collect()
    }
}

fn container_role(node: &Node) -> Aria {
    match (node.role, node.children.first().map(|child| child.role)) {
        (Role::Dialog, _) => Aria::Dialog,
        (_, Some(Role::Radio)) => Aria::RadioGroup,
        _ => Aria::Group,
    }
}

/// A group or a meter that has a value is read as one line.
fn label_and_value(node: &Node) -> Option<Message> {
    match (node.label.clone(), node.value.clone()) {
        (Some(label), Some(value)) => Some(msg!("spoken-reading", label, value)),
        (label, value) => label.or(value),
    }
}

/// What a button shows beside its name.
fn button_details(button: &Node) -> Message {
    let inside = button.all().skip(1).filter_map(|node| node.label.as_ref());
    let mut parts: Vec<&Message> = Vec::new();
    for part in inside.chain(&button.value) {
        if Some(part) != button.label.as_ref() && !parts.contains(&part) {
            parts.push(part);
        }
    }
    Message::list(parts.into_iter().cloned())
}

/// The text that is read out when it appears: the title, notices, live nodes, and what is written
/// over the board.
fn live_words(root: &Node, catalogue: &Catalogue) -> Vec<String> {
    let title = root.all().find(|node| node.role == Role::Heading);
    let mut messages = Vec::from_iter(title.and_then(|title| title.label.as_ref()));
    let mut marks = None;
    for node in root.all() {
        if node.state.live || node.role == Role::Alert {
            messages.extend(node.all().filter_map(|inside| inside.label.as_ref()));
        }
        if let Some(Detail::Cells(spoken)) = &node.detail {
            messages.extend(&node.value);
            marks = spoken.marks.as_ref();
        }
    }
    let mut all: Vec<String> = Vec::new();
    for words in messages.into_iter().chain(marks).map(|message| catalogue.words(message)) {
        if !words.is_empty() && !all.contains(&words) {
            all.push(words);
        }
    }
    all
}
