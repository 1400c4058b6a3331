//! The rule behind each finding code, with a record that breaks it and the mended one.
//!
//! `explanations.toml` is the one source of `arbitre explain`, SARIF's rules and `docs/findings.md`.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Palette;
use crate::Code;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Explanation {
    pub rule: String,
    /// For `check`, where the examples need any.
    #[serde(default)]
    flags: String,
    broken: String,
    mended: String,
}

pub(crate) fn explanation(code: Code) -> &'static Explanation {
    static ALL: LazyLock<HashMap<String, Explanation>> =
        LazyLock::new(|| toml::from_str(include_str!("explanations.toml")).expect("a valid explanations.toml"));
    &ALL[code.word()]
}

fn with_flags(explanation: &Explanation) -> String {
    if explanation.flags.is_empty() { String::new() } else { format!(", with `{}`", explanation.flags) }
}

pub(crate) fn human(code: Code, palette: Palette) -> String {
    let explanation = explanation(code);
    let indented = |record: &str| -> String { record.lines().map(|line| format!("    {line}\n")).collect() };
    let heading = palette.severity(code.severity(), format!("{}[{code}]", code.severity()));
    let (broken, mended) = (indented(&explanation.broken), indented(&explanation.mended));
    format!(
        "{heading}: {}\n\n{}\n\nBroken{}:\n\n{broken}\nMended:\n\n{mended}",
        code.summary(),
        explanation.rule,
        with_flags(explanation)
    )
}

pub(crate) fn index() -> String {
    Code::ALL.iter().map(|code| format!("{code:<17}  {:<7}  {}\n", code.severity(), code.summary())).collect()
}

pub(crate) fn markdown() -> String {
    let section = |&code: &Code| {
        let explanation = explanation(code);
        let Explanation { rule, broken, mended, .. } = explanation;
        let (summary, severity, flags) = (code.summary(), code.severity(), with_flags(explanation));
        format!(
            "\n## {code}\n\n{summary} ({severity}).\n\n{rule}\n\nBroken{flags}:\n\n```agn\n{}\n```\n\nMended:\n\n```agn\n{}\n```\n",
            broken.trim_end(),
            mended.trim_end()
        )
    };
    let intro = "# Findings\n\nAn error makes a game invalid; a warning does not. An illegal move ends the replay of its line, so one\n\
                 slip is one error. `arbitre explain CODE` prints one section, and `arbitre explain --markdown` this page.\n";
    let sections: String = Code::ALL.iter().map(section).collect();
    format!("{intro}{sections}")
}
