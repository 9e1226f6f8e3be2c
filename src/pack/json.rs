//! Parses JSON as people save it, within the limits.

use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseOptions, Scanner, ScannerOptions};

use crate::base::{ErrorKind, Message, Problem, limits, msg, text};

/// Any usual encoding is read, and so are comments and trailing commas.
pub fn parse(bytes: &[u8]) -> Result<serde_json::Value, Problem> {
    let decoded = text::decode(bytes);
    let text = unfenced(&decoded);
    if text.trim().is_empty() {
        return Err(msg!("file-empty").into());
    }
    measure(text)?;
    let options = ParseOptions {
        allow_missing_commas: false,
        allow_loose_object_property_names: false,
        ..ParseOptions::default()
    };
    jsonc_parser::parse_to_serde_value(text, &options).map_err(|error| syntax_problem(text, &error))
}

/// Text copied from a chat or a web page often comes inside a Markdown code block.
fn unfenced(text: &str) -> &str {
    let inside = text.trim().strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    inside.map_or(text, |inside| inside.trim_start_matches(char::is_alphabetic))
}

/// Refuses what is too deep or too large before any of it is built in memory.
fn measure(text: &str) -> Result<(), Problem> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    let (mut depth, mut values, mut started) = (0_usize, 0_usize, false);
    loop {
        let token = match scanner.scan() {
            Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => continue,
            Ok(Some(token)) => Some(token),
            Ok(None) if started => return Ok(()),
            Err(error) if started => return Err(syntax_problem(text, &error)),
            _ => None,
        };
        match token {
            Some(Token::OpenBrace | Token::OpenBracket) => (depth, values) = (depth + 1, values + 1),
            _ if !started => return Err(msg!("file-not-a-pack").into()),
            Some(Token::CloseBrace | Token::CloseBracket) => depth = depth.saturating_sub(1),
            Some(Token::Comma) => values += 1,
            _ => {}
        }
        started = true;
        if depth > limits::JSON_DEPTH {
            return Err(at(
                text,
                scanner.token_start(),
                msg!("limit-depth", limit = limits::JSON_DEPTH).with_kind(ErrorKind::OverLimit),
            ));
        }
        if values > limits::JSON_VALUES {
            return Err(msg!("limit-values", limit = limits::JSON_VALUES).with_kind(ErrorKind::OverLimit).into());
        }
    }
}

fn syntax_problem(text: &str, error: &ParseError) -> Problem {
    use ParseErrorKind as Kind;
    let start = error.range().start;
    let near = text::excerpt(text.get(start..).unwrap_or_default().lines().next().unwrap_or_default(), 20);
    let message = match error.kind() {
        Kind::ExpectedComma => msg!("json-comma"),
        Kind::ExpectedColonAfterObjectKey => msg!("json-colon"),
        Kind::UnterminatedArray | Kind::UnterminatedObject | Kind::UnterminatedCommentBlock => msg!("json-unclosed"),
        Kind::String(_) => msg!("json-string", near = near),
        _ if near.is_empty() => msg!("json-unclosed"),
        _ => msg!("json-unexpected", near = near),
    };
    at(text, start, message)
}

fn at(text: &str, offset: usize, message: Message) -> Problem {
    let before = text.get(..offset).unwrap_or(text);
    let column = before.chars().rev().take_while(|c| *c != '\n').count() + 1;
    let mut problem = Problem::from(message);
    problem.place.position = Some((before.matches('\n').count() + 1, column));
    problem
}
