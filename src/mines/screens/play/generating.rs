//! Laying the mines at the first opening.

use crate::mines::generator::Generator;
use crate::mines::{FirstClick, Kind, Layout, Setup};
use crate::puzzle::{Cell, Rng};
use crate::ui::Context;

/// A board in the making. One that needs no guess can take several frames.
pub struct Generating {
    pub start: Cell,
    work: Work,
}

enum Work {
    Searching(Box<Generator>),
    Done(Layout),
}

/// Why no board was found.
#[derive(Clone, Copy)]
pub enum GenerationError {
    /// There were fair boards, but none needed hard logic.
    OnlyEasier,
    NoneFair,
}

impl Generating {
    pub fn new(setup: &Setup, start: Cell, seed: u64) -> Self {
        let (spec, kind, mut rng) = (setup.spec(), setup.kind(), Rng::from_number(seed));
        let first_click = if kind == Kind::Safe { FirstClick::Safe } else { FirstClick::Opening };
        let work = match kind.logic() {
            Some(logic) => Work::Searching(Box::new(Generator::new(spec, start, logic, rng))),
            None => Work::Done(Layout::random(spec, start, first_click, &mut rng)),
        };
        Self { start, work }
    }

    /// Does a frame's share of the work.
    pub fn advance(&mut self, cx: &mut Context) -> Option<Result<Layout, GenerationError>> {
        let found = match &mut self.work {
            Work::Done(layout) => return Some(Ok(layout.clone())),
            Work::Searching(generator) => cx.work(&mut **generator)?,
        };
        Some(found.map_err(|failure| {
            if failure.only_easier {
                GenerationError::OnlyEasier
            } else {
                GenerationError::NoneFair
            }
        }))
    }
}
