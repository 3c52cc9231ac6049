//! All calls to the page's JavaScript, which `assets/web/arcade.js` answers.

#![allow(unsafe_code)]

use std::io::ErrorKind;

use crate::store::{Storage, StorageError};

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Gives the answer's length; -1 for no answer; or, for an error, -2 minus its length.
    fn arcade_call(
        verb: *const u8,
        verb_length: usize,
        name: *const u8,
        name_length: usize,
        body: *const u8,
        body_length: usize,
    ) -> i32;
    /// Copies the last answer or error out.
    fn arcade_answer(into: *mut u8);
}

pub fn call(verb: &str, name: &str, body: &[u8]) -> Result<Option<Vec<u8>>, String> {
    // SAFETY: the page only reads the three slices, and only during the call.
    let status = unsafe {
        arcade_call(verb.as_ptr(), verb.len(), name.as_ptr(), name.len(), body.as_ptr(), body.len())
    };
    if status == -1 {
        return Ok(None);
    }
    let mut answer = vec![0; if status < 0 { -2 - status } else { status } as usize];
    // SAFETY: the page writes exactly as many bytes as it has just announced.
    unsafe { arcade_answer(answer.as_mut_ptr()) };
    if status < 0 { Err(String::from_utf8_lossy(&answer).into()) } else { Ok(Some(answer)) }
}

/// For what needs no answer. The page itself tells the player if it fails.
pub fn tell(verb: &str, name: &str, body: &[u8]) {
    call(verb, name, body).ok();
}

/// The page reads the bytes as floats again.
pub fn tell_samples(verb: &str, name: &str, samples: &[f32]) {
    // SAFETY: the bytes are those of the slice, and a float has no padding.
    let bytes =
        unsafe { std::slice::from_raw_parts(samples.as_ptr().cast(), size_of_val(samples)) };
    tell(verb, name, bytes);
}

pub fn ask<T: serde::de::DeserializeOwned>(verb: &str, name: &str) -> Result<T, String> {
    crate::puzzle::json::parse(&String::from_utf8_lossy(
        &call(verb, name, &[])?.unwrap_or_default(),
    ))
    .map_err(|error| error.to_string())
}

pub struct LocalStorage;

/// The page fails with the name of the browser's exception.
fn storage_error(name: String) -> StorageError {
    if name == "Pending" {
        return StorageError::Pending;
    }
    let is_full = name == "QuotaExceededError";
    let kind = if is_full { ErrorKind::StorageFull } else { ErrorKind::PermissionDenied };
    StorageError::System { kind, detail: name }
}

impl Storage for LocalStorage {
    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, StorageError> {
        call("read", key, &[]).map_err(storage_error)
    }

    fn write(&self, key: &str, bytes: &[u8]) -> Result<(), StorageError> {
        call("write", key, bytes).map(drop).map_err(storage_error)
    }

    fn create(&self, key: &str, bytes: &[u8]) -> Result<(), StorageError> {
        call("create", key, bytes).map(drop).map_err(storage_error)
    }

    fn settle(&self) -> Result<(), StorageError> {
        call("settle", "", &[]).map(drop).map_err(storage_error)
    }

    fn is_low(&self) -> bool {
        ask("isLow", "").unwrap_or(false)
    }

    fn remove(&self, key: &str) -> Result<(), StorageError> {
        call("remove", key, &[]).map(drop).map_err(storage_error)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, StorageError> {
        ask("list", folder).map_err(storage_error)
    }
}
