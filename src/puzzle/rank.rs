//! Sorting by a figure, which floats cannot do by themselves. Ties keep their order.
//! All of these sorts share one copy of the standard library's, which keeps the site small.

use std::cmp::Ordering;

pub trait Rank<T> {
    fn least_first<F: Into<f64>>(&mut self, figure: impl Fn(&T) -> F);

    fn most_first<F: Into<f64>>(&mut self, figure: impl Fn(&T) -> F) {
        self.least_first(|item| -figure(item).into());
    }
}

impl<T> Rank<T> for [T] {
    fn least_first<F: Into<f64>>(&mut self, figure: impl Fn(&T) -> F) {
        self.sort_by_cached_key(|item| Figure(figure(item).into()));
    }
}

struct Figure(f64);

impl Ord for Figure {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.total_cmp(&other.0)
    }
}

impl PartialOrd for Figure {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Figure {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Figure {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_keep_their_order_in_either_direction() {
        let mut items = [(0.5, 'a'), (-1.0, 'b'), (0.5, 'c'), (2.0, 'd')];
        items.most_first(|item| item.0);
        assert_eq!(items.map(|item| item.1), ['d', 'a', 'c', 'b']);
        items.least_first(|item| item.0);
        assert_eq!(items.map(|item| item.1), ['b', 'a', 'c', 'd']);
    }
}
