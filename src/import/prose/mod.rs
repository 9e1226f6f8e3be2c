//! Questions as they are typed in a word processor, of which Moodle's Aiken is one form.
//!
//! The text is read in three passes, so that each guess can rest on the whole file:
//!
//! 1. `roles` gives every line one role, such as a question's start, an option or an answer.
//! 2. `drafts` gathers the lines into questions, and `key_matching` hands out the keys that are listed apart.
//! 3. `marking` works out how the file marks its right options, and `reader` adds the questions.
//!
//! Every line ends in a draft, and every draft in an item or a note.

mod captions;
mod drafts;
mod key_list;
mod key_matching;
mod labels;
mod lettered;
mod line;
mod marking;
mod marks;
mod option_runs;
mod reader;
mod roles;
mod segments;

pub use labels::{Label, LabelKind, LabelStyle, parse as parse_label};
pub use line::{LineBuilder, LineLoss, ProseLine, join_lines, split_lines};
pub use reader::{count_questions, read, split_options};
