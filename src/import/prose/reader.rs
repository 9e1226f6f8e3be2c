//! Finds the right answers of typed questions, and adds them to the import.

use super::drafts::{self, OptionDraft, ProseLine, QuestionDraft};
use super::patterns;
use crate::base::{Message, msg, text};
use crate::import::answer_key::{self, KeyMatches, Numbering, RightOptions};
use crate::import::answers::{AnswerSet, CreditedAnswer, TrueFalseFeedback, parse_truth};
use crate::import::builder::ImportBuilder;
use crate::import::options::KeyStyle;
use crate::import::rejection::{ItemOutcome, KeyProblem, Rejection};
use crate::model::question::PickMode;
use crate::model::{Face, Picture, Question};

pub fn read(
    lines: &[ProseLine],
    chosen_style: Option<KeyStyle>,
    builder: &mut ImportBuilder<'_>,
) -> Result<(), Message> {
    builder.imported.format_key = "format-prose";
    let drafts = drafts::gather(lines);
    let key_matches: Vec<_> = drafts.iter().map(match_key).collect();
    let style = chosen_style.or_else(|| answer_key::majority_style(&key_matches));
    for (index, draft) in drafts.iter().enumerate() {
        builder.begin_item(msg!("place-line", line = draft.first_line), index, drafts.len())?;
        if draft.has_answers() || draft.number.is_some() {
            let outcome = read_question(draft, &key_matches[index], style, builder);
            builder.end_item(outcome);
        } else {
            builder.note_stray_text(&draft.text);
        }
    }
    Ok(())
}

fn match_key(draft: &QuestionDraft) -> KeyMatches {
    let key = draft.key.as_deref().unwrap_or_default();
    let options: Vec<_> = draft.options.iter().map(|option| option.text.as_str()).collect();
    KeyMatches::find(key, &options, Numbering::FromOne).preferring_letters()
}

fn read_question(
    draft: &QuestionDraft,
    key_matches: &KeyMatches,
    style: Option<KeyStyle>,
    builder: &mut ImportBuilder<'_>,
) -> ItemOutcome {
    let picture = load_picture(draft.picture.as_deref(), builder);
    let question =
        Question { text: draft.text.clone(), picture, explanation: draft.explanation.clone(), ..Question::default() };
    if draft.options.is_empty() {
        let Some(key) = &draft.key else {
            return Err(Rejection::LeftOut(msg!("left-essay")));
        };
        let answers = match parse_truth(key) {
            Some(is_true) => AnswerSet::true_false(is_true, TrueFalseFeedback::default()),
            None => AnswerSet::typed([key.as_str()]),
        };
        return builder.add_question(question, answers);
    }

    let mut faces = Vec::new();
    for option in &draft.options {
        let picture = load_picture(option.picture.as_deref(), builder);
        faces.push(Face::new(&option.text, picture.as_ref()));
    }
    let right = match &draft.key {
        Some(key) => options_named_by_key(&draft.options, key, key_matches, style, builder),
        None => Ok(marked_options(&draft.options, builder)),
    };
    let mut answers = Vec::new();
    for (index, face) in faces.into_iter().enumerate() {
        answers.push(CreditedAnswer::of_face(face, answer_key::is_right_option(&right, index)));
    }
    let outcome = builder.add_question(question, AnswerSet::Options(answers, PickMode::All));
    answer_key::with_key_problem(outcome, right)
}

fn load_picture(path: Option<&str>, builder: &mut ImportBuilder<'_>) -> Option<Picture> {
    builder.load_picture(path?, "")
}

/// When the letters were mistyped, a key means the option that was typed with it, wherever that is.
fn options_named_by_key(
    options: &[OptionDraft],
    key: &str,
    key_matches: &KeyMatches,
    style: Option<KeyStyle>,
    builder: &mut ImportBuilder<'_>,
) -> RightOptions {
    let are_letters_in_order = options.iter().enumerate().all(|(index, option)| option.letter == index);
    if are_letters_in_order {
        return key_matches.resolve(key, style, builder);
    }
    builder.note_change(msg!("changed-letters"));
    let key_as_label = format!("{})", key.trim_end_matches([')', '.']));
    let named = indices_where(options, |option| patterns::strip_option_letter(&key_as_label, option.letter).is_some());
    match named.len() {
        0 => key_matches.resolve(key, style, builder),
        1 => Ok(named),
        _ => Err(KeyProblem::NoMatch(text::excerpt(key, 40))),
    }
}

/// The options with a mark or, when there are none, those in bold, unless all of them are.
fn marked_options(options: &[OptionDraft], builder: &mut ImportBuilder<'_>) -> Vec<usize> {
    let marked = indices_where(options, |option| option.is_marked);
    let emphasized = indices_where(options, |option| option.is_emphasized);
    if marked.is_empty() && !emphasized.is_empty() && emphasized.len() < options.len() {
        builder.note_on_file(msg!("changed-bold"));
        return emphasized;
    }
    marked
}

fn indices_where(options: &[OptionDraft], is_wanted: impl Fn(&OptionDraft) -> bool) -> Vec<usize> {
    (0..options.len()).filter(|&index| is_wanted(&options[index])).collect()
}
