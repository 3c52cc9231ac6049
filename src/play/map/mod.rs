//! The map of a pack: a trail that climbs through its worlds.

mod bars;
mod landscape;
mod stops;
mod style;
mod trail;

use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::rc::Rc;

use super::names;
use crate::pack::{Pack, Packed, Standing};
use crate::puzzle::Rules;
use crate::store::{Archive, Journal, Saved};
use crate::text::{Message, msg};
use crate::ui::widgets::{column, scroll_to, spacer, stack};
use crate::ui::{
    Address, Canvas, Context, Env, Id, Key, Lazy, Place, Rect, Route, Screen, View, ViewContext,
};
use landscape::Landscape;
use stops::{LevelStop, MarkerWalk};
use trail::Trail;

pub use style::MapStyle;

/// When the window's height changes by this much, as when a phone is turned, the map scrolls back
/// to the marker.
const RESIZE_STEP: f32 = 100.0;
/// How many stops Tab passes between the marker and the bars, at most.
const STOPS_AFTER_MARKER: usize = 2;

/// What a game puts on a map, and where the map leads.
pub trait Journey: 'static {
    type Rules: Saved<Summary: Standing>;
    type Level: Packed;

    fn style(&self) -> MapStyle;
    fn pack(&self) -> &Pack<Self::Level>;
    /// The id of the level that a game is played on.
    fn id_of(setup: &<Self::Rules as Rules>::Setup) -> Option<String>;
    /// What a screen reader calls the level with this number, counted from 1.
    fn stop_name(&self, number: usize) -> Message;
    /// A small picture of the board of the level at this index.
    fn draw_board(&self, index: usize, canvas: &mut Canvas, room: Rect);
    fn address(&self) -> Address;
    /// Where riddles without end are made, if its levels are riddles.
    fn endless(&self) -> Option<Address>;
    fn play(&self, index: usize, cx: &mut Context);
}

#[derive(Clone, Debug)]
pub enum Command {
    Play(usize),
    ToMarker,
    Endless,
    Records,
    Guide,
}

pub struct Map<J: Journey> {
    journey: J,
    archive: Rc<Archive<J::Rules>>,
    /// The ids of the levels with a game in progress.
    begun: BTreeSet<String>,
    /// The level that the marker stands on, or is walking to.
    next: usize,
    walk: Option<MarkerWalk>,
    /// Where on the trail the marker is, while it walks.
    moving_marker: Option<f32>,
    /// Counts the times that the view has been sent to the marker.
    jumps_to_marker: u32,
}

impl<J: Journey> Map<J> {
    /// It notes at once where the marker stands, since a level may be opened over it.
    pub fn open(journey: J) -> impl Route {
        Lazy(move |env: &mut Env| {
            let archive = Archive::<J::Rules>::load(&mut env.store);
            let next = journey.pack().next_up(archive.summary());
            let begun = BTreeSet::new();
            let map = Self {
                journey,
                archive,
                begun,
                next,
                walk: None,
                moving_marker: None,
                jumps_to_marker: 0,
            };
            Box::new(map).open(env)
        })
    }

    fn pack(&self) -> &Pack<J::Level> {
        self.journey.pack()
    }

    fn go_to_marker(&mut self, cx: &mut Context) {
        self.jumps_to_marker += 1;
        cx.release_focus();
    }

    fn marker(&self) -> f32 {
        self.moving_marker.unwrap_or(self.next as f32)
    }

    fn world_name(&self, world: usize) -> Message {
        let manifest = &self.pack().manifest;
        match (manifest.worlds.is_empty(), self.pack().worlds().get(world)) {
            (true, _) => manifest.title.as_deref().map_or(msg!("map-levels"), names::name),
            (false, Some((Some(name), _))) => names::name(name),
            (false, _) => msg!("map-more-levels"),
        }
    }

    fn signs(&self, trail: &Trail) -> Vec<View<'_, Command>> {
        let (records, worlds) = (self.archive.summary(), self.pack().worlds());
        let starts = trail.sections.iter().filter(|section| section.begins_world);
        let signs = starts.zip(worlds).map(|(section, (_, levels))| {
            let levels = &self.pack().levels[levels];
            let won = levels.iter().map(|level| u32::from(records.stars(&level.id))).sum();
            let name = self.world_name(section.world);
            stops::sign(name, (won, 3 * levels.len()), section.sign(), trail.width)
        });
        signs.collect()
    }

    fn stop(&self, index: usize, trail: &Trail) -> View<'_, Command> {
        let (entry, at) = (&self.pack().levels[index], trail.stop(index));
        let stars = self.archive.summary().stars(&entry.id);
        let is_begun = self.begun.contains(&entry.id);
        let stop = LevelStop { place: trail.place(index), style: trail.style, stars, is_begun };
        let name = self.journey.stop_name(index + 1);
        if index != self.next {
            return stop.view(name, at);
        }
        let arrival = self.walk.map_or(f64::MIN, MarkerWalk::arrival);
        let title = entry.level.name().map_or(name.clone(), names::name);
        let preview =
            stops::preview(move |canvas, room| self.journey.draw_board(index, canvas, room));
        stop.marked(name, preview, title, at, arrival, trail.width)
    }

    fn trail_view(&self, trail: Trail) -> View<'_, Command> {
        let unlocked = self.pack().unlocked(self.archive.summary());
        // Once every level is won, the marker goes back for stars, but the path stays solid.
        let is_done = self
            .pack()
            .levels
            .last()
            .is_some_and(|last| self.archive.summary().stars(&last.id) > 0);
        let walked = if is_done { unlocked as f32 } else { self.marker() };
        // Tab starts from the marker and reaches the bars after the last stop, so the stops far
        // beyond the marker come first.
        let far = unlocked.min(self.next + 1 + STOPS_AFTER_MARKER);
        let stops = stack(self.signs(&trail))
            .with_all((far..unlocked).chain(0..far).map(|index| self.stop(index, &trail)))
            .with(
                self.moving_marker
                    .map(|position| stops::moving_marker(trail.style, trail.at(position))),
            );
        stops.min_height(trail.height).paint(move |canvas, rect, _| {
            let landscape = Landscape { trail: &trail, middle: rect.center() };
            landscape.draw(canvas, walked, unlocked);
        })
    }
}

impl<J: Journey> Screen for Map<J> {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let endless = self.journey.endless().map(|_| bars::endless());
        let foot = if endless.is_some() { bars::HEIGHT } else { 0.0 };
        let room = Rect { h: (cx.area.h - bars::HEIGHT - foot).max(0.0), ..cx.area };
        let trail = Trail::new(self.pack(), self.journey.style(), room);
        // A scrolling area with a new id opens anew, on the marker.
        let id = Id::of(&("trail", self.jumps_to_marker, (room.h / RESIZE_STEP) as u32));
        let depth = (cx.scrolled)(id) + (room.h - trail.height) / 2.0;
        let top = bars::top(
            self.world_name(trail.world_at(depth)),
            self.pack().total_stars(self.archive.summary()),
            (trail.stop(self.next).y - depth).abs() < room.h / 2.0,
        );
        let marker = Id::of(&Command::Play(self.next));
        let trail_view = scroll_to(Some(marker), self.trail_view(trail)).id(id).spilling();
        let margin = |height| stack([]).height(height);
        let map = stack([
            column([margin(bars::HEIGHT), trail_view, margin(foot)]),
            column([top, spacer()]).with(endless),
        ]);
        let map = map.on_key('j', Command::ToMarker).on_key('r', Command::Records);
        map.on_key(Key::F1, Command::Guide).scene(self.pack().scene_of(self.next))
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Play(index) => self.journey.play(index, cx),
            Command::ToMarker => self.go_to_marker(cx),
            Command::Endless => self.journey.endless().into_iter().for_each(|it| cx.go(it)),
            Command::Records => cx.go(Address::of(J::Rules::NAME, Place::Records)),
            Command::Guide => cx.go(Address::of(J::Rules::NAME, Place::Help)),
        }
    }

    fn address(&self) -> Address {
        self.journey.address()
    }

    fn facts(&self) -> Value {
        json!({"screen": format!("{} map", J::Rules::NAME), "marker": self.marker() + 1.0})
    }

    fn tick(&mut self, cx: &mut Context) {
        self.moving_marker = self.walk.and_then(|walk| walk.position(cx.now()));
        if self.moving_marker.is_some() {
            cx.wake_at(cx.now());
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.walk = None;
        self.refresh(cx);
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.archive = Archive::load(&mut cx.env.store);
        let games = Journal::<J::Rules>::in_progress(&mut cx.env.store).into_iter();
        self.begun = games.filter_map(|(_, game)| J::id_of(game.session.setup())).collect();
        let next = self.pack().next_up(self.archive.summary());
        if next != self.next {
            self.walk =
                MarkerWalk::new(self.next, next, cx.now()).filter(|_| !cx.env.reduced_motion());
            self.next = next;
            self.go_to_marker(cx);
        }
    }
}
