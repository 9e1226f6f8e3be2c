//! Finds a record's problems from its field table.

use super::{Control, Face, Field, MediaKind, MediaRef, Record, Value, walk};
use crate::base::{FieldPath, Message, Problem, Severity, Step, msg, text};

/// Says what is wrong with a media file, if anything.
pub type MediaCheck<'a> = &'a dyn Fn(&MediaRef, MediaKind) -> Option<(Severity, Message)>;

/// What to make of items with nothing in them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Blanks {
    Report,
    /// The editor drops them on export, so there they are no problem.
    Ignore,
}

/// Collects problems at the record being visited.
pub struct Checker<'a> {
    path: FieldPath,
    fields: &'static [Field],
    media: MediaCheck<'a>,
    blanks: Blanks,
    problems: Vec<Problem>,
}

pub fn check(root: &dyn Record, media: MediaCheck<'_>, blanks: Blanks) -> Vec<Problem> {
    let mut report = Checker { path: FieldPath::new(), fields: &[], media, blanks, problems: Vec::new() };
    report.visit(root);
    report.problems
}

impl Checker<'_> {
    /// An error at the visited record's field `key`.
    pub fn error(&mut self, key: &str, message: Message) {
        self.add(Severity::Error, key, &[], message);
    }

    pub fn warning(&mut self, key: &str, message: Message) {
        self.add(Severity::Warning, key, &[], message);
    }

    /// A problem at `below`, inside the visited record's field `key`.
    pub fn add(&mut self, severity: Severity, key: &str, below: &[Step], message: Message) {
        let field = self.fields.iter().find(|field| field.key == key).map(Field::as_step);
        debug_assert!(field.is_some(), "no field {key}");
        let path = self.path.iter().copied().chain(field).chain(below.iter().copied());
        self.problems.push(Problem { severity, ..Problem::error(path.collect(), message) });
    }

    fn visit(&mut self, record: &dyn Record) {
        let outer = std::mem::replace(&mut self.fields, record.fields());
        record.inspect(self);
        for (field, value) in record.values() {
            if let Some(raw) = record.extra().get(field.key) {
                let severity = if field.cosmetic { Severity::Warning } else { Severity::Error };
                self.add(severity, field.key, &[], misread(raw, value));
            } else if let Some((severity, message)) = value.media().and_then(|(f, k)| (self.media)(f, k)) {
                self.add(severity, field.key, &[], message);
            }
        }
        for (field, value) in record.active_values() {
            if !record.extra().contains_key(field.key) {
                self.visit_field(field, value);
            }
        }
        self.fields = outer;
    }

    fn visit_field(&mut self, field: &Field, value: Value<'_>) {
        let (min, max) = field.range.unwrap_or((f64::MIN, f64::MAX));
        match value {
            Value::Record(inner) => self.within(&[field.as_step()], inner),
            Value::List(list) => {
                let mut count = 0_usize;
                for (index, item) in list.items().enumerate() {
                    let blank = walk::is_blank(item);
                    count += usize::from(!blank);
                    if !blank || self.blanks == Blanks::Report {
                        self.within(&[field.as_step(), list.step(index)], item);
                    }
                }
                if count == 0 && field.required {
                    self.error(field.key, msg!("problem-no-items"));
                } else if field.strict && !(min..=max).contains(&(count as f64)) {
                    self.error(field.key, msg!("problem-row-count", count = count, min = min, max = max));
                } else if (count as f64) < min {
                    self.warning(field.key, msg!("problem-few-items", count = count, min = min));
                }
            }
            _ if field.required && value.is_blank() => self.error(field.key, msg!("problem-empty")),
            Value::Text(color)
                if field.control == Control::Color && !color.is_empty() && parse_color(color).is_none() =>
            {
                self.warning(field.key, msg!("problem-color", value = text::excerpt(color, 20)));
            }
            Value::Text(text) if text.len() as f64 > max && text.chars().count() as f64 > max => {
                self.warning(field.key, msg!("problem-long", count = text.chars().count(), max = max));
            }
            Value::Number { value: Some(number), .. } => {
                let means_none = number == 0.0 && field.hint.is_some();
                if !means_none && !(min..=max).contains(&number) {
                    self.warning(field.key, msg!("problem-range", value = number, min = min, max = max));
                }
            }
            Value::File(Some(file), MediaKind::Video) if file.is_on_the_web() => {
                self.warning(field.key, msg!("problem-needs-internet"))
            }
            Value::Face(face) if face.quantity.is_some_and(|n| n > Face::MAX_QUANTITY) => {
                self.error(field.key, msg!("problem-quantity", max = Face::MAX_QUANTITY));
            }
            _ => {}
        }
    }

    fn within(&mut self, steps: &[Step], record: &dyn Record) {
        self.path.extend(steps);
        self.visit(record);
        self.path.truncate(self.path.len() - steps.len());
    }
}

/// Says what was found in the file and what should have been there.
fn misread(raw: &serde_json::Value, value: Value<'_>) -> Message {
    let expected = match value {
        Value::Number { whole: true, .. } => msg!("expected-whole"),
        Value::Number { .. } => msg!("expected-number"),
        Value::Flag(_) => msg!("expected-flag"),
        Value::Choice { variants, .. } => {
            let keys: Vec<_> = variants.iter().map(|variant| variant.key).collect();
            msg!("expected-choice", values = keys.join(", "))
        }
        Value::Picture(_) | Value::Sound(_) | Value::File(..) => msg!("expected-file"),
        Value::Face(_) => msg!("expected-face"),
        _ => msg!("expected-text"),
    };
    let found = raw.as_str().map_or_else(|| raw.to_string(), str::to_owned);
    msg!("problem-misread", value = text::excerpt(&found, 40), expected = expected)
}

/// Reads `#RRGGBB` or `#RGB`.
pub fn parse_color(text: &str) -> Option<[u8; 3]> {
    let digit = |c: char| c.to_digit(16).map(|digit| digit as u8);
    let digits: Option<Vec<u8>> = text.trim().trim_start_matches('#').chars().map(digit).collect();
    match digits?[..] {
        [r, g, b] => Some([r * 17, g * 17, b * 17]),
        [r1, r2, g1, g2, b1, b2] => Some([r1 * 16 + r2, g1 * 16 + g2, b1 * 16 + b2]),
        _ => None,
    }
}
