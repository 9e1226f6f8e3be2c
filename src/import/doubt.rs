//! Questions for the teacher, when a file can be read in ways that give different answer keys.

use std::collections::BTreeMap;

use crate::base::Message;

/// The name of the reading that the teacher has chosen for each topic.
pub type Assumptions = BTreeMap<String, String>;

/// The ways in which one feature of a file can be read. A reader has a small enum for each feature that it may ask about.
pub trait Reading: Copy + 'static {
    /// One lower-case word for the feature. It and the readings' names are what `--assume` takes, so they never change.
    const TOPIC: &'static str;
    /// Every reading. The first is shown in the preview until the teacher answers.
    const ALL: &'static [Self];

    /// One lower-case word for the command line.
    fn name(self) -> &'static str;

    /// The few words on its button in the editor.
    fn label(self) -> Message;
}

/// One feature that the file does not settle, with its possible readings.
#[derive(Clone, Debug)]
pub struct Doubt {
    pub topic: &'static str,
    /// The item that first raised it. `None` is the file as a whole.
    pub place: Option<Message>,
    /// Quotes an example from the file, and asks what it means.
    pub question: Message,
    pub readings: Vec<OfferedReading>,
    /// The name of the reading that the teacher has chosen. Nothing may be imported until there is one.
    pub chosen: Option<&'static str>,
}

/// A [`Reading`] as the editor and the command line offer it.
#[derive(Clone, Debug)]
pub struct OfferedReading {
    pub name: &'static str,
    pub label: Message,
}

impl Doubt {
    pub fn new<R: Reading>(place: Option<Message>, question: Message, chosen: Option<R>) -> Self {
        let offer = |reading: &R| OfferedReading { name: reading.name(), label: reading.label() };
        Self {
            topic: R::TOPIC,
            place,
            question,
            readings: R::ALL.iter().map(offer).collect(),
            chosen: chosen.map(R::name),
        }
    }

    /// The question, after its place in the file.
    pub fn wording(&self) -> String {
        match &self.place {
            Some(place) => format!("{place}: {}", self.question),
            None => self.question.to_string(),
        }
    }
}

/// The reading that `assumptions` has for this topic, if it names one that exists.
pub fn assumed<R: Reading>(assumptions: &Assumptions) -> Option<R> {
    let name = assumptions.get(R::TOPIC)?;
    R::ALL.iter().copied().find(|reading| reading.name() == name)
}
