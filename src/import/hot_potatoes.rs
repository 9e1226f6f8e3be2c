//! The source files of Hot Potatoes: JQuiz, JCloze, JMatch, JMix and JCross. Their texts are escaped HTML.

use roxmltree::Node;

use super::answers::{AnswerSet, CreditedAnswer};
use super::blanks::{BLANK_MARK, Cloze};
use super::builder::ImportBuilder;
use super::html::{self, HtmlDialect};
use super::rejection::{ItemOutcome, Rejection};
use super::rich_text::RichText;
use super::xml::{self, NodeExt};
use crate::activities::gaps::content::GapMode;
use crate::activities::{CROSSWORD, MATCHING};
use crate::base::{Message, msg};
use crate::model::question::PickMode;
use crate::model::{Pair, Piece, Question, TypedAnswerSettings, Word};

/// How the instructions start that the program fills in, which speak in English of its own buttons.
const DEFAULT_INSTRUCTIONS: [&str; 5] = [
    "Put the parts in order",
    "Fill in all the gaps",
    "Match the items on",
    "Complete the crossword",
    "Choose the correct answer for",
];

pub fn read(source: &str, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    builder.imported.format_key = "format-hot-potatoes";
    let document = xml::parse(source)?;
    let root = document.root_element();
    let data = root.child("data").ok_or(msg!("import-unknown"))?;
    let setting = |name| root.descendants_named(name).next().map(NodeExt::inner_text).unwrap_or_default();
    let title = rich_text(data, "title").text;
    let mut instructions = html::plain_text(&setting("instructions"));
    if DEFAULT_INSTRUCTIONS.iter().any(|start| instructions.starts_with(start)) {
        instructions.clear();
    }
    if let Some(reading) = data.child("reading").filter(|reading| reading.child_text("include-reading") == "1") {
        builder.begin_section(&rich_text(reading, "reading-title").text, "");
        builder.add_html_pages(&reading.child_text("reading-text").replace('\n', "<br>"));
    }
    builder.begin_section(&title, &instructions);
    if !title.is_empty() {
        builder.imported.title = title;
    }
    let typed =
        TypedAnswerSettings { distinguishes_case: setting("case-sensitive") == "1", ..TypedAnswerSettings::default() };

    builder.begin_item(msg!("format-hot-potatoes"), 0, 1)?;
    let outcomes = if let Some(text) = data.child("gap-fill") {
        let offers_words = setting("include-word-list") == "1" || setting("use-drop-down-list") == "1";
        read_cloze(text, typed, offers_words, builder)
    } else if let Some(exercise) = data.child("jumbled-order-exercise") {
        vec![read_mix(exercise, builder)]
    } else if let Some(crossword) = data.child("crossword") {
        let words = crossword.descendants_named("item").map(|item| load_word(item, builder)).collect();
        builder.add_words(CROSSWORD, words)
    } else {
        return read_list(data, typed, builder);
    };
    for outcome in outcomes {
        builder.end_item(outcome);
    }
    Ok(())
}

fn rich_text(parent: Node<'_, '_>, name: &'static str) -> RichText {
    html::parse(&parent.child_text(name), HtmlDialect::Loose)
}

/// Reads the questions of a JQuiz, or the pairs of a JMatch.
fn read_list(data: Node<'_, '_>, typed: TypedAnswerSettings, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    // The program saves the empty boxes of its form too.
    let has_text = |item: &Node<'_, '_>| {
        ["question", "text"]
            .into_iter()
            .any(|name| item.descendants_named(name).any(|text| !text.inner_text().trim().is_empty()))
    };
    let items: Vec<_> =
        data.descendants_named("question-record").chain(data.descendants_named("pair")).filter(has_text).collect();
    for (index, &item) in items.iter().enumerate() {
        builder.begin_item(msg!("place-number", number = index + 1), index, items.len())?;
        let outcome = if item.local_name() == "pair" {
            let side = |name| item.child(name).map(|side| rich_text(side, "text")).unwrap_or_default();
            let faces = ["left-item", "right-item"].map(|name| builder.load_face(&side(name)));
            builder.add_pair(MATCHING, Pair { faces, ..Pair::default() })
        } else {
            read_question(item, typed, builder)
        };
        builder.end_item(outcome);
    }
    Ok(())
}

fn read_question(record: Node<'_, '_>, typed: TypedAnswerSettings, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    let question = builder.load_wording(&rich_text(record, "question"), &|_| None);
    let answers = load_answers(record, builder);
    let answers = match record.child_text("question-type").as_str() {
        // A hybrid question is typed, and offers its options only after several misses.
        "2" | "3" => AnswerSet::Typed(answers, typed),
        "4" => AnswerSet::Options(answers, PickMode::All),
        _ => AnswerSet::Options(answers, PickMode::Any),
    };
    builder.add_question(question, answers)
}

fn load_answers(record: Node<'_, '_>, builder: &mut ImportBuilder<'_>) -> Vec<CreditedAnswer> {
    if !record.child_text("clue").is_empty() {
        builder.note_change(msg!("changed-hint"));
    }
    let mut answers = Vec::new();
    for answer in record.descendants_named("answer") {
        let face = builder.load_question_face(&rich_text(answer, "text"), &|_| None);
        let feedback = builder.keep_only_text(rich_text(answer, "feedback"));
        answers.push(CreditedAnswer { feedback, ..CreditedAnswer::of_face(face, answer.child_text("correct") != "0") });
    }
    answers
}

fn read_cloze(
    text: Node<'_, '_>,
    typed: TypedAnswerSettings,
    offers_words: bool,
    builder: &mut ImportBuilder<'_>,
) -> Vec<ItemOutcome> {
    let mut marked = String::new();
    let mut blanks = Vec::new();
    for part in text.children() {
        if part.local_name() == "question-record" {
            marked.push(BLANK_MARK);
            blanks.push(AnswerSet::Typed(load_answers(part, builder), typed));
        } else {
            marked += &part.inner_text().replace(BLANK_MARK, "");
        }
    }
    if blanks.is_empty() {
        return vec![Err(Rejection::LeftOut(msg!("left-no-blank")))];
    }
    let template = builder.load_wording(&html::parse(&marked, HtmlDialect::Loose), &|_| None);
    let mut cloze = Cloze::of_marked_text(&template.text, blanks);
    cloze.mode = (offers_words && cloze.blank_count() > 1).then_some(GapMode::Drag);
    builder.add_blanks(&template, cloze)
}

fn read_mix(exercise: Node<'_, '_>, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    if exercise.children_named("alternate").any(|order| !order.inner_text().trim().is_empty()) {
        builder.note_change(msg!("changed-other-orders"));
    }
    let segments = exercise.children_named("main-order").flat_map(|order| order.children_named("segment"));
    let faces = segments.map(|segment| builder.load_face(&html::parse(&segment.inner_text(), HtmlDialect::Loose)));
    let pieces = faces.map(|face| Piece { face, ..Piece::default() }).collect();
    builder.add_sequence(&Question::default(), pieces)
}

fn load_word(item: Node<'_, '_>, builder: &mut ImportBuilder<'_>) -> Word {
    let clue = builder.load_face(&rich_text(item, "def"));
    Word { text: rich_text(item, "word").text, clue: clue.text, picture: clue.picture, ..Word::default() }
}
