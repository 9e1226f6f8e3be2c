//! Bytes that are read only when they are needed.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::base::{files, limits};
use crate::media::{Format, SeekableReader};

/// A callback that is lent a reader of a blob's content. The reader may borrow from an archive, so it cannot
/// be returned.
pub type Consumer<'a> = &'a mut dyn FnMut(&mut dyn Read) -> io::Result<()>;

type OpenStream = dyn Fn(Consumer<'_>) -> io::Result<()> + Send + Sync;

type OpenSeekable = dyn Fn() -> io::Result<Option<SeekableReader>> + Send + Sync;

/// The content of one media file, wherever it is kept. Cloning is cheap.
#[derive(Clone)]
pub struct Blob {
    serial: u64,
    open_stream: Arc<OpenStream>,
    open_seekable: Option<Arc<OpenSeekable>>,
}

impl Blob {
    /// A blob whose content `open_stream` hands to a consumer each time that it is read.
    pub fn new(open_stream: impl Fn(Consumer<'_>) -> io::Result<()> + Send + Sync + 'static) -> Self {
        static NEXT_SERIAL: AtomicU64 = AtomicU64::new(0);
        let serial = NEXT_SERIAL.fetch_add(1, Ordering::Relaxed);
        Self { serial, open_stream: Arc::new(open_stream), open_seekable: None }
    }

    /// Lets the blob be read from any offset without a copy. `open` gives `None` when that turns out to be impossible.
    pub fn with_seekable_reader(
        self,
        open: impl Fn() -> io::Result<Option<SeekableReader>> + Send + Sync + 'static,
    ) -> Self {
        Self { open_seekable: Some(Arc::new(open)), ..self }
    }

    pub fn of_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        let bytes = Arc::new(bytes);
        let length = (*bytes).as_ref().len() as u64;
        let shared_bytes = Arc::clone(&bytes);
        let reader = SeekableReader::new(length, move |offset, buffer| {
            let mut rest = &(*shared_bytes).as_ref()[offset as usize..];
            rest.read_exact(buffer)
        });
        Self::new(move |consume| consume(&mut (*bytes).as_ref())).with_seekable_reader(move || Ok(Some(reader.clone())))
    }

    pub fn of_file(path: PathBuf) -> Self {
        let stream_path = path.clone();
        let blob = Self::new(move |consume| consume(&mut File::open(&stream_path)?));
        blob.with_seekable_reader(move || {
            let reader = SeekableReader::of_file(File::open(&path)?)?;
            Ok(Some(reader))
        })
    }

    /// A number that clones share and no other blob has, which makes it a cache key.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Opens the content and returns what `consume` makes of it.
    pub fn read<T>(&self, mut consume: impl FnMut(&mut dyn Read) -> io::Result<T>) -> io::Result<T> {
        let mut output = None;
        (self.open_stream)(&mut |reader| {
            output = Some(consume(reader)?);
            Ok(())
        })?;
        output.ok_or_else(|| io::ErrorKind::NotFound.into())
    }

    /// The whole content, unless it is over the limit for one media file.
    pub fn bytes(&self) -> io::Result<Vec<u8>> {
        self.read(|reader| files::read_limited(reader, limits::MEDIA_BYTES))
    }

    /// A reader that can start anywhere. Content that is compressed inside a zip is first unpacked to a temporary file.
    pub fn seekable_reader(&self) -> io::Result<SeekableReader> {
        if let Some(open) = &self.open_seekable
            && let Some(reader) = open()?
        {
            return Ok(reader);
        }
        let mut file = tempfile::tempfile()?;
        self.read(|reader| io::copy(reader, &mut file))?;
        SeekableReader::of_file(file)
    }

    /// The format that the first bytes indicate.
    pub fn format(&self) -> io::Result<Option<Format>> {
        let mut head = Vec::new();
        self.read(|reader| reader.take(Format::HEAD_BYTES).read_to_end(&mut head))?;
        Ok(Format::sniff(&head))
    }
}
