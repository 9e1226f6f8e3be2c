//! Tests of what goes into a page. `web/tests/` plays such pages in a browser.

use std::io::{Cursor, Read};

use image::ImageFormat;
use zip::ZipArchive;

use super::{PictureSize, blocks, media, site};
use crate::base::Progress;
use crate::media::{Format, sound};
use crate::pack::export::ExportablePack;
use crate::pack::{Pack, bundled, open};

#[test]
fn a_title_stays_text_in_the_scorm_manifest() {
    let title = "</title></script><b a=\"1\"> & {{id}}";
    let pack = Pack { title: format!("{title}\u{ffff}"), ..Pack::default() };
    let mut zip = ZipArchive::new(Cursor::new(site::package(&pack, "").unwrap())).unwrap();
    let mut xml = String::new();
    zip.by_name("imsmanifest.xml").unwrap().read_to_string(&mut xml).unwrap();
    let manifest = roxmltree::Document::parse(&xml).unwrap();
    let titles: Vec<_> =
        manifest.descendants().filter(|node| node.has_tag_name("title")).map(|node| node.text()).collect();
    assert_eq!(titles, [Some(title); 2]);
    let listed =
        manifest.descendants().filter(|node| node.has_tag_name("file")).filter_map(|node| node.attribute("href"));
    assert_eq!(listed.filter(|name| zip.by_name(name).is_ok()).count(), zip.len() - 1);
}

#[test]
fn no_bytes_are_written_as_anything_that_could_end_their_block() {
    let bytes: Vec<u8> = (0..=u16::MAX).flat_map(u16::to_be_bytes).collect();
    assert!(blocks::to_text(&bytes).chars().all(|character| character.is_ascii() && !"<\0\r\n".contains(character)));
}

#[test]
fn recordings_become_mp3_of_the_same_length() {
    let bundle = bundled::all().into_iter().find(|bundle| bundle.pack.title == "Trazos y colores").unwrap();
    let pack = ExportablePack::new(&bundle, &Progress::default()).unwrap();
    let files = media::for_browsers(&pack, PictureSize::Original, &Progress::default()).unwrap();
    let recordings: Vec<_> = files.iter().filter(|(name, _)| name.ends_with(".opus")).collect();
    assert!(!recordings.is_empty());
    for (name, converted) in recordings {
        assert_eq!(Format::sniff(converted).unwrap().extension, "mp3");
        let original = pack.media().get(&name.as_str().into()).unwrap().bytes().unwrap();
        let difference = sound::length(original).unwrap().abs_diff(sound::length(converted.clone()).unwrap());
        assert!(difference.as_millis() < 150, "{difference:?}");
    }
}

#[test]
fn smaller_pictures_keep_their_shape() {
    let folder = tempfile::tempdir().unwrap();
    image::RgbImage::new(1600, 400).save_with_format(folder.path().join("a.png"), ImageFormat::Png).unwrap();
    std::fs::write(folder.path().join("pack.json"), r#"{"tipo": "rompecabezas", "imagenes": ["a.png"]}"#).unwrap();
    let pack = ExportablePack::new(&open::open(folder.path()).unwrap(), &Progress::default()).unwrap();
    for (size, width) in [(PictureSize::Original, 1600), (PictureSize::Small, 800)] {
        let files = media::for_browsers(&pack, size, &Progress::default()).unwrap();
        let image = image::load_from_memory(files.values().next().unwrap()).unwrap();
        assert_eq!((image.width(), image.height()), (width, width / 4));
    }
}
