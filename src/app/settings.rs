//! The settings screen.

use super::backup::Backup;
use crate::ui::{Choice, Look, ROW, Rect, Request, Screen, Scroll, Settings, Sound, Style, Ui};

#[derive(Default)]
pub struct SettingsPage {
    scroll: Scroll,
}

impl Screen for SettingsPage {
    fn show(&mut self, ui: &mut Ui) {
        ui.page("Settings", 560.0, &mut self.scroll, |ui, column| {
            ui.heading("Look", column);
            let themes = [("Auto", Choice::System), ("Light", Choice::Off), ("Dark", Choice::On)];
            choice(ui, "Theme", &themes, |settings| &mut settings.dark, column);
            let motions =
                [("Auto", Choice::System), ("Full", Choice::Off), ("Reduced", Choice::On)];
            choice(ui, "Motion", &motions, |settings| &mut settings.reduced_motion, column);
            switch(ui, "Colour-blind symbols", |settings| &mut settings.symbols, column);

            switch(ui, "Hint buttons", |settings| &mut settings.hints, column);

            if let Some(on) = ui.env.system.full_screen
                && ui.switch("Full screen", on, column.row(ROW, 6.0))
            {
                ui.ask(Request::FullScreen(!on));
            }

            ui.heading("Sound", column);
            volume(ui, column.row(ROW, 6.0));
            if ui.env.system.touch && !ui.env.system.desktop {
                switch(ui, "Vibration", |settings| &mut settings.vibration, column);
            }

            ui.heading("Minesweeper", column);

            switch(ui, "Question marks", |settings| &mut settings.question_marks, column);
            switch(ui, "Click a number to chord", |settings| &mut settings.click_to_chord, column);
            let sizes = [
                ("Fit", None),
                ("20", Some(20)),
                ("24", Some(24)),
                ("32", Some(32)),
                ("44", Some(44)),
            ];
            choice(ui, "Cell size", &sizes, |settings| &mut settings.cell_size, column);
            let delays = [("0.2 s", 200), ("0.35 s", 350), ("0.5 s", 500), ("0.8 s", 800)];
            choice(ui, "Long press", &delays, |settings| &mut settings.long_press_ms, column);

            backups(ui, column);
        });
        ui.describe("screen", || "settings");
    }
}

fn choice<T: Copy + PartialEq>(
    ui: &mut Ui,
    label: &str,
    options: &[(&str, T)],
    field: fn(&mut Settings) -> &mut T,
    column: &mut Rect,
) {
    let current = *field(&mut ui.env.settings);
    if let Some(chosen) = ui.labelled_segments(label, options, current, column) {
        ui.env.change_settings(|settings| *field(settings) = chosen);
    }
}

fn switch(ui: &mut Ui, label: &str, field: fn(&mut Settings) -> &mut bool, column: &mut Rect) {
    let on = *field(&mut ui.env.settings);
    if ui.switch(label, on, column.row(ROW, 6.0)) {
        ui.env.change_settings(|settings| *field(settings) = !on);
    }
}

fn volume(ui: &mut Ui, mut row: Rect) {
    let current = ui.env.settings.volume.min(100);
    let label = if current == 0 { "Volume: off".into() } else { format!("Volume: {current}%") };
    ui.text(&label, row.cut_left((row.w * 0.36).max(116.0)), Style::left(16.0, ui.theme.text));
    let moved = ui.slider("Volume", f32::from(current) / 100.0, 0.1, row);
    if let Some(volume) =
        moved.map(|share| 10 * (10.0 * share).round() as u8).filter(|&volume| volume != current)
    {
        ui.env.change_settings(|settings| settings.volume = volume);
        ui.play(Sound::Note(5));
    }
}

fn backups(ui: &mut Ui, column: &mut Rect) {
    ui.heading("Your data", column);
    let words = "A backup carries your records, replays and games to another browser or computer. \
        Importing one adds to what is here.";
    ui.flow(words, column, Style::left(15.0, ui.theme.secondary), 12.0);
    match ui.buttons(&[("Export", Look::Quiet), ("Import", Look::Quiet)], column.row(ROW, 8.0)) {
        Some("Export") => {
            let bytes = Backup::export(&mut ui.env.store).into_bytes();
            ui.ask(Request::SaveFile { name: "puzzle-arcade-backup.json".into(), bytes });
        }
        Some(_) => ui.ask(Request::PickFile),
        None => {}
    }
}
