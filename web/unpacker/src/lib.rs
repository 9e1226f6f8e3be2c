//! Decompresses LZMA inside a page. It makes the player a quarter smaller than gzip, which is all that browsers unzip.
//!
//! `web/page/unpack.js` fills the memory that `reserve_input` gives, and then calls `next_chunk` until that returns 0.

use std::cell::RefCell;
use std::io::{Cursor, Read};
use std::mem;

use lzma_rust2::LzmaReader;

const CHUNK_BYTES: usize = 1 << 18;

#[derive(Default)]
struct Unpacker {
    input: Vec<u8>,
    reader: Option<LzmaReader<Cursor<Vec<u8>>>>,
    chunk: Vec<u8>,
}

thread_local! {
    static UNPACKER: RefCell<Unpacker> = RefCell::default();
}

/// Starts a new stream, and returns where its `length` bytes are to be written.
#[unsafe(no_mangle)]
pub extern "C" fn reserve_input(length: usize) -> *mut u8 {
    UNPACKER.set(Unpacker { input: vec![0; length], reader: None, chunk: vec![0; CHUNK_BYTES] });
    UNPACKER.with_borrow_mut(|unpacker| unpacker.input.as_mut_ptr())
}

/// Decompresses some more to [`chunk_address`], and returns how many bytes. It returns -1 if the stream is damaged.
#[unsafe(no_mangle)]
pub extern "C" fn next_chunk() -> isize {
    UNPACKER.with_borrow_mut(|unpacker| {
        if unpacker.reader.is_none() {
            let input = Cursor::new(mem::take(&mut unpacker.input));
            unpacker.reader = LzmaReader::new_mem_limit(input, u32::MAX, None).ok();
        }
        let length = unpacker.reader.as_mut().and_then(|reader| reader.read(&mut unpacker.chunk).ok());
        length.map_or(-1, usize::cast_signed)
    })
}

#[unsafe(no_mangle)]
pub extern "C" fn chunk_address() -> *const u8 {
    UNPACKER.with_borrow(|unpacker| unpacker.chunk.as_ptr())
}
