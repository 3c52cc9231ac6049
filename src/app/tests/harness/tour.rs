//! A player that checks each screen for clipped, overlapping and untranslated text.

use std::collections::{BTreeSet, HashSet};
use std::rc::Rc;
use std::sync::LazyLock;

use super::Named;
use super::player::{Player, Wording};
use crate::dots::pack::Pack;
use crate::dots::{UNTITLED, daily};
use crate::mines;
use crate::pack::Translations;
use crate::puzzle::json;
use crate::store::memory::MemoryStorage;
use crate::text::Language;
use crate::ui::{Rect, size};

/// Window sizes, from the smallest phone to a 4K monitor.
pub const SIZES: [(f32, f32); 10] = [
    (320.0, 480.0),
    (480.0, 320.0),
    (360.0, 640.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (600.0, 600.0),
    (768.0, 1024.0),
    (1000.0, 700.0),
    (1920.0, 1080.0),
    (3840.0, 2160.0),
];

/// Less than this is rounding.
const SLACK: f32 = 0.6;

/// The names and tips of levels, which are not in any catalogue.
static CONTENT: LazyLock<String> = LazyLock::new(|| {
    let files = Pack::built_in_files()
        .filter(|(name, _)| Translations::tag_of(name).is_none())
        .map(|(_, bytes)| String::from_utf8_lossy(bytes).into_owned());
    let Pack { manifest, levels, .. } = Pack::riddles();
    let riddles = levels
        .into_iter()
        .map(|entry| entry.level.to_file())
        .chain(manifest.worlds.into_iter().map(|world| world.name));
    let mines = mines::riddles::pack();
    let mines = (mines.levels.iter().map(|entry| json::compact(&entry.level)))
        .chain(mines.manifest.worlds.iter().map(|world| world.name.clone()));
    let dailies =
        ["2026-11-30", "2026-12-25"].map(|day| daily::level(day.parse().unwrap()).to_file());
    let languages = Language::all().into_iter().map(|language| language.name().into());
    files
        .chain(languages)
        .chain(riddles)
        .chain(mines)
        .chain(dailies)
        .chain([UNTITLED.into(), "Patience. Leave some yellow.".into(), "Game".into()])
        .collect()
});

pub struct Tour {
    pub player: Player,
    pub faults: BTreeSet<String>,
}

impl Tour {
    /// A new tour for each size, in each language and in the pseudo-language.
    pub fn each(sizes: &[(f32, f32)]) -> impl Iterator<Item = Self> {
        sizes.iter().flat_map(|&size| {
            let languages = Language::all().into_iter().map(Wording::Real);
            languages.chain([Wording::Pseudo]).map(move |wording| Self {
                player: Player::start(MemoryStorage::default(), size, wording, Rc::default()),
                faults: BTreeSet::new(),
            })
        })
    }

    /// Presses each control, parted by ` > `, and looks at what it leads to.
    #[track_caller]
    pub fn visit(&mut self, controls: &str) {
        for name in controls.split(" > ") {
            self.player.press(name);
            self.look();
        }
    }

    /// Pastes a board or a level, and fails unless it opens.
    #[track_caller]
    pub fn load(&mut self, text: &str) {
        let before = self.player.board();
        self.player.paste(text);
        let (status, notices) = (self.player.sees("status"), self.player.sees("notices"));
        let is_open = status == "ready" || status == "playing";
        assert!(is_open && self.player.board() != before, "{text}: {notices}");
    }

    pub fn look(&mut self) {
        self.player.wait(8000.0);
        let (visible, window) = (&self.player.visible, self.player.app.window);
        let mut faults = misplaced(&visible.texts, window.area());
        faults.extend(misplaced(&visible.controls, window.area()));
        let mut ids = HashSet::new();
        for Named { name, node, .. } in &visible.controls {
            if node.rect.h < size::TOUCH - SLACK {
                faults.push(format!("{name:?} is only {} high", node.rect.h));
            }
            if name.is_empty() || !ids.insert(node.id) {
                faults.push(format!("{name:?} has no name or no id of its own"));
            }
        }
        if self.player.wording == Wording::Pseudo {
            faults.extend(
                self.untranslated().map(|word| format!("{word:?} is not from the catalogue")),
            );
        }
        let (wording, screen) = (self.player.wording, self.player.sees("screen"));
        let place = format!("{}x{} {wording:?} {screen}", window.width, window.height);
        self.faults.extend(faults.into_iter().map(|fault| format!("{place}: {fault}")));
    }

    fn untranslated(&self) -> impl Iterator<Item = String> {
        let messages =
            self.player.frame.root.all().flat_map(|node| node.label.iter().chain(&node.value));
        let shown: Vec<String> =
            messages.map(|it| self.player.app.env.catalogue.words(it)).collect();
        let words =
            shown.iter().flat_map(|text| text.split(|letter: char| !letter.is_ascii_alphabetic()));
        words.filter(|word| !CONTENT.contains(word)).map(Into::into).collect::<Vec<_>>().into_iter()
    }
}

fn misplaced(things: &[Named], area: Rect) -> Vec<String> {
    let mut faults = Vec::new();
    for (index, Named { name, node, .. }) in things.iter().enumerate() {
        let (rect, inside) = (node.rect, node.rect.intersection(area));
        let scrolls = node.clip.is_some();
        let is_outside = !scrolls && (inside.w < rect.w - SLACK || inside.h < rect.h - SLACK)
            || rect.x < -SLACK
            || rect.right() > area.right() + SLACK;
        if is_outside || node.state.clipped {
            faults.push(format!("{name:?} is clipped"));
        }
        for other in &things[..index] {
            let shared = node.visible().intersection(other.node.visible());
            if shared.w > SLACK && shared.h > SLACK {
                faults.push(format!("{name:?} overlaps {:?}", other.name));
            }
        }
    }
    faults
}
