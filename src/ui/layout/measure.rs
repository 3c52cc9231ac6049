//! How wide each box would like to be, and how high it is at a width.

use super::AnyCommand;
use super::span::{SpaceClaim, Span, share_out};
use super::typeset::Typeset;
use super::view::{Align, Arrangement};
use crate::text::Catalogue;
use crate::ui::{View, size};

/// A view with its text translated and its widths measured. The view's children have moved to
/// `children`.
pub struct Measured<'a> {
    pub view: View<'a, AnyCommand>,
    pub words: Option<Typeset>,
    pub children: Vec<Self>,
    pub widths: Span,
}

impl<'a> Measured<'a> {
    pub fn new(mut view: View<'a, AnyCommand>, catalogue: &Catalogue) -> Self {
        let children = view.children.drain(..).map(|child| Self::new(child, catalogue)).collect();
        let words = view.text.as_ref().map(|text| Typeset::new(text, catalogue));
        let mut measured = Self { view, words, children, widths: Span::default() };
        let sizing = measured.view.sizing;
        let padded = measured.inner_widths().plus(2.0 * sizing.padding[0]);
        measured.widths = Span { ideal: padded.ideal + sizing.ease, ..padded }.within(sizing.width);
        measured
    }

    pub fn gaps(&self, count: usize) -> f32 {
        self.view.sizing.gap * count.saturating_sub(1) as f32
    }

    fn inner_widths(&self) -> Span {
        if let Some(words) = &self.words {
            return words.widths();
        }
        let spans = self.children.iter().map(|child| child.widths);
        let in_a_row = spans.clone().sum::<Span>().plus(self.gaps(self.children.len()));
        match self.view.arrangement {
            Arrangement::Row => in_a_row,
            Arrangement::Wrap(_) => Span { ideal: in_a_row.ideal, ..Span::largest(spans) },
            _ => Span::largest(spans),
        }
    }

    pub fn heights(&self, width: f32) -> Span {
        let sizing = self.view.sizing;
        let inner = width.min(sizing.width.most) - 2.0 * sizing.padding[0];
        self.inner_heights(inner.max(0.0)).plus(2.0 * sizing.padding[1]).within(sizing.height)
    }

    fn inner_heights(&self, width: f32) -> Span {
        if let Some(words) = &self.words {
            return words.heights(width);
        }
        let spans = self.children.iter().map(|child| child.heights(self.width_for(child, width)));
        match self.view.arrangement {
            Arrangement::Row => self.row_heights(&self.children, width),
            Arrangement::Column => spans.sum::<Span>().plus(self.gaps(self.children.len())),
            Arrangement::Wrap(most) => {
                let rows = self.rows(width, most);
                let spans = rows.iter().map(|row| self.row_heights(row, width));
                spans.sum::<Span>().plus(self.gaps(rows.len()))
            }
            Arrangement::Stack => Span::largest(spans),
            Arrangement::FirstThatFits => spans
                .reduce(|first, later| Span { ideal: first.ideal.max(later.snug), ..later })
                .unwrap_or_default(),
            Arrangement::Scroll(_) => {
                let ideal = Span::largest(spans).ideal;
                Span { least: ideal.min(size::TOUCH), snug: ideal.min(2.0 * size::TOUCH), ideal }
            }
        }
    }

    /// How wide a child is where there is no neighbour beside it.
    pub fn width_for(&self, child: &Self, room: f32) -> f32 {
        match self.view.sizing.align {
            Align::Stretch => room.min(child.view.sizing.width.most),
            _ => room.min(child.widths.ideal),
        }
    }

    pub fn row_widths(&self, row: &[Self], room: f32) -> Vec<f32> {
        let claim = |child: &Self| {
            let sizing = child.view.sizing;
            SpaceClaim { span: child.widths, grow: sizing.grow, most: sizing.width.most }
        };
        share_out(room - self.gaps(row.len()), &row.iter().map(claim).collect::<Vec<_>>())
    }

    pub fn row_heights(&self, row: &[Self], room: f32) -> Span {
        let widths = self.row_widths(row, room);
        Span::largest(row.iter().zip(widths).map(|(child, width)| child.heights(width)))
    }

    /// The children, broken into rows that hold them at full size.
    pub fn rows(&self, room: f32, most: usize) -> Vec<&[Self]> {
        let (mut rows, mut rest) = (Vec::new(), &self.children[..]);
        while !rest.is_empty() {
            let fits = |&count: &usize| {
                let needed: f32 = rest[..count].iter().map(|child| child.widths.snug).sum();
                needed + self.gaps(count) <= room + 0.01
            };
            let count = (2..=most.min(rest.len())).take_while(fits).last().unwrap_or(1);
            rows.push(&rest[..count]);
            rest = &rest[count..];
        }
        rows
    }
}
