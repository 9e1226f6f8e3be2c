//! Turns each row into a question or a pair.

use super::columns::{self, Layout, Role};
use super::keys::{self, KeyStyle, Readings};
use super::{Row, Sheet};
use crate::base::{Message, msg, text};
use crate::import::builder::{ImportBuilder, MATCHING, TRIVIA};
use crate::import::html::{self, Dialect};
use crate::import::quiz::{self, Answer, Answers};
use crate::model::question::PickMode;
use crate::model::{Face, Pair, Question, Sound};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Options(PickMode),
    Typed,
    /// Nothing is right or wrong.
    Open,
}

struct Table<'a> {
    sheet: &'a Sheet,
    layout: &'a Layout,
}

pub fn read(
    sheet: &Sheet,
    name: &str,
    layout: &Layout,
    style: Option<KeyStyle>,
    reaper: &mut ImportBuilder<'_>,
) -> Result<(), Message> {
    let table = Table { sheet, layout };
    let place = |row: &Row| match sheet.separator {
        Some(_) => msg!("place-line", line = row.number),
        None if name.is_empty() => msg!("place-row", row = row.number),
        None => msg!("place-sheet-row", sheet = name, row = row.number),
    };
    reaper.harvest.format = layout.template.unwrap_or(reaper.harvest.format);
    for row in sheet.rows[..layout.header.unwrap_or(layout.start)].iter().filter(|_| layout.template.is_none()) {
        reaper.at(place(row), 0, 1)?;
        reaper.changed(msg!("changed-stray", text = text::excerpt(&row.cells.join(" "), 50)));
    }
    let rows: Vec<_> = sheet.rows[layout.start..].iter().filter(|row| table.is_content(row)).collect();
    table.remark_on_columns(&rows, reaper);
    let keys = table.has(Role::Question).then(|| Keys::of(&table, &rows, style, reaper));
    for (index, row) in rows.iter().enumerate() {
        reaper.at(place(row), index, rows.len())?;
        let outcome = match &keys {
            Some(keys) => table.question(row, &keys.readings[index], keys, reaper),
            None => table.pair(row, reaper),
        };
        reaper.settle(outcome);
    }
    let times = || {
        rows.iter()
            .filter_map(|row| {
                keys::number(table.first(row, Role::Time).trim_end_matches(|c: char| c.is_alphabetic() || c == ' '))
            })
            .map(|time| time as i32)
            .filter(|time| *time > 0)
    };
    if let Some(longest) = times().max().filter(|_| keys.is_some() && reaper.has(TRIVIA)) {
        reaper.bank(TRIVIA).time_limit = Some(longest);
        if times().any(|time| time != longest) {
            reaper.remark(msg!("changed-times", seconds = longest));
        }
    }
    Ok(())
}

/// What the column of right answers says as a whole.
struct Keys {
    readings: Vec<Readings>,
    style: Option<KeyStyle>,
    /// Whether it holds the right option itself, beside columns of wrong ones.
    is_an_option: bool,
    /// Whether its only values are V, T and F.
    is_truth: bool,
}

impl Keys {
    fn of(table: &Table<'_>, rows: &[&Row], style: Option<KeyStyle>, reaper: &mut ImportBuilder<'_>) -> Self {
        let all = |from_zero| {
            rows.iter()
                .map(|row| Readings::of(table.first(row, Role::Key), &table.options(row), from_zero))
                .collect::<Vec<_>>()
        };
        let (mut readings, keys) =
            (all(false), || rows.iter().map(|row| table.first(row, Role::Key)).filter(|key| !key.is_empty()));
        let has_lone_zero =
            rows.iter().zip(&readings).any(|(row, own)| table.first(row, Role::Key) == "0" && !own.is_any());
        if let Some(from_zero) = (has_lone_zero && table.layout.template.is_none())
            .then(|| all(true))
            .filter(|all| all.iter().filter(|own| own.is_position()).count() == keys().count())
        {
            reaper.remark(msg!("changed-from-zero"));
            readings = from_zero;
        }
        let is_never_found = table.has(Role::Option)
            && !table.layout.has_positions
            && !readings.iter().any(Readings::is_any)
            && keys().filter(|key| key.len() > 1).count() > 1;
        if is_never_found {
            reaper.remark(msg!("changed-key-is-option"));
        }
        Self {
            style: style
                .or(table.layout.has_positions.then_some(KeyStyle::Position))
                .or_else(|| keys::settle(&readings)),
            is_an_option: is_never_found || table.has(Role::Wrong) && !table.has(Role::Option),
            is_truth: keys().all(|key| ["v", "t", "f"].contains(&text::fold(key).as_str())),
            readings,
        }
    }
}

impl Table<'_> {
    fn has(&self, role: Role) -> bool {
        self.layout.roles.contains(&role)
    }

    fn all<'a>(&self, row: &'a Row, role: Role) -> impl Iterator<Item = &'a str> {
        self.layout.roles.iter().enumerate().filter(move |(_, own)| **own == role).map(|(column, _)| row.cell(column))
    }

    fn first<'a>(&self, row: &'a Row, role: Role) -> &'a str {
        self.all(row, role).find(|cell| !cell.is_empty()).unwrap_or_default()
    }

    /// A single column may list them all.
    fn options<'a>(&self, row: &'a Row) -> Vec<&'a str> {
        let options: Vec<_> = self.layout.options.iter().map(|column| row.cell(*column)).collect();
        let [list] = options[..] else { return options };
        ['\n', '|', ';', ',']
            .into_iter()
            .find(|sign| list.contains(*sign))
            .map_or(options, |sign| list.split(sign).map(str::trim).collect())
    }

    /// Templates number their empty rows and fill in their times, and long lists repeat their header.
    fn is_content(&self, row: &Row) -> bool {
        let header = self.layout.header.map(|header| &self.sheet.rows[header]);
        let is_counter = |column: usize| {
            self.layout.bookkeeping.contains(&column)
                || header.is_some_and(|header| columns::is_counter(header.cell(column)))
        };
        let says = |(column, role): (usize, &Role)| {
            let counts = is_counter(column) && keys::number(row.cell(column)).is_some();
            !(row.cell(column).is_empty() || matches!(role, Role::Time | Role::Kind) || counts)
        };
        let is_header = header.is_some_and(|header| {
            header.cells.len() == row.cells.len()
                && header.cells.iter().zip(&row.cells).all(|(a, b)| a.eq_ignore_ascii_case(b))
        });
        let is_help = self.layout.template.is_some()
            && text::fold(self.first(row, Role::Question)).starts_with("text of the question");
        self.layout.roles.iter().enumerate().any(says) && !is_header && !is_help
    }

    /// In a text with no header, a separator inside the second side of a pair is part of it.
    fn overflows(&self) -> Option<&str> {
        self.sheet
            .separator
            .as_deref()
            .filter(|_| self.layout.is_guessed && self.layout.header.is_none() && self.has(Role::Back))
    }

    fn remark_on_columns(&self, rows: &[&Row], reaper: &mut ImportBuilder<'_>) {
        let layout = self.layout;
        if layout.is_guessed && self.has(Role::Question) {
            reaper.remark(msg!("changed-no-header"));
        }
        if let Some(header) = layout.header.filter(|_| self.has(Role::Front)) {
            reaper.remark(msg!("changed-header", text = text::excerpt(&self.sheet.rows[header].cells.join(", "), 50)));
        }
        for column in
            (0..layout.roles.len()).filter(|at| layout.roles[*at] == Role::Unused && !layout.bookkeeping.contains(at))
        {
            let name = layout.header.map_or("", |header| self.sheet.rows[header].cell(column));
            let sample = rows.iter().map(|row| row.cell(column)).find(|cell| !cell.is_empty());
            if let Some(sample) = sample.filter(|_| !columns::is_counter(name) && self.overflows().is_none()) {
                reaper.remark(msg!(
                    "changed-column",
                    number = column + 1,
                    name = text::excerpt(if name.is_empty() { sample } else { name }, 30)
                ));
            }
        }
    }

    fn face(&self, cell: &str, reaper: &mut ImportBuilder<'_>) -> (Face, Option<Sound>) {
        let sound = cell
            .split_once("[sound:")
            .and_then(|(before, rest)| rest.split_once(']').map(|(name, after)| (name, [before, after].concat())));
        let text = sound.as_ref().map_or(cell, |(_, text)| text.trim());
        let face = if self.layout.is_html {
            reaper.face(&html::clean(text, Dialect::Html), &|_| None)
        } else {
            Face::of_text(text)
        };
        (face, sound.as_ref().and_then(|(name, _)| reaper.sound(name)))
    }

    fn pair(&self, row: &Row, reaper: &mut ImportBuilder<'_>) -> Result<(), Message> {
        let back = self.layout.roles.iter().position(|role| *role == Role::Back).ok_or(msg!("left-one-column"))?;
        let joined = self.overflows().filter(|_| row.cells.len() > back + 1).map(|separator| {
            reaper.changed(msg!("changed-extra-separator"));
            row.cells[back..].join(&match separator {
                "\t" => " ".to_owned(),
                "," | ";" | ":" => format!("{separator} "),
                _ => separator.to_owned(),
            })
        });
        let [(mut first, own), (second, other)] =
            [self.first(row, Role::Front), joined.as_deref().unwrap_or(row.cell(back))]
                .map(|cell| self.face(cell, reaper));
        first.picture = reaper.picture(self.first(row, Role::Picture), "").or(first.picture);
        reaper.add_pair(MATCHING, Pair { faces: [first, second], sounds: [own, other], ..Pair::default() })
    }

    fn kind(&self, row: &Row) -> Kind {
        let name = text::fold(self.first(row, Role::Kind));
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        match () {
            () if has(&["checkbox", "todas", "all right", "casillas"]) => Kind::Options(PickMode::All),
            () if has(&["fill", "escrita", "typed", "short", "corta", "completar"]) => Kind::Typed,
            () if has(&["open", "poll", "draw", "essay", "abierta", "encuesta", "ensayo"])
                && self.first(row, Role::Key).is_empty() =>
            {
                Kind::Open
            }
            () => Kind::Options(PickMode::Any),
        }
    }

    fn question(
        &self,
        row: &Row,
        readings: &Readings,
        keys: &Keys,
        reaper: &mut ImportBuilder<'_>,
    ) -> Result<(), Message> {
        let (cell, kind) = (|role| self.first(row, role), self.kind(row));
        let (key, options) = (cell(Role::Key), self.options(row));
        let wrong: Vec<_> = self.all(row, Role::Wrong).filter(|cell| !cell.is_empty()).collect();
        let has_options = options.iter().any(|option| !option.is_empty()) || !wrong.is_empty();
        let is_overlong =
            self.layout.header.is_some_and(|header| row.cells.len() > self.sheet.rows[header].cells.len());
        if is_overlong
            && self.sheet.separator.is_some()
            && self.has(Role::Option)
            && self.has(Role::Key)
            && !readings.is_any()
        {
            return Err(msg!("left-extra-cells"));
        } else if kind == Kind::Open || !has_options && key.is_empty() && !cell(Role::Question).is_empty() {
            return Err(msg!("left-essay"));
        }
        let model = Question {
            text: cell(Role::Question).to_owned(),
            picture: reaper.picture(cell(Role::Picture), ""),
            explanation: cell(Role::Explanation).to_owned(),
            category: cell(Role::Category).to_owned(),
            pinned: ["si", "yes", "x", "1", "true", "verdadero"].contains(&text::fold(cell(Role::Pinned)).as_str()),
            ..Question::default()
        };
        if kind == Kind::Typed || !has_options {
            let truth = quiz::truth(key)
                .or(keys.is_truth.then(|| !key.eq_ignore_ascii_case("f")))
                .filter(|_| kind != Kind::Typed);
            let tolerance =
                keys::number(cell(Role::Tolerance)).filter(|tolerance| tolerance.is_finite()).unwrap_or(0.0);
            let texts = self
                .all(row, Role::Key)
                .filter(|_| !readings.is_position())
                .flat_map(|key| key.split('|'))
                .chain(self.all(row, Role::Option));
            let typed = Answers::Typed(texts.map(|text| Answer { tolerance, ..Answer::new(text, true) }).collect());
            return reaper.ask(model, truth.map_or(typed, |truth| Answers::true_false(truth, Default::default())));
        }
        let starred = |option: &&str| option.len() > 1 && (option.starts_with('*') || option.ends_with('*'));
        let is_starred = key.is_empty() && options.iter().any(starred);
        let right = match () {
            () if keys.is_an_option => Ok(Vec::new()),
            () if is_starred => Ok((0..options.len()).filter(|index| starred(&options[*index])).collect()),
            () if self.has(Role::Key) => readings.choose(key, keys.style, reaper),
            () => {
                reaper.remark(msg!("changed-first-is-right"));
                Ok(vec![0])
            }
        };
        let mut comments = self.all(row, Role::Comment);
        let option = |(index, text): (usize, &&str)| {
            let answer = Answer::new(
                if is_starred && starred(text) { text.trim_matches('*') } else { text },
                right.as_ref().is_ok_and(|right| right.contains(&index)),
            );
            Answer { feedback: comments.next().unwrap_or_default().to_owned(), ..answer }
        };
        let own = self.all(row, Role::Key).filter(|_| keys.is_an_option).map(|key| Answer::new(key, true));
        let answers = own
            .chain(options.iter().enumerate().map(option))
            .chain(wrong.iter().map(|text| Answer::new(text, false)))
            .collect();
        let mode = if let Kind::Options(mode) = kind { mode } else { PickMode::Any };
        keys::explain(reaper.ask(model, Answers::Options(answers, mode)), right)
    }
}
