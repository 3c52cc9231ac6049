//! Looking for a win of a deal, to show as a replay.

use crate::dots::bots::find_any_win;
use crate::dots::progress::lasting_help;
use crate::dots::screens::board::BoardPainter;
use crate::dots::{Action, Dots, MOVE_TIME, Path, Setup};
use crate::play::{Replay, message_page, working_page};
use crate::puzzle::{Millis, Record, Rules, Stamped, Task};
use crate::scenery::Backdrop;
use crate::text::msg;
use crate::ui::widgets::{ButtonStyle, button, note};
use crate::ui::{Address, Context, Place, Screen, View, ViewContext};

/// Time to take in the board before a move, and to follow each of its dots.
const PAUSE: Millis = 1500;
const PER_DOT: Millis = 70;

#[derive(Clone, Debug)]
pub struct Done;

pub struct WatchWin {
    setup: Setup,
    backdrop: Backdrop,
    /// Until it has ended.
    search: Option<Task<'static, Option<Vec<Path>>>>,
}

impl WatchWin {
    pub fn new(setup: Setup, backdrop: Backdrop) -> Self {
        let deal = setup.clone();
        let search = Task::new(|runner| async move { find_any_win(&runner, &deal).await });
        Self { setup, backdrop, search: Some(search) }
    }
}

/// No move comes later than the search made it, so a timed level is still won.
fn paced(setup: Setup, paths: Vec<Path>) -> Record<Dots> {
    let limit = setup.level.time_limit().unwrap_or(Millis::MAX);
    let mut actions = Vec::new();
    let mut at = 0;
    for path in paths {
        at += (PAUSE + PER_DOT * path.length() as Millis).min(MOVE_TIME);
        actions.push(Stamped { at: at.min(limit), action: Action::Clear(path) });
    }
    Record::new(setup, actions)
}

impl Screen for WatchWin {
    type Command = Done;

    fn view(&self, cx: &ViewContext) -> View<'_, Done> {
        let name = msg!("watch-title");
        let page = match &self.search {
            Some(search) => {
                let remark = Some(msg!("watch-knows"));
                working_page(name, msg!("watch-working"), Some(search.progress()), remark)
            }
            None => {
                let done = button(ButtonStyle::Accent, msg!("done"), Done);
                message_page(name, msg!("watch-none"), [note(msg!("watch-none-more")), done])
            }
        };
        self.backdrop.behind(page, cx.env.theme())
    }

    fn update(&mut self, _: Done, cx: &mut Context) {
        cx.pop();
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, Place::WatchWin)
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(found) = self.search.as_mut().and_then(|search| cx.work(search)) else { return };
        self.search = None;
        if let Some(paths) = found {
            lasting_help::mark_watched(&self.setup, &mut cx.env.store, cx.env.date);
            let replay = Replay::<BoardPainter>::new(paced(self.setup.clone(), paths));
            cx.replace(replay.before(Some(self.backdrop)).titled(msg!("watch-title")));
        }
    }
}
