//! What a reading holds.

use std::sync::Arc;

use serde_json::{Value as Raw, json};

use crate::base::{Id, Severity, Step, msg, text};
use crate::media::Format;
use crate::model::markup::{self, Line};
use crate::model::{
    Checker, Control, Items, Json, MediaKind, Offer, Page, Picture, RecordHooks, Sound, Video, record, walk,
};

record! {
    pub struct Reading {
        settings: Settings => "configuracion".settings();
        text: String => "contenido".alias(&["texto"]).control(Control::Rich).always().hint("hint-reading");
        attachments: Items<Attachment> => "multimedia".count(0, 10);
    }
}

record! {
    pub struct Settings {
        /// Otherwise the text is shown as it is typed.
        rich: bool = true => "editorRico";
        pictures: bool = true => "permiteImagenes";
        sounds: bool = true => "permiteAudios";
        videos: bool = true => "permiteVideos";
        most_pictures: i32 = 10 => "maxImagenes".range(1, 10).rare() if |settings| settings.pictures;
    }
}

record! {
    pub struct Attachment {
        id: Id => "id".hidden();
        picture: Option<Picture> => "imagen" if |own| own.picture.is_some() || own.kind().is_none();
        sound: Option<Sound> => "audio" if |own| own.sound.is_some() || own.kind().is_none();
        video: Option<Video> => "video".alias(&["videoUrl"]) if |own| own.video.is_some() || own.kind().is_none();
        caption: String => "pie".max_chars(200);
        /// The heading, paragraph or list that it follows, from 1.
        after: Option<i32> => "trasParrafo".range(0, 999).hint("hint-at-the-end");
    }
}

impl Attachment {
    /// The block that it comes after, in a text whose last is `last`.
    pub fn follows(&self, last: usize) -> usize {
        self.after.map_or(last, |after| last.min(after.max(0) as usize))
    }

    pub fn kind(&self) -> Option<MediaKind> {
        let kinds = [
            (self.picture.is_some(), MediaKind::Picture),
            (self.sound.is_some(), MediaKind::Sound),
            (self.video.is_some(), MediaKind::Video),
        ];
        kinds.into_iter().find_map(|(has, kind)| has.then_some(kind))
    }
}

impl Reading {
    pub fn lines(&self) -> Vec<Line> {
        if self.settings.rich { markup::parse(&self.text) } else { markup::plain(&self.text) }
    }

    /// The text is plain, so that none of it is taken for a mark.
    pub fn append_pages<'a>(&mut self, pages: impl Iterator<Item = &'a Page>) {
        self.settings.rich = false;
        for page in pages {
            self.text = [&self.text, "\n\n", &page.text].concat().trim().to_owned();
            let after = Some(markup::plain(&self.text).len() as i32);
            let picture = page.picture.clone().map(|picture| Attachment {
                picture: Some(picture),
                after,
                ..Attachment::default()
            });
            let sound =
                page.sound.clone().map(|sound| Attachment { sound: Some(sound), after, ..Attachment::default() });
            self.attachments.extend(picture.into_iter().chain(sound).map(Arc::new));
        }
    }

    /// Whether the settings let the attachment at `index` be shown.
    pub fn shows(&self, index: usize) -> bool {
        let pictures = || self.attachments[..=index].iter().filter(|other| other.picture.is_some()).count();
        let is_within = |kind| kind != MediaKind::Picture || pictures() as i64 <= self.settings.most_pictures.into();
        self.attachments[index].kind().is_some_and(|kind| self.offers(Offer::File(kind)) && is_within(kind))
    }
}

/// The attachment that a file's name alone stands for.
fn named(file: &str) -> Raw {
    let extension = file.rsplit_once('.').map_or("", |(_, extension)| extension.trim());
    let key = match Format::kind_of_extension(extension) {
        _ if file.starts_with("data:audio/") => "audio",
        _ if file.starts_with("data:video/") => "video",
        Some(MediaKind::Sound) => "audio",
        Some(MediaKind::Video) => "video",
        None if text::is_web_address(file) => "video",
        _ => "imagen",
    };
    json!({ key: file })
}

impl RecordHooks for Reading {
    /// Pictures written into the Markdown become attachments, so that they are checked and carried like any other.
    fn tidy(&self, json: &mut Json) {
        let is_rich =
            json.get("configuracion").and_then(|settings| settings.get("editorRico")) != Some(&Raw::Bool(false));
        let mut list = match json.get_mut("multimedia") {
            Some(Raw::Array(list)) => std::mem::take(list),
            Some(one @ Raw::String(_)) => vec![one.take()],
            None | Some(Raw::Null) => Vec::new(),
            Some(_) => return,
        };
        for item in &mut list {
            let is_face = item.as_object().is_some_and(|face| face.keys().all(|key| key == "tipo" || key == "valor"));
            if let Some(file) = item.as_str().or(item["valor"].as_str().filter(|_| is_face)) {
                *item = named(file);
            }
        }
        if let Some(Raw::String(source)) = json.get_mut("contenido").filter(|_| is_rich) {
            let (mut kept, mut done) = (String::new(), 0);
            for inset in markup::insets(source).into_iter().take(10_usize.saturating_sub(list.len())) {
                kept += &source[done..inset.source.start];
                done = inset.source.end;
                let after = markup::parse(&kept).last().map_or(0, |line| line.block);
                let file = percent_encoding::percent_decode_str(&inset.file).decode_utf8_lossy();
                let file = if inset.file.starts_with("data:") { &inset.file } else { &*file };
                list.push(json!({ "imagen": file, "imagenDescripcion": inset.description, "trasParrafo": after }));
            }
            *source = kept + &source[done..];
        }
        json.insert("multimedia".into(), list.into());
    }

    fn inspect(&self, report: &mut Checker<'_>) {
        if self.text.trim().is_empty() && self.attachments.iter().all(|attachment| attachment.kind().is_none()) {
            report.error("contenido", msg!("problem-empty"));
        }
        let attachments = self.attachments.iter().enumerate().take(10);
        for (index, attachment) in attachments.filter(|(index, own)| own.kind().is_some() && !self.shows(*index)) {
            let item = Step::Item { index, noun: attachment.noun() };
            report.add(Severity::Warning, "multimedia", &[item], msg!("problem-attachment-hidden"));
        }
        let links = self.lines().into_iter().flat_map(|line| line.spans).filter_map(|span| span.link);
        let (web, others): (Vec<_>, Vec<_>) = links.partition(|address| text::is_web_address(address));
        if let Some(address) = others.first() {
            report.warning("contenido", msg!("link-refused-detail", address = text::excerpt(address, 60)));
        } else if !web.is_empty() {
            report.warning("contenido", msg!("problem-needs-internet"));
        }
    }

    fn append_pictures(&mut self, pictures: &[Picture]) {
        let attachment =
            |picture: &Picture| Attachment { id: Id::short(), picture: Some(picture.clone()), ..Attachment::default() };
        walk::append_over_blanks(&mut self.attachments, pictures.iter().map(attachment));
    }

    fn offers(&self, offer: Offer) -> bool {
        match offer {
            Offer::Formatting => self.settings.rich,
            Offer::File(MediaKind::Picture) => self.settings.pictures,
            Offer::File(MediaKind::Sound) => self.settings.sounds,
            Offer::File(_) | Offer::Address => self.settings.videos,
        }
    }
}

impl RecordHooks for Settings {}

impl RecordHooks for Attachment {
    fn noun(&self) -> &'static str {
        "noun-attachment"
    }

    fn inspect(&self, report: &mut Checker<'_>) {
        match [self.picture.is_some(), self.sound.is_some(), self.video.is_some()].iter().filter(|has| **has).count() {
            0 => report.warning("imagen", msg!("problem-attachment-empty")),
            1 => {}
            _ => report.warning("imagen", msg!("problem-attachment-several")),
        }
    }
}
