//! Writes questions and pairs as XLSX and as GIFT, which read back the same.

use std::collections::HashSet;
use std::fmt::Write;
use std::sync::Arc;

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::base::{Message, msg, t, text};
use crate::import::gift::PINNED;
use crate::import::table::keys;
use crate::model::question::{AnswerStyle, PickMode, QuestionOption};
use crate::model::{Bank, BankItem, Face, ItemType, Losses, Question, walk};
use crate::pack::Pack;

/// The pack's questions and pairs that are text, an activity to a bank.
pub fn banks(pack: &Pack, losses: &mut Losses) -> Vec<Bank> {
    let mut pack = pack.clone();
    walk::prune(&mut pack);
    let mut banks: Vec<_> = pack
        .activities
        .iter()
        .map(|activity| Bank { title: activity.shown_title(), ..activity.bank(losses) })
        .collect();
    let (mut dropped, mut stripped) = (0, 0);
    let has_text = |face: &Face| !face.text.trim().is_empty();
    for bank in &mut banks {
        let before = bank.items.len();
        bank.items.retain(|item| match item {
            BankItem::Question(own) => {
                has_text(&own.prompt()) && own.options.iter().all(|option| has_text(&option.face()))
            }
            BankItem::Pair(pair) => pair.faces.iter().all(has_text),
            BankItem::Page(_) => false,
        });
        dropped += before - bank.items.len();
        stripped += bank
            .questions()
            .filter(|own| {
                own.picture.is_some()
                    || own.sound.is_some()
                    || own.options.iter().any(|option| option.picture.is_some())
            })
            .count();
        stripped += bank
            .pairs()
            .filter(|pair| {
                pair.sounds.iter().any(Option::is_some) || pair.faces.iter().any(|face| face.picture.is_some())
            })
            .count();
    }
    banks.retain(|bank| !bank.items.is_empty());
    losses.note("loss-activities", pack.activities.len() - banks.len());
    losses.note("loss-picture-items", dropped);
    losses.note("loss-media", stripped);
    banks
}

/// Our own spreadsheet, with an example of each thing that it can hold.
pub fn template() -> Result<Vec<u8>, Message> {
    let question = |key: &'static str, right: &[usize]| {
        let example = t!(key);
        let mut parts = example.split(" / ").map(str::to_owned);
        let text = parts.next().unwrap_or_default();
        let option = |(index, text)| {
            Arc::new(QuestionOption { text, right: right.contains(&index), ..QuestionOption::default() })
        };
        Arc::new(match right {
            [] => Question { text, style: AnswerStyle::Typed, answers: parts.collect(), ..Question::default() },
            _ => Question {
                text,
                options: parts.enumerate().map(option).collect(),
                mode: PickMode::All,
                ..Question::default()
            },
        })
    };
    let questions =
        vec![question("template-one", &[1]), question("template-several", &[0, 2]), question("template-typed", &[])];
    xlsx(&[Bank { title: t!("field-preguntas"), ..Bank::from_iter(questions) }])
}

fn rows(bank: &Bank) -> Vec<Vec<String>> {
    if !bank.has_any(&[ItemType::Question]) {
        let pairs = bank.pairs().map(|pair| pair.faces.iter().map(|face| face.text.clone()).collect());
        return [vec![t!("role-front"), t!("role-back")]].into_iter().chain(pairs).collect();
    }
    let most = |count: fn(&Question) -> usize| bank.questions().map(|question| count(question)).max().unwrap_or(0);
    let options = most(|question| question.options.len().max(question.answers.len())).max(4);
    let comments = most(|question| {
        question.options.iter().rposition(|option| !option.comment.is_empty()).map_or(0, |last| last + 1)
    });
    let numbered = |key: &'static str, count| (1..=count).map(move |number| format!("{} {number}", t!(key)));
    let rest =
        ["column-key", "role-kind", "role-explanation", "role-category", "role-time", "role-tolerance", "role-pinned"]
            .map(|key| t!(key));
    let header = [t!("noun-question")]
        .into_iter()
        .chain(numbered("noun-option", options))
        .chain(rest)
        .chain(numbered("role-comment", comments));
    let row = |question: &Arc<Question>| {
        let texts = question
            .options
            .iter()
            .map(|option| &option.text)
            .chain(&question.answers)
            .cloned()
            .chain(std::iter::repeat(String::new()));
        let right = (1..)
            .zip(&question.options)
            .filter(|(_, option)| option.right)
            .map(|(number, _): (usize, _)| number.to_string());
        let flag = |is_set: bool, key| if is_set { t!(key) } else { String::new() };
        let rest = [
            right.collect::<Vec<_>>().join(", "),
            flag(question.style == AnswerStyle::Typed, "column-typed") + &flag(question.needs_all(), "column-all"),
            question.explanation.clone(),
            question.category.clone(),
            bank.time_limit.map(|seconds| seconds.to_string()).unwrap_or_default(),
            question.tolerance.map(|tolerance| tolerance.to_string()).unwrap_or_default(),
            flag(question.pinned, "answer-yes"),
        ];
        [question.text.clone()]
            .into_iter()
            .chain(texts.take(options))
            .chain(rest)
            .chain(question.options.iter().map(|option| option.comment.clone()))
            .collect()
    };
    [header.collect()].into_iter().chain(bank.questions().map(row)).collect()
}

/// Every cell is text, so none is ever a formula.
pub fn xlsx(banks: &[Bank]) -> Result<Vec<u8>, Message> {
    let write = || {
        let (mut book, mut names) = (Workbook::new(), HashSet::new());
        let plain = Format::new().set_num_format("@").set_text_wrap().set_align(rust_xlsxwriter::FormatAlign::Top);
        let heading = plain.clone().set_bold().set_background_color(0xFE_F3_C7);
        for (index, bank) in banks.iter().enumerate() {
            let name = text::excerpt(&bank.title.replace(['[', ']', ':', '*', '?', '/', '\\', '\''], " "), 24);
            let is_free =
                !name.is_empty() && !name.eq_ignore_ascii_case("history") && names.insert(name.to_lowercase());
            let sheet =
                book.add_worksheet().set_name(if is_free { name } else { format!("{name} ({})", index + 1) })?;
            for (row, cells) in (0..).zip(rows(bank)) {
                for (column, cell) in (0..).zip(cells).filter(|(_, cell)| !cell.is_empty()) {
                    if row == 0 {
                        sheet
                            .set_column_width(column, if column == 0 { 50 } else { 22 })?
                            .set_column_format(column, &plain)?;
                    }
                    sheet.write_string_with_format(row, column, cell, if row == 0 { &heading } else { &plain })?;
                }
            }
            sheet.set_freeze_panes(1, 0)?;
        }
        book.save_to_buffer()
    };
    write().map_err(|_: XlsxError| msg!("workbook-unwritable"))
}

fn escaped(text: &str) -> String {
    let mut escaped = String::from(if text.trim_start().starts_with('[') { "[plain]" } else { "" });
    for c in text.trim().chars().filter(|c| *c != '\r') {
        let is_arrow = c == '>' && escaped.ends_with('-');
        escaped.extend((is_arrow || "~=#{}:\\\n".contains(c)).then_some('\\'));
        escaped.push(if c == '\n' { 'n' } else { c });
    }
    escaped
}

pub fn gift(banks: &[Bank]) -> Vec<u8> {
    let (mut file, mut category) = (String::new(), "");
    let body = |text: &str| format!("[plain]{}", escaped(text).trim_start_matches("[plain]"));
    for bank in banks {
        for question in bank.questions() {
            if std::mem::replace(&mut category, question.category.trim()) != category {
                let name = category.replace('/', "//").replace(['\n', '\r'], " ");
                writeln!(file, "$CATEGORY: {}\n", if name.is_empty() { "top" } else { &name }).ok();
            }
            file.extend(question.pinned.then(|| format!("// {PINNED}\n")));
            let general = if question.explanation.is_empty() {
                String::new()
            } else {
                format!("\t####{}\n", escaped(&question.explanation))
            };
            writeln!(file, "{} {{{}{general}}}\n", body(&question.text), answers(question)).ok();
        }
        if bank.has_any(&[ItemType::Pair]) {
            // A side that starts like a weight would be read as one.
            let side =
                |face: &Face| if face.text.trim().starts_with('%') { body(&face.text) } else { escaped(&face.text) };
            let pairs: String =
                bank.pairs().map(|pair| format!("\t={} -> {}\n", side(&pair.faces[0]), side(&pair.faces[1]))).collect();
            let instructions = if bank.instructions.is_empty() { &bank.title } else { &bank.instructions };
            writeln!(
                file,
                "::{}::{} {{\n{pairs}}}\n",
                escaped(&bank.title).trim_start_matches("[plain]"),
                body(instructions)
            )
            .ok();
        }
    }
    file.into_bytes()
}

fn answers(question: &Question) -> String {
    let weighted = |sign: &str, credit: &str, text: &str| {
        let is_plain = (sign, credit) == ("=", "100") || (sign, credit) == ("~", "0");
        let weight = if is_plain && !text.starts_with('%') { String::new() } else { format!("%{credit}%") };
        format!("\t{sign}{weight}{text}\n")
    };
    if let Some(tolerance) =
        question.tolerance.filter(|_| question.answers.iter().all(|answer| keys::number(answer.trim()).is_some()))
    {
        return question
            .answers
            .iter()
            .fold("#\n".into(), |all, answer| all + &weighted("=", "100", &format!("{}:{tolerance}", answer.trim())));
    }
    let typed = question.answers.iter().map(|answer| weighted("=", "100", &escaped(&answer.replace('*', "\\*"))));
    let right = question.right_options().count();
    let share = format!("{:.5}", 100.0 / right as f64).trim_end_matches('0').trim_end_matches('.').to_owned();
    let option = |option: &Arc<QuestionOption>| {
        let text = escaped(&option.text)
            + &if option.comment.is_empty() { String::new() } else { format!(" #{}", escaped(&option.comment)) };
        match (option.right, question.needs_all()) {
            (true, true) => weighted("~", &share, &text),
            (false, true) => weighted("~", "-100", &text),
            (true, false) => weighted(if right == question.options.len() { "~" } else { "=" }, "100", &text),
            (false, false) => weighted("~", "0", &text),
        }
    };
    ["\n".to_owned()].into_iter().chain(typed).chain(question.options.iter().map(option)).collect()
}
