//! The list of subcommands in `arbitre --help`, grouped by job. clap can only list them under one heading.

use std::fmt::Write;

use clap::Command;

const JOBS: [(&str, &[&str]); 6] = [
    ("Check and mend", &["check", "fix", "replay", "identify"]),
    ("Convert and publish", &["convert", "fmt", "render"]),
    ("Search and sum up", &["find", "stats", "standings"]),
    ("Play and analyse", &["play", "solve", "annotate"]),
    ("Test engines", &["match", "moves", "perft"]),
    ("Look up", &["variants", "explain", "completions", "man"]),
];

pub(super) fn grouped_by_job(arbitre: Command) -> Command {
    let (heading, literal) = (arbitre.get_styles().get_header(), arbitre.get_styles().get_literal());
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (job, names) in JOBS {
        _ = writeln!(template, "\n{heading}{job}:{heading:#}");
        for command in names.iter().filter_map(|name| arbitre.find_subcommand(name)) {
            let about = command.get_about().unwrap_or_default();
            _ = writeln!(template, "  {literal}{:<11}{literal:#}  {about}", command.get_name());
        }
    }
    _ = write!(template, "\n{heading}Options:{heading:#}\n{{options}}{{after-help}}");
    arbitre.help_template(template)
}
