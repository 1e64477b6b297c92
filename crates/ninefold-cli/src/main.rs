//! The `ninefold` command.

fn main() -> std::process::ExitCode {
    ninefold_cli::main(std::env::args_os()).into()
}
