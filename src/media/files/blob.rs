//! Bytes that are read only when they are needed.

use std::fs::File;
use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::base::{files, limits};
use crate::media::{Format, SeekableReader};

/// Receives the open content.
pub type Consumer<'a> = &'a mut dyn FnMut(&mut dyn Read) -> io::Result<()>;

type Opener = dyn Fn(Consumer<'_>) -> io::Result<()> + Send + Sync;

type Winder = dyn Fn() -> io::Result<Option<SeekableReader>> + Send + Sync;

/// The content of one media file, wherever it is kept. Cloning is cheap.
#[derive(Clone)]
pub struct Blob {
    serial: u64,
    open: Arc<Opener>,
    tape: Option<Arc<Winder>>,
}

impl Blob {
    pub fn new(open: impl Fn(Consumer<'_>) -> io::Result<()> + Send + Sync + 'static) -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self { serial: NEXT.fetch_add(1, Ordering::Relaxed), open: Arc::new(open), tape: None }
    }

    /// Gives it a way to be read from the middle, which may turn out to have none.
    pub fn with_tape(self, tape: impl Fn() -> io::Result<Option<SeekableReader>> + Send + Sync + 'static) -> Self {
        Self { tape: Some(Arc::new(tape)), ..self }
    }

    pub fn of_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Self {
        let bytes = Arc::new(bytes);
        let same = Arc::clone(&bytes);
        let tape = SeekableReader::new((*bytes).as_ref().len() as u64, move |at, buffer| {
            (&(*same).as_ref()[at as usize..]).read_exact(buffer)
        });
        Self::new(move |consume| consume(&mut (*bytes).as_ref())).with_tape(move || Ok(Some(tape.clone())))
    }

    pub fn of_file(path: PathBuf) -> Self {
        let same = path.clone();
        Self::new(move |consume| consume(&mut File::open(&path)?))
            .with_tape(move || SeekableReader::of_file(File::open(&same)?).map(Some))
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

    /// What is compressed inside a zip is first unpacked to a temporary file.
    pub fn tape(&self) -> io::Result<SeekableReader> {
        if let Some(tape) = self.tape.as_ref().map_or(Ok(None), |tape| tape())? {
            return Ok(tape);
        }
        let mut file = tempfile::tempfile()?;
        self.read(|reader| io::copy(reader, &mut file))?;
        SeekableReader::of_file(file)
    }

    /// What the first bytes say that this is.
    pub fn format(&self) -> io::Result<Option<Format>> {
        let mut head = Vec::new();
        self.read(|reader| reader.take(Format::HEAD_BYTES).read_to_end(&mut head))?;
        Ok(Format::sniff(&head))
    }
}
