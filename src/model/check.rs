//! Finds a record's problems from its field table.

use std::mem;

use super::{Control, Face, Field, MediaKind, MediaRef, Record, RecordList, ValueRef, walk};
use crate::base::{ErrorKind, FieldPath, Message, PathStep, Problem, Severity, limits, msg, t, text};
use crate::formula;

/// How much of a value that is not a colour is quoted in its warning.
const QUOTED_COLOR_CHARS: usize = 20;
/// How much of an unreadable value is quoted in its problem.
const QUOTED_VALUE_CHARS: usize = 40;

/// Says what is wrong with a media file, if anything. The model cannot read files, so the caller provides this.
pub type MediaCheck<'a> = &'a dyn Fn(&MediaRef, MediaKind) -> Option<(Severity, Message)>;

/// What the checker does about items with nothing in them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BlankItems {
    /// They are checked like any other item, as befits a pack that is about to be played.
    Report,
    /// They are passed over. The editor drops them on export, so there they are no problem.
    Ignore,
}

/// Walks down a record and collects its problems, each with the path of the field that it is in.
///
/// [`check`] runs it. For each record, the checker:
///
/// 1. calls [`RecordHooks::check`](super::RecordHooks::check), for the rules that only that record knows;
/// 2. reports the values that could not be read, and the media files that are missing or damaged;
/// 3. holds each field that applies to the limits of its [`Field`], and goes down into records and lists.
///
/// A record meets the checker only in the first step. The checker knows where that record is, so the JSON key of one of
/// its fields is enough to place a problem:
///
/// ```text
/// fn check(&self, checker: &mut Checker<'_>) {
///     if self.answers.is_empty() {
///         checker.error("respuestas", msg!("problem-no-answer"));
///     }
/// }
/// ```
pub struct Checker<'a> {
    /// The path of the record that is being checked.
    path: FieldPath,
    /// The field table of the record that is being checked.
    fields: &'static [Field],
    check_media: MediaCheck<'a>,
    blanks: BlankItems,
    problems: Vec<Problem>,
}

/// Every problem in `root` and in the records inside it.
pub fn check(root: &dyn Record, check_media: MediaCheck<'_>, blanks: BlankItems) -> Vec<Problem> {
    let mut checker = Checker { path: FieldPath::new(), fields: &[], check_media, blanks, problems: Vec::new() };
    checker.check_record(root);
    checker.problems
}

impl Checker<'_> {
    /// Reports an error, which stops the activity from being played, at the current record's field `key`.
    pub fn error(&mut self, key: &str, message: Message) {
        self.add(Severity::Error, key, &[], message);
    }

    /// Reports a warning, which blocks nothing, at the current record's field `key`.
    pub fn warning(&mut self, key: &str, message: Message) {
        self.add(Severity::Warning, key, &[], message);
    }

    /// Reports a problem inside the current record's field `key`. The steps of `below` lead on from that field, for
    /// instance to one item of a list.
    pub fn add(&mut self, severity: Severity, key: &str, below: &[PathStep], message: Message) {
        let field = self.fields.iter().find(|field| field.key == key);
        debug_assert!(field.is_some(), "no field {key}");
        let mut path = self.path.clone();
        if let Some(field) = field {
            path.push(field.as_step());
        }
        path.extend(below);
        self.problems.push(Problem { severity, ..Problem::error(path, message) });
    }

    fn check_record(&mut self, record: &dyn Record) {
        let parent_fields = mem::replace(&mut self.fields, record.fields());
        record.check(self);
        for (field, value) in record.values() {
            match record.extra().get(field.key) {
                Some(unreadable) => self.report_unreadable(field, unreadable, value),
                None => self.check_media_file(field, value),
            }
        }
        for (field, value) in record.active_values() {
            let is_unreadable = record.extra().contains_key(field.key);
            if !is_unreadable {
                self.check_field(field, value);
            }
        }
        self.fields = parent_fields;
    }

    /// Checks a record that `steps` lead to from the current one.
    fn check_nested(&mut self, steps: &[PathStep], record: &dyn Record) {
        let parent_depth = self.path.len();
        self.path.extend(steps);
        self.check_record(record);
        self.path.truncate(parent_depth);
    }

    fn report_unreadable(&mut self, field: &Field, found: &serde_json::Value, value: ValueRef<'_>) {
        let severity = if field.cosmetic { Severity::Warning } else { Severity::Error };
        self.add(severity, field.key, &[], unreadable_message(found, value));
    }

    fn check_media_file(&mut self, field: &Field, value: ValueRef<'_>) {
        if let Some((file, kind)) = value.media()
            && let Some((severity, message)) = (self.check_media)(file, kind)
        {
            self.add(severity, field.key, &[], message);
        }
    }

    fn check_field(&mut self, field: &Field, value: ValueRef<'_>) {
        if let Some(text) = value.overlong_text() {
            let count = text.chars().count();
            self.error(field.key, msg!("problem-text-limit", count = count, max = limits::TEXT_CHARS));
            return;
        }
        if let Some(problem) = value.texts().find_map(formula::first_problem) {
            self.warning(field.key, problem);
        }
        match value {
            ValueRef::Record(inner) => self.check_nested(&[field.as_step()], inner),
            ValueRef::List(list) => self.check_list(field, list),
            _ if field.required && value.is_blank() => self.error(field.key, msg!("problem-empty")),
            ValueRef::Text(text) => self.check_text(field, text),
            ValueRef::Number { value: Some(number), .. } => self.check_number(field, number),
            ValueRef::File(Some(file), MediaKind::Video) if file.is_on_the_web() => {
                self.warning(field.key, msg!("problem-needs-internet"));
            }
            ValueRef::Face(face) if face.quantity.is_some_and(|quantity| quantity > Face::MAX_QUANTITY) => {
                self.error(field.key, msg!("problem-quantity", max = Face::MAX_QUANTITY));
            }
            _ => {}
        }
    }

    fn check_list(&mut self, field: &Field, list: &dyn RecordList) {
        let mut filled_in = 0_usize;
        for (index, item) in list.items().enumerate() {
            let is_blank = walk::is_blank(item);
            if !is_blank {
                filled_in += 1;
            }
            if !is_blank || self.blanks == BlankItems::Report {
                self.check_nested(&[field.as_step(), list.step(index)], item);
            }
        }

        let (min, max) = range_of(field);
        let things = || t!(field.label).to_lowercase();
        if filled_in == 0 && field.required {
            self.error(field.key, msg!("problem-no-items"));
        } else if field.is_range_strict && !(min..=max).contains(&(filled_in as f64)) {
            self.error(
                field.key,
                msg!("problem-row-count", count = filled_in, min = min, things = things(), max = max),
            );
        } else if filled_in == 1 && min > 1.0 {
            self.warning(field.key, msg!("problem-one-item", min = min).with_kind(ErrorKind::Unplayable));
        } else if (filled_in as f64) < min {
            self.warning(field.key, msg!("problem-few-items", count = filled_in, min = min, things = things()));
        }
    }

    fn check_text(&mut self, field: &Field, text: &str) {
        if field.control == Control::Color && !text.is_empty() && parse_color(text).is_none() {
            self.warning(field.key, msg!("problem-color", value = text::excerpt(text, QUOTED_COLOR_CHARS)));
            return;
        }
        let (_, max) = range_of(field);
        // A text has no more characters than bytes, so most texts need no counting.
        if text.len() as f64 <= max {
            return;
        }
        let char_count = formula::shown_length(text);
        if char_count as f64 > max {
            self.warning(field.key, msg!("problem-long", count = char_count, max = max));
        }
    }

    fn check_number(&mut self, field: &Field, number: f64) {
        // In a field with a hint, 0 means what the hint says, such as "no limit".
        let is_special_zero = number == 0.0 && field.hint.is_some();
        let (min, max) = range_of(field);
        if !is_special_zero && !(min..=max).contains(&number) {
            self.warning(field.key, msg!("problem-range", value = number, min = min, max = max));
        }
    }
}

/// The field's minimum and maximum, which exclude nothing when it has no range.
fn range_of(field: &Field) -> (f64, f64) {
    field.range.unwrap_or((f64::MIN, f64::MAX))
}

/// Says what was `found` in the file, and that something of the type of `value` should have been there.
fn unreadable_message(found: &serde_json::Value, value: ValueRef<'_>) -> Message {
    let expected = match value {
        ValueRef::Number { whole: true, .. } => msg!("expected-whole"),
        ValueRef::Number { .. } => msg!("expected-number"),
        ValueRef::Flag(_) => msg!("expected-flag"),
        ValueRef::Choice { variants, .. } => {
            let keys: Vec<_> = variants.iter().map(|variant| variant.key).collect();
            msg!("expected-choice", values = keys.join(", "))
        }
        ValueRef::Picture(_) | ValueRef::Sound(_) | ValueRef::File(..) => msg!("expected-file"),
        ValueRef::Face(_) => msg!("expected-face"),
        ValueRef::Points(_) => msg!("expected-points"),
        _ => msg!("expected-text"),
    };
    let found_text = match found.as_str() {
        Some(text) => text.to_owned(),
        None => found.to_string(),
    };
    msg!("problem-misread", value = text::excerpt(&found_text, QUOTED_VALUE_CHARS), expected = expected)
}

/// Reads `#RRGGBB` or `#RGB` as red, green and blue.
pub fn parse_color(text: &str) -> Option<[u8; 3]> {
    let mut digits = Vec::new();
    for character in text.trim().trim_start_matches('#').chars() {
        digits.push(character.to_digit(16)? as u8);
    }
    let byte = |high: u8, low: u8| high * 16 + low;
    match digits[..] {
        [r, g, b] => Some([byte(r, r), byte(g, g), byte(b, b)]),
        [r1, r2, g1, g2, b1, b2] => Some([byte(r1, r2), byte(g1, g2), byte(b1, b2)]),
        _ => None,
    }
}
