//! Bytes that are read only when they are needed.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Format;
use crate::base::{files, limits};

/// Receives the open content.
pub type Consumer<'a> = &'a mut dyn FnMut(&mut dyn Read) -> io::Result<()>;

type Opener = dyn Fn(Consumer<'_>) -> io::Result<()> + Send + Sync;

/// The content of one media file, wherever it is kept. Cloning is cheap.
#[derive(Clone)]
pub struct Blob {
    serial: u64,
    open: Arc<Opener>,
}

impl Blob {
    pub fn new(open: impl Fn(Consumer<'_>) -> io::Result<()> + Send + Sync + 'static) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self { serial: NEXT.fetch_add(1, Ordering::Relaxed), open: Arc::new(open) }
    }

    pub fn of_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        Self::new(move |consume| consume(&mut bytes.as_ref()))
    }

    pub fn of_file(path: PathBuf) -> Self {
        Self::new(move |consume| consume(&mut File::open(&path)?))
    }

    /// The same for clones and different for all others, which makes it a cache key.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn read<T>(&self, mut consume: impl FnMut(&mut dyn Read) -> io::Result<T>) -> io::Result<T> {
        let mut output = None;
        (self.open)(&mut |reader| consume(reader).map(|value| output = Some(value)))?;
        output.ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        self.read(|reader| files::read_limited(reader, limits::MEDIA_BYTES))
    }

    /// What the first bytes say that this is.
    pub fn format(&self) -> io::Result<Option<Format>> {
        let mut head = Vec::new();
        self.read(|reader| reader.take(Format::HEAD_BYTES).read_to_end(&mut head))?;
        Ok(Format::sniff(&head))
    }
}
