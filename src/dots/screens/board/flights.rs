//! What counts toward a goal flies to its counter, which takes it only as it lands.

use std::cell::RefCell;

use super::pieces;
use crate::dots::Goal;
use crate::puzzle::Cell;
use crate::text::msg;
use crate::ui::paint::easing::swell;
use crate::ui::{BoardView, Bubble, Canvas, Env, Point, Rect, point};

/// In milliseconds.
pub const FLIGHT_TIME: f32 = 420.0;
const JOLT_TIME: f32 = 150.0;

#[derive(Clone, Copy)]
pub struct Flight {
    pub goal: Goal,
    pub amount: u32,
    pub from: Cell,
    pub leaves: f64,
}

impl Flight {
    fn lands(self) -> f64 {
        self.leaves + f64::from(FLIGHT_TIME)
    }
}

#[derive(Default)]
pub struct Flights {
    flights: Vec<Flight>,
    /// Where each counter was last drawn. Only layout knows, and the counters are drawn first.
    counters: RefCell<Vec<(Goal, Point)>>,
}

impl Flights {
    pub fn launch(&mut self, flights: impl IntoIterator<Item = Flight>, now: f64) {
        self.flights.retain(|flight| flight.lands() > now);
        self.flights.extend(flights);
    }

    fn toward(&self, goal: Goal) -> impl Iterator<Item = Flight> {
        self.flights.iter().copied().filter(move |flight| flight.goal == goal)
    }

    pub fn on_the_way(&self, goal: Goal, env: &Env) -> u32 {
        let is_flying = |flight: &Flight| flight.lands() > env.now && !env.reduced_motion();
        self.toward(goal).filter(is_flying).map(|flight| flight.amount).sum()
    }

    pub fn aim(&self, goal: Goal, counter: Point) {
        let mut counters = self.counters.borrow_mut();
        counters.retain(|&(other, _)| other != goal);
        counters.push((goal, counter));
    }

    /// How hard a counter has just been hit, from 0 to 1.
    pub fn jolt(&self, goal: Goal, canvas: &mut Canvas) -> f32 {
        let jolts =
            self.toward(goal).map(|flight| swell(canvas.progress(flight.lands(), JOLT_TIME)));
        jolts.fold(0.0, f32::max)
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &BoardView) {
        for &(goal, counter) in self.counters.borrow().iter() {
            for flight in self.toward(goal) {
                let share = canvas.progress(flight.leaves, FLIGHT_TIME);
                if share <= 0.0 || share >= 1.0 {
                    continue;
                }
                // It is tossed up first, and gathers speed toward the counter.
                let toss = point(0.0, -0.7 * view.cell * swell(share));
                let at = view.center(flight.from).toward(counter, share * share) + toss;
                if goal == Goal::Score {
                    Bubble::new(msg!("dots-gain", points = flight.amount)).draw(canvas, at);
                } else {
                    let side = (0.6 * view.cell).min(44.0) * (1.0 - 0.4 * share);
                    pieces::draw_goal(canvas, goal, Rect::around(at, side, side));
                }
            }
        }
    }
}
