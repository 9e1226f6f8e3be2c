//! What the toolbar's buttons do to Markdown. Ranges are in bytes.

use std::ops::Range;

use super::{emphasis, line_marks};

pub use line_marks::continue_list;

/// A format that a button of the toolbar turns on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Title,
    Subtitle,
    Bold,
    Italic,
    Bullets,
    Numbers,
}

/// Puts the mark on what is selected or takes it off. Returns the new selection.
pub fn toggle(text: &mut String, selected: Range<usize>, mark: Mark) -> Range<usize> {
    match mark {
        Mark::Bold => emphasis::toggle(text, selected, "**"),
        Mark::Italic => emphasis::toggle(text, selected, "*"),
        Mark::Title | Mark::Subtitle | Mark::Bullets | Mark::Numbers => line_marks::toggle(text, selected, mark),
    }
}

/// Makes the selected words a link to `address`. With no words selected, the link shows the address itself.
///
/// Returns where the link ends.
pub fn link(text: &mut String, selected: Range<usize>, address: &str) -> usize {
    let selected_words = &text[selected.clone()];
    let words = if selected_words.trim().is_empty() { address } else { selected_words };
    // Brackets and parentheses would end the two halves of the link too early.
    let label = words.replace(['[', ']', '\n'], " ");
    let target = address.replace('(', "%28").replace(')', "%29");
    let link = format!("[{label}]({target})");
    text.replace_range(selected.clone(), &link);
    selected.start + link.len()
}

#[cfg(test)]
mod tests {
    use rand::RngExt;
    use rand::seq::IndexedRandom;

    use super::*;
    use crate::base::SeededRng;
    use crate::model::markup;

    /// What `change` makes of `before`. In both texts, the selection is written between ‹ and ›.
    fn after(before: &str, change: impl FnOnce(&mut String, Range<usize>) -> Range<usize>) -> String {
        let start = before.find('‹').unwrap();
        let end = before.find('›').unwrap() - '‹'.len_utf8();
        let mut text = before.replace(['‹', '›'], "");
        let selected = change(&mut text, start..end);
        text.insert(selected.end, '›');
        text.insert(selected.start, '‹');
        text
    }

    #[test]
    fn each_button_puts_its_mark_on_and_takes_it_off() {
        for (before, mark, expected) in [
            ("el‹ ñu ›corre", Mark::Bold, "el **‹ñu›** corre"),
            ("el **‹ñu›** corre", Mark::Bold, "el ‹ñu› corre"),
            ("el ‹**ñu**› corre", Mark::Italic, "el ***‹ñu›*** corre"),
            ("el ***‹ñu›***", Mark::Italic, "el **‹ñu›**"),
            ("el co‹›rre", Mark::Italic, "el *‹corre›*"),
            ("el ‹›", Mark::Bold, "el **‹›**"),
            ("el **‹›**", Mark::Bold, "el ‹›"),
            ("el **ñu ‹›**", Mark::Bold, "el **ñu** ‹›"),
            ("‹- a\n- b›", Mark::Bold, "- **‹a**\n- **b›**"),
            ("‹a\n- b\n›c", Mark::Numbers, "‹1. a\n2. b›\n\nc"),
            ("# Tí‹›tulo", Mark::Title, "Título‹›"),
            ("# Tí‹›tulo", Mark::Subtitle, "## Título‹›"),
            ("‹›", Mark::Bullets, "- ‹›"),
        ] {
            assert_eq!(after(before, |text, selected| toggle(text, selected, mark)), expected);
        }
    }

    #[test]
    fn enter_carries_a_list_on_and_ends_it_on_an_empty_item() {
        let press_enter = |text: &mut String, selected: Range<usize>| {
            let cursor = continue_list(text, selected.start);
            cursor..cursor
        };
        assert_eq!(after("9. a\n‹›", press_enter), "9. a\n10. ‹›");
        assert_eq!(after("- a\n- \n‹›", press_enter), "- a\n\n‹›");
        assert_eq!(after("a\n‹›", press_enter), "a\n‹›");
    }

    fn random_markdown(rng: &mut SeededRng) -> String {
        const FRAGMENTS: [&str; 8] = ["ñ", "a", " ", "*", "**", "\n", "- ", "# "];
        let mut text = String::new();
        for _ in 0..rng.random_range(0..9) {
            text.push_str(FRAGMENTS.choose(rng).unwrap());
        }
        text
    }

    fn random_selection(text: &str, rng: &mut SeededRng) -> Range<usize> {
        let anchor = text.floor_char_boundary(rng.random_range(0..=text.len()));
        let cursor = text.floor_char_boundary(rng.random_range(0..=text.len()));
        anchor.min(cursor)..anchor.max(cursor)
    }

    fn letters_of(text: &str) -> String {
        text.chars().filter(|c| c.is_alphabetic()).collect()
    }

    #[test]
    fn no_button_loses_a_letter_wherever_it_is_pressed() {
        let marks = [Mark::Title, Mark::Subtitle, Mark::Bold, Mark::Italic, Mark::Bullets, Mark::Numbers];
        let mut rng = SeededRng::new(3);
        for _ in 0..5000 {
            let mut text = random_markdown(&mut rng);
            let letters_before = letters_of(&text);
            let selected = random_selection(&text, &mut rng);
            let mark = *marks.choose(&mut rng).unwrap();

            let new_selection = toggle(&mut text, selected, mark);

            assert!(text.get(new_selection).is_some(), "{text:?}");
            assert_eq!(letters_of(&text), letters_before);
            // Whatever the button left must parse without a panic.
            markup::parse(&text);
        }
    }
}
