//! The launcher, going back, quitting, and storage that fails.

use super::harness::{LEFT, Player};
use crate::app::Event;
use crate::store::memory::MemoryStorage;
use crate::ui::{Key, Request, Theme};

#[test]
fn escape_the_back_button_and_the_browsers_back_each_close_one_dialog_or_screen() {
    let mut player = Player::new();
    player.presses("Dots > Level 1 > Pause > Settings");
    assert_eq!(player.app.addresses().len(), 3);
    player.key(Key::Escape);
    assert_eq!(player.sees("screen"), "dots");
    player.event(Event::Back);
    assert!(player.sees("screen") == "dots" && !player.has("Resume"));
    player.event(Event::Back);
    assert_eq!(player.sees("screen"), "dots map");
    player.press("Back");
    player.key(Key::Escape);
    assert_eq!(player.sees("screen"), "launcher");
}

#[test]
fn only_the_desktop_can_quit() {
    assert!(!Player::sized(390.0, 800.0).has("Quit"));
    let mut player = Player::new();
    player.press("Quit");
    assert_eq!(player.request(), Request::Quit);
}

#[test]
fn what_cannot_be_opened_is_explained_and_changes_nothing() {
    let mut player = Player::with("*..\n...\n..*");
    player.click_cell(LEFT, 1, 1);
    player.paste("*..\n..");
    player.reads("ragged");
    assert_eq!(player.board(), "### #2# ###");
}

#[test]
fn a_backup_carries_settings_and_results_to_another_device() {
    let mut home = Player::with("*..\n...\n...");
    home.click_cell(LEFT, 2, 2);
    home.presses("Back > Settings > Theme: Dark > Export");
    let Request::SaveFile { name, bytes } = home.request() else { panic!("no file") };
    let mut away = Player::new();
    away.event(Event::File { name, bytes });
    away.reads("Imported 1 result, 1 replay, settings");
    assert_eq!(away.restarted().frame.background, Theme::DARK.background);
}

#[test]
fn play_goes_on_without_storage_and_is_saved_once_there_is_room() {
    let mut player = Player::with("*..\n...\n..*");
    player.disk.contents().quota = Some(0);
    player.click_cell(LEFT, 1, 1);
    player.wait(300.0);
    player.reads("not being saved");
    player.disk.contents().quota = None;
    player.wait(2000.0);
    let mut player = player.restarted();
    player.press("Minesweeper");
    assert_eq!(player.board(), "### #2# ###");
}

#[test]
fn a_banner_stays_while_storage_is_denied() {
    let disk = MemoryStorage::default();
    disk.contents().denied = true;
    let mut player = Player::on(disk, (1000.0, 700.0));
    player.wait(60_000.0);
    player.reads("Progress is not being saved");
}

#[test]
fn the_launcher_names_what_it_opens() {
    let mut player = Player::with("*..\n...\n..*");
    player.press("Back");
    player.reads("3×3, 2 · known board");

    player.presses("Dots > Level 1");
    player.clear_three_dots();
    player.presses("Back > Level 2 > Back");
    assert_eq!(player.control("Level 1").value.as_deref(), Some("In progress"));
    player.press("Back");
    player.reads("Level 1 in progress");

    player.paste(r#"{"name": "Sent", "moves": 9, "goals": {"score": 9000}}"#);
    player.clear_three_dots();
    player.presses("Back > More for Sent > Delete… > Delete > Back");
    player.reads("Level 1 of 100");
}
