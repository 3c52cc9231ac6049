//! The whole of this suite once more, in a language where every word is different and longer.

use std::env;
use std::process::Command;

use crate::text::Catalogue;

const SWITCH: &str = "ARCADE_TEST_IN_PSEUDO_LANGUAGE";

pub fn is_on() -> bool {
    env::var_os(SWITCH).is_some()
}

/// What the arcade speaks in this run.
pub fn catalogue() -> Catalogue {
    if is_on() { Catalogue::pseudo() } else { Catalogue::english() }
}

#[test]
fn every_windowless_test_passes_in_the_pseudo_language() {
    let mut suite = Command::new(env::current_exe().unwrap());
    let run = suite
        .args(["app::tests::", "--skip", "app::tests::pseudo"])
        .env(SWITCH, "1")
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&run.stdout);
    assert!(run.status.success() && report.matches("... ok").count() > 50, "{report}");
}
