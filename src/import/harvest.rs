//! What an import found, and what the readers gather it with.

use std::collections::HashMap;
use std::fmt;
use std::sync::Arc;

use super::table::Overview;
use crate::activities::{Activity, KindInfo};
use crate::base::encoding::Encoding;
use crate::base::{Lang, Message, files, limits, msg, text};
use crate::media::{Blob, MediaStore, Progress, ingest, jobs};
use crate::model::{Bank, Losses, MediaKind, MediaRef, Page, Pair, Picture, Question, Sound};
use crate::pack::container::{self, Container};
use crate::pack::{self, Bundle, Pack};

pub const TRIVIA: &str = "trivia_simple";
pub const MATCHING: &str = "drag_and_drop";
pub const MEMORY: &str = "memoria";
const READING: &str = "informativo";
/// The files that one reading can hold.
const ATTACHMENTS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    /// It has no right answer, which the teacher can mark in the editor.
    Unmarked,
    LeftOut,
    /// It is kept without some part, or by a guess.
    Changed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Note {
    pub fate: Fate,
    /// `None` is the file as a whole.
    pub place: Option<Message>,
    pub message: Message,
}

/// What becomes one activity.
#[derive(Clone)]
pub struct Lot {
    pub kind: &'static KindInfo,
    pub bank: Bank,
}

#[derive(Default)]
pub struct Harvest {
    /// The translation key of the format's name.
    pub format: &'static str,
    pub title: String,
    pub author: String,
    pub license: String,
    pub language: Option<String>,
    pub lots: Vec<Lot>,
    pub media: MediaStore,
    pub notes: Vec<Note>,
    /// How many of the file's own items are in, unmarked ones apart: its questions, cards or activities.
    pub kept: usize,
    /// A right answer that could be an option's position or its text, with nothing to settle it.
    pub doubt: Option<Note>,
    /// How a text was read, and each table.
    pub encoding: Option<Encoding>,
    pub separator: Option<String>,
    pub tables: Vec<Overview>,
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.iter().try_for_each(|place| write!(f, "{place}: "))?;
        self.message.fmt(f)
    }
}

impl Harvest {
    pub fn count(&self, fate: Fate) -> usize {
        self.notes.iter().filter(|note| note.fate == fate).count()
    }

    pub fn drop_unmarked(&mut self) {
        for lot in &mut self.lots {
            lot.bank.questions.retain(|question| !question.right_faces().is_empty());
        }
        self.lots.retain(|lot| lot.bank.size() + lot.bank.pages.len() > 0);
    }

    /// The same file always gives the same pack, ids included. With `kind`, all questions and pairs become that.
    pub fn bundle(&self, kind: Option<&KindInfo>, losses: &mut Losses) -> Bundle {
        let activity = |lot: &Lot| {
            let activity =
                Activity::of_bank(kind.filter(|_| lot.bank.size() > 0).unwrap_or(lot.kind), &lot.bank, losses)?;
            let title = if activity.title.is_empty() { text::excerpt(&self.title, 99) } else { activity.title };
            Some(Arc::new(Activity { title, ..activity }))
        };
        let mut pack = Pack {
            title: self.title.clone(),
            author: self.author.clone(),
            license: self.license.clone(),
            language: self.language.clone().unwrap_or_else(|| Lang::current().code().into()),
            activities: self.lots.iter().filter_map(activity).collect(),
            ..Pack::default()
        };
        pack.id = pack.derived_id();
        pack::assign_ids(&mut pack);
        Bundle { pack, media: self.media.clone() }
    }
}

pub struct Reaper<'a> {
    pub harvest: &'a mut Harvest,
    /// Where the files that the source names are.
    pub files: Option<Box<dyn Container>>,
    progress: &'a Progress,
    place: Option<Message>,
    /// The first lot that new items may still join.
    open: usize,
    heading: (String, String),
    items: usize,
    bytes: u64,
    taken: HashMap<(String, MediaKind), Result<MediaRef, Message>>,
}

impl<'a> Reaper<'a> {
    pub fn new(harvest: &'a mut Harvest, progress: &'a Progress) -> Self {
        let (heading, taken) = Default::default();
        Self { harvest, files: None, progress, place: None, open: 0, heading, items: 0, bytes: 0, taken }
    }

    /// Moves on to the item at `place`. Fails once the job is cancelled or a limit is passed.
    pub fn at(&mut self, place: Message, done: usize, total: usize) -> Result<(), Message> {
        self.place = Some(place);
        self.progress.report(done, total)?;
        self.within_limits()
    }

    pub fn finish(self) -> Result<(), Message> {
        self.within_limits()
    }

    fn within_limits(&self) -> Result<(), Message> {
        match () {
            () if self.items > limits::ITEMS || self.harvest.notes.len() > 4 * limits::ITEMS => {
                Err(msg!("limit-items", limit = limits::ITEMS))
            }
            () if self.harvest.lots.len() > limits::ACTIVITIES => {
                Err(msg!("limit-activities", limit = limits::ACTIVITIES))
            }
            () if self.bytes > limits::IMPORTED_BYTES => Err(files::too_large(limits::IMPORTED_BYTES)),
            () => Ok(()),
        }
    }

    pub fn note(&mut self, fate: Fate, message: Message) {
        let note = Note { fate, place: self.place.clone(), message };
        if fate != Fate::Changed || !self.harvest.notes.iter().rev().take(8).any(|other| *other == note) {
            self.harvest.notes.push(note);
        }
    }

    pub fn changed(&mut self, message: Message) {
        self.note(Fate::Changed, message);
    }

    pub fn doubt(&mut self, message: Message) {
        self.harvest.doubt.get_or_insert(Note { fate: Fate::Unmarked, place: self.place.clone(), message });
    }

    /// Says something of the whole file, once.
    pub fn remark(&mut self, message: Message) {
        let general = self.harvest.notes.iter().take_while(|note| note.place.is_none()).count();
        if !self.harvest.notes[..general].iter().any(|note| note.message == message) {
            self.harvest.notes.insert(general, Note { fate: Fate::Changed, place: None, message });
        }
    }

    /// Ends one of the file's own items: kept, or left out for this reason.
    pub fn settle(&mut self, outcome: Result<(), Message>) {
        match outcome {
            Ok(()) => self.harvest.kept += 1,
            Err(cause) => {
                self.note(if cause.key.starts_with("unmarked-") { Fate::Unmarked } else { Fate::LeftOut }, cause)
            }
        }
    }

    /// What comes next goes in new activities, with this title and these instructions.
    pub fn begin(&mut self, title: &str, instructions: &str) {
        (self.open, self.heading) = (self.harvest.lots.len(), (text::excerpt(title, 99), instructions.to_owned()));
    }

    fn lot(&self, kind: &str) -> Lot {
        let (title, instructions) = self.heading.clone();
        Lot {
            kind: KindInfo::find(kind).expect("importers name known kinds"),
            bank: Bank { title, instructions, ..Bank::default() },
        }
    }

    pub fn has(&self, kind: &str) -> bool {
        self.harvest.lots[self.open..].iter().any(|lot| lot.kind.key == kind)
    }

    /// The open activity of this kind.
    pub fn bank(&mut self, kind: &str) -> &mut Bank {
        let found =
            self.harvest.lots[self.open..].iter().rposition(|lot| lot.kind.key == kind).map(|at| self.open + at);
        let index = found.unwrap_or(self.harvest.lots.len());
        let new = found.is_none().then(|| self.lot(kind));
        self.harvest.lots.extend(new);
        &mut self.harvest.lots[index].bank
    }

    pub fn add_question(&mut self, question: Question) {
        self.items += 1;
        self.bytes += (question.text.len() + question.explanation.len() + question.category.len()) as u64;
        self.bank(TRIVIA).questions.push(Arc::new(question));
    }

    pub fn add_pair(&mut self, kind: &str, pair: Pair) -> Result<(), Message> {
        if pair.faces.iter().any(|face| face.is_blank()) {
            return Err(msg!("left-half-pair"));
        }
        self.items += 1;
        self.bytes += (pair.faces[0].text.len() + pair.faces[1].text.len()) as u64;
        self.bank(kind).pairs.push(pair);
        self.within_limits()
    }

    /// Pairs that are an activity by themselves, among questions that are another.
    pub fn add_matching(&mut self, title: &str, instructions: &str, pairs: Vec<Pair>) -> Result<(), Message> {
        let (count, bank) = (pairs.len(), Bank::of_pairs(pairs.into_iter()));
        if bank.pairs.is_empty() {
            return Err(msg!("left-half-pair"));
        } else if bank.pairs.len() < count {
            self.changed(msg!("changed-spare-answers", count = count - bank.pairs.len()));
        }
        self.items += bank.pairs.len();
        let title = text::excerpt(if title.is_empty() { instructions } else { title }, 99);
        let lot = Lot { bank: Bank { title, instructions: instructions.to_owned(), ..bank }, ..self.lot(MATCHING) };
        self.harvest.lots.push(lot);
        Ok(())
    }

    pub fn add_page(&mut self, page: Page) -> Result<(), Message> {
        let files = |page: &Page| usize::from(page.picture.is_some()) + usize::from(page.sound.is_some());
        if page.text.trim().is_empty() && files(&page) == 0 {
            return Err(msg!("left-empty"));
        }
        self.items += 1;
        let pages = &self.bank(READING).pages;
        if pages.iter().map(files).sum::<usize>() + files(&page) > ATTACHMENTS || pages.len() >= 100 {
            let lot = self.lot(READING);
            self.harvest.lots.push(lot);
        }
        self.bank(READING).pages.push(page);
        Ok(())
    }

    /// The picture with this path, address or `data:` URI. One that cannot be had is noted.
    pub fn picture(&mut self, name: &str, description: &str) -> Option<Picture> {
        self.file(name, None, MediaKind::Picture)
            .map(|file| Picture { file, description: description.trim().to_owned() })
    }

    pub fn sound(&mut self, name: &str) -> Option<Sound> {
        self.file(name, None, MediaKind::Sound).map(Sound)
    }

    /// `inline` is its content as a `data:` URI, when the source carries it.
    pub fn file(&mut self, name: &str, inline: Option<&str>, kind: MediaKind) -> Option<MediaRef> {
        let name = Some(name.trim()).filter(|name| !name.is_empty())?;
        let key = (inline.unwrap_or(name).to_owned(), kind);
        let outcome = self.taken.get(&key).cloned().unwrap_or_else(|| self.take(inline.unwrap_or(name), kind));
        self.taken.insert(key, outcome.clone());
        let failed =
            |cause: Message| self.changed(msg!("changed-no-file", name = text::excerpt(name, 50), cause = cause));
        outcome.map_err(failed).ok()
    }

    fn take(&mut self, name: &str, kind: MediaKind) -> Result<MediaRef, Message> {
        self.within_limits()?;
        let (_, blob) = match &mut self.files {
            _ if name.starts_with("data:") => container::decode_inline(name)?,
            _ if text::is_web_address(&name.replace(' ', "%20")) => return Err(msg!("media-on-the-web")),
            Some(files) => container::locate(&name.into(), &mut **files)
                .map_err(|cause| if cause.key == "media-missing" { msg!("import-file-missing") } else { cause })?,
            None => return Err(msg!("import-file-missing")),
        };
        let prepared = jobs::contain(|| ingest::prepare(blob.bytes()?))?;
        if prepared.format.kind != kind {
            return Err(msg!(if kind == MediaKind::Sound { "media-bad-sound" } else { "media-bad-picture" }));
        }
        let file = prepared.name();
        self.bytes += prepared.bytes.len() as u64;
        self.harvest.media.insert(file.clone(), Blob::of_bytes(prepared.bytes));
        Ok(file)
    }
}
