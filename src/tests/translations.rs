//! Both languages have every text that the code asks for, and no other.

use std::collections::{BTreeMap, BTreeSet};

use super::layers::sources;
use crate::activities::{Activity, KINDS};
use crate::base::Lang;
use crate::model::{Record, Value};
use crate::pack::Pack;

/// Each key with the names of its arguments.
fn messages(lang: Lang) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let (mut messages, mut key) = (BTreeMap::new(), "");
    for line in lang.sources().flat_map(str::lines) {
        if line.starts_with(|c: char| c.is_ascii_lowercase()) {
            key = line.split_once(" =").unwrap().0;
            assert!(messages.insert(key, BTreeSet::new()).is_none(), "{key} is there twice");
        }
        messages.entry(key).or_default().extend(line.split('$').skip(1).filter_map(|rest| rest.split(' ').next()));
    }
    messages
}

fn labels(record: &dyn Record, found: &mut BTreeSet<String>) {
    for (field, value) in record.values().filter(|(field, _)| !field.key.is_empty()) {
        found.extend([field.label].into_iter().chain(field.hint).map(str::to_owned));
        match value {
            Value::Choice { variants, .. } => found.extend(variants.iter().map(|variant| variant.label.to_owned())),
            Value::Record(inner) => labels(inner, found),
            Value::List(list) => labels(&*list.sample(), found),
            _ => {}
        }
    }
}

#[test]
fn spanish_and_english_have_the_same_keys_and_arguments() {
    assert_eq!(messages(Lang::Es), messages(Lang::En));
}

#[test]
fn every_key_asked_for_exists_and_every_key_is_used() {
    let mut asked = BTreeSet::new();
    labels(&Pack::default(), &mut asked);
    labels(&Activity::default(), &mut asked);
    KINDS.iter().for_each(|kind| labels((kind.empty)().record(), &mut asked));
    let code: String = sources().into_iter().map(|(_, code)| code).collect();
    for call in ["t!(", "msg!("] {
        let calls = code.match_indices(call).filter(|(at, _)| !code[..*at].ends_with(char::is_alphabetic));
        let keys =
            calls.filter_map(|(at, _)| code[at + call.len()..].trim_start().strip_prefix('"')?.split('"').next());
        asked.extend(keys.map(str::to_owned));
    }
    let known = messages(Lang::Es);
    let missing: Vec<_> = asked.iter().filter(|key| !known.contains_key(key.as_str())).collect();
    let unused: Vec<_> =
        known.keys().filter(|key| !asked.contains(**key) && !code.contains(&format!("\"{key}\""))).collect();
    assert_eq!((missing, unused), (vec![], vec![]));
}

#[test]
fn a_new_activity_holds_no_spanish_for_a_teacher_who_works_in_english() {
    Lang::En.make_current();
    let activities = KINDS.iter().map(|kind| Activity::starter(kind).into()).collect();
    let json = String::from_utf8(crate::pack::write::to_json(&Pack { activities, ..Pack::default() })).unwrap();
    assert!(json.contains("Easy") && !json.contains(['á', 'é', 'í', 'ó', 'ú', 'ñ', '¿', '¡']), "{json}");
}
