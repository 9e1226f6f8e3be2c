//! A track's edit list, with which a video is trimmed without being encoded again. What was cut stays in the file.

use std::ops::Range;

use super::VideoError;
use super::track::Packet;
use crate::base::limits;

/// Keeps rounding from moving a packet that starts at the very edge of a cut to its other side.
const ROUNDING_SECONDS: f64 = 1e-6;

/// A stretch of a track that is played.
pub(super) struct Edit {
    /// The stretch, in seconds of the track.
    pub kept: Range<f64>,
    /// When it starts, in seconds of the movie.
    pub starts_at: f64,
}

/// The packets that it takes to play `edits` in turn, with their times in the movie.
pub(super) fn apply(edits: &[Edit], track: &[Packet]) -> Result<Vec<Packet>, VideoError> {
    let mut played = Vec::new();
    for edit in edits {
        let is_first = played.is_empty();
        for packet in edit.needed_packets(track) {
            played.push(edit.place(*packet, is_first));
        }
        if played.len() as u64 > limits::VIDEO_SAMPLES {
            return Err(VideoError::TooManyFrames);
        }
    }
    if played.iter().all(|packet| packet.is_cut) {
        return Err(VideoError::Damaged);
    }
    Ok(played)
}

impl Edit {
    /// Decoding starts at the key frame before the one that is due, since sound needs the packet before too.
    fn needed_packets<'a>(&self, track: &'a [Packet]) -> &'a [Packet] {
        let first = track.iter().rposition(|packet| packet.is_key_frame && self.is_before(packet)).unwrap_or(0);
        let end = track.iter().rposition(|packet| !self.is_after(packet)).map_or(0, |last| last + 1);
        &track[first..end.max(first)]
    }

    /// What comes before the movie's start keeps its negative time, which is enough to hide it.
    fn place(&self, packet: Packet, is_first_edit: bool) -> Packet {
        let is_cut = self.is_after(&packet) || (self.is_before(&packet) && !is_first_edit);
        let time_in_track = if is_cut { packet.time.clamp(self.kept.start, self.kept.end) } else { packet.time };
        Packet { time: self.starts_at + time_in_track - self.kept.start, is_cut, ..packet }
    }

    fn is_before(&self, packet: &Packet) -> bool {
        packet.time < self.kept.start - ROUNDING_SECONDS
    }

    fn is_after(&self, packet: &Packet) -> bool {
        packet.time >= self.kept.end - ROUNDING_SECONDS
    }
}
