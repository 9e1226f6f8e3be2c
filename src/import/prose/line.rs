//! A line of a text or of a document, with its emphasis and its pictures.

use std::ops::Range;

use super::labels::Label;
use crate::import::emphasis::Emphasis;
use crate::import::rich_text::{self, UNDERLINE_MARK};

/// Stands in a line's text for each of its pictures. It is Unicode's object replacement character.
const PICTURE_MARK: char = '\u{fffc}';
const MARKDOWN_BOLD: &str = "**";

/// A line of a text, or of a paragraph of a document. Its text has no space at either end.
#[derive(Clone, Default)]
pub struct ProseLine {
    pub number: usize,
    pub text: String,
    /// The parts of `text` that stand out, in order.
    spans: Vec<(Range<usize>, Emphasis)>,
    /// The path inside the document of the picture at each mark.
    pictures: Vec<String>,
    /// The label that the document's own numbering gives it. `text` starts with it, written out.
    pub declared_label: Option<Label>,
    /// Whether its style or its Markdown makes it a heading.
    pub is_heading: bool,
    pub losses: Vec<LineLoss>,
}

/// Something in a line that its text does not show as it was.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineLoss {
    /// An equation or an object that could not be written as text at all.
    UnreadEquation,
    /// A shape or a chart.
    Drawing,
    /// A character of a symbol font that has no known meaning.
    UnknownSymbol,
    /// Text that was struck through, and now looks like the rest.
    StruckText,
}

/// A part of one or more lines, such as a question's wording or an option.
#[derive(Clone, Default)]
pub struct Fragment {
    pub text: String,
    pub pictures: Vec<String>,
    /// What most of its first line has.
    pub emphasis: Emphasis,
    /// Whether `text` has marks around words that stood out.
    pub has_marked_words: bool,
    pub losses: Vec<LineLoss>,
}

impl Fragment {
    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && self.pictures.is_empty()
    }

    pub fn append(&mut self, other: Self, separator: char) {
        if self.is_blank() {
            self.emphasis = other.emphasis;
        }
        if !self.text.is_empty() && !other.text.is_empty() {
            self.text.push(separator);
        }
        self.text += &other.text;
        self.pictures.extend(other.pictures);
        self.has_marked_words |= other.has_marked_words;
        self.losses.extend(other.losses);
    }
}

impl ProseLine {
    pub fn fragment(&self, range: Range<usize>) -> Fragment {
        let pictures_before = self.text[..range.start].matches(PICTURE_MARK).count();
        let picture_count = self.text[range.clone()].matches(PICTURE_MARK).count();
        let emphasis = self.emphasis_of(range.clone());
        let marked = self.with_marked_words(range.clone(), emphasis);
        Fragment {
            has_marked_words: marked.len() > range.len(),
            text: marked.replace(PICTURE_MARK, "").replace('\t', " ").trim().to_owned(),
            pictures: self.pictures[pictures_before..][..picture_count].to_vec(),
            emphasis,
            losses: self.losses.clone(),
        }
    }

    /// The line without its first `length` bytes, which are a label.
    pub fn without_start(&self, length: usize) -> Self {
        let kept = self
            .spans_in(length..self.text.len())
            .map(|(span, emphasis)| (span.start - length..span.end - length, emphasis));
        Self { text: self.text[length..].to_owned(), spans: kept.collect(), declared_label: None, ..self.clone() }
    }

    /// Each feature that more than half of the visible characters in `range` have.
    pub fn emphasis_of(&self, range: Range<usize>) -> Emphasis {
        if self.spans.is_empty() {
            return Emphasis::default();
        }
        let visible_count = |part: Range<usize>| self.text[part].chars().filter(|c| !c.is_whitespace()).count();
        let total = visible_count(range.clone());
        let parts: Vec<_> = self.spans_in(range).map(|(part, emphasis)| (visible_count(part), emphasis)).collect();
        let is_usual = |has: fn(&Emphasis) -> bool| {
            let count: usize = parts.iter().filter(|(_, emphasis)| has(emphasis)).map(|(count, _)| count).sum();
            count * 2 > total
        };
        let color = parts.iter().find_map(|(_, emphasis)| emphasis.color);
        let background = parts.iter().find_map(|(_, emphasis)| emphasis.background);
        Emphasis {
            is_bold: is_usual(|emphasis| emphasis.is_bold),
            is_italic: is_usual(|emphasis| emphasis.is_italic),
            is_underlined: is_usual(|emphasis| emphasis.is_underlined),
            color: color.filter(|_| is_usual(|emphasis| emphasis.color.is_some())),
            background: background.filter(|_| is_usual(|emphasis| emphasis.background.is_some())),
        }
    }

    fn spans_in(&self, range: Range<usize>) -> impl Iterator<Item = (Range<usize>, Emphasis)> {
        let first = self.spans.partition_point(|(span, _)| span.end <= range.start);
        let overlapping = self.spans[first..].iter().take_while(move |(span, _)| span.start < range.end);
        overlapping.map(move |(span, emphasis)| (span.start.max(range.start)..span.end.min(range.end), *emphasis))
    }

    /// The text in `range`, with marks around the words that stand out from its `usual` emphasis and may be asked about.
    fn with_marked_words(&self, range: Range<usize>, usual: Emphasis) -> String {
        let text = &self.text[range.clone()];
        if self.spans.is_empty() {
            return text.to_owned();
        }
        let speaks_of_type = rich_text::speaks_of_bold_or_italics(text);
        let mut marked = String::new();
        let mut copied_to = range.start;
        for (part, emphasis) in self.spans_in(range.clone()) {
            let has_other_type = (emphasis.is_bold && !usual.is_bold) || (emphasis.is_italic && !usual.is_italic);
            let stands_out = (emphasis.is_underlined && !usual.is_underlined) || (speaks_of_type && has_other_type);
            if stands_out && self.text[part.clone()].contains(char::is_alphanumeric) {
                marked += &self.text[copied_to..part.start];
                marked += &rich_text::mark_words(&self.text[part.clone()], UNDERLINE_MARK);
                copied_to = part.end;
            }
        }
        marked + &self.text[copied_to..range.end]
    }
}

/// All of these lines, one under another.
pub fn join_lines(lines: &[ProseLine]) -> Fragment {
    let mut joined = Fragment::default();
    for line in lines {
        joined.append(line.fragment(0..line.text.len()), '\n');
    }
    joined
}

/// Whether `text` is nothing but pictures.
pub fn is_only_pictures(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c == PICTURE_MARK || c.is_whitespace())
}

/// Puts a line together from runs of text and pictures.
pub struct LineBuilder {
    pub line: ProseLine,
    /// Pictures that came before any text. They go last, where they do not hide the line's number or letter.
    leading_pictures: Vec<String>,
}

impl LineBuilder {
    pub fn new(number: usize) -> Self {
        Self { line: ProseLine { number, ..ProseLine::default() }, leading_pictures: Vec::new() }
    }

    pub fn push_text(&mut self, text: &str, emphasis: Emphasis) {
        let line = &mut self.line;
        let text = if line.text.is_empty() { text.trim_start() } else { text };
        let start = line.text.len();
        line.text.extend(text.chars().filter(|c| *c != PICTURE_MARK).map(|c| if c == '\u{a0}' { ' ' } else { c }));
        if emphasis == Emphasis::default() {
            return;
        }
        match line.spans.last_mut() {
            Some((span, last)) if span.end == start && *last == emphasis => span.end = line.text.len(),
            _ => line.spans.push((start..line.text.len(), emphasis)),
        }
    }

    pub fn push_picture(&mut self, path: String) {
        if self.line.text.is_empty() {
            self.leading_pictures.push(path);
        } else {
            self.line.text.push(PICTURE_MARK);
            self.line.pictures.push(path);
        }
    }

    /// Adds all of `other`, as the next cell of a table's row.
    pub fn push_cell(&mut self, other: ProseLine) {
        let line = &mut self.line;
        if other.text.is_empty() {
            line.losses.extend(other.losses);
            return;
        }
        if line.text.is_empty() && line.losses.is_empty() {
            *line = ProseLine { number: line.number, ..other };
            return;
        }
        if !line.text.is_empty() {
            line.text.push('\t');
        }
        let offset = line.text.len();
        line.text += &other.text;
        for (span, emphasis) in other.spans {
            line.spans.push((offset + span.start..offset + span.end, emphasis));
        }
        line.pictures.extend(other.pictures);
        line.losses.extend(other.losses);
    }

    pub fn add_loss(&mut self, loss: LineLoss) {
        if !self.line.losses.contains(&loss) {
            self.line.losses.push(loss);
        }
    }

    pub fn finish(self) -> ProseLine {
        let mut line = self.line;
        let length = line.text.trim_end().len();
        line.text.truncate(length);
        line.spans.retain(|(span, _)| span.start < length);
        if let Some((span, _)) = line.spans.last_mut() {
            span.end = span.end.min(length);
        }
        if let Some(label) = &mut line.declared_label {
            label.end = label.end.min(length);
        }
        for path in self.leading_pictures {
            line.text.push(PICTURE_MARK);
            line.pictures.push(path);
        }
        line
    }
}

/// The lines of a typed text, in which Markdown's bold and headings count as such.
pub fn split_lines(text: &str) -> Vec<ProseLine> {
    (1..).zip(text.lines()).map(|(number, text)| typed_line(number, text)).collect()
}

fn typed_line(number: usize, text: &str) -> ProseLine {
    let mut builder = LineBuilder::new(number);
    let mut rest = text;
    if text.starts_with("##")
        && let Some(heading) = text.trim_start_matches('#').strip_prefix(' ')
    {
        builder.line.is_heading = true;
        rest = heading;
    }
    while let Some((before, bold, after)) = split_markdown_bold(rest) {
        builder.push_text(before, Emphasis::default());
        builder.push_text(bold, Emphasis { is_bold: true, ..Emphasis::default() });
        rest = after;
    }
    builder.push_text(rest, Emphasis::default());
    builder.finish()
}

/// The stars must enclose whole words, so that the powers in `2**3 + 4**2` stay.
fn split_markdown_bold(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once(MARKDOWN_BOLD)?;
    let (bold, after) = rest.split_once(MARKDOWN_BOLD)?;
    let encloses_words = !bold.is_empty()
        && bold.trim() == bold
        && !before.ends_with(char::is_alphanumeric)
        && !after.starts_with(char::is_alphanumeric);
    encloses_words.then_some((before, bold, after))
}
