//! Fitting words into a box: they wrap, then shrink, and only then are cut short.

use super::span::Span;
use super::view::{Align, Flow, Text};
use crate::text::Catalogue;
use crate::ui::paint::font;
use crate::ui::{Canvas, Color, Pen, Rect, point};

const LINE_HEIGHT: f32 = 1.3;
const SMALLEST_SIZE: f32 = 11.0;
const SMALLEST_SHARE: f32 = 0.6;
/// A label shrinks to this fraction of its size before it wraps.
const ONE_LINE_SHARE: f32 = 0.85;
/// A very long name must not crowd out the buttons beside it.
const WIDEST_WORD: f32 = 150.0;
const WIDEST_LABEL: f32 = 300.0;
const MOST_LINES: usize = 40;

pub struct Typeset {
    text: String,
    /// The position and pen of each coloured digit, as `Catalogue::penned` gives them.
    pens: Vec<(usize, u8)>,
    size: f32,
    flow: Flow,
}

pub struct Lines {
    lines: Vec<String>,
    pens: Vec<(usize, u8)>,
    size: f32,
    pub clipped: bool,
}

impl Typeset {
    pub fn new(text: &Text, catalogue: &Catalogue) -> Self {
        let (words, pens) = catalogue.penned(&text.message);
        Self { text: words, pens, size: text.style.size(), flow: text.flow }
    }

    fn smallest_size(&self) -> f32 {
        (self.size * SMALLEST_SHARE).ceil().max(SMALLEST_SIZE)
    }

    fn unwrapped_width(&self) -> f32 {
        self.text.lines().map(|line| font::width(line, self.size)).fold(0.0, f32::max)
    }

    pub fn widths(&self) -> Span {
        let word = |size| font::widest_word(&self.text, size).min(WIDEST_WORD);
        let ideal = self.unwrapped_width();
        let snug = match self.flow {
            Flow::Label => ideal.min(WIDEST_LABEL),
            Flow::Paragraph => word(self.size),
        };
        Span { least: word(self.smallest_size()), snug, ideal }
    }

    pub fn heights(&self, width: f32) -> Span {
        let ideal = self.height(self.largest_size(width), width);
        Span { least: self.height(self.smallest_size(), width).min(ideal), snug: ideal, ideal }
    }

    fn height(&self, size: f32, width: f32) -> f32 {
        font::wrap(&self.text, size, width).take(MOST_LINES).count() as f32 * size * LINE_HEIGHT
    }

    /// The largest font size at which no word has to be broken.
    fn largest_size(&self, width: f32) -> f32 {
        let fitting = |wanted: f32| (self.size * (width + 0.005) / wanted).floor().min(self.size);
        let on_one_line = fitting(self.unwrapped_width());
        if self.flow == Flow::Label && on_one_line >= ONE_LINE_SHARE * self.size {
            return on_one_line;
        }
        fitting(font::widest_word(&self.text, self.size)).max(self.smallest_size())
    }

    pub fn set(&self, rect: Rect, align: Align) -> Lines {
        let room = rect.h + 0.5;
        let mut size = self.largest_size(rect.w);
        while self.height(size, rect.w) > room && size > self.smallest_size() {
            size -= 1.0;
        }
        let fitting = ((room / (size * LINE_HEIGHT)) as usize).clamp(1, MOST_LINES);
        let is_whole = font::wrap(&self.text, size, rect.w).nth(fitting).is_none();
        let width = match align {
            Align::Center if is_whole => font::even_room(&self.text, size, rect.w),
            _ => rect.w,
        };
        let mut lines: Vec<String> =
            font::wrap(&self.text, size, width).take(fitting).map(Into::into).collect();
        if !is_whole && let Some(last) = lines.last_mut() {
            *last = font::shortened(&format!("{last}…"), size, rect.w).into_owned();
        }
        let word_broken = font::widest_word(&self.text, size) > rect.w + 0.01;
        Lines { lines, pens: self.pens.clone(), size, clipped: !is_whole || word_broken }
    }
}

impl Lines {
    /// The part of the box that the letters cover.
    pub fn bounds(&self, rect: Rect, align: Align) -> Rect {
        let width = self.lines.iter().map(|line| font::width(line, self.size)).fold(0.0, f32::max);
        let between_lines = self.lines.len().saturating_sub(1) as f32 * LINE_HEIGHT;
        let block = Rect::around(rect.center(), width, self.size * (1.0 + between_lines));
        Rect { x: rect.x + offset(align, rect.w - width), ..block }
    }

    pub fn draw(&self, canvas: &mut Canvas, rect: Rect, align: Align, color: Color) {
        let step = self.size * LINE_HEIGHT;
        let mut y = rect.center().y - step * (self.lines.len() as f32 - 1.0) / 2.0;
        let mut letters = 0..;
        for line in &self.lines {
            let left = rect.x + offset(align, rect.w - font::width(line, self.size));
            let x_of = |place: usize| left + font::width(&line[..place], self.size);
            let write = |canvas: &mut Canvas, from: usize, to: usize, color| {
                if from < to {
                    let middle = x_of(from) + font::width(&line[from..to], self.size) / 2.0;
                    canvas.mark(&line[from..to], point(middle, y), self.size, color);
                }
            };
            let mut written = 0;
            let visible = line.char_indices().filter(|(_, letter)| !letter.is_whitespace());
            for ((place, letter), count) in visible.zip(&mut letters) {
                let Some(&(_, pen)) = self.pens.iter().find(|&&(before, _)| before == count) else {
                    continue;
                };
                write(canvas, written, place, color);
                written = place + letter.len_utf8();
                write(canvas, place, written, Pen(pen).color(canvas.theme));
                let under = y + 0.58 * self.size;
                let underline = [x_of(place) - 1.5, x_of(written) + 1.5].map(|x| point(x, under));
                canvas.penned(&underline, 1.8, Pen(pen));
            }
            write(canvas, written, line.len(), color);
            y += step;
        }
    }
}

/// How far in something starts, when there is this much to spare around it.
pub fn offset(align: Align, spare: f32) -> f32 {
    match align {
        Align::Start => 0.0,
        Align::Center | Align::Stretch => spare / 2.0,
        Align::End => spare,
    }
}
