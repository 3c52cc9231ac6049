//! Every colour of the arcade, but for those of its scenery.

use crate::puzzle::Scene;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

pub const fn rgb(hex: u32) -> Color {
    Color((hex << 8 | 0xFF).to_be_bytes())
}

impl Color {
    pub const WHITE: Self = rgb(0xFFFFFF);
    pub const INK: Self = rgb(0x23263A);
    pub const RED: Self = rgb(0xE0452F);
    pub const YELLOW: Self = rgb(0xF7C325);
    pub const GREEN: Self = rgb(0x35C4A0);
    pub const BLUE: Self = rgb(0x2F7DF0);
    pub const FLAME: Self = rgb(0xFF7A1A);

    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity.clamp(0.0, 1.0)) as u8])
    }

    pub fn mixed(self, other: Self, share: f32) -> Self {
        let mix = |own: u8, other: u8| f32::from(own) + (f32::from(other) - f32::from(own)) * share;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel]).round() as u8))
    }

    /// As WCAG defines it.
    #[cfg(test)]
    pub fn contrast(self, other: Self) -> f32 {
        let linear = |channel: u8| match f32::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        };
        let [one, other] = [self, other].map(|Self([red, green, blue, _])| {
            0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05
        });
        one.max(other) / one.min(other)
    }
}

/// What words and icons are drawn in, whichever theme is on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Text,
    Secondary,
    Danger,
    /// What a move would add.
    Gain,
    OnAccent,
    /// For a background in the text's usual colour.
    Inverse,
    /// Invisible, for text that only reserves space.
    Clear,
}

impl Ink {
    pub fn color(self, theme: &Theme) -> Color {
        match self {
            Self::Text => theme.text,
            Self::Secondary => theme.secondary,
            Self::Danger => theme.danger,
            Self::Gain => theme.gain,
            Self::Clear => theme.text.faded(0.0),
            Self::OnAccent => Color::WHITE,
            Self::Inverse => theme.background,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Theme {
    pub is_dark: bool,
    /// The world that it is tinted for, whose slab a board lies on.
    pub scene: Scene,
    pub background: Color,
    pub card: Color,
    pub quiet: Color,
    pub text: Color,
    pub secondary: Color,
    pub accent: Color,
    /// Focus rings and links: the accent, made to stand out from the background.
    pub highlight: Color,
    pub danger: Color,
    pub gain: Color,
    /// What a hint points at.
    pub attention: Color,
    pub covered: Color,
    pub purple: Color,
    pub ice: Color,
    pub numbers: [Color; 8],
    pub pens: [Color; 6],
}

impl Theme {
    pub const LIGHT: Self = Self {
        is_dark: false,
        scene: Scene::Hills,
        background: rgb(0xF7F4EE),
        card: rgb(0xFFFFFF),
        quiet: rgb(0xE6E1D6),
        text: rgb(0x23263A),
        secondary: rgb(0x666B80),
        accent: rgb(0x2563D8),
        highlight: rgb(0x2563D8),
        danger: rgb(0xC8321F),
        gain: rgb(0x1B7A43),
        pens: [
            rgb(0xB85C00),
            rgb(0x6B3FD4),
            rgb(0x0B7480),
            rgb(0xC2247A),
            rgb(0x3F6B12),
            rgb(0x23263A),
        ],
        attention: rgb(0xD97E00),
        covered: rgb(0xB9C4DE),
        purple: rgb(0x7B2F8E),
        ice: rgb(0x5DB6E3),
        numbers: [
            rgb(0x1F5FD0),
            rgb(0x1B7A43),
            rgb(0xC8321F),
            rgb(0x3B2E9A),
            rgb(0x8A2B1A),
            rgb(0x0B7480),
            rgb(0x23263A),
            rgb(0x666B80),
        ],
    };

    pub const DARK: Self = Self {
        is_dark: true,
        scene: Scene::Hills,
        background: rgb(0x141622),
        card: rgb(0x1C1F2E),
        quiet: rgb(0x2B2F44),
        text: rgb(0xECEEF6),
        secondary: rgb(0xA2A7BD),
        accent: rgb(0x2563D8),
        highlight: rgb(0x7FB0FF),
        danger: rgb(0xFF8A78),
        gain: rgb(0x5FD08F),
        pens: [
            rgb(0xFFB04A),
            rgb(0xC4A8FF),
            rgb(0x5FD3DE),
            rgb(0xFF8CC6),
            rgb(0xB5E06A),
            rgb(0xECEEF6),
        ],
        attention: Color::YELLOW,
        covered: rgb(0x465073),
        purple: rgb(0x9A4A9E),
        ice: rgb(0x8FCDEE),
        numbers: [
            rgb(0x7FB0FF),
            rgb(0x5FD08F),
            rgb(0xFF8A78),
            rgb(0xB7A8FF),
            rgb(0xF0B070),
            rgb(0x5FD3DE),
            rgb(0xECEEF6),
            rgb(0xA2A7BD),
        ],
    };
}
