//! A list as short as a cell's neighbours, which needs no allocation.

use std::ops::Deref;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Few {
    length: u8,
    items: [u32; 8],
}

impl Few {
    pub fn push(&mut self, item: u32) {
        self.items[usize::from(self.length)] = item;
        self.length += 1;
    }
}

impl Deref for Few {
    type Target = [u32];

    fn deref(&self) -> &[u32] {
        &self.items[..usize::from(self.length)]
    }
}

impl FromIterator<u32> for Few {
    fn from_iter<I: IntoIterator<Item = u32>>(items: I) -> Self {
        let mut few = Self::default();
        items.into_iter().for_each(|item| few.push(item));
        few
    }
}
