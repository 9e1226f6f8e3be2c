//! The questions of Moodle's XML whose answers go in a place: in a text, in an order or on a picture.

use kurbo::{Point, Rect, Vec2};
use roxmltree::Node;

use super::xml_text::{data_uri, load_face};
use crate::activities::gaps::content::GapMode;
use crate::activities::labelling::content::LabelMode;
use crate::base::msg;
use crate::import::answers::{AnswerSet, CreditedAnswer};
use crate::import::associations::MAX_CARDS;
use crate::import::blanks::Cloze;
use crate::import::builder::ImportBuilder;
use crate::import::html::plain_text;
use crate::import::regions;
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::import::whole_activities::LabelledPicture;
use crate::import::xml::NodeExt;
use crate::model::question::PickMode;
use crate::model::zone::WHOLE_PICTURE;
use crate::model::{MediaKind, Picture, Piece, Question, ZoneShape};

/// The most that the place for a label is high, as a fraction of the picture.
const LABEL_BOX_HEIGHT: f64 = 0.099;

/// Each `[[2]]` of the text is filled by the choice with that number, from among those of its group.
pub fn read_missing_words(element: Node<'_, '_>, question: &Question, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    let is_choice = |child: &Node<'_, '_>| matches!(child.local_name(), "dragbox" | "selectoption");
    let choice_of = |choice: Node<'_, '_>| (plain_text(&choice.child_text("text")), choice.child_text("group"));
    let choices: Vec<_> = element.children().filter(is_choice).take(MAX_CARDS).map(choice_of).collect();
    let is_dragged = element.child("dragbox").is_some() && choices.iter().all(|(_, group)| *group == choices[0].1);
    let mut cloze = Cloze::default();
    let mut used = Vec::new();
    cloze.push_delimited(&question.text, ["[[", "]]"], |number| {
        let (answer, group) = choices.get(number.parse::<usize>().ok()?.checked_sub(1)?)?;
        used.push(answer);
        if is_dragged {
            return Some(AnswerSet::typed([answer.as_str()]));
        }
        let offered = choices.iter().filter(|(_, other_group)| other_group == group);
        Some(AnswerSet::Options(
            offered.map(|(word, _)| CreditedAnswer::of_text(word, word == answer)).collect(),
            PickMode::Any,
        ))
    });
    if is_dragged {
        cloze.mode = Some(GapMode::Drag);
        cloze.distractors = choices.iter().map(|(word, _)| word).filter(|word| !used.contains(word)).cloned().collect();
    }
    builder.add_cloze(question, cloze)
}

/// The `ordering` type lists its answers in order. The older `order` gives each subquestion its position.
pub fn read_ordering(element: Node<'_, '_>, question: &Question, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    let mut items: Vec<_> = element.children_named("subquestion").collect();
    items.sort_by_key(|item| item.child_text("answer").parse::<u32>().ok());
    items.extend(element.children_named("answer"));
    let pieces = items.into_iter().map(|item| Piece { face: load_face(item, builder), ..Piece::default() }).collect();
    builder.add_sequence(question, pieces)
}

/// Both types place things in pixels: a label by its top left corner, and a marker by a shape.
pub fn read_picture_labels(element: Node<'_, '_>, question: &Question, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    let drags: Vec<_> = element.children_named("drag").take(MAX_CARDS).collect();
    if drags.iter().any(|drag| drag.child("file").is_some()) {
        return Err(Rejection::LeftOut(msg!("left-dragged-pictures")));
    }
    let no_picture = || Rejection::LeftOut(msg!("left-no-picture"));
    let background = element.child("file").ok_or_else(no_picture)?;
    let file =
        builder.load_media(background.attr("name"), Some(&data_uri(&background.inner_text())), MediaKind::Picture);
    let picture = Picture { file: file.ok_or_else(no_picture)?, description: String::new() };
    let size = builder.pixel_size(&picture).ok_or_else(no_picture)?;
    let label_of = |drag: &Node<'_, '_>| plain_text(&drag.child_text("text"));
    let label_size = size_of_largest(&drags.iter().map(label_of).collect::<Vec<_>>());
    let mut zones = Vec::new();
    for drop in element.children_named("drop") {
        let choice = drop.child_text("choice");
        let found = drags.iter().find(|drag| drag.child_text("no") == choice).zip(shape_of(drop, size, label_size));
        let (drag, shape) = found.ok_or(Rejection::LeftOut(msg!("left-damaged")))?;
        zones.push(regions::zone(&label_of(drag), &shape));
    }
    let mut labelled = LabelledPicture::new(picture, LabelMode::Drag, zones);
    labelled.distractors = drags.iter().map(label_of).collect();
    if question.picture.is_some() || !question.explanation.is_empty() {
        builder.note_change(msg!("changed-more-media"));
    }
    builder
        .with_other_title(&element.child_text("name"), &question.text, |builder| builder.add_labelled_picture(labelled))
}

/// Moodle draws every place for a label as large as the largest label. This is about that size, in pixels.
fn size_of_largest(labels: &[String]) -> Vec2 {
    const CHARACTER: Vec2 = Vec2::new(7.0, 16.0);
    const PADDING: f64 = 12.0;
    let columns = labels.iter().flat_map(|label| label.lines()).map(|line| line.chars().count()).max().unwrap_or(0);
    let rows = labels.iter().map(|label| label.lines().count()).max().unwrap_or(0);
    Vec2::new(columns as f64 * CHARACTER.x + PADDING, rows as f64 * CHARACTER.y + PADDING)
}

fn shape_of(drop: Node<'_, '_>, (width, height): (f64, f64), label_size: Vec2) -> Option<ZoneShape> {
    let corner = format!("{},{}", drop.child_text("xleft"), drop.child_text("ytop"));
    let coordinates = drop.child("coords").map_or(corner, NodeExt::inner_text);
    let parse = |number: &str| number.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let numbers: Vec<f64> = coordinates.split([',', ';']).map(parse).collect::<Option<_>>()?;
    let point = |x: f64, y: f64| Point::new(x / width, y / height);
    match (drop.child_text("shape").as_str(), &numbers[..]) {
        (_, &[x, y]) => {
            let drawn =
                Rect::from_points(point(x, y), point(x + label_size.x, y + label_size.y)).intersect(WHOLE_PICTURE);
            // Only a low box holds its label, as Moodle's does. A higher one would have it outside.
            let size = (drawn.width(), drawn.height().min(LABEL_BOX_HEIGHT));
            Some(ZoneShape::Box(Rect::from_center_size(drawn.center(), size)))
        }
        ("circle", &[x, y, radius]) => {
            Some(regions::ellipse(Rect::from_points(point(x - radius, y - radius), point(x + radius, y + radius))))
        }
        ("rectangle", &[x, y, across, down]) => {
            Some(ZoneShape::Box(Rect::from_points(point(x, y), point(x + across, y + down))))
        }
        _ => regions::outline(numbers.chunks_exact(2).map(|pair| point(pair[0], pair[1])).collect()),
    }
}
