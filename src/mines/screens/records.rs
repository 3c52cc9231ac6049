//! Best times, win rates and streaks, for each preset and kind of board.

use std::collections::BTreeSet;

use super::precise;
use crate::mines::progress::{Row, Tally};
use crate::mines::{Kind, Minesweeper, Spec};
use crate::puzzle::text::counted;
use crate::store::Archive;
use crate::ui::{Env, Icon, Look, ROW, Rect, Screen, Scroll, Style, Ui, point};

#[derive(Default)]
pub struct RecordsPage {
    archive: Option<Archive<Minesweeper>>,
    replays: BTreeSet<String>,
    shown: Option<(Spec, Kind)>,
    scroll: Scroll,
}

impl Screen for RecordsPage {
    fn enter(&mut self, env: &mut Env) {
        self.archive = Some(Archive::load(&mut env.store));
        self.replays = Archive::<Minesweeper>::replay_ids(&mut env.store);
        let choices = Archive::<Minesweeper>::choices(&mut env.store);
        let spec =
            choices.spec.preset().map_or(crate::mines::Preset::Beginner.spec(), |_| choices.spec);
        self.shown.get_or_insert((spec, choices.kind));
    }

    fn show(&mut self, ui: &mut Ui) {
        let (Some(archive), Some((spec, kind))) = (&self.archive, &mut self.shown) else { return };
        let replays = &self.replays;
        ui.page("Minesweeper records", 640.0, &mut self.scroll, |ui, column| {
            *spec = ui
                .segments(
                    "Size",
                    &crate::mines::Preset::ALL.map(|preset| {
                        (["Beginner", "Intermediate", "Expert"][preset as usize], preset.spec())
                    }),
                    *spec,
                    column.row(ROW, 8.0),
                )
                .unwrap_or(*spec);
            *kind = super::modes::choose_kind(ui, *kind, column);
            let empty = Tally::default();
            let tally = archive.summary().tally(*spec, *kind).unwrap_or(&empty);
            totals(ui, tally, column);
            chart(ui, tally, column);
            let lists = [
                ("Best times", tally.best.iter().collect::<Vec<_>>()),
                ("Best without flags", tally.best_without_flags.iter().collect()),
                ("Latest games", archive.rows().iter().rev().take(10).collect()),
            ];
            for (heading, rows) in lists.into_iter().filter(|(_, rows)| !rows.is_empty()) {
                ui.heading(heading, column);
                for row in rows {
                    let name =
                        replays.contains(&row.id).then(|| format!("{heading}: watch {}", row.id));
                    game_row(ui, row, name, heading == "Latest games", column);
                }
            }
        });
        ui.describe("screen", || "mines records");
    }
}

fn totals(ui: &mut Ui, tally: &Tally, column: &mut Rect) {
    let rate = (100 * tally.wins + tally.games / 2).checked_div(tally.games);
    let figures = [
        (tally.games.to_string(), "games"),
        (rate.map_or("–".into(), |rate| format!("{rate}%")), "won"),
        (tally.streak.to_string(), "streak"),
        (tally.best_streak.to_string(), "best streak"),
    ];
    ui.figures(&figures, column.row(76.0, 10.0));
    let note = match tally {
        Tally { helped: 1.., .. } => {
            format!("Not counted here: {} with help.", counted(tally.helped, "game"))
        }
        Tally { wins: 0, .. } => "Win a board of this kind to set a time.".into(),
        _ => return,
    };
    ui.flow(&note, column, Style::center(15.0, ui.theme.secondary), 10.0);
}

fn chart(ui: &mut Ui, tally: &Tally, column: &mut Rect) {
    let times = &tally.recent;
    let (Some(&fastest), Some(&slowest), 2..) =
        (times.iter().min(), times.iter().max(), times.len())
    else {
        return;
    };
    let card = column.row(150.0, 10.0);
    ui.card(card);
    let mut plot = card.pad(16.0, 12.0);
    let small = |align: fn(f32, _) -> Style| align(13.0, ui.theme.secondary);
    let (left, right) = (small(Style::left), small(Style::right));
    ui.text(&format!("Last {}", counted(times.len(), "win")), plot.row(20.0, 6.0), left);
    let mut axis = plot.cut_right(62.0);
    for (time, place) in [(slowest, axis.cut_top(14.0)), (fastest, axis.cut_bottom(14.0))] {
        ui.text(&format!("{:.1} s", time as f32 / 1000.0), place, right);
        ui.fill(Rect::new(plot.x, place.center().y, plot.w, 1.0), 0.0, ui.theme.quiet);
    }
    let plot = plot.pad(4.0, 7.0);
    let spot = |(place, &time): (usize, &u32)| {
        let height = (time - fastest) as f32 / (slowest - fastest).max(1) as f32;
        point(
            plot.x + plot.w * place as f32 / (times.len() - 1) as f32,
            plot.bottom() - plot.h * height,
        )
    };
    let spots: Vec<_> = times.iter().enumerate().map(spot).collect();
    ui.polyline(&spots, 2.0, ui.theme.highlight);
    spots.into_iter().for_each(|spot| ui.disc(spot, 3.5, ui.theme.highlight));
}

/// `watch` names the replay's button, if one is kept.
fn game_row(ui: &mut Ui, row: &Row, watch: Option<String>, with_mode: bool, column: &mut Rect) {
    let title = match (with_mode, row.won) {
        (false, _) => precise(row.time),
        (true, won) => format!("{} · {}", if won { "Won" } else { "Lost" }, precise(row.time)),
    };
    let marks = [
        (row.paused, "paused"),
        (row.no_flags && row.won, "no flags"),
        (!row.is_clean(), "helped"),
    ];
    let mut details = vec![if with_mode {
        super::size_name(row.spec)
    } else {
        ui.env.day_of(row.when).to_string()
    }];
    details.push(format!("3BV {}", row.bbbv));
    details.extend(marks.into_iter().filter(|mark| mark.0).map(|mark| mark.1.into()));
    let end = ui.list_row(&title, &details.join(" · "), ROW, column);
    if watch.is_some_and(|name| ui.icon_button(&name, Icon::Play, end, Look::Bare))
        && let Some(record) = Archive::<Minesweeper>::replay(&mut ui.env.store, &row.id)
    {
        ui.push(super::replay(record, ui.now()));
    }
}
