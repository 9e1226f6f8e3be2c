//! The cells that JClic's panels and messages are made of.

use std::collections::HashMap;

use roxmltree::Node;

use crate::base::msg;
use crate::import::associations::Card;
use crate::import::builder::ImportBuilder;
use crate::import::html::{self, HtmlDialect};
use crate::import::xml::NodeExt;
use crate::model::Face;

/// The path of each of a project's files, by the name that its activities use.
pub struct MediaBag<'a>(HashMap<&'a str, &'a str>);

impl<'a> MediaBag<'a> {
    pub fn of(project: Node<'a, '_>) -> Self {
        let entries = project.children_named("mediaBag").flat_map(|bag| bag.children_named("media"));
        Self(entries.map(|media| (media.attr("name"), media.attr("file"))).collect())
    }

    /// A name that is not listed is taken as a path.
    fn path_of(&self, name: &'a str) -> &'a str {
        self.0.get(name).copied().unwrap_or(name)
    }
}

/// A cell, with its picture and sound loaded.
#[derive(Clone, Default)]
pub struct PanelCell {
    pub card: Card,
    /// The index of the cell of the other panel that it goes with or, in an identification, 1 if it is to be picked.
    pub id: Option<usize>,
}

impl PanelCell {
    pub fn load(element: Node<'_, '_>, media: &MediaBag<'_>, builder: &mut ImportBuilder<'_>) -> Self {
        let audio = element.children_named("media").find(|media| media.attr("type") == "PLAY_AUDIO");
        // The other types of media move through the project, which a pack does by itself.
        let is_played = |media: Node<'_, '_>| media.attr("type").starts_with("PLAY_");
        if audio.is_none() && element.children_named("media").any(is_played) {
            builder.note_change(msg!("changed-more-media"));
        }
        let picture = builder.load_picture(media.path_of(element.attr("image")), "");
        let sound = match audio {
            Some(audio) => builder.load_sound(media.path_of(audio.attr("file"))),
            None => None,
        };
        Self {
            card: Card { face: Face::new(&text_of(element), picture.as_ref()), sound },
            id: element.attr("id").parse().ok(),
        }
    }

    /// Panels are grids, which authors fill up with empty cells.
    pub fn has_content(&self) -> bool {
        self.card.has_content()
    }

    /// Whether it is a right answer of an identification.
    pub fn is_to_be_picked(&self) -> bool {
        self.id == Some(1)
    }
}

/// The text of a `<cell>`, which is HTML only when it says so.
pub fn text_of(cell: Node<'_, '_>) -> String {
    let lines: Vec<_> = cell.children_named("p").map(|line| line.inner_text().trim().to_owned()).collect();
    let text = lines.join("\n");
    if text.trim_start().to_ascii_lowercase().starts_with("<html") {
        html::parse(&text, HtmlDialect::Full).text
    } else {
        text.trim().to_owned()
    }
}
