//! The cards of figures around the chart: the headline, where the seconds go, and the slowest patterns.

use super::chart::{change, reading};
use super::games::day_of;
use super::{Command, Dialog, Shown};
use crate::mines::lessons::Notebook;
use crate::mines::progress::trend::{LATEST_WINS, Metric};
use crate::mines::progress::{Series, Studies, Tally, Weakness};
use crate::mines::review::Cause;
use crate::mines::review::tenths;
use crate::mines::screens::drills::draw_pattern;
use crate::mines::screens::names::{hundredths, precise};
use crate::mines::screens::time_bars::time_bars;
use crate::mines::solver::Pattern;
use crate::play::dates;
use crate::puzzle::Millis;
use crate::text::{Message, msg};
use crate::ui::widgets::{
    ButtonStyle, Offer, button, buttons, card, column, figures, grid, label, note, paragraph,
    picture, row, spacer, wrap,
};
use crate::ui::{Ink, Role, Space, TextStyle, View, ViewContext, WindowKind, radius, size, width};

const MOST_PATTERNS: usize = 3;
const PICTURE_WIDTH: f32 = 96.0;
const PICTURE_HEIGHT: f32 = 54.0;
/// The mean of fewer wins says little of where a player's time goes.
const FEWEST_WINS: usize = 3;

fn titled<'a>(
    title: Message,
    content: impl IntoIterator<Item = View<'a, Command>>,
) -> View<'a, Command> {
    let heading = label(TextStyle::Heading, title).role(Role::Heading);
    card(column([heading]).with_all(content).gap(Space::Small)).pad(Space::Large, Space::Medium)
}

/// For a player with no games yet.
pub fn invitation<'a>() -> View<'a, Command> {
    let play = Offer::new(msg!("play"), Command::Play).look(ButtonStyle::Accent);
    let offers = buttons(2, [play, Offer::new(msg!("progress-add"), Command::Open(Dialog::Add))]);
    titled(
        msg!("progress-invitation"),
        [paragraph(TextStyle::Body, msg!("progress-about")), offers],
    )
    .max_width(width::NARROW)
}

/// A large figure over its caption and a remark.
fn tile<'a>(
    figure: Option<Message>,
    caption: Message,
    remark: Option<(Message, Ink)>,
) -> View<'a, Command> {
    let figure = figure.unwrap_or(msg!("no-figure"));
    let whole = [msg!("spoken-figure", figure = figure.clone(), caption = caption.clone())];
    let whole = Message::list(whole.into_iter().chain(remark.clone().map(|(words, _)| words)));
    let caption = label(TextStyle::Caption, caption).ink(Ink::Secondary);
    let remark = remark.map(|(words, ink)| label(TextStyle::Caption, words).ink(ink));
    let below = wrap(2, [caption.grow()].into_iter().chain(remark));
    card(column([label(TextStyle::Figure, figure), below]).value(whole))
        .pad(Space::Large, Space::Small)
}

pub fn headline<'a>(series: &Series, shown: &Shown, cx: &ViewContext) -> View<'a, Command> {
    let best = shown.tally.best.first();
    let when =
        best.map(|row| (dates::ago(day_of(series, row, cx.env), cx.env.today()), Ink::Secondary));
    let latest = |metric: Metric, latest: Option<(f64, Option<f64>)>, caption| {
        let ink = |amount| if metric.is_gain(amount) { Ink::Gain } else { Ink::Secondary };
        let remark = latest
            .and_then(|(_, amount)| amount)
            .map(|amount| (change(metric, amount), ink(amount)));
        tile(latest.map(|(mean, _)| reading(metric, mean)), caption, remark)
    };
    let count = (shown.tally.wins as usize).clamp(1, LATEST_WINS);
    let studied =
        series.studied().filter_map(|row| Some((row.clicks, row.study.as_ref()?.fewest()?)));
    let (clicks, fewest) =
        studied.take(LATEST_WINS).fold((0.0, 0.0), |(clicks, fewest), (own, least)| {
            (clicks + f64::from(own), fewest + f64::from(least))
        });
    let ratio = (fewest > 0.0).then(|| {
        msg!("replay-times", speed = Message::verbatim(format!("{:.2}", clicks / fewest)))
    });
    let tiles = [
        tile(best.map(|row| precise(row.time)), msg!("progress-best"), when),
        latest(Metric::Time, shown.latest[0], msg!("progress-last-wins", count)),
        latest(Metric::Speed, shown.latest[1], msg!("progress-speed-lately")),
        tile(ratio, msg!("progress-of-fewest"), None),
    ];
    grid(if cx.window_kind() == WindowKind::Narrow { 2 } else { 4 }, Space::Small, tiles)
}

pub fn totals<'a>(series: &Series, tally: &Tally) -> View<'a, Command> {
    let rate =
        (100 * u64::from(tally.wins) + u64::from(tally.games) / 2).checked_div(tally.games.into());
    let mut all = vec![
        (tally.games.into(), msg!("records-games", count = tally.games)),
        (rate.map_or(msg!("no-figure"), |percent| msg!("percent", percent)), msg!("records-won")),
    ];
    // Players keep the replays of some games only, so a library has no streaks.
    if series.player.is_none() {
        all.push((tally.streak.into(), msg!("mines-streak")));
        all.push((tally.best_streak.into(), msg!("mines-best-streak")));
    }
    let helped = (tally.helped > 0)
        .then(|| note(msg!("mines-not-counted", count = tally.helped)).centered());
    column([figures(all)]).with(helped).gap(Space::Tight)
}

/// In a sentence, unless it is a pattern, which has a card of its own.
fn advice(weakness: Weakness) -> Option<Message> {
    let percent = |share: f64| (100.0 * share).round() as u32;
    Some(match weakness {
        Weakness::Slow { cause: Cause::Pattern(_), .. } => return None,
        Weakness::Slow { cause: Cause::Opening, extra_ms, .. } => {
            msg!("progress-slow-openings", time = hundredths(extra_ms))
        }
        Weakness::Slow { cause: Cause::Guess, extra_ms, .. } => {
            msg!("progress-slow-guesses", time = hundredths(extra_ms))
        }
        Weakness::Wasted(share) => msg!("progress-wasted", percent = percent(share)),
        Weakness::Jumps(share) => msg!("progress-jumps", percent = percent(share)),
    })
}

pub fn time<'a>(studies: &Studies) -> View<'a, Command> {
    let Some(time) = studies.mean_win().filter(|_| studies.wins() >= FEWEST_WINS) else {
        return titled(msg!("progress-seconds"), [note(msg!("progress-seconds-to-come"))]);
    };
    let advice: Vec<Message> = studies.weaknesses().into_iter().filter_map(advice).collect();
    let basis = msg!("progress-seconds-of", count = studies.wins(), time = tenths(time.total()));
    let advice =
        (!advice.is_empty()).then(|| paragraph(TextStyle::Detail, Message::sentences(advice)));
    titled(msg!("progress-seconds"), [note(basis), time_bars(&time)].into_iter().chain(advice))
}

/// Side by side, the cards stand upright.
fn pattern_card<'a>(
    (pattern, extra_ms, per_game): (Pattern, f64, f64),
    drilled: Option<Millis>,
    style: ButtonStyle,
    is_upright: bool,
) -> View<'a, Command> {
    let (name, often) = (Message::from(&pattern), Message::verbatim(format!("{per_game:.1}")));
    let cost = label(
        TextStyle::Caption,
        msg!("progress-pattern-cost", time = hundredths(extra_ms), often),
    );
    let drilled = drilled.map(|time| msg!("drills-latest", time = hundredths(time.into())));
    let details = column([cost]).with(drilled.map(|it| label(TextStyle::Caption, it)));
    let words = column([label(TextStyle::Body, name.clone()), details.ink(Ink::Secondary)]);
    let picture = picture(move |canvas, area| draw_pattern(canvas, area, pattern));
    let picture = picture.min_width(size::TOUCH).prefer_width(PICTURE_WIDTH).height(PICTURE_HEIGHT);
    let drill = button(style, msg!("progress-drill"), Command::Drill(pattern));
    let drill = drill.named(msg!("progress-drill-of", pattern = name));
    let all = match is_upright {
        true => column([row([picture, spacer(), drill]).gap(Space::Tight), words]),
        false => row([picture, words.grow(), drill]),
    };
    all.gap(Space::Small)
        .pad(Space::Small, Space::Small)
        .paint(|canvas, rect, _| canvas.fill(rect, radius::TILE, canvas.theme.background))
}

pub fn patterns<'a>(studies: &Studies, notebook: &Notebook, cx: &ViewContext) -> View<'a, Command> {
    let slow = studies.weaknesses().into_iter().filter_map(|weakness| match weakness {
        Weakness::Slow { cause: Cause::Pattern(pattern), extra_ms, per_game } => {
            Some((pattern, extra_ms, per_game))
        }
        _ => None,
    });
    let across = if cx.area.w >= width::WORKSPACE { MOST_PATTERNS } else { 1 };
    let each = |(place, slow): (usize, (Pattern, f64, f64))| {
        let style = ButtonStyle::accent_if(place == 0);
        pattern_card(slow, notebook.latest_time(slow.0), style, across > 1)
    };
    let slow: Vec<_> = slow.take(MOST_PATTERNS).enumerate().map(each).collect();
    let words = match (slow.is_empty(), studies.can_judge_patterns()) {
        (false, _) => msg!("progress-patterns-about"),
        (true, true) => msg!("progress-no-slow-pattern"),
        (true, false) => msg!("progress-patterns-to-come"),
    };
    titled(
        msg!("progress-patterns"),
        [note(words)]
            .into_iter()
            .chain((!slow.is_empty()).then(|| grid(across, Space::Small, slow))),
    )
}
