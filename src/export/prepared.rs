//! What of a pack goes into another program's format, and what does not.

use std::path::Path;

use super::{gift, text_banks, to_gift, to_xlsx};
use crate::base::Message;
use crate::model::{Bank, Losses, TypedAnswerSettings};
use crate::pack::Pack;

/// A format of another program that questions and pairs can be written in.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OtherFormat {
    /// A spreadsheet.
    Xlsx,
    /// Moodle's text format for questions.
    Gift,
}

impl OtherFormat {
    /// The format that the ending of `path` names, in any letter case.
    pub fn of_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        [Self::Xlsx, Self::Gift].into_iter().find(|format| extension.eq_ignore_ascii_case(format.extensions()[0]))
    }

    /// The file's ending, as the list that a file picker takes.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Xlsx => &["xlsx"],
            Self::Gift => &["gift"],
        }
    }
}

/// A pack's questions and pairs, ready to be written once the teacher has seen the losses.
pub struct PreparedExport {
    pub format: OtherFormat,
    pub losses: Losses,
    banks: Vec<Bank>,
}

impl PreparedExport {
    pub fn new(pack: &Pack, format: OtherFormat) -> Self {
        let mut losses = Losses::default();
        let mut banks = text_banks(pack, &mut losses);
        if format == OtherFormat::Gift {
            gift::keep_expressible(&mut banks, &mut losses);
        }
        for bank in banks.iter().filter(|bank| bank.typed_answers != TypedAnswerSettings::default()) {
            losses.add("loss-typed-settings", bank.questions().filter(|question| !question.answers.is_empty()).count());
        }
        Self { format, losses, banks }
    }

    /// Whether everything would be lost.
    pub fn is_empty(&self) -> bool {
        self.banks.is_empty()
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, Message> {
        match self.format {
            OtherFormat::Xlsx => to_xlsx(&self.banks),
            OtherFormat::Gift => Ok(to_gift(&self.banks)),
        }
    }
}
