//! The level map: worlds, stars, and what is unlocked.

use std::rc::Rc;

use super::free::FreePage;
use super::{Library, Origin, Play};
use crate::dots::Dots;
use crate::dots::pack::Pack;
use crate::dots::progress::Records;
use crate::store::Archive;
use crate::ui::{Color, Env, Icon, Key, Look, Rect, Screen, Scroll, Style, Ui, point};

pub struct Map {
    pack: Rc<Pack>,
    archive: Option<Archive<Dots>>,
    scroll: Scroll,
    /// The suggested level has been scrolled into view.
    centered: bool,
}

impl Map {
    pub fn new(pack: Rc<Pack>) -> Self {
        Self { pack, archive: None, scroll: Scroll::default(), centered: false }
    }
}

impl Screen for Map {
    fn enter(&mut self, env: &mut Env) {
        self.archive = Some(Archive::load(&mut env.store));
    }

    fn show(&mut self, ui: &mut Ui) {
        let Some(records) = self.archive.as_ref().map(Archive::summary) else { return };
        let pack = &self.pack;
        let (unlocked, next) = (records.unlocked(pack), records.next_up(pack));
        let mut suggested = None;
        let foot = ui.foot();
        let title = pack.manifest.title.as_deref().unwrap_or("Dots");
        let width = if ui.area.w >= 760.0 { 820.0 } else { 440.0 };
        let mut end = ui.page(title, width, &mut self.scroll, |ui, column| {
            let across = if column.w > 600.0 { 10 } else { 5 };
            for (name, stages) in pack.worlds() {
                ui.heading(
                    name.unwrap_or(if pack.manifest.worlds.is_empty() { "Levels" } else { "More" }),
                    column,
                );
                for row in stages.collect::<Vec<_>>().chunks(across) {
                    let side = (column.w / across as f32 - 10.0).min(62.0);
                    for (&index, place) in
                        row.iter().zip(column.row(side + 30.0, 2.0).columns(across, 0.0))
                    {
                        let button = Rect { h: side, y: place.y + 5.0, ..place.narrowed(side) };
                        if index == next {
                            suggested = Some(button);
                        }
                        if level_button(
                            ui,
                            pack,
                            records,
                            index,
                            button,
                            index < unlocked,
                            index == next,
                        ) {
                            let play =
                                Play::new(ui.env, Origin::Campaign(Rc::clone(pack), index), None);
                            ui.push(play);
                        }
                    }
                }
            }
        });
        if let Some(button) = suggested.filter(|_| !std::mem::replace(&mut self.centered, true)) {
            self.scroll.center_on(button, ui.area);
            ui.keep_awake();
        }
        ui.icon(Icon::Star, end.cut_left(30.0).center(), 20.0, Color::YELLOW);
        ui.text(&records.total_stars(pack).to_string(), end, Style::left(18.0, ui.theme.text));
        match ui.buttons(&[("Free play", Look::Quiet), ("My levels", Look::Quiet)], foot) {
            Some("Free play") => ui.push(FreePage::default()),
            Some(_) => ui.push(Library::new(Rc::clone(pack))),
            None => {}
        }
        if ui.key(Key::F1) {
            ui.push(super::guide::page());
        }
        ui.describe("screen", || "dots map");
    }
}

fn level_button(
    ui: &mut Ui,
    pack: &Pack,
    records: &Records,
    index: usize,
    place: Rect,
    open: bool,
    next: bool,
) -> bool {
    let theme = ui.theme;
    let (number, center, radius) = ((index + 1).to_string(), place.center(), place.w / 2.0);
    let below = point(center.x, place.bottom() + 13.0);
    if !open {
        ui.disc(center, radius, theme.quiet.faded(0.45));
        ui.text(&number, place, Style::center(19.0, theme.secondary));
        ui.icon(Icon::Lock, below, 13.0, theme.secondary.faded(0.5));
        return false;
    }
    let response = ui.control(&format!("Level {number}"), place, next);
    let (base, ink) = if next { (theme.accent, Color::WHITE) } else { (theme.card, theme.text) };
    if next {
        ui.disc(center, radius + 5.0, theme.accent.faded(0.25));
    }
    ui.disc(center, radius, ui.touched(base, response));
    if !next {
        ui.ring(center, radius, 2.0, theme.covered);
    }
    ui.focus_ring(response, place, radius);
    ui.text(&number, place, Style::center(19.0, ink));
    if let stars @ 1.. = records.stars(&pack.levels[index].id) {
        ui.stars(stars, below, 14.0);
    }
    response.activated
}
