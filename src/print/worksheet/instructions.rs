//! What a sheet says to do, in words that make sense on paper.

use crate::activities::Activity;
use crate::base::{t, text};
use crate::model::Block;

/// A sentence with one of these is about the screen alone. They are in lower case and without accents.
const SCREEN_WORDS: [&str; 7] =
    ["gira la ruleta", "girar la ruleta", "gira la rueda", "spin the wheel", "pulsa comprobar", "press check", "boton"];
/// How a sentence starts on the screen, and on paper.
const SCREEN_VERBS: [(&str, &str); 10] = [
    ("Arrastra ", "Coloca "),
    ("Haz clic en ", "Marca "),
    ("Pulsa ", "Marca "),
    ("Pincha ", "Marca "),
    ("Toca ", "Marca "),
    ("Drag ", "Put "),
    ("Click on ", "Mark "),
    ("Click ", "Mark "),
    ("Tap ", "Mark "),
    ("Press ", "Mark "),
];

pub fn for_paper(activity: &Activity, first_block: &Block) -> String {
    let authors = without_screen_words(&activity.instructions);
    // The author's words may be all that says by what to sort or to order, so they stay.
    let after_authors = |ours: &str| format!("{authors} {ours}").trim().to_owned();
    match first_block {
        Block::Matching(_) => t!("print-how-matching"),
        Block::Groups(_) => after_authors(&t!("print-how-groups")),
        Block::Sequences(_) => after_authors(&t!("print-how-sequences")),
        Block::Task(task) => task.clone(),
        Block::GapTexts(task, _) => after_authors(task),
        Block::Cards(_) => t!("print-how-cards"),
        Block::Tracing(..) => t!("print-how-tracing"),
        Block::Board(board) => t!("print-how-board", signs = &board.signs),
        Block::Outline { .. } => t!("print-how-coloring"),
        Block::Quiz(_) if authors.is_empty() && !activity.instructions.trim().is_empty() => t!("print-how-quiz"),
        _ => authors,
    }
}

fn without_screen_words(instructions: &str) -> String {
    let mut kept = String::new();
    for sentence in instructions.split_inclusive(['.', '!', '?']) {
        let folded = text::fold(sentence);
        if SCREEN_WORDS.iter().any(|words| folded.contains(words)) {
            continue;
        }
        let mut paper_sentence = sentence.to_owned();
        for (on_screen, on_paper) in SCREEN_VERBS {
            if sentence.trim_start().starts_with(on_screen) {
                paper_sentence = sentence.replacen(on_screen, on_paper, 1);
                break;
            }
            let within_sentence = format!(" y {}", on_screen.to_lowercase());
            paper_sentence = paper_sentence.replace(&within_sentence, &format!(" y {}", on_paper.to_lowercase()));
        }
        kept += &paper_sentence;
    }
    kept.trim().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_only_a_screen_can_do_is_left_out_or_reworded() {
        for (on_screen, on_paper) in [
            ("¡Gira la ruleta! Piensa en los ríos.", "Piensa en los ríos."),
            ("Arrastra cada ave. Mide 1.5 m.", "Coloca cada ave. Mide 1.5 m."),
            ("Cuenta y toca el número.", "Cuenta y marca el número."),
            ("¿Qué planeta gira más rápido?", "¿Qué planeta gira más rápido?"),
        ] {
            assert_eq!(without_screen_words(on_screen), on_paper);
        }
    }
}
