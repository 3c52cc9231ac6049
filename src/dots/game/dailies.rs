//! The daily level and the daily riddle, as the home and the calendar know them.

use crate::dots::progress::Mode;
use crate::dots::screens::{Source, drawings};
use crate::dots::{Dots, daily};
use crate::play::{CardStatus, Daily, DailyResults};
use crate::puzzle::{Date, Rules};
use crate::store::Archive;
use crate::text::{Message, msg};
use crate::ui::{Address, Canvas, Env, Place, Point};

pub struct DailyLevel;
pub struct DailyRiddle;

impl Daily for DailyLevel {
    fn draw(&self, canvas: &mut Canvas, center: Point, size: f32) {
        drawings::ring(canvas, center, size);
    }

    fn title(&self) -> Message {
        msg!("dots-title")
    }

    fn address(&self, date: Date) -> Option<Address> {
        Some(Address::of(Dots::NAME, Place::Daily(date)))
    }

    fn results(&self, env: &mut Env) -> Box<dyn DailyResults> {
        Box::new(Archive::<Dots>::load(&mut env.store).summary().dailies.clone())
    }

    fn outline(&self, date: Date) -> Message {
        Source::daily(date).title()
    }

    fn status(&self, env: &mut Env, date: Date) -> CardStatus {
        let in_progress = Mode::Daily(date).is_in_progress(&mut env.store);
        CardStatus { words: self.outline(date), in_progress }
    }
}

impl Daily for DailyRiddle {
    fn draw(&self, canvas: &mut Canvas, center: Point, size: f32) {
        drawings::riddle(canvas, center, size);
    }

    fn title(&self) -> Message {
        msg!("riddle-title")
    }

    fn address(&self, date: Date) -> Option<Address> {
        daily::riddle::has_riddle(date).then(|| Address::of(Dots::NAME, Place::DailyRiddle(date)))
    }

    fn results(&self, env: &mut Env) -> Box<dyn DailyResults> {
        Box::new(Archive::<Dots>::load(&mut env.store).summary().daily_riddles.clone())
    }

    fn outline(&self, date: Date) -> Message {
        let par = daily::riddle::level(date).and_then(|level| level.par());
        let par = par.map(|par| msg!("riddle-par", par));
        Message::facts([msg!("dots-title")].into_iter().chain(par))
    }

    fn status(&self, env: &mut Env, date: Date) -> CardStatus {
        let in_progress = Mode::DailyRiddle(date).is_in_progress(&mut env.store);
        CardStatus { words: self.outline(date), in_progress }
    }

    fn is_riddle(&self) -> bool {
        true
    }
}
