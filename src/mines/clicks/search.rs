//! Anneals the set of numbers to chord.
//!
//! A set costs a click for each chord, each mine that a chord touches, each lone number that no
//! chord is on or beside, and each group. A group is chords and openings that touch, so that one
//! click starts them all.

use super::board::Board;
use crate::puzzle::{Cell, Grid, Rng};

/// The budget, in steps: trying a number is one, and so is following a link.
const STEPS_PER_NUMBER: u64 = 800;
/// Small boards get more than their share, which is enough to find the very fewest.
const LEAST_STEPS: u64 = 40_000;
/// Huge boards get only the cold end of the search, to fit in a frame.
const MOST_STEPS: u64 = 1_000_000;
/// The chance of accepting one more click, in 65,536ths, is this many for each step that a number
/// has left, up to the hottest.
const HEAT: u64 = 2;
const HOTTEST: u64 = 12_000;

/// A set of chords that costs no more than the given one.
pub fn improve(board: &Board, chords: impl Iterator<Item = Cell>) -> Grid<bool> {
    let size = board.size;
    let mut set = ChordSet::empty(board);
    chords.for_each(|cell| set.toggle(size.index(cell)));
    let numbers: Vec<usize> =
        size.cells().filter(|&cell| board.is_number(cell)).map(|cell| size.index(cell)).collect();
    // Every board has a mine and a safe cell, and so a number.
    let count = numbers.len() as u64;
    let budget = (count * STEPS_PER_NUMBER).clamp(LEAST_STEPS, MOST_STEPS);
    let mut rng = Rng::from_number(0);
    // Costs are counted from that of the given set.
    let (mut cost, mut least, mut best) = (0, 0, set.chosen.clone());
    while set.steps < budget {
        let chance = (HEAT * (budget - set.steps) / count).min(HOTTEST);
        for &number in &numbers {
            if set.steps >= budget {
                break;
            }
            let draw = rng.bits() >> 32;
            let allowed = i32::from(draw < chance << 16) + i32::from(draw < chance * chance);
            if let Some(change) = set.change_within(number, allowed) {
                set.toggle(number);
                cost += change;
            }
        }
        if cost < least {
            least = cost;
            best.clone_from(&set.chosen);
        }
    }
    Grid::from_fn(size, |cell| best[size.index(cell)] && board.is_number(cell))
}

/// Everything is indexed by cell. An opening is its first cell, and is always chosen.
struct ChordSet {
    chosen: Vec<bool>,
    /// The numbers and openings that each touches.
    links: Vec<Vec<usize>>,
    /// How many of those are chosen.
    chosen_links: Vec<i32>,
    /// The cells that a chord is on or beside. A spare cell stands for those off the board.
    reach: Vec<[u16; 9]>,
    /// How many chords reach the cell.
    reached: Vec<u8>,
    /// What the first chord to reach the cell adds: a flag on a mine, or a lone number's click less.
    price: Vec<i8>,
    /// The step in which a walk through the groups last came here.
    seen: Vec<u64>,
    queue: Vec<usize>,
    steps: u64,
}

impl ChordSet {
    fn empty(board: &Board) -> Self {
        let (size, area) = (board.size, board.size.area());
        let mut set = Self {
            chosen: vec![false; area],
            links: vec![Vec::new(); area],
            chosen_links: vec![0; area],
            reach: vec![[area as u16; 9]; area],
            reached: vec![0; area + 1],
            price: vec![0; area + 1],
            seen: vec![0; area],
            queue: Vec::new(),
            steps: 0,
        };
        for (index, cell) in size.cells().enumerate() {
            set.price[index] = i8::from(board.layout.is_mine(cell));
            if !board.is_number(cell) {
                continue;
            }
            set.price[index] = -i8::from(board.unit[cell].is_some());
            for (slot, near) in set.reach[index].iter_mut().zip(size.around(cell).chain([cell])) {
                *slot = size.index(near) as u16;
            }
            let numbers = size.around(cell).filter(|&near| board.is_number(near));
            set.links[index].reserve(8);
            set.links[index].extend(numbers.map(|near| size.index(near)));
            for unit in board.units_at(cell).into_iter().filter(|&it| board.layout.is_zero(it)) {
                let opening = size.index(unit);
                set.chosen[opening] = true;
                set.links[opening].push(index);
                set.links[index].push(opening);
                set.chosen_links[index] += 1;
            }
        }
        set
    }

    fn toggle(&mut self, number: usize) {
        self.chosen[number] ^= true;
        let change: i8 = if self.chosen[number] { 1 } else { -1 };
        for cell in self.reach[number].map(usize::from) {
            self.reached[cell] = self.reached[cell].wrapping_add_signed(change);
        }
        for &link in &self.links[number] {
            self.chosen_links[link] += i32::from(change);
        }
    }

    /// What toggling the number adds to the cost, if that is no more than is allowed.
    fn change_within(&mut self, number: usize, allowed: i32) -> Option<i32> {
        self.steps += 1;
        let chosen = self.chosen[number];
        let mut price = 0;
        for &cell in &self.reach[number] {
            let cell = usize::from(cell);
            price += self.price[cell] * i8::from(self.reached[cell] == u8::from(chosen));
        }
        // The chord is a click, and makes one group of all those that it touches.
        let change = |groups: i32| (i32::from(price) + 2 - groups) * if chosen { -1 } else { 1 };
        let links = self.chosen_links[number];
        if change(links).min(change(links.min(1))) > allowed {
            return None;
        }
        let groups = if links < 2 { links } else { self.groups_beside(number) };
        Some(change(groups)).filter(|&change| change <= allowed)
    }

    /// How many groups touch the number, when it is not chosen itself.
    fn groups_beside(&mut self, number: usize) -> i32 {
        let Self { chosen, links, seen, queue, steps, .. } = self;
        let walk = *steps;
        seen[number] = walk;
        let (mut groups, mut missing) = (0, self.chosen_links[number]);
        for &first in &links[number] {
            if !chosen[first] || seen[first] == walk {
                continue;
            }
            groups += 1;
            missing -= 1;
            seen[first] = walk;
            queue.clear();
            queue.push(first);
            let mut next = 0;
            while missing > 0 && next < queue.len() {
                let around = &links[queue[next]];
                next += 1;
                *steps += around.len() as u64;
                for &link in around {
                    if chosen[link] && seen[link] != walk {
                        seen[link] = walk;
                        missing -= i32::from(links[number].contains(&link));
                        queue.push(link);
                    }
                }
            }
        }
        groups
    }
}
