//! Laying the mines at the first opening, and what to offer when no fair board is found.

use super::Play;
use super::menus::Menu;
use crate::mines::generator::Generator;
use crate::mines::progress::Choices;
use crate::mines::{Action, FirstClick, Kind, Layout, Minesweeper, Setup, Spec};
use crate::puzzle::text::counted;
use crate::puzzle::{Cell, Rng};
use crate::store::Archive;
use crate::ui::Ui;

impl Play {
    pub(super) fn lay(&mut self, ui: &mut Ui, start: Cell) {
        let (spec, kind) = (self.game().spec(), self.table.session().setup().kind());
        let mut rng = Rng::from_number(ui.env.rng.bits());
        if let Some(logic) = kind.logic() {
            self.laying = Some((Box::new(Generator::new(spec, start, logic, rng)), start));
            return self.go_on_laying(ui);
        }
        let first_click = if kind == Kind::Safe { FirstClick::Safe } else { FirstClick::Opening };
        self.begin(ui, Layout::random(spec, start, first_click, &mut rng), start);
    }

    pub(super) fn go_on_laying(&mut self, ui: &mut Ui) {
        let Some((mut generator, start)) = self.laying.take() else { return };
        match ui.work(&mut *generator) {
            None => self.laying = Some((generator, start)),
            Some(Ok(layout)) => self.begin(ui, layout, start),
            Some(Err(failure)) => {
                self.open_menu(ui.env, Menu::NoBoard { start, only_easier: failure.only_easier })
            }
        }
    }

    fn begin(&mut self, ui: &mut Ui, layout: Layout, start: Cell) {
        match self.table.amend(Setup::laid(layout, self.table.session().setup().kind())) {
            Ok(()) => self.act(ui, Action::Open(start)),
            Err(cause) => ui.notice(cause),
        }
    }

    pub(super) fn no_board_menu(
        &mut self,
        ui: &mut Ui,
        start: Cell,
        only_easier: bool,
        opened: f64,
    ) {
        let spec = self.game().spec();
        let fewer = Spec::new(spec.size(), spec.mines() * 3 / 4).ok();
        let (words, offer) = if only_easier {
            let offer =
                ("Use normal logic".to_owned(), Choices { kind: Kind::Normal, ..self.choices });
            ("No board with these settings turned out to need hard logic.", Some(offer))
        } else {
            let offer = |spec: Spec| {
                (
                    format!("Try {}", counted(spec.mines(), "mine")),
                    Choices { spec, custom: spec, ..self.choices },
                )
            };
            (
                "No board with these settings could be proven to need no guess from that cell.",
                fewer.map(offer),
            )
        };
        let mut labels = vec!["Pick another cell", "Play a classic board"];
        labels.splice(1..1, offer.as_ref().map(|(label, _)| label.as_str()));
        let choices = match ui.menu("No board found", words, &labels, opened) {
            None => return,
            Some("Pick another cell") => return self.resume(ui.env),
            Some("Play a classic board") => Choices { kind: Kind::Opening, ..self.choices },
            Some(_) => offer.as_ref().map_or(self.choices, |&(_, choices)| choices),
        };
        Archive::<Minesweeper>::choose(&mut ui.env.store, ui.env.date, choices);
        *self = Self::new(ui.env);
        if self.game().needs_layout(Action::Open(start)) {
            self.lay(ui, start);
        }
    }
}
