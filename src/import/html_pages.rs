//! Turns HTML into pages to read.

use super::builder::ImportBuilder;
use super::html::{self, HtmlDialect};
use super::rejection::ItemOutcome;
use crate::base::msg;
use crate::model::{BankPage, Face, MediaKind, Sound};

impl ImportBuilder<'_> {
    /// Adds HTML as pages to read, with each picture in its place.
    pub fn add_html_pages(&mut self, html: &str) -> Vec<ItemOutcome> {
        let mut outcomes = Vec::new();
        for part in html::split_after_pictures(html) {
            let rich = html::parse(part, HtmlDialect::Full);
            let Face { text, picture, .. } = self.load_face(&rich);
            if rich.sounds.len() > 1 {
                self.note_change(msg!("changed-more-media"));
            }
            let sound =
                rich.sounds.first().and_then(|source| self.load_linked_media(source, &|_| None, MediaKind::Sound));
            if !text.is_empty() || picture.is_some() || sound.is_some() {
                outcomes.push(self.add_page(BankPage { text, picture, sound: sound.map(Sound) }));
            }
        }
        outcomes
    }
}
