//! Lines for the terminal that hold other people's words, such as the name of a file.

use std::fmt::Display;

use crate::puzzle::text::printable;

/// As text that can neither steer the terminal nor pass for a second line.
pub fn one_line(text: impl Display) -> String {
    printable(&text.to_string()).replace('\n', "\\u000a")
}
