//! Good files, spoiled at random. `LUDOTECA_FUZZ` gives the number of rounds for a long run.

use super::*;
use crate::base::SeededRng;
use crate::base::random::FrozenDraws;

const SIGNS: [&str; 32] = [
    "\n",
    "\n\n",
    "\"",
    ",",
    ";",
    "\t",
    "{",
    "}",
    "=",
    "~",
    "#",
    "%",
    "\\",
    "::",
    "->",
    "*",
    "<",
    ">",
    "<sup>",
    "</sup>",
    "<img src=",
    "ñ",
    "İ",
    "😀",
    "\u{fffc}",
    "a)",
    "1.",
    "..",
    "1e999",
    "-1",
    "[markdown]![",
    "Respuesta:",
];

fn spoil(text: &str, rng: &mut SeededRng) -> String {
    let mut text = text.to_owned();
    for _ in 0..=rng.below(6) {
        let start = text.floor_char_boundary(rng.below(text.len() + 1));
        let end = text.floor_char_boundary(start + rng.below(12));
        match rng.below(4) {
            0 => text.replace_range(start..end, ""),
            1 => text.insert_str(text.floor_char_boundary(rng.below(text.len() + 1)), &text.clone()[start..end]),
            _ => text.insert_str(start, SIGNS[rng.below(SIGNS.len())]),
        }
    }
    text
}

#[test]
fn a_spoiled_file_gives_a_playable_pack_or_a_message() {
    let rounds = std::env::var("LUDOTECA_FUZZ").map_or(150, |rounds| rounds.parse().unwrap());
    let plain = |text: &str| text.as_bytes().to_vec();
    type Wrap = fn(&str) -> Vec<u8>;
    let seeds: [(String, Wrap); 8] = [
        (tables::TABLE.into(), plain),
        ("#html:true\nH<sub>2</sub>O\t<li>agua\n2\tb".into(), plain),
        (texts::PROSE.into(), plain),
        (texts::GIFT.into(), plain),
        (texts::moodle(), plain),
        (packages::project(), plain),
        (packages::book(), packages::h5p),
        (packages::DOCUMENT.into(), packages::docx),
    ];
    for round in 0..rounds {
        for (seed, wrap) in &seeds {
            let text = spoil(seed, &mut SeededRng::new(round));
            let run = || {
                of_bytes(wrap(&text)).into_iter().for_each(|mut harvest| {
                    harvest.drop_unmarked();
                    harvest.notes.retain(|note| note.fate != NoteKind::Unmarked);
                    items(&harvest);
                });
            };
            assert!(std::panic::catch_unwind(run).is_ok(), "round {round}: {text:?}");
        }
    }
}
