//! What the tests drive the arcade with.

mod player;
mod tour;

use crate::puzzle::code;
use crate::text::Catalogue;
use crate::ui::{Node, Role};
pub use player::{FINGER, LEFT, MIDDLE, Player, RIGHT, Wording};
pub use tour::{SIZES, Tour};

/// Minesweeper boards that need the longest proofs.
pub const HARD_BOARDS: [&str; 4] = [
    "7x7:0,5,u0ce8141260408",
    "7x7:4,6,u09c0a809d0300",
    "7x7:2,5,u26e807b010000",
    "7x7:2,0,u8408238f00c40",
];

/// A `while` loop that fails the test instead of running for ever.
#[track_caller]
pub fn repeat_while<T>(
    subject: &mut T,
    goes_on: impl Fn(&T) -> bool,
    mut step: impl FnMut(&mut T),
) {
    const MOST_STEPS: usize = 1000;
    for _ in 0..MOST_STEPS {
        if !goes_on(subject) {
            return;
        }
        step(subject);
    }
    panic!("still not finished after {MOST_STEPS} steps");
}

/// The share code of a level of Dots on the deal with this seed.
pub fn deal_code(level: &str, seed: &str) -> String {
    code::pack(code::CodeKind::Deal, &format!(r#"{{"level": {level}, "seed": "{seed}"}}"#))
}

#[derive(Clone, Debug)]
pub struct Named {
    /// An option's name has its group's before it, as in `Theme: Dark`.
    pub name: String,
    pub value: Option<String>,
    pub node: Node,
}

/// The controls and texts on the screen, named in English whatever language they are shown in.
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
            Role::Text | Role::Heading | Role::ColumnHeading | Role::Cell => {
                self.texts.push(named())
            }
            _ if node.is_usable() => self.controls.push(named()),
            _ => {}
        }
        for child in &node.children {
            self.add(child, &name, english);
        }
    }
}
