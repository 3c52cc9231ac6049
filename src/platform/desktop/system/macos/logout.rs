//! Answering a logout. The window puts off every request to quit until its next frame, and AppKit
//! takes that for a refusal, which cancels the logout.

use std::mem::transmute;
use std::sync::{Arc, OnceLock};

use objc2::rc::Retained;
use objc2::runtime::{AnyClass, AnyObject, Imp, Sel};
use objc2::{class, msg_send, sel};
use objc2_app_kit::NSApplicationTerminateReply as Reply;

use crate::store::Outbox;

/// `kAEQuitReason`, which a request to quit has at a logout, a restart or a shutdown.
const QUIT_REASON: u32 = u32::from_be_bytes(*b"why?");

type ShouldTerminate = unsafe extern "C-unwind" fn(*mut AnyObject, Sel, *mut AnyObject) -> Reply;

static OUTBOX_AND_MINIQUADS: OnceLock<(Arc<Outbox>, ShouldTerminate)> = OnceLock::new();

pub fn allow(outbox: Arc<Outbox>) {
    let delegate = AnyClass::get(c"NSAppDelegate");
    let selector = sel!(applicationShouldTerminate:);
    let Some(method) = delegate.and_then(|class| class.instance_method(selector)) else { return };
    // SAFETY: both functions have the type that AppKit gives this method.
    OUTBOX_AND_MINIQUADS.get_or_init(|| unsafe {
        let ours = transmute::<ShouldTerminate, Imp>(should_terminate);
        (outbox, transmute::<Imp, ShouldTerminate>(method.set_implementation(ours)))
    });
}

unsafe extern "C-unwind" fn should_terminate(
    delegate: *mut AnyObject,
    selector: Sel,
    app: *mut AnyObject,
) -> Reply {
    match OUTBOX_AND_MINIQUADS.get() {
        Some((outbox, miniquads)) if quit_reason().is_none() || outbox.flush().is_err() => {
            // SAFETY: the arguments are those that AppKit gave for this method.
            unsafe { miniquads(delegate, selector, app) }
        }
        _ => Reply::TerminateNow,
    }
}

fn quit_reason() -> Option<Retained<AnyObject>> {
    // SAFETY: each method is Foundation's, and gives an object or nil.
    unsafe {
        let manager: Retained<AnyObject> =
            msg_send![class!(NSAppleEventManager), sharedAppleEventManager];
        let event: Option<Retained<AnyObject>> = msg_send![&manager, currentAppleEvent];
        msg_send![&event?, attributeDescriptorForKeyword: QUIT_REASON]
    }
}
