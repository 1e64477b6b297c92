//! What the techniques and the levels are called.

use super::Language;
use super::terms::{Form, Term};
use super::text::Text;
use crate::logic::Technique;
use crate::rating::time::Level;

impl Term for Technique {
    fn write(&self, text: &mut Text, _: Form) {
        text.push(text.style.language.technique(*self));
    }
}

impl Language {
    /// The name of `level`, in lower case.
    ///
    /// ```
    /// use ninefold::rating::time::Level;
    /// use ninefold::wording::Language;
    ///
    /// assert_eq!(Language::Russian.level(Level::Hard), "трудный");
    /// ```
    pub const fn level(self, level: Level) -> &'static str {
        let russian = match level {
            Level::Beginner => "начальный",
            Level::Easy => "лёгкий",
            Level::Medium => "средний",
            Level::Hard => "трудный",
            Level::Expert => "мастерский",
            Level::Extreme => "предельный",
        };
        self.pick(level.name(), russian)
    }

    /// The name of `technique`, as it would stand within a sentence.
    ///
    /// ```
    /// use ninefold::logic::Technique;
    /// use ninefold::wording::Language;
    ///
    /// assert_eq!(Language::English.technique(Technique::SueDeCoq), "Sue de Coq");
    /// ```
    pub const fn technique(self, technique: Technique) -> &'static str {
        use Technique::*;
        let (english, russian) = match technique {
            FullHouse => ("full house", "последняя клетка"),
            HiddenSingle => ("hidden single", "скрытая одиночка"),
            NakedSingle => ("naked single", "открытая одиночка"),
            Pointing => ("pointing", "указывающие кандидаты"),
            Claiming => ("claiming", "сокращение блока"),
            LockedPair => ("locked pair", "запертая пара"),
            NakedPair => ("naked pair", "открытая пара"),
            HiddenPair => ("hidden pair", "скрытая пара"),
            LockedTriple => ("locked triple", "запертая тройка"),
            NakedTriple => ("naked triple", "открытая тройка"),
            HiddenTriple => ("hidden triple", "скрытая тройка"),
            NakedQuad => ("naked quad", "открытая четвёрка"),
            HiddenQuad => ("hidden quad", "скрытая четвёрка"),
            XWing => ("X-wing", "X-крыло"),
            Swordfish => ("swordfish", "рыба-меч"),
            Jellyfish => ("jellyfish", "медуза"),
            FinnedXWing => ("finned X-wing", "X-крыло с плавником"),
            FinnedSwordfish => ("finned swordfish", "рыба-меч с плавником"),
            FinnedJellyfish => ("finned jellyfish", "медуза с плавником"),
            SashimiXWing => ("sashimi X-wing", "X-крыло сашими"),
            SashimiSwordfish => ("sashimi swordfish", "рыба-меч сашими"),
            SashimiJellyfish => ("sashimi jellyfish", "медуза сашими"),
            FrankenXWing => ("franken X-wing", "франкен-X-крыло"),
            FrankenSwordfish => ("franken swordfish", "франкен-рыба-меч"),
            FrankenJellyfish => ("franken jellyfish", "франкен-медуза"),
            FinnedFrankenXWing => ("finned franken X-wing", "франкен-X-крыло с плавником"),
            FinnedFrankenSwordfish => ("finned franken swordfish", "франкен-рыба-меч с плавником"),
            FinnedFrankenJellyfish => ("finned franken jellyfish", "франкен-медуза с плавником"),
            Skyscraper => ("skyscraper", "небоскрёб"),
            TwoStringKite => ("two-string kite", "воздушный змей"),
            TurbotFish => ("turbot fish", "рыба-тюрбо"),
            EmptyRectangle => ("empty rectangle", "пустой прямоугольник"),
            XyWing => ("XY-wing", "XY-крыло"),
            XyzWing => ("XYZ-wing", "XYZ-крыло"),
            WWing => ("W-wing", "W-крыло"),
            WxyzWing => ("WXYZ-wing", "WXYZ-крыло"),
            RemotePairs => ("remote pairs", "удалённые пары"),
            SimpleColouring => ("simple colouring", "простая раскраска"),
            MultiColouring => ("multi-colouring", "многоцветная раскраска"),
            Bug => ("BUG", "двузначный тупик"),
            UniqueRectangle1 => ("unique rectangle type 1", "уникальный прямоугольник типа 1"),
            UniqueRectangle2 => ("unique rectangle type 2", "уникальный прямоугольник типа 2"),
            UniqueRectangle3 => ("unique rectangle type 3", "уникальный прямоугольник типа 3"),
            UniqueRectangle4 => ("unique rectangle type 4", "уникальный прямоугольник типа 4"),
            UniqueRectangle5 => ("unique rectangle type 5", "уникальный прямоугольник типа 5"),
            UniqueRectangle6 => ("unique rectangle type 6", "уникальный прямоугольник типа 6"),
            HiddenRectangle => ("hidden rectangle", "скрытый прямоугольник"),
            AvoidableRectangle => ("avoidable rectangle", "избегаемый прямоугольник"),
            UniqueLoop => ("unique loop", "уникальная петля"),
            XChain => ("X-chain", "X-цепь"),
            XyChain => ("XY-chain", "XY-цепь"),
            Aic => ("alternating chain", "чередующаяся цепь"),
            GroupedAic => ("grouped alternating chain", "чередующаяся цепь с группами"),
            GroupedAicWithAls => {
                ("alternating chain with ALS", "цепь с почти запертыми множествами")
            }
            ContinuousLoop => ("continuous loop", "непрерывная петля"),
            GroupedContinuousLoop => ("grouped continuous loop", "непрерывная петля с группами"),
            GroupedContinuousLoopWithAls => {
                ("continuous loop with ALS", "петля с почти запертыми множествами")
            }
            SueDeCoq => ("Sue de Coq", "Сью де Кок"),
            AlsXz => ("ALS-XZ", "два почти запертых множества"),
            AlsXyWing => ("ALS-XY-wing", "XY-крыло из почти запертых множеств"),
            AlsChain => ("ALS chain", "цепь почти запертых множеств"),
            DeathBlossom => ("death blossom", "цветок смерти"),
            CellForcingChain => ("cell forcing chain", "вынуждающая цепь от клетки"),
            UnitForcingChain => ("unit forcing chain", "вынуждающая цепь от области"),
            ContradictionForcingChain => ("contradiction forcing chain", "цепь от противного"),
            CellForcingNet => ("cell forcing net", "вынуждающая сеть от клетки"),
            UnitForcingNet => ("unit forcing net", "вынуждающая сеть от области"),
            ContradictionForcingNet => ("contradiction forcing net", "сеть от противного"),
            SkLoop => ("SK-loop", "SK-петля"),
            Msls => ("multi-sector locked set", "многосекторное запертое множество"),
            JuniorExocet => ("junior exocet", "младший экзосет"),
            Tridagon => ("tridagon", "тридагон"),
            NestedChain => ("nested chain", "вложенная цепь"),
        };
        self.pick(english, russian)
    }
}
