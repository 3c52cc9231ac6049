//! Opening an endless riddle: the one that is waiting, or a newly generated one.

use super::source::{Source, endless_backdrop};
use crate::dots::Dots;
use crate::dots::bots::Difficulty;
use crate::dots::progress::Mode;
use crate::dots::riddles::Generator;
use crate::play::working_page;
use crate::puzzle::Rules;
use crate::store::Journal;
use crate::text::msg;
use crate::ui::{Address, AnyScreen, Context, Env, Place, Route, Screen, View, ViewContext};

pub struct EndlessRiddle(pub Difficulty);

struct Generating {
    difficulty: Difficulty,
    generator: Generator,
}

impl Route for EndlessRiddle {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let slot = Mode::Endless(self.0).slot();
        let waiting = Journal::<Dots>::new(&slot).load(&mut env.store);
        match waiting.filter(|game| !game.session.state().is_over()) {
            Some(game) => Box::new(Source::single(game.session.setup()).resumed(slot)).open(env),
            None => {
                let generator = Generator::endless(self.0, env.rng.bits());
                Box::new(Generating { difficulty: self.0, generator }).open(env)
            }
        }
    }
}

impl Screen for Generating {
    type Command = std::convert::Infallible;

    fn view(&self, cx: &ViewContext) -> View<'_, Self::Command> {
        let page = working_page(msg!("riddle-endless"), msg!("riddle-making"), None, None);
        endless_backdrop(self.difficulty).behind(page, cx.env.theme())
    }

    fn update(&mut self, command: Self::Command, _: &mut Context) {
        match command {}
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, Place::Making)
    }

    fn tick(&mut self, cx: &mut Context) {
        match cx.work(&mut self.generator) {
            None => {}
            Some(Ok(level)) => {
                cx.replace(Source::Single(Mode::Endless(self.difficulty), level.into()))
            }
            Some(Err(_)) => {
                cx.notice(msg!("riddle-not-made"));
                cx.pop();
            }
        }
    }
}
