//! Reads a crate's modules, without their tests: what each defines, imports and mentions.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ImplItemFn, Item, ItemMod, Lit, Meta, UseTree, Visibility};

/// The segments of a path.
pub type Name = Vec<String>;

#[derive(Default)]
pub struct Module {
    /// From `src/`.
    pub file: String,
    /// From the crate's root.
    pub name: Name,
    pub defines: BTreeSet<String>,
    pub imports: BTreeMap<String, Name>,
    pub globs: Vec<Name>,
    pub re_exports: Vec<Name>,
    /// Each private import, and each path in the code.
    pub mentions: BTreeSet<Name>,
    pub methods_called: BTreeSet<String>,
    pub has_unsafe: bool,
}

/// Follows the `mod` lines from `main.rs`, for every target at once.
pub fn modules(read: &dyn Fn(&str) -> Option<String>) -> Vec<Module> {
    let mut loader = Loader { read, modules: Vec::new() };
    loader.load_file("main.rs", Name::new());
    loader.modules
}

struct Loader<'a> {
    read: &'a dyn Fn(&str) -> Option<String>,
    modules: Vec<Module>,
}

impl Loader<'_> {
    fn load_file(&mut self, file: &str, name: Name) {
        let text = (self.read)(file).unwrap_or_else(|| panic!("{file} cannot be read"));
        let syntax = syn::parse_file(&text).unwrap_or_else(|error| panic!("{file}: {error}"));
        self.load_items(file, name, &syntax.items);
    }

    fn load_items(&mut self, file: &str, name: Name, items: &[Item]) {
        let mut module = Module { file: file.into(), name, ..Module::default() };
        for item in items {
            let (attributes, defined) = header(item);
            if is_test_only(attributes) {
                continue;
            }
            if let Item::Mod(child) = item {
                self.load_child(&module, child);
            } else {
                module.defines.extend(defined.map(ToString::to_string));
                module.visit_item(item);
            }
        }
        self.modules.push(module);
    }

    fn load_child(&mut self, parent: &Module, child: &ItemMod) {
        let name = [&parent.name[..], &[child.ident.to_string()]].concat();
        if let Some((_, items)) = &child.content {
            return self.load_items(&parent.file, name, items);
        }
        let stem = name.join("/");
        let file = match path_attribute(&child.attrs) {
            Some(path) => Path::new(&parent.file).with_file_name(path).display().to_string(),
            None if (self.read)(&format!("{stem}.rs")).is_some() => format!("{stem}.rs"),
            None => format!("{stem}/mod.rs"),
        };
        self.load_file(&file, name);
    }
}

fn header(item: &Item) -> (&[Attribute], Option<&syn::Ident>) {
    match item {
        Item::Const(item) => (&item.attrs, Some(&item.ident)),
        Item::Enum(item) => (&item.attrs, Some(&item.ident)),
        Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
        Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
        Item::Static(item) => (&item.attrs, Some(&item.ident)),
        Item::Struct(item) => (&item.attrs, Some(&item.ident)),
        Item::Trait(item) => (&item.attrs, Some(&item.ident)),
        Item::Type(item) => (&item.attrs, Some(&item.ident)),
        Item::Impl(item) => (&item.attrs, None),
        Item::Mod(item) => (&item.attrs, None),
        Item::Use(item) => (&item.attrs, None),
        _ => (&[], None),
    }
}

fn is_test_only(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| {
        attribute.path().is_ident("cfg")
            && attribute.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test")
    })
}

fn path_attribute(attributes: &[Attribute]) -> Option<String> {
    let attribute = attributes.iter().find(|attribute| attribute.path().is_ident("path"))?;
    if let Meta::NameValue(pair) = &attribute.meta
        && let Expr::Lit(value) = &pair.value
        && let Lit::Str(path) = &value.lit
    {
        return Some(path.value());
    }
    None
}

impl Module {
    /// Notes the names that the tree brings in, and gives the path of each.
    fn import(&mut self, prefix: &[String], tree: &UseTree) -> Vec<Name> {
        let longer = |ident: &syn::Ident| match ident.to_string() {
            last if last == "self" && !prefix.is_empty() => prefix.to_vec(),
            last => [prefix, &[last]].concat(),
        };
        let (path, alias) = match tree {
            UseTree::Path(step) => return self.import(&longer(&step.ident), &step.tree),
            UseTree::Group(group) => {
                return group.items.iter().flat_map(|tree| self.import(prefix, tree)).collect();
            }
            UseTree::Glob(_) => {
                self.globs.push(prefix.into());
                return vec![prefix.into()];
            }
            UseTree::Name(leaf) => (longer(&leaf.ident), None),
            UseTree::Rename(leaf) => (longer(&leaf.ident), Some(leaf.rename.to_string())),
        };
        self.imports.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path.clone());
        vec![path]
    }

    /// A macro's input has no syntax tree, so its paths are picked out of its tokens.
    fn scan(&mut self, stream: TokenStream) {
        let tokens: Vec<TokenTree> = stream.into_iter().collect();
        let mut paths: Vec<Name> = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            let word = match token {
                TokenTree::Ident(word) => word.to_string(),
                TokenTree::Group(group) => {
                    self.scan(group.stream());
                    continue;
                }
                _ => continue,
            };
            let marks = tokens[..at].iter().rev().map_while(|token| match token {
                TokenTree::Punct(mark) => Some(mark.as_char()),
                _ => None,
            });
            let is_called = matches!(tokens.get(at + 1), Some(TokenTree::Group(_)));
            match (marks.collect::<String>().as_str(), paths.last_mut()) {
                ("::", Some(path)) => path.push(word),
                (marks, _) if marks.starts_with('.') && !marks.starts_with("..") => {
                    self.methods_called.extend(is_called.then_some(word));
                }
                _ => paths.push(vec![word]),
            }
        }
        self.mentions.extend(paths);
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        // `unsafe` stands in many kinds of node, but is always this one token.
        self.has_unsafe |= has_unsafe(quote::ToTokens::to_token_stream(item));
        visit::visit_item(self, item);
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let paths = self.import(&[], &item.tree);
        match item.vis {
            Visibility::Inherited => self.mentions.extend(paths),
            _ => self.re_exports.extend(paths),
        }
    }

    fn visit_impl_item_fn(&mut self, method: &ImplItemFn) {
        if !is_test_only(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    /// `pub(in crate::app)` and the like use nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.mentions.insert(path.segments.iter().map(|step| step.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.methods_called.insert(call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.scan(call.tokens.clone());
        visit::visit_macro(self, call);
    }
}

fn has_unsafe(tokens: TokenStream) -> bool {
    tokens.into_iter().any(|token| match token {
        TokenTree::Ident(word) => word == "unsafe",
        TokenTree::Group(group) => has_unsafe(group.stream()),
        _ => false,
    })
}
