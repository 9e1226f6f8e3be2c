//! JClic's text with blanks: paragraphs of text, pictures and `<target>` elements.

use roxmltree::Node;

use super::cells::{self, MediaBag, PanelCell};
use crate::activities::gaps::content::GapMode;
use crate::base::msg;
use crate::import::answers::{AnswerSet, CreditedAnswer};
use crate::import::blanks::Cloze;
use crate::import::builder::ImportBuilder;
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::import::xml::NodeExt;
use crate::model::question::PickMode;
use crate::model::{BankPage, Picture, Question, TypedAnswerSettings};
use crate::model::{Face, Piece};

/// A cell inside a text that is this many pixels wide is a heading.
const HEADING_WIDTH: f64 = 300.0;

/// What is done with the targets of a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextTask {
    Fill,
    Mark,
    OrderWords,
    OrderParagraphs,
}

/// One paragraph, with its pictures loaded.
struct Paragraph<'a, 'input> {
    element: Node<'a, 'input>,
    pictures: Vec<Picture>,
    blank_count: usize,
}

impl Paragraph<'_, '_> {
    /// Its text, with its targets solved.
    fn words(&self) -> String {
        let words_of = |part: Node<'_, '_>| match part.local_name() {
            "cell" => cells::text_of(part),
            _ => part.child("text").unwrap_or(part).inner_text(),
        };
        self.element.children().filter(Node::is_element).map(words_of).collect()
    }
}

/// How the activity's `<evaluator>` compares what is typed. Accents count, and capitals do not, unless it says so.
pub fn typed_settings(activity: Node<'_, '_>) -> TypedAnswerSettings {
    let setting = |name| activity.child("evaluator").map_or("", |evaluator| evaluator.attr(name));
    TypedAnswerSettings {
        distinguishes_case: setting("checkCase") == "true",
        ignores_accents: setting("checkAccents") == "false",
        ..TypedAnswerSettings::default()
    }
}

/// Adds the text with its targets or, when there is none, as pages to read. `template` has the activity's own media.
pub fn read(
    activity: Node<'_, '_>,
    task: TextTask,
    template: &Question,
    media: &MediaBag<'_>,
    builder: &mut ImportBuilder<'_>,
) -> Result<Vec<ItemOutcome>, Rejection> {
    let sections = activity.children_named("document").flat_map(|document| document.children_named("section"));
    let mut paragraphs = Vec::new();
    for element in sections.flat_map(|section| section.children_named("p")) {
        let cells: Vec<_> = element.children_named("cell").map(|cell| PanelCell::load(cell, media, builder)).collect();
        if cells.iter().any(|cell| cell.card.sound.is_some()) {
            builder.note_change(msg!("changed-more-media"));
        }
        let pictures = cells.into_iter().filter_map(|cell| cell.card.face.picture).collect();
        paragraphs.push(Paragraph { element, pictures, blank_count: element.children_named("target").count() });
    }
    if paragraphs.iter().all(|paragraph| paragraph.blank_count == 0) {
        return Ok(add_pages(&paragraphs, builder));
    }

    if task == TextTask::OrderParagraphs {
        return Ok(vec![add_paragraph_order(&paragraphs, template, builder)]);
    }
    if activity.attr("type") == "identifyChars" {
        builder.note_change(msg!("changed-marks-words"));
    }
    let mut pictures = pictures_of_blanks(&paragraphs, builder)?.into_iter();
    let settings = typed_settings(activity);
    let mut cloze = Cloze::default();
    cloze.mode = match task {
        TextTask::Mark => Some(GapMode::Mark),
        TextTask::OrderWords => Some(GapMode::Drag),
        TextTask::Fill | TextTask::OrderParagraphs => None,
    };
    for paragraph in &paragraphs {
        for part in paragraph.element.children() {
            match part.local_name() {
                // Authors set exercises side by side with wide gaps, so a gap starts a new line.
                "text" => cloze.push_text(&part.inner_text().replace("   ", "\n").replace('\t', " ")),
                "cell" => {
                    let fills_line = part.attr("width").parse().is_ok_and(|width: f64| width >= HEADING_WIDTH);
                    cloze.push_text(&format!(
                        " {}{}",
                        cells::text_of(part).replace('\n', " "),
                        if fills_line { '\n' } else { ' ' }
                    ));
                }
                "target" => {
                    cloze.push_text(&shown_with_target(part, builder));
                    cloze.push_blank_about(blank_answers(part, settings), pictures.next().flatten());
                }
                _ => {}
            }
        }
        cloze.push_text("\n");
    }
    Ok(builder.add_blanks(template, cloze))
}

/// What a target shows before it is answered, such as a word to correct, in brackets. Its other hints are noted.
fn shown_with_target(target: Node<'_, '_>, builder: &mut ImportBuilder<'_>) -> String {
    let mut shown = target.child("response").map_or("", |response| response.attr("show")).trim().to_owned();
    if let Some(info) = target.child("info") {
        let words = info.child("cell").map(cells::text_of).unwrap_or_default();
        if shown.is_empty() && !words.is_empty() && matches!(info.attr("mode"), "" | "always") {
            shown = words;
        } else {
            builder.note_change(msg!("changed-hint"));
        }
    }
    if shown.contains(char::is_alphanumeric) { format!("({shown}) ") } else { String::new() }
}

/// The paragraphs with a target are put in order, and the others are the wording.
fn add_paragraph_order(
    paragraphs: &[Paragraph<'_, '_>],
    template: &Question,
    builder: &mut ImportBuilder<'_>,
) -> ItemOutcome {
    let mut prompt = template.clone();
    let mut pieces = Vec::new();
    for paragraph in paragraphs {
        let face = Face::new(paragraph.words().trim(), paragraph.pictures.first());
        if paragraph.blank_count > 0 {
            pieces.push(Piece { face, ..Piece::default() });
        } else {
            prompt.text = format!("{}\n{}", prompt.text, face.text).trim().to_owned();
            prompt.picture = prompt.picture.or(face.picture);
        }
    }
    builder.add_sequence(&prompt, pieces)
}

/// A page holds one picture, so each further one starts another.
fn add_pages(paragraphs: &[Paragraph<'_, '_>], builder: &mut ImportBuilder<'_>) -> Vec<ItemOutcome> {
    let mut pages = Vec::new();
    let mut page = BankPage::default();
    for paragraph in paragraphs {
        for picture in &paragraph.pictures {
            if page.picture.is_some() {
                pages.push(page);
                page = BankPage::default();
            }
            page.picture = Some(picture.clone());
        }
        page.text += &paragraph.words();
        page.text.push('\n');
    }
    pages.push(page);
    pages.into_iter().map(|page| builder.add_page(BankPage { text: page.text.trim().to_owned(), ..page })).collect()
}

/// The picture that each blank asks about, in order. Fails when some blank could be about any of several.
///
/// A paragraph's blanks go with its own pictures or, if it has none, with those of the paragraphs just above that have
/// no blanks. A text with a single picture shows it with every blank.
fn pictures_of_blanks(
    paragraphs: &[Paragraph<'_, '_>],
    builder: &mut ImportBuilder<'_>,
) -> Result<Vec<Option<Picture>>, Rejection> {
    let all: Vec<_> = paragraphs.iter().flat_map(|paragraph| &paragraph.pictures).collect();
    if all.len() <= 1 {
        let blank_count = paragraphs.iter().map(|paragraph| paragraph.blank_count).sum();
        return Ok(vec![all.first().copied().cloned(); blank_count]);
    }

    let mut of_blanks = Vec::new();
    let mut above: Vec<&Picture> = Vec::new();
    let mut is_above_used = false;
    for paragraph in paragraphs {
        if !paragraph.pictures.is_empty() {
            if paragraph.blank_count > 0 && !above.is_empty() && !is_above_used {
                builder.note_change(msg!("changed-more-media"));
            }
            if is_above_used || paragraph.blank_count > 0 {
                above.clear();
            }
            above.extend(&paragraph.pictures);
            is_above_used = false;
        }
        if paragraph.blank_count == 0 {
            continue;
        }
        match above[..] {
            [] => of_blanks.extend(vec![None; paragraph.blank_count]),
            [only] => of_blanks.extend(vec![Some(only.clone()); paragraph.blank_count]),
            _ if above.len() == paragraph.blank_count => {
                of_blanks.extend(above.iter().map(|&picture| Some(picture.clone())))
            }
            _ => return Err(Rejection::LeftOut(msg!("left-many-pictures", count = above.len()))),
        }
        is_above_used = true;
        // A picture beside a blank is that blank's alone.
        if !paragraph.pictures.is_empty() {
            above.clear();
        }
    }
    if !above.is_empty() && !is_above_used {
        builder.note_change(msg!("changed-more-media"));
    }
    Ok(of_blanks)
}

/// The answers of a `<target>`, which is typed unless it lists options. Each `<answer>` may hold several, between bars.
fn blank_answers(target: Node<'_, '_>, settings: TypedAnswerSettings) -> AnswerSet {
    let mut written: Vec<_> = target.children_named("answer").map(NodeExt::inner_text).collect();
    if written.is_empty() {
        written.push(
            target.child("text").map_or_else(|| target.text().unwrap_or_default().to_owned(), NodeExt::inner_text),
        );
    }
    let right: Vec<_> = written.iter().flat_map(|answers| answers.split('|')).map(str::trim).collect();
    let options: Vec<_> =
        target.descendants_named("option").map(|option| option.inner_text().trim().to_owned()).collect();
    if options.is_empty() {
        return AnswerSet::typed_with(right, settings);
    }
    // Options that differ only in their capitals ask about those, whatever the evaluator says.
    let has_exact_match = options.iter().any(|option| right.contains(&option.as_str()));
    let is_right = |option: &str| {
        if has_exact_match {
            right.contains(&option)
        } else {
            right.iter().any(|answer| answer.to_lowercase() == option.to_lowercase())
        }
    };
    AnswerSet::Options(
        options.iter().map(|option| CreditedAnswer::of_text(option, is_right(option))).collect(),
        PickMode::Any,
    )
}
