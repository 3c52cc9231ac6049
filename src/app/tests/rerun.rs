//! The whole of this suite again: in each other language, and in one where every word is longer.

use std::env;
use std::process::Command;

use crate::text::{Catalogue, Language};
use crate::ui::Env;

const SWITCH: &str = "ARCADE_TEST_LANGUAGE";
const PSEUDO: &str = "pseudo";

pub fn is_in_pseudo_language() -> bool {
    env::var(SWITCH).is_ok_and(|tag| tag == PSEUDO)
}

/// Sets what the arcade speaks in this run.
pub fn set_language(arcade: &mut Env) {
    match env::var(SWITCH).as_deref() {
        Ok(PSEUDO) => arcade.catalogue = Catalogue::pseudo(),
        Ok(tag) => arcade.system_language = Language::nearest(tag).unwrap(),
        Err(_) => {}
    }
}

fn run_in(tag: &str) {
    let mut suite = Command::new(env::current_exe().unwrap());
    suite.args(["app::tests::", "--skip", "app::tests::rerun"]).env(SWITCH, tag);
    let run = suite.output().unwrap();
    let report = String::from_utf8_lossy(&run.stdout);
    assert!(run.status.success() && report.matches("... ok").count() > 50, "{tag}: {report}");
}

#[test]
fn every_windowless_test_passes_in_the_pseudo_language() {
    run_in(PSEUDO);
}

#[test]
fn every_windowless_test_passes_in_every_other_language() {
    let others: Vec<_> =
        Language::all().into_iter().filter(|&it| it != Language::ENGLISH).collect();
    assert!(!others.is_empty());
    others.into_iter().map(Language::tag).for_each(run_in);
}
