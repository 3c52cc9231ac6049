//! Where the parts of a review go, in each kind of window.

use super::cursor::ReviewCursor;
use super::timeline::Timeline;
use super::{Command, Review, Tab, moments};
use crate::mines::Status;
use crate::mines::progress::Row;
use crate::mines::replays::Recording;
use crate::mines::review::MomentKind;
use crate::mines::screens::names::{self, precise, size_name};
use crate::puzzle::text::clock;
use crate::puzzle::{Date, Rules};
use crate::text::{Message, msg};
use crate::ui::widgets::{
    self, ButtonStyle, button, card, column, icon_button, label, note, paragraph, row, scroll,
    segments, stack, title,
};
use crate::ui::{
    Align, BoardMode, Icon, Id, Ink, Role, Space, TextStyle, View, ViewContext, WindowKind, size,
    width,
};

/// The share of a wide window that the list has, and of a sideways one that the board leaves.
const LIST_SHARE: f32 = 0.3;
const SIDE_SHARE: f32 = 0.55;
/// Room that is kept for a proof's sentence, so that the board need not move from one to the next.
const WORDS_HEIGHT: f32 = 84.0;
const WIDE_TIMELINE_HEIGHT: f32 = 76.0;

impl Review {
    pub(super) fn page(&self, cx: &ViewContext) -> View<'_, Command> {
        let body = match (&self.clicks, self.tab) {
            (Some(clicks), _) => clicks.view(cx).map(Command::Clicks),
            (None, Tab::Time) => self.time_tab(),
            (None, _) => self.moments_tab(cx),
        };
        column([self.header(cx), body.grow()])
    }

    /// The bar and the tabs, which are inside it where there is room.
    fn header(&self, cx: &ViewContext) -> View<'_, Command> {
        let (record, window) = (&self.recording.record, cx.window_kind());
        let name = match window {
            WindowKind::Wide => Message::facts([
                msg!("review-title"),
                size_name(record.setup.spec()),
                precise(record.duration()),
            ]),
            WindowKind::Narrow => {
                Message::facts([msg!("review-title"), precise(record.duration())])
            }
            WindowKind::Sideways => msg!("review-title"),
        };
        let figures = || (window == WindowKind::Narrow).then(|| self.figures_in_a_line());
        let caption = self.origin().or_else(figures).map(|it| label(TextStyle::Caption, it));
        let words = column([title(name)]).with(caption.map(|it| it.ink(Ink::Secondary)));
        let bar = |tabs: Option<_>| {
            let parts = row([widgets::back_button(), words.grow()]).with(tabs);
            let parts = parts.with(self.copy_button()).gap(Space::Tight);
            parts.pad(Space::Small, Space::None).min_height(size::BAR)
        };
        match window {
            WindowKind::Narrow => {
                column([bar(None), column([self.tabs()]).pad(Space::Small, Space::None)])
            }
            _ => bar(Some(self.tabs().prefer_width(width::PANEL))),
        }
    }

    fn tabs(&self) -> View<'_, Command> {
        let is_laid = self.recording.record.setup.layout().is_some();
        let tabs = [
            (msg!("mines-review-moments"), Tab::Moments),
            (msg!("mines-clicks-tab"), Tab::Clicks),
            (msg!("mines-review-time"), Tab::Time),
        ];
        let tabs = tabs.into_iter().filter(|&(_, tab)| is_laid || tab != Tab::Clicks);
        segments(msg!("mines-review-tabs"), tabs, self.tab, Command::Tab)
    }

    /// Who played a replay, and on which day.
    fn origin(&self) -> Option<Message> {
        let Recording { player, started, .. } = &self.recording;
        let day = started.map(|started| Message::verbatim(Date::at(started)));
        let facts: Vec<Message> = player.iter().map(Message::verbatim).chain(day).collect();
        (!facts.is_empty()).then(|| Message::facts(facts))
    }

    fn moments_tab(&self, cx: &ViewContext) -> View<'_, Command> {
        let body = match cx.window_kind() {
            WindowKind::Wide => self.wide(cx),
            _ if self.wants_list => self.list_alone(),
            WindowKind::Narrow => self.narrow(cx),
            WindowKind::Sideways => self.sideways(cx),
        };
        body.on_key(',', Command::Previous).on_key('.', Command::Next)
    }

    fn wide(&self, cx: &ViewContext) -> View<'_, Command> {
        let words = self.words(WindowKind::Wide).height(WORDS_HEIGHT).max_width(width::WIDE);
        let main = column([self.board(), words]).gap(Space::Small);
        let list = if self.findings.moments.is_empty() { self.praise() } else { self.list() };
        let side = column([widgets::figures(self.figures()), list, self.offers(WindowKind::Wide)])
            .gap(Space::Small);
        let side = side.width((LIST_SHARE * cx.area.w).clamp(width::PANEL, width::NARROW));
        let both = row([main.grow(), side]).gap(Space::Large).align(Align::Stretch);
        let body =
            column([both.grow(), self.timeline(cx.area.w).prefer_height(WIDE_TIMELINE_HEIGHT)]);
        let body = body.gap(Space::Medium).pad(Space::Large, Space::None);
        let foot_margin = stack([]).height(Space::Large.pixels());
        column([body.grow(), foot_margin])
    }

    fn narrow(&self, cx: &ViewContext) -> View<'_, Command> {
        let words = self.words(cx.window_kind()).height(WORDS_HEIGHT.min(0.14 * cx.area.h));
        let body = column([self.board()]).with(self.stepper()).with(words);
        let body = body.with_all([self.timeline(cx.area.w), self.offers(cx.window_kind())]);
        body.gap(Space::Tight).pad(Space::Small, Space::Tight)
    }

    fn sideways(&self, cx: &ViewContext) -> View<'_, Command> {
        let width = (SIDE_SHARE * cx.area.w).min(width::DIALOG);
        let below = column(self.stepper())
            .with_all([self.words(cx.window_kind()).grow(), self.offers(cx.window_kind())]);
        let side = below.gap(Space::Tight).width(width);
        let main = column([self.board(), self.timeline(cx.area.w - width)]).gap(Space::Tight);
        let both = row([side, main.grow()]).gap(Space::Small).align(Align::Stretch);
        both.pad(Space::Tight, Space::Tight)
    }

    fn list_alone(&self) -> View<'_, Command> {
        let done = button(ButtonStyle::Accent, msg!("done"), Command::List(false));
        let body = column([self.list(), done]).gap(Space::Small).max_width(width::FORM);
        stack([body]).pad(Space::Small, Space::Small)
    }

    fn copy_button(&self) -> View<'_, Command> {
        let name = msg!("mines-copy-position");
        icon_button(ButtonStyle::Bare, Icon::Copy, name, Command::CopyPosition)
            .enabled(self.shown().status() != Status::Won)
    }

    fn board(&self) -> View<'_, Command> {
        let (cursor, recording) = (&self.cursor, &self.recording);
        let board = widgets::board(
            cursor.game.spec().size(),
            BoardMode::Watching,
            cursor.legend(recording.record.setup.kind()),
            |_| Command::Ignore,
            move |canvas, board| cursor.draw(canvas, &board.view, recording),
        );
        board.pad(Space::Tight, Space::Tight)
    }

    fn list(&self) -> View<'_, Command> {
        moments::all(&self.findings.moments, &self.ranking, self.chosen, self.list_resets)
    }

    fn stepper(&self) -> Option<View<'_, Command>> {
        let moments = &self.findings.moments;
        (!moments.is_empty()).then(|| {
            moments::one(
                moments,
                &self.ranking,
                self.chosen,
                self.neighbours().map(|it| it.is_some()),
            )
        })
    }

    fn praise(&self) -> View<'_, Command> {
        let words =
            [paragraph(TextStyle::Title, msg!("mines-review-nothing")), note(self.verdict())];
        let middle = column(words).gap(Space::Small).centered().justify(Align::Center);
        card(middle).pad(Space::Large, Space::Large).grow()
    }

    /// What is said of a game with no moments.
    fn verdict(&self) -> Message {
        match (self.findings.exact, self.result.as_ref().is_some_and(|result| result.won)) {
            (false, _) => msg!("mines-review-too-tangled"),
            (true, true) => msg!("mines-review-flawless"),
            (true, false) => msg!("mines-review-sound"),
        }
    }

    /// What there is to say of this point of the game, and the way on through a proof.
    fn words(&self, window: WindowKind) -> View<'_, Command> {
        let ReviewCursor { time, game, advice, steps_taken, .. } = &self.cursor;
        let words = self.cursor.message().unwrap_or_else(|| {
            if self.findings.moments.is_empty() && window != WindowKind::Wide {
                return self.verdict();
            }
            let (solved, time) =
                (self.findings.solved_by(*time), Message::verbatim(clock(time / 1000)));
            msg!("mines-review-solved", solved, time)
        });
        let words = paragraph(TextStyle::Detail, words);
        let page = Id::of(&(Role::Text, self.chosen, steps_taken));
        let words = scroll(column([words.live(true)]).justify(Align::Center)).id(page);
        let next = advice.as_ref().filter(|it| it.has_several()).map(|advice| {
            let icon = if advice.has_more(game.tiles()) { Icon::Forward } else { Icon::Restart };
            icon_button(ButtonStyle::Quiet, icon, msg!("mines-review-next-step"), Command::NextStep)
                .on_key('h', Command::NextStep)
        });
        card(row([words]).with(next.map(|it| stack([it]))).gap(Space::Small).align(Align::Stretch))
            .pad(Space::Medium, Space::Tight)
    }

    fn timeline(&self, width: f32) -> View<'_, Command> {
        let duration = self.recording.record.duration();
        Timeline { findings: &self.findings, duration, now: self.cursor.time }.view(width)
    }

    fn offers(&self, window: WindowKind) -> View<'_, Command> {
        let is_open = !self.cursor.game.is_over() && self.recording.record.setup.layout().is_some();
        let play = button(ButtonStyle::Accent, msg!("review-play"), Command::PlayFromHere)
            .enabled(is_open);
        let learn = self.cursor.topic.map(|topic| {
            let caption = match window {
                WindowKind::Wide => msg!("mines-review-lesson-on", topic = &topic),
                _ => msg!("mines-review-lesson"),
            };
            button(ButtonStyle::Quiet, caption, Command::Learn(topic))
                .named(msg!("mines-review-lesson"))
        });
        match window {
            WindowKind::Wide => column(learn).with(play).gap(Space::Small),
            _ => row([play.grow()]).with(learn.map(View::grow)).gap(Space::Small),
        }
    }

    /// The speed, the efficiency and the guesses, each with its caption.
    pub(super) fn figures(&self) -> [(Message, Message); 3] {
        let (result, findings) = (self.result.as_ref(), &self.findings);
        let [needless, forced] =
            [MomentKind::NeedlessGuess, MomentKind::ForcedGuess].map(|kind| findings.count(kind));
        let guesses = match (needless, forced) {
            (1.., 0) => msg!("mines-review-needless-guesses", count = needless),
            (0, 1..) => msg!("mines-review-forced-guesses", count = forced),
            _ => msg!("mines-review-guesses", count = needless + forced),
        };
        [
            (names::speed(result.and_then(Row::bbbv_per_second)), msg!("mines-review-speed")),
            (names::efficiency(result.and_then(Row::efficiency)), msg!("mines-review-efficiency")),
            ((needless + forced).into(), guesses),
        ]
    }

    /// The same where room is short, with no word of what kind the guesses were.
    fn figures_in_a_line(&self) -> Message {
        let [speed, efficiency, (count, _)] = self.figures();
        let guesses = (count.clone(), msg!("mines-review-guesses", count));
        let each =
            |(figure, caption): (Message, Message)| msg!("mines-review-figure", figure, caption);
        Message::facts([speed, efficiency, guesses].map(each))
    }
}
