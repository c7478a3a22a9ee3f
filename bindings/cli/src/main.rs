use std::process::ExitCode;

fn main() -> ExitCode {
    seabattle_cli::run(std::env::args_os()).into()
}
