//! The program's source as tokens, without its comments and its tests.

use std::fs;
use std::path::Path;

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A path such as `crate::ui::Button`, as its segments.
pub type RustPath = Vec<String>;

/// One file of the program.
pub struct SourceFile {
    /// Its path under `src`, such as `ui/layout.rs`.
    pub name: String,
    tokens: Vec<TokenTree>,
}

/// A path that a file names.
#[derive(Debug, PartialEq)]
pub struct Mention {
    pub path: RustPath,
    /// Whether it stands in a `pub use`, which passes an item on without depending on it.
    pub is_reexport: bool,
}

/// Every file of the program, in the order of their names.
pub fn program_files() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut pending = vec![root.clone()];
    let mut files = Vec::new();
    while let Some(path) = pending.pop() {
        let name = path.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/");
        if name.contains("tests") {
            continue;
        }
        if path.is_dir() {
            pending.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
        } else if name.ends_with(".rs") {
            files.push(SourceFile::parse(&name, &fs::read_to_string(path).unwrap()));
        }
    }
    files.sort_by(|first, second| first.name.cmp(&second.name));
    files
}

impl SourceFile {
    pub fn parse(name: &str, code: &str) -> Self {
        Self { name: name.to_owned(), tokens: without_tests_and_docs(code.parse().unwrap()) }
    }

    /// The module that the file holds, from the crate's root.
    pub fn module(&self) -> RustPath {
        let segments = self.name.trim_end_matches(".rs").split('/');
        segments.filter(|segment| !["mod", "lib", "main"].contains(segment)).map(str::to_owned).collect()
    }

    /// Every path in the file, with each `use a::{b, c}` written out.
    pub fn mentions(&self) -> Vec<Mention> {
        let mut mentions = Vec::new();
        collect_mentions(&self.tokens, &mut mentions);
        mentions
    }

    /// Where `path` leads from the crate's root, if it starts with `crate`, `super` or a module inside this one.
    pub fn absolute(&self, path: &[String]) -> Option<RustPath> {
        let mut module = self.module();
        let first = path.first()?;
        if first == "crate" {
            return Some(path[1..].to_vec());
        }
        let climbs = path.iter().take_while(|segment| *segment == "super").count();
        if climbs == 0 && !self.declares_module(first) {
            return None;
        }
        module.truncate(module.len().checked_sub(climbs)?);
        module.extend_from_slice(&path[climbs..]);
        Some(module)
    }

    fn declares_module(&self, name: &str) -> bool {
        self.tokens.windows(2).any(|pair| is_word(&pair[0], "mod") && is_word(&pair[1], name))
    }

    /// The text of every string literal.
    pub fn strings(&self) -> Vec<String> {
        let mut strings = Vec::new();
        collect_strings(&self.tokens, &mut strings);
        strings
    }

    /// The string literals anywhere in the first argument of each call to one of these macros.
    pub fn strings_in_first_argument_of(&self, macros: &[&str]) -> Vec<String> {
        let mut strings = Vec::new();
        collect_first_arguments(&self.tokens, macros, &mut strings);
        strings
    }
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

fn is_sign(token: &TokenTree, sign: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == sign)
}

fn is_braced(token: &TokenTree) -> bool {
    matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace)
}

/// What a pair of brackets holds. Any other token holds nothing.
fn inside(token: &TokenTree) -> Vec<TokenTree> {
    match token {
        TokenTree::Group(group) => without_tests_and_docs(group.stream()),
        _ => Vec::new(),
    }
}

/// Leaves out doc comments, which arrive as attributes, and whatever is marked `#[cfg(test)]`.
fn without_tests_and_docs(stream: TokenStream) -> Vec<TokenTree> {
    let mut kept = Vec::new();
    let mut tokens = stream.into_iter();
    while let Some(token) = tokens.next() {
        let is_attribute = matches!(&token, TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket);
        let text = if is_attribute { token.to_string().replace(' ', "") } else { String::new() };
        if text == "[cfg(test)]" {
            // The item that is marked ends at its semicolon or with its body.
            tokens.find(|token| is_sign(token, ';') || is_braced(token));
        } else if !text.starts_with("[doc=") {
            kept.push(token);
        }
    }
    kept
}

fn collect_mentions(tokens: &[TokenTree], mentions: &mut Vec<Mention>) {
    let mut position = 0;
    while position < tokens.len() {
        if !matches!(tokens[position], TokenTree::Ident(_)) {
            collect_mentions(&inside(&tokens[position]), mentions);
            position += 1;
            continue;
        }
        let before = &tokens[..position];
        let is_reexport = matches!(before, [.., visibility, keyword] if is_word(keyword, "use")
            && (is_word(visibility, "pub") || visibility.to_string().starts_with('(')));
        let mut paths = Vec::new();
        position += read_path(&tokens[position..], Vec::new(), &mut paths);
        let qualified = paths.into_iter().filter(|path| path.len() > 1);
        mentions.extend(qualified.map(|path| Mention { path, is_reexport }));
    }
}

/// Reads the path at the start of `tokens` into `paths`, after `prefix`. Returns how many tokens it takes.
fn read_path(tokens: &[TokenTree], mut prefix: RustPath, paths: &mut Vec<RustPath>) -> usize {
    match tokens {
        [TokenTree::Ident(segment), first, second, rest @ ..] if is_sign(first, ':') && is_sign(second, ':') => {
            prefix.push(segment.to_string());
            3 + read_path(rest, prefix, paths)
        }
        [TokenTree::Ident(segment), ..] => {
            if segment != "self" {
                prefix.push(segment.to_string());
            }
            paths.push(prefix);
            1
        }
        [list, ..] if is_braced(list) => {
            let members = inside(list);
            for member in members.split(|token| is_sign(token, ',')).filter(|member| !member.is_empty()) {
                read_path(member, prefix.clone(), paths);
            }
            1
        }
        _ => {
            paths.push(prefix);
            0
        }
    }
}

fn collect_strings(tokens: &[TokenTree], strings: &mut Vec<String>) {
    for token in tokens {
        match token {
            TokenTree::Literal(literal) => {
                let written = literal.to_string();
                if let Some(text) = written.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
                    strings.push(text.to_owned());
                }
            }
            _ => collect_strings(&inside(token), strings),
        }
    }
}

fn collect_first_arguments(tokens: &[TokenTree], macros: &[&str], strings: &mut Vec<String>) {
    for (position, token) in tokens.iter().enumerate() {
        let arguments = inside(token);
        if let [.., name, bang] = &tokens[..position]
            && is_sign(bang, '!')
            && macros.iter().any(|wanted| is_word(name, wanted))
        {
            let first = arguments.split(|token| is_sign(token, ',')).next().unwrap_or_default();
            collect_strings(first, strings);
        }
        collect_first_arguments(&arguments, macros, strings);
    }
}

#[test]
fn every_way_of_naming_another_module_is_seen_and_tests_and_comments_are_not() {
    let code = "
        /// See `crate::cli`.
        mod layout;
        pub use layout::Grid;
        use crate::{base::Id, editor::{self, form}};
        fn draw() { super::super::wheel::spin(); } // crate::app
        #[cfg(test)]
        mod tests { use crate::store; }";
    let file = SourceFile::parse("activities/drag/view.rs", code);
    let mentions = file.mentions();
    let paths: Vec<_> = mentions.iter().map(|mention| file.absolute(&mention.path).unwrap().join("::")).collect();
    let expected =
        ["activities::drag::view::layout::Grid", "base::Id", "editor", "editor::form", "activities::wheel::spin"];
    assert_eq!(paths, expected);
    let reexports: Vec<_> = mentions.iter().map(|mention| mention.is_reexport).collect();
    assert_eq!(reexports, [true, false, false, false, false]);
}

#[test]
fn keys_are_seen_wherever_they_stand_in_the_first_argument() {
    let code =
        r#"fn label() { t!(if won { "won" } else { "lost" }, name = "Ana", cause = msg!("late")); print!("no") }"#;
    let keys = SourceFile::parse("a.rs", code).strings_in_first_argument_of(&["t", "msg"]);
    assert_eq!(keys, ["won", "lost", "late"]);
}
