//! A lesson: its idea on an example, and then positions until enough are solved unaided.

use serde_json::{Value, json};

use super::exercise::{self, Exercise};
use super::exercise_view;
use crate::mines::Minesweeper;
use crate::mines::lessons::{Finder, Notebook, Topic};
use crate::play::{draw_confetti, working_page};
use crate::puzzle::Rules;
use crate::sound::Sound;
use crate::text::{Message, msg};
use crate::ui::widgets::{ButtonStyle, Menu, Offer, over, picture, stack, title};
use crate::ui::{
    Address, AnyScreen, Context, Env, Place, Rect, Role, Route, Screen, View, ViewContext, size,
};

/// How many positions are to be solved at the first try.
const TO_PASS: u8 = 4;
/// Everyone is shown the same example.
const EXAMPLE_SEED: u64 = 0;

pub struct OpenLesson(pub Topic);

#[derive(Clone, Debug)]
enum Command {
    Exercise(exercise::Command),
    Open(Topic),
    Done,
}

struct Lesson {
    topic: Topic,
    exercise: Option<Exercise>,
    /// It looks for the next position while the player is at this one.
    finder: Option<Finder>,
    next_exercise: Option<Exercise>,
    is_introduced: bool,
    mastered: u8,
    passed_at: Option<f64>,
}

impl Route for OpenLesson {
    fn open(self: Box<Self>, env: &mut Env) -> Box<dyn AnyScreen> {
        let lesson = Lesson {
            topic: self.0,
            exercise: None,
            finder: Some(Finder::new(self.0, EXAMPLE_SEED)),
            next_exercise: None,
            is_introduced: false,
            mastered: 0,
            passed_at: None,
        };
        Box::new(lesson).open(env)
    }
}

impl Lesson {
    fn progress_meter<'a, C: 'a>(&self) -> View<'a, C> {
        let mastered = self.mastered;
        let meter = picture(move |canvas, room| {
            let pitch = room.w / f32::from(TO_PASS);
            for pip in 0..TO_PASS {
                let color =
                    if pip < mastered { canvas.theme.highlight } else { canvas.theme.quiet };
                let bar = Rect { x: room.x + f32::from(pip) * pitch, w: pitch - room.h, ..room };
                canvas.fill(bar, room.h, color);
            }
        });
        let value = msg!("lessons-solved", count = mastered, most = TO_PASS);
        meter.height(size::METER).min_width(size::TOUCH).role(Role::Meter).named(value)
    }

    fn passed_dialog(&self) -> Menu<Command> {
        let menu = Menu::new(msg!("lessons-passed"), msg!("done"), Command::Done);
        let onward = |next: Topic| {
            Offer::new(msg!("lessons-next", title = &next), Command::Open(next))
                .look(ButtonStyle::Accent)
        };
        match self.topic.next() {
            Some(next) => menu.exit_last().offers([onward(next)]),
            None => menu.words(msg!("lessons-last")),
        }
    }

    fn update_exercise(&mut self, command: exercise::Command, cx: &mut Context) {
        let Some(exercise) = &mut self.exercise else { return };
        let was_tried = exercise.is_being_tried();
        let is_done = exercise.update(command, cx);
        if was_tried && exercise.is_mastered() {
            self.mastered += 1;
        }
        if self.mastered == TO_PASS {
            Notebook::change(&mut cx.env.store, |notebook| notebook.pass(self.topic));
        }
        if is_done && self.mastered == TO_PASS {
            self.passed_at = Some(cx.now());
            cx.play(Sound::Win(3));
        } else if is_done {
            self.exercise = self.next_exercise.take();
            cx.release_focus();
        }
    }
}

impl Screen for Lesson {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let name = Message::from(&self.topic);
        let page = match &self.exercise {
            Some(exercise) => exercise_view::view(exercise, title(name), self.progress_meter(), cx),
            None => working_page(name, msg!("lessons-looking"), None, None),
        };
        let confetti = self
            .passed_at
            .map(|at| picture(move |canvas, area| draw_confetti(canvas, area, 0.2, at, 2400.0)));
        stack([over(
            page.map(Command::Exercise),
            self.passed_at.map(|_| self.passed_dialog().view()),
        )])
        .with(confetti)
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Exercise(command) => self.update_exercise(command, cx),
            Command::Open(topic) => cx.replace(OpenLesson(topic)),
            Command::Done => cx.pop(),
        }
    }

    fn address(&self) -> Address {
        Address::of(Minesweeper::NAME, Place::Lesson(self.topic.key().into()))
    }

    fn facts(&self) -> Value {
        let mut facts = self.exercise.as_ref().map_or(json!({}), Exercise::facts);
        facts["screen"] = json!("lesson");
        facts
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.next_exercise.is_some() {
            return;
        }
        let finder = self.finder.get_or_insert_with(|| Finder::new(self.topic, cx.env.rng.bits()));
        let Some(drill) = cx.work(finder) else { return };
        self.finder = None;
        let found = match std::mem::replace(&mut self.is_introduced, true) {
            true => Exercise::new(drill),
            false => Exercise::example(drill, self.topic.idea(), cx),
        };
        match self.exercise {
            None => self.exercise = Some(found),
            Some(_) => self.next_exercise = Some(found),
        }
    }
}
