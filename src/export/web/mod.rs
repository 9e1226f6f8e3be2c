//! Exports a pack as a page that plays it, alone or as a SCORM package that is also a site. `docs/web.md` describes both.

mod blocks;
mod media;
mod page;
mod player;
mod site;
#[cfg(test)]
mod tests;

use std::path::Path;

use crate::base::{Message, Progress};
use crate::pack::export::ExportablePack;
pub use media::PictureSize;
use player::WebPlayer;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WebFormat {
    /// One `.html` with everything inside.
    Page,
    /// A `.zip` for an LMS or a web server.
    Site,
}

impl WebFormat {
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Page => &["html"],
            Self::Site => &["zip"],
        }
    }

    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Page, Self::Site].into_iter().find(|format| extension.eq_ignore_ascii_case(format.extensions()[0]))
    }
}

pub fn to_web(
    pack: &ExportablePack,
    format: WebFormat,
    pictures: PictureSize,
    progress: &Progress,
) -> Result<Vec<u8>, Message> {
    let player = WebPlayer::built_in()?;
    let media = media::for_browsers(pack, pictures, progress)?;
    let html = page::write(&pack.pack, media, &player, format)?;
    match format {
        WebFormat::Page => Ok(html.into_bytes()),
        WebFormat::Site => site::package(&pack.pack, &html),
    }
}
