//! Formats that teachers have and no reader knows. Each is named, with the way to bring its content in.

use crate::base::{Message, msg};
use crate::pack::archive::Archive;

/// A format that is recognised only to be refused.
#[derive(Clone, Copy)]
pub enum UnreadFormat {
    AnkiPackage,
    Rtf,
    OldWord,
    Slides,
    AppleDocument,
    BinaryWorkbook,
    Encrypted,
    WebPage,
    /// A project from before eXeLearning 2, or a site that was exported without its project.
    ExeLearning,
    CoursePackage,
    /// A RAR, a 7z or a gzip, as a Moodle backup is.
    OtherArchive,
}

impl UnreadFormat {
    pub fn of_zip(archive: &Archive) -> Option<Self> {
        const DISTINCTIVE_NAMES: [(&str, UnreadFormat); 9] = [
            ("collection.anki2", UnreadFormat::AnkiPackage),
            ("ppt/presentation.xml", UnreadFormat::Slides),
            ("xl/workbook.bin", UnreadFormat::BinaryWorkbook),
            ("Index/Document.iwa", UnreadFormat::AppleDocument),
            ("Index.zip", UnreadFormat::AppleDocument),
            ("exe_jquery.js", UnreadFormat::ExeLearning),
            ("content.data", UnreadFormat::ExeLearning),
            ("imsmanifest.xml", UnreadFormat::CoursePackage),
            ("moodle_backup.xml", UnreadFormat::CoursePackage),
        ];
        let has_file = |start: &str| archive.names_and_sizes().any(|(name, _)| name.starts_with(start));
        DISTINCTIVE_NAMES.into_iter().find(|(start, _)| has_file(start)).map(|(_, format)| format)
    }

    pub fn of_bytes(bytes: &[u8]) -> Option<Self> {
        const SIGNATURES: [(&[u8], UnreadFormat); 4] = [
            (b"{\\rtf", UnreadFormat::Rtf),
            (b"Rar!\x1a", UnreadFormat::OtherArchive),
            (b"7z\xbc\xaf", UnreadFormat::OtherArchive),
            (b"\x1f\x8b", UnreadFormat::OtherArchive),
        ];
        SIGNATURES.into_iter().find(|(signature, _)| bytes.starts_with(signature)).map(|(_, format)| format)
    }

    pub fn of_xml_root(root: &str) -> Option<Self> {
        match root.to_ascii_lowercase().as_str() {
            "html" => Some(Self::WebPage),
            "questestinterop" | "assessmentitem" | "assessmenttest" => Some(Self::CoursePackage),

            _ => None,
        }
    }

    pub fn refusal(self) -> Message {
        match self {
            Self::AnkiPackage => msg!("unread-anki"),

            Self::Rtf => msg!("unread-document", format = "RTF"),
            Self::OldWord => msg!("unread-document", format = "Word 97-2003 (.doc)"),

            Self::Slides => msg!("unread-slides"),
            Self::AppleDocument => msg!("unread-apple"),
            Self::BinaryWorkbook => msg!("unread-xlsb"),
            Self::Encrypted => msg!("unread-encrypted"),
            Self::WebPage => msg!("unread-web-page"),
            Self::ExeLearning => msg!("unread-exe"),
            Self::CoursePackage => msg!("unread-course"),
            Self::OtherArchive => msg!("unread-archive"),
        }
    }
}
