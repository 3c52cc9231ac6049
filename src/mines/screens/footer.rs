//! The strip below the board: the result, or the controls of a game under way.

use super::play::WIDE;
use super::{Play, precise};
use crate::mines::Status;
use crate::mines::progress::Row;
use crate::puzzle::Rules;
use crate::puzzle::text::counted;
use crate::ui::{BoardView, Icon, Look, PlayArea, ROW, Rect, Style, Ui};

impl Play {
    pub(super) fn show_footer(&mut self, ui: &mut Ui, area: &PlayArea, view: &mut BoardView) {
        let wide = area.footer.w >= WIDE - 32.0;
        let mut strip = area.footer.narrowed((view.shown().w + 12.0).max(WIDE));
        if self.game().is_over() {
            return self.show_result(ui, strip, wide);
        }
        let mut controls = if wide { strip.middle(strip.w, ROW) } else { strip.cut_bottom(ROW) };
        if view.needs_zoom() && (wide || !ui.env.system.touch) {
            for (name, icon, factor) in
                [("Zoom in", Icon::Plus, 1.3), ("Zoom out", Icon::Minus, 1.0 / 1.3)]
            {
                if ui.icon_button(name, icon, controls.cut_right(ROW + 6.0), Look::Quiet) {
                    view.zoom(ui, factor, view.viewport.center());
                }
            }
        }
        if ui.env.system.touch {
            let switch = controls.narrowed(240.0);
            let options = [("Open", false), ("Flag", true)];
            self.flagging =
                ui.segments("Tap to", &options, self.flagging, switch).unwrap_or(self.flagging);
        } else if let Some(advice) = self.advice(view) {
            ui.paragraph(advice, controls, Style::center(15.0, ui.theme.secondary));
        }
        if !wide {
            self.mode_button(ui, strip.cut_bottom(ROW + 16.0), 0.5);
        }
    }

    fn advice(&self, view: &BoardView) -> Option<&'static str> {
        if view.overflows() {
            Some("Scroll to zoom. Drag with Shift or the middle button to pan.")
        } else {
            (self.game().status() == Status::Ready)
                .then_some("Open any cell to start. Right-click flags a mine.")
        }
    }

    fn show_result(&mut self, ui: &mut Ui, mut strip: Rect, wide: bool) {
        let lost = self.game().status() == Status::Lost;
        let mut buttons = vec![("Replay", Look::Quiet), ("Play again", Look::Accent)];
        if lost {
            buttons
                .insert(0, (if self.painter.uncovered { "Cover" } else { "Uncover" }, Look::Quiet));
        }
        let main = (strip.w < 270.0).then(|| buttons.pop()).flatten();
        let again =
            main.and_then(|main| ui.buttons(&[main], strip.cut_bottom(ROW + 6.0).cut_bottom(ROW)));
        let (mut words, row) = panel(ui, strip, wide, &buttons);
        if let Some(result) = self.table.result() {
            ui.text(&self.headline(result), words.cut_top(24.0), Style::left(17.0, ui.theme.text));
            ui.paragraph(&figures(result), words, Style::left(14.0, ui.theme.secondary));
        }
        match ui.buttons(&buttons, row).or(again) {
            Some("Play again") => self.restart(ui.env),
            Some("Replay") => {
                ui.push(super::replay(self.table.session().record().clone(), ui.now()))
            }
            Some(_) => self.painter.uncovered ^= true,
            None => {}
        }
    }

    fn headline(&self, result: &Row) -> String {
        let time = precise(result.time);
        let tally = self.table.archive().summary().tally(result.spec, result.kind);
        match tally.and_then(|tally| tally.best.first()) {
            _ if !result.won => format!("Lost after {time}"),
            _ if !result.is_clean() => format!("Cleared in {time}"),
            Some(best) if best.id == result.id => format!("New best time: {time}"),
            Some(best) => format!("Cleared in {time} · best {}", precise(best.time)),
            None => format!("Cleared in {time}"),
        }
    }
}

/// A card of words with buttons beside them or, when narrow, below it. Gives the two places.
fn panel(ui: &mut Ui, mut strip: Rect, wide: bool, buttons: &[(&str, Look)]) -> (Rect, Rect) {
    if wide {
        ui.card(strip);
        let mut inside = strip.inset(10.0);
        let row =
            inside.cut_right(buttons.iter().map(|(label, _)| Ui::button_width(label) + 8.0).sum());
        return (inside.pad(10.0, 0.0), row);
    }
    let row = strip.cut_bottom(ROW);
    strip.cut_bottom(6.0);
    let card = strip.cut_bottom(104.0);
    ui.card(card);
    (card.pad(12.0, 4.0), row)
}

fn figures(result: &Row) -> String {
    let speed = result.bbbv_per_second().map_or("–".into(), |speed| format!("{speed:.2}"));
    let (solved, total, clicks) =
        (result.bbbv_solved, result.bbbv, counted(result.clicks, "click"));
    format!(
        "3BV {solved}/{total} · {speed} 3BV/s · {clicks} · {:.0}% efficiency",
        result.efficiency()
    )
}
