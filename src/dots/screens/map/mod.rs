//! The level map: a trail that climbs through the worlds.

mod bars;
mod landscape;
mod stops;
mod trail;

use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::rc::Rc;

use super::free_play::FreePlayPage;
use super::guide;
use super::library::Library;
use super::source::Source;
use crate::dots::Dots;
use crate::dots::pack::Pack;
use crate::pack::Standing;
use crate::play::names;
use crate::puzzle::Rules;
use crate::store::{Archive, Journal};
use crate::text::{Message, msg};
use crate::ui::widgets::{column, scroll_to, stack};
use crate::ui::{Address, Context, Env, Id, Key, Lazy, Place, Route, Screen, View, ViewContext};
use landscape::Landscape;
use stops::{LevelStop, MarkerWalk};
use trail::Trail;

/// When the window's height changes by this much, as when a phone is turned, the map scrolls back
/// to the marker.
const RESIZE_STEP: f32 = 100.0;
/// How many stops Tab passes between the marker and the bars, at most.
const STOPS_AFTER_MARKER: usize = 2;

#[derive(Clone, Debug)]
pub enum Command {
    Play(usize),
    /// Each shows its trail, or brings its marker back into sight.
    Journey,
    Riddles,
    FreePlay,
    MyLevels,
    Guide,
}

pub struct Map {
    campaign: Rc<Pack>,
    /// The campaign, or the riddles.
    pack: Rc<Pack>,
    archive: Rc<Archive<Dots>>,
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

impl Map {
    /// It notes at once where the marker stands, since a level may be opened over it.
    pub fn open(pack: Rc<Pack>, campaign: Rc<Pack>) -> impl Route {
        Lazy(move |env: &mut Env| {
            let archive = Archive::<Dots>::load(&mut env.store);
            let next = pack.next_up(archive.summary());
            let begun = BTreeSet::new();
            let map = Self {
                campaign,
                pack,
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

    fn go_to_marker(&mut self, cx: &mut Context) {
        self.jumps_to_marker += 1;
        cx.release_focus();
    }

    fn marker(&self) -> f32 {
        self.moving_marker.unwrap_or(self.next as f32)
    }

    fn world_name(&self, world: usize) -> Message {
        let manifest = &self.pack.manifest;
        match (manifest.worlds.is_empty(), self.pack.worlds().get(world)) {
            (true, _) => manifest.title.as_deref().map_or(msg!("dots-levels"), names::name),
            (false, Some((Some(name), _))) => names::name(name),
            (false, _) => msg!("dots-more-levels"),
        }
    }

    fn signs(&self, trail: &Trail) -> Vec<View<'_, Command>> {
        let (records, worlds) = (self.archive.summary(), self.pack.worlds());
        let starts = trail.sections.iter().filter(|section| section.begins_world);
        let signs = starts.zip(worlds).map(|(section, (_, levels))| {
            let levels = &self.pack.levels[levels];
            let won = levels.iter().map(|level| u32::from(records.stars(&level.id))).sum();
            let name = self.world_name(section.world);
            stops::sign(name, (won, 3 * levels.len()), section.sign(), trail.width)
        });
        signs.collect()
    }

    fn stop(&self, index: usize, trail: &Trail) -> View<'_, Command> {
        let (entry, at) = (&self.pack.levels[index], trail.at(index as f32));
        let stars = self.archive.summary().stars(&entry.id);
        let (is_riddle, is_begun) = (self.pack.is_riddles(), self.begun.contains(&entry.id));
        let stop = LevelStop { index, is_riddle, stars, is_begun };
        if index != self.next {
            return stop.view(at);
        }
        let arrival = self.walk.map_or(f64::MIN, MarkerWalk::arrival);
        stop.marked(at, names::name(&entry.level.name), arrival, trail.width)
    }

    fn trail_view(&self, trail: Trail) -> View<'_, Command> {
        let unlocked = self.pack.unlocked(self.archive.summary());
        // Once every level is won, the marker goes back for stars, but the path stays solid.
        let is_done =
            self.pack.levels.last().is_some_and(|last| self.archive.summary().stars(&last.id) > 0);
        let walked = if is_done { unlocked as f32 } else { self.marker() };
        // Tab starts from the marker and reaches the bars after the last stop, so the stops far
        // beyond the marker come first.
        let far = unlocked.min(self.next + 1 + STOPS_AFTER_MARKER);
        let stops = stack(self.signs(&trail))
            .with_all((far..unlocked).chain(0..far).map(|index| self.stop(index, &trail)))
            .with(self.moving_marker.map(|position| stops::moving_marker(trail.at(position))));
        stops.min_height(trail.height).paint(move |canvas, rect, _| {
            Landscape { trail: &trail, middle: rect.center() }.draw(canvas, walked, unlocked);
        })
    }
}

impl Screen for Map {
    type Command = Command;

    fn view(&self, cx: &ViewContext) -> View<'_, Command> {
        let room = cx.area.pad(0.0, bars::HEIGHT);
        let trail = Trail::new(&self.pack, room);
        // A scrolling area with a new id opens anew, on the marker.
        let id = Id::of(&("trail", self.jumps_to_marker, (room.h / RESIZE_STEP) as u32));
        let world = trail.world_at((cx.scrolled)(id) + (room.h - trail.height) / 2.0);
        let marker = Id::of(&Command::Play(self.next));
        let trail_view = scroll_to(Some(marker), self.trail_view(trail)).id(id).spilling();
        let margin = || stack([]).height(bars::HEIGHT);
        let stars = self.pack.total_stars(self.archive.summary());
        let bars = bars::view(self.world_name(world), stars, self.pack.is_riddles());
        stack([column([margin(), trail_view, margin()]), bars])
            .on_key(Key::F1, Command::Guide)
            .on_key('j', Command::Journey)
            .on_key('r', Command::Riddles)
            .on_key('f', Command::FreePlay)
            .on_key('m', Command::MyLevels)
    }

    fn update(&mut self, command: Command, cx: &mut Context) {
        match command {
            Command::Play(index) => cx.push(Source::Pack(self.pack.clone(), index)),
            Command::Journey if self.pack.is_riddles() => {
                cx.replace(Self::open(self.campaign.clone(), self.campaign.clone()))
            }
            Command::Riddles if !self.pack.is_riddles() => {
                cx.replace(Self::open(Pack::riddles().into(), self.campaign.clone()))
            }
            Command::Journey | Command::Riddles => self.go_to_marker(cx),
            Command::FreePlay => cx.push(FreePlayPage::default()),
            Command::MyLevels => cx.push(Library::new(self.campaign.clone())),
            Command::Guide => cx.push(guide::page()),
        }
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, if self.pack.is_riddles() { Place::Riddles } else { Place::Map })
    }

    fn facts(&self) -> Value {
        json!({"screen": "dots map", "marker": self.marker() + 1.0})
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
        let games = Journal::<Dots>::in_progress(&mut cx.env.store).into_iter();
        self.begun = games.filter_map(|(_, game)| game.session.setup().id.clone()).collect();
        let next = self.pack.next_up(self.archive.summary());
        if next != self.next {
            self.walk =
                MarkerWalk::new(self.next, next, cx.now()).filter(|_| !cx.env.reduced_motion());
            self.next = next;
            self.go_to_marker(cx);
        }
    }
}
