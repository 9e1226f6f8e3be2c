//! An opened video: its shape, its colours, and the index of its frames and its sound.

use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::time::Duration;

use h264_reader::nal::sps::{SeqParameterSet, VideoSignalType};
use h264_reader::rbsp::{BitReader, decode_nal};
use re_mp4::{Avc1Box, Mp4, StsdBoxContent, Track, TrakBox};
use yuv::{YuvRange, YuvStandardMatrix};

use super::VideoError;
use super::boxes::Mp4Outline;
use super::track::{AudioTrack, MAX_SECONDS, Packet, ParsedTrack};
use crate::media::SeekableReader;

/// What the decoder expects before each NAL unit, where an MP4 has the unit's length.
pub(super) const START_CODE: [u8; 4] = [0, 0, 0, 1];
/// The length of a video that has a single frame.
const MIN_SECONDS: f64 = 0.04;
const MAX_SEEKS: usize = 2_000_000;
/// A taller video is high definition, which has colours of its own.
const MAX_STANDARD_DEFINITION_HEIGHT: u16 = 576;

/// A video whose index has been read. Its packets are read from the file as they are played.
pub struct Movie {
    pub length: Duration,
    /// Width over height, once upright.
    pub aspect: f32,
    /// How many quarter turns clockwise set it upright.
    pub quarter_turns: usize,
    /// Whether left and right are swapped before it is turned.
    pub is_mirrored: bool,
    file: SeekableReader,
    /// One for each frame, in the order in which they are decoded.
    pub(super) video_packets: Vec<Packet>,
    pub(super) audio: Option<AudioTrack>,
    /// What the decoder must be given before its first frame.
    pub(super) parameter_sets: Vec<u8>,
    /// How many bytes give the length of each NAL unit in a video packet.
    pub(super) nal_length_bytes: usize,
    pub(super) color_space: ColorSpace,
}

impl Movie {
    pub fn open(file: SeekableReader) -> Result<Self, VideoError> {
        // The parser believes whatever sizes and counts the file states, so they are checked first.
        let outline = Mp4Outline::read(&file)?;
        let reader = SeekLimitedReader { inner: BufReader::new(file.clone()), seeks: 0 };
        let mp4 = Mp4::read(reader, outline.boxes_end).map_err(|_| VideoError::Damaged)?;

        let video = ParsedTrack::find(&mp4, b"vide").ok_or(VideoError::Unsupported)?;
        let StsdBoxContent::Avc1(h264) = video.codec() else {
            return Err(VideoError::Unsupported);
        };
        let audio = match ParsedTrack::find(&mp4, b"soun") {
            Some(track) => Some(track.to_audio(file.length)?),
            None => None,
        };
        let video_packets = video.packets(file.length)?;

        let quarter_turns = quarter_turns(video.trak);
        let stored_aspect = stored_aspect(video.track, h264);
        Ok(Self {
            length: playing_time(&video_packets, audio.as_ref()),
            aspect: if quarter_turns.is_multiple_of(2) { stored_aspect } else { stored_aspect.recip() },
            quarter_turns,
            is_mirrored: is_mirrored(video.trak),
            file,
            video_packets,
            audio,
            parameter_sets: parameter_sets(h264),
            nal_length_bytes: usize::from(h264.avcc.length_size_minus_one & 0b11) + 1,
            color_space: ColorSpace::of(h264),
        })
    }

    pub fn has_sound(&self) -> bool {
        self.audio.is_some()
    }

    /// The index of the video packet that decoding must start from to show this moment.
    pub(super) fn key_frame_before(&self, time: Duration) -> usize {
        let seconds = time.as_secs_f64();
        self.video_packets.iter().rposition(|packet| packet.is_key_frame && packet.time <= seconds).unwrap_or(0)
    }

    /// The index of the first key frame after the video packet at `index`.
    pub(super) fn key_frame_after(&self, index: usize) -> Option<usize> {
        (index + 1..self.video_packets.len()).find(|later| self.video_packets[*later].is_key_frame)
    }

    pub(super) fn read_packet(&self, packet: Packet) -> io::Result<Vec<u8>> {
        self.file.read_at(packet.offset, packet.size as usize)
    }
}

/// The time until the last frame has been shown for as long as the others, or until the sound ends if that is later.
fn playing_time(video_packets: &[Packet], audio: Option<&AudioTrack>) -> Duration {
    let shown = video_packets.iter().filter(|packet| !packet.is_cut && packet.time >= 0.0);
    let last_frame_time = shown.clone().map(|packet| packet.time).fold(0.0, f64::max);
    let frame_seconds = last_frame_time / shown.count().saturating_sub(1).max(1) as f64;
    let video_end = last_frame_time + frame_seconds;
    let last_audio_packet = audio.and_then(|audio| audio.packets.last());
    let audio_end = last_audio_packet.map_or(0.0, |packet| packet.time);
    Duration::from_secs_f64(video_end.max(audio_end).clamp(MIN_SECONDS, MAX_SECONDS))
}

/// A phone stores its frames as the sensor lies, and notes the rotation in the track's matrix.
fn quarter_turns(trak: &TrakBox) -> usize {
    let unmirror = if is_mirrored(trak) { -1 } else { 1 };
    let cosine = trak.tkhd.matrix.a.signum() * unmirror;
    let sine = trak.tkhd.matrix.b.signum() * unmirror;
    match (cosine, sine) {
        (0, 1) => 1,
        (-1, _) => 2,
        (0, -1) => 3,
        _ => 0,
    }
}

/// A matrix mirrors when its determinant is negative, as that of a phone's front camera may be.
fn is_mirrored(trak: &TrakBox) -> bool {
    let matrix = &trak.tkhd.matrix;
    i64::from(matrix.a) * i64::from(matrix.d) < i64::from(matrix.b) * i64::from(matrix.c)
}

/// Width over height before any rotation. The track's size allows for pixels that are not square, but may be missing.
fn stored_aspect(track: &Track, h264: &Avc1Box) -> f32 {
    let has_track_size = track.width > 0 && track.height > 0;
    let aspect = if has_track_size {
        f32::from(track.width) / f32::from(track.height)
    } else {
        f32::from(h264.width) / f32::from(h264.height.max(1))
    };
    aspect.clamp(0.1, 10.0)
}

fn parameter_sets(h264: &Avc1Box) -> Vec<u8> {
    let mut stream = Vec::new();
    for set in h264.avcc.sequence_parameter_sets.iter().chain(&h264.avcc.picture_parameter_sets) {
        stream.extend_from_slice(&START_CODE);
        stream.extend_from_slice(&set.bytes);
    }
    stream
}

/// How a video's YUV values become RGB.
pub(super) struct ColorSpace {
    pub range: YuvRange,
    pub matrix: YuvStandardMatrix,
}

impl ColorSpace {
    /// What the stream says of its colours or, when it says nothing, what is usual at its size.
    fn of(h264: &Avc1Box) -> Self {
        let signal = video_signal_type(h264);
        let is_full_range = signal.as_ref().is_some_and(|signal| signal.video_full_range_flag);
        let description = signal.and_then(|signal| signal.colour_description);
        // The numbers are those of table E-5 of the H.264 standard.
        let matrix = match description.map(|description| description.matrix_coefficients) {
            Some(1) => YuvStandardMatrix::Bt709,
            Some(5 | 6) => YuvStandardMatrix::Bt601,
            _ if h264.height > MAX_STANDARD_DEFINITION_HEIGHT => YuvStandardMatrix::Bt709,
            _ => YuvStandardMatrix::Bt601,
        };
        Self { range: if is_full_range { YuvRange::Full } else { YuvRange::Limited }, matrix }
    }
}

fn video_signal_type(h264: &Avc1Box) -> Option<VideoSignalType> {
    let nal_unit = h264.avcc.sequence_parameter_sets.first()?;
    let payload = decode_nal(&nal_unit.bytes).ok()?;
    let parameters = SeqParameterSet::from_bits(BitReader::new(&*payload)).ok()?;
    parameters.vui_parameters?.video_signal_type
}

/// Fails after too many seeks, which stops the parser when a box of no length keeps it going round.
struct SeekLimitedReader {
    inner: BufReader<SeekableReader>,
    seeks: usize,
}

impl Read for SeekLimitedReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner.read(buffer)
    }
}

impl Seek for SeekLimitedReader {
    fn seek(&mut self, target: SeekFrom) -> io::Result<u64> {
        self.seeks += 1;
        if self.seeks >= MAX_SEEKS {
            return Err(io::ErrorKind::InvalidData.into());
        }
        let position = self.inner.stream_position()?;
        let distance = match target {
            SeekFrom::Start(offset) => offset.checked_signed_diff(position),
            SeekFrom::Current(distance) => Some(distance),
            SeekFrom::End(_) => None,
        };
        // A relative seek keeps the buffer, which an absolute one would throw away.
        self.inner.seek_relative(distance.ok_or(io::ErrorKind::InvalidData)?)?;
        self.inner.stream_position()
    }
}
