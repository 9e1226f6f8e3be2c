//! The outline of an MP4, looked over before a parser is trusted with it.

use std::ops::Range;

use crate::base::{Message, limits, msg};
use crate::media::SeekableReader;

const PARENTS: [&[u8]; 7] = [b"moov", b"trak", b"mdia", b"minf", b"stbl", b"moof", b"traf"];
const DEPTH: usize = 6;
const MOST_BOXES: usize = 200_000;

#[derive(Default)]
pub struct Outline {
    pub has_pictures: bool,
    /// Where a camera notes its model, the date and the place: each box's name and its content.
    pub notes: Vec<(u64, Range<u64>)>,
    has_index: bool,
    boxes: usize,
    samples: u64,
}

impl Outline {
    pub fn of(tape: &SeekableReader) -> Result<Self, Message> {
        let mut outline = Self::default();
        if !tape.piece(4, 4).is_ok_and(|name| name == b"ftyp") {
            return Err(msg!("video-unsupported"));
        }
        outline.visit(tape, 0..tape.length, 0)?;
        match outline.has_index {
            false => Err(msg!("video-cut")),
            true if outline.samples > limits::VIDEO_SAMPLES => Err(msg!("video-too-many-frames")),
            true => Ok(outline),
        }
    }

    fn visit(&mut self, tape: &SeekableReader, within: Range<u64>, depth: usize) -> Result<(), Message> {
        let number =
            |at, bytes| tape.piece(at, bytes).map(|bytes| bytes.iter().fold(0, |n, byte| n << 8 | u64::from(*byte)));
        let mut at = within.start;
        while at + 8 <= within.end {
            let name = tape.piece(at + 4, 4)?;
            let (header, size) = match number(at, 4)? {
                0 => (8, within.end - at),
                1 => (16, number(at + 8, 8)?),
                size => (8, size),
            };
            self.boxes += 1;
            if size < header || size > within.end - at || self.boxes > MOST_BOXES {
                return Err(msg!(if depth == 0 { "video-cut" } else { "video-damaged" }));
            }
            let content = at + header..at + size;
            self.has_index |= name == b"moov";
            match &name[..] {
                b"hdlr" => self.has_pictures |= tape.piece(content.start + 8, 4)? == b"vide",
                b"stsz" => self.samples += number(content.start + 8, 4)?,
                b"trun" => self.samples += number(content.start + 4, 4)?,
                b"udta" | b"meta" | b"uuid" => self.notes.push((at + 4, content)),
                name if PARENTS.contains(&name) && depth < DEPTH => self.visit(tape, content, depth + 1)?,
                _ => {}
            }
            at += size;
        }
        Ok(())
    }
}
