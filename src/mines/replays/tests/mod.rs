mod buttons;
mod damage;
mod export;
mod formats;
pub mod script;
pub mod writers;
