//! The strip below the board: the tip, the stars still to be had, and the Hint button.

use super::Play;
use super::dialogs::Dialog;
use crate::dots::Action;
use crate::dots::bot::Bot;
use crate::puzzle::Rng;
use crate::puzzle::text::{counted, grouped};
use crate::ui::{Key, Look, PlayArea, ROW, Rect, Style, Ui};

impl Play {
    pub(super) fn show_footer(&mut self, ui: &mut Ui, area: &PlayArea) {
        let mut footer = area.footer.narrowed(520.0);
        if self.game().level().is_free_play() {
            let best = self
                .best_score()
                .map_or("Set a score to beat".into(), |best| format!("Best {}", grouped(best)));
            return ui.text(&best, footer, Style::center(16.0, ui.theme.secondary));
        }
        if ui.env.settings.hints {
            let button =
                if area.sideways { footer.cut_bottom(ROW) } else { footer.cut_right(84.0) };
            footer.cut_right(if area.sideways { 0.0 } else { 8.0 });
            footer.cut_left(if footer.w > 400.0 { 92.0 } else { 0.0 });
            if ui.button("Hint", button.middle(84.0, ROW), Look::Quiet) || ui.key(Key::Letter('h'))
            {
                match self.stars_within_reach(ui) {
                    3 => self.open_dialog(ui.env, Dialog::Hint),
                    _ => self.give_hint(ui),
                }
            }
        }
        match &self.game().level().tip {
            Some(tip) if self.game().moves_made() < 3 => {
                ui.paragraph(tip, footer, Style::center(16.0, ui.theme.text))
            }
            _ => self.show_stars(ui, footer.middle(footer.w, 46.0)),
        }
    }

    pub(super) fn best_score(&self) -> Option<u32> {
        let best =
            self.table.archive().summary().best_of(self.table.session().setup().id.as_ref()?)?;
        Some(best.score)
    }

    /// What a win with the next move would earn.
    fn stars_within_reach(&self, ui: &Ui) -> u8 {
        let game = self.game();
        let seconds = game.seconds_left_at(self.table.time(ui.now()));
        game.stars_with(
            game.moves_left().map(|left| left.saturating_sub(1)).or(seconds).unwrap_or(0),
        )
    }

    fn show_stars(&self, ui: &mut Ui, mut room: Rect) {
        let (level, stars) = (self.game().level(), self.stars_within_reach(ui));
        let needed = level.stars.filter(|_| stars > 1).map(|needed| needed[usize::from(stars) - 2]);
        ui.stars(stars, room.cut_top(24.0).center(), 20.0);
        let words =
            needed.filter(|&needed| needed > 0).map_or("Any win will do".into(), |needed| {
                format!("Finish with {} to spare", counted(needed, level.unit().noun()))
            });
        ui.text(&words, room, Style::center(14.0, ui.theme.secondary));
    }

    pub(super) fn give_hint(&mut self, ui: &mut Ui) {
        if !self.game().is_hinted() {
            self.act(ui, Action::Hint);
        }
        self.painter.demonstration = None;
        // Asking again gives the same answer.
        let mut rng = Rng::from_number(self.game().moves_made().into());
        self.painter.hint =
            Bot::Planner.choose(self.game().view(), &mut rng).map(|path| (path, ui.now()));
    }
}
