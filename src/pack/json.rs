//! Parses JSON as people save it, within the limits.

use jsonc_parser::errors::{ParseError, ParseErrorKind};
use jsonc_parser::tokens::Token;
use jsonc_parser::{ParseOptions, Scanner, ScannerOptions};

use super::over_limit;
use crate::base::problem::TextPosition;
use crate::base::{Message, Problem, limits, msg, text};

/// How much of the text at a syntax error is quoted.
const QUOTED_CHARS: usize = 20;

/// Parses a JSON object or list. Any usual encoding is read, and so are comments and trailing commas.
pub fn parse(bytes: &[u8]) -> Result<serde_json::Value, Problem> {
    let decoded = text::decode(bytes);
    let text = without_code_fence(&decoded);
    if text.trim().is_empty() {
        return Err(msg!("file-empty").into());
    }
    check_limits(text)?;
    let options = ParseOptions {
        allow_missing_commas: false,
        allow_loose_object_property_names: false,
        ..ParseOptions::default()
    };
    jsonc_parser::parse_to_serde_value(text, &options).map_err(|error| syntax_problem(text, &error))
}

/// Text copied from a chat or a web page often comes inside a Markdown code block.
fn without_code_fence(text: &str) -> &str {
    let Some(after_opening) = text.trim().strip_prefix("```") else { return text };
    let Some(inside) = after_opening.strip_suffix("```") else { return text };
    // The opening fence may be followed by the name of the language.
    inside.trim_start_matches(char::is_alphabetic)
}

/// Refuses what is too deep or too large before any of it is built in memory.
fn check_limits(text: &str) -> Result<(), Problem> {
    let mut scanner = Scanner::new(text, &ScannerOptions::default());
    if !opens_object_or_list(&mut scanner) {
        return Err(msg!("file-not-a-pack").into());
    }
    // Each value follows either an opening bracket or a comma. The first bracket has just been scanned.
    let mut depth = 1_usize;
    let mut value_count = 1_usize;
    while let Some(token) = scanner.scan().map_err(|error| syntax_problem(text, &error))? {
        match token {
            Token::OpenBrace | Token::OpenBracket => {
                depth += 1;
                value_count += 1;
            }
            Token::CloseBrace | Token::CloseBracket => depth = depth.saturating_sub(1),
            Token::Comma => value_count += 1,
            _ => {}
        }
        if depth > limits::JSON_DEPTH {
            return Err(problem_at(text, scanner.token_start(), over_limit::json_depth()));
        }
        if value_count > limits::JSON_VALUES {
            return Err(over_limit::json_values().into());
        }
    }
    Ok(())
}

/// Scans the first token that is not a comment, and says whether it is `{` or `[`.
fn opens_object_or_list(scanner: &mut Scanner<'_>) -> bool {
    loop {
        match scanner.scan() {
            Ok(Some(Token::CommentLine(_) | Token::CommentBlock(_))) => {}
            Ok(Some(Token::OpenBrace | Token::OpenBracket)) => return true,
            _ => return false,
        }
    }
}

/// A parser's error in plain words, with its line and column.
fn syntax_problem(text: &str, error: &ParseError) -> Problem {
    let offset = error.range().start;
    let rest_of_text = text.get(offset..).unwrap_or_default();
    let rest_of_line = rest_of_text.lines().next().unwrap_or_default();
    let near = text::excerpt(rest_of_line, QUOTED_CHARS);
    let message = match error.kind() {
        ParseErrorKind::ExpectedComma => msg!("json-comma"),
        ParseErrorKind::ExpectedColonAfterObjectKey => msg!("json-colon"),
        ParseErrorKind::UnterminatedArray
        | ParseErrorKind::UnterminatedObject
        | ParseErrorKind::UnterminatedCommentBlock => msg!("json-unclosed"),
        ParseErrorKind::String(_) => msg!("json-string", near = near),
        _ if near.is_empty() => msg!("json-unclosed"),
        _ => msg!("json-unexpected", near = near),
    };
    problem_at(text, offset, message)
}

/// An error at the byte `offset` of `text`.
fn problem_at(text: &str, offset: usize, message: Message) -> Problem {
    let before = text.get(..offset).unwrap_or(text);
    let line = before.matches('\n').count() + 1;
    let column = before.chars().rev().take_while(|c| *c != '\n').count() + 1;
    let mut problem = Problem::from(message);
    problem.place.position = Some(TextPosition { line, column });
    problem
}
