//! Questions as they are typed in a word processor, of which Moodle's Aiken is one form.

use std::collections::HashMap;

use super::builder::ImportBuilder;
use super::quiz::{self, Answer, Answers};
use super::table::KeyStyle;
use super::table::keys::{self, Readings};
use crate::base::{Message, msg, text};
use crate::model::question::PickMode;
use crate::model::{Face, Question};

const ANSWER: [&str; 19] = [
    "respuesta",
    "respuestas",
    "respuesta correcta",
    "respuestas correctas",
    "correcta",
    "opcion correcta",
    "solucion",
    "clave",
    "r",
    "rta",
    "resp",
    "answer",
    "answers",
    "correct answer",
    "right answer",
    "correct",
    "ans",
    "solution",
    "key",
];
const ANSWER_LIST: [&str; 8] = [
    "respuestas",
    "respuestas correctas",
    "soluciones",
    "solucionario",
    "clave",
    "clave de respuestas",
    "answers",
    "answer key",
];
const EXPLANATION: [&str; 5] = ["explicacion", "retroalimentacion", "justificacion", "explanation", "feedback"];
const MARKS: [&str; 8] = ["*", "✓", "✔", "[x]", "[X]", "(x)", "(correcta)", "(correct)"];

#[derive(Clone, Default)]
pub struct Line {
    pub number: usize,
    pub text: String,
    /// Whether all of it is bold, underlined or highlighted.
    pub stands_out: bool,
    pub picture: Option<String>,
}

#[derive(Default)]
struct Choice {
    /// The position that its letter stands for, which a slip may have made another than its own.
    letter: usize,
    text: String,
    is_marked: bool,
    stands_out: bool,
    picture: Option<String>,
}

#[derive(Default)]
struct Draft {
    line: usize,
    number: Option<usize>,
    text: String,
    picture: Option<String>,
    options: Vec<Choice>,
    key: Option<String>,
    explanation: String,
}

impl Draft {
    fn has_answers(&self) -> bool {
        !self.options.is_empty() || self.key.is_some()
    }
}

pub fn lines(text: &str) -> Vec<Line> {
    (1..).zip(text.lines()).map(|(number, text)| Line { number, text: text.to_owned(), ..Line::default() }).collect()
}

/// How many questions the text seems to have.
pub fn count(text: &str) -> usize {
    count_in(&lines(text))
}

pub fn count_in(lines: &[Line]) -> usize {
    drafts(lines).iter().filter(|draft| draft.options.len() > 1 || draft.key.is_some()).count()
}

/// What follows the `.`, `)` or `.-` after a number or a letter.
fn after_stop(rest: &str) -> Option<&str> {
    let after = [".-", ".)", ")", ".", "-", ":"].iter().find_map(|stop| rest.strip_prefix(stop))?;
    // "3.5" and "a.m." are not numbered, but "1.¿Qué" and "a)Sol" are.
    let is_joined = rest.len() == after.len() + 1
        && !rest.starts_with(')')
        && after.starts_with(|c: char| !c.is_whitespace() && !c.is_uppercase() && !"¿¡".contains(c));
    (!is_joined).then(|| after.trim_start())
}

fn numbered(line: &str) -> Option<(usize, &str)> {
    let labelled =
        line.split_once(' ').filter(|(word, _)| ["pregunta", "question"].contains(&text::fold(word).as_str()));
    let line = labelled.map_or(line, |(_, rest)| rest);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = line[..line.len() - rest.len()].parse().ok().filter(|number| *number < 1_000_000)?;
    Some((number, after_stop(rest.trim_start()).or(labelled.map(|_| rest.trim_start()))?))
}

fn unmarked(text: &str) -> (bool, &str) {
    let text = text.trim();
    let bold = text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**"));
    let plain = bold
        .or_else(|| MARKS.iter().find_map(|mark| text.strip_prefix(mark).or(text.strip_suffix(mark))))
        .map(str::trim);
    plain.filter(|plain| !plain.is_empty()).map_or((false, text), |plain| (true, plain))
}

/// The option that `line` starts, if it has the letter at `index`, with whether a mark comes before that.
fn lettered(line: &str, index: usize) -> Option<(bool, &str)> {
    let line = line.trim_start_matches(['-', '•', ' ']);
    let mark = ["**"].iter().chain(&MARKS).find_map(|mark| line.strip_prefix(mark));
    let letter = char::from(b'a' + u8::try_from(index).ok().filter(|index| *index < 26)?);
    let rest = mark
        .unwrap_or(line)
        .trim_start()
        .trim_start_matches('(')
        .strip_prefix([letter, letter.to_ascii_uppercase()])?;
    Some((
        mark.is_some(),
        after_stop(rest).map(|rest| if line.starts_with("**") { rest.trim_end_matches('*') } else { rest })?,
    ))
}

/// Where, after a space, the option with this index starts in the middle of a line.
fn inline(text: &str, index: usize) -> Option<usize> {
    let starts = text.match_indices([' ', '\t']).take(400).map(|(at, _)| at + 1);
    let has_bracket = |at: usize| {
        text[at..].chars().take(4).any(|c| c == ')') || text[..at].ends_with('\t') || text[..at].ends_with("  ")
    };
    let is_mark_of_last = |at: usize| text[at..].starts_with("* ") || text[at..].starts_with([' ', '-']);
    starts
        .filter(|at| has_bracket(*at) && !is_mark_of_last(*at))
        .find(|at| lettered(&text[*at..], index).is_some_and(|(_, rest)| !rest.is_empty()))
}

fn labelled<'a>(line: &'a str, labels: &[&str]) -> Option<&'a str> {
    let (label, rest) = line.split_once([':', '=']).filter(|(label, _)| label.len() < 30)?;
    labels
        .contains(&text::fold(label).trim_matches(['*', '.', '/', ' ']))
        .then(|| rest.trim_start_matches(['*', ' ']).trim())
}

/// The pairs in "1. b 2. c", if that is all there is.
fn listed_keys(line: &str) -> Option<Vec<(usize, String)>> {
    let mut keys = Vec::<(usize, String)>::new();
    let spaced = line.replace(|c: char| !c.is_alphanumeric(), " ");
    for word in spaced.split_whitespace() {
        let letters = word.trim_start_matches(|c: char| c.is_ascii_digit());
        keys.extend(word[..word.len() - letters.len()].parse().ok().map(|number| (number, String::new())));
        keys.last_mut().filter(|_| letters.len() <= 1)?.1.extend([letters, " "]);
    }
    keys.iter().all(|(_, key)| !key.trim().is_empty()).then_some(keys)
}

fn drafts(lines: &[Line]) -> Vec<Draft> {
    let (mut drafts, mut is_apart, mut in_list) = (Vec::<Draft>::new(), true, false);
    let mut by_number = HashMap::new();
    for line in lines {
        let spaced = line.text.replace('\u{a0}', " ");
        let mut text = spaced.trim();
        if text.is_empty() && line.picture.is_none() {
            is_apart = true;
            continue;
        }
        let heading = labelled(text, &ANSWER_LIST)
            .or_else(|| (text.len() < 30 && ANSWER_LIST.contains(&text::fold(text).as_str())).then_some(""));
        if let Some(keys) = heading.or(in_list.then_some(text)).and_then(listed_keys).filter(|_| !by_number.is_empty())
        {
            for (number, key) in keys {
                by_number
                    .get(&number)
                    .and_then(|index: &usize| drafts.get_mut(*index))
                    .into_iter()
                    .for_each(|draft| draft.key = Some(key.trim().into()));
            }
            in_list = true;
            continue;
        }
        let was_apart = std::mem::take(&mut is_apart);
        in_list = false;
        if let Some(draft) = drafts.last_mut() {
            if let Some(key) = labelled(text, &ANSWER).filter(|_| draft.key.is_none()) {
                draft.key = Some(key.to_owned()).filter(|key| !key.is_empty());
                continue;
            } else if let Some(explanation) = labelled(text, &EXPLANATION) {
                draft.explanation += explanation;
                continue;
            } else if draft.key.is_none()
                && (take_options(draft, text, line) || !was_apart && take_mislettered(draft, text, line))
            {
                continue;
            }
            let goes_on = !was_apart && numbered(text).is_none() && draft.key.is_none();
            if let Some(option) = draft
                .options
                .last_mut()
                .filter(|_| goes_on && (text.is_empty() || text.starts_with(char::is_lowercase)))
            {
                let (is_marked, more) = unmarked(text);
                option.text = format!("{} {more}", option.text).trim().to_owned();
                (option.is_marked, option.picture) =
                    (option.is_marked || is_marked, option.picture.take().or(line.picture.clone()));
                continue;
            }
        }
        let number = numbered(text.trim_matches('*'));
        let joins = drafts.last().is_some_and(|last| {
            !last.has_answers() && number.is_none() && (!was_apart || last.number.is_some() || text.is_empty())
        });
        if !joins {
            by_number.extend(number.map(|(number, _)| (number, drafts.len())));
            drafts.push(Draft { line: line.number, number: number.map(|(number, _)| number), ..Draft::default() });
        }
        let Some(draft) = drafts.last_mut() else { continue };
        text = number.map_or(text, |(_, rest)| rest);
        let options = inline(text, 0).filter(|at| inline(&text[*at..], 1).is_some()).unwrap_or(text.len());
        draft.text.extend([if draft.text.is_empty() || text.is_empty() { "" } else { "\n" }, text[..options].trim()]);
        draft.picture = draft.picture.take().or(line.picture.clone());
        take_options(draft, &text[options..], &Line::default());
    }
    drafts
}

/// Returns whether `text` had any.
fn take_options(draft: &mut Draft, mut text: &str, line: &Line) -> bool {
    let before = draft.options.len();
    while let Some((is_marked, rest)) = lettered(text, draft.options.len()) {
        let own;
        (own, text) = rest.split_at(inline(rest, draft.options.len() + 1).unwrap_or(rest.len()));
        let (has_mark, own) = unmarked(own);
        let (stands_out, picture) = (line.stands_out, line.picture.clone());
        draft.options.push(Choice {
            letter: draft.options.len(),
            text: own.to_owned(),
            is_marked: is_marked || has_mark,
            stands_out,
            picture,
        });
    }
    draft.options.len() > before
}

/// Takes an option whose letter is not the next one. An `a)` would start another list.
fn take_mislettered(draft: &mut Draft, text: &str, line: &Line) -> bool {
    let found = (1..8).find_map(|letter| Some((letter, lettered(text, letter)?))).filter(|_| !draft.options.is_empty());
    let Some((letter, (is_marked, rest))) = found else { return false };
    let ((has_mark, own), stands_out, picture) = (unmarked(rest), line.stands_out, line.picture.clone());
    draft.options.push(Choice { letter, text: own.to_owned(), is_marked: is_marked || has_mark, stands_out, picture });
    true
}

pub fn read(lines: &[Line], style: Option<KeyStyle>, reaper: &mut ImportBuilder<'_>) -> Result<(), Message> {
    reaper.harvest.format = "format-prose";
    let drafts = drafts(lines);
    let readings = |draft: &Draft| {
        let options: Vec<_> = draft.options.iter().map(|option| option.text.as_str()).collect();
        Readings::of(draft.key.as_deref().unwrap_or_default(), &options, false).with_letters_first()
    };
    let readings: Vec<_> = drafts.iter().map(readings).collect();
    let style = style.or_else(|| keys::settle(&readings));
    for (index, (draft, readings)) in drafts.iter().zip(&readings).enumerate() {
        reaper.at(msg!("place-line", line = draft.line), index, drafts.len())?;
        if draft.has_answers() || draft.number.is_some() {
            let outcome = question(draft, readings, style, reaper);
            reaper.settle(outcome);
        } else {
            reaper.changed(msg!("changed-stray", text = text::excerpt(&draft.text, 50)));
        }
    }
    Ok(())
}

fn question(
    draft: &Draft,
    readings: &Readings,
    style: Option<KeyStyle>,
    reaper: &mut ImportBuilder<'_>,
) -> Result<(), Message> {
    let mut picture = |name: &Option<String>| reaper.picture(name.as_deref()?, "");
    let model = Question {
        text: draft.text.clone(),
        picture: picture(&draft.picture),
        explanation: draft.explanation.clone(),
        ..Question::default()
    };
    let faces: Vec<_> =
        draft.options.iter().map(|option| Face::new(&option.text, picture(&option.picture).as_ref())).collect();
    let having =
        |has: fn(&Choice) -> bool| (0..faces.len()).filter(|index| has(&draft.options[*index])).collect::<Vec<_>>();
    let right = match &draft.key {
        None if faces.is_empty() => return Err(msg!("left-essay")),
        Some(key) if faces.is_empty() => {
            let answers = quiz::truth(key)
                .map_or_else(|| Answers::typed([key.as_str()]), |truth| Answers::true_false(truth, Default::default()));
            return reaper.ask(model, answers);
        }
        Some(key) if draft.options.iter().enumerate().any(|(index, option)| option.letter != index) => {
            reaper.changed(msg!("changed-letters"));
            let is_named = |index: &usize| {
                lettered(&format!("{})", key.trim_end_matches([')', '.'])), draft.options[*index].letter).is_some()
            };
            match (0..faces.len()).filter(is_named).collect::<Vec<_>>()[..] {
                [only] => Ok(vec![only]),
                [] => readings.choose(key, style, reaper),
                _ => Err(msg!("unmarked-no-match", key = text::excerpt(key, 40))),
            }
        }
        Some(key) => readings.choose(key, style, reaper),
        None => Ok(match (having(|option| option.is_marked), having(|option| option.stands_out)) {
            (marked, bold) if marked.is_empty() && (1..faces.len()).contains(&bold.len()) => {
                reaper.remark(msg!("changed-bold"));
                bold
            }
            (marked, _) => marked,
        }),
    };
    let answers = faces
        .into_iter()
        .enumerate()
        .map(|(index, face)| Answer::of_face(face, right.as_ref().is_ok_and(|right| right.contains(&index))));
    keys::explain(reaper.ask(model, Answers::Options(answers.collect(), PickMode::All)), right)
}
