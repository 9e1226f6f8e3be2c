//! What is known about one field: its key, its label and its limits.

use crate::base::Step;

/// One row of a [`Record`](super::Record)'s table. The value's type picks the form control.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// The JSON key. Empty for a record whose keys sit among its parent's.
    pub key: &'static str,
    /// Other keys that are read as this one.
    pub aliases: &'static [&'static str],
    /// Translation key of the label.
    pub label: &'static str,
    /// Translation key of the text shown while the field is empty or zero.
    pub hint: Option<&'static str>,
    pub group: Group,
    pub control: Control,
    pub written: Written,
    /// Leaving it empty is an error.
    pub required: bool,
    /// Recommended bounds of a number, or of the length of a text or a list.
    pub range: Option<(f64, f64)>,
    /// For a list, the range is a rule rather than advice.
    pub strict: bool,
    /// A value that cannot be read is a warning, since the default serves as well.
    pub cosmetic: bool,
    /// Its texts are numbers, and are written as such.
    pub numeric: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Main,
    /// Folded away under "more options".
    Rare,
    Hidden,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Plain,
    /// Text of several lines.
    Paragraph,
    /// Text that is Markdown, written with a toolbar.
    Rich,
    /// Text that is `#RRGGBB`.
    Color,
    /// Texts that are `#RRGGBB`.
    Palette,
    /// Text that is an SVG path, which can be drawn.
    Strokes,
    /// Text that is an emoji.
    Icon,
    /// Text that names one of the activity's [`references`](super::RecordHooks::references).
    Reference,
    /// Texts picked from `(value, label)` pairs. Without a label, the value is shown.
    Tags(&'static [(&'static str, &'static str)]),
    /// A number that changes by this much at a time.
    Stepper(f64),
    /// A record of settings: written in full, and also read from its parent's keys.
    Settings,
    /// A short list of one-line items, all in view.
    Rows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Written {
    UnlessDefault,
    Always,
    Never,
}

impl Field {
    pub const fn new(key: &'static str, label: &'static str) -> Self {
        Self {
            key,
            aliases: &[],
            label,
            hint: None,
            group: Group::Main,
            control: Control::Plain,
            written: Written::UnlessDefault,
            required: false,
            range: None,
            strict: false,
            cosmetic: false,
            numeric: false,
        }
    }

    pub const fn alias(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    pub const fn label(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    /// For a number, this also makes 0 a recommended value that means what the hint says.
    pub const fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// A word that an author may replace. Its label is the word that is used while it is empty.
    pub const fn term(self, word: &'static str) -> Self {
        self.label(word).hint(word).max_chars(120)
    }

    pub const fn rare(self) -> Self {
        Self { group: Group::Rare, ..self }
    }

    pub const fn hidden(self) -> Self {
        Self { group: Group::Hidden, ..self }
    }

    pub const fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    pub const fn paragraph(self) -> Self {
        self.control(Control::Paragraph)
    }

    pub const fn step(self, step: f64) -> Self {
        self.control(Control::Stepper(step))
    }

    pub const fn settings(self) -> Self {
        self.control(Control::Settings).always()
    }

    pub const fn always(self) -> Self {
        Self { written: Written::Always, ..self }
    }

    pub const fn unsaved(self) -> Self {
        Self { written: Written::Never, ..self }
    }

    pub const fn required(self) -> Self {
        Self { required: true, ..self.always() }
    }

    pub const fn range(self, min: i32, max: i32) -> Self {
        self.decimal_range(min as f64, max as f64)
    }

    pub const fn decimal_range(self, min: f64, max: f64) -> Self {
        Self { range: Some((min, max)), ..self }
    }

    pub const fn max_chars(self, max: i32) -> Self {
        self.range(0, max)
    }

    /// A list that is fine with any number of items from `min` up.
    pub const fn at_least(self, min: i32) -> Self {
        self.range(min, i32::MAX)
    }

    /// A list of one-line items, which must have from `min` to `max` of them.
    pub const fn rows(self, min: i32, max: i32) -> Self {
        self.control(Control::Rows).count(min, max)
    }

    /// A list that must have from `min` to `max` items.
    pub const fn count(self, min: i32, max: i32) -> Self {
        Self { strict: true, ..self.range(min, max) }
    }

    pub const fn numbers(self) -> Self {
        Self { numeric: true, ..self }
    }

    pub const fn cosmetic(self) -> Self {
        Self { cosmetic: true, ..self }
    }

    pub const fn as_step(&self) -> Step {
        Step::Field { key: self.key, label: self.label }
    }

    /// The most items that a list may have.
    pub fn capacity(&self) -> usize {
        match self.range {
            Some((_, max)) if self.strict => max as usize,
            _ => usize::MAX,
        }
    }

    /// The key beside a picture's own that holds its description.
    pub fn description_key(&self) -> String {
        format!("{}Descripcion", self.key)
    }
}
