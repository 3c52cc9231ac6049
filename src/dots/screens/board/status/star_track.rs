//! The stars that are still in reach.

use crate::dots::coach::shortfall::{Shortfall, shortfall};
use crate::dots::{Dots, Riddle, Status, TWO_STAR_MARGIN, Unit};
use crate::puzzle::Millis;
use crate::text::{Message, ToMessage, msg};
use crate::ui::widgets::picture;
use crate::ui::{Color, Rect, Role, View, point, width};

/// Where the second star and the third stand along the track. The first is at its start.
const PLACES: [f32; 2] = [0.3, 0.6];

#[derive(Clone, Copy)]
pub struct Reach {
    /// What a win with the next move would earn.
    pub stars: u8,
    /// How many more moves or seconds may be spent with those stars kept, if that has a bound.
    within: Option<(u32, Unit)>,
    /// How far the track is filled.
    share: f32,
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
            return Some(Self {
                stars: 0,
                within: None,
                share: 0.0,
                is_hinted: game.is_hinted(),
                outlook,
            });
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
        let stops =
            [(0, 0.0), (second, PLACES[0]), (third, PLACES[1]), (level.limit().unwrap_or(0), 1.0)];
        Some(Self {
            stars,
            within: limit.map(|_| (left.saturating_sub(kept), level.unit())),
            share: if stars == 0 { 0.0 } else { along(stops, spare) },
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
        let share = riddle.par.map_or(1.0, |par| {
            let stops = [
                (0, 0.0),
                (1, PLACES[0]),
                (1 + TWO_STAR_MARGIN, PLACES[1]),
                (par + TWO_STAR_MARGIN, 1.0),
            ];
            along(stops, (par + TWO_STAR_MARGIN + 1).saturating_sub(moves))
        });
        let within = most.map(|most| (most - game.moves_made(), Unit::Moves));
        Self { stars, within, share, is_hinted: game.is_hinted(), outlook: Outlook::Open }
    }

    pub fn track<'a, C: 'a>(self, star: f32) -> View<'a, C> {
        let drawn = picture(move |canvas, room| {
            let track = room.middle(room.w - star, 0.28 * star);
            let at = |share: f32| point(track.x + share * track.w, track.center().y);
            canvas.fill(track, track.h, canvas.theme.quiet);
            canvas.fill(Rect { w: self.share * track.w, ..track }, track.h, Color::YELLOW);
            for (count, share) in (1..).zip([0.0, PLACES[0], PLACES[1]]) {
                canvas.disc(at(share), 0.56 * star, canvas.theme.card);
                canvas.star(count <= self.stars, at(share), star);
            }
        });
        drawn.height(star).min_width(width::BUTTON).role(Role::Meter).named((&self).into())
    }
}

/// The place of a value on a scale that runs straight from each stop to the next.
fn along(stops: [(u32, f32); 4], value: u32) -> f32 {
    let Some(&[(low, from), (high, to)]) = stops.windows(2).find(|pair| value < pair[1].0) else {
        return 1.0;
    };
    from + (to - from) * (value - low) as f32 / (high - low) as f32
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
