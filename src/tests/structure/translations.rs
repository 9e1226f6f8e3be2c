//! Both languages have every text that the code asks for, and no other.

use std::collections::{BTreeMap, BTreeSet};

use super::source::{SourceFile, program_files};
use crate::activities::{Activity, KINDS};
use crate::base::Lang;
use crate::model::{Record, ValueRef};
use crate::pack::{Pack, write};

/// The beginnings from which macros put keys together. The keys that result are found in the field tables.
const KEY_PREFIXES: [&str; 1] = ["term-"];

/// Each key with the names of its arguments.
fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    let mut key = "";
    for line in lang.fluent_sources().flat_map(str::lines) {
        if line.starts_with(|first: char| first.is_ascii_lowercase()) {
            key = line.split_once(" =").unwrap().0;
            assert!(!messages.contains_key(key), "{key} is there twice");
        }
        let arguments = line.split('$').skip(1).filter_map(|rest| rest.split(' ').next());
        messages.entry(key).or_default().extend(arguments);
    }
    messages
}

/// Adds the keys of every label, hint and choice in the field table of `record`, at any depth.
fn collect_labels(record: &dyn Record, keys: &mut BTreeSet<String>) {
    for (field, value) in record.values().filter(|(field, _)| !field.key.is_empty()) {
        keys.insert(field.label.to_owned());
        if let Some(hint) = field.hint {
            keys.insert(hint.to_owned());
        }
        match value {
            ValueRef::Choice { variants, .. } => keys.extend(variants.iter().map(|variant| variant.label.to_owned())),
            ValueRef::Record(inner) => collect_labels(inner, keys),
            ValueRef::List(list) => collect_labels(&*list.default_item(), keys),
            _ => {}
        }
    }
}

/// The keys in the field tables, and those written in the first argument of `t!` or `msg!`.
fn keys_asked_for(files: &[SourceFile]) -> BTreeSet<String> {
    let mut keys = BTreeSet::new();
    collect_labels(&Pack::default(), &mut keys);
    collect_labels(&Activity::default(), &mut keys);
    for kind in KINDS {
        collect_labels((kind.empty)().record(), &mut keys);
    }
    for file in files {
        keys.extend(file.strings_in_first_argument_of(&["t", "msg"]));
    }
    keys.retain(|key| !KEY_PREFIXES.contains(&key.as_str()));
    keys
}

/// Whether `text` is lower-case words joined by hyphens, as nearly every key is.
fn looks_like_a_key(text: &str) -> bool {
    let is_word = |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase());
    text.contains('-') && text.split('-').all(is_word)
}

#[test]
fn spanish_and_english_have_the_same_keys_and_arguments() {
    assert_eq!(messages(Lang::Es), messages(Lang::En));
}

#[test]
fn every_key_asked_for_exists() {
    let known = messages(Lang::Es);
    let mut missing = keys_asked_for(&program_files());
    missing.retain(|key| !known.contains_key(key.as_str()));
    assert!(missing.is_empty(), "{missing:?}");
}

/// A key may reach `t!` through a variable, a table or a function, where only its shape gives it away.
#[test]
fn every_string_that_looks_like_a_key_is_one() {
    let known = messages(Lang::Es);
    let mut strangers = Vec::new();
    for file in program_files() {
        for text in file.strings() {
            if looks_like_a_key(&text) && !known.contains_key(text.as_str()) && !NOT_KEYS.contains(&text.as_str()) {
                strangers.push(format!("{}: {text}", file.name));
            }
        }
    }
    assert_eq!(strangers, [""; 0]);
}

/// Names from file formats and from the system that have the shape of a key.
const NOT_KEYS: &[&str] = &[
    "line-through",
    "annotation-xml",
    "lower-alpha",
    "upper-alpha",
    "lower-roman",
    "upper-roman",
    "automatic-styles",
    "style-name",
    "text-properties",
    "table-cell-properties",
    "background-color",
    "font-weight",
    "font-style",
    "text-underline-style",
    "text-position",
    "imagen-imagen",
    "imagen-texto",
    "texto-imagen",
    "texto-texto",
    "numero-cantidad",
    "espeak-ng",
    "table-row",
    "table-cell",
    "number-rows-repeated",
    "number-columns-repeated",
    "line-break",
    "yyyy-mm-dd",
    "ludoteca-data",
    "sqlite-journal",
    "binary-data",
    "case-sensitive",
    "completa-text-game",
    "continue-list",
    "continue-numbering",
    "custom-shape",
    "exe-interactive-video-file",
    "gap-fill",
    "include-reading",
    "include-word-list",
    "jumbled-order-exercise",
    "left-item",
    "list-item",
    "list-style",
    "list-style-name",
    "main-order",
    "num-format",
    "object-ole",
    "parent-style-name",
    "pbl-tools",
    "question-record",
    "question-type",
    "reading-text",
    "reading-title",
    "right-item",
    "start-value",
    "text-box",
    "text-line-through-style",
    "tracked-changes",
    "true-false",
    "use-drop-down-list",
];

#[test]
fn every_key_is_used() {
    let files = program_files();
    let mut used = keys_asked_for(&files);
    used.extend(files.iter().flat_map(SourceFile::strings));
    let mut unused = messages(Lang::Es);
    unused.retain(|key, _| !used.contains(*key));
    assert!(unused.is_empty(), "{:?}", unused.keys());
}

#[test]
fn a_new_activity_holds_no_spanish_for_a_teacher_who_works_in_english() {
    Lang::En.make_current();
    let activities = KINDS.iter().map(|kind| Activity::starter(kind).into()).collect();
    let pack = Pack { activities, ..Pack::default() };
    let json = String::from_utf8(write::to_json(&pack)).unwrap();
    assert!(json.contains("Easy"), "{json}");
    assert!(!json.contains(['á', 'é', 'í', 'ó', 'ú', 'ñ', '¿', '¡']), "{json}");
}
