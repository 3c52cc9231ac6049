//! A lesson: its idea on an example, and then positions until enough are solved unaided.

use serde_json::{Value, json};

use super::exercise::{self, Exercise};
use super::{exercise_view, pictures};
use crate::mines::Minesweeper;
use crate::mines::lessons::{Finder, Notebook, Topic};
use crate::mines::screens::backdrop;
use crate::play::{draw_confetti, working_page};
use crate::puzzle::Rules;
use crate::sound::Sound;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, Offer, bar, buttons, card, column, first_that_fits, label, note, picture, stack,
    title,
};
use crate::ui::{
    Address, AnyScreen, Context, Env, Place, Rect, Role, Route, Screen, Space, TextStyle, View,
    ViewContext, size, width,
};

/// How many positions are to be solved at the first try.
const TO_PASS: u8 = 4;
/// Everyone is shown the same example.
const EXAMPLE_SEED: u64 = 0;
const PICTURE_HEIGHT: f32 = 132.0;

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

    /// The lesson's picture under confetti, and the way on.
    fn passed_page<'a>(&self, at: f64) -> View<'a, Command> {
        let (next, done) = (self.topic.next(), Offer::new(msg!("done"), Command::Done));
        let offers = match next {
            Some(next) => {
                let onward = Offer::new(msg!("lessons-next", title = &next), Command::Open(next));
                vec![onward.look(ButtonStyle::Accent), done]
            }
            None => vec![done.look(ButtonStyle::Accent)],
        };
        let headline = label(TextStyle::Title, msg!("lessons-passed")).role(Role::Heading);
        let all =
            column([pictures::of(self.topic).prefer_height(PICTURE_HEIGHT), headline.live(true)])
                .with(next.is_none().then(|| note(msg!("lessons-last"))))
                .with(buttons(1, offers));
        let all = card(all.gap(Space::Medium).centered()).pad(Space::Large, Space::Large);
        let middle =
            first_that_fits([all.max_width(width::DIALOG)]).pad(Space::Large, Space::Small);
        let confetti = picture(move |canvas, area| draw_confetti(canvas, area, 0.36, at, 2800.0));
        stack([
            confetti,
            column([bar(None, title((&self.topic).into()), Vec::new()), middle.grow()]),
        ])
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
            cx.release_focus();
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
        if let Some(at) = self.passed_at {
            return backdrop::behind(self.passed_page(at), cx.env);
        }
        let name = Message::from(&self.topic);
        let page = match &self.exercise {
            Some(exercise) => exercise_view::view(exercise, title(name), self.progress_meter(), cx),
            None => {
                backdrop::behind(working_page(name, msg!("lessons-looking"), None, None), cx.env)
            }
        };
        page.map(Command::Exercise)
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
