//! Which part of the program may use which, as `docs/architecture.md` gives it.

use std::collections::{BTreeMap, BTreeSet};

use super::source::{RustPath, SourceFile, program_files};
use crate::activities::KINDS;

/// A module may use only those before it.
const ORDER: [&str; 22] = [
    "base",
    "formula",
    "model",
    "rules",
    "media",
    "ui",
    "activities",
    "pack",
    "host",
    "classwork",
    "browser",
    "desktop",
    "import",
    "export",
    "print",
    "report",
    "store",
    "player",
    "classroom",
    "editor",
    "app",
    "cli",
];

/// The place in [`ORDER`] of the top-level module that `path` leads into.
fn layer(path: &[String]) -> Option<usize> {
    let module = path.first()?;
    let place = ORDER.iter().position(|known| known == module);
    Some(place.unwrap_or_else(|| panic!("{module} has no place in the order of modules")))
}

/// Each path in `file` that has one of `forbidden` in it, such as `std::fs`.
fn forbidden_paths(file: &SourceFile, forbidden: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    for mention in file.mentions() {
        let path = match file.absolute(&mention.path) {
            Some(absolute) => format!("crate::{}", absolute.join("::")),
            None => mention.path.join("::"),
        };
        if forbidden.iter().any(|start| format!("{path}::").starts_with(&format!("{start}::"))) {
            found.push(format!("{} uses {path}", file.name));
        }
    }
    found
}

#[test]
fn a_module_uses_only_those_before_it() {
    let mut faults = Vec::new();
    for file in program_files() {
        let Some(file_layer) = layer(&file.module()) else { continue };
        let later: Vec<_> = ORDER[file_layer + 1..].iter().map(|module| format!("crate::{module}")).collect();
        let later: Vec<_> = later.iter().map(String::as_str).collect();
        faults.extend(forbidden_paths(&file, &later));
    }
    assert_eq!(faults, [""; 0]);
}

/// In a kind's folder, everything is rules or content except its `mod.rs` and its `view`.
fn holds_rules(file: &SourceFile) -> bool {
    let module = file.module();
    let module: Vec<_> = module.iter().map(String::as_str).collect();
    match module[..] {
        ["model" | "rules", ..] => true,
        ["activities", _, part, ..] => part != "view",
        _ => false,
    }
}

#[test]
fn rules_know_nothing_of_the_screen_the_clock_or_the_disk() {
    let forbidden = [
        "egui",
        "crate::ui",
        "std::time::Instant",
        "std::time::SystemTime",
        "chrono::Local",
        "chrono::Utc",
        "crate::base::calendar",
        "std::fs",
        "crate::base::files",
    ];
    let rules: Vec<_> = program_files().into_iter().filter(holds_rules).collect();
    assert!(rules.iter().any(|file| file.name.starts_with("rules/arithmetic/")));
    let faults: Vec<_> = rules.iter().flat_map(|file| forbidden_paths(file, &forbidden)).collect();
    assert_eq!(faults, [""; 0]);
}

#[test]
fn the_games_and_their_host_need_no_system_dialog_process_microphone_or_database() {
    let forbidden = ["rfd", "std::process", "open::that", "open::that_detached", "rodio::microphone", "rusqlite"];
    let host = layer(&["browser".into()]);
    let mut faults = Vec::new();
    for file in program_files() {
        let file_layer = layer(&file.module());
        if file_layer.is_some() && file_layer <= host {
            faults.extend(forbidden_paths(&file, &forbidden));
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn only_a_kind_itself_writes_its_key() {
    let mut faults = Vec::new();
    for file in program_files().iter().filter(|file| !file.name.starts_with("activities/")) {
        // These are also the keys of a question's media, or words in other programs' files.
        let mut shared_words = vec!["audio", "video"];
        if file.name == "import/exe/games.rs" {
            shared_words.extend(["adivina", "rosco", "crucigrama"]);
        }
        if file.name == "import/table/question_rows.rs" {
            shared_words.push("completar");
        }
        let keys = KINDS.iter().map(|kind| kind.key).filter(|key| !shared_words.contains(key));
        let strings = file.strings();
        for key in keys.filter(|key| strings.iter().any(|string| string == key)) {
            faults.push(format!("{} has {key}", file.name));
        }
    }
    assert_eq!(faults, [""; 0]);
}

/// The name of the file that defines what `path` leads to, past any `pub use`.
fn defining_file<'a>(files: &'a [SourceFile], path: &RustPath) -> &'a str {
    let holders = files.iter().filter(|file| path.starts_with(&file.module()));
    let file = holders.max_by_key(|file| file.module().len()).unwrap();
    let item = path.get(file.module().len());
    let reexport = file.mentions().into_iter().find(|mention| mention.is_reexport && mention.path.last() == item);
    match reexport.and_then(|mention| file.absolute(&mention.path)) {
        Some(origin) if origin != *path => defining_file(files, &origin),
        _ => &file.name,
    }
}

#[test]
fn no_files_of_import_or_store_use_each_other_in_a_circle() {
    let files = program_files();
    let mut uses = BTreeMap::new();
    for file in files.iter().filter(|file| file.name.starts_with("import/") || file.name.starts_with("store/")) {
        let mentions = file.mentions().into_iter().filter(|mention| !mention.is_reexport);
        let paths = mentions.filter_map(|mention| file.absolute(&mention.path));
        let siblings = paths.filter(|path| path.first() == file.module().first());
        let mut used: BTreeSet<_> = siblings.map(|path| defining_file(&files, &path)).collect();
        used.remove(file.name.as_str());
        uses.insert(file.name.as_str(), used);
    }
    assert!(uses.values().any(|used| !used.is_empty()));
    // Files that use none of the remaining ones are taken away, until only circles and their users are left.
    while let Some(free) = uses.iter().find(|(_, used)| used.iter().all(|name| !uses.contains_key(name))) {
        let name = *free.0;
        uses.remove(name);
    }
    assert!(uses.is_empty(), "{uses:#?}");
}
