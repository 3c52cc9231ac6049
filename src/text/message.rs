//! A message to the player, before it is translated.

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// An entry of the catalogue, as [`msg!`] makes it.
    Entry { id: &'static str, arguments: Vec<(&'static str, Message)> },
    /// A number, which selects a plural form and is shown with its digits grouped.
    Number(i64),
    /// The same in every language: a player's own text, a file's name, a clock's reading.
    Verbatim(String),
    /// A name or a tip, which its pack may have a translation of.
    Authored(String),
    /// A Minesweeper number, in the colour and line style (the pen) that marks it on the board.
    Penned { digit: u8, pen: u8 },
}

/// A value that the window can put into words, such as an error or a hint.
pub trait ToMessage {
    fn to_message(&self) -> Message;
}

/// `msg!("level-of", number = 3, count)` is that entry of the catalogue, with its variables.
/// The id is always written out, so that a test can hold the code and the catalogue together.
macro_rules! msg {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::text::Message::Entry {
            id: $id,
            arguments: vec![$((stringify!($name), $crate::text::msg!(@value $name $($value)?))),*],
        }
    };
    (@value $name:ident) => { $crate::text::Message::from($name) };
    (@value $name:ident $value:expr) => { $crate::text::Message::from($value) };
}
pub(crate) use msg;

impl Message {
    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }

    pub fn authored(text: impl ToString) -> Self {
        Self::Authored(text.to_string())
    }

    /// `a, b, c`
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(items, |first, next| msg!("join-list", first, next))
    }

    /// `a · b · c`
    pub fn facts(items: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(items, |first, next| msg!("join-facts", first, next))
    }

    /// Whole sentences, one after another.
    pub fn sentences(items: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(items, |first, next| msg!("join-sentences", first, next))
    }

    fn joined(items: impl IntoIterator<Item = Self>, join: fn(Self, Self) -> Self) -> Self {
        items.into_iter().reduce(join).unwrap_or(Self::Verbatim(String::new()))
    }
}

impl<T: ToMessage + ?Sized> From<&T> for Message {
    fn from(value: &T) -> Self {
        value.to_message()
    }
}

macro_rules! numbers_are_messages {
    ($($number:ty),*) => {$(
        impl From<$number> for Message {
            fn from(number: $number) -> Self {
                Self::Number(number as i64)
            }
        }
    )*};
}
numbers_are_messages!(u8, u16, u32, u64, usize, i32, i64);
