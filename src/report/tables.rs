//! A class's figures as tables, for any format to write.

use super::results::percent;
use super::{Class, Figures};
use crate::base::{Id, t};
use crate::model::Verdict;

pub enum Value {
    Text(String),
    Count(usize),
    Percent(u32),
    Day(i64),
    Empty,
}

pub struct Table<'a> {
    pub name: String,
    /// Each heading with its width, in letters.
    pub columns: Vec<(String, u16)>,
    pub rows: Box<dyn Iterator<Item = Vec<Value>> + 'a>,
}

#[derive(Clone, Copy)]
pub struct Tables<'a> {
    pub class: &'a Class,
    pub figures: &'a Figures,
    /// The one that the figures are of.
    pub pack: Option<&'a Id>,
}

/// The several answers of one question are stored as lines.
fn text(text: &str) -> Value {
    Value::Text(text.replace('\n', " / "))
}

fn percents(results: Option<[u32; 2]>) -> [Value; 2] {
    results.map_or([Value::Empty, Value::Empty], |results| results.map(Value::Percent))
}

fn table<'a>(
    name: &'static str,
    columns: &[(&'static str, u16)],
    rows: impl Iterator<Item = Vec<Value>> + 'a,
) -> Table<'a> {
    Table {
        name: t!(name),
        columns: columns.iter().map(|(key, width)| (t!(key), *width)).collect(),
        rows: Box::new(rows),
    }
}

impl<'a> Tables<'a> {
    /// A row for each student, and two columns for each activity.
    pub fn map(self) -> Table<'a> {
        let headings = self.figures.columns.iter().flat_map(|column| {
            ["column-first", "column-best"].map(|key| (format!("{}\n{}", column.title, t!(key)), 16))
        });
        let means = self.figures.means.iter().flat_map(|means| percents(*means));
        let rows = self.class.students.iter().zip(&self.figures.cells).map(move |(student, cells)| {
            let results = (0..self.figures.columns.len())
                .flat_map(|column| percents(cells.get(&column).and_then(|cell| cell.results)));
            std::iter::once(text(&student.label)).chain(results).collect()
        });
        Table {
            name: t!("class-map"),
            columns: std::iter::once((t!("column-student"), 28)).chain(headings).collect(),
            rows: Box::new(rows.chain([std::iter::once(text(&t!("class-mean"))).chain(means).collect()])),
        }
    }

    /// A row for each activity that each student has played, and one for a student who has played none.
    pub fn results(self) -> Table<'a> {
        let rows = self.class.students.iter().zip(&self.figures.cells).flat_map(move |(student, cells)| {
            let played = cells.iter().map(move |(column, cell)| {
                let (column, [first, best]) = (&self.figures.columns[*column], percents(cell.results));
                let (finished, day) = (Value::Count(cell.finished), Value::Day(cell.last_played));
                vec![text(&student.label), text(&column.pack_title), text(&column.title), finished, first, best, day]
            });
            let blanks = std::iter::repeat_with(|| Value::Empty).take(6);
            played.chain(cells.is_empty().then(|| std::iter::once(text(&student.label)).chain(blanks).collect()))
        });
        let columns = [
            ("column-student", 28),
            ("column-pack", 28),
            ("column-activity", 28),
            ("column-rounds", 14),
            ("column-first", 14),
            ("column-best", 14),
            ("column-last", 14),
        ];
        table("class-results", &columns, rows)
    }

    pub fn questions(self) -> Table<'a> {
        let rows = self.figures.items.iter().map(move |item| {
            let outdated = if item.is_outdated { format!(" ({})", t!("class-outdated")) } else { String::new() };
            let (wrong, count) = item
                .wrong
                .first()
                .map_or((Value::Empty, Value::Empty), |(wrong, count)| (text(wrong), Value::Count(*count)));
            vec![
                text(&self.figures.columns[item.column].title),
                text(&(item.wording.prompt.clone() + &outdated)),
                text(&item.wording.expected),
                Value::Count(item.missed.len()),
                Value::Count(item.met),
                percent(item.met - item.missed.len(), item.met).map_or(Value::Empty, Value::Percent),
                wrong,
                count,
            ]
        });
        let columns = [
            ("column-activity", 22),
            ("column-question", 50),
            ("column-expected", 24),
            ("column-missed", 11),
            ("column-met", 13),
            ("column-right", 11),
            ("column-wrong", 24),
            ("column-chosen", 12),
        ];
        table("class-hardest", &columns, rows)
    }

    pub fn mistakes(self) -> Table<'a> {
        let rows = self.figures.slips.iter().map(move |slip| {
            let names: Vec<_> =
                slip.students.iter().map(|student| self.class.students[*student].label.as_str()).collect();
            let example = format!("{} → {}", slip.example.wording.prompt, slip.example.given);
            vec![
                Value::Count(slip.students.len()),
                text(&slip.name()),
                Value::Count(slip.times),
                text(&example),
                text(&names.join(", ")),
            ]
        });
        let columns = [
            ("column-students", 13),
            ("column-mistake", 44),
            ("column-times", 8),
            ("column-example", 22),
            ("column-who", 60),
        ];
        table("class-mistakes", &columns, rows)
    }

    pub fn answers(self) -> Table<'a> {
        let verdicts = ["verdict-right", "verdict-wrong", "verdict-seen"].map(|key| t!(key));
        let rounds =
            self.class.students.iter().flat_map(|student| student.rounds.iter().map(move |round| (student, round)));
        let rounds = rounds.filter(move |(_, round)| self.pack.is_none_or(|pack| *pack == round.pack));
        let answers =
            rounds.flat_map(|(student, round)| round.answers.iter().map(move |answer| (student, round, answer)));
        let rows = answers.map(move |(student, round, answer)| {
            let verdict = match answer.verdict {
                Verdict::Right => &verdicts[0],
                Verdict::Wrong => &verdicts[1],
                Verdict::Seen => &verdicts[2],
            };
            vec![
                text(&student.label),
                Value::Day(answer.at),
                text(&round.activity_title),
                text(&answer.wording.prompt),
                text(&answer.given),
                text(&answer.wording.expected),
                text(verdict),
                Value::Count(answer.attempt as usize),
                Value::Count((answer.millis.max(0) as usize + 500) / 1000),
            ]
        });
        let columns = [
            ("column-student", 28),
            ("column-day", 12),
            ("column-activity", 22),
            ("column-question", 50),
            ("column-given", 24),
            ("column-expected", 24),
            ("column-verdict", 11),
            ("column-attempt", 9),
            ("column-seconds", 11),
        ];
        table("class-answers", &columns, rows)
    }
}
