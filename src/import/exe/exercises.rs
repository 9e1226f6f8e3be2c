//! Adds the questions and the texts with gaps of a block.

use super::project::{Block, Exercise};
use crate::base::msg;
use crate::import::answers::{AnswerSet, CreditedAnswer, TrueFalseFeedback};
use crate::import::blanks::Cloze;
use crate::import::builder::ImportBuilder;
use crate::import::html::{self, GAP_EDGE, HtmlDialect};
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::import::rich_text::RichText;
use crate::model::question::PickMode;
use crate::model::{Question, TypedAnswerSettings};

/// Instructions longer than this do not fit a game's bar.
const MAX_INSTRUCTION_CHARS: usize = 200;
/// A gap offers at most this many of its text's other words.
const MAX_OFFERED_WORDS: usize = 30;

pub fn rich_text(html: &str) -> RichText {
    html::parse(html, HtmlDialect::Full)
}

/// Starts a block's activity. Instructions that are long, or have media, come before it as a reading.
pub fn begin_activity(title: &str, instructions_html: &str, builder: &mut ImportBuilder<'_>) {
    let instructions = rich_text(instructions_html);
    let has_media =
        !instructions.pictures.is_empty() || !instructions.sounds.is_empty() || instructions.has_other_media;
    if has_media || instructions.text.chars().count() > MAX_INSTRUCTION_CHARS {
        builder.begin_section(title, "");
        builder.add_html_pages(instructions_html);
        builder.begin_section(title, "");
    } else {
        builder.begin_section(title, &instructions.text.replace('\n', " "));
    }
}

pub fn read(block: &Block, page_title: &str, builder: &mut ImportBuilder<'_>) -> Vec<ItemOutcome> {
    begin_activity(page_title, &block.html, builder);
    block.exercises.iter().map(|exercise| add(exercise, builder)).collect()
}

pub fn add(exercise: &Exercise, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    builder.missing_part = None;
    match exercise {
        Exercise::Choice { wording, options, explanation, has_hint } => {
            let question = load_question(wording, explanation, *has_hint, builder);
            let mut answers = Vec::new();
            for option in options {
                let face = builder.load_question_face(&rich_text(&option.html), &|_| None);
                let feedback = builder.keep_only_text(rich_text(&option.feedback));
                answers.push(CreditedAnswer { feedback, ..CreditedAnswer::of_face(face, option.is_right) });
            }
            builder.add_question(question, AnswerSet::Options(answers, PickMode::All))
        }
        Exercise::TrueFalse { wording, is_true, explanation, has_hint } => {
            let question = load_question(wording, explanation, *has_hint, builder);
            builder.add_question(question, AnswerSet::true_false(*is_true, TrueFalseFeedback::default()))
        }
        Exercise::TypedGaps { text, distinguishes_case } => {
            let settings =
                TypedAnswerSettings { distinguishes_case: *distinguishes_case, ..TypedAnswerSettings::default() };
            let answers_of = |gap: &str| AnswerSet::typed_with(gap.split('|'), settings);
            add_gaps(text, Cloze::default(), &GAP_EDGE.to_string(), &answers_of, builder)
        }
        Exercise::PickedGaps { text, wrong_words } => {
            let marked = html::parse_with_gaps(text).text;
            let answers = marked.split(GAP_EDGE).skip(1).step_by(2);
            let mut offered: Vec<_> = answers.chain(wrong_words.iter().map(String::as_str)).collect();
            offered.sort();
            offered.dedup();
            let options_of = |gap: &str| {
                let wrong = offered
                    .iter()
                    .filter(|word| **word != gap)
                    .take(MAX_OFFERED_WORDS)
                    .map(|word| CreditedAnswer::wrong(word));
                AnswerSet::Options([CreditedAnswer::right(gap)].into_iter().chain(wrong).collect(), PickMode::Any)
            };
            add_gaps(text, Cloze::default(), &GAP_EDGE.to_string(), &options_of, builder)
        }
    }
}

fn load_question(wording: &str, explanation: &str, has_hint: bool, builder: &mut ImportBuilder<'_>) -> Question {
    if has_hint {
        builder.note_change(msg!("changed-hint"));
    }
    let explanation = builder.keep_only_text(rich_text(explanation));
    Question { explanation, ..builder.load_wording(&rich_text(wording), &|_| None) }
}

/// Adds `source`, whose gaps have `edge` on each side. Of several pictures, each goes with its own row or paragraph.
pub fn add_gaps(
    source: &str,
    mut cloze: Cloze,
    edge: &str,
    answers_of: &dyn Fn(&str) -> AnswerSet,
    builder: &mut ImportBuilder<'_>,
) -> ItemOutcome {
    let divider = if source.contains("</tr>") { "</tr>" } else { "</p>" };
    let parts: Vec<_> =
        if source.matches("<img").count() > 1 { source.split_inclusive(divider).collect() } else { vec![source] };
    let mut template = Question::default();
    let mut picture = None;
    for part in parts {
        let rich = if edge.starts_with(GAP_EDGE) { html::parse_with_gaps(part) } else { rich_text(part) };
        let shown = builder.load_wording(&rich, &|_| None);
        if !shown.more_pictures.is_empty() {
            return Err(Rejection::LeftOut(msg!("left-many-pictures", count = shown.pictures().count())));
        }
        let first_blank = cloze.blank_count();
        // The cells of a table only line its words up.
        cloze.push_delimited(&shown.text.replace(" |", ""), [edge, edge], |gap| Some(answers_of(gap)));
        cloze.push_text("\n");
        picture = shown.picture.or(picture);
        template.sound = template.sound.or(shown.sound);
        if cloze.blank_count() > first_blank {
            cloze.illustrate_from(first_blank, picture.take().as_ref());
        }
    }
    if picture.is_some() {
        builder.note_change(msg!("changed-more-media"));
    }
    builder.add_cloze(&template, cloze)
}
