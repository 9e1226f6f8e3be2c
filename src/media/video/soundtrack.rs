//! A video's sound, which is also its clock.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use rodio::{ChannelCount, SampleRate, Source};
use symphonia::core::audio::SampleBuffer;
use symphonia::core::codecs::{CODEC_TYPE_AAC, CodecParameters, Decoder, DecoderOptions};
use symphonia::default::codecs::AacDecoder;

use super::Movie;
use super::movie::{Packet, Sound};
use crate::base::{Message, msg};
use crate::media::sound::Stream;

/// Samples of each channel in a packet, and how many packets are decoded ahead.
const PACKET: usize = 1024;
const AHEAD: usize = 96;
/// About how long the sound card holds a sample before it is heard.
const LATENCY: Duration = Duration::from_millis(50);

/// What the screen and a playing soundtrack tell each other.
#[derive(Default)]
pub struct Playhead {
    /// Microseconds; 0 when nothing has been played since it was last asked.
    played: AtomicU64,
    /// The bits of an `f32`.
    gain: AtomicU32,
}

impl Playhead {
    pub fn set_volume(&self, volume: f32) {
        self.gain.store((volume * volume).to_bits(), Relaxed);
    }

    /// The moment being heard, if the sound has moved since the last call.
    pub fn heard(&self) -> Option<Duration> {
        Some(self.played.swap(0, Relaxed))
            .filter(|time| *time > 0)
            .map(|time| Duration::from_micros(time).saturating_sub(LATENCY))
    }

    /// The movie's sound from `start` on, reporting to this playhead.
    pub fn play(self: &Arc<Self>, movie: &Arc<Movie>, start: Duration) -> Result<Stream, Message> {
        let sound = movie.sound.as_ref().ok_or(msg!("media-bad-sound"))?;
        let (mut decoder, channels, rate) = decoder(sound)?;
        let (sender, chunks) = mpsc::sync_channel(AHEAD);
        // A packet overlaps the one before it, which is decoded and dropped.
        let first = sound.packets.partition_point(|packet| packet.time <= start.as_secs_f64()).saturating_sub(2);
        let (movie, width) = (Arc::clone(movie), usize::from(channels.get()));
        std::thread::spawn(move || {
            let mut sent = 0;
            for packet in movie.sound.iter().flat_map(|sound| &sound.packets[first..]) {
                let mut samples = decode(&mut decoder, &movie, *packet).unwrap_or_else(|_| vec![0.0; PACKET * width]);
                let mut gap = ((packet.time - start.as_secs_f64()) * f64::from(rate.get())).round() as i64 - sent;
                // Timestamps wobble; only a real gap or overlap is made up for.
                gap *= i64::from(sent == 0 || gap.unsigned_abs() > 2 * PACKET as u64);
                samples.drain(..(gap.min(0).unsigned_abs() as usize * width).min(samples.len()));
                let silence = (0..gap).step_by(PACKET).map(|at| vec![0.0; PACKET.min((gap - at) as usize) * width]);
                for chunk in silence.chain([samples]) {
                    sent += (chunk.len() / width) as i64;
                    if sender.send((chunk, sent)).is_err() {
                        return;
                    }
                }
            }
        });
        let samples = Vec::new().into_iter();
        Ok(Box::new(Soundtrack { chunks, samples, playhead: Arc::clone(self), start, channels, rate }))
    }
}

pub(super) fn probe(movie: &Movie) -> Result<(), Message> {
    let Some(sound) = &movie.sound else { return Ok(()) };
    let (mut decoder, ..) = decoder(sound)?;
    let is_heard = sound.packets.iter().take(8).any(|packet| decode(&mut decoder, movie, *packet).is_ok());
    is_heard.then_some(()).ok_or(msg!("video-unsupported"))
}

fn decoder(sound: &Sound) -> Result<(AacDecoder, ChannelCount, SampleRate), Message> {
    let open = || {
        let mut parameters = CodecParameters::new();
        parameters.for_codec(CODEC_TYPE_AAC).with_extra_data(sound.config.into());
        let decoder = AacDecoder::try_new(&parameters, &DecoderOptions::default()).ok()?;
        let spec = *decoder.last_decoded().spec();
        Some((decoder, ChannelCount::new(spec.channels.count() as u16)?, SampleRate::new(spec.rate)?))
    };
    open().ok_or(msg!("video-unsupported"))
}

fn decode(decoder: &mut AacDecoder, movie: &Movie, packet: Packet) -> Result<Vec<f32>, Message> {
    let packet = symphonia::core::formats::Packet::new_from_boxed_slice(0, 0, 0, movie.read(packet)?.into());
    let decoded = decoder.decode(&packet).map_err(|_| msg!("media-bad-sound"))?;
    let mut buffer = SampleBuffer::<f32>::new(decoded.capacity() as u64, *decoded.spec());
    buffer.copy_interleaved_ref(decoded);
    Ok(buffer.samples().to_vec())
}

struct Soundtrack {
    /// Each with how many samples of one channel there have been by its end.
    chunks: Receiver<(Vec<f32>, i64)>,
    samples: std::vec::IntoIter<f32>,
    playhead: Arc<Playhead>,
    start: Duration,
    channels: ChannelCount,
    rate: SampleRate,
}

impl Iterator for Soundtrack {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        while self.samples.len() == 0 {
            let (chunk, count) = self.chunks.recv().ok()?;
            let played = self.start + Duration::from_secs_f64(count as f64 / f64::from(self.rate.get()));
            self.playhead.played.store(played.as_micros() as u64, Relaxed);
            self.samples = chunk.into_iter();
        }
        self.samples.next().map(|sample| sample * f32::from_bits(self.playhead.gain.load(Relaxed)))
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
        self.rate
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
