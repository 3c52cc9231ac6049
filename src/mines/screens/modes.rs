//! Choosing the size and the kind of board.

use crate::mines::progress::Choices;
use crate::mines::{Kind, Minesweeper, Spec};
use crate::puzzle::Size;
use crate::puzzle::text::counted;
use crate::store::Archive;
use crate::ui::{Effect, Icon, Look, ROW, Rect, Screen, Scroll, Style, Ui};

pub struct Modes {
    /// None for the custom size.
    preset: Option<Spec>,
    kind: Kind,
    /// Width, height and mines, as typed.
    custom: [u32; 3],
    last_custom: Spec,
    scroll: Scroll,
}

impl Modes {
    pub fn new(choices: Choices) -> Self {
        let preset = choices.spec.preset().map(|_| choices.spec);
        let (size, mines) = (choices.custom.size(), choices.custom.mines() as u32);
        let custom = [size.width.into(), size.height.into(), mines];
        Self {
            preset,
            kind: choices.kind,
            custom,
            last_custom: choices.custom,
            scroll: Scroll::default(),
        }
    }

    fn spec(&self) -> Result<Spec, String> {
        let [width, height, mines] = self.custom;
        self.preset
            .map_or_else(|| Spec::new(Size::new(width as u16, height as u16), mines as usize), Ok)
            .map_err(|error| error.to_string())
    }

    fn sizes(&mut self, ui: &mut Ui, column: &mut Rect) {
        let presets = crate::mines::Preset::ALL
            .map(|preset| (["Beginner", "Intermediate", "Expert"][preset as usize], preset.spec()))
            .map(|(name, spec)| (name, Some(spec)));
        let options: Vec<_> = presets.into_iter().chain([("Custom", None)]).collect();
        for pair in options.chunks(2) {
            for (&(name, spec), place) in pair.iter().zip(column.row(68.0, 10.0).columns(2, 10.0)) {
                let detail = spec.map_or("up to 255×255".into(), |spec| {
                    format!(
                        "{}×{} · {}",
                        spec.size().width,
                        spec.size().height,
                        counted(spec.mines(), "mine")
                    )
                });
                if option_card(ui, name, &detail, self.preset == spec, place) {
                    self.preset = spec;
                }
            }
        }
        if self.preset.is_none() {
            let fields = [("Width", 999), ("Height", 999), ("Mines", 99_999)];
            for ((label, most), value) in fields.into_iter().zip(&mut self.custom) {
                ui.number_field(label, value, most, column.row(ROW, 8.0));
            }
        }
    }
}

/// No guessing or classic, and below that the grade of logic or the kind of first click.
pub fn choose_kind(ui: &mut Ui, kind: Kind, column: &mut Rect) -> Kind {
    let fair = kind.logic().is_some();
    let families = [("No guessing", true), ("Classic", false)];
    let switched = ui
        .segments("Board", &families, fair, column.row(ROW, 8.0))
        .filter(|&chosen| chosen != fair);
    let kinds: &[_] = if fair {
        &[("Easy", Kind::Easy), ("Normal", Kind::Normal), ("Hard", Kind::Hard)]
    } else {
        &[("Opening", Kind::Opening), ("Safe start", Kind::Safe)]
    };
    let chosen = ui.segments("Kind", kinds, kind, column.row(ROW, 12.0)).unwrap_or(kind);
    switched.map_or(chosen, |fair| if fair { Kind::Normal } else { Kind::Opening })
}

fn explain(kind: Kind) -> &'static str {
    match kind {
        Kind::Easy => "Easy logic: every step follows from one number.",
        Kind::Normal => "Normal logic: every step follows from one number or two.",
        Kind::Hard => "Hard logic: some step needs three numbers or more, or the mine counter.",
        Kind::Safe => "Random mines, and only the first cell is safe. You may have to guess.",
        _ => "Random mines, and the first click opens an area. You may have to guess.",
    }
}

fn option_card(ui: &mut Ui, name: &str, detail: &str, chosen: bool, place: Rect) -> bool {
    let theme = ui.theme;
    let pressed = ui.tile(name, chosen, place);
    let mut inside = place.pad(14.0, 11.0);
    let mut title = inside.cut_top(26.0);
    let corner = title.cut_right(16.0).center();
    if chosen {
        ui.icon(Icon::Check, corner, 15.0, theme.text);
    }
    ui.text(name, title, Style::left(18.0, theme.text));
    ui.text(detail, inside, Style::left(14.0, theme.secondary));
    pressed
}

impl Screen for Modes {
    fn show(&mut self, ui: &mut Ui) {
        let whole = ui.area;
        let mut foot = ui.area.cut_bottom(ROW + 20.0).pad(16.0, 10.0).narrowed(520.0);
        let fault = self.spec().err().map(|cause| format!("That cannot be: {cause}."));
        if let Some(fault) = &fault {
            let place = ui.area.cut_bottom(44.0).narrowed(foot.w);
            ui.paragraph(fault, place, Style::center(15.0, ui.theme.danger));
        }
        let mut scroll = std::mem::take(&mut self.scroll);
        ui.page("Choose a board", 520.0, &mut scroll, |ui, column| {
            self.sizes(ui, column);
            column.cut_top(8.0);
            self.kind = choose_kind(ui, self.kind, column);
            ui.flow(explain(self.kind), column, Style::center(15.0, ui.theme.secondary), 0.0);
        });
        (self.scroll, ui.area) = (scroll, whole);
        if ui.button("Play", foot.cut_top(ROW), Look::Accent.enabled_if(fault.is_none()))
            && let Ok(spec) = self.spec()
        {
            let custom = if self.preset.is_none() { spec } else { self.last_custom };
            let choices = Choices { spec, kind: self.kind, custom, loaded: false };
            Archive::<Minesweeper>::choose(&mut ui.env.store, ui.env.date, choices);
            ui.effect(Effect::Pop);
        }
        ui.describe("screen", || "mines modes");
    }
}
