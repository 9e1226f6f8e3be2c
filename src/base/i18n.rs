//! Translations. The texts are the Fluent files in `assets/locales/`.

use std::cell::Cell;
use std::error::Error;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::ErrorKind;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

/// All the texts of one language, parsed.
type Translations = FluentBundle<FluentResource>;

/// A language of the interface.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(web), derive(clap::ValueEnum))]
pub enum Lang {
    #[default]
    Es,
    En,
}

thread_local! {
    // A job takes the language of the thread that spawns it. A long-lived thread would miss a later change of
    // language, so it passes `Message`s to the window instead of translating them.
    static CURRENT: Cell<Lang> = const { Cell::new(Lang::Es) };
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Es, Self::En];

    /// The language into which this thread translates.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    /// Runs `work` with this as the thread's language.
    pub fn translate<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let outcome = work();
        CURRENT.set(before);
        outcome
    }

    /// The ISO 639-1 code, which also names the folder of its texts.
    pub fn code(self) -> &'static str {
        match self {
            Self::Es => "es",
            Self::En => "en",
        }
    }

    /// The language of the interface for a pack in `language`, such as `es-AR`.
    pub fn for_pack(language: &str) -> Self {
        if language.trim().to_lowercase().starts_with("en") { Self::En } else { Self::Es }
    }

    /// What the language calls itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::Es => "Español",
            Self::En => "English",
        }
    }

    /// The text of each of the language's Fluent files.
    pub fn fluent_sources(self) -> impl Iterator<Item = &'static str> {
        let files = LOCALES.get_dir(self.code()).into_iter().flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8())
    }

    /// The language's texts, which are parsed on first use.
    fn translations(self) -> &'static Translations {
        static PARSED: [OnceLock<Translations>; Lang::ALL.len()] = [const { OnceLock::new() }; Lang::ALL.len()];
        PARSED[self as usize].get_or_init(|| self.parse_translations())
    }

    fn parse_translations(self) -> Translations {
        let locale = self.code().parse().expect("a language's code is a valid locale");
        let mut translations = FluentBundle::new_concurrent(vec![locale]);
        // Fluent would otherwise put invisible direction marks around every argument.
        translations.set_use_isolating(false);
        #[cfg(not(web))]
        let sources = self.fluent_sources().map(str::to_owned);
        #[cfg(web)]
        let sources = super::page::text_file(super::page_files::TEXTS).into_iter();
        for source in sources {
            let resource = FluentResource::try_new(source).expect("built-in translations parse");
            translations.add_resource_overriding(resource);
        }
        translations
    }
}

/// A text that is translated when it is shown, through `Display`. It is also the program's error type.
///
/// Build one with [`msg!`].
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    /// The name of the text in the Fluent files.
    key: &'static str,
    /// The value of each variable in the text, by name.
    args: Box<[(&'static str, MessageArg)]>,
    /// The kind of failure that this reports, when it is one that code reacts to.
    pub kind: Option<ErrorKind>,
}

impl Message {
    /// Use [`msg!`], which names the arguments.
    pub fn new(key: &'static str, args: Box<[(&'static str, MessageArg)]>) -> Self {
        Self { key, args, kind: None }
    }

    /// Only tests may read the key, so that no behaviour comes to depend on what a text is called.
    #[cfg(test)]
    pub fn key(&self) -> &'static str {
        self.key
    }

    pub fn with_kind(self, kind: ErrorKind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Whether this reports a failure of that kind.
    pub fn is(&self, kind: ErrorKind) -> bool {
        self.kind == Some(kind)
    }

    fn fluent_args(&self) -> FluentArgs<'_> {
        let mut args = FluentArgs::new();
        for (name, arg) in &self.args {
            match arg {
                MessageArg::Text(text) => args.set(*name, text.as_str()),
                MessageArg::Number(number) => args.set(*name, *number),
                MessageArg::Message(message) => args.set(*name, message.to_string()),
            }
        }
        args
    }
}

/// The value of one variable in a [`Message`].
#[derive(Clone, Debug, PartialEq)]
pub enum MessageArg {
    Text(String),
    /// Numbers stay numbers so that Fluent can choose between singular and plural.
    Number(f64),
    /// A message inside another, such as the cause of a failure.
    Message(Message),
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let translations = Lang::current().translations();
        let pattern = translations.get_message(self.key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no translation for {}", self.key);
        let Some(pattern) = pattern else {
            return f.write_str(self.key);
        };
        let args = self.fluent_args();
        let mut errors = Vec::new();
        let text = translations.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        f.write_str(&text)
    }
}

impl Error for Message {}

/// Implements `From` for each type that [`msg!`] accepts as an argument.
macro_rules! impl_from_for_message_arg {
    ($($source:ty => |$value:ident| $arg:expr;)*) => {$(
        impl From<$source> for MessageArg {
            fn from($value: $source) -> Self {
                $arg
            }
        }
    )*};
}

impl_from_for_message_arg! {
    &str => |text| MessageArg::Text(text.to_owned());
    &String => |text| MessageArg::Text(text.clone());
    String => |text| MessageArg::Text(text);
    Message => |message| MessageArg::Message(message);
    f64 => |number| MessageArg::Number(number);
    i32 => |number| MessageArg::Number(number.into());
    u32 => |number| MessageArg::Number(number.into());
    u64 => |number| MessageArg::Number(number as f64);
    usize => |number| MessageArg::Number(number as f64);
}

/// Builds a [`Message`] from a key and named arguments, as in `msg!("problem-long", count = 250, max = 200)`.
///
/// Write the key as a literal where possible, since a test looks for the keys in the source.
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::Message::new($key, Box::new([$((stringify!($name), $value.into())),*]))
    };
}

/// Takes the same arguments as [`msg!`], and translates at once into a `String`.
macro_rules! t {
    ($($message:tt)*) => { $crate::base::msg!($($message)*).to_string() };
}

pub(crate) use {msg, t};
