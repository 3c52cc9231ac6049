//! A picture of each lesson's idea.

use crate::mines::lessons::Topic;
use crate::mines::screens::board::patterns::draw_sketch;
use crate::ui::View;
use crate::ui::widgets::picture;

pub fn of<'a, C: 'a>(topic: Topic) -> View<'a, C> {
    picture(move |canvas, area| draw_sketch(canvas, area, rows(topic)))
}

/// With the flags and the safe cells that follow from it.
fn rows(topic: Topic) -> &'static [&'static str] {
    match topic {
        Topic::Touching => &["F  ", " 1 ", "   "],
        Topic::Satisfied => &["Fss", " 1 ", "   "],
        Topic::Chording => &["Fss", "F2s", "  s"],
        Topic::OneOne => &["##s#", "11  "],
        Topic::OneTwo => &["s##F", " 12 "],
        Topic::OneTwoOne => &["sFsFs", " 121 "],
        Topic::OneTwoTwoOne => &["ssFFss", " 1221 "],
        Topic::Reduced => &["s##F", " 13F"],
        Topic::Hole => &["sss", "#1#", " 1 "],
        Topic::Triangle => &["sss", "#2#", "#2 "],
        Topic::Supposing => &["#?##", "121#", "  1#"],
        Topic::Counting => &["##ss", "1#ss"],
        Topic::Guessing => &["?#?", "#1#", "?#?"],
        Topic::Efficiency => &["sss", "s1F", "s  "],
    }
}
