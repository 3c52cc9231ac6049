//! Dots' two maps: the campaign's, and the riddles'.

use std::rc::Rc;

use super::source::Source;
use super::thumbnail;
use crate::dots::pack::Pack;
use crate::dots::{Dots, Level, Setup};
use crate::play::{Journey, MapStyle};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::{Address, Canvas, Context, Place, Rect};

/// Through the campaign, or through the riddles.
pub struct DotsJourney(pub Rc<Pack>);

impl Journey for DotsJourney {
    type Rules = Dots;
    type Level = Level;

    fn style(&self) -> MapStyle {
        if self.0.is_riddles() { MapStyle::Chain } else { MapStyle::Footpath }
    }

    fn pack(&self) -> &Pack {
        &self.0
    }

    fn id_of(setup: &Setup) -> Option<String> {
        setup.id.clone()
    }

    fn stop_name(&self, number: usize) -> Message {
        match self.0.is_riddles() {
            true => msg!("riddle-number", number),
            false => msg!("dots-level", number),
        }
    }

    fn draw_board(&self, index: usize, canvas: &mut Canvas, room: Rect) {
        thumbnail::draw_board(canvas, &self.0.levels[index].level, self.0.scene_of(index), room);
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, if self.0.is_riddles() { Place::Riddles } else { Place::Map })
    }

    fn endless(&self) -> Option<Address> {
        self.0.is_riddles().then(|| Address::of(Dots::NAME, Place::Endless))
    }

    fn play(&self, index: usize, cx: &mut Context) {
        cx.push(Source::Pack(self.0.clone(), index));
    }
}
