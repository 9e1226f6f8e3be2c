//! Exercises as R/exams prints them, under the headings Question, Answerlist, Solution and Meta-information.

use super::emphasis::Emphasis;
use super::list_numbers;
use super::prose::{self, LineBuilder, ProseLine};
use std::mem;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Outside,
    Question,
    Options,
    Solution,
    Metadata,
}

/// The same exercises as a teacher would type them. `None` when the lines are not of R/exams.
pub fn as_typed_questions(lines: &[ProseLine]) -> Option<Vec<ProseLine>> {
    let has_heading = |heading: &str| lines.iter().any(|line| line.text == heading);
    if !has_heading("Question") || !has_heading("Meta-information") {
        return None;
    }
    let mut typed = Vec::new();
    let mut part = Part::Outside;
    let mut question_count = 0;
    let mut option_count = 0;
    // What the next line of the question or of its solution starts with.
    let mut prefix = String::new();
    for line in lines.iter().filter(|line| !line.text.is_empty()) {
        match (line.text.as_str(), part) {
            ("Question", _) => {
                (part, option_count) = (Part::Question, 0);
                question_count += 1;
                prefix = format!("{question_count}.");
            }
            ("Answerlist", Part::Question) => part = Part::Options,
            ("Answerlist", _) => {}
            ("Solution", _) => (part, prefix) = (Part::Solution, "Explanation:".into()),
            ("Meta-information", _) => part = Part::Metadata,
            (words, Part::Metadata) => {
                typed.extend(key_line(words, option_count).map(|key| prefixed(&key, ProseLine::default(), line.number)))
            }
            (words, Part::Options) if prose::parse_label(words).is_some() => {
                option_count += 1;
                let option = line.without_start(prose::parse_label(words)?.end);
                typed.push(prefixed(&format!("{})", list_numbers::letter(option_count)), option, line.number));
            }
            _ => typed.push(prefixed(&mem::take(&mut prefix), line.clone(), line.number)),
        }
    }
    Some(typed)
}

/// With options, `exsolution` has a 1 or a 0 for each. Without any it is the answer.
fn key_line(metadata: &str, option_count: usize) -> Option<String> {
    let (_, after) = metadata.split_once("exsolution:")?;
    let solution = after.split(" ex").next()?.trim();
    if option_count == 0 {
        return Some(format!("Answer: {solution}"));
    }
    let right =
        (1..).zip(solution.chars()).filter(|(_, flag)| *flag == '1').map(|(number, _)| list_numbers::letter(number));
    (solution.len() == option_count).then(|| format!("Answer: {}", right.collect::<Vec<_>>().join(", ")))
}

fn prefixed(prefix: &str, line: ProseLine, number: usize) -> ProseLine {
    let mut builder = LineBuilder::new(number);
    builder.push_text(prefix, Emphasis::default());
    builder.push_cell(line);
    builder.finish()
}
