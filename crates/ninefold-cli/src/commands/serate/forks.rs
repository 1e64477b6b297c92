//! The options of later forks of Sudoku Explainer. They would change the scale or the output, so
//! each is refused by name rather than ignored.

use clap::{Arg, ArgMatches, Command, Error};

const OPTIONS: [(char, &str); 22] = [
    ('s', "start"),
    ('b', "before"),
    ('a', "after"),
    ('B', "batch"),
    ('N', "revisedRating"),
    ('~', "techs"),
    ('G', "islkSudokuBUG"),
    ('U', "islkSudokuURUL"),
    ('P', "FCPlus"),
    ('S', "showArguments"),
    ('T', "totalTime"),
    ('Q', "isBlocks"),
    ('X', "isX"),
    ('D', "isDG"),
    ('W', "isWindows"),
    ('R', "isGirandola"),
    ('K', "isAsterisk"),
    ('E', "isCD"),
    ('n', "isAntiKnight"),
    ('k', "isAntiKing"),
    ('O', "isToroidal"),
    ('c', "isNC"),
];

/// The first such option that was given.
pub struct ForkOption(Option<(char, &'static str)>);

impl ForkOption {
    pub fn refuse(&self) -> anyhow::Result<()> {
        let Some((short, long)) = self.0 else { return Ok(()) };
        let hint =
            if "sba".contains(short) { "; `ninefold rate --trace` shows the steps" } else { "" };
        anyhow::bail!(
            "--{long} (-{short}) belongs to a later fork of Sudoku Explainer; \
             this is serate 1.2.1.3, for classic 9×9 sudoku{hint}"
        )
    }
}

impl clap::Args for ForkOption {
    fn augment_args(command: Command) -> Command {
        let hidden =
            |(short, long)| Arg::new(long).short(short).long(long).num_args(0..=1).hide(true);
        command.args(OPTIONS.map(hidden))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for ForkOption {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, Error> {
        Ok(Self(OPTIONS.into_iter().find(|(_, long)| matches.contains_id(long))))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
