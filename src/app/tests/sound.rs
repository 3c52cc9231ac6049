//! The world that the arcade sounds in, and the setting for music.

use super::harness::Player;
use crate::app::Event;
use crate::puzzle::Scene;
use crate::sound::Music;
use crate::ui::Request;

fn scene_at(player: &mut Player, address: &[&str]) -> Scene {
    player.event(Event::Address(address.iter().map(|&part| part.into()).collect()));
    assert_eq!(player.app.addresses(), address);
    player.app.env.scene
}

#[test]
fn sound_follows_the_world_on_screen_and_a_plain_page_keeps_it() {
    let mut player = Player::new();
    player.app.env.change_settings(|settings| settings.scene = Scene::Pond);
    assert_eq!(scene_at(&mut player, &[]), Scene::Pond);
    assert_eq!(scene_at(&mut player, &["dots-map"]), Scene::Hills);
    assert_eq!(scene_at(&mut player, &[]), Scene::Pond);
    player.paste(r#"{"moves": 9, "goals": {"red": 9}, "scene": "volcano"}"#);
    player.assert_playing_dots();
    assert_eq!(player.app.env.scene, Scene::Volcano);
    player.app.ask_before_quitting();
    player.wait(0.0);
    assert!(player.has("Quit anyway"));
    assert_eq!(player.app.env.scene, Scene::Volcano);
}

#[test]
fn music_is_off_until_it_is_turned_on_and_is_then_saved_and_backed_up() {
    let mut home = Player::new().with_presses("Settings");
    home.reads("Music: off");
    assert_eq!(home.app.env.music(), None);
    home.presses("Music > Export");
    home.reads("Music: 50%");
    home.reads("Volume: 70%");
    let Request::SaveFile { name, bytes } = home.request() else { panic!("no file") };
    let mut away = Player::new();
    away.event(Event::File { name, bytes });
    for player in [home.restarted(), away] {
        assert_eq!(player.app.env.music(), Some(Music { scene: Scene::Hills, volume: 50 }));
    }
}
