//! What is promised of the levels in `levels/dots/`, beside the figures of `scripts/vet-levels`.

use super::{Pack, PackLevel};

/// Players' stars are kept under these, so none may ever be renamed or dropped.
const RELEASED_IDS: &str = "against-the-clock anchors-aweigh avalanche base-camp bullseye \
    butterfly cairn campfire candles cargo-net crevasse cutting-corners dead-weight dragon \
    false-summit figure-skating fire-drill firebreak fireship first-frost first-spark \
    first-steps frostfire frozen-pond full-circle harlequin high-tide hot-coals hot-springs \
    hourglass iceberg icebreaker icicles igloo kite layer-cake lifebuoy make-room open-field \
    patchwork permafrost plumb-line quick-thaw reef reunion round-up sandbank snow-globe \
    snowflake sunken-treasure sweetheart switchback the-fleet the-long-way the-summit \
    thin-air three-wells twin-towers two-shores volcano";

#[test]
fn ten_worlds_of_ten_have_a_scene_each_and_keep_every_released_id() {
    let pack = Pack::built_in().unwrap();
    assert!(pack.worlds().iter().map(|(_, levels)| levels.len()).eq([10; 10]));
    let scenes: Vec<_> = (0..10).map(|world| pack.scene_of_world(world)).collect();
    assert!((1..10).all(|world| !scenes[..world].contains(&scenes[world])));
    let is_kept = |id: &&str| pack.levels.iter().any(|level| level.id == *id);
    assert_eq!(RELEASED_IDS.split(' ').filter(is_kept).count(), 60);
}

#[test]
fn loops_stay_on_from_level_four_and_diagonals_belong_to_one_world_and_the_finale() {
    for (number, PackLevel { id, level }) in (1..).zip(Pack::built_in().unwrap().levels) {
        assert_eq!(level.loops, number >= 4, "{id}");
        assert_eq!(level.diagonals, matches!(number, 81..=90 | 100), "{id}");
    }
}

#[test]
fn each_has_a_tip_and_words_and_goals_that_fit_a_phone() {
    for PackLevel { id, level } in Pack::built_in().unwrap().levels {
        assert!(level.tip.as_ref().is_some_and(|tip| tip.chars().count() <= 80), "{id}");
        assert!(level.name.len() <= 18 && level.goals.len() <= 4, "{id}");
    }
}
