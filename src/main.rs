//! The `arbitre` command.

fn main() -> std::process::ExitCode {
    arbitre::run_command()
}
