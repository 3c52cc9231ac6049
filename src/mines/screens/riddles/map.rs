//! The map of the built-in riddles.

use super::Source;
use super::board::draw_example;
use crate::mines::Minesweeper;
use crate::mines::riddles::{Mode, Riddle, RiddleGame, Setup, pack};
use crate::pack::Pack;
use crate::play::{Journey, MapStyle};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::{Address, Canvas, Context, Place, Rect};

pub struct RiddleJourney;

impl Journey for RiddleJourney {
    type Rules = RiddleGame;
    type Level = Riddle;

    fn style(&self) -> MapStyle {
        MapStyle::Tiles
    }

    fn pack(&self) -> &Pack<Riddle> {
        pack()
    }

    fn id_of(setup: &Setup) -> Option<String> {
        if let Mode::Pack(id) = &setup.mode { Some(id.clone()) } else { None }
    }

    fn stop_name(&self, number: usize) -> Message {
        msg!("deduce-map-stop", number)
    }

    fn draw_board(&self, index: usize, canvas: &mut Canvas, room: Rect) {
        draw_example(canvas, room, &Setup::built_in(index), &[]);
    }

    fn address(&self) -> Address {
        Address::of(Minesweeper::NAME, Place::Riddles)
    }

    fn endless(&self) -> Option<Address> {
        Some(Address::of(RiddleGame::NAME, Place::Endless))
    }

    fn play(&self, index: usize, cx: &mut Context) {
        cx.push(Source::new(Setup::built_in(index)));
    }
}
