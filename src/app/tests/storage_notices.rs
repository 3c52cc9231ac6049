//! What the window says about backups and storage.

use serde_json::json;

use super::harness::{LEFT, Player};
use crate::app::Event;
use crate::mines::Minesweeper;
use crate::store::Archive;
use crate::store::memory::MemoryStorage;
use crate::ui::{Access, Key, Request, System};

fn refuse_to_keep_storage(player: &mut Player) {
    player.event(Event::System(System { storage_at_risk: true, ..player.app.env.system }));
}

fn has_no_notice(player: &Player) -> bool {
    player.sees("notices").as_array().unwrap().is_empty()
}

#[test]
fn progress_at_risk_is_told_once_on_the_home_until_it_is_closed() {
    let is_warned = |player: &Player| {
        assert!(has_no_notice(player));
        player.visible.texts.iter().any(|text| text.name.contains("may clear your progress"))
    };
    let mut player = Player::with("*..\n...\n..*");
    refuse_to_keep_storage(&mut player);
    assert!(!is_warned(&player));
    player.presses("Back > Settings");
    assert!(!is_warned(&player));
    player.presses("Back > Export");
    assert!(is_warned(&player) && matches!(player.request(), Request::SaveFile { .. }));

    let mut later = player.beside();
    refuse_to_keep_storage(&mut later);
    player.press("Close");
    assert!(!is_warned(&player) && !is_warned(&later));
}

#[test]
fn an_export_that_is_not_whole_names_the_first_things_it_lacks_and_counts_the_rest() {
    let disk = MemoryStorage::default();
    let mut player = Player::on(disk.clone(), (1000.0, 700.0));
    player.presses("Settings > Export");
    assert!(matches!(player.request(), Request::SaveFile { .. }) && has_no_notice(&player));

    let files = (1..=5).map(|number| (format!("levels/cafe-{number}"), b"Caf\xE9".into()));
    disk.contents().values.extend(files);
    player.press("Export");
    assert!(matches!(player.request(), Request::SaveFile { .. }));
    for words in ["is not whole", "lacks levels/cafe-3, which cannot be read", "2 more items"] {
        player.reads(words);
    }
}

/// A player who has won a small board so many times.
fn winner(wins: usize) -> Player {
    let mut player = Player::with("*..\n...\n...");
    for _ in 0..wins {
        player.click_cell(LEFT, 2, 2);
        assert_eq!(player.sees("status"), "won");
        player.key(Key::F2);
    }
    player.key(Key::Escape);
    player
}

#[test]
fn low_storage_is_told_in_time_and_the_player_can_make_room() {
    let mut player = winner(14);
    let used = player.disk.contents().used("");
    player.disk.contents().quota = Some(used * 10 / 9);
    player.wait(3000.0);
    player.reads("Storage is running low");
    player.wait(9000.0);
    player.presses("Settings > Make room > Keep them");
    assert_eq!(player.disk.contents().used(""), used);
    player.presses("Make room > Remove replays");
    player.reads("Removed 4 replays");
    assert!(player.disk.contents().used("") < used);
    assert_eq!(Archive::<Minesweeper>::load(&mut player.disk.store()).summary().won, 14);
}

#[test]
fn an_export_waits_for_history_that_has_to_be_fetched() {
    let mut player = winner(2).with_presses("Settings");
    player.disk.contents().fetched = Some([].into());
    player.app.take_requests();
    player.press("Export");
    for _ in 0..2 {
        assert!(player.app.take_requests().is_empty() && player.disk.contents().deliver());
        player.event(Event::StorageChanged);
    }
    let Request::SaveFile { bytes, .. } = player.request() else { panic!("no file") };
    let backup: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
    assert_eq!(backup["mines"]["replays"].as_object().unwrap().len(), 2);
}

#[test]
fn a_large_backup_is_announced_and_is_exported_once_however_often_that_is_pressed() {
    let row =
        |number| json!([format!("{number:013}"), number, "9x9/10", "easy", "", 900, 3, 20, 4]);
    let (rows, plain) = (Vec::from_iter((0..80_000).map(row)), json!({"changed": 0, "value": {}}));
    let mines = json!({"results": rows, "replays": {}, "games": {}, "choices": plain});
    let backup = json!({"format": 3, "backup": "puzzle-arcade", "settings": plain, "mines": mines});
    let mut player = Player::new();
    player.event(Event::File { name: "backup.json".into(), bytes: backup.to_string().into() });
    player.reads("Importing a large backup");
    player.wait(9000.0);
    player.reads("Imported 80,000 results");
    player.wait(9000.0);

    player.presses("Settings > Export");
    player.reads("Preparing a large backup");
    let export = player.control("Export").node.id.unwrap();
    player.app.handle(Event::Access(Access::Press(export, None)));
    (0..3).for_each(|_| player.wait(0.0));
    assert!(matches!(player.app.take_requests()[..], [Request::SaveFile { .. }]));
}

#[test]
fn quitting_with_unsaved_progress_asks_once_and_can_be_taken_back() {
    let mut player = Player::new();
    player.app.ask_before_quitting();
    player.app.ask_before_quitting();
    player.wait(0.0);
    player.press("Stay");
    assert_eq!(player.sees("screen"), "launcher");
    player.app.ask_before_quitting();
    player.wait(0.0);
    player.press("Quit anyway");
    assert_eq!(player.request(), Request::QuitAnyway);
}

#[test]
fn a_setting_that_another_window_changes_is_followed() {
    let (mut one, volume) = (Player::new().with_presses("Settings"), 10);
    let mut other = one.beside();
    other.app.env.change_settings(|settings| settings.volume = volume);
    other.wait(0.0);
    one.wait(0.0);
    assert_eq!(one.app.env.settings.volume, volume);
}
