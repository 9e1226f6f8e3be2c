//! Encodes a sound as MP3, which every phone plays.

use std::num::NonZero;

use rodio::Source;
use rodio::source::UniformSourceIterator;
use rusty_mp3::{Mp3Encoder, Mp3EncoderConfig};

use crate::base::{Message, msg};

const SAMPLE_RATE: NonZero<u32> = NonZero::new(44_100).unwrap();
const KILOBITS_PER_CHANNEL: u32 = 56;
const SAMPLES_PER_PUSH: usize = 1 << 16;

pub fn encode(sound: Vec<u8>) -> Result<Vec<u8>, Message> {
    let stream = super::open(sound)?;
    let channels = stream.channels().min(NonZero::new(2).unwrap());
    let mut samples = UniformSourceIterator::new(stream, channels, SAMPLE_RATE);
    let bitrate_kbps = KILOBITS_PER_CHANNEL * u32::from(channels.get());
    let mut encoder = Mp3Encoder::new(Mp3EncoderConfig { bitrate_kbps, vbr_quality: None });
    loop {
        let chunk: Vec<f32> = samples.by_ref().take(SAMPLES_PER_PUSH).collect();
        if chunk.is_empty() {
            break;
        }
        encoder.push_pcm_f32(&chunk, channels.get(), SAMPLE_RATE.get()).map_err(|_| msg!("media-bad-sound"))?;
    }
    encoder.finish();
    let mut file = Vec::new();
    while let Ok(packet) = encoder.next_packet() {
        file.extend(packet);
    }
    Ok(file)
}
