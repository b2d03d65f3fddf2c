//! The syntax of CSS. `cssparser` finds where each rule and declaration ends, also after one that is faulty.

use cssparser::{
    AtRuleParser, CowRcStr, DeclarationParser, Parser, ParserState, QualifiedRuleParser, RuleBodyItemParser,
    RuleBodyParser, StyleSheetParser, Token,
};

pub(super) type Parsed<T> = Result<T, cssparser::ParseError<()>>;

pub(super) enum Item<'a> {
    Declaration(Declaration<'a>),
    Rule { selectors: Vec<&'a str>, items: Vec<Item<'a>> },
    AtRule { name: String, items: Vec<Item<'a>> },
}

pub(super) struct Declaration<'a> {
    /// In lower case, unless it is a variable.
    pub name: String,
    pub value: &'a str,
    pub important: bool,
}

pub(super) fn sheet(text: &str) -> Vec<Item<'_>> {
    StyleSheetParser::new(&mut Parser::new(text), &mut Syntax).flatten().collect()
}

/// The content of a `style` attribute.
pub(super) fn inline(text: &str) -> Vec<Item<'_>> {
    block(&mut Parser::new(text))
}

fn block<'i>(input: &mut Parser<'i>) -> Vec<Item<'i>> {
    RuleBodyParser::new(input, &mut Syntax).flatten().collect()
}

/// All that is left of the input, as it is written.
pub(super) fn rest<'i>(input: &mut Parser<'i>) -> &'i str {
    let start = input.position();
    while input.next().is_ok() {}
    input.slice_from(start).trim()
}

/// The name, in lower case, and the arguments of a function that is all of `text`.
pub(super) fn function(text: &str) -> Option<(String, Vec<&str>)> {
    Parser::new(text).parse_entirely(next_function).ok()
}

pub(super) fn next_function<'i>(input: &mut Parser<'i>) -> Parsed<(String, Vec<&'i str>)> {
    let name = input.expect_function()?.to_ascii_lowercase();
    Ok((name, input.parse_nested_block(list)?))
}

fn list<'i>(input: &mut Parser<'i>) -> Parsed<Vec<&'i str>> {
    input.parse_comma_separated(|input| Ok(rest(input)))
}

/// The address in the `url()` with which `text` starts, and what follows it.
pub(super) fn url(text: &str) -> Option<(String, &str)> {
    let mut input = Parser::new(text);
    let address = input.expect_url().ok()?.to_string();
    Some((address, rest(&mut input)))
}

/// A value without its comments, and with what `variable` gives for the name and the fallback of each `var()`.
pub(super) fn substituted(
    value: &str,
    variable: &mut dyn FnMut(&str, Option<&str>) -> Option<String>,
) -> Option<String> {
    /// Each variable within a variable may go as deep again.
    const MOST_BRACKETS: u8 = 6;
    let (mut input, mut text) = (Parser::new(value), String::new());
    input.set_nested_block_limit(MOST_BRACKETS);
    substitute(&mut input, &mut text, variable).ok().map(|()| text.trim().into())
}

fn substitute(
    input: &mut Parser,
    text: &mut String,
    variable: &mut dyn FnMut(&str, Option<&str>) -> Option<String>,
) -> Parsed<()> {
    loop {
        let start = input.position();
        match input.next_including_whitespace_and_comments().cloned() {
            Err(_) => return Ok(()),
            Ok(Token::Comment(_)) => text.push(' '),
            Ok(Token::Function(name)) if name.eq_ignore_ascii_case("var") => {
                *text += &input.parse_nested_block(|input| {
                    let name = input.expect_ident_cloned()?;
                    let fallback = input.expect_comma().is_ok().then(|| rest(input));
                    variable(&name, fallback).ok_or_else(cssparser::ParseError::<()>::unexpected_token)
                })?;
            }
            Ok(Token::Function(_) | Token::ParenthesisBlock) => {
                *text += input.slice_from(start);
                input.parse_nested_block(|input| substitute(input, text, variable))?;
                text.push(')');
            }
            Ok(_) => *text += input.slice_from(start),
        }
    }
}

struct Syntax;

impl<'i> DeclarationParser<'i> for Syntax {
    type Declaration = Item<'i>;
    type Error = ();

    fn parse_value(&mut self, name: CowRcStr<'i>, input: &mut Parser<'i>, _: &ParserState) -> Parsed<Item<'i>> {
        let name = if name.starts_with("--") { name.to_string() } else { name.to_ascii_lowercase() };
        let start = input.position();
        loop {
            let is_last = input.is_exhausted();
            let value = input.slice_from(start);
            if is_last || input.try_parse(cssparser::parse_important).is_ok() {
                return Ok(Item::Declaration(Declaration { name, value: value.trim(), important: !is_last }));
            }
            match input.next()? {
                // It is a nested rule, such as `a:hover { … }`.
                Token::CurlyBracketBlock => return Err(cssparser::ParseError::unexpected_token()),
                Token::Function(_) | Token::ParenthesisBlock | Token::SquareBracketBlock => {
                    input.parse_nested_block(|input| Parsed::Ok(rest(input)))?;
                }
                _ => {}
            }
        }
    }
}

impl<'i> QualifiedRuleParser<'i> for Syntax {
    type Prelude = Vec<&'i str>;
    type QualifiedRule = Item<'i>;
    type Error = ();

    fn parse_prelude(&mut self, input: &mut Parser<'i>) -> Parsed<Vec<&'i str>> {
        list(input)
    }

    fn parse_block(&mut self, selectors: Vec<&'i str>, _: &ParserState, input: &mut Parser<'i>) -> Parsed<Item<'i>> {
        Ok(Item::Rule { selectors, items: block(input) })
    }
}

impl<'i> AtRuleParser<'i> for Syntax {
    type Prelude = String;
    type AtRule = Item<'i>;
    type Error = ();

    fn parse_prelude(&mut self, name: CowRcStr<'i>, input: &mut Parser<'i>) -> Parsed<String> {
        rest(input);
        Ok(name.to_ascii_lowercase())
    }

    fn rule_without_block(&mut self, name: String, _: &ParserState) -> Result<Item<'i>, ()> {
        Ok(Item::AtRule { name, items: Vec::new() })
    }

    fn parse_block(&mut self, name: String, _: &ParserState, input: &mut Parser<'i>) -> Parsed<Item<'i>> {
        Ok(Item::AtRule { name, items: block(input) })
    }
}

impl<'i> RuleBodyItemParser<'i, Item<'i>, ()> for Syntax {
    fn parse_declarations(&self) -> bool {
        true
    }

    fn parse_qualified(&self) -> bool {
        true
    }
}
