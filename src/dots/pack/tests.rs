use super::Pack;
use crate::puzzle::Scene;

const MANIFEST: &str = "Pack.json";
const LEVEL: &[u8] = br#"{"moves": 5, "goals": {"score": 1}}"#;

#[test]
fn levels_go_by_number_and_keep_their_ids() {
    let files = [("100-late.json", LEVEL), ("99-early.json", LEVEL)];
    let pack = Pack::read(files.into()).unwrap();
    assert_eq!(pack.levels.iter().map(|s| &s.id).collect::<Vec<_>>(), ["early", "late"]);
}

#[test]
fn any_numbers_in_names_are_counted_and_the_ids_stay_whole() {
    let ids = ["1_level", "02 level", "10_level", "level2", "Level10"];
    let names = ids.map(|id| format!("{id}.json"));
    let pack = Pack::read(names.iter().rev().map(|name| (name.as_str(), LEVEL)).collect()).unwrap();
    assert_eq!(pack.levels.iter().map(|level| &level.id).collect::<Vec<_>>(), ids);
}

#[test]
fn each_pack_keeps_its_own_progress_wherever_it_is_moved_if_it_has_an_id() {
    let pack = |manifest: &[u8], place| {
        Pack::read(vec![("1-a.json", LEVEL), (MANIFEST, manifest)])
            .unwrap()
            .with_own_progress(place)
    };
    let id = |manifest, place| pack(manifest, place).levels.remove(0).id;
    assert_eq!(id(br#"{"id": "x"}"#, "here"), id(br#"{"id": "x"}"#, "there"));
    let (own, other) = (id(b"{}", "here"), id(b"{}", "there"));
    let foreign = |pack: Pack| [&own, &other, "a", "free/endless"].map(|id| pack.is_foreign(id));
    assert_eq!(foreign(pack(b"{}", "here")), [false, true, true, false]);
    assert_eq!(foreign(Pack::default()), [true, true, false, false]);
}

#[test]
fn levels_that_no_world_claims_come_last_and_have_no_name() {
    let manifest = br#"{"worlds": [{"name": "Shore", "levels": 1}, {"name": "Sea", "levels": 0}]}"#;
    let files = [("1-a.json", LEVEL), ("2-b.json", LEVEL), (MANIFEST, manifest)];
    let pack = Pack::read(files.into()).unwrap();
    assert_eq!(pack.worlds(), [(Some("Shore"), 0..1), (None, 1..2)]);
}

#[test]
fn a_scene_is_the_levels_own_or_its_worlds_or_the_next_in_turn() {
    use Scene::*;
    let plain = r#"{"name": "Plain", "levels": 1},"#.repeat(6);
    let manifest =
        format!(r#"{{"worlds": [{{"name": "A", "levels": 2, "scene": "sea"}}, {plain}]}}"#);
    let mut pack = Pack::default();
    pack.add(MANIFEST, manifest.as_bytes()).unwrap();
    pack.add("own.json", br#"{"scene": "peaks", "moves": 5, "goals": {"red": 1}}"#).unwrap();
    for number in 0..8 {
        pack.add(&format!("{number}.json"), LEVEL).unwrap();
    }
    let scenes: Vec<Scene> = (0..9).map(|index| pack.scene_of(index)).collect();
    assert_eq!(scenes, [Peaks, Sea, Mesas, Peaks, Sea, Volcano, Summit, Hills, Mesas]);
}

#[test]
fn every_bad_file_is_reported() {
    let files = [("1-a.json", LEVEL), ("2-a.json", LEVEL), ("3-b.json", b"{")];
    let faults = Pack::read(files.into()).unwrap_err().to_string();
    assert!(
        faults.starts_with("2-a.json: an earlier file") && faults.contains("\n3-b.json: line 1")
    );
}
