//! Packs the page as a zip that is both a SCORM 1.2 package and a site that can be installed.

use std::io::{self, Cursor, Write};

use image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};
use serde::Serialize;
use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::page::fill;
use crate::base::{Lang, Message, id, text};
use crate::media::picture::{self, openmoji};
use crate::pack::Pack;
use crate::ui::theme;

const SCORM_MANIFEST: &str = include_str!("../../../web/site/imsmanifest.xml");
const SERVICE_WORKER: &str = include_str!("../../../web/site/worker.js");
/// The longest title that SCORM 1.2 has an LMS take.
const MAX_TITLE_CHARS: usize = 199;
const MAX_SHORT_NAME_CHARS: usize = 20;
const ICON_SIDE: u32 = 512;

#[derive(Serialize)]
struct AppManifest {
    name: String,
    short_name: String,
    lang: &'static str,
    start_url: &'static str,
    display: &'static str,
    background_color: String,
    icons: [AppIcon; 1],
}

#[derive(Serialize)]
struct AppIcon {
    src: &'static str,
    sizes: String,
    purpose: &'static str,
}

pub fn package(pack: &Pack, html: &str) -> Result<Vec<u8>, Message> {
    // A changed page changes the worker, which is how a browser learns that its copy is old.
    let worker = fill(SERVICE_WORKER, |_version| id::hash(html.as_bytes()));
    let files = [
        ("imsmanifest.xml", scorm_manifest(pack).into_bytes()),
        ("index.html", html.into()),
        ("manifest.webmanifest", app_manifest(pack)),
        ("worker.js", worker.into_bytes()),
        ("icon.png", icon()?),
    ];
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default()).system(zip::System::Unix);
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, options).map_err(io::Error::from)?;
        zip.write_all(&bytes)?;
    }
    Ok(zip.finish().map_err(io::Error::from)?.into_inner())
}

fn scorm_manifest(pack: &Pack) -> String {
    let is_allowed_in_xml = |character: &char| !character.is_control() && !['\u{fffe}', '\u{ffff}'].contains(character);
    let title: String = text::excerpt(&pack.shown_title(), MAX_TITLE_CHARS).chars().filter(is_allowed_in_xml).collect();
    fill(SCORM_MANIFEST, |name| match name {
        "id" => id::hash(pack.id.as_str().as_bytes()),
        _ => html_escape::encode_text(&title).into_owned(),
    })
}

fn app_manifest(pack: &Pack) -> Vec<u8> {
    let manifest = AppManifest {
        name: pack.shown_title(),
        short_name: text::excerpt(&pack.shown_title(), MAX_SHORT_NAME_CHARS),
        lang: Lang::for_pack(&pack.language).code(),
        start_url: ".",
        display: "standalone",
        background_color: theme::SAND.to_hex(),
        icons: [AppIcon { src: "icon.png", sizes: format!("{ICON_SIDE}x{ICON_SIDE}"), purpose: "any maskable" }],
    };
    serde_json::to_vec(&manifest).expect("its keys are strings")
}

/// The program's kite, with the margin that a phone may cut off.
fn icon() -> Result<Vec<u8>, Message> {
    let kite = picture::render(&openmoji::svg("🪁").unwrap_or_default(), ICON_SIDE * 3 / 4)?;
    let mut icon = RgbaImage::from_pixel(ICON_SIDE, ICON_SIDE, Rgba(theme::SAND.to_array()));
    imageops::overlay(&mut icon, &kite, (ICON_SIDE / 8).into(), (ICON_SIDE / 8).into());
    let mut png = Cursor::new(Vec::new());
    DynamicImage::from(icon).write_to(&mut png, ImageFormat::Png).map_err(io::Error::other)?;
    Ok(png.into_inner())
}
