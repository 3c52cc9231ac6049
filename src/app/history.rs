//! How every game's daily puzzles went.

use crate::play::Games;
use crate::puzzle::Date;
use crate::puzzle::daily::{Attempts, Dailies};
use crate::text::{Message, msg};
use crate::ui::Env;

/// Each game's title and days.
#[derive(Default)]
pub struct History(Vec<(Message, Dailies<Message>)>);

impl History {
    pub fn load(games: &Games, env: &mut Env) -> Self {
        Self(games.iter().map(|game| (game.title(), game.dailies(env))).collect())
    }

    /// For each game.
    pub fn solved(&self, date: Date) -> impl Iterator<Item = bool> {
        self.0.iter().map(move |(_, days)| days.of(date).is_some_and(|day| day.win.is_some()))
    }

    /// Days in a row with a puzzle solved, if any. Today cannot break it until it is over.
    pub fn streak(&self, today: Date) -> Option<Message> {
        let counts = |back: &i32| self.solved(today.plus(-back)).any(|solved| solved);
        let days = (i32::from(!counts(&0))..).take_while(counts).count();
        (days > 0).then(|| msg!("daily-streak", days))
    }

    /// Of the game at this place in the list, if it has been tried.
    pub fn result(&self, game: usize, date: Date) -> Option<Message> {
        Some(match self.0[game].1.of(date)?.clone() {
            Attempts { win: None, .. } => msg!("daily-unsolved"),
            Attempts { win: Some(win), count: ..=1 } => msg!("daily-solved", win),
            Attempts { win: Some(win), count } => msg!("daily-solved-on-try", win, count),
        })
    }

    /// A day's results as text to pass on, which gives nothing away.
    pub fn report(&self, day: Date, env: &Env) -> String {
        let mut lines = vec![msg!("daily-report", date = Message::verbatim(day))];
        for (game, (title, _)) in self.0.iter().enumerate() {
            lines.extend(
                self.result(game, day).map(|result| Message::facts([title.clone(), result])),
            );
        }
        lines.extend(self.streak(day).filter(|_| day == env.today()));
        lines.extend(env.site.as_ref().map(Message::verbatim));
        lines.iter().map(|line| env.catalogue.words(line)).collect::<Vec<_>>().join("\n")
    }
}
