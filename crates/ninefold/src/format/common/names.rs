//! What the names of columns and JSON fields say about their content.

/// Best first. Those from `clues` on are also used for other things.
const PUZZLE: &str = "puzzle puzzles quiz quizzes question questions givens problem mission \
    unsolved initial start starting original given \
    clues sudoku sudokus board grid cells input value values data rätsel grille задача";
const SURE_PUZZLE_NAMES: usize = 15;
const SOLUTION: &str =
    "solution answer solved completed target lösung solución oplossing решение ответ";
/// Headings over the solutions of several puzzles.
const ANSWERS: &str = "solutions answers lösungen soluciones oplossingen решения ответы";
const POSITION: &str = "position current progress state saved user player entries played working";
const TITLE: &str = "title name label";
const INDEX: &str = "id uid index no number n unnamed0";
/// Words that add nothing to a name, as in `initialBoard` or `grid_current`.
const FILLERS: &str =
    "board grid cells values digits numbers string state puzzle sudoku game input";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The lower the rank, the surer the name.
    Puzzle {
        rank: usize,
    },
    Solution,
    /// The grid of a game under way.
    Position,
    Title,
    Index,
    Other,
}

/// The start of `name` in lower case, without spaces and signs.
pub fn letters(name: &str) -> String {
    let letters = name.chars().filter(|letter| letter.is_alphanumeric()).take(40);
    letters.flat_map(char::to_lowercase).collect()
}

/// Whether `word` is one of `words`, which have a space between two.
pub fn is_among(words: &str, word: &str) -> bool {
    words.as_bytes().split(|&byte| byte == b' ').any(|known| known == word.as_bytes())
}

/// What is left of `name` without one of the [`FILLERS`] at either end.
pub fn stems(name: &str) -> impl Iterator<Item = &str> {
    let stems =
        FILLERS.split(' ').flat_map(|word| [name.strip_suffix(word), name.strip_prefix(word)]);
    stems.flatten().filter(|stem| !stem.is_empty())
}

impl Role {
    pub fn of(name: &str) -> Self {
        let word = letters(name);
        // Several words, such as "Sudoku puzzle", are more likely a title.
        let mut stems = stems(&word).filter(|_| !name.trim().contains(' '));
        let is_solution = |known| word.starts_with(known) || word.ends_with(known);
        match Self::of_word(&word) {
            Some(role) => role,
            None if !word.contains("unsolved") && SOLUTION.split(' ').any(is_solution) => {
                Self::Solution
            }
            None => stems.find_map(Self::of_word).unwrap_or(Self::Other),
        }
    }

    fn of_word(word: &str) -> Option<Self> {
        Some(match PUZZLE.split(' ').position(|known| known == word) {
            Some(rank) => Self::Puzzle { rank },
            None if is_among(POSITION, word) => Self::Position,
            None if is_among(TITLE, word) => Self::Title,
            None if is_among(INDEX, word) || word.is_empty() => Self::Index,
            None => return None,
        })
    }

    pub fn rank(self) -> Option<usize> {
        match self {
            Self::Puzzle { rank } => Some(rank),
            _ => None,
        }
    }

    /// Whether anything but a puzzle under this name is a fault.
    pub fn is_surely_puzzle(self) -> bool {
        matches!(self, Self::Puzzle { rank } if rank < SURE_PUZZLE_NAMES)
    }
}

pub fn means_solution(word: &str) -> bool {
    Role::of(word) == Role::Solution
}

fn first_words(title: &str) -> impl Iterator<Item = &str> {
    title
        .split(|character: char| !character.is_alphabetic())
        .filter(|word| !word.is_empty())
        .take(3)
}

/// Whether a full grid under this title is a solution.
pub fn announces_solution(title: &str) -> bool {
    first_words(title).any(means_solution)
}

/// Whether a grid under this title is a game under way.
pub fn announces_position(title: &str) -> bool {
    first_words(title).any(|word| is_among(POSITION, &letters(word)))
}

/// Whether all full grids under this title are solutions, up to the next puzzle.
pub fn announces_answers(title: &str) -> bool {
    first_words(title).any(|word| is_among(ANSWERS, &letters(word)))
        || letters(title) == "answerkey"
}

/// Whether a line between one-line puzzles is a heading or a statistic, and not a fault.
pub fn is_heading(text: &str) -> bool {
    const OPENINGS: [&str; 12] = [
        "puzzle",
        "grid",
        "sudoku",
        "game",
        "level",
        "difficulty",
        "rating",
        "number of",
        "easy",
        "medium",
        "hard",
        "expert",
    ];
    let text = text.trim_matches(|character: char| "*=-_ ".contains(character)).to_lowercase();
    let opens_with = |opening: &&str| {
        text.strip_prefix(opening).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
    };
    text.len() < 80
        && (text.ends_with(':') || OPENINGS.iter().any(opens_with) || announces_solution(&text))
}
