//! The archive of the web player that this build carries.

use std::borrow::Cow;
use std::io::{Cursor, Read};
use std::{env, fs};

use zip::ZipArchive;

use crate::base::{Message, msg};

/// It is empty in a build that was not given the player.
static BUILT_IN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/web-player.zip"));
/// Names an archive for a build that has none.
const ARCHIVE_VARIABLE: &str = "LUDOTECA_WEB_PLAYER";

pub struct WebPlayer(Cow<'static, [u8]>);

impl WebPlayer {
    pub fn built_in() -> Result<Self, Message> {
        if !BUILT_IN.is_empty() {
            return Ok(Self(BUILT_IN.into()));
        }
        let path = env::var_os(ARCHIVE_VARIABLE).ok_or_else(|| msg!("web-no-player"))?;
        Ok(Self(fs::read(path).map_err(|_| msg!("web-no-player"))?.into()))
    }

    /// One of the files that `web/bundler` wrote.
    pub fn file(&self, name: &str) -> Result<Vec<u8>, Message> {
        let mut archive = ZipArchive::new(Cursor::new(&*self.0)).map_err(|_| msg!("web-no-player"))?;
        let mut bytes = Vec::new();
        archive.by_name(name).map_err(|_| msg!("web-no-player"))?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
