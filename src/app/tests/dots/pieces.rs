//! Flowers, boulders, prisms and the frog, on the playing screen.

use serde_json::json;

use crate::app::tests::harness::{LEFT, Player};
use crate::sound::Sound;
use crate::text::Catalogue;
use crate::ui::runtime::mirror::{AriaGrid, Element, Mirror};
use crate::ui::{Color, Fill, Input, Key, Shape, rgb};

/// [`RIDE`] does everything that there is to do on it.
const EVERYTHING: &str = r#"{
    "layout":    ["RR*GG", "Y5BYB", "BYGBY", "YYYGB"],
    "flowers":   ["*....", ".....", ".....", "....."],
    "fireflies": ["...*.", ".....", ".....", "....*"],
    "frog": [0, 0], "prism_at": 5, "loops": true, "moves": 9,
    "goals": {"flowers": 20, "boulders": "all", "prisms": 3, "fireflies": "all"}
}"#;
const RIDE: [(u16, u16); 2] = [(0, 0), (4, 0)];
const YELLOWS: [(u16, u16); 2] = [(0, 3), (2, 3)];

fn with_layout(rows: &str) -> Player {
    Player::with(&format!(
        r#"{{"layout": {rows}, "loops": true, "moves": 9, "goals": {{"red": 90}}}}"#
    ))
}

fn grid_among(elements: &[Element]) -> Option<AriaGrid> {
    elements.iter().find_map(|it| it.grid.clone().or_else(|| grid_among(&it.children)))
}

impl Player {
    fn briefed(&self) -> &str {
        self.control("Board").value.as_deref().unwrap()
    }

    fn announced(&self) -> String {
        Catalogue::english().words(self.frame.announcements.last().unwrap())
    }

    /// The colour of the path's line halfway between two cells.
    fn line_between(&self, from: (u16, u16), to: (u16, u16)) -> Option<Color> {
        let middle = self.cell(from.0, from.1).toward(self.cell(to.0, to.1), 0.5);
        self.frame.shapes.iter().find_map(|shape| match *shape {
            Shape::Line { from, to, color, .. } => {
                ((from.toward(to, 0.5) - middle).length() < 1.0).then_some(color)
            }
            _ => None,
        })
    }

    /// The words and figures that are drawn on the board.
    fn marks(&self) -> Vec<&str> {
        let board = self.control("Board").node.rect;
        let marks = self.frame.shapes.iter().filter_map(|shape| match shape {
            Shape::Text { text, origin, .. } if board.contains(*origin) => Some(&**text),
            _ => None,
        });
        marks.collect()
    }
}

#[test]
fn one_drag_plants_breaks_catches_and_leaves_a_prism_and_a_crash_loses_none_of_it() {
    let mut player = Player::with(EVERYTHING);
    player.swipe(&RIDE);
    let dealt = player.board();
    assert!(dealt.find('*') == Some(4) && !dealt.contains('5'), "{dealt}");
    let mut player = player.restarted();
    player.press("Continue Dots");
    assert_eq!((player.board(), player.sees("frog")), (dealt, &json!([4, 0])));
    assert_eq!(player.sees("flowers")[0], "*****");
    assert_eq!(player.sees("fireflies"), &json!([".....", ".....", ".....", "....*"]));
    player.reads("5/20 0 left 1/3 1 left");
}

#[test]
fn the_same_cells_in_the_other_order_leave_the_frog_where_it_is() {
    let mut player = Player::with(EVERYTHING);
    player.swipe(&[(4, 0), (0, 0)]);
    assert_eq!(
        (player.sees("frog"), &player.sees("fireflies")[0]),
        (&json!([0, 0]), &json!("...*."))
    );
}

#[test]
fn the_line_changes_colour_at_a_prism_and_is_drawn_through_prisms_alone() {
    let mut player = Player::with(EVERYTHING);
    player.trace(&RIDE);
    assert_eq!(player.line_between((1, 0), (2, 0)), Some(Color::RED));
    assert_eq!(player.line_between((2, 0), (3, 0)), Some(Color::GREEN));

    let mut player = with_layout(r#"["***", "RGB", "GBR"]"#);
    player.trace(&[(0, 0), (2, 0)]);
    assert!(player.line_between((0, 0), (1, 0)).is_some());
    player.input(Input::Up(LEFT, player.cell(2, 0)));
    assert!(player.announced().starts_with("Used 3 prisms. 8 moves left"));
}

#[test]
fn the_bubble_shows_what_the_level_counts() {
    let cases = [
        (r#""goals": {"red": 90}"#, None),
        (r#""goals": {"score": 900}"#, Some("+160")),
        (r#""prism_at": 6, "goals": {"red": 90}"#, Some("4")),
        (r#""prism_at": 6, "goals": {"score": 900}"#, Some("4 · +160")),
    ];
    for (keys, bubble) in cases {
        let mut player = Player::with(&super::level(&format!(r#""moves": 9, {keys}"#)));
        player.trace(&[(0, 0), (3, 0)]);
        assert_eq!(player.marks(), Vec::from_iter(bubble), "{keys}");
    }
}

#[test]
fn a_ring_of_two_colours_is_refused_with_a_remark() {
    for rows in [r#"["R*B", "*GB", "YYY"]"#, r#"["R*B", "GGB", "YYY"]"#] {
        let mut player = with_layout(rows);
        player.trace(&[(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)]);
        assert_eq!(player.briefed(), "A ring needs dots of one colour.");
    }
}

#[test]
fn only_an_unusual_rule_has_a_badge() {
    let player = Player::with(EVERYTHING);
    player.reads("Prism at 5");
    assert!(player.briefed().ends_with("A path of 5 or more leaves a prism"));
    let texts = &player.visible.texts;
    assert!(!texts.iter().any(|it| it.name.contains("oops") || it.name.contains("iagonal")));
}

#[test]
fn the_keyboard_carries_the_frog_and_every_step_is_told() {
    let mut player = Player::with(EVERYTHING);
    let to_the_corner = [Key::Up, Key::Up, Key::Up, Key::Left, Key::Left];
    to_the_corner.into_iter().chain([Key::Enter]).for_each(|key| player.key(key));
    [Key::Right; 4].into_iter().for_each(|key| player.key(key));
    assert_eq!(
        player.announced(),
        "5 dots joined. It would plant 4 flowers, break 1 boulder, bring the frog here, \
         catch 1 firefly, leave a prism."
    );
    player.key(Key::Enter);
    let told = "Cleared 4 dots. Used 1 prism. Planted 4 flowers. Broke 1 boulder. Caught 1 firefly. \
         The frog is now in row 1, column 5. A new prism is in row 1, column 5. 8 moves left";
    assert!(player.announced().starts_with(told), "{}", player.announced());
}

#[test]
fn a_cell_names_what_lies_under_it_and_what_sits_over_it() {
    let player = Player::with(EVERYTHING);
    let reflection = Mirror::default().reflect(&player.frame.root, &[], &Catalogue::english());
    let top = &grid_among(&reflection.elements.unwrap()).unwrap().rows[0];
    assert_eq!(top[0], "row 1, column 1, Red dot, in flower, with the frog");
    assert_eq!(top[3], "row 1, column 4, Green dot, with a firefly");
}

#[test]
fn each_piece_is_demonstrated_once() {
    let mut player = Player::new();
    let captions = [
        "Join three",
        "Touch flowers",
        "A path of 5 at its side",
        "Change colour at a prism",
        "A path of 5 or more",
        "Start on the frog",
    ];
    for (moves, caption) in (10..).zip(captions.into_iter().map(Some).chain([None])) {
        let level =
            EVERYTHING.replace(r#""loops": true, "moves": 9"#, &format!(r#""moves": {moves}"#));
        player.paste(&level);
        let shown = player.frame.shapes.iter().find_map(|shape| {
            let Shape::Text { text, .. } = shape else { return None };
            captions.into_iter().find(|caption| text.starts_with(caption))
        });
        assert_eq!(shown, caption);
        player.swipe(&YELLOWS);
    }
}

#[test]
fn each_piece_has_its_sound_and_the_screen_comes_to_rest_after_a_quick_next_move() {
    let mut player = Player::with(EVERYTHING);
    player.swipe(&RIDE);
    let heard = player.heard();
    let expected = [
        Sound::Sparkle,
        Sound::Crumble { after: 205 },
        Sound::Hops { count: 4, gap: 130 },
        Sound::Bloom(4),
        Sound::Catch { after: 390 },
        Sound::Chime { after: 150 },
    ];
    assert!(expected.iter().all(|sound| heard.contains(sound)), "{heard:?}");
    player.swipe(&YELLOWS);
    assert_eq!(player.sees("moves"), 2);
    // The counter waits for the frog to reach the firefly.
    player.reads("2 left");
    for _ in 0..20 {
        player.wait(50.0);
    }
    player.reads("1/3 1 left");
    // The scenery stirs for longer than the board.
    player.wait(3000.0);
    assert_eq!(player.sees("moving"), false);
}

#[test]
fn a_riddle_shows_a_new_prism_even_where_it_would_not_fall() {
    let prisms = |player: &Player| {
        let violet = Fill::Flat(rgb(0xA07BF5));
        let is_facet = |it: &&Shape| matches!(it, Shape::Polygon { fill, .. } if *fill == violet);
        player.frame.shapes.iter().filter(is_facet).count()
    };
    let mut player = Player::with(
        r#"{"layout": ["YYYB", "GBGB", "RRRR"], "queue": [], "prism_at": 4, "goals": {"yellow": 3}}"#,
    );
    player.trace(&[(0, 2), (2, 2)]);
    let before = prisms(&player);
    player.input(Input::Move(LEFT, player.cell(3, 2)));
    assert_eq!(prisms(&player), before + 1);
}

#[test]
fn the_guide_explains_all_four() {
    let mut player = Player::with(EVERYTHING);
    player.presses("Pause > How to play");
    for words in ["plants flowers", "A path at a boulder", "A prism joins", "on the frog"] {
        player.reads(words);
    }
}
