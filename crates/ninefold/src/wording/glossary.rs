//! The idea of each technique in a sentence, for a player who has to find it.

use serde::Serialize;

use super::Language;
use crate::logic::Family;
use crate::logic::Technique::{self, *};

/// A technique for a reader, as `steps --list --json` gives it.
///
/// ```
/// use ninefold::logic::Technique;
/// use ninefold::wording::Language;
///
/// let entry = Language::English.glossary(Technique::XWing);
/// assert_eq!((entry.title, entry.family.name()), ("X-wing", "fish"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GlossaryEntry {
    /// Which technique it is.
    pub technique: Technique,
    /// The group it belongs to.
    pub family: Family,
    /// What it is called in the language.
    pub title: &'static str,
    /// What to look for to find it.
    pub definition: &'static str,
}

impl Language {
    /// The title and the definition of `technique`.
    ///
    /// ```
    /// use ninefold::logic::Technique;
    /// use ninefold::wording::Language;
    ///
    /// assert_eq!(Language::Russian.glossary(Technique::Swordfish).title, "рыба-меч");
    /// ```
    pub fn glossary(self, technique: Technique) -> GlossaryEntry {
        let (title, definition) = (self.technique(technique), self.definition(technique));
        GlossaryEntry { technique, family: technique.family(), title, definition }
    }

    /// What to look for to find `technique`, in a sentence or two.
    ///
    /// ```
    /// use ninefold::logic::Technique;
    /// use ninefold::wording::Language;
    ///
    /// let definition = Language::English.definition(Technique::FullHouse);
    /// assert_eq!(definition, "A row, column or box has one empty cell left.");
    /// ```
    pub const fn definition(self, technique: Technique) -> &'static str {
        let (english, russian) = match technique {
            FullHouse => (
                "A row, column or box has one empty cell left.",
                "В строке, столбце или блоке осталась одна пустая клетка.",
            ),
            HiddenSingle => (
                "A digit has only one place left in a row, column or box.",
                "У цифры осталось одно место в строке, столбце или блоке.",
            ),
            NakedSingle => (
                "A cell has only one digit left that fits.",
                "В клетку подходит только одна цифра.",
            ),
            Pointing => (
                "Within a box a digit lies on one line, so it leaves the rest of that line.",
                "В блоке цифра лежит на одной линии и уходит из остальных клеток линии.",
            ),
            Claiming => (
                "Within a line a digit lies in one box, so it leaves the rest of that box.",
                "На линии цифра лежит в одном блоке и уходит из остальных клеток блока.",
            ),
            LockedPair | LockedTriple => (
                "Cells in both one box and one line have only as many digits between them.",
                "У клеток одного блока и одной линии столько же цифр на всех, сколько их самих.",
            ),
            NakedPair | NakedTriple | NakedQuad => (
                "Some cells of a row, column or box have only as many digits between them.",
                "У нескольких клеток строки, столбца или блока столько же цифр на всех.",
            ),
            HiddenPair | HiddenTriple | HiddenQuad => (
                "Some digits have only as many places between them in a row, column or box.",
                "У нескольких цифр столько же мест на всех в строке, столбце или блоке.",
            ),
            XWing | Swordfish | Jellyfish => (
                "In some parallel lines a digit lies within as many crossing lines.",
                "В нескольких параллельных линиях цифра лежит в стольких же поперечных.",
            ),
            FinnedXWing | FinnedSwordfish | FinnedJellyfish => (
                "In some lines a digit lies within as many crossing lines, but for a fin in one box.",
                "В нескольких линиях цифра лежит в стольких же поперечных, не считая плавника.",
            ),
            SashimiXWing | SashimiSwordfish | SashimiJellyfish => (
                "A finned fish that lacks a corner next to its fin.",
                "Рыба с плавником, у которой возле плавника недостаёт угла.",
            ),
            FrankenXWing | FrankenSwordfish | FrankenJellyfish => (
                "In some lines and boxes a digit lies within as many other lines and boxes.",
                "В нескольких линиях и блоках цифра лежит в стольких же других линиях и блоках.",
            ),
            FinnedFrankenXWing | FinnedFrankenSwordfish | FinnedFrankenJellyfish => (
                "A fish of lines and boxes, with a few marks left over as its fin.",
                "Рыба из линий и блоков, у которой несколько лишних кандидатов служат плавником.",
            ),
            Skyscraper => (
                "A digit has two places in each of two parallel lines, and one pair is in line.",
                "У цифры по два места в двух параллельных линиях, и одна пара мест стоит вровень.",
            ),
            TwoStringKite => (
                "A digit has two places in a row and two in a column, and one of each shares a box.",
                "У цифры два места в строке и два в столбце, и по одному из них лежит в одном блоке.",
            ),
            TurbotFish => (
                "A digit has two places in each of two units, and one of each sees the other.",
                "У цифры по два места в двух областях, и по одному из них видят друг друга.",
            ),
            EmptyRectangle => (
                "In a box a digit lies on one row and one column, and a line has two places for it.",
                "В блоке цифра лежит на одной строке и одном столбце, а на линии у неё два места.",
            ),
            XyWing => (
                "A cell with marks XY sees cells with XZ and YZ, so one of those is Z.",
                "Клетка с кандидатами XY видит клетки с XZ и YZ, и в одной из них стоит Z.",
            ),
            XyzWing => (
                "A cell with marks XYZ sees cells with XZ and YZ, so one of the three is Z.",
                "Клетка с кандидатами XYZ видит клетки с XZ и YZ, и в одной из трёх стоит Z.",
            ),
            WWing => (
                "Two cells with the same two marks cannot both take one of them.",
                "Две клетки с одной парой кандидатов не могут обе принять один из них.",
            ),
            WxyzWing => (
                "Four cells have four digits between them, and only one of those could repeat.",
                "У четырёх клеток четыре цифры на всех, и повториться может лишь одна.",
            ),
            RemotePairs => (
                "Along a chain of cells with the same two marks, the two digits alternate.",
                "В цепочке клеток с одной парой кандидатов две цифры чередуются.",
            ),
            SimpleColouring | MultiColouring => (
                "Where a digit has two places in a unit, colour them apart: one colour is true.",
                "Где у цифры два места в области, раскрасьте их по-разному: один цвет верен.",
            ),
            Bug => (
                "Two marks in every cell, each twice in every unit, cannot give one solution.",
                "Если везде по два кандидата и каждый дважды в области, решение не единственно.",
            ),
            UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle3 | UniqueRectangle4
            | UniqueRectangle5 | UniqueRectangle6 | HiddenRectangle => (
                "Four corners in two boxes must not be left with the same two digits to swap.",
                "В четырёх углах в двух блоках не должна остаться одна и та же пара цифр.",
            ),
            AvoidableRectangle => (
                "Four corners in two boxes, none a given, must not end with two digits to swap.",
                "Четыре угла в двух блоках без данных цифр нельзя заполнить двумя цифрами.",
            ),
            UniqueLoop => (
                "A loop of cells must not be left with the same two digits to swap.",
                "В петле клеток не должна остаться одна и та же пара цифр.",
            ),
            XChain => (
                "Follow one digit through units with two places for it: one end is true.",
                "Идите по областям, где у цифры два места: один из концов цепи верен.",
            ),
            XyChain => (
                "Follow cells with two marks, each forcing the next: one end is true.",
                "Идите по клеткам с двумя кандидатами: один из концов цепи верен.",
            ),
            Aic | GroupedAic | GroupedAicWithAls => (
                "If one mark is false another is true, so a third is false, and so on.",
                "Если один кандидат неверен, другой верен, тогда третий неверен, и так далее.",
            ),
            ContinuousLoop | GroupedContinuousLoop | GroupedContinuousLoopWithAls => (
                "An alternating chain closes on itself, so each of its links has one true end.",
                "Чередующаяся цепь замыкается, и у каждой её связи верен ровно один конец.",
            ),
            SueDeCoq => (
                "Cells where a box meets a line share out their digits with cells of each.",
                "Клетки на стыке блока и линии делят свои цифры с клетками блока и линии.",
            ),
            AlsXz | AlsXyWing | AlsChain => (
                "Sets of cells with one digit to spare are joined by digits that only one can hold.",
                "Группы клеток с одной лишней цифрой связаны цифрами, возможными лишь в одной.",
            ),
            DeathBlossom => (
                "Each mark of a cell locks a set of cells that has one digit to spare.",
                "Каждый кандидат клетки запирает группу клеток с одной лишней цифрой.",
            ),
            CellForcingChain | CellForcingNet => (
                "Try each mark of a cell: all lead to the same conclusion.",
                "Попробуйте каждого кандидата клетки: все ведут к одному выводу.",
            ),
            UnitForcingChain | UnitForcingNet => (
                "Try each place of a digit in a unit: all lead to the same conclusion.",
                "Попробуйте каждое место цифры в области: все ведут к одному выводу.",
            ),
            ContradictionForcingChain | ContradictionForcingNet => (
                "Suppose that a mark is true, and follow it to a contradiction.",
                "Допустите, что кандидат верен, и дойдите до противоречия.",
            ),
            SkLoop | Msls => (
                "Many cells share exactly as many digits of rows, columns and boxes.",
                "На множество клеток приходится ровно столько же цифр строк, столбцов и блоков.",
            ),
            JuniorExocet => (
                "The digits of two base cells must recur in two target cells of the same band.",
                "Цифры двух базовых клеток обязаны повториться в двух целевых клетках полосы.",
            ),
            Tridagon => (
                "Twelve cells in four boxes cannot all be filled with the same three digits.",
                "Двенадцать клеток в четырёх блоках нельзя заполнить одними тремя цифрами.",
            ),
            NestedChain => (
                "Suppose that a mark is true, and refute it with further suppositions.",
                "Допустите, что кандидат верен, и опровергните это новыми допущениями.",
            ),
        };
        self.pick(english, russian)
    }
}
