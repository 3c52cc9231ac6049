//! What a board is for, which decides what pointers do on it.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Handling {
    /// A pointer presses one cell. A large board starts zoomed in, and may be turned to fit.
    Pressing,
    /// A pointer draws a line, on a board that is always whole. It keeps so many cells of room above it.
    Tracing { headroom: f32 },
    /// A pointer draws a line, and two fingers or the wheel zoom.
    Painting,
    /// Pointers only zoom and pan. It is turned as it would be for pressing.
    Watching,
}

impl Handling {
    pub fn zooms(self) -> bool {
        !matches!(self, Self::Tracing { .. })
    }

    pub fn headroom(self) -> f32 {
        if let Self::Tracing { headroom } = self { headroom } else { 0.0 }
    }

    /// Whether a pointer that moves is drawing.
    pub fn draws(self) -> bool {
        matches!(self, Self::Tracing { .. } | Self::Painting)
    }
}
