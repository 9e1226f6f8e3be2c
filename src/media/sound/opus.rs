//! Opus in Ogg, as phones record voice notes. rodio has no decoder for it. Recordings are stored so too.

use std::io::Cursor;
use std::time::Duration;

use ogg::{PacketReader, PacketWriteEndInfo, PacketWriter};
use rodio::{ChannelCount, SampleRate, Source};
use ropus::{Application, Bitrate, Channels, DecodeMode, Decoder, Encoder};

pub const RATE: SampleRate = SampleRate::new(48_000).unwrap();

/// Samples in a packet of 20 ms.
const FRAME: usize = 960;

pub struct Opus {
    packets: PacketReader<Cursor<Vec<u8>>>,
    decoder: Decoder,
    channels: ChannelCount,
    /// Samples that the encoder put before the sound itself, still to be dropped.
    lead_in: usize,
    samples: std::vec::IntoIter<f32>,
}

impl Opus {
    /// `None` unless the stream is mono or stereo Opus.
    pub fn new(bytes: Vec<u8>) -> Option<Self> {
        let mut packets = PacketReader::new(Cursor::new(bytes));
        let head = packets.read_packet().ok()??.data;
        let &[_version, count, skip_low, skip_high, ..] = head.strip_prefix(b"OpusHead")? else {
            return None;
        };
        let layout = match count {
            1 => Channels::Mono,
            2 => Channels::Stereo,
            _ => return None,
        };
        let _tags = packets.read_packet().ok()??;
        Some(Self {
            packets,
            decoder: Decoder::new(RATE.get(), layout).ok()?,
            channels: ChannelCount::new(count.into())?,
            lead_in: usize::from(u16::from_le_bytes([skip_low, skip_high])) * usize::from(count),
            samples: Vec::new().into_iter(),
        })
    }

    /// By the position that the last page states, without decoding.
    pub fn length(mut self) -> Duration {
        let end =
            std::iter::from_fn(|| self.packets.read_packet().ok()?).last().map_or(0, |packet| packet.absgp_page());
        let frames = end.saturating_sub((self.lead_in / usize::from(self.channels.get())) as u64);
        Duration::from_millis(frames.min(u32::MAX.into()) / 48)
    }

    /// Passes over whole pages that end well before `time`. Returns how much that was.
    pub fn skip_pages(&mut self, time: Duration) -> Duration {
        let (wanted, mut passed) = (time.saturating_sub(Duration::from_secs(3)).as_millis() as u64 * 48, 0);
        while passed < wanted {
            let Ok(Some(packet)) = self.packets.read_packet() else { break };
            passed = if packet.last_in_page() { packet.absgp_page() } else { passed };
        }
        Duration::from_millis(passed / 48)
    }
}

/// One channel at [`RATE`], at a rate that suits a voice.
pub fn encode(samples: &[i16]) -> Option<Vec<u8>> {
    let mut encoder = Encoder::builder(RATE.get(), Channels::Mono, Application::Audio).build().ok()?;
    encoder.set_bitrate(Bitrate::Bits(32_000)).ok()?;
    let (lead_in, mut writer) = (encoder.lookahead() as usize, PacketWriter::new(Vec::new()));
    let head = [&b"OpusHead\x01\x01"[..], &(lead_in as u16).to_le_bytes(), &RATE.get().to_le_bytes(), &[0; 3]].concat();
    for header in [head, b"OpusTags\x08\0\0\0Ludoteca\0\0\0\0".to_vec()] {
        writer.write_packet(header, 1, PacketWriteEndInfo::EndPage, 0).ok()?;
    }
    let (total, mut packet) = (samples.len() + lead_in, [0; 1500]);
    for start in (0..total).step_by(FRAME) {
        let frame: Vec<i16> = (start..start + FRAME).map(|at| samples.get(at).copied().unwrap_or(0)).collect();
        let length = encoder.encode(&frame, &mut packet).ok()?;
        let end = match start / FRAME % 50 {
            _ if start + FRAME >= total => PacketWriteEndInfo::EndStream,
            49 => PacketWriteEndInfo::EndPage,
            _ => PacketWriteEndInfo::NormalPacket,
        };
        writer.write_packet(packet[..length].to_vec(), 1, end, total.min(start + FRAME) as u64).ok()?;
    }
    Some(writer.into_inner())
}

impl Iterator for Opus {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        while self.samples.len() == 0 {
            let packet = self.packets.read_packet().ok()??;
            let channels = usize::from(self.channels.get());
            let mut samples = vec![0.0; self.decoder.max_frame_samples_per_channel() * channels];
            let frames = self.decoder.decode_float(&packet.data, &mut samples, DecodeMode::Normal).ok()?;
            samples.truncate(frames * channels);
            self.lead_in -= samples.drain(..self.lead_in.min(samples.len())).count();
            self.samples = samples.into_iter();
        }
        self.samples.next()
    }
}

impl Source for Opus {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
