//! Sound effects, synthesised from a few notes each.

use std::f32::consts::TAU;
use std::num::NonZeroU32;

pub const SAMPLE_RATE: NonZeroU32 = NonZeroU32::new(44_100).unwrap();
const MIDDLE_C_HERTZ: f32 = 261.63;
const VOLUME: f32 = 0.2;
/// The strength of the octave above each note, which makes it less dull than a pure tone.
const OVERTONE: f32 = 0.3;
/// How long a note takes to reach its full volume.
const ATTACK_SECONDS: f32 = 0.004;

/// A short sound with which a game answers the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundEffect {
    Tick,
    Flip,
    Right,
    Wrong,
    Win,
    Finish,
    Lose,
    Magic,
    Pop,
    Snap,
}

impl SoundEffect {
    /// The samples of its one channel.
    pub fn samples(self) -> Vec<f32> {
        let mut samples = Vec::new();
        for note in self.notes() {
            note.mix_into(&mut samples);
        }
        samples
    }

    fn notes(self) -> Vec<Note> {
        let note = |semitones, start, length| Note { semitones, start, length };
        match self {
            Self::Tick => vec![note(24, 0.0, 0.03)],
            Self::Flip => vec![note(7, 0.0, 0.05), note(14, 0.03, 0.07)],
            Self::Right => vec![note(12, 0.0, 0.2), note(16, 0.08, 0.2), note(19, 0.16, 0.35)],
            Self::Wrong => vec![note(-2, 0.0, 0.22), note(-6, 0.16, 0.4)],
            Self::Win => vec![
                note(7, 0.0, 0.2),
                note(12, 0.12, 0.2),
                note(16, 0.24, 0.2),
                note(19, 0.36, 0.3),
                note(16, 0.56, 0.2),
                note(19, 0.68, 0.8),
                note(24, 0.68, 0.8),
            ],
            Self::Lose => vec![note(7, 0.0, 0.3), note(3, 0.25, 0.3), note(0, 0.5, 0.3), note(-5, 0.75, 0.8)],
            Self::Magic => vec![note(16, 0.0, 0.2), note(21, 0.05, 0.2), note(23, 0.1, 0.2), note(28, 0.15, 0.4)],
            Self::Pop => vec![note(19, 0.0, 0.03), note(0, 0.02, 0.09)],
            Self::Snap => vec![note(-5, 0.0, 0.04), note(19, 0.03, 0.12)],
            Self::Finish => vec![note(7, 0.0, 0.3), note(9, 0.18, 0.3), note(12, 0.36, 0.6)],
        }
    }
}

struct Note {
    /// The pitch, counted from middle C.
    semitones: i8,
    /// In seconds from the start of the effect.
    start: f32,
    /// In seconds.
    length: f32,
}

impl Note {
    /// Adds the note to `samples`, which grow if it ends after them.
    fn mix_into(&self, samples: &mut Vec<f32>) {
        let rate = SAMPLE_RATE.get() as f32;
        let frequency = MIDDLE_C_HERTZ * (f32::from(self.semitones) / 12.0).exp2();
        let first = (self.start * rate) as usize;
        let end = first + (self.length * rate) as usize;
        if samples.len() < end {
            samples.resize(end, 0.0);
        }
        for (index, sample) in samples[first..end].iter_mut().enumerate() {
            let time = index as f32 / rate;
            // A quick rise and a fall to zero keep the note from clicking.
            let rise = (time / ATTACK_SECONDS).min(1.0);
            let fall = (1.0 - time / self.length).powi(2);
            let envelope = rise * fall;
            let phase = TAU * frequency * time;
            *sample += VOLUME * envelope * (phase.sin() + OVERTONE * (2.0 * phase).sin());
        }
    }
}
