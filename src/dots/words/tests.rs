use crate::dots::Level;
use crate::dots::free::FreePlay;
use crate::dots::progress::Mode;
use crate::text::{Catalogue, ToMessage};

fn refusal(keys: &str) -> String {
    let error = Level::read(format!("{{{keys}}}").as_bytes()).unwrap_err();
    Catalogue::english().words(&error.to_message())
}

#[test]
fn a_fault_in_a_file_names_its_key() {
    assert_eq!(refusal(r#""mvoes": 5"#), r#"The key "mvoes" is unknown. Did you mean "moves"?"#);
    assert_eq!(
        refusal(r#""goals": {"fire": 2}"#),
        r#"There is a mistake in "goals.fire". It should be "all", not "2"."#
    );
}

#[test]
fn a_problem_names_the_editors_tabs_and_fields() {
    assert_eq!(refusal(""), "A level needs a limit. Set Moves or Seconds in Rules.");
    assert_eq!(
        refusal(r#""seconds": 1, "goals": {"red": 3}, "stars": [1, 1]"#),
        "Nobody can spare 1 second out of 1. Lower the stars in Goals, or raise Seconds in Rules."
    );
}

#[test]
fn free_play_is_found_by_its_id_and_stores_the_names_that_it_always_did() {
    let modes = Vec::from_iter(FreePlay::all());
    for mode in &modes {
        assert_eq!(Mode::from_id(&Mode::Free(*mode).id()), Mode::Free(*mode));
        assert_eq!(Catalogue::english().words(&mode.to_message()), mode.level().name);
    }
    let names = [0, 1, 5].map(|place| modes[place].level().name);
    assert_eq!(names, ["60 seconds · loops", "30 moves · loops", "Endless · chains"]);
    assert_eq!(Mode::from_id("free/other"), Mode::Pack("free/other".into()));
}
