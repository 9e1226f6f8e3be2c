//! The fonts Symbol and Wingdings, whose characters are not the ones that their codes stand for elsewhere.

/// Word stores the codes of such fonts from here on, in the private area of Unicode.
const PRIVATE_OFFSET: u32 = 0xF000;

/// What Symbol has at the codes from 0x20 to 0x7E, and from 0xA0 to 0xF1. A `�` is only a piece of a larger sign.
const SYMBOL_LOW: &str =
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_�αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼";
const SYMBOL_HIGH: &str = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…��↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑�����������⟩∫";

/// Whether text in this font, or this character in any, needs [`translate`].
pub fn is_symbolic(font: &str, character: char) -> bool {
    let is_private = (PRIVATE_OFFSET..PRIVATE_OFFSET + 0x100).contains(&u32::from(character));
    is_private || (u32::from(character) < 0x100 && (font == "Symbol" || font.starts_with("Wingdings")))
}

/// The character that `code` shows as in `font`, if that is known.
pub fn translate(font: &str, code: u32) -> Option<char> {
    let code = code.checked_sub(PRIVATE_OFFSET).unwrap_or(code) as usize;
    let character = match (font, code) {
        (_, 0x20) => ' ',
        ("Symbol", 0x21..0x7F) => SYMBOL_LOW.chars().nth(code - 0x20)?,
        ("Symbol", 0xA0..) => SYMBOL_HIGH.chars().nth(code - 0xA0)?,
        ("Wingdings", 0xFC) | ("Wingdings 2", 0x50) => '✓',
        ("Wingdings", 0xFE) | ("Wingdings 2", 0x52) => '☑',
        ("Wingdings", 0x78 | 0xFD) | ("Wingdings 2", 0x53 | 0x54) => '☒',
        ("Wingdings", 0xFB) => '✗',
        ("Wingdings", 0x6F..=0x72 | 0xA8) | ("Wingdings 2", 0xA3) => '☐',
        ("Wingdings", 0x6C | 0x9F | 0xA7) => '•',
        ("Wingdings", 0xE0 | 0xE8) => '→',
        ("Wingdings", 0xDF | 0xE7) => '←',
        _ => return None,
    };
    (character != char::REPLACEMENT_CHARACTER).then_some(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_table_of_the_symbol_font_lines_up_from_end_to_end() {
        for (code, expected) in
            [(0x44, 'Δ'), (0x70, 'π'), (0x7E, '∼'), (0xA3, '≤'), (0xF0B8, '÷'), (0xD6, '√'), (0xF2, '∫')]
        {
            assert_eq!(translate("Symbol", code), Some(expected), "{code:x}");
        }
    }
}
