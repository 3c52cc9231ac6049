use std::collections::HashSet;
use std::mem::discriminant;

use super::*;
use crate::dots::{Dots, Setup};
use crate::puzzle::fields::AmbiguousNumber;
use crate::puzzle::testing::mutations;
use crate::puzzle::text::tests::encodings;
use crate::puzzle::{Rng, Rules, json};

const SAMPLE: &str = r#"{
  "format": 1, "name": "Shores", "tip": "Dots fall past the gap.",
  "layout": ["RRPA", ".#..", "F..."], "ice": ["....", "1.2.", "...3"],
  "colors": ["red", "yellow", "green"], "moves": 20, "seconds": 90, "loops": true,
  "goals": { "score": 2000, "red": 15, "ice": 6, "anchors": 2, "fire": "all" },
  "stars": [3, 6], "seeds": ["a", "7"]
}"#;

const GARDEN: &str = r#"{
  "name": "Garden", "layout": ["RR*G.", ".5.#.", "...#."], "prism_at": 5,
  "flowers": ["*....", ".....", "....."], "fireflies": [".....", "....*", "....."], "frog": [0, 1],
  "moves": 9, "goals": {"flowers": "all", "boulders": "all", "prisms": 2, "fireflies": "all"}
}"#;

fn sample() -> Level {
    Level::read(SAMPLE.as_bytes()).unwrap()
}

#[test]
fn defaults_fill_a_bare_level() {
    let level = Level::read(br#"{"moves": 5, "goals": {"score": 1}}"#).unwrap();
    assert_eq!((level.name.as_str(), level.layout.size().to_string()), ("Untitled", "9x9".into()));
    assert_eq!(level.colors, Color::ALL[..4]);
    assert_eq!((level.stars_for(0), level.loops, level.deal(0)), (3, false, None));
}

#[test]
fn a_level_reads_the_same_however_it_was_typed_or_saved() {
    for bytes in encodings(SAMPLE) {
        assert_eq!(Level::read(&bytes), Ok(sample()));
    }
    for (plain, typed) in [
        ("\"colors\"", "\"Colours\""),
        (r#"["red", "yellow", "green"]"#, "3"),
        ("\"red\"", "\"RED\""),
        ("RRPA", "rrpa"),
        ("\"Shores\"", "“Shores”"),
        ("true,", "true, // rings\n"),
        ("[3, 6]", "[3, /* hard */ 6,]"),
        ("20,", "\"20\","),
        ("20,", "20.0,"),
        ("\"7\"", "7"),
        ("\"format\": 1", r#""$schema": "x", "width": 4, "diagonals": null"#),
    ] {
        assert_eq!(Level::read(SAMPLE.replace(plain, typed).as_bytes()), Ok(sample()), "{typed}");
    }
    assert_eq!(Level::read(json::compact(&sample()).as_bytes()), Ok(sample()));
}

#[test]
fn bad_levels_are_refused_with_the_key_and_the_cause() {
    let old = include_str!("refusals.tsv").lines().map(|case| (SAMPLE, case));
    let new = include_str!("piece_refusals.tsv").lines().map(|case| (GARDEN, case));
    for (file, case) in old.chain(new) {
        let [good, bad, message] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let error = Level::read(file.replace(good, bad).as_bytes()).expect_err(case).to_string();
        assert!(error.starts_with(message), "{error:?} should start with {message:?}");
    }
    let apart = br###"{"layout": ["..#", "##.", "..#"], "moves": 1, "goals": {"red": 1}}"###;
    assert!(Level::read(apart).unwrap_err().to_string().contains("no three cells connect"));
    assert!(Level::read(&[b'['; 100_000]).unwrap_err().to_string().contains("nested too deeply"));
}

#[test]
fn a_dot_that_may_mark_thousands_is_read_as_json_has_it_and_doubted() {
    let file = SAMPLE.replace("2000", "2.000").replace("20,", "20.0,").replace("Shores", "1.000");
    assert_eq!(Level::read(file.as_bytes()).unwrap().target(Goal::Score), 2);
    assert_eq!(
        AmbiguousNumber::all_in(file.as_bytes())
            .iter()
            .map(AmbiguousNumber::to_string)
            .collect::<Vec<_>>(),
        ["goals: score: 2.000 is read as 2; if the dot marks thousands, write 2000"]
    );
}

#[test]
fn a_damaged_level_is_refused_or_playable() {
    let files = [SAMPLE, GARDEN].into_iter().flat_map(|file| mutations(file.as_bytes(), 5000));
    let levels = files.filter_map(|bytes| Level::read(&bytes).ok());
    let dealt = levels.map(|level| {
        let game = Dots::start(&Setup { id: None, level: level.into(), seed: "1".into() });
        assert!(game.is_over() || game.board().has_path(game.level().diagonals));
    });
    assert!(dealt.count() > 50);
}

/// Anything that an editor with bounded fields could hold, stale targets and blank words included.
fn any_draft(rng: &mut Rng) -> Level {
    let size = Size::new(3 + rng.below(2) as u16, 3);
    let name = rng.pick(&["", " ", " Shores"]).unwrap();
    let mut level = Level::blank(name.into(), size);
    let holes = vec![StartCell::Hole; rng.below(20)];
    let starts: Vec<StartCell> = StartCell::all().chain(holes).collect();
    level.layout = Grid::from_fn(size, |_| rng.pick(&starts).unwrap());
    level.ice = Grid::from_fn(size, |_| u8::from(rng.below(30) == 0) * (1 + rng.below(3) as u8));
    let colors = 1 + rng.below(5);
    level.colors = rng.choose(&mut Color::ALL.clone(), colors).into();
    level.tip = rng.pick(&[None, Some(" "), Some("Go.")]).unwrap().map(Into::into);
    level.moves = rng.pick(&[None, Some(2), Some(LONGEST_LIMIT)]).unwrap();
    level.seconds = rng.pick(&[None, Some(3)]).unwrap();
    level.stars = (rng.below(2) == 0).then(|| [rng.below(3) as u32, rng.below(4) as u32]);
    level.diagonals = rng.below(2) == 0;
    let mut marks = |rarity| size.cells().filter(|_| rng.below(rarity) == 0).collect::<CellSet>();
    (level.flowers, level.fireflies, level.frog) = (marks(15), marks(15), marks(9).cells().next());
    level.prism_at = rng.pick(&[None, Some(4), Some(20)]).unwrap();
    for goal in Goal::all() {
        level.set_goal(goal, (rng.below(8) == 0).then(|| 1 + rng.below(3) as u32));
    }
    level
}

#[test]
fn a_draft_is_judged_as_its_file_would_be() {
    let mut rng = Rng::from_number(1);
    let mut verdicts = HashSet::new();
    for _ in 0..30_000 {
        let draft = any_draft(&mut rng);
        let file = draft.to_file();
        let read = Level::read(file.as_bytes());
        assert_eq!(draft.check().map_err(LevelError::from), read.clone().map(drop), "{file}");
        assert_eq!(draft.playable().map_err(LevelError::from), read, "{file}");
        verdicts.insert(draft.check().err().as_ref().map(discriminant));
    }
    assert_eq!(verdicts.len(), 22, "each kind of problem, and none, should have come up");
}

#[test]
fn the_schema_has_the_loaders_keys_and_goals() {
    let schema: serde_json::Value =
        json::parse(include_str!("../../../levels/schema.json")).unwrap();
    let goals: Vec<&str> = Goal::all().map(Goal::key).collect();
    for (object, mut known) in
        [(&schema, read::KEYS.to_vec()), (&schema["properties"]["goals"], goals)]
    {
        known.sort_unstable();
        assert_eq!(object["properties"].as_object().unwrap().keys().collect::<Vec<_>>(), known);
    }
}

#[test]
fn the_schema_allows_every_letter_of_a_layout() {
    let schema: serde_json::Value =
        json::parse(include_str!("../../../levels/schema.json")).unwrap();
    let pattern = schema["properties"]["layout"]["items"]["pattern"].as_str().unwrap();
    let missing: String = StartCell::all()
        .map(StartCell::letter)
        .filter(|&letter| !pattern.contains(letter))
        .collect();
    assert_eq!(missing, "");
}

#[test]
fn a_scene_is_read_in_any_format_and_only_it_is_written_as_format_2() {
    let at_sea = Level { scene: Some(Scene::Sea), ..sample() };
    for format in ["", r#""format": 1,"#, r#""format": 2,"#] {
        let typed = SAMPLE.replace(r#""format": 1,"#, &format!(r#"{format} "Scene": " SEA","#));
        assert_eq!(Level::read(typed.as_bytes()).as_ref(), Ok(&at_sea));
    }
    assert_eq!(Level::read(at_sea.to_file().as_bytes()).as_ref(), Ok(&at_sea));
    assert!(json::compact(&at_sea).starts_with(r#"{"format":2,"#));
    assert!(json::compact(&sample()).starts_with(r#"{"format":1,"#));
}

#[test]
fn each_new_piece_or_scene_alone_makes_a_level_format_3_and_reads_back_the_same() {
    let marks = r#"["*..", "...", "..."]"#;
    for key in [
        format!(r#""flowers": {marks}"#),
        format!(r#""fireflies": {marks}"#),
        format!(r#""layout": {marks}"#),
        r#""layout": ["..3", "...", "..."]"#.into(),
        r#""layout": ["RRR", "YYY", "GGG"], "queue": ["-9*"]"#.into(),
        r#""frog": [2, 1]"#.into(),
        r#""prism_at": 4"#.into(),
        r#""scene": "pond""#.into(),
    ] {
        let file =
            format!(r#"{{"width": 3, "height": 3, "moves": 9, "goals": {{"red": 3}}, {key}}}"#);
        let level = Level::read(file.as_bytes()).unwrap();
        assert!(json::compact(&level).starts_with(r#"{"format":3,"#), "{key}");
        assert_eq!(Level::read(level.to_file().as_bytes()), Ok(level));
    }
    let garden = Level::read(GARDEN.as_bytes()).unwrap();
    assert_eq!(garden.target(Goal::Flowers), 13);
    assert!(garden.to_file().contains(r#""flowers": "all""#));
}

#[test]
fn the_schema_has_every_scene() {
    let schema: serde_json::Value =
        json::parse(include_str!("../../../levels/schema.json")).unwrap();
    assert_eq!(
        schema["properties"]["scene"]["enum"],
        serde_json::json!(Scene::ALL.map(Scene::key))
    );
}
