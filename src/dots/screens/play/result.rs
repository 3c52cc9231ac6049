//! What is said of a game that is over, and what it leads to.

use std::ops::Range;

use super::command::{Command, DotsCommand, DotsState};
use super::footer::best_score;
use crate::dots::pack::Pack;
use crate::dots::progress::{Mode, Records};
use crate::dots::screens::board::pieces::amount;
use crate::dots::screens::names::{limit_amount, to_spare};
use crate::dots::screens::source::Source;
use crate::dots::{Dots, Status};
use crate::pack::Standing;
use crate::play::{Celebration, Deal, Outcome, Reward, StarCount, names, sharing};
use crate::puzzle::{Rules, Scene};
use crate::text::{Message, msg};
use crate::ui::Env;
use crate::ui::widgets::{Menu, Offer};

pub struct GameResult<'a> {
    pub source: &'a Source,
    pub state: &'a DotsState,
    /// Whether the level had been won before this game.
    pub was_won: bool,
    /// Whether a win of this deal has been watched.
    pub is_watched: bool,
}

/// The next open level that has not been won, or else the first such level before this one.
pub fn next_level(source: &Source, state: &DotsState) -> Option<Source> {
    let Source::Pack(pack, index) = source else { return None };
    let records = state.saved.archive().summary();
    let mut others = (index + 1..pack.unlocked(records)).chain(0..*index);
    let next = others.find(|&other| records.stars(&pack.levels[other].id) == 0)?;
    Some(Source::Pack(pack.clone(), next))
}

impl GameResult<'_> {
    pub fn outcome<'a>(&self) -> Outcome<'a, Command> {
        let game = self.state.game();
        let (headline, figures) = match game.status() {
            _ if game.level().is_free_play() && self.is_new_best() => {
                let moves = msg!("dots-moves", count = game.moves_made());
                (msg!("dots-new-best"), Message::facts([moves, best_chain(game)]))
            }
            _ if game.level().is_free_play() => {
                let best = best_score(self.state).unwrap_or(0);
                (msg!("dots-game-over"), msg!("dots-your-best", best))
            }
            Status::Lost(loss) => ((&loss).into(), still_needed(game)),
            _ if game.level().is_riddle() => self.solved(),
            _ => {
                let spare = to_spare(game.spare(), game.level().unit());
                let best = (self.was_won && self.is_new_best()).then(|| msg!("dots-a-new-best"));
                let facts = [next_star(game).unwrap_or(spare)].into_iter().chain(best);
                (msg!("dots-complete"), Message::facts(facts))
            }
        };
        let offers = self.offers().take(self.offers_on_card()).collect();
        let celebration = self.celebration();
        Outcome { headline, figures, advice: None, aside: None, offers, celebration }
    }

    /// The headline and the line for a riddle.
    fn solved(&self) -> (Message, Message) {
        let game = self.state.game();
        let (moves, par) = (game.moves_made(), game.level().par());
        let over = par.map_or(0, |par| moves.saturating_sub(par));
        let headline = match par {
            Some(_) if over == 0 => msg!("riddle-solved-at-par"),
            _ => msg!("riddle-solved"),
        };
        let records = self.state.saved.archive().summary();
        let line = match self.source.endless().map(Mode::Endless) {
            _ if over > 0 => msg!("riddle-shorter", count = over),
            None if game.is_hinted() => msg!("riddle-hint-cost-a-star"),
            _ if game.is_hinted() => msg!("riddle-hint-not-counted"),
            Some(mode) => msg!("riddle-count-at-par", count = records.at_par(&mode.id())),
            None => figures(game),
        };
        (headline, line)
    }

    /// Its stars start to arrive at `since`.
    pub fn reward(&self, since: f64) -> Option<Reward> {
        let game = Some(self.state.game()).filter(|game| game.is_over())?;
        if game.level().is_free_play() {
            let points = msg!("dots-points", count = game.score());
            return Some(Reward::Score { points, is_best: self.is_new_best() });
        }
        let costs = game.level().stars.unwrap_or_default();
        let spare = if game.level().is_riddle() { 0 } else { game.spare() };
        (game.status() == Status::Won)
            .then(|| Reward::Stars(StarCount::new(game.stars(), spare, costs, since)))
    }

    pub fn menu(&self, env: &Env) -> Menu<Command> {
        let menu = Menu::new(self.source.title(), msg!("close"), Command::Resume).exit_last();
        menu.words(figures(self.state.game()))
            .offers(self.offers().skip(self.offers_on_card()))
            .offer(sharing::caption(env), DotsCommand::Share)
    }

    pub fn celebration(&self) -> Option<Celebration> {
        let Source::Pack(pack, index) = self.source else { return None };
        let records = self.state.saved.archive().summary();
        let win = LevelWin { pack, index: *index, is_first: !self.was_won, records };
        let is_won = self.state.game().status() == Status::Won;
        is_won.then(|| win.celebration())?
    }

    /// A tie with the best does not count.
    fn is_new_best(&self) -> bool {
        let saved = &self.state.saved;
        let Some(result) = saved.result().filter(|result| result.score > 0) else { return false };
        saved.archive().summary().best_of(&result.level).is_some_and(|best| best.id == result.id)
    }

    fn next_offer(&self) -> Option<Offer<Command>> {
        let Source::Pack(pack, index) = next_level(self.source, self.state)? else {
            return None;
        };
        let name = names::numbered(index, &pack.levels[index].level.name);
        Some(Offer::new(msg!("next-level", name), DotsCommand::NextLevel))
    }

    /// The rest are in the menu. A loss has one more, since it offers two ways to learn from it.
    fn offers_on_card(&self) -> usize {
        let game = self.state.game();
        if game.status() == Status::Won || game.level().is_free_play() { 2 } else { 3 }
    }

    /// The likeliest first.
    fn offers(&self) -> impl Iterator<Item = Offer<Command>> {
        let offer = |caption, command: Command| Some(Offer::new(caption, command));
        let new = offer(msg!("new-board"), Command::Deal(Deal::New))
            .filter(|_| self.source.has_other_deals());
        let same = offer(msg!("dots-same-board"), Command::Deal(Deal::Same));
        let review = offer(msg!("review-title"), DotsCommand::Review.into())
            .filter(|_| self.state.game().moves_made() > 0);
        let watch = offer(msg!("watch-title"), DotsCommand::AskToWatch.into());
        let replay = offer(msg!("replay"), Command::Replay);
        let done = offer(msg!("done"), Command::Leave);
        let copy =
            self.source.day().and_then(|day| offer(msg!("copy-result"), Command::CopyResult(day)));
        let ordered = match self.state.game().status() {
            _ if self.state.game().level().is_free_play() => vec![new, done, replay],
            _ if self.source.endless().is_some() => {
                let another = offer(msg!("riddle-another"), DotsCommand::Another.into());
                let again = offer(msg!("riddle-try-again"), Command::Deal(Deal::Same));
                vec![another, again.filter(|_| can_improve(self.state.game())), done, replay]
            }
            _ if self.state.game().level().is_riddle() => vec![
                self.next_offer().or(done),
                copy,
                offer(msg!("riddle-again"), Command::Deal(Deal::Same)),
                replay,
            ],
            Status::Won => {
                let deal = if new.is_some() { Deal::New } else { Deal::Same };
                let again = offer(msg!("riddle-again"), Command::Deal(deal));
                vec![self.next_offer().or(done), copy, again, review, new.and(same), replay]
            }
            _ if self.is_watched || new.is_none() => {
                vec![same, review, watch, new, self.next_offer(), replay]
            }
            _ => vec![new, review, watch, same, self.next_offer(), replay],
        };
        ordered.into_iter().flatten()
    }
}

/// Whether a riddle has yet to be solved at par.
pub fn can_improve(game: &Dots) -> bool {
    game.stars() == 0 || game.level().par().is_some_and(|par| game.moves_made() > par)
}

fn best_chain(game: &Dots) -> Message {
    msg!("dots-best-chain", length = game.best_chain())
}

fn figures(game: &Dots) -> Message {
    let moves = msg!("dots-moves", count = game.moves_made());
    Message::facts(match game.level().par() {
        Some(par) => vec![moves, msg!("riddle-par", par)],
        None => vec![moves, msg!("dots-points", count = game.score()), best_chain(game)],
    })
}

fn still_needed(game: &Dots) -> Message {
    let needs = game.level().goals.iter().map(|&(goal, _)| (goal, game.needed(goal)));
    let missing =
        needs.filter(|&(_, needed)| needed > 0).map(|(goal, needed)| amount(goal, needed));
    msg!("dots-still-needed", missing = Message::list(missing))
}

fn next_star(game: &Dots) -> Option<Message> {
    if game.is_hinted() && game.stars() == 2 {
        return Some(msg!("dots-hint-cost-a-star"));
    }
    let [second, third] = game.level().stars?.map(|needed| needed.saturating_sub(game.spare()));
    let more = |count| limit_amount(count, game.level().unit());
    match (second, third) {
        (1.., _) => Some(msg!("dots-more-for-second", more = more(second))),
        (0, 1..) => Some(msg!("dots-more-for-third", more = more(third))),
        (0, 0) => None,
    }
}

/// A win of the level at `index`. A first win of any level may complete its world.
struct LevelWin<'a> {
    pack: &'a Pack,
    index: usize,
    is_first: bool,
    records: &'a Records,
}

impl LevelWin<'_> {
    fn celebration(&self) -> Option<Celebration> {
        let world = self.pack.world_of(self.index);
        let (name, levels) = self.pack.worlds().into_iter().nth(world)?;
        let scene = self.pack.scene_of_world(world);
        let earned = (self.unwon(&levels) == 0).then_some(scene);
        let everything = 0..self.pack.levels.len();
        if self.ends(&everything) {
            let headline = match self.unwon(&everything) {
                0 if self.pack.is_riddles() => msg!("riddle-all-solved"),
                _ if self.pack.is_riddles() => msg!("riddle-the-last"),
                0 => msg!("dots-journey-complete"),
                _ => msg!("dots-journey-end"),
            };
            let standing = self.standing(&everything, None);
            return Some(Celebration { headline, standing, earned });
        }
        let (headline, standing) = (world_headline(scene), self.standing(&levels, name));
        self.ends(&levels).then_some(Celebration { headline, standing, earned })
    }

    fn ends(&self, levels: &Range<usize>) -> bool {
        self.index + 1 == levels.end || self.is_first && self.unwon(levels) == 0
    }

    fn stars(&self, levels: &Range<usize>) -> impl Iterator<Item = u32> {
        self.pack.levels[levels.clone()].iter().map(|level| self.records.stars(&level.id).into())
    }

    fn unwon(&self, levels: &Range<usize>) -> usize {
        self.stars(levels).filter(|&stars| stars == 0).count()
    }

    fn standing(&self, levels: &Range<usize>, world: Option<&str>) -> Message {
        let state = match (self.unwon(levels), world) {
            (0, Some(world)) => msg!("dots-world-complete", world = names::name(world)),
            (0, None) if self.pack.is_riddles() => {
                msg!("riddle-count-solved", count = levels.len())
            }
            (0, None) => msg!("dots-every-level-won"),
            (count, _) if self.pack.is_riddles() => msg!("riddle-to-solve", count),
            (count, _) => msg!("dots-levels-to-win", count),
        };
        let stars =
            msg!("stars-of", stars = self.stars(levels).sum::<u32>(), most = 3 * levels.len());
        Message::facts([state, stars])
    }
}

fn world_headline(scene: Scene) -> Message {
    match scene {
        Scene::Hills => msg!("dots-past-hills"),
        Scene::Mesas => msg!("dots-past-mesas"),
        Scene::Peaks => msg!("dots-past-peaks"),
        Scene::Sea => msg!("dots-past-sea"),
        Scene::Volcano => msg!("dots-past-volcano"),
        Scene::Summit => msg!("dots-past-summit"),
        Scene::Garden => msg!("dots-past-garden"),
        Scene::Quarry => msg!("dots-past-quarry"),
        Scene::Cave => msg!("dots-past-cave"),
        Scene::Pond => msg!("dots-past-pond"),
    }
}
