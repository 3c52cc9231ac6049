//! Where a box puts its children.

use super::measure::Measured;
use super::span::{SpaceClaim, share_out};
use super::typeset::offset;
use super::view::{Align, Arrangement};
use crate::ui::Rect;

/// A place for each child, or `None` for one that is left out.
pub fn arrange(parent: &Measured, inside: Rect) -> Vec<Option<Rect>> {
    let children = &parent.children;
    let places = match parent.view.arrangement {
        Arrangement::Row => row(parent, children, inside),
        Arrangement::Column => column(parent, inside),
        Arrangement::Wrap(most) => wrapped(parent, most, inside),
        Arrangement::Stack => children.iter().map(|child| filling(child, inside)).collect(),
        Arrangement::FirstThatFits => return first_that_fits(children, inside),
        Arrangement::Scroll(_) => children.iter().map(|child| unbounded(child, inside)).collect(),
    };
    places.into_iter().map(Some).collect()
}

/// Where each of these lengths starts, when they are placed one after another.
fn starts(parent: &Measured, lengths: &[f32], from: f32, room: f32) -> Vec<f32> {
    let spare = room - lengths.iter().sum::<f32>() - parent.gaps(lengths.len());
    let mut next = from + offset(parent.view.sizing.justify, spare);
    let start = |length: &f32| {
        let start = next;
        next += length + parent.view.sizing.gap;
        start
    };
    lengths.iter().map(start).collect()
}

fn row(parent: &Measured, children: &[Measured], inside: Rect) -> Vec<Rect> {
    let align = parent.view.sizing.align;
    let widths = parent.row_widths(children, inside.w);
    let lefts = starts(parent, &widths, inside.x, inside.w);
    let place = |((child, w), x): ((&Measured, f32), f32)| {
        let wanted = match align {
            Align::Stretch => child.view.sizing.height.most,
            _ => child.heights(w).ideal,
        };
        let h = wanted.min(inside.h);
        Rect::new(x, inside.y + offset(align, inside.h - h), w, h)
    };
    children.iter().zip(widths).zip(lefts).map(place).collect()
}

/// Divides the height among the claims, from the top down.
fn strips(parent: &Measured, claims: impl Iterator<Item = SpaceClaim>, inside: Rect) -> Vec<Rect> {
    let claims: Vec<SpaceClaim> = claims.collect();
    let heights = share_out(inside.h - parent.gaps(claims.len()), &claims);
    let tops = starts(parent, &heights, inside.y, inside.h);
    heights.into_iter().zip(tops).map(|(h, y)| Rect { y, h, ..inside }).collect()
}

fn column(parent: &Measured, inside: Rect) -> Vec<Rect> {
    let children = &parent.children;
    let claim = |child: &Measured| {
        let (span, sizing) = (child.heights(parent.width_for(child, inside.w)), child.view.sizing);
        SpaceClaim { span, grow: sizing.grow, most: sizing.height.most }
    };
    let place = |(child, strip): (&Measured, Rect)| {
        let w = parent.width_for(child, inside.w);
        Rect { x: inside.x + offset(parent.view.sizing.align, inside.w - w), w, ..strip }
    };
    children.iter().zip(strips(parent, children.iter().map(claim), inside)).map(place).collect()
}

fn wrapped(parent: &Measured, most: usize, inside: Rect) -> Vec<Rect> {
    let rows = parent.rows(inside.w, most);
    let claim = |children: &&[Measured]| SpaceClaim {
        span: parent.row_heights(children, inside.w),
        grow: 0.0,
        most: f32::INFINITY,
    };
    let strips = strips(parent, rows.iter().map(claim), inside);
    rows.into_iter().zip(strips).flat_map(|(cells, strip)| row(parent, cells, strip)).collect()
}

fn filling(child: &Measured, inside: Rect) -> Rect {
    let sizing = child.view.sizing;
    let middle = inside.middle(sizing.width.most, sizing.height.most);
    Rect { x: middle.x + sizing.shift.x, y: middle.y + sizing.shift.y, ..middle }
}

fn first_that_fits(children: &[Measured], inside: Rect) -> Vec<Option<Rect>> {
    let height = |child: &Measured| child.heights(inside.w).ideal;
    let fits = |child: &Measured| child.widths.snug <= inside.w && height(child) <= inside.h + 0.5;
    let chosen = children.iter().position(fits).or(children.len().checked_sub(1));
    let place = |(index, child): (usize, &Measured)| {
        (Some(index) == chosen).then(|| inside.middle(child.view.sizing.width.most, height(child)))
    };
    children.iter().enumerate().map(place).collect()
}

/// The place of a scrolling child: its ideal height, and at least that of the visible area.
fn unbounded(child: &Measured, inside: Rect) -> Rect {
    Rect { y: inside.y, h: child.heights(inside.w).ideal.max(inside.h), ..filling(child, inside) }
}
