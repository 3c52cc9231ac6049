//! Opening an endless riddle: the one that is waiting, or a newly generated one.

use super::source::{Source, endless_backdrop};
use crate::dots::bots::Difficulty;
use crate::dots::progress::Mode;
use crate::dots::riddles::Generator;
use crate::dots::{Dots, Level};
use crate::play::MakingRiddle;
use crate::puzzle::Rules;
use crate::store::Journal;
use crate::ui::{AnyScreen, Env, Route};

pub struct EndlessRiddle(pub Difficulty);

impl Route for EndlessRiddle {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let difficulty = self.0;
        let slot = Mode::Endless(difficulty).slot();
        let waiting = Journal::<Dots>::new(&slot).load(&mut env.store);
        if let Some(game) = waiting.filter(|game| !game.session.state().is_over()) {
            return Box::new(Source::single(game.session.setup()).resumed(slot)).open(env);
        }
        let making = MakingRiddle {
            game: Dots::NAME,
            backdrop: endless_backdrop(difficulty),
            generator: Generator::endless(difficulty, env.rng.bits()),
            open: move |level: Level| Source::Single(Mode::Endless(difficulty), level.into()),
        };
        Box::new(making).open(env)
    }
}
