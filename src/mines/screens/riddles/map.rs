//! The map of the built-in riddles.

use super::Source;
use crate::mines::Minesweeper;
use crate::mines::riddles::{Mode, Riddle, RiddleGame, Setup, pack};
use crate::pack::Pack;
use crate::play::{Journey, StopShape, Tab};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::{Address, Context, Place};

pub struct RiddleJourney;

impl Journey for RiddleJourney {
    type Rules = RiddleGame;
    type Level = Riddle;

    const SHAPE: StopShape = StopShape::Hexagon;

    fn pack(&self) -> &Pack<Riddle> {
        pack()
    }

    fn id_of(setup: &Setup) -> Option<String> {
        if let Mode::Pack(id) = &setup.mode { Some(id.clone()) } else { None }
    }

    fn stop_name(&self, number: usize) -> Message {
        msg!("deduce-map-stop", number)
    }

    fn address(&self) -> Address {
        Address::of(Minesweeper::NAME, Place::Riddles)
    }

    fn tabs(&self) -> Vec<Tab> {
        let at = |place| Address::of(RiddleGame::NAME, place);
        vec![
            Tab { name: msg!("map-journey"), key: 'j', address: self.address() },
            Tab { name: msg!("deduce-map-endless"), key: 'e', address: at(Place::Endless) },
        ]
    }

    fn play(&self, index: usize, cx: &mut Context) {
        cx.push(Source::new(Setup::built_in(index)));
    }
}
