use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

use super::{Catalogue, Language, Message, msg};

type Variables = BTreeSet<String>;

fn variables_of(pattern: &Pattern<&str>, found: &mut Variables) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (inline, variants) = match expression {
            Expression::Inline(inline) => (inline, &[][..]),
            Expression::Select { selector, variants } => (selector, &variants[..]),
        };
        if let InlineExpression::VariableReference { id } = inline {
            found.insert(id.name.into());
        }
        variants.iter().for_each(|variant| variables_of(&variant.value, found));
    }
}

fn entries(language: Language) -> BTreeMap<String, Variables> {
    let mut entries = BTreeMap::new();
    for source in language.sources() {
        let resource = fluent_syntax::parser::parse(source).map_err(|(_, faults)| faults).unwrap();
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let mut variables = Variables::new();
            variables_of(&message.value.unwrap(), &mut variables);
            let earlier = entries.insert(message.id.name.to_owned(), variables);
            assert!(earlier.is_none(), "{} stands twice", message.id.name);
        }
    }
    entries
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

/// The id and the variables of each `msg!` among the tokens.
fn uses_in(code: TokenStream, found: &mut Vec<(String, Variables)>) {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside: Vec<TokenTree> = group.stream().into_iter().collect();
        if let ([.., TokenTree::Ident(name), mark], [TokenTree::Literal(id), arguments @ ..]) =
            (&tokens[..at], &inside[..])
            && name == "msg"
            && is_mark(mark, '!')
        {
            let arguments = arguments.split(|token| is_mark(token, ','));
            let names = arguments.filter_map(|argument| Some(argument.first()?.to_string()));
            found.push((id.to_string().replace('"', ""), names.collect()));
        }
        uses_in(group.stream(), found);
    }
}

fn uses_under(path: &Path, found: &mut Vec<(String, Variables)>) {
    if path.is_dir() {
        fs::read_dir(path).unwrap().for_each(|entry| uses_under(&entry.unwrap().path(), found));
    } else if path.extension() == Some("rs".as_ref()) {
        uses_in(fs::read_to_string(path).unwrap().parse().unwrap(), found);
    }
}

#[test]
fn the_code_and_the_catalogue_have_the_same_messages_with_the_same_variables() {
    let mut uses = Vec::new();
    uses_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &mut uses);
    let entries = entries(Language::ENGLISH);
    let unmatched: Vec<_> =
        uses.iter().filter(|(id, variables)| entries.get(id) != Some(variables)).collect();
    assert!(unmatched.is_empty(), "the catalogue has no such entries: {unmatched:?}");
    let is_used = |id: &String| id == "language-name" || uses.iter().any(|(used, _)| used == id);
    let unused: Vec<_> = entries.keys().filter(|id| !is_used(id)).collect();
    assert!(!uses.is_empty() && unused.is_empty(), "nothing says {unused:?}");
}

/// A language with no plurals may have no use for a variable that only chooses one.
#[test]
fn every_language_has_the_same_messages_and_no_variable_of_its_own() {
    let english = entries(Language::ENGLISH);
    assert!(Language::all().len() > 1);
    for language in Language::all() {
        let own = entries(language);
        let unlike: BTreeSet<_> = (english.keys().chain(own.keys()))
            .filter(|&id| !own.get(id).zip(english.get(id)).is_some_and(|(a, b)| a.is_subset(b)))
            .collect();
        assert!(unlike.is_empty(), "{language:?} differs in {unlike:?}");
    }
}

#[test]
fn numbers_are_grouped_and_someones_text_is_left_as_it_is() {
    let facts = Message::facts([Message::from(-12_345), Message::verbatim("{ $next } 1234")]);
    assert_eq!(Catalogue::english().words(&facts), "-12,345 · { $next } 1234");
}

#[test]
fn counts_choose_their_plural_form() {
    let words = [1, 2000].map(|count| Catalogue::english().words(&msg!("count-stars", count)));
    assert_eq!(words, ["1 star", "2,000 stars"]);
}

#[test]
fn the_pseudo_language_changes_every_word_and_is_two_fifths_longer() {
    let (english, pseudo) = (Catalogue::english(), Catalogue::pseudo());
    let message = msg!("arcade-motto");
    let (plain, altered) = (english.words(&message), pseudo.words(&message));
    assert!(!altered.contains(|letter: char| letter.is_ascii_alphabetic()), "{altered}");
    assert!(10 * altered.chars().count() >= 14 * plain.trim_end_matches('.').len(), "{altered}");
}
