//! What the window says of the rules' values and errors, from `dots-rules.ftl`.

mod files;
mod names;
mod problems;
mod refusals;
#[cfg(test)]
mod tests;
