//! A class's figures as tables, for any format to write.

use crate::base::{Id, t};
use crate::model::Verdict;
use crate::report::class::Student;
use crate::report::figures::{CommonMistake, MissedItem, ResultCell};
use crate::report::marking::Marking;
use crate::report::results::{AnswerRecord, RoundRecord, percent};
use crate::report::{Class, Figures, dates};

/// What one cell of a report holds. It keeps its type so that a workbook can store numbers and dates as such.
pub enum CellValue {
    Text(String),
    Count(usize),
    Percent(u32),
    Mark(f64, Marking),
    /// A stored time, of which only the day is shown.
    Date(i64),
    Empty,
}

impl CellValue {
    pub fn to_text(&self) -> String {
        match self {
            Self::Text(text) => text.clone(),
            Self::Count(count) => count.to_string(),
            Self::Percent(percent) => format!("{percent}%"),
            Self::Mark(mark, marking) => marking.format(*mark),
            Self::Date(millis) => dates::format_date(*millis),
            Self::Empty => String::new(),
        }
    }
}

/// What stands in the place of the percentages of an activity that was played and has none.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unscored {
    /// Programs read the CSV, and expect a percentage or nothing.
    Blank,
    InWords,
}

pub struct TableColumn {
    pub heading: String,
    /// The width in characters.
    pub width: u16,
}

type Row = Vec<CellValue>;

/// One table of a report.
pub struct ReportTable<'a> {
    pub name: String,
    pub columns: Vec<TableColumn>,
    /// The rows are made as they are written, because there may be hundreds of thousands.
    pub rows: Box<dyn Iterator<Item = Row> + 'a>,
}

/// Makes each of the tables that a report can have.
#[derive(Clone, Copy)]
pub struct ReportTables<'a> {
    pub class: &'a Class,
    pub figures: &'a Figures,
    /// The pack that `figures` are limited to, if any.
    pub only_pack: Option<&'a Id>,
}

impl<'a> ReportTables<'a> {
    /// A row for each student and one for the mean. Each activity has two columns, for the first and the best result.
    pub fn heat_map(self) -> ReportTable<'a> {
        let mut columns = vec![column(t!("column-student"), 28)];
        for activity in &self.figures.columns {
            for which_result in [t!("column-first"), t!("column-best")] {
                columns.push(column(format!("{}\n{which_result}", activity.title), 16));
            }
        }
        let mut mean_row = vec![text_cell(&t!("class-mean"))];
        for means in &self.figures.means {
            mean_row.extend(result_cells(*means));
        }
        let student_rows = (0..self.class.students.len()).map(move |student| self.heat_map_row(student));
        ReportTable { name: t!("class-map"), columns, rows: Box::new(student_rows.chain([mean_row])) }
    }

    fn heat_map_row(self, student: usize) -> Row {
        let mut row = vec![text_cell(&self.class.students[student].label)];
        for column in 0..self.figures.columns.len() {
            row.extend(
                self.figures.cells[student]
                    .get(&column)
                    .map_or(result_cells(None), |cell| played_cells(cell, Unscored::InWords)),
            );
        }
        row
    }

    /// A row for each activity that each student has played, and one for a student who has played none.
    pub fn results(self, unscored: Unscored) -> ReportTable<'a> {
        let columns = vec![
            column(t!("column-student"), 28),
            column(t!("column-pack"), 28),
            column(t!("column-activity"), 28),
            column(t!("column-rounds"), 14),
            column(t!("column-first"), 14),
            column(t!("column-best"), 14),
            column(t!("column-last"), 14),
        ];
        let column_count = columns.len();
        let rows =
            (0..self.class.students.len()).flat_map(move |student| self.result_rows(student, column_count, unscored));
        ReportTable { name: t!("class-results"), columns, rows: Box::new(rows) }
    }

    fn result_rows(self, student: usize, column_count: usize, unscored: Unscored) -> Vec<Row> {
        let name = &self.class.students[student].label;
        let cells = &self.figures.cells[student];
        if cells.is_empty() {
            let mut name_only = vec![text_cell(name)];
            name_only.resize_with(column_count, || CellValue::Empty);
            return vec![name_only];
        }
        let mut rows = Vec::new();
        for (&column, cell) in cells {
            let activity = &self.figures.columns[column];
            let [first, best] = played_cells(cell, unscored);
            rows.push(vec![
                text_cell(name),
                text_cell(&activity.pack_title),
                text_cell(&activity.title),
                CellValue::Count(cell.finished_rounds),
                first,
                best,
                CellValue::Date(cell.last_played),
            ]);
        }
        rows
    }

    /// A row for each item that anyone missed, the hardest first.
    pub fn missed_items(self) -> ReportTable<'a> {
        let columns = vec![
            column(t!("column-activity"), 22),
            column(t!("column-question"), 50),
            column(t!("column-expected"), 24),
            column(t!("column-missed"), 11),
            column(t!("column-met"), 13),
            column(t!("column-right"), 11),
            column(t!("column-wrong"), 24),
            column(t!("column-chosen"), 12),
        ];
        let rows = self.figures.missed_items.iter().map(move |item| self.missed_item_row(item));
        ReportTable { name: t!("class-hardest"), columns, rows: Box::new(rows) }
    }

    fn missed_item_row(self, item: &MissedItem) -> Row {
        let mut prompt = item.wording.prompt.clone();
        if item.is_outdated {
            prompt += &format!(" ({})", t!("class-outdated"));
        }
        let percent_right = percent(item.students_asked - item.missed_by.len(), item.students_asked);
        let [commonest_wrong_answer, times_given] = match item.wrong_answers.first() {
            Some((answer, count)) => [text_cell(answer), CellValue::Count(*count)],
            None => [CellValue::Empty, CellValue::Empty],
        };
        vec![
            text_cell(&self.figures.columns[item.column].title),
            text_cell(&prompt),
            text_cell(&item.wording.expected),
            CellValue::Count(item.missed_by.len()),
            CellValue::Count(item.students_asked),
            percent_right.map_or(CellValue::Empty, CellValue::Percent),
            commonest_wrong_answer,
            times_given,
        ]
    }

    /// A row for each recognised mistake.
    pub fn mistakes(self) -> ReportTable<'a> {
        let columns = vec![
            column(t!("column-students"), 13),
            column(t!("column-mistake"), 44),
            column(t!("column-times"), 8),
            column(t!("column-example"), 22),
            column(t!("column-who"), 60),
        ];
        let rows = self.figures.mistakes.iter().map(move |mistake| self.mistake_row(mistake));
        ReportTable { name: t!("class-mistakes"), columns, rows: Box::new(rows) }
    }

    fn mistake_row(self, mistake: &CommonMistake) -> Row {
        let names: Vec<&str> =
            mistake.students.iter().map(|index| self.class.students[*index].label.as_str()).collect();
        let example = format!("{} → {}", mistake.example.wording.prompt, mistake.example.given);
        vec![
            CellValue::Count(mistake.students.len()),
            text_cell(&mistake.description()),
            CellValue::Count(mistake.times),
            text_cell(&example),
            text_cell(&names.join(", ")),
        ]
    }

    /// A row for every answer that any student has given.
    pub fn answers(self) -> ReportTable<'a> {
        let columns = vec![
            column(t!("column-student"), 28),
            column(t!("column-day"), 12),
            column(t!("column-activity"), 22),
            column(t!("column-question"), 50),
            column(t!("column-given"), 24),
            column(t!("column-expected"), 24),
            column(t!("column-verdict"), 11),
            column(t!("column-attempt"), 9),
            column(t!("column-seconds"), 11),
        ];
        let verdicts = VerdictNames::translated();
        let rows = self.class.students.iter().flat_map(move |student| self.answer_rows(student, &verdicts));
        ReportTable { name: t!("class-answers"), columns, rows: Box::new(rows) }
    }

    fn answer_rows(self, student: &Student, verdicts: &VerdictNames) -> Vec<Row> {
        let mut rows = Vec::new();
        for round in &student.rounds {
            if self.only_pack.is_none_or(|pack| *pack == round.pack) {
                rows.extend(round.answers.iter().map(|answer| answer_row(student, round, answer, verdicts)));
            }
        }
        rows
    }
}

fn answer_row(student: &Student, round: &RoundRecord, answer: &AnswerRecord, verdicts: &VerdictNames) -> Row {
    let rounded_seconds = (answer.millis.max(0) as usize + 500) / 1000;
    vec![
        text_cell(&student.label),
        CellValue::Date(answer.at),
        text_cell(&round.activity_title),
        text_cell(&answer.wording.prompt),
        text_cell(&answer.given),
        text_cell(&answer.wording.expected),
        text_cell(verdicts.name_of(answer.verdict)),
        CellValue::Count(answer.attempt as usize),
        CellValue::Count(rounded_seconds),
    ]
}

/// The name of each verdict, translated once instead of once for each answer.
struct VerdictNames {
    right: String,
    wrong: String,
    seen: String,
}

impl VerdictNames {
    fn translated() -> Self {
        Self { right: t!("verdict-right"), wrong: t!("verdict-wrong"), seen: t!("verdict-seen") }
    }

    fn name_of(&self, verdict: Verdict) -> &str {
        match verdict {
            Verdict::Right => &self.right,
            Verdict::Wrong => &self.wrong,
            Verdict::Seen => &self.seen,
        }
    }
}

pub fn column(heading: String, width: u16) -> TableColumn {
    TableColumn { heading, width }
}

/// A text on one line. Several answers to one question are stored as lines, and become `a / b`.
pub fn text_cell(text: &str) -> CellValue {
    CellValue::Text(text.replace('\n', " / "))
}

/// The cells for a first and a best result.
fn result_cells(results: Option<[u32; 2]>) -> [CellValue; 2] {
    match results {
        Some(percentages) => percentages.map(CellValue::Percent),
        None => [CellValue::Empty, CellValue::Empty],
    }
}

fn played_cells(cell: &ResultCell, unscored: Unscored) -> [CellValue; 2] {
    if cell.first_and_best.is_some() || unscored == Unscored::Blank {
        return result_cells(cell.first_and_best);
    }
    let state = cell.state_without_result();
    [text_cell(&state), text_cell(&state)]
}

/// How the marks were worked out, as a table of its own so that theirs has only a row for each student.
pub fn method(marking: Marking) -> ReportTable<'static> {
    let row = vec![text_cell(&marking.method())];
    ReportTable {
        name: t!("marks-how"),
        columns: vec![column(t!("marks-how"), 200)],
        rows: Box::new([row].into_iter()),
    }
}
