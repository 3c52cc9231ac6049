use std::rc::Rc;

use super::lay_out;
use crate::text::{Catalogue, Message};
use crate::ui::widgets::{
    ButtonStyle, button, column, first_that_fits, paragraph, row, spacer, wrap,
};
use crate::ui::{Node, Rect, Role, Space, TextStyle, View};

fn nodes(view: View<u8>, width: f32, height: f32, role: Role) -> Vec<Node> {
    let area = Rect::new(0.0, 0.0, width, height);
    let layout = lay_out(view.map(|it| Rc::new(it) as _), area, &Catalogue::english(), &|_| 0.0);
    layout.root.all().filter(|node| node.role == role).cloned().collect()
}

fn buttons(captions: &[&str]) -> Vec<View<'static, u8>> {
    let each =
        |(command, caption)| button(ButtonStyle::Quiet, Message::verbatim(caption), command).grow();
    (0..).zip(captions).map(each).collect()
}

fn widths(view: View<u8>, room: f32) -> Vec<f32> {
    nodes(view, room, 200.0, Role::Button).iter().map(|node| node.rect.w.round()).collect()
}

#[test]
fn buttons_share_a_row_evenly_until_a_caption_needs_more() {
    assert_eq!(widths(row(buttons(&["a", "longer"])).gap(Space::Small), 308.0), [150.0, 150.0]);
    let uneven = widths(row(buttons(&["a", "a very much longer caption"])), 300.0);
    assert!(uneven[1] > 200.0 && uneven[0] + uneven[1] == 300.0, "{uneven:?}");
}

#[test]
fn what_does_not_fit_in_a_row_goes_on_to_the_next() {
    let captions = ["one long caption", "two long captions", "three"];
    assert_eq!(widths(wrap(3, buttons(&captions)), 600.0), [200.0; 3]);
    assert_eq!(widths(wrap(2, buttons(&captions)), 600.0), [300.0, 300.0, 600.0]);
    assert_eq!(widths(wrap(3, buttons(&captions)), 160.0), [160.0; 3]);
}

#[test]
fn text_wraps_then_shrinks_and_only_then_is_clipped() {
    let text = |height| {
        let words = Message::verbatim("Six short words on three lines");
        let view = column([paragraph(TextStyle::Body, words), spacer()]);
        nodes(view, 90.0, height, Role::Text).remove(0)
    };
    let [roomy, cramped, cut] = [200.0, 45.0, 15.0].map(text);
    assert!(roomy.rect.h > 45.0 && cramped.rect.h <= 45.0);
    assert_eq!([roomy, cramped, cut].map(|node| node.state.clipped), [false, false, true]);
}

#[test]
fn the_first_arrangement_that_fits_is_the_only_one_shown() {
    let tops = |height| {
        let view = first_that_fits([column(buttons(&["a", "b"])), row(buttons(&["a", "b"]))]);
        let nodes = nodes(view, 200.0, height, Role::Button);
        nodes.iter().map(|node| node.rect.y).collect::<Vec<_>>()
    };
    assert_eq!([tops(88.0), tops(44.0)], [[0.0, 44.0], [0.0, 0.0]]);
}

#[test]
fn a_covered_view_is_not_in_the_tree() {
    let view = column([row(buttons(&["a", "b"])).covered(true)]).with_all(buttons(&["c"]));
    let labels: Vec<_> =
        nodes(view, 200.0, 200.0, Role::Button).into_iter().map(|it| it.label).collect();
    assert_eq!(labels, [Some(Message::verbatim("c"))]);
}
