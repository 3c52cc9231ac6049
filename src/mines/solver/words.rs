//! A plain sentence for each kind of step.

/// One of two numbers: its digit, the mines that it still needs, and the cells only it touches.
pub struct Side {
    pub digit: u8,
    pub needs: usize,
    pub own: usize,
}

fn spelled(count: usize) -> String {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    names.get(count).map_or_else(|| count.to_string(), |&name| name.into())
}

fn several(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", spelled(count), if count == 1 { "" } else { "s" })
}

fn by_count<'a>(count: usize, one: &'a str, more: &'a str) -> &'a str {
    if count == 1 { one } else { more }
}

pub fn all_mines(digit: u8) -> String {
    let verdict = match digit {
        1 => "that is a mine",
        2 => "both are mines",
        _ => "they are all mines",
    };
    format!("This {digit} has only {}, so {verdict}.", several(digit.into(), "covered neighbour"))
}

pub fn all_safe(digit: u8, safe: usize) -> String {
    if digit == 0 {
        return "This blank cell touches no mine, so all its neighbours are safe.".into();
    }
    let verdict = by_count(safe, "neighbour is", "neighbours are");
    format!(
        "This {digit} already touches {}, so its other {verdict} safe.",
        several(digit.into(), "mine")
    )
}

/// The cells of `hungry`'s own are mines, and those of `sated`'s own are safe.
pub fn pair(hungry: Side, sated: Side) -> String {
    let (first, second) = match (hungry.digit, sated.digit) {
        (digit, same) if digit == same => (format!("One {digit}"), format!("the other {digit}")),
        (digit, other) => (format!("The {digit}"), format!("the {other}")),
    };
    let needs = several(
        hungry.needs,
        if hungry.needs < hungry.digit.into() { "more mine" } else { "mine" },
    );
    let safe = by_count(sated.own, "other cell is safe", "other cells are safe");
    let mines = by_count(hungry.own, "other cell is a mine", "other cells are mines");
    let shared = spelled(sated.needs);
    match (hungry.own, sated.own) {
        (0, _) => format!(
            "{first} needs {needs}, and all its cells touch {second}: that completes {second}, so its {safe}."
        ),
        (_, 0) => format!(
            "{first} needs {needs} but can share only {shared} with {second}, so its {mines}."
        ),
        _ => format!(
            "{first} needs {needs} but can share only {shared} with {second}, so its {mines}, and {second}'s {safe}."
        ),
    }
}

fn these(numbers: usize) -> String {
    if numbers == 1 { "this number".into() } else { format!("these {} numbers", spelled(numbers)) }
}

fn here(safe: usize) -> &'static str {
    by_count(safe, "this cell, so it is safe", "these cells, so they are safe")
}

pub fn many(numbers: usize, safe: usize) -> String {
    format!("No way of satisfying {} at once puts a mine on {}.", these(numbers), here(safe))
}

/// `beyond` says that the numbers take every mine that is left.
pub fn counter(left: usize, numbers: usize, beyond: bool, safe: usize) -> String {
    let remain = format!("{} {}", several(left, "mine"), by_count(left, "is left", "are left"));
    if numbers == 0 {
        "Every mine has been found, so all the other cells are safe.".into()
    } else if beyond {
        let need =
            format!("{} {}", by_count(numbers, "needs", "need"), by_count(left, "it", "them all"));
        format!(
            "Only {remain}, and {} {need}, which leaves none for {}.",
            these(numbers),
            here(safe)
        )
    } else {
        format!(
            "Exactly {remain}, and no way of satisfying {} with that many puts one on {}.",
            these(numbers),
            here(safe)
        )
    }
}
