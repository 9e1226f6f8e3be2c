//! Puts a page's letters together into lines, in the order in which they are read.

use kurbo::Rect;

use super::page_marks::{Letter, PageMarks};
use crate::base::small_script::{SUBSCRIPT, SUPERSCRIPT};
use crate::import::emphasis::Emphasis;
use crate::import::prose::{self, LabelKind, LineBuilder};

/// The gaps, in sizes of the font, that are a space and that end a stretch.
const SPACE_GAP: f64 = 0.15;
const STRETCH_GAP: f64 = 1.6;
/// Smaller letters than this share of their line's, off its baseline, are raised or lowered.
const SCRIPT_SIZE: f64 = 0.85;

/// Letters that follow each other on one line, with no wide gap.
pub struct Stretch<'a> {
    pub letters: &'a [Letter],
    pub bounds: Rect,
}

impl<'a> Stretch<'a> {
    pub fn all_of(marks: &'a PageMarks) -> Vec<Self> {
        let follows = |previous: &Letter, next: &Letter| {
            let size = previous.bounds.height().max(next.bounds.height());
            let gap = (next.bounds.x0 - previous.bounds.x1) / size;
            (next.bounds.y1 - previous.bounds.y1).abs() < 0.6 * size && (-1.0..STRETCH_GAP).contains(&gap)
        };
        let stretch_of = |letters: &'a [Letter]| {
            let bounds = letters.iter().fold(letters[0].bounds, |bounds, letter| bounds.union(letter.bounds));
            Self { letters, bounds }
        };
        marks.letters.chunk_by(follows).map(stretch_of).collect()
    }

    pub fn text(&self) -> String {
        let mut line = LineBuilder::new(0);
        self.write(&mut line);
        line.finish().text
    }

    fn label_kind(&self) -> Option<LabelKind> {
        prose::parse_label(&format!("{} x", self.text())).map(|label| label.kind)
    }

    /// Whether it starts as a question or an option does.
    pub fn has_label(&self) -> bool {
        self.label_kind().is_some()
    }

    pub fn write(&self, line: &mut LineBuilder) {
        let main = self
            .letters
            .iter()
            .map(|letter| letter.bounds)
            .max_by(|first, second| first.height().total_cmp(&second.height()));
        let main = main.unwrap_or_default();
        let script_of = |letter: &Letter| {
            let rise = (main.y1 - letter.bounds.y1) / main.height();
            (letter.bounds.height() < SCRIPT_SIZE * main.height() && rise.abs() > 0.08).then_some(rise > 0.0)
        };
        let has_space =
            |previous: &Letter, next: &Letter| next.bounds.x0 - previous.bounds.x1 > SPACE_GAP * main.height();
        let is_same_run = |previous: &Letter, next: &Letter| {
            !has_space(previous, next) && previous.emphasis == next.emphasis && script_of(previous) == script_of(next)
        };
        let mut previous: Option<&Letter> = None;
        for run in self.letters.chunk_by(is_same_run) {
            if let Some(previous) = previous.filter(|previous| has_space(previous, &run[0])) {
                line.push_text(
                    " ",
                    if previous.emphasis == run[0].emphasis { previous.emphasis } else { Emphasis::default() },
                );
            }
            let words: String = run.iter().map(|letter| letter.text.as_str()).collect();
            let words = match script_of(&run[0]) {
                Some(true) => SUPERSCRIPT.apply(&words),
                Some(false) => SUBSCRIPT.apply(&words),
                None => words,
            };
            line.push_text(&words, run[0].emphasis);
            previous = run.last();
        }
    }
}

/// One thing on a line.
pub enum Part<'a> {
    Text(Stretch<'a>),
    Figure(Rect),
}

impl Part<'_> {
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Text(stretch) => stretch.bounds,
            Self::Figure(bounds) => *bounds,
        }
    }
}

/// What stands side by side in one column, from left to right.
pub struct PageLine<'a> {
    pub parts: Vec<Part<'a>>,
    /// Whether it goes on with the sentence of the line above, which had no room for its first word.
    pub is_wrapped: bool,
}

/// Reads each column from the top. What lies across both columns divides the page into bands, which go in turn.
pub fn lines_of(mut parts: Vec<Part<'_>>, page: Rect) -> Vec<PageLine<'_>> {
    parts.sort_by(|first, second| first.bounds().center().y.total_cmp(&second.bounds().center().y));
    let Some(gutter) = find_gutter(&parts, page) else { return column_lines(parts) };
    let mut lines = Vec::new();
    let (mut left, mut right) = (Vec::new(), Vec::new());
    for part in parts {
        if part.bounds().x0 >= gutter {
            right.push(part);
        } else if part.bounds().x1 <= gutter {
            left.push(part);
        } else {
            for column in [left.split_off(0), right.split_off(0), vec![part]] {
                lines.extend(column_lines(column));
            }
        }
    }
    lines.extend(column_lines(left));
    lines.extend(column_lines(right));
    lines
}

/// Where a second column starts. Options are often set in two columns too, so numbered questions must start there.
fn find_gutter(parts: &[Part<'_>], page: Rect) -> Option<f64> {
    let starts_question =
        |part: &&Part<'_>| matches!(part, Part::Text(stretch) if stretch.label_kind() == Some(LabelKind::Number));
    let middle = 0.4 * page.width()..0.62 * page.width();
    let starts =
        parts.iter().filter(starts_question).map(|part| part.bounds().x0).filter(|start| middle.contains(start));
    let gutter = starts.reduce(f64::min)? - 4.0;
    let crossing_count = parts.iter().filter(|part| part.bounds().x0 < gutter && gutter < part.bounds().x1).count();
    (4 * crossing_count < parts.len()).then_some(gutter)
}

fn column_lines(parts: Vec<Part<'_>>) -> Vec<PageLine<'_>> {
    let right_margin = parts.iter().map(|part| part.bounds().x1).fold(0.0, f64::max);
    let mut lines: Vec<PageLine<'_>> = Vec::new();
    for part in parts {
        let bounds = part.bounds();
        let is_beside = |line: &&mut PageLine<'_>| {
            let first = line.parts[0].bounds();
            (first.center().y - bounds.center().y).abs() < first.height().min(bounds.height()) / 2.0
        };
        match lines.last_mut().filter(is_beside) {
            Some(line) => line.parts.push(part),
            None => lines.push(PageLine { parts: vec![part], is_wrapped: false }),
        }
    }
    for line in &mut lines {
        line.parts.sort_by(|first, second| first.bounds().x0.total_cmp(&second.bounds().x0));
    }
    for index in 1..lines.len() {
        let (Some(Part::Text(above)), Part::Text(first)) = (lines[index - 1].parts.last(), &lines[index].parts[0])
        else {
            continue;
        };
        let size = first.bounds.height();
        let is_close = first.bounds.y0 - above.bounds.y1 < 0.7 * size;
        let is_full = right_margin - above.bounds.x1 < 6.0 * size && above.bounds.width() > 12.0 * size;
        let is_unfinished = !above.text().ends_with(['.', '?', '!', ':', '*']);
        lines[index].is_wrapped = is_close && is_full && is_unfinished && !first.has_label();
    }
    lines
}
