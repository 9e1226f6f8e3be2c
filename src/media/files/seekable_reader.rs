//! A file that is read from any offset, by several threads, without being loaded.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom};
use std::sync::{Arc, Mutex, PoisonError};

/// Fills a whole buffer with the bytes at an offset.
type FillBuffer = dyn Fn(u64, &mut [u8]) -> io::Result<()> + Send + Sync;

/// `Read + Seek` over content that clones share. Each clone has its own position.
#[derive(Clone)]
pub struct SeekableReader {
    fill: Arc<FillBuffer>,
    pub length: u64,
    position: u64,
}

impl SeekableReader {
    /// `fill` is given an offset and a buffer to fill from there. It is only asked for bytes within `length`.
    pub fn new(length: u64, fill: impl Fn(u64, &mut [u8]) -> io::Result<()> + Send + Sync + 'static) -> Self {
        Self { fill: Arc::new(fill), length, position: 0 }
    }

    pub fn of_file(file: File) -> io::Result<Self> {
        let length = file.metadata()?.len();
        let file = Mutex::new(file);
        Ok(Self::new(length, move |offset, buffer| {
            let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
            file.seek(SeekFrom::Start(offset))?;
            file.read_exact(buffer)
        }))
    }

    /// Reads exactly `length` bytes at `offset`, without moving the position.
    pub fn read_at(&self, offset: u64, length: usize) -> io::Result<Vec<u8>> {
        if offset.saturating_add(length as u64) > self.length {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        let mut bytes = vec![0; length];
        (self.fill)(offset, &mut bytes)?;
        Ok(bytes)
    }
}

impl Read for SeekableReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let remaining = self.length.saturating_sub(self.position);
        let count = remaining.min(buffer.len() as u64) as usize;
        if count > 0 {
            (self.fill)(self.position, &mut buffer[..count])?;
        }
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for SeekableReader {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        let position = match target {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(distance) => self.position.checked_add_signed(distance),
            SeekFrom::End(distance) => self.length.checked_add_signed(distance),
        };
        self.position = position.ok_or(ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
