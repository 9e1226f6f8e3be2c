//! The parts of H5P's JSON that are read. Each field has H5P's name, and most texts are HTML.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::base::msg;
use crate::import::rejection::Rejection;
use std::collections::BTreeMap;

/// Declares structs whose keys are in camel case and may all be missing.
macro_rules! params {
    ($($(#[$doc:meta])* struct $name:ident { $($(#[$field_doc:meta])* $field:ident: $type:ty,)* })*) => {$(
        $(#[$doc])*
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub struct $name { $($(#[$field_doc])* pub $field: $type),* }
    )*};
}

params! {
    /// `h5p.json`.
    struct Manifest {
        title: String,
        /// The type of the outermost piece of content.
        main_library: String,
        language: String,
        license: String,
        license_version: String,
        authors: Vec<Author>,
    }

    struct Author {
        name: String,
    }

    /// A picture or a sound inside the package.
    struct MediaFile {
        path: String,
    }

    /// A text, a picture or a sound, by itself or beside a question.
    struct StaticContent {
        text: String,
        /// The picture, which `alt` describes.
        file: MediaFile,
        alt: String,
        /// The sound, in one or more formats.
        files: Vec<MediaFile>,
    }

    /// What a question shows beside its text.
    struct QuestionMedia {
        #[serde(rename = "type")]
        illustration: Option<Illustration>,
    }

    struct Illustration {
        library: String,
        params: StaticContent,
    }

    /// A question's settings.
    struct Behaviour {
        random_answers: Option<bool>,
        feedback_on_correct: String,
        feedback_on_wrong: String,
        case_sensitive: Option<bool>,
        accept_spelling_errors: bool,
/// The directions of a word search. One that is missing is on.
orientations: BTreeMap<String, bool>,
    }

    struct MultiChoice {
        question: String,
        media: QuestionMedia,
        answers: Vec<MultiChoiceOption>,
        behaviour: Behaviour,
    }

    struct MultiChoiceOption {
        text: String,
        correct: bool,
        tips_and_feedback: Tips,
    }

    /// The hint and feedback of an option, or the hints on the two sides of a card.
    struct Tips {
        tip: String,
        chosen_feedback: String,
        front: String,
        back: String,
    }

    struct TrueFalse {
        question: String,
        media: QuestionMedia,
        /// A boolean, or one written as a string.
        correct: Value,
        l10n: TrueFalseLabels,
        behaviour: Behaviour,
    }

    struct TrueFalseLabels {
        true_text: String,
        false_text: String,
    }

    struct SingleChoiceSet {
        choices: Vec<SingleChoice>,
    }

    struct SingleChoice {
        question: String,
        /// The first is the right one.
        answers: Vec<String>,
    }

    struct FillInTheBlanks {
        /// The task, which stands over all the texts.
        text: String,
        media: QuestionMedia,
        questions: Vec<String>,
        behaviour: Behaviour,
    }

    /// Drag the Words, and Mark the Words.
struct StarredText { text_field: String, distractors: String, media: QuestionMedia, }

struct Summary { intro: String, summaries: Vec<Statements>, }

struct Statements {
/// The first is the right one.
summary: Vec<String>, tip: Value, }

struct Dictation { sentences: Vec<DictatedSentence>, }

struct DictatedSentence { text: String, description: String, sample: Vec<MediaFile>, }

/// Any of the types that are a list of words or of things in order. Each uses one of the lists.
struct ListTask { words: Vec<CrosswordEntry>,
/// The words of a word search, between commas.
word_list: String, paragraphs: Vec<String>, sequence_images: Vec<SequenceImage>, behaviour: Behaviour, }

struct CrosswordEntry { clue: String, answer: String, extra_clue: Illustration, }

struct SequenceImage { image: MediaFile, image_description: String, audio: Vec<MediaFile>, }

/// A place on a picture, in per cent of it. A drop zone has its size in ems instead.
struct Placement { x: f64, y: f64, width: f64, height: f64,  }

struct Hotspots { image: MediaFile, hotspots: Vec<Hotspot>, }

struct Hotspot { position: Placement, header: String, content: Vec<Illustration>, }

struct HotspotQuestion {
/// The picture, or an object that has it under `backgroundImage`.
background_image_settings: Value, hotspot_settings: HotspotSettings, }

struct HotspotSettings { task_description: String, hotspot: Vec<HotspotOption>, }

struct HotspotOption { user_settings: HotspotVerdict, computed_settings: Placement, }

struct HotspotVerdict { correct: bool, feedback_text: String, }

struct DragQuestion { settings: DragBoard, task: DragTask, }

struct DragBoard { background: MediaFile,
/// In pixels.
size: Placement, }

struct DragTask { elements: Vec<DragElement>, drop_zones: Vec<DropZone>, }

struct DragElement {
#[serde(flatten)]
place: Placement,
#[serde(rename = "type")]
content: Illustration,
/// Where it may be dropped. One with nowhere is part of the background.
drop_zones: Vec<Value>, }

struct DropZone {
#[serde(flatten)]
place: Placement, label: String,
/// Indices, written as strings.
correct_elements: Vec<String>, tips_and_feedback: Tips, }

/// Any of the types made of cards. Each uses one of the descriptions and one of the lists.
    struct Deck {
        description: String,
        task_description: String,
        /// Cards are parsed one by one, so that a damaged one does not take the others with it.
        cards: Vec<Value>,
        dialogs: Vec<Value>,
        case_sensitive: bool,
    }

    /// A card of any type of [`Deck`].
    struct Card {
        text: String,
        answer: String,
        /// What a memory game says when the pair is found.
        description: String,
        /// A string, or an object with one under `tip`.
        tip: Value,
        tips: Tips,
        image: MediaFile,
        image_alt: String,
        image_alt_text: String,
        audio: Vec<MediaFile>,
        #[serde(rename = "match")]
        match_image: MediaFile,
        match_alt: String,
        match_audio: Vec<MediaFile>,
    }
}

pub fn parse<T: DeserializeOwned>(json: &Value) -> Result<T, Rejection> {
    T::deserialize(json).map_err(|_| Rejection::LeftOut(msg!("left-damaged")))
}

/// Removes the fields that say nothing, which H5P writes as `null`, `[]` or `{}` whatever their type.
pub fn remove_empty_fields(json: &mut Value) {
    match json {
        Value::Array(items) => {
            for item in items {
                remove_empty_fields(item);
            }
        }
        Value::Object(fields) => {
            for value in fields.values_mut() {
                remove_empty_fields(value);
            }
            fields.retain(|_, value| !is_empty(value));
        }
        _ => {}
    }
}

fn is_empty(json: &Value) -> bool {
    match json {
        Value::Null => true,
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.is_empty(),
        _ => false,
    }
}
