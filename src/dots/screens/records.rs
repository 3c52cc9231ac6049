//! The best result of each level.

use std::collections::BTreeSet;
use std::rc::Rc;

use crate::dots::Dots;
use crate::dots::free::FreePlay;
use crate::dots::pack::Pack;
use crate::dots::progress::Row;
use crate::puzzle::text::{counted, grouped};
use crate::store::Archive;
use crate::ui::{Env, Icon, Look, ROW, Rect, Screen, Scroll, Style, Ui};

pub struct RecordsPage {
    pack: Rc<Pack>,
    archive: Option<Archive<Dots>>,
    replays: BTreeSet<String>,
    scroll: Scroll,
}

impl RecordsPage {
    pub fn new(pack: Rc<Pack>) -> Self {
        Self { pack, archive: None, replays: BTreeSet::new(), scroll: Scroll::default() }
    }
}

impl Screen for RecordsPage {
    fn enter(&mut self, env: &mut Env) {
        self.archive = Some(Archive::load(&mut env.store));
        self.replays = Archive::<Dots>::replay_ids(&mut env.store);
    }

    fn show(&mut self, ui: &mut Ui) {
        let Some(records) = self.archive.as_ref().map(Archive::summary) else { return };
        ui.page("Dots records", 640.0, &mut self.scroll, |ui, column| {
            let stars =
                format!("{}/{}", records.total_stars(&self.pack), 3 * self.pack.levels.len());
            let figures = [
                (grouped(records.played), "games"),
                (grouped(records.won), "won"),
                (stars, "stars"),
            ];
            ui.figures(&figures, column.row(76.0, 16.0));
            if records.won == 0 {
                ui.flow(
                    "Win a level to see your best result here.",
                    column,
                    Style::center(15.0, ui.theme.secondary),
                    0.0,
                );
            }
            for mode in [true, false].into_iter().flat_map(FreePlay::all) {
                if let Some(best) = records.best_of(&mode.id()) {
                    result_row(
                        ui,
                        &mode.level().name,
                        &format!("{} points", grouped(best.score)),
                        best,
                        &self.replays,
                        column,
                    );
                }
            }
            for (number, stage) in (1..).zip(&self.pack.levels) {
                if let Some(best) = records.best_of(&stage.id).filter(|best| best.stars > 0) {
                    let detail = format!(
                        "{} to spare · {}",
                        counted(best.spare, stage.level.unit().noun()),
                        grouped(best.score)
                    );
                    result_row(
                        ui,
                        &format!("{number} · {}", stage.level.name),
                        &detail,
                        best,
                        &self.replays,
                        column,
                    );
                }
            }
        });
        ui.describe("screen", || "dots records");
    }
}

fn result_row(
    ui: &mut Ui,
    title: &str,
    detail: &str,
    best: &Row,
    replays: &BTreeSet<String>,
    column: &mut Rect,
) {
    let mut end = ui.list_row(title, detail, if best.stars > 0 { ROW + 56.0 } else { ROW }, column);
    let watch = end.cut_right(ROW);
    if best.stars > 0 {
        ui.stars(best.stars, end.center(), 15.0);
    }
    if replays.contains(&best.id)
        && ui.icon_button(&format!("Watch {title}"), Icon::Play, watch, Look::Bare)
        && let Some(record) = Archive::<Dots>::replay(&mut ui.env.store, &best.id)
    {
        ui.push(super::replay(record, ui.now()));
    }
}
