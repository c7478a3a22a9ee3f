//! Rules as one line of text: a preset, then the options that differ from it.

use core::fmt;
use core::str::FromStr;

use super::{Rules, RulesBuilder, RulesError, Shots};
use crate::text::{parse_number, same_word};

type SetOption = fn(RulesBuilder, &str) -> Result<RulesBuilder, RulesError>;

const PRESETS: [(&str, Rules); 2] = [("classic", Rules::CLASSIC), ("salvo", Rules::SALVO)];

const OPTIONS: [(&str, SetOption); 5] = [
    ("shots", |rules, value| Ok(rules.shots(value.parse()?))),
    ("reveal", |rules, value| Ok(rules.reveal(value.parse()?))),
    (
        "touching",
        |rules, value| Ok(rules.touching(value.parse()?)),
    ),
    ("grid", |rules, value| {
        let (rows, columns) = value
            .split_once(['x', 'X', '×'])
            .ok_or(RulesError::BadGrid)?;
        Ok(rules.grid(number(rows), number(columns)))
    }),
    ("fleet", |rules, value| {
        Ok(rules.fleet(value.split(',').map(number)))
    }),
];

/// What is no number reads as 0, which no option takes.
fn number(text: &str) -> usize {
    parse_number(text.trim()).unwrap_or(0)
}

/// Splits off the last word.
fn split_last_word(text: &str) -> (&str, &str) {
    let text = text.trim_end();
    text.rsplit_once(char::is_whitespace).unwrap_or(("", text))
}

/// Is this one value? It may have spaces only beside its commas or its `x`, as in `5, 4` or `6 x 8`.
fn is_one_value(text: &str) -> bool {
    let joins = [',', 'x', 'X', '×'];
    let words = text.split_whitespace();
    words
        .clone()
        .zip(words.skip(1))
        .all(|(a, b)| a.ends_with(joins) || b.starts_with(joins))
}

impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        // Between two `=` stand a value and the next option's name.
        let mut parts = text.split('=').peekable();
        let mut next_part = || {
            let part = parts.next()?;
            let (value, name) = split_last_word(part);
            Some(if parts.peek().is_some() {
                (value, Some(name))
            } else {
                (part, None)
            })
        };

        let (preset, mut name) = next_part().unwrap_or_default();
        let preset = PRESETS.iter().find(|(known, _)| same_word(preset, known));
        let mut rules = RulesBuilder::from(preset.ok_or(RulesError::BadText)?.1);
        let mut seen = [false; OPTIONS.len()];
        while let Some((typed, (value, next_name))) = name.zip(next_part()) {
            let option = OPTIONS
                .iter()
                .position(|(known, _)| same_word(typed, known));
            let option = option.filter(|&option| !seen[option] && is_one_value(value));
            let option = option.ok_or(RulesError::BadText)?;
            seen[option] = true;
            rules = OPTIONS[option].1(rules, value)?;
            name = next_name;
        }
        rules.build()
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, preset) = PRESETS[usize::from(self.shots == Shots::Salvo)];
        f.write_str(name)?;
        if self.shots != preset.shots {
            write!(f, " shots={}", self.shots)?;
        }
        if self.reveal != preset.reveal {
            write!(f, " reveal={}", self.reveal)?;
        }
        if self.touching != preset.touching {
            write!(f, " touching={}", self.touching)?;
        }
        if self.cells() != preset.cells() {
            write!(f, " grid={}x{}", self.rows, self.columns)?;
        }
        if !self.has_standard_fleet() {
            for (index, length) in self.fleet().enumerate() {
                write!(f, "{}{length}", if index == 0 { " fleet=" } else { "," })?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}
