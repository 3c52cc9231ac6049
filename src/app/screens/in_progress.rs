//! Every game in progress, in one list.

use crate::play::{Description, Games};
use crate::scenery::Backdrop;
use crate::text::msg;
use crate::ui::widgets::{
    ButtonStyle, Menu, button, card, column, icon_button, list_row, note, over, page, paged,
    raised, stack, title,
};
use crate::ui::{Address, Context, Icon, Place, Screen, Space, View, ViewContext, radius, width};

/// A game is named by its index in the list of games, and then its slot.
#[derive(Clone, Debug)]
pub enum Command {
    Resume(usize, String),
    AskToGiveUp(usize, String),
    GiveUp(usize, String),
    Keep,
    Turn(usize),
}

struct Entry {
    game: usize,
    slot: String,
    description: Description,
}

impl Entry {
    fn view(&self) -> View<'_, Command> {
        let (game, Description { title, detail, .. }) = (self.game, &self.description);
        let resume = Command::Resume(game, self.slot.clone());
        let resume = button(ButtonStyle::Quiet, msg!("continue"), resume)
            .named(msg!("continue-game", game = title.clone()));
        let name = msg!("unfinished-give-up", game = title.clone());
        let give_up = Command::AskToGiveUp(game, self.slot.clone());
        let give_up = icon_button(ButtonStyle::Bare, Icon::Cross, name, give_up);
        // Two games may have one title, and then only the detail tells their buttons apart.
        let buttons = [resume, give_up].map(|button| button.value(detail.clone()));
        list_row(title.clone(), detail.clone()).with_all(buttons).pad(Space::Medium, Space::None)
    }
}

pub struct InProgressPage {
    games: Games,
    entries: Vec<Entry>,
    page: usize,
    /// The game that the player is being asked about giving up.
    asked: Option<(usize, String)>,
}

impl InProgressPage {
    pub fn new(games: Games) -> Self {
        Self { games, entries: Vec::new(), page: 0, asked: None }
    }

    fn question(&self) -> Option<View<'_, Command>> {
        let (game, slot) = self.asked.clone()?;
        let question = Menu::new(msg!("give-up-question"), msg!("unfinished-keep"), Command::Keep);
        Some(
            question
                .words(msg!("give-up-ends"))
                .offer(msg!("give-up"), Command::GiveUp(game, slot))
                .view(),
        )
    }
}

impl Screen for InProgressPage {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let content = match self.entries.len() {
            0 => card(stack([note(msg!("unfinished-about")).centered()]))
                .pad(Space::Wide, Space::Wide),
            count => paged(count, self.page, Command::Turn, |range| {
                self.entries[range].chunk_by(|one, next| one.game == next.game).map(|entries| {
                    let name = stack([title(self.games[entries[0].game].title())])
                        .pad(Space::Large, Space::Tight);
                    let all = column([name]).with_all(entries.iter().map(Entry::view));
                    raised(all.pad(Space::None, Space::Small), radius::DIALOG)
                })
            }),
        };
        let page = page(msg!("unfinished"), width::FORM, content);
        over(Backdrop::chosen(&cx.env.settings).behind(page, cx.env.theme()), self.question())
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        self.asked = None;
        match command {
            Command::Resume(game, slot) => {
                cx.go(Address::of(self.games[game].name(), Place::Saved(slot)))
            }
            Command::AskToGiveUp(game, slot) => self.asked = Some((game, slot)),
            Command::GiveUp(game, slot) => {
                self.games[game].give_up(&slot, cx.env);
                self.entries.retain(|entry| (entry.game, &entry.slot) != (game, &slot));
                cx.announce(msg!("unfinished-given-up"));
            }
            Command::Keep => {}
            Command::Turn(page) => self.page = page,
        }
    }

    fn address(&self) -> Address {
        Address::InProgress
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.entries.clear();
        for (game, saves) in self.games.iter().enumerate() {
            let entry = |(slot, description)| Entry { game, slot, description };
            self.entries.extend(saves.in_progress(&mut cx.env.store).into_iter().map(entry));
        }
        // There is nothing to ask about a game that another window has ended.
        let is_listed =
            |game, slot: &str| self.entries.iter().any(|it| it.game == game && it.slot == slot);
        self.asked.take_if(|(game, slot)| !is_listed(*game, slot));
    }
}
