//! Endless riddles: the page on which their difficulty is chosen, and the way to the next one.

use super::source::{Source, endless_backdrop};
use super::thumbnail::draw_scene;
use crate::dots::bots::Difficulty;
use crate::dots::progress::Mode;
use crate::dots::riddles::Generator;
use crate::dots::{Dots, Level};
use crate::play::MakingRiddle;
use crate::puzzle::Rules;
use crate::scenery::Backdrop;
use crate::store::{Archive, Journal};
use crate::text::msg;
use crate::ui::widgets::{ButtonStyle, button, choices_card, page, picture, pictured_row};
use crate::ui::{Address, AnyScreen, Context, Env, Place, Route, Screen, View, ViewContext, width};

#[derive(Default)]
pub struct EndlessPage {
    /// For each difficulty, how many were solved at par and whether one is in progress.
    standings: [(u32, bool); 3],
}

impl Screen for EndlessPage {
    type Command = Difficulty;

    fn view(&self, cx: &ViewContext) -> View<'_, Difficulty> {
        let lead = self.standings.iter().position(|&(_, in_progress)| in_progress).unwrap_or(0);
        let rows = Difficulty::ALL.into_iter().enumerate().map(|(place, difficulty)| {
            let (count, in_progress) = self.standings[place];
            let name = msg!("riddle-endless-at", difficulty = &difficulty);
            let caption = if in_progress { msg!("continue") } else { msg!("play") };
            let play = button(ButtonStyle::accent_if(place == lead), caption, difficulty);
            let scene = endless_backdrop(difficulty).scene;
            let scene = picture(move |canvas, rect| draw_scene(canvas, scene, rect));
            pictured_row(scene, name.clone(), msg!("riddle-count-at-par", count))
                .with(play.named(name))
        });
        let content = choices_card(msg!("riddle-endless-about"), rows);
        let page = page(msg!("riddle-endless"), width::NARROW, content);
        Backdrop::chosen(&cx.env.settings).behind(page, cx.env.theme())
    }

    fn update(&mut self, difficulty: Difficulty, cx: &mut Context) {
        cx.push(EndlessRiddle(difficulty));
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, Place::Endless)
    }

    fn refresh(&mut self, cx: &mut Context) {
        let store = &mut cx.env.store;
        let archive = Archive::<Dots>::load(store);
        let modes = Difficulty::ALL.map(Mode::Endless);
        self.standings =
            modes.map(|it| (archive.summary().at_par(&it.id()), it.is_in_progress(store)));
    }
}

/// The riddle that is waiting, or a newly generated one.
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
