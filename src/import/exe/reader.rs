//! Opens a project, and adds each of its blocks as pages to read, questions or a game.

use super::project::{Block, Project};
use super::{exercises, games, version_2, version_3};
use crate::base::{Message, msg, text};
use crate::import::builder::ImportBuilder;
use crate::import::html;
use crate::import::rejection::{ItemOutcome, Rejection};
use crate::import::xml::{self, NodeExt};
use crate::media::Blob;
use crate::pack::archive::Archive;
use crate::pack::container::MediaContainer;

/// An object is written out where it is first named, so pages that link to each other nest far deeper than they look.
const MAX_DEPTH: usize = 1000;
/// The types that only show text and media, by the start of their names in lower case.
const READING_TYPES: [&str; 18] = [
    "gallery",
    "imagemagnifier",
    "text",
    "freetext",
    "generic",
    "udl",
    "reflection",
    "casestudy",
    "casopractico",
    "nota",
    "cita",
    "debesconocer",
    "destacado",
    "orientaciones",
    "parasabermas",
    "recomendacion",
    "pbl-tools",
    "wikipedia",
];

/// Finds a file by its name alone too, since a project's texts name files by where they are once it is exported.
struct ProjectFiles(Archive);

impl MediaContainer for ProjectFiles {
    fn find(&mut self, parts: &[&str]) -> Result<Option<Blob>, Message> {
        for start in 0..parts.len() {
            for folder in [&["content", "resources"][..], &[]] {
                if let Some(blob) = self.0.find(&[folder, &parts[start..]].concat())? {
                    return Ok(Some(blob));
                }
            }
        }
        Ok(None)
    }
}

/// `manifest` is the path of `content.xml` or `contentv3.xml` in the zip.
pub fn read(mut archive: Archive, manifest: &str, builder: &mut ImportBuilder<'_>) -> Result<(), Message> {
    let source = text::decode(&archive.read_manifest(manifest)?).into_owned();
    let document = xml::parse_to_depth(&source, MAX_DEPTH)?;
    let root = document.root_element();
    let project = if root.local_name() == "instance" { version_2::read(root) } else { version_3::read(root) };
    builder.media_files = Some(Box::new(ProjectFiles(archive)));
    copy_metadata(&project, builder);

    for (index, page) in project.pages.iter().enumerate() {
        let mut is_in_reading = false;
        for block in &page.blocks {
            let place =
                msg!("place-block", page = text::excerpt(&page.title, 30), kind = text::excerpt(&block.type_name, 30));
            builder.begin_item(place, index, project.pages.len())?;
            let type_name = block.type_name.to_lowercase();
            let outcome = if block.is_hidden {
                Err(Rejection::LeftOut(msg!("left-hidden")))
            } else if READING_TYPES.iter().any(|start| type_name.starts_with(start))
                && !block.html.contains("-DataGame")
            {
                if !is_in_reading {
                    builder.begin_section(&page.title, "");
                }
                is_in_reading = true;
                read_text(block, &page.title, builder)
            } else {
                is_in_reading = false;
                let outcomes = if block.exercises.is_empty() {
                    games::read(block, &page.title, builder)
                } else {
                    Ok(exercises::read(block, &page.title, builder))
                };
                outcomes.and_then(|outcomes| builder.combine_parts(outcomes))
            };
            builder.end_item(outcome);
        }
    }
    Ok(())
}

fn copy_metadata(project: &Project, builder: &mut ImportBuilder<'_>) {
    let imported = &mut builder.imported;
    imported.format_key = "format-exe";
    if !project.title.trim().is_empty() {
        imported.title = project.title.trim().to_owned();
    }
    imported.author.clone_from(&project.author);
    imported.license.clone_from(&project.license);
    imported.language = Some(project.language.replace('_', "-")).filter(|language| !language.is_empty());
}

fn read_text(block: &Block, page_title: &str, builder: &mut ImportBuilder<'_>) -> ItemOutcome {
    let has_own_title =
        !matches!(text::fold(&block.title).as_str(), "" | "texto" | "text" | "texto libre" | "free text")
            && block.title != page_title;
    let heading = if has_own_title { html_escape::encode_text(&block.title) } else { "".into() };
    if html::links(&block.html).iter().any(|link| !link.address.is_empty() && !link.address.starts_with('#')) {
        builder.note_change(msg!("changed-links"));
    }
    let outcomes = builder.add_html_pages(&format!("<p>{heading}</p>{}", block.html));
    builder.combine_parts(outcomes)
}
