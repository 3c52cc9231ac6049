//! The page on which endless riddles are chosen, and the way to a new one.

use serde_json::{Value, json};

use super::Source;
use crate::mines::progress::riddles::Preferences;
use crate::mines::riddles::{Generator, Kind, Mode, Riddle, RiddleGame, Setup, Strength};
use crate::play::MakingRiddle;
use crate::puzzle::{Rules, Scene};
use crate::scenery::Backdrop;
use crate::store::{Archive, Journal, Store};
use crate::text::msg;
use crate::ui::widgets::{ButtonStyle, Offer, buttons, card, column, note, page, segments, switch};
use crate::ui::{Address, Context, Env, Place, Route, Screen, Space, View, ViewContext, width};

#[derive(Clone, Debug)]
pub enum Command {
    Strength(Strength),
    Kind(Kind, bool),
    New,
    Continue,
}

#[derive(Default)]
pub struct EndlessPage {
    strength: Strength,
    chosen: Vec<Kind>,
    met: Vec<Kind>,
    solved: u32,
    /// An unfinished riddle and its slot.
    waiting: Option<(Setup, String)>,
}

/// A riddle of the strength and the kinds of clue that were last chosen.
pub fn new_riddle(env: &mut Env) -> impl Route + use<> {
    let Preferences { strength, kinds, .. } = Archive::<RiddleGame>::preferences(&mut env.store);
    let scene = scene(strength);
    MakingRiddle {
        game: RiddleGame::NAME,
        backdrop: Backdrop::still(scene, 0),
        generator: Generator::endless(strength, &kinds, env.rng.bits()),
        open: move |riddle| {
            let riddle = Riddle { scene: Some(scene), ..riddle }.into();
            Source::new(Setup { mode: Mode::Endless, riddle })
        },
    }
}

fn scene(strength: Strength) -> Scene {
    match strength {
        Strength::Gentle => Scene::Hills,
        Strength::Medium => Scene::Sea,
        Strength::Hard => Scene::Summit,
    }
}

/// A new riddle ends no other, so several may be waiting. The one last opened comes first.
fn waiting(latest: Option<String>, store: &mut Store) -> Option<(Setup, String)> {
    let games = Journal::<RiddleGame>::in_progress(store).into_iter();
    let endless = games.filter(|(_, game)| game.session.setup().mode == Mode::Endless);
    let (slot, game) = endless.max_by_key(|(slot, _)| Some(slot) == latest.as_ref())?;
    Some((game.session.setup().clone(), slot))
}

impl EndlessPage {
    fn kinds(&self) -> View<'_, Command> {
        let switches = Kind::ALL.map(|kind| {
            let is_on = self.chosen.contains(&kind);
            let switch = switch((&kind).into(), is_on, move |on| Command::Kind(kind, on));
            switch.enabled(is_on || self.met.contains(&kind))
        });
        let locked = (self.met.len() < Kind::ALL.len()).then(|| note(msg!("deduce-kinds-locked")));
        column(switches).with_all(locked).gap(Space::Tight)
    }
}

impl Screen for EndlessPage {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let strengths = Strength::ALL.map(|strength| ((&strength).into(), strength));
        let about = match self.strength {
            Strength::Gentle => msg!("deduce-gentle-about"),
            Strength::Medium => msg!("deduce-medium-about"),
            Strength::Hard => msg!("deduce-hard-about"),
        };
        let strength = column([
            segments(msg!("deduce-strength"), strengths, self.strength, Command::Strength),
            note(about).centered(),
        ]);
        let offers = match self.waiting {
            Some(_) => vec![
                Offer::new(msg!("riddle-new"), Command::New),
                Offer::new(msg!("continue"), Command::Continue).look(ButtonStyle::Accent),
            ],
            None => vec![Offer::new(msg!("play"), Command::New).look(ButtonStyle::Accent)],
        };
        let solved = (self.solved > 0).then(|| msg!("deduce-endless-solved", count = self.solved));
        let start = column([buttons(offers.len(), offers)])
            .with_all(solved.map(|solved| note(solved).centered()));
        let content = column([strength.gap(Space::Small), self.kinds(), start.gap(Space::Small)]);
        let content = card(content.gap(Space::Large)).pad(Space::Large, Space::Large);
        let page = page(msg!("deduce-endless-title"), width::NARROW, content);
        Backdrop::still(scene(self.strength), 0).behind(page, cx.env.theme())
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Strength(strength) => self.strength = strength,
            Command::Kind(kind, is_on) => {
                self.chosen.retain(|&other| other != kind);
                self.chosen.extend(is_on.then_some(kind));
            }
            Command::New => {
                let making = new_riddle(cx.env);
                return cx.push(making);
            }
            Command::Continue => {
                if let Some((setup, slot)) = self.waiting.clone() {
                    cx.push(Source::resumed(setup, slot));
                }
                return;
            }
        }
        Archive::<RiddleGame>::change_preferences(&mut cx.env.store, cx.env.date, |it| {
            (it.strength, it.kinds) = (self.strength, self.chosen.clone());
        });
    }

    fn address(&self) -> Address {
        Address::of(RiddleGame::NAME, Place::Endless)
    }

    fn facts(&self) -> Value {
        json!({"screen": "endless riddles"})
    }

    fn refresh(&mut self, cx: &mut Context) {
        let store = &mut cx.env.store;
        let Preferences { strength, kinds, slot } = Archive::<RiddleGame>::preferences(store);
        let archive = Archive::<RiddleGame>::load(store);
        *self = Self {
            strength,
            chosen: kinds,
            met: Kind::ALL.into_iter().filter(|&kind| archive.summary().has_met(kind)).collect(),
            solved: archive.summary().endless,
            waiting: waiting(slot, store),
        };
    }
}
