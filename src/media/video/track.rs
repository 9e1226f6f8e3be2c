//! One track of an MP4: where each of its packets is in the file, and when it is due.

use re_mp4::{Mp4, StsdBoxContent, Track, TrakBox};

use super::VideoError;
use crate::base::limits;

/// A day. Times are held within it, so that a damaged index cannot overflow a `Duration`.
pub(super) const MAX_SECONDS: f64 = 86_400.0;
const MAX_PACKET_BYTES: u64 = 32 * limits::MIB;

/// The object types of MPEG-4 audio and of MPEG-2 AAC.
const AAC_OBJECT_TYPES: [u8; 2] = [0x40, 0x67];
const LOW_COMPLEXITY_PROFILE: u8 = 2;
/// These add a layer to the low complexity profile, which plays without it at a duller sound.
const HIGH_EFFICIENCY_PROFILES: [u8; 2] = [5, 29];

/// One encoded frame, or a short stretch of encoded sound.
#[derive(Clone, Copy)]
pub(super) struct Packet {
    pub offset: u64,
    pub size: u32,
    /// When it is due, in seconds. This is negative for what a trimmed clip keeps from before its start.
    pub time: f64,
    /// Whether decoding can start here.
    pub is_key_frame: bool,
}

pub(super) struct AudioTrack {
    /// AAC's AudioSpecificConfig.
    pub config: [u8; 2],
    pub packets: Vec<Packet>,
}

/// A track as the parser gives it.
pub(super) struct ParsedTrack<'a> {
    mp4: &'a Mp4,
    pub track: &'a Track,
    /// The track's own box, for what the parser does not interpret.
    pub trak: &'a TrakBox,
}

impl<'a> ParsedTrack<'a> {
    /// The first track with samples whose handler is `handler`: `vide` for pictures, or `soun` for sound.
    pub fn find(mp4: &'a Mp4, handler: &[u8; 4]) -> Option<Self> {
        for track in mp4.tracks().values() {
            let trak = track.trak(mp4);
            if trak.mdia.hdlr.handler_type.value == *handler && !track.samples.is_empty() {
                return Some(Self { mp4, track, trak });
            }
        }
        None
    }

    /// The codec and its settings.
    pub fn codec(&self) -> &'a StsdBoxContent {
        &self.trak.mdia.minf.stbl.stsd.contents
    }

    /// Fails unless the track is AAC.
    pub fn to_audio(&self, file_length: u64) -> Result<AudioTrack, VideoError> {
        let config = self.aac_config().ok_or(VideoError::Unsupported)?;
        Ok(AudioTrack { config, packets: self.packets(file_length)? })
    }

    /// The track's packets in the order in which they are decoded.
    pub fn packets(&self, file_length: u64) -> Result<Vec<Packet>, VideoError> {
        let time_shift = self.time_shift();
        let mut packets = Vec::with_capacity(self.track.samples.len());
        for sample in &self.track.samples {
            if sample.offset.saturating_add(sample.size) > file_length {
                return Err(VideoError::Truncated);
            }
            if sample.size > MAX_PACKET_BYTES {
                return Err(VideoError::Damaged);
            }
            let time = self.to_seconds(sample.composition_timestamp as f64) + time_shift;
            packets.push(Packet {
                offset: sample.offset,
                size: sample.size as u32,
                time: time.clamp(-MAX_SECONDS, MAX_SECONDS),
                is_key_frame: sample.is_sync,
            });
        }
        Ok(packets)
    }

    fn aac_config(&self) -> Option<[u8; 2]> {
        let StsdBoxContent::Mp4a(mp4a) = self.codec() else { return None };
        let decoder_config = &mp4a.esds.as_ref()?.es_desc.dec_config;
        if !AAC_OBJECT_TYPES.contains(&decoder_config.object_type_indication) {
            return None;
        }
        let aac = &decoder_config.dec_specific;
        let is_high_efficiency = HIGH_EFFICIENCY_PROFILES.contains(&aac.profile);
        let profile = if is_high_efficiency { LOW_COMPLEXITY_PROFILE } else { aac.profile };
        let profile_bits = u16::from(profile & 0b1_1111) << 11;
        let frequency_bits = u16::from(aac.freq_index & 0b1111) << 7;
        let channel_bits = u16::from(aac.chan_conf & 0b1111) << 3;
        Some((profile_bits | frequency_bits | channel_bits).to_be_bytes())
    }

    /// The seconds to add to the parser's timestamps to get the movie's time.
    fn time_shift(&self) -> f64 {
        if let Some(shift) = self.edit_list_shift() {
            return shift;
        }
        let timestamps = self.track.samples.iter().map(|sample| sample.composition_timestamp);
        let earliest = timestamps.min().unwrap_or(0);
        -self.to_seconds(earliest as f64)
    }

    /// The shift that the edit list asks for. It says how late the track begins and how much of its start is skipped.
    fn edit_list_shift(&self) -> Option<f64> {
        let is_fragmented = !self.mp4.moofs.is_empty();
        if is_fragmented {
            return None;
        }
        let edits = &self.trak.edts.as_ref()?.elst.as_ref()?.entries;
        let mut delay = 0.0;
        for edit in edits {
            // A media time of -1, in 32 or in 64 bits, marks a stretch in which the track shows nothing.
            let is_empty = edit.media_time == u64::from(u32::MAX) || edit.media_time == u64::MAX;
            if is_empty {
                delay += edit.segment_duration as f64 / f64::from(self.mp4.moov.mvhd.timescale.max(1));
                continue;
            }
            // The edit refers to timestamps as the file writes them, which the parser may have moved.
            let first_as_parsed = self.track.samples.first()?.composition_timestamp as f64;
            let first_as_written = self.first_composition_offset();
            return Some(delay + self.to_seconds(first_as_written - first_as_parsed - edit.media_time as f64));
        }
        None
    }

    fn first_composition_offset(&self) -> f64 {
        let offsets = self.trak.mdia.minf.stbl.ctts.as_ref();
        let first = offsets.and_then(|offsets| offsets.entries.first());
        first.map_or(0.0, |entry| f64::from(entry.sample_offset))
    }

    fn to_seconds(&self, ticks: f64) -> f64 {
        ticks / self.track.timescale.max(1) as f64
    }
}
