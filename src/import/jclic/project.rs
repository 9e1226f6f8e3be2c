//! Reads a JClic project's details, and its activities in the order that they are played.

use std::collections::HashMap;

use roxmltree::Node;

use super::activity::ActivityReader;
use super::cells::MediaBag;
use crate::base::{Message, msg, text};
use crate::import::builder::ImportBuilder;
use crate::import::imported::Imported;
use crate::import::xml::{self, NodeExt};

/// The titles that JClic gives a new project, which say less than the file's name does.
const DEFAULT_TITLES: [&str; 6] = ["", "base", "sin nombre", "sense nom", "no name", "unnamed"];

pub fn read(source: &str, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    builder.imported.format_key = "format-jclic";
    let document = xml::parse(source)?;
    let project = document.root_element();
    copy_metadata(project, &mut builder.imported);

    let media = MediaBag::of(project);
    let sequence = sequence_positions(project);
    let lists = project.children_named("activities");
    let mut activities: Vec<_> = lists.flat_map(|list| list.children_named("activity")).collect();
    // Those that the sequence never reaches come last.
    activities.sort_by_key(|activity| sequence.get(activity.attr("name")).copied().unwrap_or(usize::MAX));

    for (index, &activity) in activities.iter().enumerate() {
        let name = activity.attr("name");
        builder.begin_item(msg!("place-activity", name = text::excerpt(name, 40)), index, activities.len())?;
        let first_activity = builder.imported.activities.len();
        let outcome = ActivityReader { activity, media: &media, builder, is_opening_loaded: false }.read();
        if outcome.is_ok() {
            builder.note_unused_files(first_activity);
        }
        let is_out_of_sequence = !sequence.is_empty() && !sequence.contains_key(name);
        if outcome.is_ok() && is_out_of_sequence {
            builder.note_change(msg!("changed-out-of-sequence"));
        }
        builder.end_item(outcome);
    }
    Ok(())
}

fn copy_metadata(project: Node<'_, '_>, imported: &mut Imported) {
    let settings = project.child("settings").unwrap_or(project);
    let titles = [settings.child_text("title"), project.attr("name").to_owned()];
    if let Some(title) = titles.into_iter().find(|title| !DEFAULT_TITLES.contains(&text::fold(title).as_str())) {
        imported.title = title;
    }
    let authors: Vec<_> = settings.children_named("author").map(|author| author.attr("name")).collect();
    imported.author = authors.join(", ");
}

/// Where each activity first comes in the project's sequence, by its name.
fn sequence_positions<'a>(project: Node<'a, '_>) -> HashMap<&'a str, usize> {
    let items = project.children_named("sequence").flat_map(|sequence| sequence.children_named("item"));
    let mut positions = HashMap::new();
    for (position, item) in items.enumerate() {
        positions.entry(item.attr("name")).or_insert(position);
    }
    positions
}
