//! A file that is read from any place, by several threads, without being loaded.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

type Fill = dyn Fn(u64, &mut [u8]) -> io::Result<()> + Send + Sync;

/// Each clone has its own position.
#[derive(Clone)]
pub struct SeekableReader {
    fill: Arc<Fill>,
    pub length: u64,
    position: u64,
}

impl SeekableReader {
    /// `fill` is only asked for bytes within `length`.
    pub fn new(length: u64, fill: impl Fn(u64, &mut [u8]) -> io::Result<()> + Send + Sync + 'static) -> Self {
        Self { fill: Arc::new(fill), length, position: 0 }
    }

    pub fn of_file(file: File) -> io::Result<Self> {
        let (length, file) = (file.metadata()?.len(), Mutex::new(file));
        Ok(Self::new(length, move |at, buffer| {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            file.seek(SeekFrom::Start(at))?;
            file.read_exact(buffer)
        }))
    }

    pub fn piece(&self, at: u64, length: usize) -> io::Result<Vec<u8>> {
        if at.saturating_add(length as u64) > self.length {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        let mut bytes = vec![0; length];
        (self.fill)(at, &mut bytes)?;
        Ok(bytes)
    }
}

impl Read for SeekableReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.length.saturating_sub(self.position).min(buffer.len() as u64) as usize;
        if count > 0 {
            (self.fill)(self.position, &mut buffer[..count])?;
        }
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for SeekableReader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(step) => self.position.checked_add_signed(step),
            SeekFrom::End(step) => self.length.checked_add_signed(step),
        };
        self.position = position.ok_or(ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
