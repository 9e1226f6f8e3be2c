//! Divides a GIFT file into its questions.

use super::category;
use super::escapes::unescaped_chars;

/// In a comment before a question, this keeps its options in order. Moodle reads it as a tag.
pub const PINNED_TAG: &str = "[tag:orden-fijo]";

/// The lines of one question, or of some text that is none.
#[derive(Default)]
pub struct GiftBlock {
    pub first_line: usize,
    pub text: String,
    pub category: String,
    pub is_pinned: bool,
    /// Whether it has opened a set of answers.
    pub has_answers: bool,
    /// Whether its last set of answers is still open.
    is_in_answers: bool,
}

impl GiftBlock {
    /// An empty line ends a question, except inside its answers or between its title and them.
    ///
    /// `is_before_answers` says that a brace opens further down, before any empty line.
    fn continues_with(&self, line: &str, follows_gap: bool, is_before_answers: bool) -> bool {
        // A command such as `$MODULE` has a single line. Two dollars start LaTeX instead.
        let is_command = self.text.starts_with('$') && !self.text.starts_with("$$");
        if is_command || line.starts_with("::") {
            false
        } else if self.is_in_answers {
            !follows_gap || line.starts_with(['=', '~', '#', '}'])
        } else if self.has_answers {
            // Many files leave no empty line between questions, so more answers are the next question's.
            !follows_gap && braces(line).next().is_none() && !is_before_answers
        } else {
            !follows_gap || self.text.starts_with("::") || line.starts_with('{')
        }
    }

    fn push_line(&mut self, line: &str) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text += line;
        for brace in braces(line) {
            self.is_in_answers = brace == '{';
            self.has_answers |= self.is_in_answers;
        }
    }
}

pub fn split_blocks(text: &str) -> Vec<GiftBlock> {
    let mut blocks = Vec::<GiftBlock>::new();
    let mut category = String::new();
    let mut is_next_pinned = false;
    let mut follows_gap = true;
    let lines: Vec<_> = text.lines().map(str::trim).collect();
    let before_answers = lines_before_answers(&lines);
    for (index, &line) in lines.iter().enumerate() {
        if line.is_empty() {
            follows_gap = true;
        } else if line.starts_with("//") {
            is_next_pinned |= line.contains(PINNED_TAG);
        } else if let Some(path) = category_path(line) {
            category = category::name_of(path);
            follows_gap = true;
        } else {
            match blocks.last_mut() {
                Some(block) if block.continues_with(line, follows_gap, before_answers[index]) => block.push_line(line),
                _ => {
                    let mut block = GiftBlock {
                        first_line: index + 1,
                        category: category.clone(),
                        is_pinned: is_next_pinned,
                        ..GiftBlock::default()
                    };
                    block.push_line(line);
                    blocks.push(block);
                    is_next_pinned = false;
                }
            }
            follows_gap = false;
        }
    }
    blocks
}

/// For each line, whether the next brace under it is an opening one, with no empty line or title in between.
fn lines_before_answers(lines: &[&str]) -> Vec<bool> {
    let mut flags = vec![false; lines.len()];
    let mut is_opening_below = false;
    for (index, line) in lines.iter().enumerate().rev() {
        flags[index] = is_opening_below;
        if line.is_empty() || line.starts_with("::") {
            // A brace that stands alone after an empty line still belongs to the wording above.
            is_opening_below &= line.is_empty() && lines.get(index + 1).is_some_and(|next| next.starts_with('{'));
        } else if !line.starts_with("//")
            && let Some(brace) = braces(line).next()
        {
            is_opening_below = brace == '{';
        }
    }
    flags
}

/// The path in a `$CATEGORY: path` line.
fn category_path(line: &str) -> Option<&str> {
    let (command, path) = line.split_once(':')?;
    if command.eq_ignore_ascii_case("$category") { Some(path) } else { None }
}

fn braces(line: &str) -> impl Iterator<Item = char> {
    unescaped_chars(line).map(|(_, c)| c).filter(|c| matches!(c, '{' | '}'))
}
