//! The screen that is shown while an endless riddle is made.

use std::convert::Infallible;

use super::working_page;
use crate::puzzle::Job;
use crate::scenery::Backdrop;
use crate::text::msg;
use crate::ui::{Address, Context, Place, Route, Screen, View, ViewContext};

pub struct MakingRiddle<J, F> {
    pub game: &'static str,
    pub backdrop: Backdrop,
    pub generator: J,
    /// The way to the screen that plays the riddle.
    pub open: F,
}

impl<Riddle, Error, J, F, R> Screen for MakingRiddle<J, F>
where
    J: Job<Output = Result<Riddle, Error>> + 'static,
    F: Fn(Riddle) -> R + 'static,
    R: Route + 'static,
{
    type Command = Infallible;

    fn view(&self, cx: &ViewContext) -> View<'_, Infallible> {
        let page = working_page(msg!("riddle-endless"), msg!("riddle-making"), None, None);
        self.backdrop.behind(page, cx.env.theme())
    }

    fn update(&mut self, command: Infallible, _: &mut Context) {
        match command {}
    }

    fn address(&self) -> Address {
        Address::of(self.game, Place::Making)
    }

    fn tick(&mut self, cx: &mut Context) {
        match cx.work(&mut self.generator) {
            None => {}
            Some(Ok(riddle)) => cx.replace((self.open)(riddle)),
            Some(Err(_)) => {
                cx.notice(msg!("riddle-not-made"));
                cx.pop();
            }
        }
    }
}
