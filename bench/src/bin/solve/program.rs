//! A solver as a command line.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;

use anyhow::{Context, Result};
use ninefold::simd::Backend;
use ninefold_bench::process;

#[derive(Clone)]
pub struct Program {
    pub name: String,
    path: PathBuf,
    arguments: Vec<String>,
    /// Set for our own program.
    backend: Option<Backend>,
}

impl Program {
    pub fn ours(backend: Backend, threads: usize) -> Result<Self> {
        Ok(Self {
            name: format!("ninefold solve, {backend}"),
            path: process::our_binary()?,
            arguments: ["solve", "--threads", &threads.to_string()].map(String::from).to_vec(),
            backend: Some(backend),
        })
    }

    /// Whether it has to print solutions, and not just say that there is one.
    pub fn must_print_solutions(&self) -> bool {
        self.backend.is_some()
    }

    /// The command, with its placeholders as they are and its streams not yet connected.
    pub fn bare_command(&self) -> Command {
        self.command_with(self.arguments.iter().map(PathBuf::from))
    }

    pub fn command(&self, input: &Path, output: &Path) -> Result<Command> {
        let mut command =
            self.command_with(self.arguments.iter().map(|argument| match argument.as_str() {
                "{in}" => input.into(),
                "{out}" => output.into(),
                other => other.into(),
            }));
        let names_output = self.arguments.iter().any(|argument| argument == "{out}");
        let emptied = File::create(output)?;
        command.stdin(File::open(input)?).stdout(if names_output {
            Stdio::null()
        } else {
            emptied.into()
        });
        Ok(command)
    }

    fn command_with(&self, arguments: impl Iterator<Item = PathBuf>) -> Command {
        let mut command = Command::new(&self.path);
        command.args(arguments).envs(self.backend.map(|backend| ("NINEFOLD_SIMD", backend.name())));
        command
    }
}

impl FromStr for Program {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, command) = text.split_once('=').context("write 'NAME=PATH ARGUMENT...'")?;
        let mut words = command.split_whitespace().map(String::from);
        let path = words.next().context("the path is missing")?.into();
        Ok(Self { name: name.to_owned(), path, arguments: words.collect(), backend: None })
    }
}
