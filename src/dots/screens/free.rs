//! The modes of free play, with their best scores.

use super::{Origin, Play};
use crate::dots::Dots;
use crate::dots::free::FreePlay;
use crate::dots::progress::slot;
use crate::puzzle::text::grouped;
use crate::store::{Archive, Journal};
use crate::ui::{Env, Look, ROW, Screen, Scroll, Style, Ui};

#[derive(Default)]
pub struct FreePage {
    chains: bool,
    /// Each mode, its best score, and whether a game of it is under way.
    modes: Vec<(FreePlay, Option<u32>, bool)>,
    scroll: Scroll,
}

impl Screen for FreePage {
    fn enter(&mut self, env: &mut Env) {
        let archive = Archive::<Dots>::load(&mut env.store);
        let describe = |mode: FreePlay| {
            let under_way =
                Journal::<Dots>::new(&slot(Some(&mode.id()))).holds_game_under_way(&mut env.store);
            (mode, archive.summary().best_of(&mode.id()).map(|best| best.score), under_way)
        };
        self.modes = [true, false].into_iter().flat_map(FreePlay::all).map(describe).collect();
    }

    fn show(&mut self, ui: &mut Ui) {
        ui.page("Free play", 480.0, &mut self.scroll, |ui, column| {
            let boards = [("7×7, loops", false), ("9×9, no loops", true)];
            self.chains = ui.segments("Board", &boards, self.chains, column.row(ROW, 12.0)).unwrap_or(self.chains);
            for &(mode, best, under_way) in self.modes.iter().filter(|(mode, ..)| mode.loops != self.chains) {
                let best = best.map_or("No score yet".into(), |best| format!("Best {}", grouped(best)));
                let button = ui.list_row(&crate::text::Catalogue::english().words(&(&mode.limit).into()), &best, 104.0, column).middle(104.0, ROW);
                if ui.named_button(&crate::text::Catalogue::english().words(&(&mode.limit).into()), if under_way { "Continue" } else { "Play" }, button, Look::accent_if(under_way)) {
                    let play = Play::new(ui.env, Origin::Single(Some(mode.id()), mode.level().into()), None);
                    ui.push(play);
                }
            }
            let words = "There are no goals: score all you can. Long chains score far more than short ones.";
            column.cut_top(8.0);
            ui.flow(words, column, Style::center(15.0, ui.theme.secondary), 0.0);
        });
        ui.describe("screen", || "dots free play");
    }
}
