//! What the window says about backups and storage.

use super::harness::Player;
use crate::app::Event;
use crate::store::memory::MemoryStorage;
use crate::ui::{Key, Request, System};

fn refuse_to_keep_storage(player: &mut Player) {
    player.event(Event::System(System { storage_at_risk: true, ..player.app.env.system }));
}

fn has_no_notice(player: &Player) -> bool {
    player.sees("notices").as_array().unwrap().is_empty()
}

#[test]
fn progress_at_risk_is_told_once_outside_a_game_and_stays_beside_export() {
    let mut player = Player::with("*..\n...\n..*");
    refuse_to_keep_storage(&mut player);
    assert!(has_no_notice(&player));
    player.key(Key::Escape);
    player.reads("may clear your progress");

    let mut player = Player::on(player.disk, (320.0, 480.0));
    refuse_to_keep_storage(&mut player);
    assert!(has_no_notice(&player));
    player.press("Settings");
    player.reads("A backup keeps it safe");
    player.event(Event::System(System { storage_at_risk: false, ..player.app.env.system }));
    assert!(!player.visible.texts.iter().any(|text| text.name.contains("may clear")));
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
