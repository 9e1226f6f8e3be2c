//! Opus in Ogg, as phones record voice notes. rodio has no decoder for it.

use std::io::Cursor;
use std::time::Duration;

use ogg::PacketReader;
use rodio::{ChannelCount, SampleRate, Source};
use ropus::{Channels, DecodeMode, Decoder};

const RATE: SampleRate = SampleRate::new(48_000).unwrap();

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
