//! Where the seconds went, as a bar for each cause.

use crate::mines::review::{TimeSpent, tenths};
use crate::text::{Message, msg};
use crate::ui::widgets::{column, label, paragraph, picture, row};
use crate::ui::{Align, Color, Rect, Space, TextStyle, View, rgb};

const NAME_WIDTH: f32 = 124.0;
const FIGURE_WIDTH: f32 = 60.0;
const BAR_HEIGHT: f32 = 14.0;
pub const PATTERN_COLOR: Color = Color::YELLOW;

pub fn time_bars<'a, C: 'a>(time: &TimeSpent) -> View<'a, C> {
    let causes = [
        (msg!("mines-time-plain"), time.plain, rgb(0x5B8DEF)),
        (msg!("mines-time-jumps"), time.jumps, rgb(0xB98AF5)),
        (msg!("mines-time-wasted"), time.wasted, rgb(0xFF8F80)),
        (msg!("mines-time-patterns"), time.patterns, PATTERN_COLOR),
        (msg!("mines-time-openings"), time.openings, Color::GREEN),
        (msg!("mines-time-guesses"), time.guesses, rgb(0x9A9EB5)),
    ];
    let longest = causes.iter().map(|&(_, ms, _)| ms).fold(1, u32::max);
    let each = |(name, ms, color)| time_bar(name, ms as f32 / longest as f32, color, tenths(ms));
    column(causes.map(each)).gap(Space::Small)
}

/// `share` is of the longest bar.
pub fn time_bar<'a, C: 'a>(name: Message, share: f32, color: Color, time: Message) -> View<'a, C> {
    let bar = picture(move |canvas, rect| {
        if share > 0.0 {
            canvas.fill(Rect { w: (share * rect.w).max(3.0), ..rect }, 4.0, color);
        }
    });
    row([
        paragraph(TextStyle::Detail, name).width(NAME_WIDTH),
        bar.height(BAR_HEIGHT).grow(),
        label(TextStyle::Detail, time).text_align(Align::End).min_width(FIGURE_WIDTH),
    ])
    .gap(Space::Small)
}
