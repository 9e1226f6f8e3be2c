//! Moodle's two formats, GIFT and XML, which write answers, categories and rich text in much the same way.

mod answer_syntax;
mod category;
mod escapes;
pub mod gift;
mod gift_blocks;
pub mod glossary;
mod placed_answers;
pub mod quiz_xml;
mod text_format;
mod xml_text;

pub use gift_blocks::PINNED_TAG;
