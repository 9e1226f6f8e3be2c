//! Words such as "Respuesta:" that say what the rest of a line is.

use crate::base::text;

// Every list is in lower case and without accents.
const ANSWER_CAPTIONS: [&str; 26] = [
    "respuesta",
    "respuestas",
    "respuesta correcta",
    "respuestas correctas",
    "la respuesta correcta es",
    "la respuesta es",
    "correcta",
    "opcion correcta",
    "alternativa correcta",
    "solucion",
    "sol",
    "clave",
    "r",
    "rta",
    "rpta",
    "resp",
    "answer",
    "answers",
    "correct answer",
    "the correct answer is",
    "right answer",
    "correct",
    "ans",
    "solution",
    "key",
    "resposta",
];
/// What comes before a list of the right answers of all the questions.
const KEY_LIST_CAPTIONS: [&str; 15] = [
    "respuestas",
    "respuestas correctas",
    "soluciones",
    "solucion",
    "solucionario",
    "clave",
    "claves",
    "clave de respuestas",
    "hoja de respuestas",
    "plantilla de respuestas",
    "pauta",
    "answers",
    "answer key",
    "solutions",
    "key",
];
const EXPLANATION_CAPTIONS: [&str; 5] =
    ["explicacion", "retroalimentacion", "justificacion", "explanation", "feedback"];
const QUESTION_CAPTIONS: [&str; 4] = ["pregunta", "question", "p", "q"];
/// Anything this long is a sentence and not a caption.
const CAPTION_BYTES_LIMIT: usize = 30;

/// The right answer, as a line gives it after its caption.
#[derive(Clone, Copy)]
pub struct AnswerLine<'a> {
    /// It is empty when the line only leaves the student room to write.
    pub key: &'a str,
    /// Whether it is written like "R = 5", which may as well be a formula.
    pub looks_like_formula: bool,
}

pub fn parse_answer(line: &str) -> Option<AnswerLine<'_>> {
    let (rest, looks_like_formula) = match strip_caption(line, ':', &ANSWER_CAPTIONS) {
        // "Sol: la estrella más cercana" is a definition.
        Some(rest) if line.starts_with(['S', 's']) && line.find(':') == Some(3) && rest.len() > 2 => return None,
        Some(rest) => (rest, false),
        None => match strip_caption(line, '=', &ANSWER_CAPTIONS) {
            Some(rest) => (rest, line.find('=') <= Some("Sol ".len())),
            None => (line.strip_prefix("R/")?.trim_start_matches(['/', '.', ':']).trim(), false),
        },
    };
    let is_room_to_write = rest.chars().all(|c| c.is_whitespace() || "_.…-".contains(c)) && rest.chars().count() != 1;
    Some(AnswerLine { key: if is_room_to_write { "" } else { rest }, looks_like_formula })
}

/// Where an answer's caption starts in the middle of a line, after the end of a sentence or a wide gap.
pub fn find_inline_answer(line: &str) -> Option<usize> {
    let colon = line.rfind(':')?;
    let earliest = line.ceil_char_boundary(colon.saturating_sub(CAPTION_BYTES_LIMIT));
    let mut starts = line[earliest..colon].match_indices([' ', '\t']).map(|(at, _)| earliest + at + 1);
    starts.find(|&start| {
        let before = &line[..start];
        let follows_break =
            before.ends_with('\t') || before.ends_with("  ") || before.trim_end().ends_with(['?', '.', '!']);
        let follows_words = before.trim().len() > "10.-".len();
        follows_break
            && follows_words
            && line[start..].starts_with(char::is_uppercase)
            && parse_answer(&line[start..]).is_some_and(|answer| !answer.looks_like_formula)
    })
}

/// What follows "Explicación:" or the like.
pub fn strip_explanation(line: &str) -> Option<&str> {
    strip_caption(line, ':', &EXPLANATION_CAPTIONS)
}

/// What follows "Pregunta:" or the like.
pub fn strip_question(line: &str) -> Option<&str> {
    // In logic, a small p and q name propositions.
    if line.starts_with(['p', 'q']) && line.find(':') == Some(1) {
        return None;
    }
    strip_caption(line, ':', &QUESTION_CAPTIONS)
}

/// What follows "Soluciones:" or the like. Alone on its line, this caption needs no colon.
pub fn strip_key_list(line: &str) -> Option<&str> {
    if is_listed(line, &KEY_LIST_CAPTIONS) { Some("") } else { strip_caption(line, ':', &KEY_LIST_CAPTIONS) }
}

fn strip_caption<'a>(line: &'a str, sign: char, captions: &[&str]) -> Option<&'a str> {
    let (caption, rest) = line.split_once(sign)?;
    is_listed(caption, captions).then(|| rest.trim_start())
}

fn is_listed(caption: &str, captions: &[&str]) -> bool {
    caption.len() < CAPTION_BYTES_LIMIT && captions.contains(&text::fold(caption).trim_matches(['*', '.', '/', ' ']))
}
