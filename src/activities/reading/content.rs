//! What a reading holds.

use std::sync::Arc;

use super::tidy;
use crate::base::{Id, PathStep, Severity, msg, text};
use crate::model::markup::{self, MarkupLine};
use crate::model::{
    BankPage, Checker, Control, FieldInput, InputMethod, Items, JsonObject, MediaKind, Picture, RecordHooks, Sound,
    Video, record, walk,
};

/// How many attachments the format allows.
pub const MAX_ATTACHMENTS: usize = 10;
/// A pack that has too many attachments still plays, with up to this many.
const MAX_SHOWN_ATTACHMENTS: usize = 20;

record! {
    /// The content of a reading activity.
    pub struct Reading {
        settings: ReadingSettings => "configuracion".settings();
        text: String => "contenido".alias(&["texto"]).control(Control::Rich).always().hint("hint-reading");
        attachments: Items<Attachment> => "multimedia".count(0, 10);
    }
}

record! {
    pub struct ReadingSettings {
        /// Whether the text is Markdown. Otherwise it is shown as it is typed.
        is_formatted: bool = true => "editorRico";
        allows_pictures: bool = true => "permiteImagenes";
        allows_sounds: bool = true => "permiteAudios";
        allows_videos: bool = true => "permiteVideos";
        max_pictures: i32 = 10 => "maxImagenes".range(1, 10).rare() if |settings| settings.allows_pictures;
    }
}

record! {
    /// A picture, a sound or a video in a reading. Once it has one of them, the editor hides the other two.
    pub struct Attachment {
        id: Id => "id".hidden();
        picture: Option<Picture> => "imagen" if |attachment| attachment.picture.is_some() || attachment.is_empty();
        sound: Option<Sound> => "audio" if |attachment| attachment.sound.is_some() || attachment.is_empty();
        video: Option<Video> => "video".alias(&["videoUrl"])
            if |attachment| attachment.video.is_some() || attachment.is_empty();
        caption: String => "pie".max_chars(200);
        /// The block of text that it follows: a heading, a paragraph or a list, counted from 1.
        after_block: Option<i32> => "trasParrafo".range(0, 999).hint("hint-at-the-end");
    }
}

impl Attachment {
    /// The block of `lines` that it is shown after. That is the last one, unless it names an earlier one.
    pub fn preceding_block(&self, lines: &[MarkupLine]) -> usize {
        let last_block = lines.last().map_or(0, |line| line.block);
        match self.after_block {
            Some(block) => last_block.min(block.max(0) as usize),
            None => last_block,
        }
    }

    /// What it is shown as. If it has several files, the others are ignored.
    fn kind(&self) -> Option<MediaKind> {
        if self.picture.is_some() {
            Some(MediaKind::Picture)
        } else if self.sound.is_some() {
            Some(MediaKind::Sound)
        } else if self.video.is_some() {
            Some(MediaKind::Video)
        } else {
            None
        }
    }

    fn is_empty(&self) -> bool {
        self.kind().is_none()
    }
}

impl Reading {
    pub fn lines(&self) -> Vec<MarkupLine> {
        self.lines_of(&self.text)
    }

    fn lines_of(&self, text: &str) -> Vec<MarkupLine> {
        if self.settings.is_formatted { markup::parse(text) } else { markup::plain_paragraphs(text) }
    }

    fn blocks_of(&self, text: &str) -> Vec<String> {
        let lines = self.lines_of(text);
        let blocks = lines.chunk_by(|first, second| first.block == second.block);
        blocks.map(|lines| lines.iter().map(MarkupLine::text).collect()).collect()
    }

    /// Renumbers what the attachments follow, so that each stays after its paragraph when others come or go above it.
    fn keep_attachments_in_place(&mut self, new_text: &str) {
        if self.attachments.iter().all(|attachment| attachment.after_block.is_none()) {
            return;
        }
        let old_blocks = self.blocks_of(&self.text);
        let new_blocks = self.blocks_of(new_text);
        if old_blocks.len() == new_blocks.len() {
            return;
        }
        let same_at_start = old_blocks.iter().zip(&new_blocks).take_while(|(old, new)| old == new).count();
        let added = new_blocks.len() as i32 - old_blocks.len() as i32;
        for attachment in &mut self.attachments {
            if let Some(block) = attachment.after_block.filter(|block| *block > same_at_start as i32) {
                Arc::make_mut(attachment).after_block = Some(block.saturating_add(added).max(same_at_start as i32));
            }
        }
    }

    /// The attachments that a student sees, each with its index among them all.
    pub fn shown_attachments(&self) -> impl Iterator<Item = (usize, &Arc<Attachment>)> {
        let attachments = self.attachments.iter().enumerate().take(MAX_SHOWN_ATTACHMENTS);
        attachments.filter(|(index, _)| self.allows_attachment(*index))
    }

    /// Adds imported pages to the text, each followed by its picture and its sound.
    pub fn append_pages<'a>(&mut self, pages: impl Iterator<Item = &'a BankPage>) {
        // Imported text is plain, and none of it must be taken for Markdown.
        self.settings.is_formatted = false;
        for page in pages {
            self.text = format!("{}\n\n{}", self.text, page.text).trim().to_owned();
            let block_count = markup::plain_paragraphs(&self.text).len();
            let after_page = Attachment { after_block: Some(block_count as i32), ..Attachment::default() };
            if page.picture.is_some() {
                self.attachments.push(Arc::new(Attachment { picture: page.picture.clone(), ..after_page.clone() }));
            }
            if page.sound.is_some() {
                self.attachments.push(Arc::new(Attachment { sound: page.sound.clone(), ..after_page }));
            }
        }
    }

    /// Whether the settings let the attachment at `index` be shown.
    fn allows_attachment(&self, index: usize) -> bool {
        let Some(kind) = self.attachments[index].kind() else { return false };
        if !self.offers(InputMethod::File(kind)) {
            return false;
        }
        if kind != MediaKind::Picture {
            return true;
        }
        let pictures_so_far = self.attachments[..=index].iter().filter(|other| other.picture.is_some()).count();
        pictures_so_far as i64 <= i64::from(self.settings.max_pictures)
    }

    fn warn_of_hidden_attachments(&self, checker: &mut Checker<'_>) {
        for (index, attachment) in self.attachments.iter().enumerate().take(MAX_ATTACHMENTS) {
            if !attachment.is_empty() && !self.allows_attachment(index) {
                let item = PathStep::Item { index, noun: attachment.noun() };
                checker.add(Severity::Warning, "multimedia", &[item], msg!("problem-attachment-hidden"));
            }
        }
    }

    /// A link that is not to the web will not open, and one that is needs a connection.
    fn warn_of_links(&self, checker: &mut Checker<'_>) {
        let spans = self.lines().into_iter().flat_map(|line| line.spans);
        let links: Vec<_> = spans.filter_map(|span| span.link).collect();
        if let Some(refused) = links.iter().find(|address| !text::is_web_address(address)) {
            checker.warning("contenido", msg!("link-refused-detail", address = text::excerpt(refused, 60)));
        } else if !links.is_empty() {
            checker.warning("contenido", msg!("problem-needs-internet"));
        }
    }
}

impl RecordHooks for Reading {
    fn normalize_json(&self, json: &mut JsonObject) {
        tidy::gather_attachments(json);
    }

    fn check(&self, checker: &mut Checker<'_>) {
        if self.text.trim().is_empty() && self.attachments.iter().all(|attachment| attachment.is_empty()) {
            checker.error("contenido", msg!("problem-empty"));
        }
        self.warn_of_hidden_attachments(checker);
        self.warn_of_links(checker);
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        let attachments = pictures.iter().map(|picture| Attachment {
            id: Id::short(),
            picture: Some(picture.clone()),
            ..Attachment::default()
        });
        walk::append_replacing_blanks(&mut self.attachments, attachments);
    }

    fn before_set(&mut self, key: &str, new_value: &FieldInput) {
        if let ("contenido", FieldInput::Text(new_text)) = (key, new_value) {
            self.keep_attachments_in_place(new_text);
        }
    }

    /// A picture stands between two blocks, so one that is asked for inside a paragraph goes after it.
    fn insert_pictures_in_text(&mut self, pictures: &[Picture], offset: usize) {
        let text_before = self.text.get(..offset).unwrap_or(&self.text);
        let block = self.blocks_of(text_before).len() as i32;
        self.append_pictures(pictures);
        for attachment in self.attachments.iter_mut().rev().take(pictures.len()) {
            Arc::make_mut(attachment).after_block = Some(block);
        }
    }

    fn offers(&self, offer: InputMethod) -> bool {
        match offer {
            InputMethod::Formatting => self.settings.is_formatted,
            InputMethod::File(MediaKind::Picture) => self.settings.allows_pictures,
            InputMethod::File(MediaKind::Sound) => self.settings.allows_sounds,
            InputMethod::File(_) | InputMethod::Address => self.settings.allows_videos,
        }
    }
}

impl RecordHooks for ReadingSettings {}

impl RecordHooks for Attachment {
    fn noun(&self) -> &'static str {
        "noun-attachment"
    }

    fn check(&self, checker: &mut Checker<'_>) {
        let has_each_file = [self.picture.is_some(), self.sound.is_some(), self.video.is_some()];
        let file_count = has_each_file.into_iter().filter(|has_file| *has_file).count();
        if file_count == 0 {
            checker.warning("imagen", msg!("problem-attachment-empty"));
        } else if file_count > 1 {
            checker.warning("imagen", msg!("problem-attachment-several"));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::MediaRef;

    #[test]
    fn a_picture_goes_where_the_cursor_is_and_stays_after_its_paragraph() {
        let picture = Picture { file: MediaRef::hashed("0", "png"), description: String::new() };
        let mut reading = Reading { text: "Uno\n\nDos\n\nTres".into(), ..Reading::default() };
        reading.insert_pictures_in_text(&[picture], "Uno\n\nDo".len());
        for (text, block) in [
            ("Uno\n\nDos\n\nTres", 2),
            ("# Cero\n\nUno\n\nDos\n\nTres", 3),
            ("# Cero\n\nUno\n\nDos\n\nY medio\n\nTres", 3),
            ("# Cero\n\nDos\n\nY medio\n\nTres", 2),
            ("# Cero\n\nY medio\n\nTres", 1),
        ] {
            reading.before_set("contenido", &FieldInput::Text(text.into()));
            reading.text = text.into();
            assert_eq!(reading.attachments[0].after_block, Some(block), "{text}");
        }
    }
}
