//! Packs with random damage must be refused or read, and never cause a panic.

use std::sync::LazyLock;
use std::{env, fs};

use proptest::{prop_assert_eq, proptest};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value as JsonValue, json};
use tempfile::tempdir;

use super::{SAMPLE, png, zip_of};
use crate::base::{Progress, SeededRng};
use crate::model::check::BlankItems;
use crate::pack::export::ExportablePack;
use crate::pack::read::read_pack;
use crate::pack::{Bundle, Pack, bundled, open, write};
use crate::rules::Round;
use crate::tests::seeded;

static BUILT_IN_PACKS: LazyLock<Vec<Bundle>> = LazyLock::new(bundled::all);

/// Inserts a byte, overwrites one, or flips one bit.
fn damage_one_byte(bytes: &mut Vec<u8>, rng: &mut SeededRng) {
    let offset = rng.random_range(0..bytes.len());
    match rng.random_range(0..3) {
        0 => bytes.insert(offset, rng.random()),
        1 => bytes[offset] = if rng.random() { u8::MIN } else { u8::MAX },
        _ => bytes[offset] ^= 1 << rng.random_range(0..u8::BITS),
    }
}

/// `LUDOTECA_FUZZ` gives the number of rounds for a long run.
#[test]
fn no_change_to_a_pack_files_bytes_makes_the_reader_panic() {
    let rounds = env::var("LUDOTECA_FUZZ").map_or(1000, |rounds| rounds.parse().unwrap());
    let json_file = SAMPLE.as_bytes().to_vec();
    let zip_file = zip_of(&[("pack.json", SAMPLE.as_bytes()), ("media/a.png", &png())]);
    let originals = [json_file, zip_file];
    let folder = tempdir().unwrap();
    let path = folder.path().join("a.ludo");

    let mut opened_count = 0;
    for seed in 0..rounds {
        let mut rng = SeededRng::new(seed);
        let mut bytes = originals[seed as usize % originals.len()].clone();
        for _ in 0..rng.random_range(1..=3) {
            damage_one_byte(&mut bytes, &mut rng);
        }
        fs::write(&path, bytes).unwrap();
        let Ok(bundle) = open::open(&path) else { continue };
        opened_count += 1;
        bundle.probe_media(&Progress::default()).unwrap();
        bundle.check(BlankItems::Report);
        ExportablePack::new(&bundle, &Progress::default()).ok();
    }
    assert!(opened_count > 10);
}

/// Replaces one value somewhere inside `json`, usually deep down, with one that is unlikely to suit it.
fn replace_random_value(json: &mut JsonValue, rng: &mut SeededRng) {
    const CHANCE_OF_GOING_DEEPER: f64 = 11.0 / 12.0;
    let mut children: Vec<&mut JsonValue> = match json {
        JsonValue::Array(items) => items.iter_mut().collect(),
        JsonValue::Object(object) => object.values_mut().collect(),
        _ => Vec::new(),
    };
    if !children.is_empty() && rng.random_bool(CHANCE_OF_GOING_DEEPER) {
        let child = children.swap_remove(rng.random_range(0..children.len()));
        replace_random_value(child, rng);
        return;
    }
    let odd_values = json!([null, "", "x", -1, 0, i32::MIN, 1e300, true, [], {}, [{}]]);
    *json = odd_values.as_array().unwrap().choose(rng).unwrap().clone();
}

fn json_text(pack: &Pack) -> String {
    String::from_utf8(write::to_json(pack)).unwrap()
}

fn mangled_built_in_pack(seed: u64) -> JsonValue {
    let mut rng = SeededRng::new(seed);
    let bundle = BUILT_IN_PACKS.choose(&mut rng).unwrap();
    let mut json: JsonValue = serde_json::from_str(&json_text(&bundle.pack)).unwrap();
    for _ in 0..6 {
        replace_random_value(&mut json["actividades"], &mut rng);
    }
    json
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_mangled_pack_is_refused_or_else_starts_and_saves_the_same_twice(seed: u64) {
        if let Ok(pack) = read_pack(mangled_built_in_pack(seed), "") {
            for activity in &pack.activities {
                let game = activity.content.kind().start(Round::seeded(seed));
                prop_assert_eq!(game.is_some(), activity.content.is_known());
            }
            let saved = json_text(&pack);
            let reread = read_pack(serde_json::from_str(&saved).unwrap(), "").unwrap();
            prop_assert_eq!(json_text(&reread), saved);
        }
    }
}
