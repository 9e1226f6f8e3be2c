//! Gathers the items, media and notes that a reader finds, within the limits.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::doubt::{self, Assumptions, Doubt, Reading};
use super::imported::{ImportNote, Imported, ImportedActivity, NoteKind, activity_title};
use super::media_loading;
use super::rejection::{ItemOutcome, Rejection};
use crate::activities::{Activity, Content};
use crate::activities::{KindInfo, MATCHING, READING, TRIVIA};
use crate::base::{ErrorKind, Message, Progress, files, limits, msg, t, text};
use crate::desktop::media_import::PreparedMedia;
use crate::media::Blob;
use crate::model::Losses;
use crate::model::Video;
use crate::model::walk;
use crate::model::{Bank, BankPage, Face, MediaKind, MediaRef, Pair, Picture, Question, Sound, TypedAnswerSettings};
use crate::pack::container::MediaContainer;
use image::RgbaImage;
use std::mem;

/// What one reading activity can hold. Further pages start another.
const FILES_PER_READING: usize = 10;
const PAGES_PER_READING: usize = 100;
const MAX_NOTES: usize = 4 * limits::ITEMS;
/// How many of the latest notes are searched, so that one item does not report the same change twice.
const RECENT_NOTES: usize = 8;

/// What every reader writes to.
///
/// A reader calls [`Self::begin_item`] for each question, card or activity of its file, adds what the item holds,
/// and hands the outcome to [`Self::end_item`]. The methods that convert questions, blanks and rich text are in
/// `questions.rs`, `blanks.rs` and `rich_text.rs`.
pub struct ImportBuilder<'a> {
    pub imported: Imported,
    /// The folder or zip that has the pictures and sounds which the file names. Pasted text has none.
    pub media_files: Option<Box<dyn MediaContainer>>,
    pub progress: &'a Progress,
    assumptions: &'a Assumptions,
    /// Where in the file the current item is, for its notes.
    place: Option<Message>,
    /// The index of the first activity that new items may still join.
    first_open_activity: usize,
    /// The title and instructions of the activities that are started from now on.
    title: String,
    instructions: String,
    /// The indices of the activities whose way of comparing typed answers some question depends on.
    settled_activities: HashSet<usize>,
    /// The indices of the activities that hold only typed questions which could not join the others.
    activities_apart: HashSet<usize>,
    /// Why no question can be made of the current item: it lacks something that it needs.
    pub missing_part: Option<Message>,
    /// When the video that is being read asks the current item. Only questions can be asked there.
    pub video_second: Option<f64>,
    /// The picture that regions were last cut from, so that it is decoded once for them all.
    pub decoded_picture: Option<(MediaRef, RgbaImage)>,
    /// The files that were loaded for the current item, other than the pictures that regions were cut from.
    pub item_files: HashSet<MediaRef>,
    item_count: usize,
    /// The size of the texts and media gathered so far.
    byte_count: u64,
    /// What came of loading each media source, so that one that many items name is loaded once.
    loaded_media: HashMap<(String, MediaKind), Result<MediaRef, Message>>,
}

impl<'a> ImportBuilder<'a> {
    pub fn new(assumptions: &'a Assumptions, progress: &'a Progress) -> Self {
        Self {
            imported: Imported::default(),
            media_files: None,
            progress,
            assumptions,
            place: None,
            first_open_activity: 0,
            title: String::new(),
            instructions: String::new(),
            settled_activities: HashSet::new(),
            activities_apart: HashSet::new(),
            missing_part: None,
            video_second: None,
            decoded_picture: None,
            item_files: HashSet::new(),
            item_count: 0,
            byte_count: 0,
            loaded_media: HashMap::new(),
        }
    }

    /// Moves on to the item at `place`. Fails once the job is cancelled or a limit is passed.
    pub fn begin_item(&mut self, place: Message, done: usize, total: usize) -> Result<(), Message> {
        self.place = Some(place);
        self.missing_part = None;
        self.item_files.clear();
        self.progress.report(done, total)?;
        self.check_limits()
    }

    /// Counts the current item as kept, or notes why it is not.
    pub fn end_item(&mut self, outcome: ItemOutcome) {
        let Err(rejection) = outcome else {
            self.imported.kept_count += 1;
            return;
        };
        let kind = match rejection {
            Rejection::Unmarked(_) => NoteKind::Unmarked,
            Rejection::LeftOut(_) | Rejection::OverLimit(_) => NoteKind::LeftOut,
        };
        let note = self.note_on_item(kind, rejection.into_message());
        self.imported.notes.push(note);
    }

    pub fn finish(mut self) -> Result<Imported, Message> {
        self.check_limits()?;
        for activity in &mut self.imported.activities {
            if let Some(whole) = &activity.whole {
                activity.bank = whole.to_bank(&mut Losses::default());
            }
        }
        Ok(self.imported)
    }

    fn check_limits(&self) -> Result<(), Message> {
        if self.item_count > limits::ITEMS || self.imported.notes.len() > MAX_NOTES {
            return Err(msg!("limit-items", limit = limits::ITEMS).with_kind(ErrorKind::OverLimit));
        }
        if self.imported.activities.len() > limits::ACTIVITIES {
            return Err(msg!("limit-activities", limit = limits::ACTIVITIES).with_kind(ErrorKind::OverLimit));
        }
        if self.byte_count > limits::IMPORTED_BYTES {
            return Err(files::too_large(limits::IMPORTED_BYTES));
        }
        Ok(())
    }

    fn note_on_item(&self, kind: NoteKind, message: Message) -> ImportNote {
        ImportNote { kind, place: self.place.clone(), message }
    }

    /// Notes that the current item is kept without some part, or by a guess.
    pub fn note_change(&mut self, message: Message) {
        let note = self.note_on_item(NoteKind::Changed, message);
        let is_repeated = self.imported.notes.iter().rev().take(RECENT_NOTES).any(|recent| *recent == note);
        if !is_repeated {
            self.imported.notes.push(note);
        }
    }

    /// Notes that the current item loaded a file which none of the activities from `first_activity` on shows.
    pub fn note_unused_files(&mut self, first_activity: usize) {
        let mut unused = mem::take(&mut self.item_files);
        for imported in &self.imported.activities[first_activity..] {
            let Some(mut activity) = imported.to_activity(None, &mut Losses::default()) else { continue };
            walk::rename_media(&mut activity, &mut |file, _| {
                unused.remove(file);
                None
            });
        }
        if !unused.is_empty() {
            self.note_change(msg!("changed-more-media"));
        }
    }

    /// Notes text that belongs to no item, such as a title.
    pub fn note_stray_text(&mut self, stray: &str) {
        self.note_change(msg!("changed-stray", text = text::excerpt(stray, 50)));
    }

    /// Notes something about the whole file, once, after the other such notes.
    pub fn note_on_file(&mut self, message: Message) {
        let notes = &mut self.imported.notes;
        let file_notes = notes.iter().take_while(|note| note.place.is_none()).count();
        let is_repeated = notes[..file_notes].iter().any(|note| note.message == message);
        if !is_repeated {
            notes.insert(file_notes, ImportNote { kind: NoteKind::Changed, place: None, message });
        }
    }

    /// Keeps the first ambiguous answer key of the file, as the example to ask the teacher about.
    pub fn note_ambiguous_key(&mut self, message: Message) {
        if self.imported.ambiguous_key.is_none() {
            self.imported.ambiguous_key = Some(self.note_on_item(NoteKind::Unmarked, message));
        }
    }

    /// Asks the teacher how to read something that the file does not settle. One answer holds for the whole file.
    ///
    /// Until there is an answer, the first reading stands in, so that the preview can show the rest.
    pub fn ask<R: Reading>(&mut self, question: Message) -> R {
        let chosen = doubt::assumed::<R>(self.assumptions);
        if !self.imported.doubts.iter().any(|doubt| doubt.topic == R::TOPIC) {
            self.imported.doubts.push(Doubt::new(self.place.clone(), question, chosen));
        }
        chosen.unwrap_or(R::ALL[0])
    }

    /// Like [`Self::ask`], for a choice that changes no answer key, so that `usual` holds until the teacher picks another.
    pub fn offer<R: Reading>(&mut self, question: Message, usual: R) -> R {
        let chosen = doubt::assumed::<R>(self.assumptions).unwrap_or(usual);
        self.imported.doubts.push(Doubt::new(None, question, Some(chosen)));
        chosen
    }

    /// Runs `add` with another title and other instructions, and then goes on with the current section.
    pub fn with_other_title<T>(&mut self, title: &str, instructions: &str, add: impl FnOnce(&mut Self) -> T) -> T {
        let title = mem::replace(&mut self.title, activity_title(title));
        let instructions = mem::replace(&mut self.instructions, instructions.to_owned());
        let result = add(self);
        self.title = title;
        self.instructions = instructions;
        result
    }

    /// The activities of the current section.
    pub fn open_activities(&mut self) -> &mut [ImportedActivity] {
        &mut self.imported.activities[self.first_open_activity..]
    }

    /// Adds an activity with this content, and with the section's title and instructions.
    pub fn push_whole(&mut self, content: Content) {
        let activity = Activity {
            title: self.title.clone(),
            instructions: self.instructions.clone(),
            ..Activity::of_content(content)
        };
        self.imported.activities.push(ImportedActivity::of_whole(activity));
    }

    /// Counts items that were added to an activity, and fails once they are too many.
    pub fn count_items(&mut self, count: usize) -> ItemOutcome {
        self.item_count += count;
        self.check_limits().map_err(Rejection::OverLimit)
    }

    /// Closes the open activities. The next items go in new ones, with this title and these instructions.
    pub fn begin_section(&mut self, title: &str, instructions: &str) {
        self.first_open_activity = self.imported.activities.len();
        self.title = activity_title(title);
        self.instructions = instructions.to_owned();
    }

    /// Adds an empty activity, and returns its index.
    fn start_activity(&mut self, kind: &'static KindInfo) -> usize {
        let bank = Bank { title: self.title.clone(), instructions: self.instructions.clone(), ..Bank::default() };
        self.imported.activities.push(ImportedActivity { kind, bank, whole: None });
        self.imported.activities.len() - 1
    }

    /// The index of the last activity of this kind in the current section.
    fn find_open_activity(&self, kind: &KindInfo) -> Option<usize> {
        let activities = &self.imported.activities;
        let is_open = |index: &usize| activities[*index].kind.key == kind.key && !self.activities_apart.contains(index);
        (self.first_open_activity..activities.len()).rfind(is_open)
    }

    pub fn has_open_activity(&self, kind: &KindInfo) -> bool {
        self.find_open_activity(kind).is_some()
    }

    /// The bank that new items of this kind go in. Starts an activity if the current section has none.
    pub fn open_bank(&mut self, kind: &'static KindInfo) -> &mut Bank {
        let index = match self.find_open_activity(kind) {
            Some(index) => index,
            None => self.start_activity(kind),
        };
        &mut self.imported.activities[index].bank
    }

    /// Stores a finished question. Readers call `add_question`, which converts and checks its answers first.
    ///
    /// `settings` says how its typed answer must be compared, unless that makes no difference to it.
    pub fn push_question(&mut self, mut question: Question, settings: Option<TypedAnswerSettings>) {
        question.second = self.video_second;
        self.item_count += 1;
        self.byte_count += (question.text.len() + question.explanation.len() + question.category.len()) as u64;
        let bank = match settings {
            Some(settings) => self.open_bank_comparing(settings),
            None => self.open_bank(TRIVIA),
        };
        bank.push(Arc::new(question));
    }

    /// An activity compares all its typed answers in one way, so those that need another way go in another activity.
    fn open_bank_comparing(&mut self, settings: TypedAnswerSettings) -> &mut Bank {
        let activities = &self.imported.activities;
        let suits = |index: &usize| {
            let is_free = !self.settled_activities.contains(index);
            activities[*index].kind.key == TRIVIA.key && (is_free || activities[*index].bank.typed_answers == settings)
        };
        let index = match (self.first_open_activity..activities.len()).rfind(suits) {
            Some(index) => index,
            None if self.has_open_activity(TRIVIA) => self.start_activity_apart(settings),
            None => self.start_activity(TRIVIA),
        };
        self.settled_activities.insert(index);
        let bank = &mut self.imported.activities[index].bank;
        bank.typed_answers = settings;
        bank
    }

    fn start_activity_apart(&mut self, settings: TypedAnswerSettings) -> usize {
        self.note_on_file(msg!("changed-case-apart"));
        let title = if self.title.is_empty() { &self.imported.title } else { &self.title };
        let suffix = if settings.distinguishes_case { t!("title-case-counts") } else { t!("title-case-ignored") };
        let title = format!("{} {suffix}", text::excerpt(title, 60));
        let index = self.start_activity(TRIVIA);
        self.imported.activities[index].bank.title = title.trim().to_owned();
        self.activities_apart.insert(index);
        index
    }

    pub fn add_pair(&mut self, kind: &'static KindInfo, pair: Pair) -> ItemOutcome {
        if pair.faces.iter().any(Face::is_blank) {
            return Err(Rejection::LeftOut(msg!("left-half-pair")));
        }
        self.item_count += 1;
        self.byte_count += (pair.faces[0].text.len() + pair.faces[1].text.len()) as u64;
        self.open_bank(kind).push(pair);
        self.check_limits().map_err(Rejection::OverLimit)
    }

    /// Adds a matching question as an activity by itself, apart from the questions around it.
    pub fn add_matching(&mut self, title: &str, instructions: &str, pairs: Vec<Pair>) -> ItemOutcome {
        let offered = pairs.len();
        let mut bank = Bank::of_pairs(pairs.into_iter());
        let complete = bank.items.len();
        if complete == 0 {
            return Err(Rejection::LeftOut(msg!("left-half-pair")));
        }
        if complete < offered {
            self.note_change(msg!("changed-spare-answers", count = offered - complete));
        }
        self.item_count += complete;
        bank.title = activity_title(if title.is_empty() { instructions } else { title });
        bank.instructions = instructions.to_owned();
        self.imported.activities.push(ImportedActivity { kind: MATCHING, bank, whole: None });
        Ok(())
    }

    pub fn add_page(&mut self, page: BankPage) -> ItemOutcome {
        if page.text.trim().is_empty() && file_count(&page) == 0 {
            return Err(Rejection::LeftOut(msg!("left-empty")));
        }
        self.item_count += 1;
        let bank = self.open_bank(READING);
        let files_so_far: usize = bank.pages().map(file_count).sum();
        let is_full = files_so_far + file_count(&page) > FILES_PER_READING || bank.items.len() >= PAGES_PER_READING;
        if is_full {
            self.start_activity(READING);
        }
        self.open_bank(READING).push(page);
        Ok(())
    }

    /// Loads the picture with this path or `data:` URI, as [`Self::load_media`] does.
    pub fn load_picture(&mut self, name: &str, description: &str) -> Option<Picture> {
        let file = self.load_media(name, None, MediaKind::Picture)?;
        Some(Picture { file, description: description.trim().to_owned() })
    }

    pub fn load_sound(&mut self, name: &str) -> Option<Sound> {
        self.load_media(name, None, MediaKind::Sound).map(Sound)
    }

    /// A video on the web is kept as its address.
    pub fn load_video(&mut self, name: &str) -> Option<Video> {
        if text::is_web_address(name) {
            return Some(Video(name.into()));
        }
        self.load_media(name, None, MediaKind::Video).map(Video)
    }

    /// Adds a media file to the import. One that cannot be loaded is noted, and an empty name is no file.
    ///
    /// `embedded` is its content as a `data:` URI, when the imported file carries it.
    pub fn load_media(&mut self, name: &str, embedded: Option<&str>, kind: MediaKind) -> Option<MediaRef> {
        let name = name.trim();
        if name.is_empty() {
            return None;
        }
        match self.load_once(embedded.unwrap_or(name), kind) {
            Ok(file) => {
                self.item_files.insert(file.clone());
                Some(file)
            }
            Err(cause) => {
                self.note_change(msg!("changed-no-file", name = text::excerpt(name, 50), cause = cause));
                None
            }
        }
    }

    fn load_once(&mut self, source: &str, kind: MediaKind) -> Result<MediaRef, Message> {
        let cache_key = (source.to_owned(), kind);
        if let Some(outcome) = self.loaded_media.get(&cache_key) {
            return outcome.clone();
        }
        let outcome = self.load_and_store(source, kind);
        self.loaded_media.insert(cache_key, outcome.clone());
        outcome
    }

    fn load_and_store(&mut self, source: &str, kind: MediaKind) -> Result<MediaRef, Message> {
        self.check_limits()?;
        let prepared = media_loading::load(source, kind, &mut self.media_files, self.progress)?;
        self.store_media(prepared)
    }

    /// Adds a file to the import, unless that has passed its limits.
    pub fn store_media(&mut self, prepared: PreparedMedia) -> Result<MediaRef, Message> {
        self.check_limits()?;
        let file = prepared.name();
        self.byte_count += prepared.bytes.len() as u64;
        self.imported.media.insert(file.clone(), Blob::of_bytes(prepared.bytes));
        Ok(file)
    }
}

fn file_count(page: &BankPage) -> usize {
    match (&page.picture, &page.sound) {
        (Some(_), Some(_)) => 2,
        (Some(_), None) | (None, Some(_)) => 1,
        (None, None) => 0,
    }
}
