//! Files that the page lists and reads, in `assets/web/feed.js`.

use std::task::Poll;

use serde::Deserialize;

use super::page;
use crate::mines::replays::ENDINGS;
use crate::play::{FedFile, FileFeed};
use crate::puzzle::json;
use crate::puzzle::text::{Limit, TooLarge};
use crate::text::{Message, ToMessage, msg};

/// It holds its number, by which the page tells it from a later one.
#[derive(Debug)]
pub struct PageFeed(String);

#[derive(Deserialize)]
enum Next {
    Waiting,
    End,
    File { name: String, is_named: bool, fault: Option<Fault> },
}

#[derive(Deserialize)]
enum Fault {
    TooLarge,
    Unreadable(String),
}

impl PageFeed {
    pub fn start(number: u32) -> Self {
        let wanted = json::compact(&(ENDINGS, Limit::ARCHIVE.bytes()));
        page::tell("startFeed", &number.to_string(), wanted.as_bytes());
        Self(number.to_string())
    }
}

impl FileFeed for PageFeed {
    fn left(&self) -> usize {
        page::ask("feedLeft", &self.0).unwrap_or(0)
    }

    fn next(&mut self) -> Poll<Option<FedFile>> {
        let (name, is_named, fault) = match page::ask("feedNext", &self.0).unwrap_or(Next::End) {
            Next::Waiting => return Poll::Pending,
            Next::End => return Poll::Ready(None),
            Next::File { name, is_named, fault } => (name, is_named, fault),
        };
        let taken = page::call("feedTake", &self.0, &[]).ok().flatten();
        let bytes = match fault {
            None => Ok(taken.unwrap_or_default()),
            Some(Fault::TooLarge) => Err(TooLarge(Limit::ARCHIVE).to_message()),
            Some(Fault::Unreadable(cause)) => {
                Err(msg!("platform-browser-says", cause = Message::verbatim(cause)))
            }
        };
        Poll::Ready(Some(FedFile { name, is_named, bytes }))
    }
}

impl Drop for PageFeed {
    fn drop(&mut self) {
        page::tell("endFeed", &self.0, &[]);
    }
}
