//! The order of the modules, as `docs/architecture.md` gives it.

use std::fs;
use std::path::Path;

const ORDER: [&str; 19] = [
    "base",
    "model",
    "rules",
    "media",
    "ui",
    "activities",
    "pack",
    "host",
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

/// Each source file's path under `src`, with its code up to its tests.
pub fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (mut pending, mut found) = (ORDER.map(|module| root.join(module)).to_vec(), Vec::new());
    while let Some(path) = pending.pop() {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if name.ends_with(".rs") && !name.contains("tests") && !name.ends_with("/checker.rs") {
            let text = fs::read_to_string(path).unwrap();
            found.push((name, text.split("#[cfg(test)]\nmod tests").next().unwrap().to_owned()));
        }
    }
    found
}

#[test]
fn a_module_uses_only_those_before_it() {
    for (name, code) in sources() {
        let own = ORDER.iter().position(|module| name.starts_with(&format!("{module}/"))).unwrap();
        for later in &ORDER[own + 1..] {
            assert!(
                !code.lines().any(|line| !line.contains("//") && line.contains(&format!("crate::{later}"))),
                "{name} uses {later}"
            );
        }
    }
}

#[test]
fn rules_know_nothing_of_the_screen_the_clock_or_the_disk() {
    let is_rules = |name: &str| name.starts_with("model/") || name.contains("rules") || name.ends_with("/content.rs");
    let rules: Vec<_> = sources().into_iter().filter(|(name, _)| is_rules(name)).collect();
    assert!(rules.len() > 20);
    for (name, code) in rules {
        for word in ["egui", "crate::ui", "Instant::", "SystemTime", "std::fs", "files::"] {
            assert!(!code.contains(word), "{name} has {word}");
        }
    }
}
