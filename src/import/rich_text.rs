//! Text that came with markup, and the loading of the media that it showed.

use super::builder::ImportBuilder;

use crate::base::{msg, text};
use crate::formula;
use crate::model::question::{ExtraPicture, MAX_MORE_PICTURES};
use crate::model::{Face, MediaKind, MediaRef, Picture};
use crate::model::{Question, Sound};
use std::sync::Arc;

/// The plain text of some HTML or Markdown, and the media that was in it.
#[derive(Debug, Default)]
pub struct RichText {
    pub text: String,
    pub pictures: Vec<LinkedPicture>,
    /// The source of each sound.
    pub sounds: Vec<String>,
    /// Whether it had a video or an embedded page, which cannot be kept.
    pub has_other_media: bool,
    /// Whether `text` has marks around words that were underlined or otherwise stood out.
    pub has_marked_words: bool,
    /// Whether it had an equation that `text` lacks.
    pub has_unread_equation: bool,
}

impl RichText {
    /// Takes other programs' ways of marking LaTeX for formulas, and notes one that cannot be typeset.
    pub fn with_formulas_checked(mut self) -> Self {
        self.text = formula::with_own_delimiters(&self.text);
        self.has_unread_equation |= formula::first_problem(&self.text).is_some();
        self
    }
}

/// Goes around underlined words, since a question's text has no formatting.
pub const UNDERLINE_MARK: char = '_';

/// Puts `mark` on both sides of `words`, inside any spaces at their ends.
pub fn mark_words(words: &str, mark: char) -> String {
    let (before, rest) = words.split_at(words.len() - words.trim_start().len());
    let (inside, after) = rest.split_at(rest.trim_end().len());
    format!("{before}{mark}{inside}{mark}{after}")
}

/// Whether a question is about the words that it has in bold or in italics. Otherwise their type is only decoration.
pub fn speaks_of_bold_or_italics(wording: &str) -> bool {
    let folded = text::fold(wording);
    ["negrita", "negrilla", "cursiva", "destacad", "resaltad", "in bold", "italic"]
        .iter()
        .any(|word| folded.contains(word))
}

/// A picture that a text shows, not yet loaded.
#[derive(Debug)]
pub struct LinkedPicture {
    pub source: String,
    pub description: String,
}

/// Given a file's name, returns its content as a `data:` URI if the imported file carries it.
pub type FindEmbedded<'a> = &'a dyn Fn(&str) -> Option<String>;

impl ImportBuilder<'_> {
    /// The text with its first picture.
    pub fn load_face(&mut self, rich: &RichText) -> Face {
        self.load_face_with_embedded(rich, &|_| None)
    }

    /// Like [`Self::load_face`], for a format that carries its pictures beside the text.
    pub fn load_face_with_embedded(&mut self, rich: &RichText, find_embedded: FindEmbedded<'_>) -> Face {
        if rich.pictures.len() > 1 || rich.has_other_media {
            self.note_change(msg!("changed-more-media"));
        }
        self.note_formatting(rich);
        let mut face = Face::of_text(&rich.text);
        if let Some(first) = rich.pictures.first()
            && let Some(file) = self.load_linked_media(&first.source, find_embedded, MediaKind::Picture)
        {
            face.picture = Some(Picture { file, description: first.description.trim().to_owned() });
        }
        face
    }

    /// Like [`Self::load_face_with_embedded`], for a part of a question. One that would lack a picture is left out.
    pub fn load_question_face(&mut self, rich: &RichText, find_embedded: FindEmbedded<'_>) -> Face {
        let has_other_picture = rich.pictures.iter().any(|picture| picture.source != rich.pictures[0].source);
        if has_other_picture {
            self.missing_part = Some(msg!("left-many-pictures", count = rich.pictures.len()));
        } else if rich.has_unread_equation {
            self.missing_part = Some(msg!("left-equation"));
        } else {
            return self.load_face_with_embedded(rich, find_embedded);
        }
        Face::of_text(&rich.text)
    }

    /// A question with this wording, its pictures and its sound, still without answers.
    pub fn load_wording(&mut self, rich: &RichText, find_embedded: FindEmbedded<'_>) -> Question {
        let mut question = Question { text: rich.text.clone(), ..Question::default() };
        if rich.has_unread_equation {
            self.missing_part = Some(msg!("left-equation"));
            return question;
        }
        if rich.has_other_media || rich.sounds.len() > 1 {
            self.note_change(msg!("changed-more-media"));
        }
        self.note_formatting(rich);
        let mut pictures = Vec::new();
        for linked in &rich.pictures {
            let file = self.load_linked_media(&linked.source, find_embedded, MediaKind::Picture);
            pictures.extend(file.map(|file| Picture { file, description: linked.description.trim().to_owned() }));
        }
        self.show_pictures(&mut question, pictures);
        let sound =
            rich.sounds.first().and_then(|source| self.load_linked_media(source, find_embedded, MediaKind::Sound));
        Question { sound: sound.map(Sound), ..question }
    }

    /// Gives the question its pictures. With more than it can show, it is left out.
    pub fn show_pictures(&mut self, question: &mut Question, mut pictures: Vec<Picture>) {
        pictures.dedup_by(|picture, previous| picture.file == previous.file);
        if pictures.len() > 1 + MAX_MORE_PICTURES as usize {
            self.missing_part = Some(msg!("left-many-pictures", count = pictures.len()));
        }
        let mut pictures = pictures.into_iter();
        question.picture = pictures.next();
        question.more_pictures = pictures
            .map(|picture| Arc::new(ExtraPicture { picture: Some(picture), ..ExtraPicture::default() }))
            .collect();
    }

    fn note_formatting(&mut self, rich: &RichText) {
        if rich.has_marked_words {
            self.note_on_file(msg!("changed-underline"));
        }
        if rich.has_unread_equation {
            self.note_change(msg!("changed-equation-lost"));
        }
    }

    /// Loads the file that a `src` attribute points to.
    pub fn load_linked_media(
        &mut self,
        source: &str,
        find_embedded: FindEmbedded<'_>,
        kind: MediaKind,
    ) -> Option<MediaRef> {
        if source.starts_with("data:") || text::is_web_address(source) {
            return self.load_media(source, None, kind);
        }
        // Moodle writes this before the names of the files that it embeds.
        let address = source.trim_start_matches("@@PLUGINFILE@@/");
        let path = address.split_once('?').map_or(address, |(path, _query)| path);
        let name = percent_encoding::percent_decode_str(path).decode_utf8_lossy();
        let embedded = find_embedded(&name);
        self.load_media(&name, embedded.as_deref(), kind)
    }

    /// The text alone, for a field that holds nothing else. Any media is noted as lost.
    pub fn keep_only_text(&mut self, rich: RichText) -> String {
        if !rich.pictures.is_empty() || !rich.sounds.is_empty() || rich.has_other_media {
            self.note_change(msg!("changed-more-media"));
        }
        self.note_formatting(&rich);
        rich.text
    }
}
