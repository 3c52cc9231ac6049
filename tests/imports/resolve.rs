//! Follows a path through imports and re-exports to where its name is defined.

use crate::source::{Module, Name};

pub enum Target<'a> {
    Module(&'a Module),
    ItemOf(&'a Module),
    /// Another crate's, or a local variable.
    Outside(Name),
}

pub fn resolve<'a>(all: &'a [Module], from: &'a Module, path: &[String]) -> Target<'a> {
    look_up(all, from, path).unwrap_or_else(|| Target::Outside(path.into()))
}

fn look_up<'a>(all: &'a [Module], from: &'a Module, path: &[String]) -> Option<Target<'a>> {
    declared(all, from, path).or_else(|| {
        from.globs.iter().find_map(|glob| match declared(all, from, glob)? {
            Target::Module(source) => declared(all, source, path),
            _ => None,
        })
    })
}

/// Looks among what the module itself names, and not in its globs.
fn declared<'a>(all: &'a [Module], from: &'a Module, path: &[String]) -> Option<Target<'a>> {
    let Some((first, rest)) = path.split_first() else { return Some(Target::Module(from)) };
    let named = |name: &[String]| all.iter().find(|module| module.name == name);
    let module = match first.as_str() {
        "crate" => named(&[]),
        "self" => Some(from),
        "super" => named(from.name.split_last()?.1),
        _ => named(&[&from.name[..], &path[..1]].concat()),
    };
    // `use tempfile::tempfile` must not lead back to itself.
    let import = from.imports.get(first).filter(|import| import[0] != *first || module.is_some());
    let is_defined = from.defines.contains(first);
    match (module, import) {
        // A function may share a module's name, and only the module can have more after it.
        (Some(module), _) if !rest.is_empty() || !is_defined && import.is_none() => {
            // What is not found there was made by a macro.
            Some(look_up(all, module, rest).unwrap_or(Target::ItemOf(module)))
        }
        _ if is_defined => Some(Target::ItemOf(from)),
        (_, Some(import)) => {
            let path = [import, rest].concat();
            Some(declared(all, from, &path).unwrap_or(Target::Outside(path)))
        }
        _ => None,
    }
}
