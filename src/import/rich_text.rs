//! Text that came with markup, and the loading of the media that it showed.

use super::builder::ImportBuilder;
use crate::base::{msg, text};
use crate::model::{Face, MediaKind, MediaRef, Picture};

/// The plain text of some HTML or Markdown, and the media that was in it.
#[derive(Debug, Default)]
pub struct RichText {
    pub text: String,
    pub pictures: Vec<LinkedPicture>,
    /// The source of each sound.
    pub sounds: Vec<String>,
    /// Whether it had a video or an embedded page, which cannot be kept.
    pub has_other_media: bool,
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
        let mut face = Face::of_text(&rich.text);
        if let Some(first) = rich.pictures.first()
            && let Some(file) = self.load_linked_media(&first.source, find_embedded, MediaKind::Picture)
        {
            face.picture = Some(Picture { file, description: first.description.trim().to_owned() });
        }
        face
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
        rich.text
    }
}
