//! Moodle's XML: a `<quiz>` of `<question>` elements.

use roxmltree::{Document, Node};

use super::xml_text::{child_rich_text, data_uri, embedded_file, load_face, markup_of, rich_text, source_text};
use super::{answer_syntax, category, placed_answers};
use crate::base::{ErrorKind, Message, msg, text};
use crate::import::answers::{AnswerSet, CreditedAnswer, TrueFalseFeedback, parse_truth};
use crate::import::blanks::Cloze;
use crate::import::builder::ImportBuilder;
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::import::rich_text::RichText;
use crate::import::xml::{self, NodeExt};
use crate::model::question::PickMode;
use crate::model::{BankPage, Face, MediaKind, Pair, Picture, Question, Sound};

const END_TAG: &str = "</question>";

/// The types of question that can be imported.
#[derive(Clone, Copy, PartialEq, Eq)]
enum QuestionType {
    MultipleChoice,
    /// Multiple choice in which every right option must be picked.
    AllOrNothing,
    TrueFalse,
    ShortAnswer,
    Numerical,
    Matching,
    Cloze,
    MissingWords,
    Ordering,
    PictureLabels,
    /// A text to read, which asks nothing.
    Description,
}

impl QuestionType {
    fn of(element: Node<'_, '_>) -> Result<Self, Rejection> {
        match element.attr("type").to_ascii_lowercase().as_str() {
            "multichoice" => Ok(Self::MultipleChoice),
            "multichoiceset" => Ok(Self::AllOrNothing),
            "truefalse" => Ok(Self::TrueFalse),
            "shortanswer" => Ok(Self::ShortAnswer),
            "numerical" => Ok(Self::Numerical),
            "matching" => Ok(Self::Matching),
            "cloze" | "multianswer" => Ok(Self::Cloze),
            "description" => Ok(Self::Description),
            "ddwtos" | "gapselect" => Ok(Self::MissingWords),
            "ordering" | "order" => Ok(Self::Ordering),
            "ddimageortext" | "ddmarker" => Ok(Self::PictureLabels),
            "essay" => Err(Rejection::LeftOut(msg!("left-essay"))),
            name if name.starts_with("calculated") => Err(Rejection::LeftOut(msg!("left-calculated"))),
            name => Err(Rejection::LeftOut(msg!("left-kind", kind = text::excerpt(name, 40)))),
        }
    }

    /// Whether the student picks among options that may have markup and pictures.
    fn is_choice(self) -> bool {
        matches!(self, Self::MultipleChoice | Self::AllOrNothing)
    }
}

/// The text of one `<question>` element.
struct QuestionSource<'a> {
    line: usize,
    xml: &'a str,
}

/// Each question is parsed by itself, so that a damaged one does not take the others with it.
pub fn read(text: &str, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    builder.imported.format_key = "format-moodle";
    xml::refuse_entities(text)?;
    let sources = split_questions(text);
    let mut category = String::new();
    for (index, source) in sources.iter().enumerate() {
        let document = xml::parse(source.xml);
        let element = document.as_ref().map(Document::root_element);
        let name = element.map(question_name).unwrap_or_default();
        let place = msg!("place-line-named", line = source.line, name = text::excerpt(&name, 40));
        builder.begin_item(place, index, sources.len())?;
        match element {
            Ok(element) if element.attr("type") == "category" => {
                category = category::name_of(&element.child_text("category"));
            }
            Ok(element) => {
                let outcome = read_question(element, &category, builder);
                builder.end_item(outcome);
            }
            Err(cause) if cause.is(ErrorKind::OverLimit) => return Err(cause.clone()),
            Err(_) => builder.end_item(Err(Rejection::LeftOut(msg!("left-damaged")))),
        }
    }
    Ok(())
}

fn split_questions(text: &str) -> Vec<QuestionSource<'_>> {
    let starts = question_starts(text);
    let mut sources = Vec::new();
    let mut line = 1;
    let mut previous_start = 0;
    for (index, &start) in starts.iter().enumerate() {
        line += text[previous_start..start].matches('\n').count();
        previous_start = start;
        let next_start = starts.get(index + 1).copied().unwrap_or(text.len());
        let up_to_next = &text[start..next_start];
        let length = up_to_next.rfind(END_TAG).map_or(up_to_next.len(), |at| at + END_TAG.len());
        sources.push(QuestionSource { line, xml: &up_to_next[..length] });
    }
    sources
}

/// Where each question opens, outside comments and CDATA.
fn question_starts(text: &str) -> Vec<usize> {
    let mut starts = Vec::new();
    let mut at = 0;
    while let Some(distance) = text[at..].find('<') {
        at += distance;
        let rest = &text[at..];
        if opens_question(rest) {
            starts.push(at);
        }
        let skipped = if rest.starts_with("<!--") {
            rest.find("-->")
        } else if rest.starts_with("<![CDATA[") {
            rest.find("]]>")
        } else {
            Some("<".len())
        };
        at += skipped.unwrap_or(rest.len());
    }
    starts
}

/// Tells `<question>` from longer names such as `<questiontext>`.
fn opens_question(text: &str) -> bool {
    text.strip_prefix("<question").is_some_and(|after| after.starts_with(|c: char| c.is_whitespace() || c == '>'))
}

fn read_question(element: Node<'_, '_>, category: &str, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    let question_type = QuestionType::of(element)?;
    let (prompt, blanks) = match element.child("questiontext") {
        Some(body) if question_type == QuestionType::Cloze => {
            let markup = markup_of(body);
            let (marked_text, blanks) = answer_syntax::extract_embedded_answers(&source_text(body), markup, builder);
            (markup.parse(&marked_text), blanks)
        }
        _ => (child_rich_text(element, "questiontext"), Vec::new()),
    };
    let mut question = load_prompt(element, &prompt, question_type, builder);
    question.explanation = builder.keep_only_text(child_rich_text(element, "generalfeedback"));
    question.category = category.to_owned();
    question.has_fixed_order = question_type.is_choice() && is_turned_off(element, "shuffleanswers");
    note_lost_feedback(element, builder);

    let answers = match question_type {
        QuestionType::Description => {
            return builder.add_page(BankPage {
                text: question.text,
                picture: question.picture,
                sound: question.sound,
            });
        }
        QuestionType::Cloze => return builder.add_cloze(&question, Cloze::of_marked_text(&question.text, blanks)),
        QuestionType::Matching => return read_matching(element, &question, builder),
        QuestionType::MissingWords => return placed_answers::read_missing_words(element, &question, builder),
        QuestionType::Ordering => return placed_answers::read_ordering(element, &question, builder),
        QuestionType::PictureLabels => return placed_answers::read_picture_labels(element, &question, builder),
        QuestionType::ShortAnswer => {
            let answers = read_answers(element, question_type, builder);
            let distinguishes_case = matches!(element.child_text("usecase").as_str(), "1" | "true");
            answer_syntax::short_answers(answers, distinguishes_case, builder)
        }
        QuestionType::Numerical => {
            let numbers = answer_syntax::numeric_answers(read_answers(element, question_type, builder))?;
            with_units(numbers, element, builder)
        }
        QuestionType::TrueFalse => true_false_answers(read_answers(element, question_type, builder)),
        QuestionType::MultipleChoice | QuestionType::AllOrNothing => {
            let needs_all = question_type == QuestionType::AllOrNothing || is_turned_off(element, "single");
            let mode = if needs_all { PickMode::All } else { PickMode::Any };
            AnswerSet::Options(read_answers(element, question_type, builder), mode)
        }
    };
    builder.add_question(question, answers)
}

/// A question with the text, the picture and the sound of `prompt`.
fn load_prompt(
    element: Node<'_, '_>,
    prompt: &RichText,
    question_type: QuestionType,
    builder: &mut ImportBuilder<'_>,
) -> Question {
    let body = element.child("questiontext");
    let find_embedded = |name: &str| embedded_file(body?, name);
    let mut question = match question_type {
        QuestionType::Description | QuestionType::Matching | QuestionType::Ordering | QuestionType::PictureLabels => {
            let Face { text, picture, .. } = builder.load_face_with_embedded(prompt, &find_embedded);
            Question { text, picture, ..Question::default() }
        }
        _ => builder.load_wording(prompt, &find_embedded),
    };
    if question.picture.is_none() {
        question.picture = load_legacy_picture(element, builder);
    }
    if let Some(source) = prompt.sounds.first() {
        question.sound = builder.load_linked_media(source, &find_embedded, MediaKind::Sound).map(Sound);
    }
    question
}

/// Before Moodle 2, a question's picture went beside its text rather than in it.
fn load_legacy_picture(element: Node<'_, '_>, builder: &mut ImportBuilder<'_>) -> Option<Picture> {
    let base64 = element.child_text("image_base64");
    let embedded = if base64.is_empty() { None } else { Some(data_uri(&base64)) };
    let file = builder.load_media(&element.child_text("image"), embedded.as_deref(), MediaKind::Picture)?;
    Some(Picture { file, description: String::new() })
}

fn note_lost_feedback(element: Node<'_, '_>, builder: &mut ImportBuilder<'_>) {
    if !element.child_text("hint").is_empty() {
        builder.note_change(msg!("changed-hint"));
    }
    if !element.child_text("correctfeedback").is_empty() || !element.child_text("incorrectfeedback").is_empty() {
        builder.note_on_file(msg!("changed-verdicts"));
    }
}

fn read_answers(
    element: Node<'_, '_>,
    question_type: QuestionType,
    builder: &mut ImportBuilder<'_>,
) -> Vec<CreditedAnswer> {
    let mut answers = Vec::new();
    for answer in element.children_named("answer") {
        let face = if question_type.is_choice() {
            builder.load_question_face(&rich_text(answer), &|path| embedded_file(answer, path))
        } else {
            Face::of_text(&answer.child_text("text"))
        };
        let feedback = builder.keep_only_text(child_rich_text(answer, "feedback"));
        answers.push(CreditedAnswer {
            face,
            credit: answer_syntax::parse_decimal(answer.attr("fraction")).unwrap_or(0.0),
            feedback,
            tolerance: answer_syntax::parse_decimal(&answer.child_text("tolerance")).unwrap_or(0.0),
        });
    }
    answers
}

/// Also accepts each number with each of the question's units after it.
fn with_units(numbers: AnswerSet, element: Node<'_, '_>, builder: &mut ImportBuilder<'_>) -> AnswerSet {
    /// More units than this are not worth an answer each.
    const MAX_UNITS: usize = 6;
    let units: Vec<_> = element.descendants_named("unit").take(MAX_UNITS).collect();
    let AnswerSet::Typed(mut answers, settings) = numbers else { return numbers };
    let mut answers_with_units = Vec::new();
    for unit in &units {
        let name = unit.child_text("unit_name");
        let multiplier = answer_syntax::parse_decimal(&unit.child_text("multiplier")).unwrap_or(1.0);
        for answer in answers.iter().filter(|answer| answer.credit > 0.0).take(MAX_UNITS) {
            let Some(number) = answer_syntax::parse_decimal(&answer.face.text) else { continue };
            let face = Face::of_text(&format!("{} {name}", answer_syntax::without_float_noise(number * multiplier)));
            answers_with_units.push(CreditedAnswer { face, ..answer.clone() });
        }
    }
    if !units.is_empty() {
        builder.note_change(msg!("changed-units"));
    }
    answers.extend(answers_with_units);
    AnswerSet::Typed(answers, settings)
}

/// Our words for true and false, unless the right answer is neither. Then the options stay as they are.
fn true_false_answers(answers: Vec<CreditedAnswer>) -> AnswerSet {
    let answer_saying = |truth: bool| answers.iter().find(|answer| parse_truth(&answer.face.text) == Some(truth));
    let has_credit = |truth: bool| answer_saying(truth).is_some_and(|answer| answer.credit > 0.0);
    let Some(is_true) = [true, false].into_iter().find(|&truth| has_credit(truth)) else {
        return AnswerSet::Options(answers, PickMode::Any);
    };
    let feedback_on = |truth: bool| answer_saying(truth).map(|answer| answer.feedback.clone()).unwrap_or_default();
    AnswerSet::true_false(is_true, TrueFalseFeedback { on_true: feedback_on(true), on_false: feedback_on(false) })
}

fn read_matching(element: Node<'_, '_>, question: &Question, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    if question.picture.is_some() || !question.explanation.is_empty() {
        builder.note_change(msg!("changed-matching"));
    }
    let mut pairs = Vec::new();
    for subquestion in element.children_named("subquestion") {
        let prompt = load_face(subquestion, builder);
        let answer = Face::of_text(&subquestion.child_text("answer"));
        pairs.push(Pair { faces: [prompt, answer], ..Pair::default() });
    }
    builder.add_matching(&question_name(element), &question.text, pairs)
}

fn question_name(element: Node<'_, '_>) -> String {
    element.child("name").map(|name| name.child_text("text")).unwrap_or_default()
}

/// A setting that is missing is on.
fn is_turned_off(element: Node<'_, '_>, setting: &'static str) -> bool {
    matches!(element.child_text(setting).as_str(), "false" | "0")
}
