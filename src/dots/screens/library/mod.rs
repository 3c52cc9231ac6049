//! My levels: what the player has made or been sent.

pub mod built_in;

use serde_json::{Value, json};
use std::rc::Rc;
use std::sync::Arc;

use super::editor::{Editor, save_as_file, share};
use super::names::{self, outline};
use super::source::Source;
use super::thumbnail::level_row;
use crate::dots::pack::Pack;
use crate::dots::progress::my_levels::{self, Entry};
use crate::dots::progress::{Preferences, Records};
use crate::dots::{Dots, Level};
use crate::play::sharing;
use crate::puzzle::{Rules, Scene};
use crate::scenery::Backdrop;
use crate::store::Archive;
use crate::text::{Message, msg};
use crate::ui::widgets::ButtonStyle::{Accent, Bare, Quiet};
use crate::ui::widgets::{
    Menu, Offer, button, buttons, card, column, foot, icon_button, list_row, over, page, paragraph,
};
use crate::ui::{
    Address, Context, Env, Icon, Ink, Place, Request, Screen, Space, TextStyle, View, ViewContext,
    width,
};
use built_in::BuiltInLevels;

#[derive(Clone, Debug)]
pub enum Command {
    New,
    NewRiddle,
    Add,
    CopyCampaignLevel,
    Paste,
    PickFile,
    CloseMenu,
    /// For the level at this place in the list.
    Item(usize, LevelAction),
}

#[derive(Clone, Copy, Debug)]
pub enum LevelAction {
    Play,
    Edit,
    More,
    SaveAsFile,
    Share,
    AskToDelete,
    Delete,
}

struct Item {
    entry: Entry,
    /// If it is readable and sound.
    playable: Option<Arc<Level>>,
    fault: Option<Message>,
    stars: u8,
}

impl Item {
    fn new(entry: Entry, records: &Records, preferences: &Preferences) -> Self {
        let (playable, fault) = match entry.draft.as_ref().map(Level::playable) {
            Ok(Ok(level)) => (Some(Arc::new(level)), None),
            Ok(Err(problem)) => (None, Some((&problem).into())),
            Err(unreadable) => (None, Some(unreadable.into())),
        };
        let stars =
            playable.as_ref().map_or(0, |level| my_levels::stars(level, records, preferences));
        Self { entry, playable, fault, stars }
    }

    fn title(&self) -> Message {
        match &self.entry.draft {
            Ok(level) => names::name(&level.name),
            Err(_) => Message::verbatim(format!("{}.json", self.entry.file)),
        }
    }

    fn view(&self, index: usize) -> View<'_, Command> {
        let command = |action| Command::Item(index, action);
        let name = self.title();
        let (detail, first) = match (&self.playable, &self.entry.draft) {
            (Some(level), _) => {
                let stars = (self.stars > 0).then(|| msg!("count-stars", count = self.stars));
                let caption = msg!("library-play", name = name.clone());
                let play = icon_button(Quiet, Icon::Play, caption, command(LevelAction::Play));
                (Message::facts([outline(level)].into_iter().chain(stars)), Some(play))
            }
            (None, Ok(_)) => {
                let edit = button(Quiet, msg!("library-edit"), command(LevelAction::Edit));
                let caption = msg!("library-edit-named", name = name.clone());
                (msg!("library-draft"), Some(edit.named(caption)))
            }
            (None, Err(_)) => (msg!("library-unreadable"), None),
        };
        let caption = msg!("library-more", name = name.clone());
        let more = icon_button(Bare, Icon::More, caption, command(LevelAction::More));
        let fault = self
            .fault
            .clone()
            .map(|fault| card(column([paragraph(TextStyle::Detail, fault).ink(Ink::Danger)])));
        let line = match &self.entry.draft {
            Ok(level) => level_row(level, level.scene, name, detail),
            Err(_) => list_row(name, detail),
        };
        column([line.with(first).with(more)]).with(fault).gap(Space::Tight)
    }

    fn menu(&self, index: usize, env: &Env) -> Menu<Command> {
        let (command, is_readable) =
            (|action| Command::Item(index, action), self.entry.draft.is_ok());
        Menu::new(self.title(), msg!("close"), Command::CloseMenu)
            .exit_last()
            .offer_if(is_readable, msg!("library-edit"), command(LevelAction::Edit))
            .offer_if(is_readable, msg!("editor-save-as-file"), command(LevelAction::SaveAsFile))
            .offer_if(self.playable.is_some(), sharing::caption(env), command(LevelAction::Share))
            .offer(msg!("library-ask-to-delete"), command(LevelAction::AskToDelete))
    }
}

pub struct Library {
    pack: Rc<Pack>,
    items: Vec<Item>,
    menu: Option<Menu<Command>>,
}

impl Library {
    pub fn new(pack: Rc<Pack>) -> Self {
        Self { pack, items: Vec::new(), menu: None }
    }

    fn act_on(&mut self, index: usize, action: LevelAction, cx: &mut Context) {
        let Some(item) = self.items.get(index) else { return };
        match (action, &item.entry.draft, &item.playable) {
            (LevelAction::Play, _, Some(level)) => cx.push(Source::own(level.clone())),
            (LevelAction::Share, _, Some(level)) => share(level, cx),
            (LevelAction::Edit, Ok(level), _) => {
                cx.push(Editor::new(item.entry.file.clone(), level.clone()))
            }
            (LevelAction::SaveAsFile, Ok(level), _) => save_as_file(level, cx),

            (LevelAction::More, ..) => self.menu = Some(item.menu(index, cx.env)),
            (LevelAction::AskToDelete, ..) => {
                let title = msg!("library-delete-named", name = item.title());
                let question = Menu::new(title, msg!("library-keep"), Command::CloseMenu)
                    .words(msg!("library-no-undo"));
                let delete = Command::Item(index, LevelAction::Delete);
                self.menu = Some(question.offer(msg!("library-delete"), delete));
            }
            (LevelAction::Delete, ..) => {
                my_levels::remove(&mut cx.env.store, &item.entry.file);
                self.enter(cx);
            }
            // A level that cannot be read or played has no button for the rest.
            _ => {}
        }
    }
}

fn add_menu() -> Menu<Command> {
    Menu::new(msg!("library-add-title"), msg!("close"), Command::CloseMenu)
        .exit_last()
        .offer(msg!("library-copy-campaign"), Command::CopyCampaignLevel)
        .offer(msg!("library-paste"), Command::Paste)
        .offer(msg!("open-file"), Command::PickFile)
}

impl Screen for Library {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let about =
            paragraph(TextStyle::Body, msg!("library-about")).ink(Ink::Secondary).centered();
        let about =
            self.items.is_empty().then(|| card(column([about])).pad(Space::Wide, Space::Wide));
        let items = self.items.iter().enumerate().map(|(index, item)| item.view(index));
        let new = Offer::new(msg!("library-new"), Command::New).look(Accent);
        let list =
            page(msg!("dots-my-levels"), width::FORM, column(items).with(about).gap(Space::Small));
        let add = Offer::new(msg!("library-add"), Command::Add);
        let riddle = Offer::new(msg!("riddle-new"), Command::NewRiddle);
        let list = list.with(foot(buttons(3, [add, riddle, new])));
        let list = Backdrop::still(Scene::Hills, 1).behind(list, cx.env.theme());
        over(list, self.menu.as_ref().map(Menu::view))
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        self.menu = None;
        match command {
            Command::New => cx.push(Editor::of_new_level()),
            Command::NewRiddle => cx.push(Editor::of_new_riddle()),
            Command::Add => self.menu = Some(add_menu()),
            Command::CopyCampaignLevel => cx.push(BuiltInLevels(self.pack.clone())),
            Command::Paste => cx.ask(Request::Paste),
            Command::PickFile => cx.ask(Request::PickFile),
            Command::CloseMenu => {}
            Command::Item(index, action) => self.act_on(index, action, cx),
        }
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, Place::MyLevels)
    }

    fn facts(&self) -> Value {
        json!({"screen": "my levels"})
    }

    fn enter(&mut self, cx: &mut Context) {
        let archive = Archive::<Dots>::load(&mut cx.env.store);
        let preferences = Preferences::load(&mut cx.env.store);
        self.items = my_levels::list(&mut cx.env.store)
            .into_iter()
            .map(|entry| Item::new(entry, archive.summary(), &preferences))
            .collect();
    }
}
