mod buttons;
mod damage;
mod formats;
pub mod script;
pub mod writers;
