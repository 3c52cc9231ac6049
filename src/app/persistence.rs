//! Telling the player that the browser may clear their progress.

use crate::text::{Message, msg};
use crate::ui::Env;

/// It belongs to this browser, so it is kept apart from the settings that a backup carries.
const WARNED: &str = "arcade/warned-of-clearing";

/// Comes only once. After that, the line beside Export says it.
pub fn take_warning(env: &mut Env) -> Option<Message> {
    if !env.system.storage_at_risk || env.store.get(WARNED) == Some(true) {
        return None;
    }
    env.store.put(WARNED, &true);
    Some(msg!("store-at-risk-notice"))
}
