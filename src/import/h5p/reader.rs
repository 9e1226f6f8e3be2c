//! Opens an H5P package, and walks its tree of content.

use serde_json::Value;

use super::cards::{self, DeckType};
use super::fields::{self, plain_text};
use super::params::{self, Manifest, StaticContent};
use super::questions::{self, QuestionContent};
use super::{lists, pictures, texts};
use crate::base::{Message, msg, text};
use crate::import::builder::ImportBuilder;
use crate::import::imported::Imported;
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::model::{BankPage, Face};
use crate::pack::archive::Archive;
use crate::pack::json;

/// The types that only hold other content. The title of one, such as a chapter, names the activities inside it.
const SECTION_TYPES: [&str; 4] = ["QuestionSet", "Column", "InteractiveBook", "CoursePresentation"];
/// The types that only arrange other content on the page.
const LAYOUT_TYPES: [&str; 2] = ["Row", "RowColumn"];
const UNDISCLOSED_LICENSE: &str = "U";
const UNDETERMINED_LANGUAGE: &str = "und";

pub fn read(mut archive: Archive, manifest_path: &str, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    builder.imported.format_key = "format-h5p";
    let manifest_json = load_json(&mut archive, manifest_path)?;
    let manifest: Manifest = params::parse(&manifest_json).map_err(Rejection::into_message)?;
    // The content is loaded last, so that the archive looks for media in the content's folder.
    let package_folder = &manifest_path[..manifest_path.len() - "h5p.json".len()];
    let params = load_json(&mut archive, &format!("{package_folder}content/content.json"))?;
    builder.media_files = Some(Box::new(archive));
    copy_metadata(&manifest, &mut builder.imported);

    let mut reader = ContentReader { builder, content_count: 0, section_title: String::new(), current_run: None };
    reader.read(&H5pContent { library: &manifest.main_library, title: "", params: &params })
}

fn load_json(archive: &mut Archive, path: &str) -> Result<Value, Message> {
    let bytes = archive.read_manifest(path)?;
    let mut json = json::parse(&bytes).map_err(|problem| msg!("file-problem", name = path, cause = problem.message))?;
    params::remove_empty_fields(&mut json);
    Ok(json)
}

fn copy_metadata(manifest: &Manifest, imported: &mut Imported) {
    let title = plain_text(&manifest.title);
    if !title.is_empty() {
        imported.title = title;
    }
    let authors: Vec<_> = manifest.authors.iter().map(|author| author.name.as_str()).collect();
    imported.author = authors.join(", ");
    if manifest.license != UNDISCLOSED_LICENSE {
        imported.license = format!("{} {}", manifest.license, manifest.license_version).trim().to_owned();
    }
    if !manifest.language.is_empty() && manifest.language != UNDETERMINED_LANGUAGE {
        imported.language = Some(manifest.language.clone());
    }
}

/// One piece of content, which may hold others.
struct H5pContent<'a> {
    /// Its type and version, such as "H5P.MultiChoice 1.16".
    library: &'a str,
    title: &'a str,
    params: &'a Value,
}

impl H5pContent<'_> {
    /// Its type alone, such as "MultiChoice".
    fn type_name(&self) -> &str {
        let without_version = self.library.split(' ').next().unwrap_or_default();
        without_version.trim_start_matches("H5P.")
    }
}

/// Adds the outermost pieces of content inside `json` to `found`, in order. Each type keeps them under other keys.
fn find_content<'a>(json: &'a Value, found: &mut Vec<H5pContent<'a>>) {
    let children: Vec<_> = match json {
        Value::Array(items) => items.iter().collect(),
        Value::Object(fields) => fields.values().collect(),
        _ => return,
    };
    for child in children {
        match child["library"].as_str() {
            Some(library) => {
                let title = child["metadata"]["title"].as_str().unwrap_or_default();
                found.push(H5pContent { library, title, params: &child["params"] });
            }
            None => find_content(child, found),
        }
    }
}

/// Consecutive pieces of content that make one activity together.
#[derive(Clone, PartialEq, Eq)]
enum ContentRun {
    Questions,
    /// Content with this task, which becomes its activity's instructions.
    Task(String),
    /// The interactions of a video.
    Video,
    Pages,
}

/// Adds a type of content that is an activity by itself, and returns the outcome of each of its items.
type TaskReader = fn(&Value, &mut ImportBuilder<'_>) -> Result<Vec<ItemOutcome>, Rejection>;

struct ContentReader<'a, 'progress> {
    builder: &'a mut ImportBuilder<'progress>,
    /// How many pieces have been read, apart from those that only hold others. Notes name a piece by its number.
    content_count: usize,
    /// The title of the chapter or set being read.
    section_title: String,
    current_run: Option<ContentRun>,
}

impl ContentReader<'_, '_> {
    fn read(&mut self, content: &H5pContent<'_>) -> Result<(), Message> {
        let type_name = content.type_name();
        let is_section = SECTION_TYPES.contains(&type_name);
        if is_section && !content.title.is_empty() {
            self.section_title = plain_text(content.title);
            self.current_run = None;
        }
        if is_section || LAYOUT_TYPES.contains(&type_name) {
            return self.read_children(content);
        }
        self.read_item(content)
    }

    fn read_children(&mut self, content: &H5pContent<'_>) -> Result<(), Message> {
        let mut children = Vec::new();
        find_content(content.params, &mut children);
        for child in &children {
            self.read(child)?;
        }
        Ok(())
    }

    fn read_item(&mut self, content: &H5pContent<'_>) -> Result<(), Message> {
        let type_name = content.type_name();
        self.content_count += 1;
        let place = msg!(
            "place-content",
            number = self.content_count,
            kind = text::excerpt(type_name, 30),
            name = text::excerpt(&plain_text(content.title), 40)
        );
        self.builder.begin_item(place, 0, 1)?;
        match type_name {
            "MultiChoice" => self.read_questions(QuestionContent::MultiChoice, content),
            "TrueFalse" => self.read_questions(QuestionContent::TrueFalse, content),
            "SingleChoiceSet" => self.read_questions(QuestionContent::SingleChoiceSet, content),
            "Summary" => self.read_questions(QuestionContent::Summary, content),
            "Blanks" => self.read_task(texts::read_blanks, content),
            "DragText" => self.read_task(texts::read_words_to_drag, content),
            "MarkTheWords" => self.read_task(texts::read_words_to_mark, content),
            "Dictation" => self.read_task(texts::read_dictation, content),
            "Crossword" => self.read_task(lists::read_crossword, content),
            "FindTheWords" => self.read_task(lists::read_word_search, content),
            "SortParagraphs" | "ImageSequencing" => self.read_task(lists::read_sequence, content),
            "ImageHotspots" => self.read_task(pictures::read_hotspots, content),
            "ImageHotspotQuestion" | "ImageMultipleHotspotQuestion" => {
                self.read_task(pictures::read_hotspot_question, content)
            }
            "DragQuestion" => self.read_task(pictures::read_drag_question, content),
            "Video" | "InteractiveVideo" => self.read_video(content)?,
            "AdvancedText" | "Text" | "Table" | "Image" | "Audio" => {
                self.continue_run(ContentRun::Pages);
                let outcome = read_page(content.params, self.builder);
                self.builder.end_item(outcome);
            }
            "MemoryGame" => self.read_deck(DeckType::MemoryGame, content)?,
            "ImagePair" => self.read_deck(DeckType::ImagePair, content)?,
            "Dialogcards" => self.read_deck(DeckType::DialogCards, content)?,
            "Flashcards" => self.read_deck(DeckType::Flashcards, content)?,

            "Essay" => self.leave_out(msg!("left-essay")),
            _ => self.leave_out(msg!("left-kind", kind = text::excerpt(type_name, 40))),
        }
        Ok(())
    }

    fn leave_out(&mut self, reason: Message) {
        self.builder.end_item(Err(Rejection::LeftOut(reason)));
    }

    /// Starts a new activity, unless the previous piece belonged to the same kind of run.
    fn continue_run(&mut self, run: ContentRun) {
        if self.current_run.as_ref().is_none_or(|current| *current != run && *current != ContentRun::Video) {
            self.current_run = Some(run);
            self.builder.begin_section(&self.section_title, "");
        }
    }

    fn read_questions(&mut self, question_content: QuestionContent, content: &H5pContent<'_>) {
        self.continue_run(ContentRun::Questions);
        let outcomes = questions::read(question_content, content.params, self.builder);
        self.end_items(outcomes);
    }

    fn read_task(&mut self, read: TaskReader, content: &H5pContent<'_>) {
        let task = ["taskDescription", "text"].into_iter().find_map(|key| content.params[key].as_str());
        let task = plain_text(task.unwrap_or_default());
        let joins_previous = !task.is_empty() && self.current_run == Some(ContentRun::Task(task.clone()));
        if !joins_previous && self.current_run != Some(ContentRun::Video) {
            // H5P calls content "Untitled Crossword" and the like until its author names it.
            let is_named = !content.title.is_empty() && !content.title.starts_with("Untitled");
            let title = if is_named { plain_text(content.title) } else { self.section_title.clone() };
            self.builder.begin_section(&title, &task);
            self.current_run = Some(ContentRun::Task(task));
        }
        let outcomes = read(content.params, self.builder);
        let is_empty = outcomes.as_ref().is_ok_and(Vec::is_empty);
        self.end_items(if is_empty { Err(Rejection::LeftOut(msg!("left-empty"))) } else { outcomes });
    }

    /// The video itself counts as an item only when it has no interactions.
    fn read_video(&mut self, content: &H5pContent<'_>) -> Result<(), Message> {
        let interactive = &content.params["interactiveVideo"];
        let formats = if interactive.is_null() { &content.params["sources"] } else { &interactive["video"]["files"] };
        let video = fields::load_video(&params::parse::<Vec<_>>(formats).unwrap_or_default(), self.builder);
        self.builder.begin_section(&self.section_title, "");
        self.current_run = Some(ContentRun::Video);
        let interactions = interactive["assets"]["interactions"].as_array().map_or(&[][..], Vec::as_slice);
        if interactions.is_empty() {
            self.builder.end_item(video.as_ref().map(drop).ok_or(Rejection::LeftOut(msg!("left-empty"))));
        }
        let timed = interactions.iter().map(|interaction| (interaction, interaction["duration"]["from"].as_f64()));
        for (holder, second) in timed.chain([(&interactive["summary"], None)]) {
            self.builder.video_second = second.filter(|second| *second >= 0.0 && video.is_some());
            self.read_children(&H5pContent { params: holder, ..*content })?;
        }
        self.builder.wrap_questions_in_video(video);
        self.current_run = None;
        Ok(())
    }

    fn end_items(&mut self, outcomes: Result<Vec<ItemOutcome>, Rejection>) {
        match outcomes {
            Ok(outcomes) => {
                for outcome in outcomes {
                    self.builder.end_item(outcome);
                }
            }
            Err(rejection) => self.builder.end_item(Err(rejection)),
        }
    }

    fn read_deck(&mut self, deck_type: DeckType, content: &H5pContent<'_>) -> Result<(), Message> {
        match params::parse(content.params) {
            Ok(deck) => {
                self.current_run = None;
                cards::read(deck_type, &deck, content.title, self.content_count, self.builder)?;
            }
            Err(rejection) => self.builder.end_item(Err(rejection)),
        }
        Ok(())
    }
}

fn read_page(json: &Value, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    let content: StaticContent = params::parse(json)?;
    let Face { text, picture: picture_in_text, .. } = fields::load_face(&content.text, builder);
    let picture = fields::load_picture(&content.file, &content.alt, builder).or(picture_in_text);
    let sound = fields::load_sound(&content.files, builder);
    builder.add_page(BankPage { text, picture, sound })
}
