//! Many files that a player brings at once. They are listed first, and read only as they are wanted.

use std::fmt::Debug;
use std::task::Poll;

use crate::text::Message;

/// Its methods never wait. Dropping it ends the listing and the reading.
pub trait FileFeed: Debug + Send {
    /// How many of the files found so far are yet to be given. None is given until all are found.
    fn left(&self) -> usize;

    /// `None` after the last.
    fn next(&mut self) -> Poll<Option<FedFile>>;
}

pub struct FedFile {
    /// With its folders, from the one that the player named.
    pub name: String,
    /// Whether the player named the file itself, and not a folder that holds it.
    pub is_named: bool,
    /// Or why it cannot be read.
    pub bytes: Result<Vec<u8>, Message>,
}

/// Names and contents that are in memory already.
impl FileFeed for std::vec::IntoIter<(String, Vec<u8>)> {
    fn left(&self) -> usize {
        self.len()
    }

    fn next(&mut self) -> Poll<Option<FedFile>> {
        let file = |(name, bytes)| FedFile { name, is_named: true, bytes: Ok(bytes) };
        Poll::Ready(Iterator::next(self).map(file))
    }
}
