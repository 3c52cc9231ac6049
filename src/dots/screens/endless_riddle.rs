//! An endless riddle on its way: the one in progress, or one that is made on the spot.

use serde_json::{Value, json};

use super::mode::{Mode, Resumed, endless_backdrop};
use crate::dots::bots::Difficulty;
use crate::dots::progress::slot;
use crate::dots::riddles::Generator;
use crate::dots::{Dots, endless};
use crate::play::working_page;
use crate::puzzle::Rules;
use crate::scenery::Backdrop;
use crate::store::Journal;
use crate::text::msg;
use crate::ui::{AnyScreen, Context, Env, Route, Screen, View, ViewContext};

pub struct EndlessRiddle(pub Difficulty);

struct Making {
    id: String,
    backdrop: Backdrop,
    generator: Generator,
}

impl Route for EndlessRiddle {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let id = endless::id(self.0);
        let slot = slot(Some(&id));
        let waiting = Journal::<Dots>::new(&slot).load(&mut env.store);
        match waiting.filter(|game| !game.session.state().is_over()) {
            Some(game) => {
                let mode = Mode::Single(Some(id), game.session.setup().level.clone());
                Box::new(Resumed(mode, slot)).open(env)
            }
            None => Box::new(Making {
                id,
                backdrop: endless_backdrop(self.0),
                generator: Generator::endless(self.0, env.rng.bits()),
            })
            .open(env),
        }
    }
}

impl Screen for Making {
    type Command = std::convert::Infallible;

    fn view(&self, cx: &ViewContext) -> View<'_, Self::Command> {
        let page = working_page(msg!("riddle-endless"), msg!("riddle-making"), None, None);
        self.backdrop.behind(page, cx.env.theme())
    }

    fn update(&mut self, command: Self::Command, _: &mut Context) {
        match command {}
    }

    fn address(&self) -> String {
        "dots-making".into()
    }

    fn facts(&self) -> Value {
        json!({"screen": "dots-making"})
    }

    fn tick(&mut self, cx: &mut Context) {
        match cx.work(&mut self.generator) {
            None => {}
            Some(Ok(level)) => cx.replace(Mode::Single(Some(self.id.clone()), level.into())),
            Some(Err(_)) => {
                cx.notice(msg!("riddle-not-made"));
                cx.pop();
            }
        }
    }
}
