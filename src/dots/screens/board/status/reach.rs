//! The stars that are still in reach.

use crate::dots::coach::shortfall::{Shortfall, shortfall};
use crate::dots::{Dots, Riddle, Status, TWO_STAR_MARGIN, Unit};
use crate::puzzle::Millis;
use crate::text::{Message, ToMessage, msg};
use crate::ui::widgets::{label, picture};
use crate::ui::{Ink, Role, TextStyle, View};

#[derive(Clone, Copy)]
pub struct Reach {
    /// What a win with the next move would earn.
    pub stars: u8,
    /// How many more moves or seconds may be spent with those stars kept, if that has a bound.
    within: Option<(u32, Unit)>,
    is_hinted: bool,
    outlook: Outlook,
}

#[derive(Clone, Copy, PartialEq)]
enum Outlook {
    Open,
    NeedsReshuffle,
    NoWin,
}

impl Reach {
    /// None in free play, which has no stars.
    pub fn of(game: &Dots, time: Millis) -> Option<Self> {
        let level = Some(game.level()).filter(|level| !level.is_free_play())?;
        let outlook = match shortfall(game).filter(|_| !game.is_decided()) {
            Some(Shortfall::Stranded(_)) => Outlook::NeedsReshuffle,
            None if !game.is_stuck() => Outlook::Open,
            _ => Outlook::NoWin,
        };
        if outlook != Outlook::Open {
            return Some(Self { stars: 0, within: None, is_hinted: game.is_hinted(), outlook });
        }
        if let Some(riddle) = &level.riddle {
            return Some(Self::in_riddle(riddle, game));
        }
        let left = game.moves_left().or(game.seconds_left_at(time)).unwrap_or(0);
        let is_playing = game.status() == Status::Playing;
        let spare = left.saturating_sub((is_playing && level.moves.is_some()).into());
        let stars = if is_playing { game.stars_with(spare) } else { game.stars() };
        let [second, third] = level.stars.unwrap_or_default();
        let kept = [0, 0, second, third][usize::from(stars)];
        let limit = level.limit().filter(|_| is_playing);
        Some(Self {
            stars,
            within: limit.map(|_| (left.saturating_sub(kept), level.unit())),
            is_hinted: game.is_hinted(),
            outlook,
        })
    }

    fn in_riddle(riddle: &Riddle, game: &Dots) -> Self {
        let is_won = game.status() == Status::Won;
        let moves = game.moves_made() + u32::from(!is_won);
        let stars = riddle.stars_for(moves).min(game.most_stars());
        let most = riddle
            .par
            .filter(|_| stars > 1 && !is_won)
            .map(|par| if stars == 3 { par } else { par + TWO_STAR_MARGIN });
        let within = most.map(|most| (most - game.moves_made(), Unit::Moves));
        Self { stars, within, is_hinted: game.is_hinted(), outlook: Outlook::Open }
    }

    pub fn row<'a, C: 'a>(self, side: f32) -> View<'a, C> {
        let row =
            picture(move |canvas, room| canvas.stars_in_reach(self.stars, room.center(), side));
        row.width(3.3 * side).height(side).role(Role::Meter).named((&self).into())
    }

    /// How soon the win must come for those stars. A riddle's par says that already.
    pub fn caption<'a, C: 'a>(self, style: TextStyle, is_riddle: bool) -> Option<View<'a, C>> {
        let words = match self.within {
            _ if is_riddle => self.is_hinted.then(|| msg!("dots-hinted"))?,
            Some((count, Unit::Moves)) => msg!("dots-within-moves", count),
            Some((count, Unit::Seconds)) => msg!("dots-within-seconds", count),
            None => return None,
        };
        Some(label(style, words).ink(Ink::Secondary))
    }
}

impl ToMessage for Reach {
    fn to_message(&self) -> Message {
        let stars = msg!("count-stars", count = self.stars);
        let terms = match self.within {
            _ if self.outlook == Outlook::NoWin => msg!("dots-no-win"),
            _ if self.outlook == Outlook::NeedsReshuffle => msg!("dots-needs-reshuffle"),
            Some((count, Unit::Moves)) => msg!("dots-win-within-moves", stars, count),
            Some((count, Unit::Seconds)) => msg!("dots-win-within-seconds", stars, count),
            None => stars,
        };
        Message::facts(self.is_hinted.then(|| msg!("dots-hinted")).into_iter().chain([terms]))
    }
}
