//! The kinds of control, the commands that they give, and the state that they are drawn from.

use crate::ui::{BoardMode, BoardShape, BoardState, Canvas, Color, Gesture, Legend, Point, Rect};

pub type Handler<'a, T, C> = Box<dyn Fn(T) -> C + 'a>;
pub type PaintFn<'a> = Box<dyn Fn(&mut Canvas, Rect, &Response) + 'a>;

pub enum Control<'a, C> {
    Press(C),
    /// Leaves the screen.
    Back,
    /// Repeats while it is held, and is told how many steps are due.
    Step(Handler<'a, u32, C>),
    /// A share from 0 to 1, which an arrow key moves by `step`.
    Slide {
        share: f32,
        step: f32,
        moved: Handler<'a, f32, C>,
    },
    /// Is told where in its box it was clicked, or nothing for a key or a screen reader.
    Pick(Handler<'a, Option<(Point, Rect)>, C>),
    Edit {
        field: TextField,
        edited: Handler<'a, String, C>,
    },
    Board {
        shape: BoardShape,
        mode: BoardMode,
        legend: Legend<'a>,
        gestured: Handler<'a, Gesture, C>,
    },
}

pub struct TextField {
    pub text: String,
    pub holds: FieldKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FieldKind {
    Digits,
    /// At most this many.
    Letters(usize),
}

impl<'a, C: 'a> Control<'a, C> {
    pub fn map<D>(self, convert: impl Fn(C) -> D + 'a) -> Control<'a, D> {
        fn then<'a, T: 'a, C: 'a, D>(
            first: Handler<'a, T, C>,
            convert: impl Fn(C) -> D + 'a,
        ) -> Handler<'a, T, D> {
            Box::new(move |value| convert(first(value)))
        }
        match self {
            Self::Press(command) => Control::Press(convert(command)),
            Self::Back => Control::Back,
            Self::Step(stepped) => Control::Step(then(stepped, convert)),
            Self::Pick(picked) => Control::Pick(then(picked, convert)),
            Self::Slide { share, step, moved } => {
                Control::Slide { share, step, moved: then(moved, convert) }
            }
            Self::Edit { field, edited } => Control::Edit { field, edited: then(edited, convert) },
            Self::Board { shape, mode, legend, gestured } => {
                Control::Board { shape, mode, legend, gestured: then(gestured, convert) }
            }
        }
    }
}

/// Where typing goes in a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caret {
    /// All is selected, so typing replaces it.
    All,
    /// With this many letters after it.
    Before(usize),
}

/// The state of the control that is being drawn.
#[derive(Clone, Copy)]
pub struct Response {
    pub hovered: bool,
    pub held: bool,
    /// It has the focus, and the player is using the keyboard.
    pub focused: bool,
    pub disabled: bool,
    /// When it came onto the screen.
    pub since: f64,
    /// For words and icons.
    pub ink: Color,
    pub caret: Option<Caret>,
    pub board: Option<BoardState>,
}
