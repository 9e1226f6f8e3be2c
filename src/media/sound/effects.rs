//! Sound effects, synthesised from a few notes each.

use std::f32::consts::TAU;

use rodio::buffer::SamplesBuffer;
use rodio::{ChannelCount, SampleRate};

const RATE: SampleRate = SampleRate::new(44_100).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Tick,
    Flip,
    Right,
    Wrong,
    Win,
    Finish,
    Lose,
    Magic,
}

/// Semitones above middle C, start and length in seconds.
type Note = (i8, f32, f32);

impl Effect {
    fn notes(self) -> &'static [Note] {
        match self {
            Self::Tick => &[(24, 0.0, 0.03)],
            Self::Flip => &[(7, 0.0, 0.05), (14, 0.03, 0.07)],
            Self::Right => &[(12, 0.0, 0.2), (16, 0.08, 0.2), (19, 0.16, 0.35)],
            Self::Wrong => &[(-2, 0.0, 0.22), (-6, 0.16, 0.4)],
            Self::Win => &[
                (7, 0.0, 0.2),
                (12, 0.12, 0.2),
                (16, 0.24, 0.2),
                (19, 0.36, 0.3),
                (16, 0.56, 0.2),
                (19, 0.68, 0.8),
                (24, 0.68, 0.8),
            ],
            Self::Lose => &[(7, 0.0, 0.3), (3, 0.25, 0.3), (0, 0.5, 0.3), (-5, 0.75, 0.8)],
            Self::Magic => &[(16, 0.0, 0.2), (21, 0.05, 0.2), (23, 0.1, 0.2), (28, 0.15, 0.4)],
            Self::Finish => &[(7, 0.0, 0.3), (9, 0.18, 0.3), (12, 0.36, 0.6)],
        }
    }

    pub fn samples(self) -> SamplesBuffer {
        let rate = RATE.get() as f32;
        let mut samples = Vec::new();
        for &(semitones, start, length) in self.notes() {
            let frequency = 261.63 * (f32::from(semitones) / 12.0).exp2();
            let (first, count) = ((start * rate) as usize, (length * rate) as usize);
            samples.resize(samples.len().max(first + count), 0.0);
            for (index, sample) in samples[first..first + count].iter_mut().enumerate() {
                let time = index as f32 / rate;
                // A 4 ms rise and a fall to zero keep the note from clicking.
                let envelope = (time / 0.004).min(1.0) * (1.0 - time / length).powi(2);
                let phase = TAU * frequency * time;
                *sample += 0.2 * envelope * (phase.sin() + 0.3 * (2.0 * phase).sin());
            }
        }
        SamplesBuffer::new(ChannelCount::MIN, RATE, samples)
    }
}
