//! Translations. The texts are the Fluent files in `assets/locales/`.

use std::cell::Cell;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use super::ErrorKind;

static LOCALES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/assets/locales");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    #[default]
    Es,
    En,
}

thread_local! {
    // A job inherits it. Long-lived threads pass `Message`s instead, since it may change.
    static CURRENT: Cell<Lang> = const { Cell::new(Lang::Es) };
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::Es, Self::En];

    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn make_current(self) {
        CURRENT.set(self);
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Es => "es",
            Self::En => "en",
        }
    }

    /// What the language calls itself.
    pub fn name(self) -> &'static str {
        match self {
            Self::Es => "Español",
            Self::En => "English",
        }
    }

    /// The text of each of the language's Fluent files.
    pub fn sources(self) -> impl Iterator<Item = &'static str> {
        let files = LOCALES.get_dir(self.code()).into_iter().flat_map(Dir::files);
        files.filter_map(|file| file.contents_utf8())
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [const { OnceLock::new() }; 2];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            bundle.set_use_isolating(false);
            for source in self.sources() {
                let resource = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(resource.expect("built-in translations parse"));
            }
            bundle
        })
    }
}

/// A text that is translated when it is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Message {
    pub key: &'static str,
    pub args: Box<[(&'static str, Arg)]>,
    /// The kind of failure that this reports, when it is one that code reacts to.
    pub kind: Option<ErrorKind>,
}

impl Message {
    pub fn with_kind(self, kind: ErrorKind) -> Self {
        Self { kind: Some(kind), ..self }
    }

    /// Whether this reports a failure of that kind.
    pub fn is(&self, kind: ErrorKind) -> bool {
        self.kind == Some(kind)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Arg {
    Text(String),
    Number(f64),
    Message(Message),
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bundle = Lang::current().bundle();
        let pattern = bundle.get_message(self.key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no translation for {}", self.key);
        let Some(pattern) = pattern else {
            return f.write_str(self.key);
        };
        let mut args = FluentArgs::new();
        for (name, arg) in &self.args {
            match arg {
                Arg::Text(text) => args.set(*name, text.as_str()),
                Arg::Number(number) => args.set(*name, *number),
                Arg::Message(message) => args.set(*name, message.to_string()),
            }
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors);
        debug_assert!(errors.is_empty(), "{}: {errors:?}", self.key);
        f.write_str(&text)
    }
}

impl std::error::Error for Message {}

macro_rules! arg_from {
    ($($source:ty => |$value:ident| $arg:expr;)*) => {$(
        impl From<$source> for Arg {
            fn from($value: $source) -> Self {
                $arg
            }
        }
    )*};
}

arg_from! {
    &str => |text| Arg::Text(text.to_owned());
    &String => |text| Arg::Text(text.clone());
    String => |text| Arg::Text(text);
    Message => |message| Arg::Message(message);
    f64 => |number| Arg::Number(number);
    i32 => |number| Arg::Number(number.into());
    u32 => |number| Arg::Number(number.into());
    u64 => |number| Arg::Number(number as f64);
    usize => |number| Arg::Number(number as f64);
}

/// Builds a [`Message`] from a key and named arguments.
macro_rules! msg {
    ($key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::Message { key: $key, args: Box::new([$((stringify!($name), $value.into())),*]), kind: None }
    };
}

/// Translates now, into a `String`.
macro_rules! t {
    ($($message:tt)*) => { $crate::base::msg!($($message)*).to_string() };
}

pub(crate) use {msg, t};
