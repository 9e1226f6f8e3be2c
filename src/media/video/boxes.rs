//! Walks the nested boxes that an MP4 is made of, and checks their sizes before a parser is trusted with them.

use std::io;
use std::ops::Range;

use super::VideoError;
use crate::base::limits;
use crate::media::SeekableReader;

/// The boxes that hold other boxes of interest.
const CONTAINERS: [&[u8]; 7] = [b"moov", b"trak", b"mdia", b"minf", b"stbl", b"moof", b"traf"];
/// When one of these does not fit in the file, part of the video is missing.
const VIDEO_BOXES: [&[u8]; 3] = [b"moov", b"moof", b"mdat"];
const MAX_DEPTH: usize = 6;
const MAX_BOXES: usize = 200_000;

/// A box starts with four bytes of size and four of name.
const HEADER_BYTES: u64 = 8;
const NAME_OFFSET: u64 = 4;
/// A very large box has eight more bytes of size after its name.
const LONG_HEADER_BYTES: u64 = 16;

/// What a walk over the boxes of an MP4 found.
#[derive(Default)]
pub struct Mp4Outline {
    pub has_video_track: bool,
    pub metadata: Vec<MetadataBox>,
    /// Where the last whole box ends. Some cameras add notes of their own after it.
    pub boxes_end: u64,
    has_index: bool,
    box_count: usize,
    sample_count: u64,
}

/// A box in which a camera notes its model, the date and the place. The offsets are from the start of the file.
pub struct MetadataBox {
    pub name_offset: u64,
    pub content: Range<u64>,
}

impl Mp4Outline {
    pub fn read(file: &SeekableReader) -> Result<Self, VideoError> {
        let is_mp4 = file.read_at(NAME_OFFSET, 4).is_ok_and(|name| name == b"ftyp");
        if !is_mp4 {
            return Err(VideoError::Unsupported);
        }
        let mut outline = Self::default();
        outline.visit_boxes(file, 0..file.length, 0)?;
        // A camera writes the index last, so a file without one has lost its end.
        if !outline.has_index {
            return Err(VideoError::Truncated);
        }
        if outline.sample_count > limits::VIDEO_SAMPLES {
            return Err(VideoError::TooManyFrames);
        }
        Ok(outline)
    }

    fn visit_boxes(&mut self, file: &SeekableReader, within: Range<u64>, depth: usize) -> Result<(), VideoError> {
        let mut start = within.start;
        while start + HEADER_BYTES <= within.end {
            let remaining = within.end - start;
            let name_offset = start + NAME_OFFSET;
            let name = file.read_at(name_offset, 4)?;
            let (header_size, box_size) = match read_number(file, start, 4)? {
                0 => (HEADER_BYTES, remaining),
                1 => (LONG_HEADER_BYTES, read_number(file, start + HEADER_BYTES, 8)?),
                size => (HEADER_BYTES, size),
            };
            self.box_count += 1;
            let fits = (header_size..=remaining).contains(&box_size);
            let is_trailer = !fits && depth == 0 && self.has_index && !VIDEO_BOXES.contains(&&name[..]);
            if is_trailer {
                self.metadata.push(MetadataBox { name_offset, content: start + HEADER_BYTES..within.end });
                return Ok(());
            }
            if !fits || self.box_count > MAX_BOXES {
                return Err(if depth == 0 { VideoError::Truncated } else { VideoError::Damaged });
            }

            let content = start + header_size..start + box_size;
            if name == b"moov" {
                self.has_index = true;
            }
            match &name[..] {
                // The handler says what kind of track it is in.
                b"hdlr" => self.has_video_track |= file.read_at(content.start + 8, 4)? == b"vide",
                // Samples are counted in the table of their sizes or, in a fragmented file, in each run.
                b"stsz" => self.sample_count += read_number(file, content.start + 8, 4)?,
                b"trun" => self.sample_count += read_number(file, content.start + 4, 4)?,
                b"udta" | b"meta" | b"uuid" => self.metadata.push(MetadataBox { name_offset, content }),
                name if CONTAINERS.contains(&name) && depth < MAX_DEPTH => {
                    self.visit_boxes(file, content, depth + 1)?;
                }
                _ => {}
            }
            start += box_size;
            self.boxes_end = start;
        }
        Ok(())
    }
}

fn read_number(file: &SeekableReader, offset: u64, length: usize) -> io::Result<u64> {
    Ok(big_endian(&file.read_at(offset, length)?))
}

/// The number that up to eight bytes spell, with the most significant first.
pub(super) fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, byte| number << 8 | u64::from(*byte))
}
