//! Every game, the arcade's own and the library's, sorted by board, kind and player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::library::LibraryGame;
use super::{GameRef, Row, Studies};
use crate::mines::review::Cause;
use crate::mines::solver::Pattern;
use crate::mines::{Kind, Minesweeper, Spec};
use crate::puzzle::daily;
use crate::store::{Index, Store, load_index};

/// How many of a series' latest games keep their studies. They show how the player plays now.
const LATEST_STUDIED: usize = 100;

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    pub series: Vec<Series>,
}

/// The games of one player on one size and kind of board.
#[derive(Serialize, Deserialize)]
pub struct Series {
    pub spec: Spec,
    /// All dailies are of one kind here.
    pub kind: Kind,
    /// `None` for the games that were played in the arcade.
    pub player: Option<String>,
    /// How many players' games it joins, or 0. Then each game has its own player.
    #[serde(skip)]
    pub joined: usize,
    /// Oldest first, and never empty.
    pub games: Vec<Row>,
    /// Of all its clean games.
    pub studies: Studies,
}

impl History {
    /// `None` while storage has yet to fetch some of it.
    pub fn load(store: &mut Store) -> Option<Self> {
        let (own, library) =
            (load_index::<Minesweeper, Self>(store), load_index::<LibraryGame, Self>(store));
        Some(Self { series: own?.series.into_iter().chain(library?.series).collect() })
    }

    /// Adds a series of all the names on each board of the library that has several, since people
    /// change the name in their replays over the years.
    pub fn with_names_joined(mut self) -> Self {
        let mut boards: BTreeMap<(Spec, Kind), Vec<&Series>> = BTreeMap::new();
        for series in self.series.iter().filter(|it| it.player.is_some()) {
            boards.entry((series.spec, series.kind)).or_default().push(series);
        }
        let several = boards.values().filter(|parts| parts.len() > 1);
        let joined: Vec<Series> = several.map(|parts| Series::join(parts)).collect();
        self.series.extend(joined);
        self
    }

    fn series_for(&mut self, row: &Row) -> &mut Series {
        let kind = if row.kind.day().is_some() { Kind::Daily(daily::FIRST) } else { row.kind };
        let is_its = |it: &Series| (it.spec, it.kind, &it.player) == (row.spec, kind, &row.player);
        let place = self.series.iter().position(is_its).unwrap_or_else(|| {
            let (games, studies) = Default::default();
            self.series.push(Series {
                spec: row.spec,
                kind,
                player: row.player.clone(),
                joined: 0,
                games,
                studies,
            });
            self.series.len() - 1
        });
        &mut self.series[place]
    }
}

impl Index<Row> for History {
    fn add(&mut self, rows: Vec<Row>) {
        // A win after a loss was taken back only solves a daily. The loss is the game.
        for row in rows.into_iter().filter(|row| !row.taken_back) {
            let series = self.series_for(&row);
            let stamp = (row.when, &row.id);
            if let Err(place) = series.games.binary_search_by(|it| (it.when, &it.id).cmp(&stamp)) {
                if let Some(study) = row.study.as_ref().filter(|_| row.is_clean()) {
                    series.studies.add(study, row.won);
                }
                series.games.insert(place, Row { player: None, ..row });
            }
        }
        for series in &mut self.series {
            series.games.iter_mut().rev().skip(LATEST_STUDIED).for_each(|row| row.study = None);
        }
    }
}

impl Series {
    fn join(parts: &[&Self]) -> Self {
        let (mut games, mut studies) = (Vec::new(), Studies::default());
        for part in parts {
            let named = |row: &Row| Row { player: part.player.clone(), ..row.clone() };
            games.extend(part.games.iter().map(named));
            studies.merge(&part.studies);
        }
        games.sort_by(|a, b| (a.when, &a.id).cmp(&(b.when, &b.id)));
        let (spec, kind, player) = (parts[0].spec, parts[0].kind, Some(String::new()));
        Self { spec, kind, player, joined: parts.len(), games, studies }
    }

    /// Oldest first. Only these are charted, and set bests.
    pub fn clean_wins(&self) -> impl DoubleEndedIterator<Item = &Row> {
        self.games.iter().filter(|row| row.won && row.is_clean())
    }

    /// The clean games that still have their studies, the latest first.
    pub fn studied(&self) -> impl Iterator<Item = &Row> {
        self.games
            .iter()
            .rev()
            .take(LATEST_STUDIED)
            .filter(|row| row.is_clean() && row.study.is_some())
    }

    /// Those of the studied games in which the pattern came up, the latest first.
    pub fn games_with(&self, pattern: Pattern) -> Vec<GameRef> {
        let has_it =
            |row: &&Row| row.study.as_ref().is_some_and(|it| it.has(Cause::Pattern(pattern)));
        self.studied().filter(has_it).map(|row| GameRef::new(self, row)).collect()
    }

    pub fn latest_studies(&self) -> Studies {
        let mut studies = Studies::default();
        for (row, study) in self.studied().filter_map(|row| Some((row, row.study.as_ref()?))) {
            studies.add(study, row.won);
        }
        studies
    }
}
