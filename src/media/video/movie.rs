//! A video's index: where each frame and each packet of sound is, and when it is due.

use std::io::{self, BufReader, Read, Seek, SeekFrom};
use std::time::Duration;

use h264_reader::nal::sps::SeqParameterSet;
use h264_reader::rbsp::{BitReader, decode_nal};
use re_mp4::{Mp4, StsdBoxContent, Track, TrakBox};
use yuv::{YuvRange, YuvStandardMatrix};

use super::boxes::Outline;
use crate::base::{Message, limits, msg};
use crate::media::SeekableReader;

const LARGEST_PACKET: u64 = 32 * limits::MIB;
const LONGEST: f64 = 86_400.0;
const MOST_SEEKS: usize = 2_000_000;
pub(super) const START_CODE: [u8; 4] = [0, 0, 0, 1];

#[derive(Clone, Copy)]
pub(super) struct Packet {
    pub offset: u64,
    pub size: u32,
    /// Seconds. What a trimmed clip keeps from before its start is negative.
    pub time: f64,
    pub is_key: bool,
}

pub(super) struct Sound {
    /// AAC's AudioSpecificConfig.
    pub config: [u8; 2],
    pub packets: Vec<Packet>,
}

pub struct Movie {
    pub length: Duration,
    /// Width over height, once upright.
    pub aspect: f32,
    /// Quarter turns clockwise that set it upright.
    pub turns: usize,
    pub(super) tape: SeekableReader,
    /// In the order in which they are decoded.
    pub(super) pictures: Vec<Packet>,
    pub(super) sound: Option<Sound>,
    /// The parameter sets, ready for the decoder.
    pub(super) header: Vec<u8>,
    /// How many bytes give the length of each unit in a packet.
    pub(super) prefix: usize,
    pub(super) colors: (YuvRange, YuvStandardMatrix),
}

impl Movie {
    pub fn open(tape: SeekableReader) -> Result<Self, Message> {
        Outline::of(&tape)?;
        let reader = Bounded { inner: BufReader::new(tape.clone()), seeks: 0 };
        let mp4 = Mp4::read(reader, tape.length).map_err(|_| msg!("video-damaged"))?;
        let find = |handler: &[u8; 4]| {
            let mut tracks = mp4.tracks().values().map(|track| (track, track.trak(&mp4)));
            tracks.find(|(track, trak)| trak.mdia.hdlr.handler_type.value == *handler && !track.samples.is_empty())
        };
        let (track, trak) = find(b"vide").ok_or(msg!("video-unsupported"))?;
        let StsdBoxContent::Avc1(avc) = &trak.mdia.minf.stbl.stsd.contents else {
            return Err(msg!("video-unsupported"));
        };
        let sound = find(b"soun").map(|(track, trak)| sound(&mp4, track, trak, &tape)).transpose()?;
        let pictures = packets(&mp4, track, trak, &tape)?;
        let last = pictures.iter().map(|packet| packet.time).fold(0.0, f64::max);
        let sound_end = sound.as_ref().and_then(|sound| sound.packets.last()).map_or(0.0, |packet| packet.time);
        let frame = last / (pictures.len() - 1).max(1) as f64;
        let sets = avc.avcc.sequence_parameter_sets.iter().chain(&avc.avcc.picture_parameter_sets);
        let turns = match (trak.tkhd.matrix.a.signum(), trak.tkhd.matrix.b.signum()) {
            (0, 1) => 1,
            (-1, _) => 2,
            (0, -1) => 3,
            _ => 0,
        };
        let size =
            Some((track.width, track.height)).filter(|size| size.0.min(size.1) > 0).unwrap_or((avc.width, avc.height));
        let aspect = (f32::from(size.0) / f32::from(size.1.max(1))).clamp(0.1, 10.0);
        Ok(Self {
            length: Duration::from_secs_f64((last + frame).max(sound_end).clamp(0.04, LONGEST)),
            aspect: if turns % 2 == 0 { aspect } else { aspect.recip() },
            turns,
            header: sets.flat_map(|set| [&START_CODE[..], &set.bytes].concat()).collect(),
            prefix: usize::from(avc.avcc.length_size_minus_one & 3) + 1,
            colors: colors(avc.avcc.sequence_parameter_sets.first().map_or(&[], |set| &set.bytes), avc.height),
            tape,
            pictures,
            sound,
        })
    }

    pub fn has_sound(&self) -> bool {
        self.sound.is_some()
    }

    /// The frame that decoding must start from to show this moment.
    pub(super) fn key_before(&self, time: Duration) -> usize {
        self.pictures.iter().rposition(|packet| packet.is_key && packet.time <= time.as_secs_f64()).unwrap_or(0)
    }

    pub(super) fn read(&self, packet: Packet) -> io::Result<Vec<u8>> {
        self.tape.piece(packet.offset, packet.size as usize)
    }
}

fn sound(mp4: &Mp4, track: &Track, trak: &TrakBox, tape: &SeekableReader) -> Result<Sound, Message> {
    const AAC: [u8; 2] = [0x40, 0x67];
    const LOW_COMPLEXITY: u8 = 2;
    /// These two add a layer to low complexity, which plays without it at a duller sound.
    const HIGH_EFFICIENCY: [u8; 2] = [5, 29];
    let esds =
        if let StsdBoxContent::Mp4a(mp4a) = &trak.mdia.minf.stbl.stsd.contents { mp4a.esds.as_ref() } else { None };
    let aac = esds.map(|esds| &esds.es_desc.dec_config).filter(|config| AAC.contains(&config.object_type_indication));
    let aac = &aac.ok_or(msg!("video-unsupported"))?.dec_specific;
    let profile = if HIGH_EFFICIENCY.contains(&aac.profile) { LOW_COMPLEXITY } else { aac.profile };
    let config =
        u16::from(profile & 31) << 11 | u16::from(aac.freq_index & 15) << 7 | u16::from(aac.chan_conf & 15) << 3;
    Ok(Sound { config: config.to_be_bytes(), packets: packets(mp4, track, trak, tape)? })
}

fn packets(mp4: &Mp4, track: &Track, trak: &TrakBox, tape: &SeekableReader) -> Result<Vec<Packet>, Message> {
    let scale = track.timescale.max(1) as f64;
    let earliest = track.samples.iter().map(|sample| sample.composition_timestamp).min().unwrap_or(0);
    let mut shift = -(earliest as f64) / scale;
    // The edit list says how late the track begins and how much of its start is skipped.
    let mut delay = 0.0;
    for edit in trak.edts.iter().filter_map(|edts| edts.elst.as_ref()).flat_map(|elst| &elst.entries) {
        if edit.media_time == u64::from(u32::MAX) || edit.media_time == u64::MAX {
            delay += edit.segment_duration as f64 / f64::from(mp4.moov.mvhd.timescale.max(1));
            continue;
        }
        if let Some(first) = track.samples.first().filter(|_| mp4.moofs.is_empty()) {
            let offsets = trak.mdia.minf.stbl.ctts.as_ref().and_then(|ctts| ctts.entries.first());
            let as_written = offsets.map_or(0.0, |entry| f64::from(entry.sample_offset));
            shift = delay + (as_written - first.composition_timestamp as f64 - edit.media_time as f64) / scale;
        }
        break;
    }
    let packet = |sample: &re_mp4::Sample| match sample.size {
        size if sample.offset.saturating_add(size) > tape.length => Err(msg!("video-cut")),
        size if size > LARGEST_PACKET => Err(msg!("video-damaged")),
        size => {
            let time = (sample.composition_timestamp as f64 / scale + shift).clamp(-LONGEST, LONGEST);
            Ok(Packet { offset: sample.offset, size: size as u32, time, is_key: sample.is_sync })
        }
    };
    track.samples.iter().map(packet).collect()
}

/// What the stream says of its colours or, when it is silent, what is usual at its size.
fn colors(sequence: &[u8], height: u16) -> (YuvRange, YuvStandardMatrix) {
    let set = decode_nal(sequence).ok().and_then(|bytes| SeqParameterSet::from_bits(BitReader::new(&*bytes)).ok());
    let signal = set.and_then(|set| set.vui_parameters?.video_signal_type);
    let is_full = signal.as_ref().is_some_and(|signal| signal.video_full_range_flag);
    let matrix = match signal.and_then(|signal| signal.colour_description).map(|colors| colors.matrix_coefficients) {
        Some(1) => YuvStandardMatrix::Bt709,
        Some(5 | 6) => YuvStandardMatrix::Bt601,
        _ if height > 576 => YuvStandardMatrix::Bt709,
        _ => YuvStandardMatrix::Bt601,
    };
    (if is_full { YuvRange::Full } else { YuvRange::Limited }, matrix)
}

/// Stops the parser when a box of no length keeps it going round.
struct Bounded {
    inner: BufReader<SeekableReader>,
    seeks: usize,
}

impl Read for Bounded {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.inner.read(buffer)
    }
}

impl Seek for Bounded {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.seeks += 1;
        let here = self.inner.stream_position()?;
        let step = match to {
            SeekFrom::Start(there) if self.seeks < MOST_SEEKS => there.checked_signed_diff(here),
            SeekFrom::Current(step) if self.seeks < MOST_SEEKS => Some(step),
            _ => None,
        };
        self.inner.seek_relative(step.ok_or(io::ErrorKind::InvalidData)?)?;
        self.inner.stream_position()
    }
}
