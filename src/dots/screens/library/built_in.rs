//! The campaign's levels, to choose one to edit a copy of.

use std::rc::Rc;

use crate::dots::Dots;
use crate::dots::pack::Pack;
use crate::dots::screens::editor::Editor;
use crate::dots::screens::names::{numbered, outline};
use crate::dots::screens::thumbnail::level_row;
use crate::puzzle::Rules;
use crate::text::msg;
use crate::ui::widgets::{ButtonStyle, button, column, page};
use crate::ui::{Address, Context, Place, Screen, Space, View, ViewContext, width};

pub struct BuiltInLevels(pub Rc<Pack>);

/// The level at this index.
#[derive(Clone, Debug)]
pub struct CopyOf(usize);

impl Screen for BuiltInLevels {
    type Command = CopyOf;

    fn view(&self, _: &ViewContext) -> View<'_, CopyOf> {
        let rows = self.0.levels.iter().enumerate().map(|(index, entry)| {
            let copy = button(ButtonStyle::Quiet, msg!("library-copy"), CopyOf(index));
            let copy = copy.named(msg!("library-copy-level", number = index + 1));
            let (level, scene) = (&entry.level, self.0.scene_of(index));
            level_row(level, Some(scene), numbered(index, level), outline(level)).with(copy)
        });
        page(msg!("library-copy-title"), width::FORM, column(rows).gap(Space::Small))
    }

    fn update(&mut self, CopyOf(index): CopyOf, cx: &mut Context) {
        cx.replace(Editor::of_copy(&self.0.levels[index].level));
    }

    fn address(&self) -> Address {
        Address::of(Dots::NAME, Place::BuiltInLevels)
    }
}
