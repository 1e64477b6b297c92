//! A hint in words, a little at a time.

mod pointer;

use std::fmt;

use serde::{Serialize, Serializer};

pub use self::pointer::Pointer;
use super::step::write_path;
use super::terms::Counted;
use super::text::{Text, say};
use super::{Options, Step, Style};
use crate::board::{Candidate, CellSet, Position};
use crate::{Control, Error, logic};

/// How much a hint tells. In JSON it is its level, from 1 to 3.
///
/// ```
/// use ninefold::wording::Detail;
///
/// assert_eq!(Detail::try_from(2), Ok(Detail::Technique));
/// assert!(Detail::Place < Detail::Step && Detail::try_from(4).is_err());
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Detail {
    /// Where to look.
    Place = 1,
    /// That, and which technique.
    Technique = 2,
    /// Every step up to the next digit.
    #[default]
    Step = 3,
}

impl TryFrom<u8> for Detail {
    type Error = Error;

    fn try_from(level: u8) -> Result<Self, Error> {
        let known = [Self::Place, Self::Technique, Self::Step];
        let found = known.into_iter().find(|&detail| detail as u8 == level);
        found.ok_or_else(|| Error::Invalid(format!("a hint has level 1, 2 or 3, not {level}")))
    }
}

/// What a player should hear next. It holds nothing beyond its [`Detail`].
///
/// In JSON, `step` is the first of `steps` or else the `pointer`, and `text` is all its words.
///
/// ```
/// use ninefold::Control;
/// use ninefold::board::{Candidate, Position};
/// use ninefold::wording::{Detail, Options, hint};
///
/// let puzzle = ".4.....85........47.625.3........5..5...428.6..2..3.....9..8.....3..97.2...1.....";
/// let mut position: Position = puzzle.parse()?;
/// position.place(Candidate::new("r1c1".parse()?, 1.try_into()?));
/// let found = hint(&position, Detail::Step, &Options::default(), Control::new())?;
/// assert!(found.steps.is_empty() && found.to_string().starts_with("Mistake: r1c1 is not 1."));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hint {
    /// The player's position.
    pub position: Position,
    /// How much it tells.
    pub detail: Detail,
    /// The cells with a wrong entry or a wrongly removed mark. With any, there is no step.
    pub mistakes: CellSet,
    /// Whether there is one solution, once any mistakes are put right.
    pub unique: bool,
    /// Below [`Detail::Step`], where the first step lies.
    pub pointer: Option<Pointer>,
    /// At [`Detail::Step`], the steps that lead to the next digit.
    pub steps: Vec<Step>,
    /// Whole lines on the mistakes, or on what kind of step comes, or on why none does.
    remarks: String,
    style: Style,
}

/// What [`logic::hint`] finds, in words and only as far as `detail` asks.
///
/// ```
/// use ninefold::Control;
/// use ninefold::wording::{Detail, Options, hint};
///
/// let position = format!("{:.<81}", "12345678").parse()?;
/// let nudge = hint(&position, Detail::Place, &Options::default(), Control::new())?;
/// assert_eq!(nudge.pointer.unwrap().text, "Look at row 1.");
/// # Ok::<(), ninefold::Error>(())
/// ```
pub fn hint(
    position: &Position,
    detail: Detail,
    options: &Options,
    control: Control,
) -> Result<Hint, Error> {
    let (found, style) = (logic::hint(position, &options.logic, control)?, options.style);
    let (mistakes, unique) = (found.mistakes(), found.unique);
    let mut remarks = Text::new(style);
    if mistakes.is_empty() {
        write_outlook(&mut remarks, position, &found);
    } else {
        write_mistakes(&mut remarks, position, &found, detail);
    }
    let (pointer, steps) = match found.steps.first() {
        Some(first) if detail < Detail::Step => {
            (Some(Pointer::to(first, position, detail, style)), Vec::new())
        }
        _ => (None, style.path(found.steps, *position)),
    };
    let remarks = remarks.finish();
    Ok(Hint { position: *position, detail, mistakes, unique, pointer, steps, remarks, style })
}

fn write_mistakes(text: &mut Text, position: &Position, found: &logic::Hint, detail: Detail) {
    for &Candidate { cell, digit } in &found.wrong_entries {
        say!(text, "Mistake: {cell} is not {digit}.", "Ошибка: в {cell} не {digit}.", cell, digit);
        let same = |peer: &_| position.grid().get(*peer) == Some(digit);
        if let Some(peer) = cell.peers().iter().find(same) {
            say!(text, " It clashes with {peer}.", " Такая же цифра стоит в {peer}.", peer);
        }
        text.push("\n");
    }
    for &Candidate { cell, digit } in &found.missing_marks {
        if detail == Detail::Step {
            say!(
                text,
                "Mistake: the mark {digit} was removed from {cell}; put it back.\n",
                "Ошибка: из {cell} вычеркнут кандидат {digit}; верните его.\n",
                digit,
                cell,
            );
        } else {
            say!(
                text,
                "Mistake: {cell} has lost a mark that it needs.\n",
                "Ошибка: из {cell} вычеркнут нужный кандидат.\n",
                cell,
            );
        }
    }
    say!(text, "Put that right, and ask again.\n", "Исправьте это и спросите снова.\n");
}

fn write_outlook(text: &mut Text, position: &Position, found: &logic::Hint) {
    if position.empty_cells().is_empty() {
        return say!(text, "The grid is complete and correct.\n", "Таблица заполнена верно.\n");
    }
    if position.grid() != position.givens() {
        say!(text, "No mistakes so far.\n", "Пока ошибок нет.\n");
    }
    match (found.unique, found.steps.len()) {
        (true, 0) => say!(
            text,
            "These techniques reach no further digit.\n",
            "Эти приёмы не дают больше ни одной цифры.\n",
        ),
        (false, 0) => say!(
            text,
            "There is more than one solution, and no forced move is left to find.\n",
            "Решение не единственно, и вынужденных ходов больше не нашлось.\n",
        ),
        (false, _) => say!(
            text,
            "There is more than one solution, but this move is forced.\n",
            "Решение не единственно, но этот ход вынужден.\n",
        ),
        (true, _) => {}
    }
    if found.steps.len() > 1 {
        say!(
            text,
            "The next digit is {steps} away; first some pencil marks must go.\n",
            "До следующей цифры {steps}; сначала нужно вычеркнуть кандидатов.\n",
            steps = Counted::steps(found.steps.len()),
        );
    }
}

impl Hint {
    /// Its text, with whatever `illustrate` draws for a step and the position before it.
    ///
    /// ```
    /// use ninefold::Control;
    /// use ninefold::wording::{Detail, Options, hint};
    ///
    /// let position = format!("{:.<81}", "12345678").parse()?;
    /// let found = hint(&position, Detail::Step, &Options::default(), Control::new())?;
    /// let text = found.illustrated(|step, before| Some(format!("{:?}", step.figure(before).cells)));
    /// assert!(text.ends_with("{r1c9}\n"));
    /// # Ok::<(), ninefold::Error>(())
    /// ```
    pub fn illustrated(
        &self,
        mut illustrate: impl FnMut(&logic::Step, &Position) -> Option<String>,
    ) -> String {
        let mut text = Text::new(self.style);
        text.push(&self.remarks);
        if let Some(pointer) = &self.pointer {
            text.push(&pointer.text);
            text.push("\n");
        }
        write_path(&mut text, &self.steps, self.position, &mut illustrate);
        text.finish()
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.illustrated(|_, _| None))
    }
}

impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum First<'a> {
            Whole(&'a Step),
            Partial(&'a Pointer),
        }

        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            position: &'a Position,
            level: u8,
            unique: bool,
            mistakes: CellSet,
            text: &'a str,
            step: Option<First<'a>>,
            steps: &'a [Step],
        }

        let whole = self.steps.first().map(First::Whole);
        let fields = Fields {
            position: &self.position,
            level: self.detail as u8,
            unique: self.unique,
            mistakes: self.mistakes,
            text: &self.to_string(),
            step: whole.or(self.pointer.as_ref().map(First::Partial)),
            steps: &self.steps,
        };
        fields.serialize(serializer)
    }
}
