//! One track of an MP4: where each of its packets is in the file, and when it is due.

use re_mp4::{Mp4, StsdBoxContent, Track, TrakBox};

use super::VideoError;
use super::edits::{self, Edit};
use crate::base::limits;

/// A day. Times are held within it, so that a damaged index cannot overflow a `Duration`.
pub(super) const MAX_SECONDS: f64 = 86_400.0;
const MAX_PACKET_BYTES: u64 = 32 * limits::MIB;
/// Each edit takes a pass over the whole track.
const MAX_EDITS: usize = 200;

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
    /// Whether it was trimmed away, and is decoded only because others refer to it.
    pub is_cut: bool,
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
        let mut packets = self.packets(file_length)?;
        packets.retain(|packet| !packet.is_cut);
        Ok(AudioTrack { config, packets })
    }

    /// The packets that are played, in the order in which they are decoded.
    pub fn packets(&self, file_length: u64) -> Result<Vec<Packet>, VideoError> {
        let stored = self.stored_packets(file_length)?;
        let mut edits = self.edits();
        if edits.len() > MAX_EDITS {
            return Err(VideoError::Unsupported);
        }
        if edits.is_empty() {
            let earliest = stored.iter().map(|packet| packet.time).fold(f64::INFINITY, f64::min);
            edits.push(Edit { kept: earliest..f64::INFINITY, starts_at: 0.0 });
        }
        let mut packets = edits::apply(&edits, &stored)?;
        for packet in &mut packets {
            packet.time = packet.time.clamp(-MAX_SECONDS, MAX_SECONDS);
        }
        Ok(packets)
    }

    /// Every packet in the file, with its time in the track.
    fn stored_packets(&self, file_length: u64) -> Result<Vec<Packet>, VideoError> {
        let mut packets = Vec::with_capacity(self.track.samples.len());
        for sample in &self.track.samples {
            if sample.offset.saturating_add(sample.size) > file_length {
                return Err(VideoError::Truncated);
            }
            if sample.size > MAX_PACKET_BYTES {
                return Err(VideoError::Damaged);
            }
            // The parser reads a fragment's offsets as unsigned, though they may be negative.
            let composition_offset = sample.composition_timestamp.wrapping_sub(sample.decode_timestamp) as i32;
            packets.push(Packet {
                offset: sample.offset,
                size: sample.size as u32,
                time: self.to_seconds(sample.decode_timestamp as f64 + f64::from(composition_offset)),
                is_key_frame: sample.is_sync,
                is_cut: false,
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

    /// The stretches that the edit list plays. A fragmented file's list cannot know of its fragments, so it is ignored.
    fn edits(&self) -> Vec<Edit> {
        let is_fragmented = !self.mp4.moofs.is_empty();
        let list = self.trak.edts.as_ref().and_then(|edits| edits.elst.as_ref());
        let Some(list) = list.filter(|_| !is_fragmented) else { return Vec::new() };

        // An edit refers to timestamps as the file writes them, which the parser may have moved.
        let first_as_parsed = self.track.samples[0].composition_timestamp as f64;
        let parser_shift = first_as_parsed - self.first_composition_offset();
        let mut edits = Vec::new();
        let mut starts_at = 0.0;
        for entry in &list.entries {
            let seconds = entry.segment_duration as f64 / f64::from(self.mp4.moov.mvhd.timescale.max(1));
            // A media time of -1, in 32 or in 64 bits, marks a stretch in which the track shows nothing.
            let is_empty = entry.media_time == u64::from(u32::MAX) || entry.media_time == u64::MAX;
            if !is_empty {
                let start = self.to_seconds(entry.media_time as f64 + parser_shift);
                let lasts_to_the_end = entry.segment_duration == 0;
                let end = if lasts_to_the_end { f64::INFINITY } else { start + seconds };
                edits.push(Edit { kept: start..end, starts_at });
            }
            starts_at += seconds;
        }
        edits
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
