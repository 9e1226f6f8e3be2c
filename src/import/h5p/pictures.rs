//! The types of H5P content that have places on a picture.

use kurbo::{Point, Rect};
use serde_json::Value;

use super::fields::{self, plain_text};
use super::params::{self, DragQuestion, DropZone, HotspotQuestion, Hotspots, MediaFile, Placement};
use super::params::{DragElement, DragTask};
use crate::activities::labelling::content::LabelMode;
use crate::base::{msg, t, text};
use crate::import::answers::CreditedAnswer;
use crate::import::associations::{Association, Card, MAX_CARDS};
use crate::import::builder::ImportBuilder;
use crate::import::regions;
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::import::whole_activities::LabelledPicture;
use crate::model::{Face, Picture, Question, Zone, ZoneShape};
use std::collections::HashSet;

/// The size of a drop zone is in ems, which are this many of the board's pixels.
const PIXELS_PER_EM: f64 = 16.0;

fn require_picture(file: &MediaFile, builder: &mut ImportBuilder<'_>) -> Result<Picture, Rejection> {
    fields::load_picture(file, "", builder).ok_or(Rejection::LeftOut(msg!("left-no-picture")))
}

fn corner_of(place: &Placement) -> Point {
    Point::new(place.x / 100.0, place.y / 100.0)
}

pub fn read_hotspots(json: &Value, builder: &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection> {
    let content: Hotspots = params::parse(json)?;
    let picture = require_picture(&content.image, builder)?;
    let mut zones = Vec::new();
    for (number, hotspot) in (1..).zip(&content.hotspots) {
        let header = plain_text(&hotspot.header);
        let label = if header.is_empty() { format!("{number}") } else { header };
        let mut zone = regions::zone(&label, &ZoneShape::Point(corner_of(&hotspot.position)));
        for part in &hotspot.content {
            zone.explanation = format!("{}\n{}", zone.explanation, plain_text(&part.params.text)).trim().to_owned();
            zone.sound = fields::load_sound(&part.params.files, builder).or(zone.sound);
            if part.library.contains("Image") || part.library.contains("Video") {
                builder.note_change(msg!("changed-more-media"));
            }
        }
        zones.push(zone);
    }
    Ok(vec![builder.add_labelled_picture(LabelledPicture::new(picture, LabelMode::Explore, zones))])
}

/// The hotspots are cut out, and become the options of a question about the whole picture.
pub fn read_hotspot_question(json: &Value, builder: &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection> {
    let inner = json.get("imageHotspotQuestion").unwrap_or(&json["imageMultipleHotspotQuestion"]);
    let content: HotspotQuestion = params::parse(inner)?;
    let background = &content.background_image_settings;
    let picture = require_picture(&params::parse(background.get("backgroundImage").unwrap_or(background))?, builder)?;
    let hotspots = &content.hotspot_settings.hotspot;
    if hotspots.iter().all(|hotspot| hotspot.user_settings.correct) {
        return Err(Rejection::LeftOut(msg!("left-only-right-hotspots")));
    }
    let mut options = Vec::new();
    for hotspot in hotspots.iter().take(MAX_CARDS) {
        let place = &hotspot.computed_settings;
        let bounds = Rect::from_origin_size(corner_of(place), (place.width / 100.0, place.height / 100.0));
        let face = Face::new("", builder.cut_out(&picture, &ZoneShape::Box(bounds)).as_ref());
        let feedback = plain_text(&hotspot.user_settings.feedback_text);
        options.push(CreditedAnswer { feedback, ..CreditedAnswer::of_face(face, hotspot.user_settings.correct) });
    }
    let text = plain_text(&content.hotspot_settings.task_description);
    Ok(vec![builder.add_choice(Question { text, picture: Some(picture), ..Question::default() }, options)])
}

pub fn read_drag_question(json: &Value, builder: &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection> {
    let DragQuestion { settings, task } = params::parse(&json["question"])?;
    let background = fields::load_picture(&settings.background, "", builder);
    let cards: Vec<_> = task.elements.iter().take(MAX_CARDS).map(|element| load_card(element, builder)).collect();
    let captions = captions_of(&task);
    let mut pieces = Vec::new();
    for (index, (card, element)) in cards.iter().zip(&task.elements).enumerate() {
        let is_fixed = element.drop_zones.is_empty();
        if is_fixed && !captions.contains(&index) {
            builder.note_change(msg!("changed-fixed-element", text = text::excerpt(&card.face.words(), 40)));
        }
        pieces.push(if is_fixed { Card::default() } else { card.clone() });
    }
    let links = links_of(&task, &pieces, builder);
    let shape_of = |zone: &DropZone| {
        let width = zone.place.width * PIXELS_PER_EM / settings.size.width.max(1.0);
        let height = zone.place.height * PIXELS_PER_EM / settings.size.height.max(1.0);
        ZoneShape::Box(Rect::from_origin_size(corner_of(&zone.place), (width, height)))
    };

    let has_one_each = links.windows(2).all(|pair| pair[0].1 != pair[1].1);
    let are_labels = pieces.iter().all(|card| card.face.picture.is_none()) && has_one_each && captions.is_empty();
    if let Some(picture) = background.clone().filter(|_| are_labels && !links.is_empty()) {
        let zone_of = |&(piece, target): &(usize, usize)| -> Zone {
            regions::zone(&pieces[piece].face.text, &shape_of(&task.drop_zones[target]))
        };
        let mut labelled = LabelledPicture::new(picture, LabelMode::Drag, links.iter().map(zone_of).collect());
        labelled.distractors = pieces.iter().map(|card| card.face.text.clone()).collect();
        return Ok(vec![builder.add_labelled_picture(labelled)]);
    }
    let mut targets = Vec::new();
    for (index, zone) in task.drop_zones.iter().enumerate().take(MAX_CARDS) {
        if let Some(&caption) = captions.get(index) {
            targets.push(cards[caption].clone());
            continue;
        }
        let picture = background.as_ref().and_then(|picture| builder.frame_region(picture, &shape_of(zone)));
        let label = plain_text(&zone.label);
        let text = if task.drop_zones.len() == 1 { t!("drop-zone-question", zone = label) } else { label };
        targets.push(Card { face: Face::new(&text, picture.as_ref()), sound: None });
    }
    let outcomes = builder.add_association(Association { pieces, targets, links });
    Ok(vec![builder.combine_parts(outcomes)])
}

fn load_card(element: &DragElement, builder: &mut ImportBuilder<'_>) -> Card {
    let content = &element.content.params;
    let picture = fields::load_picture(&content.file, &content.alt, builder);
    let words = if picture.is_none() && content.text.is_empty() { &content.alt } else { &content.text };
    Card { face: Face::new(&plain_text(words), picture.as_ref()), sound: None }
}

/// The index of each piece, with that of a drop zone where it is right.
fn links_of(task: &DragTask, pieces: &[Card], builder: &mut ImportBuilder<'_>) -> Vec<(usize, usize)> {
    let mut links = Vec::new();
    for (target, zone) in task.drop_zones.iter().enumerate() {
        fields::note_lost_hints([zone.tips_and_feedback.tip.as_str()], builder);
        let indices = zone.correct_elements.iter().filter_map(|index| index.parse::<usize>().ok());
        let movable = indices.filter(|index| pieces.get(*index).is_some_and(Card::has_content));
        links.extend(movable.map(|index| (index, target)));
    }
    links
}

/// The index of the fixed element that names each drop zone. There are none unless each zone has its own nearest one.
fn captions_of(task: &DragTask) -> Vec<usize> {
    let nearest_to = |zone: &DropZone| {
        let fixed =
            task.elements.iter().enumerate().take(MAX_CARDS).filter(|(_, element)| element.drop_zones.is_empty());
        let distances =
            fixed.map(|(index, element)| (index, corner_of(&element.place).distance(corner_of(&zone.place))));
        distances.min_by(|first, second| first.1.total_cmp(&second.1)).map(|(index, _)| index)
    };
    let captions: Vec<_> = task.drop_zones.iter().take(MAX_CARDS).filter_map(nearest_to).collect();
    let are_different = captions.iter().collect::<HashSet<_>>().len() == task.drop_zones.len();
    if are_different && captions.len() > 1 { captions } else { Vec::new() }
}
