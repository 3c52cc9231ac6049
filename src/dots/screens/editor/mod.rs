//! The level editor.

mod brush;
mod conversion;
mod draft;
mod edit;
mod painting;
mod palette;
mod panels;
mod par;
mod recolor;
mod sheet;
mod tuning;

use serde_json::{Value, json};

use super::guide;
use super::source::Source;
use crate::dots::progress::my_levels;
use crate::dots::{Dots, Goal, Level, Problem, Queue, Riddle, StartCell, UNTITLED};
use crate::play::{names, sharing};
use crate::puzzle::text::slug;
use crate::puzzle::{Rules, Size, code, json};
use crate::text::msg;
use crate::ui::widgets::{
    ButtonStyle, bar, button, column, heading, icon_button, label, note, over, row, scroll,
    segments, stack, title, wrap, zoom_buttons,
};
use crate::ui::{
    Address, Align, Context, Env, Gesture, Icon, Id, Ink, Key, Lazy, Place, Request, Route, Screen,
    Shortcut, Space, TextStyle, View, ViewContext, WindowKind, width,
};
use draft::Draft;
use edit::{Edit, FIRST_MOVES};
use painting::Painting;
use palette::Palette;
use panels::Words;
use par::ParProof;
use recolor::Recolor;
use tuning::Tuning;

pub use panels::scene_tile;

const FOOTER_HEIGHT: f32 = 68.0;
/// A narrow window at least this high has a line for the chosen brush.
const ROOMY_HEIGHT: f32 = 620.0;
const WIDEST_PANEL: f32 = 380.0;
const FEWEST_COLORS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Paint,
    Rules,
    Goals,
    Finish,
}

#[derive(Clone, Debug)]
pub enum Command {
    Tab(Tab),
    Edit(Edit),
    Palette(palette::Command),
    Paint(Gesture),
    Recolor(recolor::Command),
    Tune(tuning::Command),
    Zoom(f32),
    Undo,
    Redo,
    Test,
    Share,
    SaveAsFile,
    Guide,
}

pub struct Editor {
    draft: Draft,
    tab: Tab,
    palette: Palette,
    painting: Painting,
    recolor: Recolor,
    tuning: Tuning,
    proof: ParProof,
    words: Words,
    /// The whole text of the field that was last typed in.
    typed: String,
}

impl Editor {
    /// Of a file in My levels.
    pub fn new(file: String, level: Level) -> Self {
        Self {
            palette: Palette::of(&level),
            draft: Draft::new(file, level),
            tab: Tab::Paint,
            painting: Painting::default(),
            recolor: Recolor::default(),
            tuning: Tuning::Idle,
            proof: ParProof::default(),
            words: Words::default(),
            typed: String::new(),
        }
    }

    /// Of a level with no file yet. If `is_saved` it joins My levels at once, and otherwise at its
    /// first change.
    fn of_new(level: Level, is_saved: bool) -> impl Route {
        Lazy(move |env: &mut Env| {
            let file = my_levels::file_for(&level.name, env.rng.bits());
            if is_saved {
                my_levels::save(&mut env.store, &file, &level);
            }
            Box::new(Self::new(file, level)).open(env)
        })
    }

    pub fn of_copy(level: &Level) -> impl Route + use<> {
        Self::of_new(level.clone(), true)
    }

    pub fn of_new_level() -> impl Route {
        let blank = Level::blank(UNTITLED.into(), Size::new(7, 7));
        let goals = vec![(Goal::Score, 5000)];
        Self::of_new(Level { moves: Some(FIRST_MOVES), goals, loops: true, ..blank }, false)
    }

    pub fn of_new_riddle() -> impl Route {
        const SIDE: u16 = 5;
        let blank = Level::blank(UNTITLED.into(), Size::new(SIDE, SIDE));
        let layout = blank.layout.map(|_| StartCell::Empty);
        let queue = Queue::from_rows(vec![vec![None; SIDE.into()]; 2]);
        let riddle = Some(Riddle { queue, ..Riddle::default() });
        Self::of_new(Level { layout, goals: vec![(Goal::Dots, 0)], riddle, ..blank }, false)
    }

    /// Says whether the level has been changed elsewhere.
    fn catch_up(&mut self, cx: &mut Context) -> bool {
        let is_newer = self.draft.catch_up(cx.env);
        if is_newer {
            // What the bots found holds only for the level that they played.
            self.tuning = Tuning::Idle;
            self.recolor.close();
            cx.notice(msg!("editor-changed-elsewhere"));
        }
        is_newer
    }

    fn show_words(&mut self, env: &Env) {
        self.words = Words::of(self.draft.level(), &self.typed, &env.catalogue);
    }

    fn bar(&self) -> View<'_, Command> {
        let history = |icon, name, command: Command, letter, enabled| {
            let button =
                icon_button(ButtonStyle::Bare, icon, name, command.clone()).enabled(enabled);
            button.on_key(Shortcut::Control(letter), command)
        };
        let undo =
            history(Icon::Undo, msg!("editor-undo"), Command::Undo, 'z', self.draft.can_undo());
        let redo =
            history(Icon::Redo, msg!("editor-redo"), Command::Redo, 'y', self.draft.can_redo());
        let name = column([title(names::name(&self.draft.level().name))]);
        let verdict =
            self.proof.verdict().map(|verdict| label(TextStyle::Body, verdict).ink(Ink::Secondary));
        bar(None, name.with(verdict), vec![row([undo, redo])])
    }

    fn tabs(&self) -> View<'_, Command> {
        let tabs = [
            (msg!("editor-paint"), Tab::Paint),
            (msg!("editor-rules"), Tab::Rules),
            (msg!("editor-goals"), Tab::Goals),
            (msg!("editor-finish"), Tab::Finish),
        ];
        segments(msg!("editor-tab"), tabs, self.tab, Command::Tab)
    }

    fn small_palette(&self, has_caption: bool) -> View<'_, Command> {
        let palette =
            column([self.palette.rows()]).with(has_caption.then(|| self.palette.caption()));
        palette.gap(Space::Tight).map(Command::Palette)
    }

    fn panel(&self, cx: &ViewContext) -> View<'_, Command> {
        let level = self.draft.level();
        let content = match self.tab {
            Tab::Paint if cx.window_kind() == WindowKind::Wide => {
                let palette = column([self.palette.named()]).with(self.palette.field());
                palette.gap(Space::Small).map(Command::Palette)
            }
            Tab::Paint => self.small_palette(true),
            Tab::Rules => panels::rules(level).map(Command::Edit),
            Tab::Goals => panels::goals(level).map(Command::Edit),
            Tab::Finish => {
                let share = button(ButtonStyle::Quiet, sharing::caption(cx.env), Command::Share);
                let save =
                    button(ButtonStyle::Quiet, msg!("editor-save-as-file"), Command::SaveAsFile);
                column([
                    self.words.view().map(Command::Edit),
                    panels::scenes(level).map(Command::Edit),
                ])
                .with(match level.is_riddle() {
                    true => Recolor::panel(level).map(Command::Recolor),
                    false => Tuning::panel(&self.draft).map(Command::Tune),
                })
                .with_all([
                    heading(msg!("editor-share")),
                    wrap(2, [share.enabled(self.draft.playable().is_ok()).grow(), save.grow()])
                        .gap(Space::Small),
                ])
                .gap(Space::Small)
            }
        };
        scroll(column([content]).pad(Space::Small, Space::Small)).id(Id::of(&self.tab))
    }

    /// Offers a goal for what the brush has painted, unless the level has some other problem.
    fn goal_offer(&self) -> Option<View<'_, Command>> {
        let is_sound = matches!(self.draft.playable(), Ok(_) | Err(Problem::NoGoal));
        let goal = self.palette.goal().filter(|_| self.tab == Tab::Paint && is_sound)?;
        let count = edit::goal_to_offer(self.draft.level(), goal)?;
        Some(row([panels::add_goal_button(goal, count).map(Command::Edit)]))
    }

    /// Offers to recolour a riddle that has no par worth the name, or that has just been recoloured.
    /// Finish has a button of its own.
    fn recolor_offer(&self, cx: &ViewContext) -> Option<View<'_, Command>> {
        let level = self.draft.level();
        let is_wanted = level.par().is_none_or(|par| par < 2) || self.recolor.has_made(level);
        let is_riddle = self.draft.playable().is_ok_and(|level| level.is_riddle());
        (is_riddle && is_wanted && self.tab != Tab::Finish).then(|| {
            let advice = (cx.window_kind() == WindowKind::Wide).then(|| self.advice().grow());
            row(advice).with(Recolor::button(level).map(Command::Recolor)).gap(Space::Small)
        })
    }

    fn advice(&self) -> View<'_, Command> {
        match (self.draft.playable(), self.tab) {
            (Err(problem), _) => note(problem).ink(Ink::Danger).live(true),
            (_, Tab::Paint) => note(self.palette.advice()),
            (_, Tab::Rules) => note(msg!("editor-advice-rules")),
            _ if self.draft.level().is_riddle() => note(msg!("riddle-advice")),
            (_, Tab::Goals) => note(msg!("editor-advice-goals")),
            (_, Tab::Finish) => note(msg!("editor-advice-finish")),
        }
    }

    /// An offer, a problem or advice, beside the button that plays the level.
    fn footer(&self, cx: &ViewContext) -> View<'_, Command> {
        let words = self.goal_offer().or_else(|| self.recolor_offer(cx));
        let words = words.unwrap_or_else(|| self.advice());
        let test = button(ButtonStyle::Accent, msg!("editor-test"), Command::Test)
            .enabled(self.draft.playable().is_ok());
        let zoom =
            cx.board.filter(|board| board.view.needs_zoom()).map(|_| zoom_buttons(Command::Zoom));
        let line = row([words.grow()]).with(zoom).with(test).gap(Space::Small);
        let line = line.pad(Space::Large, Space::Tight).prefer_height(FOOTER_HEIGHT);
        // Only a problem may take more room, or the board would move under the brush.
        let is_painting = self.tab == Tab::Paint && self.draft.playable().is_ok();
        if is_painting { line.max_height(FOOTER_HEIGHT) } else { line }
    }

    fn workspace(&self, cx: &ViewContext) -> View<'_, Command> {
        let margin = match cx.window_kind() {
            WindowKind::Wide => Space::Wide,
            _ if cx.area.h >= ROOMY_HEIGHT => Space::Medium,
            _ => Space::Tight,
        };
        let board = || Painting::board(self.draft.level(), margin).map(Command::Paint);
        let tabs = stack([self.tabs()]).pad(Space::Small, Space::None);
        let workspace = match (cx.window_kind(), self.tab) {
            (WindowKind::Narrow, Tab::Paint) => {
                column([tabs, board(), self.small_palette(cx.area.h >= ROOMY_HEIGHT)])
                    .gap(Space::Tight)
            }
            (WindowKind::Narrow, _) => column([tabs, self.panel(cx)]),
            (WindowKind::Sideways | WindowKind::Wide, _) => {
                let side =
                    column([tabs, self.panel(cx)]).width((0.62 * cx.area.w).min(WIDEST_PANEL));
                row([board(), side]).align(Align::Stretch)
            }
        };
        workspace.pad(Space::Small, Space::None).grow()
    }
}

impl Screen for Editor {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let editor =
            stack([column([self.bar(), self.workspace(cx), self.footer(cx)])
                .max_width(width::WORKSPACE)]);
        let tuning = self.tuning.dialog().map(|dialog| dialog.map(Command::Tune));
        let recolor = self.recolor.dialog(self.draft.level()).map(|it| it.map(Command::Recolor));
        over(editor, tuning.or(recolor)).on_key(Key::F1, Command::Guide)
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        let changes = matches!(
            command,
            Command::Edit(_)
                | Command::Paint(_)
                | Command::Recolor(_)
                | Command::Tune(_)
                | Command::Undo
                | Command::Redo
        );
        if self.catch_up(cx) && changes {
            return;
        }
        if let Command::Edit(Edit::Name(text) | Edit::Tip(text) | Edit::Insight(text)) = &command {
            self.typed.clone_from(text);
        }
        match command {
            Command::Tab(tab) => self.tab = tab,
            // It sees to the goals and the deals itself.
            Command::Edit(edit @ Edit::SwitchForm) => {
                self.draft.replace(edit.apply(&self.draft), cx)
            }
            Command::Edit(edit) => match edit.apply(&self.draft) {
                level if level.colors.len() < FEWEST_COLORS => {
                    cx.notice(msg!("editor-too-few-colors"))
                }
                level => self.draft.change(level, cx),
            },
            Command::Palette(command) => self.palette.update(command, cx),
            Command::Paint(gesture) => {
                self.painting.update(gesture, self.palette.brush(), &mut self.draft, cx)
            }
            Command::Recolor(command) => self.recolor.update(command, self.draft.level(), cx),
            Command::Tune(command) => self.tuning.update(command, &mut self.draft, cx),
            Command::Zoom(factor) => cx.zoom(factor),
            Command::Undo => self.draft.undo(cx),
            Command::Redo => self.draft.redo(cx),
            Command::Test => {
                if let Ok(level) = self.draft.playable() {
                    cx.push(Source::Trial(level.clone()));
                }
            }
            Command::Share => {
                if let Ok(level) = self.draft.playable() {
                    share(level, cx);
                }
            }
            Command::SaveAsFile => save_as_file(self.draft.level(), cx),
            Command::Guide => cx.push(guide::page()),
        }
        self.show_words(cx.env);
        self.palette.fit_to(self.draft.level());
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, Place::Editor(self.draft.file().into()))
    }

    fn facts(&self) -> Value {
        json!({"screen": "editor", "level": self.draft.level()})
    }

    fn tick(&mut self, cx: &mut Context) {
        self.show_words(cx.env);
        self.palette.fit_to(self.draft.level());
        self.tuning.tick(cx);
        if let Some(level) = self.recolor.tick(self.draft.level(), cx)
            && !self.catch_up(cx)
        {
            cx.announce(msg!("recolor-done", par = level.par().unwrap_or(0)));
            self.draft.end_stroke();
            self.draft.replace(level, cx);
        }
        // A frame has time for one job.
        if !self.recolor.is_running() {
            self.proof.tick(&mut self.draft, cx);
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.catch_up(cx);
    }

    fn enter(&mut self, cx: &mut Context) {
        self.catch_up(cx);
        if let Ok(level) = self.draft.playable() {
            my_levels::remember_first_id(level, &mut cx.env.store, cx.env.date);
        }
    }
}

pub fn save_as_file(level: &Level, cx: &mut Context) {
    let name = format!("{}.json", slug(&level.name));
    cx.ask(Request::SaveFile { name, bytes: level.to_file().into_bytes() });
}

pub fn share(level: &Level, cx: &mut Context) {
    sharing::share(cx, code::CodeKind::Level, &json::compact(level));
}
