//! JSON as people and scripts write it: comments, trailing commas, `Infinity` and `NaN` are let through.
//!
//! `jsonc_parser` gives the tokens. Its own tree is not used, because a scene's numbers are all that Rust reads, and
//! it refuses some of those, such as `007` and `-inf`.

use jsonc_parser::errors::ParseErrorKind;
use jsonc_parser::tokens::Token;
use jsonc_parser::{Scanner, ScannerOptions};

use super::{Entry, MAX_DEPTH, Node, Span, Value, too_deep};
use crate::mistake::Mistake;

/// No TOML document starts with a brace, or with a bracket and then a brace.
pub(crate) fn recognises(text: &str) -> bool {
    let starts = |mut reader: Reader| reader.eat(&Token::OpenBracket).is_ok() && reader.token == Some(Token::OpenBrace);
    Reader::new(text).is_ok_and(starts)
}

pub(super) fn parse(text: &str) -> Result<Node, Mistake> {
    let mut reader = Reader::new(text)?;
    let root = reader.node(0)?;
    if reader.token.is_none() { Ok(root) } else { Err(reader.expected("the end of the file")) }
}

struct Reader<'a> {
    text: &'a str,
    /// The token that is to be read next, and its place.
    token: Option<Token<'a>>,
    span: Span,
    /// Where the token before it ends.
    read: u32,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str) -> Result<Self, Mistake> {
        let mut reader = Self { text, token: None, span: Span::default(), read: 0 };
        reader.advance().map(|()| reader)
    }

    fn advance(&mut self) -> Result<(), Mistake> {
        self.read = self.span.end;
        loop {
            let rest = self.text[self.span.end as usize..].trim_start();
            let start = self.text.len() - rest.len();
            let (token, length) = first_token(rest).map_err(|error| {
                let place = error.range();
                Mistake::new(
                    (start + place.start..start + place.end).into(),
                    format!("this is not JSON: {}", error.kind()),
                )
            })?;
            (self.token, self.span) = (token, (start..start + length).into());
            if !matches!(self.token, Some(Token::CommentLine(_) | Token::CommentBlock(_))) {
                return Ok(());
            }
        }
    }

    fn eat(&mut self, mark: &Token) -> Result<bool, Mistake> {
        if self.token.as_ref() == Some(mark) { self.advance().map(|()| true) } else { Ok(false) }
    }

    fn expected(&self, what: &str) -> Mistake {
        let first = self.text[self.span.start as usize..].chars().next();
        let found = first.map_or("the end of the file".into(), |c| format!("{c:?}"));
        Mistake::new(self.span, format!("this is not JSON: expected {what}, but found {found}"))
    }

    fn node(&mut self, depth: usize) -> Result<Node, Mistake> {
        let start = self.span.start;
        let value = match &self.token {
            Some(Token::OpenBrace | Token::OpenBracket) if depth == MAX_DEPTH => return Err(too_deep(self.span)),
            Some(Token::OpenBrace) => Value::Table(self.items(&Token::CloseBrace, |reader| reader.entry(depth + 1))?),
            Some(Token::OpenBracket) => Value::List(self.items(&Token::CloseBracket, |reader| reader.node(depth + 1))?),
            Some(Token::String(text)) => Value::Text(text.as_ref().into()),
            Some(Token::Number(number)) => Value::Number(number.parse().map_err(|_| self.expected("a value"))?),
            Some(Token::Boolean(value)) => Value::Bool(*value),
            Some(Token::Null) => Value::Null,
            _ => return Err(self.expected("a value")),
        };
        self.advance()?;
        Ok(Node { span: Span { start, end: self.read }, value })
    }

    /// Reads from an opening bracket up to its `close`.
    fn items<T>(&mut self, close: &Token, item: impl Fn(&mut Self) -> Result<T, Mistake>) -> Result<Box<[T]>, Mistake> {
        self.advance()?;
        let mut items = Vec::new();
        while self.token.as_ref() != Some(close) {
            items.push(item(self)?);
            if !self.eat(&Token::Comma)? && self.token.as_ref() != Some(close) {
                return Err(self.expected(&format!("',' or '{}'", close.as_str())));
            }
        }
        Ok(items.into())
    }

    fn entry(&mut self, depth: usize) -> Result<Entry, Mistake> {
        let Some(Token::String(key)) = &self.token else { return Err(self.expected("a key in double quotes")) };
        let (key, key_span) = (key.as_ref().into(), self.span);
        self.advance()?;
        if !self.eat(&Token::Colon)? {
            return Err(self.expected("':'"));
        }
        Ok(Entry { key, key_span, node: self.node(depth)? })
    }
}

/// The token with which `text` starts, and its length.
fn first_token(text: &str) -> Result<(Option<Token<'_>>, usize), jsonc_parser::errors::ParseError> {
    let word = &text[..text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte)).count()];
    if word.parse::<f64>().is_ok() {
        return Ok((Some(Token::Number(word)), word.len()));
    }
    let options = ScannerOptions {
        allow_single_quoted_strings: false,
        allow_extended_string_escapes: false,
        ..Default::default()
    };
    let mut scanner = Scanner::new(text, &options);
    match scanner.scan() {
        // A comment may run to the end of the file.
        Err(error) if *error.kind() == ParseErrorKind::UnterminatedCommentBlock => Ok((None, text.len())),
        token => Ok((token?, scanner.token_end())),
    }
}
