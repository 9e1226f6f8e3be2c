//! What the page does with all that happens in a session.

use egui::Context;

use super::journal::Journal;
use crate::base::{SeededRng, files, page};
use crate::classwork::session::{ProgressEvent, Surroundings};
use crate::media::sound::BrowserOutput;
use crate::media::{Blob, Format, Speaker};
use crate::model::MediaKind;

const MUTED_KEY: &str = "ludoteca/muted";

pub struct PageServices {
    pub speaker: Speaker,
    pub sound_output: BrowserOutput,
    /// The journal of the student who is playing.
    pub journal: Option<Journal>,
    /// Whether the journal has changed since it was last stored.
    pub is_journal_changed: bool,
    /// Whether an answer or the end of a round has yet to be reported to the LMS.
    pub has_new_result: bool,
    rng: SeededRng,
}

impl PageServices {
    pub fn new() -> Self {
        let (sound_output, mut speaker) = BrowserOutput::with_speaker();
        speaker.set_muted(page::read_stored(MUTED_KEY).is_some_and(|stored| stored == "true"));
        let rng = SeededRng::new(rand::random());
        Self { speaker, sound_output, journal: None, is_journal_changed: false, has_new_result: false, rng }
    }
}

impl Surroundings for PageServices {
    fn speaker(&self) -> &Speaker {
        &self.speaker
    }

    fn next_seed(&mut self) -> u64 {
        self.rng.next_seed()
    }

    fn keep(&mut self, event: ProgressEvent<'_>) {
        self.is_journal_changed = true;
        self.has_new_result |= matches!(event, ProgressEvent::Answered { .. } | ProgressEvent::RoundFinished { .. });
        if let Some(journal) = &mut self.journal {
            journal.record(event);
        }
    }

    fn save_media(&mut self, _ctx: &Context, title: &str, file: Blob) {
        let Ok(bytes) = file.bytes() else { return };
        let Some(format) = Format::sniff(&bytes) else { return };
        let is_picture = format.kind == MediaKind::Picture;
        let extension = if is_picture { Format::PNG.extension } else { format.extension };
        page::offer_file(&format!("{}.{extension}", files::safe_name(title)), format.mime, &bytes, is_picture);
    }

    fn toggle_mute(&mut self, _ctx: &Context) {
        self.speaker.set_muted(!self.speaker.is_muted());
        page::write_stored(MUTED_KEY, &self.speaker.is_muted().to_string());
    }
}
