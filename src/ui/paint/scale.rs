//! The standard spacings, sizes and text styles, in logical pixels.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Space {
    #[default]
    None = 0,
    Tight = 4,
    Small = 8,
    Medium = 12,
    Large = 16,
    Wide = 24,
    Huge = 32,
}

impl Space {
    pub const fn pixels(self) -> f32 {
        self as u8 as f32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    Caption = 13,
    Detail = 15,
    Body = 16,
    Heading = 19,
    Title = 24,
    Figure = 30,
    Display = 40,
}

impl TextStyle {
    pub const fn size(self) -> f32 {
        self as u8 as f32
    }
}

pub mod radius {
    pub const TILE: f32 = 12.0;
    pub const CARD: f32 = 18.0;
    pub const DIALOG: f32 = 24.0;
    /// Round ends, on anything up to twice this high.
    pub const PILL: f32 = 24.0;
}

/// Standard heights and side lengths.
pub mod size {
    /// The least that a finger can hit.
    pub const TOUCH: f32 = 44.0;
    pub const BAR: f32 = 56.0;
    pub const ICON: f32 = 20.0;
    pub const SMALL_ICON: f32 = 14.0;
    /// A game's piece, shown apart from its board.
    pub const PIECE: f32 = 32.0;
    pub const THUMBNAIL: f32 = 68.0;
    pub const METER: f32 = 8.0;
}

/// How wide content grows, however wide the window is.
pub mod width {
    pub const BUTTON: f32 = 76.0;
    pub const PANEL: f32 = 280.0;
    pub const DIALOG: f32 = 360.0;
    pub const NARROW: f32 = 460.0;
    pub const FORM: f32 = 560.0;
    pub const PAGE: f32 = 640.0;
    pub const WIDE: f32 = 880.0;
    pub const WORKSPACE: f32 = 1100.0;
}
