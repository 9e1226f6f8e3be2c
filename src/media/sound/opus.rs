//! Opus in Ogg, for which rodio has no decoder. Phones record voice notes in it, and so does the app.

use std::io::Cursor;
use std::time::Duration;

use ogg::{PacketReader, PacketWriteEndInfo, PacketWriter};
use rodio::{ChannelCount, SampleRate, Source};
use ropus::{Application, Bitrate, Channels, DecodeMode, Decoder, Encoder};

pub const SAMPLE_RATE: SampleRate = SampleRate::new(48_000).unwrap();
const SAMPLES_PER_MILLISECOND: u64 = 48;

/// Pages are skipped only up to this long before the wanted time, since a page may hold seconds of sound.
const SKIP_MARGIN: Duration = Duration::from_secs(3);

/// Enough for a voice.
const BITS_PER_SECOND: u32 = 32_000;
/// A packet of 20 ms.
const SAMPLES_PER_PACKET: usize = 960;
const PACKETS_PER_PAGE: usize = 50;
const MAX_PACKET_BYTES: usize = 1500;
/// An Ogg file numbers its streams, and a recording has only one.
const STREAM_SERIAL: u32 = 1;
/// The comment header: the encoder's name, and no comments.
const TAGS_HEADER: &[u8] = b"OpusTags\x08\0\0\0Ludoteca\0\0\0\0";

/// The samples of an Opus file, decoded a page at a time.
pub struct OpusStream {
    packets: PacketReader<Cursor<Vec<u8>>>,
    decoder: Decoder,
    channels: ChannelCount,
    /// How many samples of each channel the encoder put before the sound itself.
    lead_in_per_channel: u64,
    /// How many of those, in all the channels, are still to be dropped.
    lead_in: usize,
    /// The position that the file gives its first sample. One that was cut from a longer sound does not start at 0.
    first_position: u64,
    /// The position at which the last page that was read ends.
    page_end: u64,
    /// What is left of the last page decoded.
    samples: std::vec::IntoIter<f32>,
}

impl OpusStream {
    /// `None` unless the stream is mono or stereo Opus.
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        let mut packets = PacketReader::new(Cursor::new(bytes));
        let header = packets.read_packet().ok()??.data;
        let &[_version, channel_count, lead_in_low, lead_in_high, ..] = header.strip_prefix(b"OpusHead")? else {
            return None;
        };
        let layout = match channel_count {
            1 => Channels::Mono,
            2 => Channels::Stereo,
            _ => return None,
        };
        let _tags = packets.read_packet().ok()??;
        let lead_in_per_channel = u16::from_le_bytes([lead_in_low, lead_in_high]);
        let mut stream = Self {
            packets,
            decoder: Decoder::new(SAMPLE_RATE.get(), layout).ok()?,
            channels: ChannelCount::new(channel_count.into())?,
            lead_in_per_channel: lead_in_per_channel.into(),
            lead_in: usize::from(lead_in_per_channel) * usize::from(channel_count),
            first_position: 0,
            page_end: 0,
            samples: Vec::new().into_iter(),
        };
        let first_page_samples = stream.decode_page() / usize::from(channel_count);
        stream.first_position = stream.page_end.saturating_sub(first_page_samples as u64);
        Some(stream)
    }

    /// The length that the last page states. Nothing more is decoded.
    pub fn length(mut self) -> Duration {
        while let Ok(Some(packet)) = self.packets.read_packet() {
            self.page_end = packet.absgp_page();
        }
        self.time_at_page_end()
    }

    /// Passes over whole pages that end well before `time`, and returns how much sound they held.
    pub fn skip_pages(&mut self, time: Duration) -> Duration {
        let wanted = time.saturating_sub(SKIP_MARGIN);
        if self.time_at_page_end() >= wanted {
            return Duration::ZERO;
        }
        self.samples = Vec::new().into_iter();
        while self.time_at_page_end() < wanted {
            let Ok(Some(packet)) = self.packets.read_packet() else { break };
            if packet.last_in_page() {
                self.page_end = packet.absgp_page();
            }
        }
        self.time_at_page_end()
    }

    fn time_at_page_end(&self) -> Duration {
        let start = self.first_position.saturating_add(self.lead_in_per_channel);
        let samples_per_channel = self.page_end.saturating_sub(start).min(u32::MAX.into());
        Duration::from_millis(samples_per_channel / SAMPLES_PER_MILLISECOND)
    }

    /// Replaces `samples` with those of the next page. Returns how many it held, with any that lead in.
    fn decode_page(&mut self) -> usize {
        let mut samples = Vec::new();
        while let Ok(Some(packet)) = self.packets.read_packet() {
            let Some(decoded) = self.decode_packet(&packet.data) else { break };
            samples.extend(decoded);
            if packet.last_in_page() {
                self.page_end = packet.absgp_page();
                break;
            }
        }
        let count = samples.len();
        let dropped = self.lead_in.min(count);
        samples.drain(..dropped);
        self.lead_in -= dropped;
        self.samples = samples.into_iter();
        count
    }

    /// `None` for a packet that is damaged.
    fn decode_packet(&mut self, packet: &[u8]) -> Option<Vec<f32>> {
        let channels = usize::from(self.channels.get());
        let mut samples = vec![0.0; self.decoder.max_frame_samples_per_channel() * channels];
        let samples_per_channel = self.decoder.decode_float(packet, &mut samples, DecodeMode::Normal).ok()?;
        samples.truncate(samples_per_channel * channels);
        Some(samples)
    }
}

impl Iterator for OpusStream {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        while self.samples.len() == 0 {
            if self.decode_page() == 0 {
                return None;
            }
        }
        self.samples.next()
    }
}

impl Source for OpusStream {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        SAMPLE_RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

/// Makes an Opus file of one channel at [`SAMPLE_RATE`].
pub fn encode(samples: &[i16]) -> Option<Vec<u8>> {
    let mut encoder = Encoder::builder(SAMPLE_RATE.get(), Channels::Mono, Application::Audio).build().ok()?;
    encoder.set_bitrate(Bitrate::Bits(BITS_PER_SECOND)).ok()?;
    let lead_in = encoder.lookahead() as usize;

    let mut writer = PacketWriter::new(Vec::new());
    for header in [mono_header(lead_in as u16), TAGS_HEADER.to_vec()] {
        writer.write_packet(header, STREAM_SERIAL, PacketWriteEndInfo::EndPage, 0).ok()?;
    }

    // The encoder runs `lead_in` samples late, so that much silence follows the recording to flush its end.
    let total = samples.len() + lead_in;
    let mut packet = [0; MAX_PACKET_BYTES];
    for (index, start) in (0..total).step_by(SAMPLES_PER_PACKET).enumerate() {
        let end = start + SAMPLES_PER_PACKET;
        let padded: Vec<i16> = (start..end).map(|position| samples.get(position).copied().unwrap_or(0)).collect();
        let length = encoder.encode(&padded, &mut packet).ok()?;
        let boundary = if end >= total {
            PacketWriteEndInfo::EndStream
        } else if (index + 1).is_multiple_of(PACKETS_PER_PAGE) {
            PacketWriteEndInfo::EndPage
        } else {
            PacketWriteEndInfo::NormalPacket
        };
        writer.write_packet(packet[..length].to_vec(), STREAM_SERIAL, boundary, end.min(total) as u64).ok()?;
    }
    Some(writer.into_inner())
}

/// The identification header of RFC 7845.
fn mono_header(lead_in: u16) -> Vec<u8> {
    let version_and_channel_count = [1, 1];
    let gain_and_channel_mapping = [0; 3];
    let mut header = b"OpusHead".to_vec();
    header.extend(version_and_channel_count);
    header.extend(lead_in.to_le_bytes());
    header.extend(SAMPLE_RATE.get().to_le_bytes());
    header.extend(gain_and_channel_mapping);
    header
}
