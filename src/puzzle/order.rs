//! Stable sorting in little code.
//!
//! The standard library compiles its sort anew for each call, which made a twelfth of the site's
//! download. On the web these share one copy. Both ways are stable, so they give the same order.

use std::cmp::Ordering;

pub trait Order<T> {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    fn order_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        self.order_by(|a, b| key(a).cmp(&key(b)));
    }

    fn order(&mut self)
    where
        T: Ord,
    {
        self.order_by(T::cmp);
    }
}

impl<T> Order<T> for [T] {
    fn order_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        if cfg!(target_arch = "wasm32") {
            through_places(self, compare)
        } else {
            self.sort_by(compare)
        }
    }
}

fn through_places<T>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering) {
    let mut sources = sorted_places(items.len(), &|a, b| compare(&items[a], &items[b]));
    for start in 0..items.len() {
        let mut place = start;
        while sources[place] != start {
            items.swap(place, sources[place]);
            place = std::mem::replace(&mut sources[place], place);
        }
        sources[place] = place;
    }
}

#[inline(never)]
fn sorted_places(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    places.sort_by(|&a, &b| compare(a, b));
    places
}

#[cfg(test)]
mod tests {
    use proptest::{prop_assert_eq, proptest};

    use super::*;
    use crate::puzzle::testing::seeded;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn the_webs_order_is_the_desktops(mut items: Vec<u8>) {
            let (mut native, by_tens) = (items.clone(), |a: &u8, b: &u8| (a / 10).cmp(&(b / 10)));
            native.order_by(by_tens);
            through_places(&mut items, by_tens);
            prop_assert_eq!(items, native);
        }
    }
}
