//! My levels: what the player has made or been sent.

pub mod built_in;

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use super::drawings;
use super::editor::{Editor, save_as_file, share};
use super::names::outline;
use super::source::Source;
use super::thumbnail::level_row;
use crate::dots::pack::Pack;
use crate::dots::progress::my_levels::{self, Entry};
use crate::dots::progress::{Mode, Preferences, Records};
use crate::dots::{Dots, Level, Setup};
use crate::pack::{Standing, sort_key};
use crate::play::{SavedGame, names, sharing};
use crate::puzzle::Rules;
use crate::scenery::Backdrop;
use crate::store::{Archive, Journal, Store};
use crate::text::{Message, msg};
use crate::ui::widgets::ButtonStyle::{Accent, Bare, Quiet};
use crate::ui::widgets::{
    Menu, Offer, button, buttons, card, column, foot, icon_button, list_row, over, page, paged,
    paragraph, picture, raised,
};
use crate::ui::{
    Address, Context, Env, Icon, Ink, Place, Request, Screen, Space, TextStyle, View, ViewContext,
    radius, size, width,
};
use built_in::{Kind, Originals};

#[derive(Clone, Debug)]
pub enum Command {
    New,
    NewRiddle,
    Add,
    Copy(Kind),
    Paste,
    PickFile,
    CloseMenu,
    Turn(usize),
    /// For the level in this file.
    Item(String, LevelAction),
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
    /// The file as it was read, to tell whether it has changed since.
    bytes: Option<Vec<u8>>,
    /// It differs from every other level's in the list.
    title: Message,
    /// If it is readable and sound.
    playable: Option<Arc<Level>>,
    fault: Option<Message>,
    /// Those that its results and its games may be under.
    ids: Vec<String>,
}

impl Item {
    fn new(file: my_levels::File, preferences: &Preferences) -> Self {
        let (bytes, entry) = (file.1.clone().ok(), Entry::read(file));
        let (playable, fault) = match entry.draft.as_ref().map(Level::playable) {
            Ok(Ok(level)) => (Some(Arc::new(level)), None),
            Ok(Err(problem)) => (None, Some((&problem).into())),
            Err(unreadable) => (None, Some(unreadable.into())),
        };
        let ids = playable.as_ref().map_or(Vec::new(), |level| my_levels::ids(level, preferences));
        let title = Message::verbatim(format!("{}.json", entry.file));
        Self { entry, bytes, title, playable, fault, ids }
    }

    fn name(&self) -> Option<&str> {
        self.entry.draft.as_ref().ok().map(|level| level.name.as_str())
    }

    fn command(&self, action: LevelAction) -> Command {
        Command::Item(self.entry.file.clone(), action)
    }

    fn view(&self, records: &Records) -> View<'_, Command> {
        let (name, command) = (self.title.clone(), |action| self.command(action));
        let (detail, first) = match (&self.playable, &self.entry.draft) {
            (Some(level), _) => {
                let best = self.ids.iter().map(|id| records.stars(id)).max().unwrap_or(0);
                let stars = (best > 0).then(|| msg!("count-stars", count = best));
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
            Ok(level) => level_row(level, level.scene.unwrap_or_default(), name, detail),
            Err(_) => list_row(name, detail),
        };
        column([line.with(first).with(more)]).with(fault).gap(Space::Tight)
    }

    fn menu(&self, env: &Env) -> Menu<Command> {
        let (command, is_readable) = (|action| self.command(action), self.entry.draft.is_ok());
        Menu::new(self.title.clone(), msg!("close"), Command::CloseMenu)
            .exit_last()
            .offer_if(is_readable, msg!("library-edit"), command(LevelAction::Edit))
            .offer_if(is_readable, msg!("editor-save-as-file"), command(LevelAction::SaveAsFile))
            .offer_if(self.playable.is_some(), sharing::caption(env), command(LevelAction::Share))
            .offer(msg!("library-ask-to-delete"), command(LevelAction::AskToDelete))
    }
}

/// Levels of one name are told apart: as from a backup, or else by a number.
fn give_titles(items: &mut [Item]) {
    for namesakes in items.chunk_by_mut(|one, other| one.name() == other.name()) {
        let Some(name) = namesakes[0].name().map(names::name) else { continue };
        let (has_twins, mut counts) = (namesakes.len() > 1, [0, 0]);
        for item in namesakes {
            let is_restored = has_twins && item.entry.is_restored();
            let name = if is_restored {
                msg!("library-restored", name = name.clone())
            } else {
                name.clone()
            };
            counts[usize::from(is_restored)] += 1;
            item.title = match counts[usize::from(is_restored)] {
                1 => name,
                number => msg!("library-namesake", name, number),
            };
        }
    }
}

pub struct Library {
    pack: Rc<Pack>,
    /// By name, and the bad files last.
    items: Vec<Item>,
    /// Loaded with the items.
    archive: Option<Rc<Archive<Dots>>>,
    page: usize,
    menu: Option<Menu<Command>>,
    /// The file that the menu is about, if it is about one.
    menu_file: Option<String>,
}

impl Library {
    pub fn new(pack: Rc<Pack>) -> Self {
        Self { pack, items: Vec::new(), archive: None, page: 0, menu: None, menu_file: None }
    }

    fn item(&self, file: &str) -> Option<&Item> {
        self.items.iter().find(|item| item.entry.file == file)
    }

    /// Parses only the files that have changed, since another window saves with every move.
    fn load(&mut self, store: &mut Store) {
        let mut known: BTreeMap<String, Item> =
            self.items.drain(..).map(|item| (item.entry.file.clone(), item)).collect();
        let preferences = Preferences::load(store);
        let mut is_menu_current = self.menu_file.is_none();
        for file in my_levels::files(store) {
            let same = known.remove(&file.0).filter(|it| it.bytes.as_ref() == file.1.as_ref().ok());
            is_menu_current |= same.is_some() && self.menu_file.as_ref() == Some(&file.0);
            self.items.push(same.unwrap_or_else(|| Item::new(file, &preferences)));
        }
        self.menu.take_if(|_| !is_menu_current);
        self.items.sort_by_cached_key(|item| {
            // The key is of a file's name, and would lose what follows a full stop.
            let name = item.name().map(|name| sort_key(&format!("{name}.json")));
            (name.is_none(), name, item.entry.is_restored())
        });
        give_titles(&mut self.items);
        self.archive = Some(Archive::load(store));
    }

    /// The slots of the games that would be left with no level: this one's, and its earlier
    /// versions', which are known by their name.
    fn games_of(&self, item: &Item, store: &mut Store) -> Vec<String> {
        let is_its = |setup: &Setup| {
            let mode = Mode::of(setup);
            let id = mode.id();
            let mut others = self.items.iter().filter(|other| other.entry.file != item.entry.file);
            matches!(mode, Mode::Own(_))
                && (item.ids.contains(&id) || item.name() == Some(&setup.level.name))
                && !others.any(|other| other.ids.contains(&id))
        };
        let games = Journal::<Dots>::in_progress(store).into_iter();
        games.filter(|(_, game)| is_its(game.session.setup())).map(|(slot, _)| slot).collect()
    }

    fn delete(&self, item: &Item, env: &mut Env) {
        for slot in self.games_of(item, &mut env.store) {
            if let Some(mut saved) = SavedGame::<Dots>::resume(env, &slot) {
                saved.give_up(env);
                saved.clear(env);
            }
        }
        my_levels::remove(&mut env.store, &item.entry.file);
        if let Some(level) = &item.playable
            && let Some(twin) = my_levels::current_copy(&mut env.store, level)
        {
            my_levels::reword_games(&mut env.store, level, &twin.into());
        }
    }

    fn act_on(&mut self, file: String, action: LevelAction, cx: &mut Context) {
        // A file that is edited by hand changes with no word to this window.
        let bytes = my_levels::bytes(&mut cx.env.store, &file);
        if self.item(&file).is_some_and(|item| item.bytes != bytes) {
            self.load(&mut cx.env.store);
        }
        let Some(item) = self.item(&file) else { return };
        match (action, &item.entry.draft, &item.playable) {
            (LevelAction::Play, _, Some(level)) => cx.push(Source::own(level.clone())),
            (LevelAction::Share, _, Some(level)) => share(level, cx),
            (LevelAction::Edit, Ok(level), _) => cx.push(Editor::new(file.clone(), level.clone())),
            (LevelAction::SaveAsFile, Ok(level), _) => save_as_file(level, cx),
            (LevelAction::More, ..) => self.menu = Some(item.menu(cx.env)),
            (LevelAction::AskToDelete, ..) => {
                let title = msg!("library-delete-named", name = item.title.clone());
                let has_game = !self.games_of(item, &mut cx.env.store).is_empty();
                let game = has_game.then(|| msg!("library-ends-game"));
                let words = Message::sentences(game.into_iter().chain([msg!("library-no-undo")]));
                let question =
                    Menu::new(title, msg!("library-keep"), Command::CloseMenu).words(words);
                let delete = item.command(LevelAction::Delete);
                self.menu = Some(question.offer(msg!("library-delete"), delete));
            }
            (LevelAction::Delete, ..) => {
                self.delete(item, cx.env);
                self.load(&mut cx.env.store);
            }
            // A level that cannot be read or played has no button for the rest.
            _ => {}
        }
        self.menu_file = Some(file);
    }
}

fn add_menu() -> Menu<Command> {
    Menu::new(msg!("library-add-title"), msg!("close"), Command::CloseMenu)
        .exit_last()
        .offer(msg!("library-copy-campaign"), Command::Copy(Kind::Levels))
        .offer(msg!("library-copy-riddle"), Command::Copy(Kind::Riddles))
        .offer(msg!("library-paste"), Command::Paste)
        .offer(msg!("open-file"), Command::PickFile)
}

impl Screen for Library {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let about =
            paragraph(TextStyle::Body, msg!("library-about")).ink(Ink::Secondary).centered();
        let drawing = picture(|canvas, rect| drawings::brush(canvas, rect.center(), rect.h));
        let about = column([drawing.height(size::THUMBNAIL), about]).gap(Space::Large);
        let about = self
            .items
            .is_empty()
            .then(|| raised(about.pad(Space::Wide, Space::Wide), radius::DIALOG));
        let items = self.archive.as_ref().map(|archive| {
            paged(self.items.len(), self.page, Command::Turn, |range| {
                self.items[range].iter().map(|item| item.view(archive.summary()))
            })
        });
        let new = Offer::new(msg!("library-new"), Command::New).look(Accent);
        let list = page(msg!("dots-my-levels"), width::FORM, column(about.or(items)));
        let add = Offer::new(msg!("library-add"), Command::Add);
        let riddle = Offer::new(msg!("riddle-new"), Command::NewRiddle);
        let offers =
            buttons(3, [add, riddle, new]).gap(Space::Tight).pad(Space::Tight, Space::Tight);
        let list = list.with(foot(raised(offers, radius::PILL + Space::Tight.pixels())));
        let list = Backdrop::chosen(&cx.env.settings).behind(list, cx.env.theme());
        over(list, self.menu.as_ref().map(Menu::view))
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        (self.menu, self.menu_file) = (None, None);
        match command {
            Command::New => cx.push(Editor::of_new_level()),
            Command::NewRiddle => cx.push(Editor::of_new_riddle()),
            Command::Add => self.menu = Some(add_menu()),
            Command::Copy(kind) => cx.push(Originals::new(self.pack.clone(), kind)),
            Command::Paste => cx.ask(Request::Paste),
            Command::PickFile => cx.ask(Request::PickFile),
            Command::CloseMenu => {}
            Command::Turn(page) => self.page = page,
            Command::Item(file, action) => self.act_on(file, action, cx),
        }
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, Place::MyLevels)
    }

    fn enter(&mut self, cx: &mut Context) {
        self.load(&mut cx.env.store);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.load(&mut cx.env.store);
    }
}
