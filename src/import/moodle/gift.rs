//! Moodle's GIFT: `::Title::Question {=right ~wrong}`.

use super::answer_syntax::{self, WrittenAnswer};
use super::escapes::{split_unescaped, split_unescaped_or_all, unescape, unescaped_chars};
use super::gift_blocks::{self, GiftBlock};
use super::text_format::MoodleMarkup;
use crate::base::text;
use crate::base::{Message, msg};
use crate::import::answers::{AnswerSet, TrueFalseFeedback};
use crate::import::blanks::{BLANK_MARK, Cloze};
use crate::import::builder::ImportBuilder;
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::model::Piece;
use crate::model::question::PickMode;
use crate::model::{Face, Pair, Question};

/// How many sets of answers the text seems to have, which tells whether it is GIFT.
pub fn count_answer_sets(text: &str) -> usize {
    unescaped_chars(text).filter(|&(at, c)| c == '{' && is_answer_set(&text[..at], &text[at + 1..])).count()
}

/// Whether the brace between `before` and `after` opens a set of answers.
fn is_answer_set(before: &str, after: &str) -> bool {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let inside = after.trim_start();
    if inside.starts_with(['=', '~', '#']) || lines_to_order(inside).is_some() {
        return true;
    }
    let after_word = inside.trim_start_matches(is_letter);
    let word = &inside[..inside.len() - after_word.len()];
    let is_true_false = parse_true_false(word).is_some() && after_word.trim_start().starts_with(['}', '#']);
    let is_essay = inside.starts_with('}');
    // `\vec{F}` and `x^{T}` are not true/false questions.
    let is_latex_argument = before.trim_end_matches(is_letter).ends_with(['\\', '^', '_']);
    (is_true_false || is_essay) && !is_latex_argument
}

fn parse_true_false(word: &str) -> Option<bool> {
    match word.trim().to_ascii_uppercase().as_str() {
        "T" | "TRUE" | "V" | "VERDADERO" => Some(true),
        "F" | "FALSE" | "FALSO" => Some(false),
        _ => None,
    }
}

pub fn read(text: &str, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    builder.imported.format_key = "format-gift";
    let blocks = gift_blocks::split_blocks(text);
    for (index, block) in blocks.iter().enumerate() {
        builder.begin_item(msg!("place-line", line = block.first_line), index, blocks.len())?;
        if block.has_answers {
            let outcome = read_question(block, builder);
            builder.end_item(outcome);
        } else {
            builder.note_stray_text(&block.text);
        }
    }
    Ok(())
}

/// A question divided into its parts.
struct QuestionParts<'a> {
    title: String,
    markup: MoodleMarkup,
    /// The text, with a [`BLANK_MARK`] in place of each set of answers.
    marked_text: String,
    /// What is between each pair of braces, still with its escapes.
    answer_sets: Vec<&'a str>,
}

impl<'a> QuestionParts<'a> {
    fn split(source: &'a str) -> Result<Self, Rejection> {
        let titled = source.strip_prefix("::").and_then(|rest| split_unescaped(rest, "::"));
        let (title, body) = titled.unwrap_or(("", source));
        let (markup, mut rest) = MoodleMarkup::strip_prefix(body).unwrap_or((MoodleMarkup::Auto, body));
        let mut marked_text = String::new();
        let mut answer_sets = Vec::new();
        while let Some((before, after_brace)) = split_unescaped(rest, "{") {
            let Some((answer_set, after_set)) = split_unescaped(after_brace, "}") else {
                return Err(Rejection::LeftOut(msg!("left-unclosed")));
            };
            marked_text += &unescape(before);
            marked_text.push(BLANK_MARK);
            answer_sets.push(answer_set);
            rest = after_set;
        }
        marked_text += &unescape(rest);
        Ok(Self { title: unescape(title.trim()), markup, marked_text, answer_sets })
    }
}

fn read_question(block: &GiftBlock, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    let QuestionParts { title, markup, marked_text, answer_sets } = QuestionParts::split(&block.text)?;
    let Face { text: marked_text, picture, .. } = builder.load_question_face(&markup.parse(&marked_text), &|_| None);
    let mut question =
        Question { picture, category: block.category.clone(), has_fixed_order: block.is_pinned, ..Question::default() };

    let mut blanks = Vec::new();
    for answer_set in answer_sets {
        let (answer_set, general_feedback) = split_unescaped_or_all(answer_set, "####");
        question.explanation += &builder.keep_only_text(markup.parse_escaped(general_feedback));
        if let Some(lines) = lines_to_order(answer_set) {
            question.text = marked_text.replace(BLANK_MARK, "").trim().to_owned();
            let piece_of = |line| Piece { face: builder.load_face(&markup.parse_escaped(line)), ..Piece::default() };
            let pieces = text::filled_lines(lines).map(piece_of).collect();
            return builder.add_sequence(&question, pieces);
        }
        if let Some(pairs) = read_matching(answer_set, markup, builder) {
            if question.picture.is_some() || !question.explanation.is_empty() {
                builder.note_change(msg!("changed-matching"));
            }
            let instructions = marked_text.replace(BLANK_MARK, "");
            return builder.add_matching(title.trim(), instructions.trim(), pairs);
        }
        blanks.push(read_answer_set(answer_set, markup, builder)?);
    }

    // A single set of answers at the very end makes an ordinary question. Anywhere else, a set is a blank.
    if blanks.len() == 1
        && let Some(prompt) = marked_text.strip_suffix(BLANK_MARK)
    {
        let prompt = prompt.trim();
        question.text = if prompt.is_empty() && question.picture.is_none() { title } else { prompt.to_owned() };
        let answers = blanks.remove(0);
        return builder.add_question(question, answers);
    }
    let cloze = Cloze::of_marked_text(&marked_text, blanks);
    if cloze.blank_count() > 1 {
        return builder.add_cloze(&question, cloze);
    }
    // Moodle makes an ordinary question of a sentence with one missing word.
    let outcomes = builder.add_blanks_as_questions(&question, cloze);
    builder.combine_parts(outcomes)
}

/// The answers that start with `=` or `~`. When each has a line of its own, an `=` inside one is only a sign.
fn split_answers(answer_set: &str) -> Vec<WrittenAnswer<'_>> {
    let is_one_per_line = answer_set.trim_start_matches(' ').starts_with('\n')
        && answer_set.lines().filter(|line| line.starts_with(['=', '~'])).count() > 1;
    let starts_answer = |at: usize, sign: char| match sign {
        '~' => true,
        '=' => !is_one_per_line || answer_set[..at].ends_with('\n'),
        _ => false,
    };
    let mut signs = unescaped_chars(answer_set).filter(|&(at, sign)| starts_answer(at, sign)).peekable();
    let mut answers = Vec::new();
    while let Some((start, sign)) = signs.next() {
        let end = signs.peek().map_or(answer_set.len(), |&(next_start, _)| next_start);
        answers.push(WrittenAnswer { is_right: sign == '=', text: answer_set[start + 1..end].trim() });
    }
    answers
}

/// The items of an ordering question, one to a line. Its first line is `>` and settings, such as `>4 RANDOM VERT`.
fn lines_to_order(answer_set: &str) -> Option<&str> {
    let (settings, lines) = answer_set.trim_start().strip_prefix('>')?.split_once('\n')?;
    let is_setting = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || matches!(c, ' ' | '_');
    settings.chars().all(is_setting).then_some(lines)
}

/// The pairs of a matching question. `None` unless every answer is written `=left -> right`.
fn read_matching(answer_set: &str, markup: MoodleMarkup, builder: &mut ImportBuilder<'_>) -> Option<Vec<Pair>> {
    let mut sides = Vec::new();
    for answer in split_answers(answer_set) {
        if !answer.is_right || answer_syntax::strip_weight(answer.text).is_some() {
            return None;
        }
        sides.push(split_unescaped(answer.text, "->")?);
    }
    if sides.is_empty() {
        return None;
    }
    let mut pairs = Vec::new();
    for (left, right) in sides {
        let left = builder.load_face(&markup.parse_escaped(left));
        // Moodle looks for no markup's name on this side, but earlier versions of this program wrote one.
        let right = right.trim_start().strip_prefix("[plain]").unwrap_or(right);
        let right = builder.load_face(&markup.parse(&unescape(right)));
        pairs.push(Pair { faces: [left, right], ..Pair::default() });
    }
    Some(pairs)
}

fn read_answer_set(
    answer_set: &str,
    markup: MoodleMarkup,
    builder: &mut ImportBuilder<'_>,
) -> Result<AnswerSet, Rejection> {
    if let Some(answers) = answer_syntax::embedded_answers(answer_set, markup, builder) {
        return Ok(answers);
    }
    if answer_set.trim().is_empty() {
        return Err(Rejection::LeftOut(msg!("left-essay")));
    }
    let (before_hash, after_hash) = split_unescaped_or_all(answer_set, "#");
    if let Some(is_true) = parse_true_false(before_hash) {
        return Ok(read_true_false(is_true, after_hash, markup, builder));
    }

    let is_numeric = before_hash.trim().is_empty();
    let list = if is_numeric { after_hash } else { answer_set };
    let mut written_answers = split_answers(list);
    let has_options = written_answers.iter().any(|answer| !answer.is_right);
    if let Some(text) = unsigned_first_answer(list) {
        written_answers.insert(0, WrittenAnswer { is_right: is_numeric || !has_options, text });
    }
    let mut answers = Vec::new();
    for written in written_answers {
        answers.push(written.read(markup, builder));
    }

    if is_numeric {
        answer_syntax::numeric_answers(answers)
    } else if has_options {
        Ok(AnswerSet::Options(answers, PickMode::Any))
    } else {
        Ok(answer_syntax::short_answers(answers, false, builder))
    }
}

/// The first answer, when it has no `=` or `~` before it, as in `{#3.14}`.
fn unsigned_first_answer(list: &str) -> Option<&str> {
    if list.trim_start().starts_with(['=', '~']) {
        return None;
    }
    let first_sign = unescaped_chars(list).find(|(_, c)| matches!(c, '=' | '~'));
    let end = first_sign.map_or(list.len(), |(at, _)| at);
    Some(list[..end].trim())
}

/// `feedback` is written `for a wrong answer#for a right one`.
fn read_true_false(is_true: bool, feedback: &str, markup: MoodleMarkup, builder: &mut ImportBuilder<'_>) -> AnswerSet {
    let (on_wrong, on_right) = split_unescaped_or_all(feedback, "#");
    let on_wrong = builder.keep_only_text(markup.parse_escaped(on_wrong));
    let on_right = builder.keep_only_text(markup.parse_escaped(on_right));
    AnswerSet::true_false(is_true, TrueFalseFeedback::by_result(is_true, on_right, on_wrong))
}
