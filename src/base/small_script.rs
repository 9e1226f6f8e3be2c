//! Superscripts and subscripts in plain text, with the small characters that Unicode has for them.

/// One of the two sets of small characters.
pub struct SmallScript {
    /// The characters that Unicode has a small form of, and those forms in the same order.
    plain: &'static str,
    small: &'static str,
    /// What marks a text that has any other character, as in `x^(1/2)`.
    fallback_sign: char,
}

pub const SUPERSCRIPT: SmallScript = SmallScript {
    plain: "0123456789+-−=()abcdeghijklmnoprstuvwxyz",
    small: "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ",
    fallback_sign: '^',
};
pub const SUBSCRIPT: SmallScript =
    SmallScript {
        plain: "0123456789+-−=()aeoxn", small: "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₒₓₙ", fallback_sign: '_'
    };

impl SmallScript {
    /// Writes `text` in small characters or, if some have none, after the sign that people type for it.
    pub fn apply(&self, text: &str) -> String {
        let small: Option<String> = text.chars().map(|c| self.small_form(c)).collect();
        small.unwrap_or_else(|| format!("{}({text})", self.fallback_sign))
    }

    /// The small characters at the start of `text` in their plain form, and what follows them.
    pub fn split_small<'a>(&self, text: &'a str) -> Option<(String, &'a str)> {
        let plain: String = text.chars().map_while(|c| self.plain_form(c)).collect();
        let after = text.trim_start_matches(|c| self.plain_form(c).is_some());
        if plain.is_empty() { None } else { Some((plain, after)) }
    }

    fn small_form(&self, plain: char) -> Option<char> {
        // Spaces have no size, and these signs are raised already.
        if matches!(plain, ' ' | 'º' | 'ª' | '°' | '®' | '™') {
            return Some(plain);
        }
        let index = self.plain.chars().position(|c| c == plain)?;
        self.small.chars().nth(index)
    }

    fn plain_form(&self, small: char) -> Option<char> {
        if small.is_ascii() {
            return None;
        }
        let index = self.small.chars().position(|c| c == small)?;
        self.plain.chars().nth(index)
    }
}
