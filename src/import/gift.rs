//! Moodle's GIFT, and the embedded answers that its XML writes the same way.

use super::builder::ImportBuilder;
use super::html::{self, Clean, Dialect};
use super::quiz::{Answer, Answers, Piece};
use crate::base::{Message, msg, text};
use crate::model::question::PickMode;
use crate::model::{Face, Pair, Question, markup};

/// The comment that keeps a question's options in order. Moodle reads it as a tag.
pub const PINNED: &str = "[tag:orden-fijo]";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Markup {
    Moodle,
    Html,
    Plain,
    Markdown,
}

impl Markup {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name.to_ascii_lowercase().as_str() {
            "moodle" | "moodle_auto_format" => Self::Moodle,
            "html" => Self::Html,
            "plain" | "plain_text" => Self::Plain,
            "markdown" => Self::Markdown,
            _ => return None,
        })
    }

    pub fn clean(self, text: &str) -> Clean {
        match self {
            Self::Moodle => html::clean(text, Dialect::Loose),
            Self::Html => html::clean(text, Dialect::Html),
            Self::Plain => Clean { text: text.trim().to_owned(), ..Clean::default() },
            Self::Markdown => {
                let (mut kept, mut done, mut pictures) = (String::new(), 0, Vec::new());
                for inset in markup::insets(text) {
                    kept += &text[std::mem::replace(&mut done, inset.source.end)..inset.source.start];
                    pictures.push((inset.file, inset.description));
                }
                let line = |line: markup::Line| match line.shape {
                    markup::Shape::Item { number, .. } => {
                        number.map_or("• ".into(), |number| format!("{number}. ")) + &line.text()
                    }
                    _ => line.text(),
                };
                let lines: Vec<_> = markup::parse((kept + &text[done..]).trim()).into_iter().map(line).collect();
                Clean { text: lines.join("\n").trim().to_owned(), pictures, ..Clean::default() }
            }
        }
    }

    /// The markup that `text` names at its start, or else this one, and the rest of it.
    fn of(self, text: &str) -> (Self, &str) {
        let named = text.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(']'));
        named.and_then(|(name, rest)| Some((Self::named(name)?, rest))).unwrap_or((self, text))
    }

    fn read(self, escaped: &str) -> Clean {
        let (markup, text) = self.of(escaped);
        markup.clean(&unescape(text))
    }
}

/// Where the signs that no backslash escapes are.
fn bare(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_escaped = false;
    text.char_indices().filter(move |(_, c)| {
        let was = is_escaped;
        is_escaped = !was && *c == '\\';
        !was
    })
}

fn split<'a>(text: &'a str, at: &str) -> Option<(&'a str, &'a str)> {
    bare(text)
        .find(|(start, _)| text[*start..].starts_with(at))
        .map(|(start, _)| (&text[..start], &text[start + at.len()..]))
}

fn unescape(text: &str) -> String {
    let (mut plain, mut chars) = (String::new(), text.chars().peekable());
    while let Some(c) = chars.next() {
        let escaped = chars.next_if(|next| c == '\\' && "~=#{}:\\n>".contains(*next));
        plain.push(escaped.map_or(c, |next| if next == 'n' { '\n' } else { next }));
    }
    plain
}

/// How many sets of answers the text seems to have.
pub fn count(text: &str) -> usize {
    let is_set = |(at, c): &(usize, char)| {
        let Some(inside) = (*c == '{').then(|| text[at + 1..].trim_start()) else { return false };
        let word = inside.split(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default();
        let is_truth = true_false(word).is_some() && inside[word.len()..].trim_start().starts_with(['}', '#']);
        // A LaTeX command's argument follows its name.
        let is_argument = text[..*at].trim_end_matches(|c: char| c.is_ascii_alphabetic()).ends_with(['\\', '^', '_']);
        inside.starts_with(['=', '~', '#']) || (is_truth || inside.starts_with('}')) && !is_argument
    };
    bare(text).filter(is_set).count()
}

fn true_false(word: &str) -> Option<bool> {
    match word.trim().to_ascii_uppercase().as_str() {
        "T" | "TRUE" | "V" | "VERDADERO" => Some(true),
        "F" | "FALSE" | "FALSO" => Some(false),
        _ => None,
    }
}

#[derive(Default)]
struct Block {
    line: usize,
    text: String,
    category: String,
    pinned: bool,
    /// Whether it has opened a set of answers, and whether that is still open.
    has_answers: bool,
    is_open: bool,
}

/// An empty line ends a question, except inside its answers or between its title and them.
fn blocks(text: &str) -> Vec<Block> {
    let (mut blocks, mut category, mut pinned, mut is_apart) = (Vec::<Block>::new(), String::new(), false, true);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let braces = || bare(line).map(|(_, c)| c).filter(|c| "{}".contains(*c));
        if line.is_empty() {
            is_apart = true;
        } else if line.starts_with("//") {
            pinned |= line.contains(PINNED);
        } else if let Some((_, path)) = line.split_once(':').filter(|(name, _)| name.eq_ignore_ascii_case("$category"))
        {
            (category, is_apart) = (category_name(path), true);
        } else {
            let joins = blocks.last().is_some_and(|last| match () {
                () if line.starts_with("::") || last.text.starts_with('$') && !last.text.starts_with("$$") => false,
                () if last.is_open => line.starts_with(['=', '~', '#', '}']) || !is_apart,
                () if last.has_answers => !is_apart && braces().next().is_none(),
                () => !is_apart || last.text.starts_with("::") || line.starts_with('{'),
            });
            if !joins {
                blocks.push(Block {
                    line: number,
                    category: category.clone(),
                    pinned: std::mem::take(&mut pinned),
                    ..Block::default()
                });
            }
            let Some(block) = blocks.last_mut() else { continue };
            block.text.extend([if joins { "\n" } else { "" }, line]);
            block.is_open = braces().last().map_or(block.is_open, |last| last == '{');
            block.has_answers |= braces().any(|brace| brace == '{');
            is_apart = false;
        }
    }
    blocks
}

/// The last part of a path, in which a double slash is a slash.
pub fn category_name(path: &str) -> String {
    let name = path.replace("//", "\0").rsplit('/').next().unwrap_or_default().trim().replace('\0', "/");
    if name == "top" || name.starts_with('$') && name.ends_with('$') { String::new() } else { name }
}

pub fn read(text: &str, reaper: &mut ImportBuilder<'_>) -> Result<(), Message> {
    reaper.harvest.format = "format-gift";
    let blocks = blocks(text);
    for (index, block) in blocks.iter().enumerate() {
        reaper.at(msg!("place-line", line = block.line), index, blocks.len())?;
        if block.has_answers {
            let outcome = question(block, reaper);
            reaper.settle(outcome);
        } else {
            reaper.changed(msg!("changed-stray", text = text::excerpt(&block.text, 50)));
        }
    }
    Ok(())
}

fn question(block: &Block, reaper: &mut ImportBuilder<'_>) -> Result<(), Message> {
    let (title, text) = block.text.strip_prefix("::").and_then(|rest| split(rest, "::")).unwrap_or(("", &block.text));
    let (markup, mut rest) = Markup::Moodle.of(text);
    let (mut wording, mut sets) = (String::new(), Vec::new());
    while let Some((before, after)) = split(rest, "{") {
        let set;
        (set, rest) = split(after, "}").ok_or(msg!("left-unclosed"))?;
        wording.extend([&unescape(before), "\u{fffc}"]);
        sets.push(set);
    }
    let clean = markup.clean(&(wording + &unescape(rest)));
    let Face { text: wording, picture, .. } = reaper.face(&clean, &|_| None);
    let mut model = Question { picture, category: block.category.clone(), pinned: block.pinned, ..Question::default() };
    let whole = wording.strip_suffix('\u{fffc}').filter(|_| sets.len() == 1).map(str::trim);
    let whole =
        whole.map(
            |whole| if whole.is_empty() && model.picture.is_none() { unescape(title.trim()) } else { whole.to_owned() },
        );
    let mut answers = Vec::new();
    for set in sets {
        let (set, general) = split(set, "####").unwrap_or((set, ""));
        model.explanation += &reaper.words(markup.read(general));
        if let Some(pairs) = pairs(set, markup, reaper) {
            if model.picture.is_some() || !model.explanation.is_empty() {
                reaper.changed(msg!("changed-matching"));
            }
            return reaper.add_matching(unescape(title).trim(), wording.replace('\u{fffc}', "").trim(), pairs);
        }
        answers.push(embedded(set, markup, reaper).map_or_else(|| answer_set(set, markup, reaper), Ok)?);
    }
    match whole.and_then(|text| Some((text, answers.pop()?))) {
        Some((text, answers)) => reaper.ask(Question { text, ..model }, answers),
        None => reaper.ask_cloze(&model, interleave(&wording, answers)),
    }
}

/// `wording` has U+FFFC where each blank is.
pub fn interleave(wording: &str, answers: Vec<Answers>) -> Vec<Piece> {
    let mut blanks = answers.into_iter().map(Piece::Blank);
    let mut pieces = Vec::new();
    for (index, text) in wording.split('\u{fffc}').enumerate() {
        pieces.extend((index > 0).then(|| blanks.next()).flatten());
        pieces.push(Piece::Text(text.to_owned()));
    }
    pieces
}

/// Each answer with whether it began with `=`. When each has a line of its own, an `=` inside one is only a sign.
fn items(set: &str) -> Vec<(bool, &str)> {
    let by_lines = set.trim_start_matches(' ').starts_with('\n')
        && set.lines().filter(|line| line.starts_with(['=', '~'])).count() > 1;
    let is_start = |(at, c): &(usize, char)| *c == '~' || *c == '=' && (!by_lines || set[..*at].ends_with('\n'));
    let starts: Vec<_> = bare(set).filter(is_start).collect();
    let ends = starts.iter().skip(1).map(|(at, _)| *at).chain([set.len()]);
    starts.iter().zip(ends).map(|((start, c), end)| (*c == '=', set[start + 1..end].trim())).collect()
}

fn pairs(set: &str, markup: Markup, reaper: &mut ImportBuilder<'_>) -> Option<Vec<Pair>> {
    let sides = |(is_right, item)| split(item, "->").filter(|_| is_right && weight(item).is_none());
    let sides: Vec<_> =
        items(set).into_iter().map(sides).collect::<Option<_>>().filter(|sides: &Vec<_>| !sides.is_empty())?;
    let pair = |(left, right)| Pair {
        faces: [left, right].map(|side| reaper.face(&markup.read(side), &|_| None)),
        ..Pair::default()
    };
    Some(sides.into_iter().map(pair).collect())
}

fn weight(item: &str) -> Option<(f64, &str)> {
    let (credit, rest) = item.strip_prefix('%')?.split_once('%')?;
    Some((credit.replace(',', ".").parse().ok()?, rest))
}

fn answer((is_right, item): (bool, &str), markup: Markup, reaper: &mut ImportBuilder<'_>) -> Answer {
    let (credit, item) = weight(item).unwrap_or((if is_right { 100.0 } else { 0.0 }, item));
    let (text, feedback) = split(item, "#").unwrap_or((item, ""));
    Answer {
        face: reaper.face(&markup.read(text), &|_| None),
        credit,
        feedback: reaper.words(markup.read(feedback)),
        tolerance: 0.0,
    }
}

fn answer_set(set: &str, markup: Markup, reaper: &mut ImportBuilder<'_>) -> Result<Answers, Message> {
    let (first, feedback) = split(set, "#").unwrap_or((set, ""));
    if set.trim().is_empty() {
        return Err(msg!("left-essay"));
    } else if let Some(is_true) = true_false(first) {
        let (wrong, right) = split(feedback, "#").unwrap_or((feedback, ""));
        let order = if is_true { [right, wrong] } else { [wrong, right] };
        return Ok(Answers::true_false(is_true, order.map(|feedback| reaper.words(markup.read(feedback)))));
    }
    let is_numeric = first.trim().is_empty();
    let set = if is_numeric { feedback } else { set };
    let mut items = items(set);
    let has_options = items.iter().any(|(is_right, _)| !is_right);
    if !set.trim_start().starts_with(['=', '~']) {
        let end = bare(set).find(|(_, c)| "=~".contains(*c)).map_or(set.len(), |(at, _)| at);
        items.insert(0, (!has_options || is_numeric, set[..end].trim()));
    }
    let answers = items.into_iter().map(|item| answer(item, markup, reaper)).collect();
    match () {
        () if is_numeric => numeric(answers),
        () if has_options => Ok(Answers::Options(answers, PickMode::Any)),
        () => Ok(short(answers, reaper)),
    }
}

/// Reads `3.14:0.01` and `3.1..3.2`.
pub fn numeric(answers: Vec<Answer>) -> Result<Answers, Message> {
    let number = |text: &str| text.trim().replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite());
    let tidy = |number: f64| format!("{number:.12e}").parse().unwrap_or(number);
    let read = |answer: &Answer| {
        let text = answer.face.text.as_str();
        if let Some((low, high)) = text.split_once("..") {
            let (low, high) = (number(low)?, number(high)?);
            return Some((tidy(low.midpoint(high)).to_string(), tidy(tidy(high / 2.0 - low / 2.0).abs())));
        }
        let (value, tolerance) = text
            .split_once(':')
            .map_or(Some((text, answer.tolerance)), |(value, rest)| Some((value, number(rest)?)))?;
        let written = if value.contains(['e', 'E']) { number(value)?.to_string() } else { value.trim().to_owned() };
        number(value).map(|_| (written, tolerance.abs()))
    };
    let answer = |answer: Answer| match read(&answer) {
        Some((text, tolerance)) => {
            Ok(Answer { face: Face::of_text(&text), tolerance: (tolerance * 1e12).round() / 1e12, ..answer })
        }
        None if answer.credit <= 0.0 => Ok(answer),
        None => Err(msg!("left-not-a-number", value = text::excerpt(&answer.face.text, 30))),
    };
    answers.into_iter().map(answer).collect::<Result<_, _>>().map(Answers::Typed)
}

/// In Moodle a star at either end of a typed answer stands for anything.
pub fn short(mut answers: Vec<Answer>, reaper: &mut ImportBuilder<'_>) -> Answers {
    for answer in &mut answers {
        let plain = answer.face.text.trim_matches('*');
        let is_escaped = answer.face.text.contains("\\*");
        if !is_escaped && plain != answer.face.text && answer.credit > 0.0 {
            reaper.changed(msg!("changed-wildcard"));
        }
        answer.face.text = if is_escaped { answer.face.text.replace("\\*", "*") } else { plain.trim().to_owned() };
    }
    Answers::Typed(answers)
}

/// Reads `1:MULTICHOICE:=yes~no`. `None` when the text is no embedded answer.
pub fn embedded(set: &str, markup: Markup, reaper: &mut ImportBuilder<'_>) -> Option<Answers> {
    let (kind, list) = set.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(':')?.split_once(':')?;
    let (mut rest, mut answers) = (Some(list), Vec::new());
    while let Some(text) = rest {
        let item;
        (item, rest) = split(text, "~").map_or((text, None), |(item, after)| (item, Some(after)));
        answers.push(answer(
            (item.trim().starts_with('='), item.trim().strip_prefix('=').unwrap_or(item.trim())),
            markup,
            reaper,
        ));
    }
    match kind.to_ascii_uppercase().as_str() {
        "NUMERICAL" | "NM" => numeric(answers).ok(),
        kind if kind.starts_with(['S']) || kind.starts_with("MW") => Some(short(answers, reaper)),
        kind if kind.starts_with("MR") || kind.starts_with("MULTIR") => Some(Answers::Options(answers, PickMode::All)),
        kind => kind.starts_with('M').then_some(Answers::Options(answers, PickMode::Any)),
    }
}

/// The text with U+FFFC for each embedded answer, and those answers.
pub fn cloze(mut rest: &str, markup: Markup, reaper: &mut ImportBuilder<'_>) -> (String, Vec<Answers>) {
    let (mut wording, mut answers) = (String::new(), Vec::new());
    while let Some((before, after)) = rest.split_once('{') {
        let set = after.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(':').then(|| split(after, "}"));
        if set == Some(None) {
            break;
        }
        let found = set.flatten().and_then(|(set, after)| Some((embedded(set, markup, reaper)?, after)));
        wording.extend([before, if found.is_some() { "\u{fffc}" } else { "{" }]);
        rest = found.as_ref().map_or(after, |(_, after)| after);
        answers.extend(found.map(|(answers, _)| answers));
    }
    (wording + rest, answers)
}
