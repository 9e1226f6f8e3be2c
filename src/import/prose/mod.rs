//! Questions as they are typed in a word processor, of which Moodle's Aiken is one form.

mod drafts;
mod patterns;
mod reader;

pub use drafts::{ProseLine, count_questions, split_lines};
pub use reader::read;
