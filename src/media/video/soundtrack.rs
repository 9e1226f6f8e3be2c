//! A video's sound, which is also its clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::sync::mpsc::{self, Receiver, SendError, SyncSender};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};
use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::{CODEC_TYPE_AAC, CodecParameters, Decoder, DecoderOptions};
use symphonia::core::formats::Packet as AacPacket;
use symphonia::default::codecs::AacDecoder;

use super::track::{AudioTrack, Packet};
use super::{Movie, VideoError};
use crate::base::{Message, msg};
use crate::media::sound::SoundStream;

/// The samples of each channel in an AAC packet.
const SAMPLES_PER_PACKET: usize = 1024;
const PACKETS_AHEAD: usize = 96;
/// A sound track is playable if any of its first packets, up to this many, decodes.
const PACKETS_CHECKED: usize = 8;
/// Timestamps wobble, so a gap or an overlap of up to this many samples is left alone.
const TIMESTAMP_TOLERANCE: u64 = 2 * SAMPLES_PER_PACKET as u64;
/// About how long the sound card holds a sample before it is heard.
const LATENCY: Duration = Duration::from_millis(50);

/// What the screen and a playing soundtrack tell each other: the volume one way, and the position the other.
#[derive(Default)]
pub struct Playhead {
    /// It is 0 when nothing has been played since the position was last taken.
    position_micros: AtomicU64,
    /// The bits of the `f32` that every sample is multiplied by.
    gain_bits: AtomicU32,
}

impl Playhead {
    /// `volume` goes from 0 to 1. It is squared, because the ear notices changes more in quiet sounds.
    pub fn set_volume(&self, volume: f32) {
        let gain = volume * volume;
        self.gain_bits.store(gain.to_bits(), Ordering::Relaxed);
    }

    /// The moment being heard, if the sound has moved since the last call.
    pub fn take_position(&self) -> Option<Duration> {
        let micros = self.position_micros.swap(0, Ordering::Relaxed);
        if micros == 0 {
            return None;
        }
        Some(Duration::from_micros(micros).saturating_sub(LATENCY))
    }

    /// The movie's sound from `start` on, which reports to this playhead. A thread decodes it ahead.
    pub fn play(self: &Arc<Self>, movie: &Arc<Movie>, start: Duration) -> Result<SoundStream, Message> {
        let track = movie.audio.as_ref().ok_or(msg!("media-bad-sound"))?;
        let decoder = AudioDecoder::new(track).ok_or(VideoError::Unsupported)?;
        let (sender, chunks) = mpsc::sync_channel(PACKETS_AHEAD);
        let soundtrack = Soundtrack {
            chunks,
            samples: Vec::new().into_iter(),
            playhead: Arc::clone(self),
            start,
            channels: decoder.channels,
            sample_rate: decoder.sample_rate,
        };
        let producer = ChunkProducer { decoder, sender, samples_sent: 0 };
        let movie = Arc::clone(movie);
        std::thread::spawn(move || producer.run(&movie, start.as_secs_f64()));
        Ok(Box::new(soundtrack))
    }

    fn gain(&self) -> f32 {
        f32::from_bits(self.gain_bits.load(Ordering::Relaxed))
    }
}

/// Checks that the start of the movie's sound decodes, if it has any.
pub(super) fn check_playable(movie: &Movie) -> Result<(), VideoError> {
    let Some(track) = &movie.audio else { return Ok(()) };
    let mut decoder = AudioDecoder::new(track).ok_or(VideoError::Unsupported)?;
    for packet in track.packets.iter().take(PACKETS_CHECKED) {
        if decoder.decode(movie, *packet).is_some() {
            return Ok(());
        }
    }
    Err(VideoError::Unsupported)
}

struct AudioDecoder {
    aac: AacDecoder,
    channels: ChannelCount,
    sample_rate: SampleRate,
}

impl AudioDecoder {
    fn new(track: &AudioTrack) -> Option<Self> {
        let mut parameters = CodecParameters::new();
        parameters.for_codec(CODEC_TYPE_AAC).with_extra_data(track.config.into());
        let aac = AacDecoder::try_new(&parameters, &DecoderOptions::default()).ok()?;
        let spec = *aac.last_decoded().spec();
        let channels = ChannelCount::new(spec.channels.count() as u16)?;
        Some(Self { aac, channels, sample_rate: SampleRate::new(spec.rate)? })
    }

    /// The packet's samples, with the channels interleaved. `None` when it cannot be read or decoded.
    fn decode(&mut self, movie: &Movie, packet: Packet) -> Option<Vec<f32>> {
        let bytes = movie.read_packet(packet).ok()?;
        let packet = AacPacket::new_from_boxed_slice(0, 0, 0, bytes.into());
        let decoded = self.aac.decode(&packet).ok()?;
        let mut buffer = SampleBuffer::<f32>::new(decoded.capacity() as u64, *decoded.spec());
        buffer.copy_interleaved_ref(decoded);
        Some(buffer.samples().to_vec())
    }
}

/// A stretch of decoded sound, with the channels interleaved.
struct Chunk {
    samples: Vec<f32>,
    /// How many samples of each channel have been played when this chunk ends.
    end: i64,
}

/// The decoding thread's end of a [`Soundtrack`].
struct ChunkProducer {
    decoder: AudioDecoder,
    sender: SyncSender<Chunk>,
    /// Counted for one channel.
    samples_sent: i64,
}

impl ChunkProducer {
    /// Sends the sound from `start` seconds on, until it ends or the soundtrack is dropped.
    fn run(mut self, movie: &Movie, start: f64) {
        let Some(track) = &movie.audio else { return };
        // A packet overlaps the one before it, which must be decoded too and is then dropped.
        let first = track.packets.partition_point(|packet| packet.time <= start).saturating_sub(2);
        for packet in &track.packets[first..] {
            let decoded = self.decoder.decode(movie, *packet);
            let samples = decoded.unwrap_or_else(|| self.silence(SAMPLES_PER_PACKET));
            if self.send_on_time(samples, packet.time - start).is_err() {
                return;
            }
        }
    }

    /// Sends `samples` so that they are heard `seconds` after the start: an overlap is cut off, and a gap is filled.
    fn send_on_time(&mut self, mut samples: Vec<f32>, seconds: f64) -> Result<(), SendError<Chunk>> {
        let due_at = (seconds * f64::from(self.decoder.sample_rate.get())).round() as i64;
        let mut gap = due_at - self.samples_sent;
        if self.samples_sent != 0 && gap.unsigned_abs() <= TIMESTAMP_TOLERANCE {
            gap = 0;
        }
        if gap < 0 {
            let overlap = gap.unsigned_abs() as usize * self.channel_count();
            samples.drain(..overlap.min(samples.len()));
        }
        while gap > 0 {
            let length = gap.min(SAMPLES_PER_PACKET as i64);
            self.send(self.silence(length as usize))?;
            gap -= length;
        }
        self.send(samples)
    }

    fn send(&mut self, samples: Vec<f32>) -> Result<(), SendError<Chunk>> {
        self.samples_sent += (samples.len() / self.channel_count()) as i64;
        self.sender.send(Chunk { samples, end: self.samples_sent })
    }

    fn silence(&self, samples_per_channel: usize) -> Vec<f32> {
        vec![0.0; samples_per_channel * self.channel_count()]
    }

    fn channel_count(&self) -> usize {
        usize::from(self.decoder.channels.get())
    }
}

/// The source that the sound card reads, which tells the playhead how far it has been read.
struct Soundtrack {
    chunks: Receiver<Chunk>,
    /// What is left of the last chunk received.
    samples: std::vec::IntoIter<f32>,
    playhead: Arc<Playhead>,
    start: Duration,
    channels: ChannelCount,
    sample_rate: SampleRate,
}

impl Iterator for Soundtrack {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        while self.samples.len() == 0 {
            let chunk = self.chunks.recv().ok()?;
            let played = Duration::from_secs_f64(chunk.end as f64 / f64::from(self.sample_rate.get()));
            let position = self.start + played;
            self.playhead.position_micros.store(position.as_micros() as u64, Ordering::Relaxed);
            self.samples = chunk.samples.into_iter();
        }
        let sample = self.samples.next()?;
        Some(sample * self.playhead.gain())
    }
}

impl Source for Soundtrack {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.channels
    }

    fn sample_rate(&self) -> SampleRate {
        self.sample_rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
