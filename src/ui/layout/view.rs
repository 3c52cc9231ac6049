//! A screen's description of what it shows: a tree of boxes, rebuilt for each frame and each input.
//! `C` is the screen's command type. The functions in `widgets` make the boxes.

use std::ops::{Deref, DerefMut};

use super::control::{Control, PaintFn};
use crate::puzzle::Scene;
use crate::text::Message;
use crate::ui::{
    Canvas, Id, Ink, Node, Point, Rect, Response, Role, Shortcut, Space, TextStyle, Theme,
};

/// How a box holds its children.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrangement {
    Row,
    Column,
    /// In rows of as many as fit, and at most this many.
    Wrap(usize),
    /// Each over the one before.
    Stack,
    /// Only the first that fits, or else the last.
    FirstThatFits,
    /// One child, which may be higher than the box. The first view is centred on this control.
    Scroll(Option<Id>),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Align {
    #[default]
    Start,
    Center,
    End,
    Stretch,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    /// On one line if it can be, even a little smaller.
    Label,
    Paragraph,
}

pub struct Text {
    pub message: Message,
    pub style: TextStyle,
    pub flow: Flow,
}

/// Bounds on a width or a height.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub least: f32,
    /// The box is smaller than this only when text would have to shrink too.
    pub preferred: f32,
    pub most: f32,
}

/// All that decides a box's size and its children's places, apart from their own sizes.
#[derive(Clone, Copy, Default)]
pub struct Sizing {
    pub width: Bounds,
    pub height: Bounds,
    /// Its share of what its row or column has to spare.
    pub grow: f32,
    /// At the sides, and at the top and the foot.
    pub padding: [f32; 2],
    /// Extra width that it takes if there is room.
    pub ease: f32,
    pub gap: f32,
    /// Where children stand across a row or a column, and along it.
    pub align: Align,
    pub justify: Align,
    /// Its offset from the middle of its stack.
    pub shift: Point,
}

/// What a box's descendants inherit, unless they set their own.
#[derive(Clone, Copy, Default)]
pub struct Inherited {
    pub theme: Option<&'static Theme>,
    pub ink: Option<Ink>,
    pub text_align: Option<Align>,
    /// It is under a dialog: drawn, but left out of the tree of nodes.
    pub covered: bool,
    /// Content that is scrolled out of its area is still drawn, up to the window's edge.
    pub spills: bool,
    /// The world that the screen stands in. The first box that names one decides.
    pub scene: Option<Scene>,
}

/// The contents are boxed because every builder method moves the view, and they are hundreds of
/// bytes.
pub struct View<'a, C>(pub Box<Contents<'a, C>>);

pub struct Contents<'a, C> {
    pub arrangement: Arrangement,
    pub sizing: Sizing,
    pub inherited: Inherited,
    /// Its entry in the tree of nodes. A box that is only for layout has none.
    pub node: Option<Node>,
    pub text: Option<Text>,
    pub control: Option<Control<'a, C>>,
    pub shortcuts: Vec<(Shortcut, C)>,
    /// Drawn beneath the children.
    pub painters: Vec<PaintFn<'a>>,
    /// Its painters come before those of every box that is not.
    pub is_still: bool,
    pub children: Vec<View<'a, C>>,
}

impl<'a, C> Deref for View<'a, C> {
    type Target = Contents<'a, C>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<C> DerefMut for View<'_, C> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<'a, C: 'a> View<'a, C> {
    pub fn new(arrangement: Arrangement, align: Align) -> Self {
        let any = Bounds { least: 0.0, preferred: 0.0, most: f32::INFINITY };

        Self(Box::new(Contents {
            arrangement,
            sizing: Sizing { width: any, height: any, align, ..Sizing::default() },
            inherited: Inherited::default(),
            node: None,
            text: None,
            control: None,
            shortcuts: Vec::new(),
            painters: Vec::new(),
            is_still: false,
            children: Vec::new(),
        }))
    }

    /// The same view as a part of a screen with other commands.
    pub fn map<D: 'a>(self, convert: fn(C) -> D) -> View<'a, D> {
        let own = *self.0;
        let shortcuts = own.shortcuts.into_iter().map(|(key, command)| (key, convert(command)));
        View(Box::new(Contents {
            arrangement: own.arrangement,
            sizing: own.sizing,
            inherited: own.inherited,
            node: own.node,
            text: own.text,
            control: own.control.map(|control| control.map(convert)),
            shortcuts: shortcuts.collect(),
            painters: own.painters,
            is_still: own.is_still,
            children: own.children.into_iter().map(|child| child.map(convert)).collect(),
        }))
    }

    /// Adds a child, or an `Option` of one.
    pub fn with(self, child: impl Into<Option<Self>>) -> Self {
        self.with_all(child.into())
    }

    pub fn with_all(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    pub fn paint(mut self, painter: impl Fn(&mut Canvas, Rect, &Response) + 'a) -> Self {
        self.painters.push(Box::new(painter));
        self
    }

    /// Paints this box before the controls, wherever they are in the view, so that they do not
    /// spoil what a renderer keeps at [`Canvas::mark_still`]. The boxes beneath it must be still too.
    pub fn still(mut self) -> Self {
        self.is_still = true;
        self
    }

    /// Gives the command on this key, for as long as the view is shown and not covered.
    pub fn on_key(mut self, key: impl Into<Shortcut>, command: C) -> Self {
        self.shortcuts.push((key.into(), command));
        self
    }

    pub fn covered(mut self, covered: bool) -> Self {
        self.inherited.covered = covered;
        self
    }

    /// For a scrolling area between bars that float over it.
    pub fn spilling(mut self) -> Self {
        self.inherited.spills = true;
        self
    }

    /// Draws it in this theme, in place of the player's.
    pub fn theme(mut self, theme: &'static Theme) -> Self {
        self.inherited.theme = Some(theme);
        self
    }

    pub fn ink(mut self, ink: Ink) -> Self {
        self.inherited.ink = Some(ink);
        self
    }

    pub fn scene(mut self, scene: Scene) -> Self {
        self.inherited.scene = Some(scene);
        self
    }

    pub fn text_align(mut self, align: Align) -> Self {
        self.inherited.text_align = Some(align);
        self
    }

    pub fn centered(self) -> Self {
        self.text_align(Align::Center)
    }
}

/// Size and spacing.
impl<C> View<'_, C> {
    pub fn gap(mut self, space: Space) -> Self {
        self.sizing.gap = space.pixels();
        self
    }

    pub fn pad(mut self, sides: Space, ends: Space) -> Self {
        self.sizing.padding = [sides.pixels(), ends.pixels()];
        self
    }

    pub fn ease(mut self, space: Space) -> Self {
        self.sizing.ease = space.pixels();
        self
    }

    pub fn grow(self) -> Self {
        self.grow_by(1.0)
    }

    pub fn grow_by(mut self, share: f32) -> Self {
        self.sizing.grow = share;
        self
    }

    pub fn align(mut self, align: Align) -> Self {
        self.sizing.align = align;
        self
    }

    pub fn justify(mut self, justify: Align) -> Self {
        self.sizing.justify = justify;
        self
    }

    pub fn shifted(mut self, shift: Point) -> Self {
        self.sizing.shift = shift;
        self
    }

    pub fn min_width(mut self, width: f32) -> Self {
        self.sizing.width.least = width;
        self
    }

    pub fn prefer_width(mut self, width: f32) -> Self {
        self.sizing.width.preferred = width;
        self
    }

    pub fn max_width(mut self, width: f32) -> Self {
        self.sizing.width.most = width;
        self
    }

    pub fn min_height(mut self, height: f32) -> Self {
        self.sizing.height.least = height;
        self
    }

    pub fn prefer_height(mut self, height: f32) -> Self {
        self.sizing.height.preferred = height;
        self
    }

    pub fn max_height(mut self, height: f32) -> Self {
        self.sizing.height.most = height;
        self
    }

    pub fn width(self, width: f32) -> Self {
        self.min_width(width).max_width(width)
    }

    pub fn height(self, height: f32) -> Self {
        self.min_height(height).max_height(height)
    }

    pub fn square(self, side: f32) -> Self {
        self.width(side).height(side)
    }
}

/// Its entry in the tree of nodes.
impl<'a, C> View<'a, C> {
    fn with_node(mut self, change: impl FnOnce(&mut Node)) -> Self {
        change(self.node.get_or_insert_default());
        self
    }

    pub fn control(mut self, role: Role, id: Id, control: Control<'a, C>) -> Self {
        self.control = Some(control);
        self.role(role).id(id)
    }

    pub fn role(self, role: Role) -> Self {
        self.with_node(|node| node.role = role)
    }

    /// For a control whose command changes, or is another control's too.
    pub fn id(self, id: Id) -> Self {
        self.with_node(|node| node.id = Some(id))
    }

    /// Its name for screen readers, where its caption is missing or unclear.
    pub fn named(self, label: Message) -> Self {
        self.with_node(|node| node.label = Some(label))
    }

    pub fn value(self, value: Message) -> Self {
        self.with_node(|node| node.value = Some(value))
    }

    /// Gives a button a value that a screen reader says after each press, such as a stepper's number.
    pub fn announcing(self, value: Message) -> Self {
        self.value(value).with_node(|node| node.state.announces = true)
    }

    /// For content in a scrolling area that replaces other content, and so has another `id`. The
    /// area scrolls back to its top, and the focus goes along.
    pub fn read_from_top(self, id: Id) -> Self {
        self.id(id).with_node(|node| node.state.reads_from_top = true)
    }

    pub fn enabled(self, enabled: bool) -> Self {
        self.with_node(|node| node.state.disabled = !enabled)
    }

    pub fn chosen(self, chosen: bool) -> Self {
        self.with_node(|node| node.state.chosen = chosen)
    }

    /// Has a screen reader say its words, and those inside it, whenever they are new.
    pub fn live(self, live: bool) -> Self {
        self.with_node(|node| node.state.live = live)
    }

    pub fn default_focus(self, leads: bool) -> Self {
        self.with_node(|node| node.state.leads = leads)
    }
}
