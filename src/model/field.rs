//! What is known about one field: its key, its label and its limits.

use crate::base::PathStep;

/// One row of a [`Record`](super::Record)'s table: all that is known about a field, except its value.
///
/// [`record!`](super::record!) starts each row with [`Field::new`] and then calls the builder methods that follow the
/// JSON key, so the methods below are the options that a row can have:
///
/// ```text
/// explanation: String => "explicacion".paragraph().max_chars(300).rare();
/// ```
///
/// That is a text of several lines, which gets a warning past 300 characters and is folded away in the form. The
/// field's Rust type decides how it is read and which control edits it, and [`Control`] refines that.
#[derive(Clone, Copy, Debug)]
pub struct Field {
    /// The JSON key. It is empty for a nested record or a face whose keys are written straight into its parent's object.
    pub key: &'static str,
    /// Other keys that are read as this one.
    pub aliases: &'static [&'static str],
    /// The translation key of the label.
    pub label: &'static str,
    /// The translation key of the text shown while the field is empty or zero.
    pub hint: Option<&'static str>,
    pub group: FieldGroup,
    pub control: Control,
    pub written: WritePolicy,
    /// Whether leaving it empty is an error.
    pub required: bool,
    /// The recommended minimum and maximum of a number, or of the length of a text or a list.
    pub range: Option<(f64, f64)>,
    /// Whether a list whose length is outside `range` is an error, rather than a warning.
    pub is_range_strict: bool,
    /// Whether a value that cannot be read is only a warning, because the default serves as well.
    pub cosmetic: bool,
    /// Whether this list of texts holds whole numbers, which are written to JSON without quotes.
    pub numeric: bool,
    /// Whether only some kinds of activity have a use for it. See [`RecordHooks::requests`](super::RecordHooks::requests).
    pub is_on_request: bool,
    /// For a list, the key that an item stands for when it is written as a bare text.
    pub bare_item_key: Option<&'static str>,
}

/// Where the editor's form shows a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldGroup {
    /// Always in view.
    Main,
    /// Folded away under "more options".
    Rare,
    /// Not in the form at all.
    Hidden,
}

/// How a field is edited, where its type alone does not say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    /// The usual control for the field's type.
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
    /// Text with gaps, in the notation of [`Cloze`](super::cloze::Cloze).
    Gaps,
    /// Text that names an item. A list that is pasted there keeps its lines, so that each can become an item.
    ListEntry,
    /// A number of seconds into the activity's video.
    VideoTime,
    /// A list of [`Zone`](super::Zone)s, which are drawn on the activity's picture.
    Zones,
    /// Text that is a day, as `2027-03-15`.
    Date,
    /// Text that is an emoji.
    Icon,
    /// Text that names one of the activity's [`references`](super::RecordHooks::references).
    Reference,
    /// Texts picked from `(value, label)` pairs. Without a label, the value is shown.
    Tags(&'static [(&'static str, &'static str)]),
    /// A number that changes by this much at a time.
    Stepper(f64),
    /// A record of settings. It is written with its defaults too, and its keys are also accepted in its parent.
    Settings,
    /// A short list of one-line records, all in view, such as a question's options. They do not count as items.
    Rows,
}

impl Control {
    /// Whether a text with this control is words that someone reads, rather than a colour, a date or a name in code.
    pub fn is_words(self) -> bool {
        matches!(self, Self::Plain | Self::Paragraph | Self::Rich | Self::Gaps | Self::ListEntry)
    }
}

/// When a field is written to JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WritePolicy {
    UnlessDefault,
    Always,
    Never,
}

impl Field {
    /// An optional field, always in view, with no limits, which is written unless it has its default value.
    pub const fn new(key: &'static str, label: &'static str) -> Self {
        Self {
            key,
            aliases: &[],
            label,
            hint: None,
            group: FieldGroup::Main,
            control: Control::Plain,
            written: WritePolicy::UnlessDefault,
            required: false,
            range: None,
            is_range_strict: false,
            cosmetic: false,
            numeric: false,
            is_on_request: false,
            bare_item_key: None,
        }
    }

    /// Also accepts these keys when reading.
    pub const fn alias(self, aliases: &'static [&'static str]) -> Self {
        Self { aliases, ..self }
    }

    /// Uses this translation key for the label, in place of the one that is made from the JSON key.
    pub const fn label(self, label: &'static str) -> Self {
        Self { label, ..self }
    }

    /// Shows this text while the field is empty. A number shows it for 0, which is then accepted whatever the range.
    pub const fn hint(self, hint: &'static str) -> Self {
        Self { hint: Some(hint), ..self }
    }

    /// A word of the game that an author may replace. `word` is the translation key of the usual word, which is both
    /// the field's label and its hint.
    pub const fn term(self, word: &'static str) -> Self {
        self.label(word).hint(word).max_chars(120)
    }

    /// Folds the field away under "more options".
    pub const fn rare(self) -> Self {
        Self { group: FieldGroup::Rare, ..self }
    }

    /// Leaves the field out of the form.
    pub const fn hidden(self) -> Self {
        Self { group: FieldGroup::Hidden, ..self }
    }

    pub const fn control(self, control: Control) -> Self {
        Self { control, ..self }
    }

    /// A text of several lines.
    pub const fn paragraph(self) -> Self {
        self.control(Control::Paragraph)
    }

    /// A number whose buttons change it by `step`.
    pub const fn step(self, step: f64) -> Self {
        self.control(Control::Stepper(step))
    }

    /// The record of an activity's settings. See [`Control::Settings`].
    pub const fn settings(self) -> Self {
        self.control(Control::Settings).always()
    }

    /// Writes the field even when it has its default value.
    pub const fn always(self) -> Self {
        Self { written: WritePolicy::Always, ..self }
    }

    /// Never writes the field.
    pub const fn unsaved(self) -> Self {
        Self { written: WritePolicy::Never, ..self }
    }

    /// Makes it an error to leave the field empty.
    pub const fn required(self) -> Self {
        Self { required: true, ..self.always() }
    }

    /// Recommends a number from `min` to `max`. One outside is a warning.
    pub const fn range(self, min: i32, max: i32) -> Self {
        self.decimal_range(min as f64, max as f64)
    }

    /// The same as [`Self::range`], for a number with decimals.
    pub const fn decimal_range(self, min: f64, max: f64) -> Self {
        Self { range: Some((min, max)), ..self }
    }

    /// Recommends a text of at most `max` characters. A longer one is a warning.
    pub const fn max_chars(self, max: i32) -> Self {
        self.range(0, max)
    }

    /// Recommends a list of `min` items or more. A shorter one is a warning.
    pub const fn at_least(self, min: i32) -> Self {
        self.range(min, i32::MAX)
    }

    /// A list of one-line items, which must have from `min` to `max` of them.
    pub const fn rows(self, min: i32, max: i32) -> Self {
        self.control(Control::Rows).count(min, max)
    }

    /// A list that must have from `min` to `max` items.
    pub const fn count(self, min: i32, max: i32) -> Self {
        Self { is_range_strict: true, ..self.range(min, max) }
    }

    /// A list of texts that are whole numbers, and are written as such.
    pub const fn numbers(self) -> Self {
        Self { numeric: true, ..self }
    }

    /// Leaves the field out of the form, except in the kinds of activity that ask for it.
    pub const fn on_request(self) -> Self {
        Self { is_on_request: true, ..self }
    }

    /// Accepts a bare text in this list, as an item that has only `key`.
    pub const fn bare_items(self, key: &'static str) -> Self {
        Self { bare_item_key: Some(key), ..self }
    }

    /// Makes an unreadable value a warning instead of an error.
    pub const fn cosmetic(self) -> Self {
        Self { cosmetic: true, ..self }
    }

    /// The step of a path that leads from a record to this field.
    pub const fn as_step(&self) -> PathStep {
        PathStep::Field { key: self.key, label: self.label }
    }

    /// The most items that a list may have.
    pub fn max_items(&self) -> usize {
        match self.range {
            Some((_, max)) if self.is_range_strict => max as usize,
            _ => usize::MAX,
        }
    }

    /// The JSON key that holds the description of this field's picture: `imagenDescripcion` for `imagen`.
    pub fn description_key(&self) -> String {
        format!("{}Descripcion", self.key)
    }
}
