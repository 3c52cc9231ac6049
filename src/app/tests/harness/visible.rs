//! The controls and texts on the screen, named in English whatever language they are shown in.

use crate::text::Catalogue;
use crate::ui::{Node, Role};

#[derive(Clone, Debug)]
pub struct Named {
    /// An option's name has its group's before it, as in `Theme: Dark`.
    pub name: String,
    pub value: Option<String>,
    pub node: Node,
}

#[derive(Default)]
pub struct Visible {
    /// Those that can be used.
    pub controls: Vec<Named>,
    pub texts: Vec<Named>,
    pub focus: Option<String>,
}

impl Visible {
    pub fn of(root: &Node, english: &Catalogue) -> Self {
        let mut visible = Self::default();
        visible.add(root, "", english);
        visible
    }

    fn add(&mut self, node: &Node, group: &str, english: &Catalogue) {
        let label = node.label.as_ref().map(|label| english.words(label)).unwrap_or_default();
        let name = if node.role == Role::Radio { format!("{group}: {label}") } else { label };
        let value = node.value.as_ref().map(|value| english.words(value));
        let named = || Named { name: name.clone(), value, node: node.clone() };
        if node.state.focused {
            self.focus = Some(name.clone());
        }
        match node.role {
            // A notice lies over the screen on purpose.
            Role::Alert => return,
            Role::Text | Role::Heading => self.texts.push(named()),
            _ if node.is_usable() => self.controls.push(named()),
            _ => {}
        }
        for child in &node.children {
            self.add(child, &name, english);
        }
    }
}
