//! The settings screen.

use std::cell::Cell;
use std::rc::Rc;

use super::scenes::SceneChooser;
use crate::app::backup;
use crate::play::Games;
use crate::puzzle::Scene;
use crate::scenery::Backdrop;
use crate::sound::Sound;
use crate::store::StorageError;
use crate::text::{Language, Message, msg};
use crate::ui::widgets::{
    ButtonStyle, Menu, Offer, button, buttons, column, labelled, note, over, page, raised, row,
    segments, slider, stack, switch, title,
};
use crate::ui::{
    Address, Align, Context, Env, Override, Request, Screen, Settings, Space, View, ViewContext,
    radius, width,
};

#[derive(Clone, Debug)]
pub enum Command {
    Change(SettingChange),
    FullScreen(bool),
    Export,
    Import,
    AskToMakeRoom,
    MakeRoom,
    CloseQuestion,
}

#[derive(Clone, Copy, Debug)]
pub enum SettingChange {
    Language(Option<Language>),
    Dark(Override),
    ReducedMotion(Override),
    Scene(Scene),
    Symbols(bool),
    Hints(bool),
    Volume(u8),
    Music(u8),
    Vibration(bool),
    QuestionMarks(bool),
    ClickToChord(bool),
    FadeNumbers(bool),
    SpeedLayout(bool),
    CellSize(Option<u8>),
    LongPress(u16),
}

impl SettingChange {
    fn apply(self, settings: &mut Settings) {
        match self {
            Self::Language(language) => settings.language = language,
            Self::Dark(choice) => settings.dark = choice,
            Self::ReducedMotion(choice) => settings.reduced_motion = choice,
            Self::Scene(scene) => settings.scene = scene,
            Self::Symbols(on) => settings.symbols = on,
            Self::Hints(on) => settings.hints = on,
            Self::Volume(percent) => settings.volume = percent,
            Self::Music(percent) => settings.music = percent,
            Self::Vibration(on) => settings.vibration = on,
            Self::QuestionMarks(on) => settings.question_marks = on,
            Self::ClickToChord(on) => settings.click_to_chord = on,
            Self::FadeNumbers(on) => settings.fade_numbers = on,
            Self::SpeedLayout(on) => settings.set_speed_layout(on),
            Self::CellSize(side) => settings.cell_size = side,
            Self::LongPress(time) => settings.long_press_ms = time,
        }
    }
}

pub struct SettingsPage {
    games: Games,
    scenes: SceneChooser,
    question: Option<Menu<Command>>,
    exporting_until: Rc<Cell<f64>>,
}

impl SettingsPage {
    pub fn new(games: Games) -> Self {
        Self {
            games,
            scenes: SceneChooser::default(),
            question: None,
            exporting_until: Rc::default(),
        }
    }
}

fn choice<'a, T: PartialEq>(
    caption: Message,
    options: impl IntoIterator<Item = (Message, T)>,
    current: T,
    change: fn(T) -> SettingChange,
) -> View<'a, SettingChange> {
    labelled(caption.clone(), segments(caption, options, current, change))
}

fn look<'a>(settings: Settings, language: Option<Language>) -> View<'a, SettingChange> {
    let named = Language::all().into_iter().map(|it| (Message::verbatim(it.name()), Some(it)));
    let languages = [(msg!("settings-auto"), None)].into_iter().chain(named);
    let options = |off, on| {
        [(msg!("settings-auto"), Override::System), (off, Override::Off), (on, Override::On)]
    };
    let themes = options(msg!("settings-light"), msg!("settings-dark"));
    let motions = options(msg!("settings-full"), msg!("settings-reduced"));
    column([
        title(msg!("settings-look")),
        choice(msg!("settings-language"), languages, language, SettingChange::Language),
        choice(msg!("settings-theme"), themes, settings.dark, SettingChange::Dark),
        choice(
            msg!("settings-motion"),
            motions,
            settings.reduced_motion,
            SettingChange::ReducedMotion,
        ),
        switch(msg!("settings-symbols"), settings.symbols, SettingChange::Symbols),
        switch(msg!("settings-hints"), settings.hints, SettingChange::Hints),
    ])
}

fn volume<'a>(
    name: Message,
    caption: Message,
    percent: u8,
    change: fn(u8) -> SettingChange,
) -> View<'a, SettingChange> {
    let moved = move |share: f32| change(10 * (10.0 * share).round() as u8);
    let slider = slider(name, f32::from(percent) / 100.0, 0.1, moved);
    labelled(caption, slider.value(msg!("percent", percent)))
}

fn sound<'a>(settings: Settings, can_vibrate: bool) -> View<'a, SettingChange> {
    let percent = settings.volume.min(100);
    let caption = msg!("settings-volume-at", percent);
    let effects = volume(msg!("settings-volume"), caption, percent, SettingChange::Volume);
    let percent = settings.music.min(100);
    let caption = msg!("settings-music-at", percent);
    let music = volume(msg!("settings-music"), caption, percent, SettingChange::Music);
    let vibration = can_vibrate
        .then(|| switch(msg!("settings-vibration"), settings.vibration, SettingChange::Vibration));
    column([title(msg!("settings-sound")), effects, music]).with(vibration)
}

fn boards<'a>(settings: Settings) -> View<'a, SettingChange> {
    let sides = [16u8, 20, 24, 32, 44].map(|side| (side.into(), Some(side)));
    let sides = [(msg!("settings-fit"), None)].into_iter().chain(sides);
    let seconds = |time: u16| Message::verbatim(f32::from(time) / 1000.0);
    let delays =
        [200, 350, 500, 800].map(|time| (msg!("seconds-short", time = seconds(time)), time));
    column([
        title(msg!("mines-title")),
        switch(msg!("settings-speed-layout"), settings.speed_layout, SettingChange::SpeedLayout),
        switch(
            msg!("settings-question-marks"),
            settings.question_marks,
            SettingChange::QuestionMarks,
        ),
        switch(msg!("settings-chord"), settings.click_to_chord, SettingChange::ClickToChord),
        switch(msg!("settings-fade"), settings.fade_numbers, SettingChange::FadeNumbers),
        choice(msg!("settings-cell-size"), sides, settings.cell_size, SettingChange::CellSize),
        choice(
            msg!("settings-long-press"),
            delays,
            settings.long_press_ms,
            SettingChange::LongPress,
        ),
    ])
}

fn data<'a>(env: &Env) -> View<'a, Command> {
    let backups = [
        Offer::new(msg!("settings-export"), Command::Export),
        Offer::new(msg!("settings-import"), Command::Import),
    ];
    column([title(msg!("settings-data")), note(msg!("settings-backups"))])
        .with(buttons(2, backups))
        .with(env.is_storage_low.then(|| note(msg!("store-low"))))
        .with(button(
            ButtonStyle::accent_if(env.is_storage_low),
            msg!("store-make-room"),
            Command::AskToMakeRoom,
        ))
}

fn make_room(games: Games, cx: &mut Context) {
    let mut count = 0;
    cx.until_done(Box::new(move |cx| {
        for game in games.iter() {
            match game.thin_out_replays(&mut cx.env.store) {
                Ok(removed) => count += removed,
                Err(StorageError::Pending) => return None,
                Err(cause) => {
                    cx.notice(&cause);
                    return Some(());
                }
            }
        }
        cx.notice(msg!("store-replays-removed", count));
        Some(())
    }));
}

impl Screen for SettingsPage {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let (settings, system) = (cx.env.settings, cx.env.system);
        let full_screen = system
            .full_screen
            .map(|on| switch(msg!("settings-full-screen"), on, Command::FullScreen));
        let mut sections = [
            look(settings, cx.env.chosen_language()).map(Command::Change).with(full_screen),
            sound(settings, system.touch && !system.desktop).map(Command::Change),
            self.scenes.view(SettingChange::Scene, cx).map(Command::Change),
            boards(settings).map(Command::Change),
            data(cx.env),
        ];
        if cx.env.is_storage_low {
            sections.rotate_right(1);
        }
        let cards = sections.map(|section| {
            let inside = stack([section.gap(Space::Small)]).pad(Space::Large, Space::Medium);
            raised(inside, radius::DIALOG)
        });
        let (content, widest) = if cx.area.w >= width::WORKSPACE {
            let [first, second, third, fourth, fifth] = cards;
            let halves = [vec![first, second, third], vec![fourth, fifth]]
                .map(|half| column(half).gap(Space::Large).prefer_width(width::FORM).grow());
            (row(halves).gap(Space::Large).align(Align::Start), width::WORKSPACE)
        } else {
            (column(cards).gap(Space::Medium), width::FORM)
        };
        let page = page(msg!("settings"), widest, content);
        let page = Backdrop::chosen(&settings).behind(page, cx.env.theme());
        over(page, self.question.as_ref().map(Menu::view))
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        self.question = None;
        match command {
            Command::Change(SettingChange::Volume(percent))
                if percent == cx.env.settings.volume => {}
            Command::Change(SettingChange::Music(percent)) if percent == cx.env.settings.music => {}
            Command::Change(change) => {
                cx.env.change_settings(|settings| change.apply(settings));
                match change {
                    SettingChange::Volume(_) => cx.play(Sound::Note(5)),
                    SettingChange::Language(_) => cx.env.asked_language = None,
                    _ => {}
                }
            }
            Command::FullScreen(on) => cx.ask(Request::FullScreen(on)),
            Command::Export => {
                backup::save_as_file(self.games.clone(), self.exporting_until.clone(), cx)
            }
            Command::AskToMakeRoom => {
                let question = Menu::new(
                    msg!("store-make-room-question"),
                    msg!("store-keep-replays"),
                    Command::CloseQuestion,
                );
                self.question = Some(
                    question
                        .words(msg!("store-make-room-about"))
                        .offer(msg!("store-remove-replays"), Command::MakeRoom),
                );
            }
            Command::MakeRoom => make_room(self.games.clone(), cx),
            Command::CloseQuestion => {}
            Command::Import => cx.ask(Request::PickFile),
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.scenes = SceneChooser::load(&self.games, cx.env);
    }

    fn address(&self) -> Address {
        Address::Settings
    }
}
