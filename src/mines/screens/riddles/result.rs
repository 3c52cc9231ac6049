//! What is said of a solved riddle, what it leads to, and the menu.

use super::play::{Command, RiddleCommand, RiddleState};
use super::source;
use crate::mines::riddles::{Mode, RiddleGame, Setup, pack};
use crate::pack::Standing;
use crate::play::{Celebration, Deal, Outcome, names, sharing};
use crate::puzzle::Rules;
use crate::text::{Message, msg};
use crate::ui::Env;
use crate::ui::widgets::{Menu, Offer};

/// The best that this built-in riddle has earned.
pub fn stars_of(state: &RiddleState) -> u8 {
    let Mode::Pack(id) = &state.game().setup().mode else { return 0 };
    state.saved.archive().summary().stars(id)
}

/// `earlier_stars` are those that the riddle had before this win.
pub fn outcome<'a>(state: &RiddleState, earlier_stars: u8) -> Outcome<'a, Command> {
    let game = state.game();
    let is_flawless = game.slips() + game.hints() == 0;
    let headline = if is_flawless { msg!("deduce-flawless") } else { msg!("riddle-solved") };
    let insight = game.riddle().insight.as_deref().map(names::tip);
    // An insight takes the figures' line, so the headline says what has cost stars.
    let costs = [
        (game.slips() > 0).then(|| msg!("deduce-slips", count = game.slips())),
        (game.hints() > 0).then(|| msg!("deduce-hints", count = game.hints())),
    ];
    let costs = costs.into_iter().flatten().filter(|_| insight.is_some());
    let is_better = (1..game.stars()).contains(&earlier_stars).then(|| msg!("dots-a-new-best"));
    let mode = &game.setup().mode;
    let second = match mode.day() {
        Some(day) => Offer::new(msg!("copy-result"), Command::CopyResult(day)),
        None if *mode == Mode::Endless => Offer::new(msg!("done"), Command::Leave),
        None => Offer::new(msg!("riddle-again"), Command::Deal(Deal::Same)),
    };
    let next = mode.index().and_then(|index| next_riddle(index, state)).map(|index| {
        let name = source::title(&Setup::built_in(index));
        Offer::new(msg!("next-level", name), RiddleCommand::Next(index))
    });
    let next = next.unwrap_or_else(|| match mode {
        Mode::Endless => Offer::new(msg!("riddle-another"), RiddleCommand::Another),
        _ => Offer::new(msg!("done"), Command::Leave),
    });
    Outcome {
        headline: Message::facts([headline].into_iter().chain(costs).chain(is_better)),
        figures: figures(game),
        advice: insight,
        aside: None,
        offers: vec![next, second],
        celebration: mode
            .index()
            .filter(|_| earlier_stars == 0)
            .and_then(|index| celebration(index, state)),
    }
}

fn figures(game: &RiddleGame) -> Message {
    let slips = msg!("deduce-slips", count = game.slips());
    Message::facts([slips, msg!("deduce-hints", count = game.hints())])
}

/// The next open riddle that is unsolved, or else the first such before this one.
fn next_riddle(index: usize, state: &RiddleState) -> Option<usize> {
    let records = state.saved.archive().summary();
    let mut others = (index + 1..pack().unlocked(records)).chain(0..index);
    others.find(|&other| records.stars(&pack().levels[other].id) == 0)
}

/// For the first win of the riddle at this index, if that completes its chapter.
fn celebration(index: usize, state: &RiddleState) -> Option<Celebration> {
    let records = state.saved.archive().summary();
    let stars: Vec<u32> = pack().levels.iter().map(|it| records.stars(&it.id).into()).collect();
    let world = pack().world_of(index);
    let (name, chapter) = pack().worlds().into_iter().nth(world)?;
    let (headline, stars) = match stars.contains(&0) {
        true => (msg!("deduce-chapter-solved", name = names::name(name?)), &stars[chapter]),
        false => (msg!("riddle-all-solved"), &stars[..]),
    };
    let standing = msg!("stars-of", stars = stars.iter().sum::<u32>(), most = 3 * stars.len());
    let earned = Some(pack().scene_of_world(world));
    (!stars.contains(&0)).then_some(Celebration { headline, standing, earned })
}

pub fn menu(state: &RiddleState, env: &Env) -> Menu<Command> {
    let (game, title) = (state.game(), source::title(state.game().setup()));
    let menu = match game.is_over() {
        true => Menu::new(title, msg!("close"), Command::Resume).exit_last().words(figures(game)),
        false => Menu::new(title, msg!("resume"), Command::Resume),
    };
    menu.offer_if(game.is_over(), msg!("replay"), Command::Replay)
        .offer_if(game.is_begun(), msg!("deduce-afresh"), Command::AskToDeal(Deal::Same))
        .offer(sharing::caption(env), RiddleCommand::Share)
        .offer(msg!("deduce-save-file"), RiddleCommand::SaveFile)
}
