//! Gives each box of a measured view its rectangle, and collects the nodes, controls and painters.

use super::arrange::arrange;
use super::control::{Control, PaintFn};
use super::measure::Measured;
use super::view::{Align, Arrangement};
use super::{AnyCommand, BoardArea, LaidOut, PlacedPainter, ScrollArea};
use crate::text::Catalogue;
use crate::ui::{Id, Ink, Node, Rect, Space, Theme, View};

/// How far past its clip a spilling view is drawn: enough to pass under a floating bar and a
/// phone's notch.
const SPILL: f32 = 180.0;

/// `scrolled` says how far each scrolling area has been scrolled.
pub fn lay_out<'a>(
    view: View<'a, AnyCommand>,
    area: Rect,
    catalogue: &Catalogue,
    scrolled: &dyn Fn(Id) -> f32,
) -> LaidOut<'a> {
    let mut placer = Placer { layout: LaidOut::default(), scrolled, still: 0 };
    let children = placer.place(Measured::new(view, catalogue), area, ParentState::default());
    LaidOut { root: Node { rect: area, children, ..Node::default() }, ..placer.layout }
}

/// What a box inherits from its ancestors.
#[derive(Clone, Copy, Default)]
struct ParentState {
    theme: Option<&'static Theme>,
    ink: Ink,
    text_align: Align,
    covered: bool,
    spills: bool,
    disabled: bool,
    owner: Option<Id>,
    clip: Option<Rect>,
}

impl ParentState {
    fn inside(self, view: &View<AnyCommand>) -> Self {
        let node = view.node.as_ref();
        Self {
            theme: view.inherited.theme.or(self.theme),
            ink: view.inherited.ink.unwrap_or(self.ink),
            text_align: view.inherited.text_align.unwrap_or(self.text_align),
            covered: self.covered || view.inherited.covered,
            spills: self.spills || view.inherited.spills,
            disabled: self.disabled || node.is_some_and(|node| node.state.disabled),
            owner: node.and_then(|node| node.id).or(self.owner),
            clip: self.clip,
        }
    }
}

struct Placer<'a, 'b> {
    layout: LaidOut<'a>,
    scrolled: &'b dyn Fn(Id) -> f32,
    /// How many of the first painters are those of still boxes.
    still: usize,
}

impl<'a> Placer<'a, '_> {
    /// Gives the box's node or, if it has none, those of its children.
    fn place(&mut self, measured: Measured<'a>, rect: Rect, outer: ParentState) -> Vec<Node> {
        let [sides, ends] = measured.view.sizing.padding;
        let inside = rect.pad(sides, ends);
        let places = arrange(&measured, inside);
        let Measured { view, words, children, .. } = measured;
        let state = outer.inside(&view);
        self.layout.scene = self.layout.scene.or(view.inherited.scene);
        let mut view = *view.0;
        let mut node = view.node.take().map(|node| Node { rect, clip: state.clip, ..node });

        let earlier = self.layout.painters.len();
        for painter in view.painters {
            self.draw(painter, rect, state);
        }
        if view.is_still {
            let own = self.layout.painters.len() - earlier;
            self.layout.painters[self.still..].rotate_right(own);
            self.still += own;
        }
        if let (Some(words), Some(node)) = (words, &mut node) {
            let align = state.text_align;
            let lines = words.set(inside, align);
            node.rect = lines.bounds(inside, align);
            node.state.clipped = lines.clipped;
            let painter: PaintFn = Box::new(move |canvas, rect, response| {
                lines.draw(canvas, rect, align, response.ink)
            });
            self.draw(painter, inside, state);
        }

        let shown = children.into_iter().zip(places).filter_map(|(child, at)| Some((child, at?)));
        let mut nodes = Vec::new();
        for (child, place) in shown {
            nodes.extend(match (view.arrangement, state.owner) {
                (Arrangement::Scroll(opens_on), Some(id)) => {
                    let range = place.h - inside.h;
                    let offset = (self.scrolled)(id).min(range).max(0.0);
                    let area = ScrollArea { id, view: rect, offset, range, opens_on };
                    self.place_scrolled(child, place, area, state)
                }
                _ => self.place(child, place, state),
            });
        }

        if let (Some(&Control::Board { shape, mode, .. }), Some(id)) =
            (view.control.as_ref(), state.owner)
        {
            self.layout.board = Some(BoardArea { id, rect: inside, shape, mode });
        }
        if state.covered {
            return Vec::new();
        }
        if !state.disabled {
            self.layout.shortcuts.extend(view.shortcuts);
            self.layout.controls.extend(state.owner.zip(view.control));
        }
        match node {
            Some(node) => vec![Node { children: nodes, ..node }],
            None => nodes,
        }
    }

    fn place_scrolled(
        &mut self,
        child: Measured<'a>,
        place: Rect,
        area: ScrollArea,
        state: ParentState,
    ) -> Vec<Node> {
        let clip = Some(state.clip.map_or(area.view, |outer| outer.intersection(area.view)));
        let moved = Rect { y: place.y - area.offset, ..place };
        let nodes = self.place(child, moved, ParentState { clip, ..state });
        if area.range > 1.0 {
            let painter: PaintFn = Box::new(|canvas, thumb, _| {
                canvas.fill(thumb, thumb.w, canvas.theme.secondary.faded(0.4));
            });
            self.draw(painter, thumb(&area), state);
        }
        if !state.covered {
            self.layout.scrolls.push(area);
        }
        nodes
    }

    fn draw(&mut self, painter: PaintFn<'a>, rect: Rect, state: ParentState) {
        let ParentState { clip, theme, ink, owner, disabled, spills, .. } = state;
        let clip = clip.map(|clip| if spills { clip.inset(-SPILL) } else { clip });
        // Rings and badges reach a little beyond their box.
        let reach = rect.inset(-Space::Wide.pixels());
        if clip.is_none_or(|clip| !clip.intersection(reach).is_empty()) {
            let placed = PlacedPainter { painter, rect, clip, theme, ink, owner, disabled };
            self.layout.painters.push(placed);
        }
    }
}

/// The bar that shows which part of a scrolling area is in sight.
fn thumb(&ScrollArea { view, offset, range, .. }: &ScrollArea) -> Rect {
    let (share, thickness) = (view.h / (view.h + range), Space::Tight.pixels());
    // In the middle of the narrowest margin, so that it touches neither the content nor the edge.
    let x = view.right() - (Space::Small.pixels() + thickness) / 2.0;
    Rect::new(x, view.y + offset * share, thickness, view.h * share).pad(0.0, thickness)
}
