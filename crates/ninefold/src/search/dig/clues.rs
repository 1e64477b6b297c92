//! The clues left of a full grid, kept so that a single among them shows at once.

/// Sets of nine bits for each row, column and box.
#[derive(Clone, Copy)]
pub(super) struct Clues {
    /// The digits given in each row, column and box.
    digits: [[u16; 9]; 3],
    /// The blank places of each row, column and box.
    blanks: [[u16; 9]; 3],
    /// The rows, columns and boxes in which each digit is given.
    units: [[u16; 9]; 3],
}

/// A cell's row, column, box, and place within the box.
pub(super) type Site = [usize; 4];

#[inline(always)]
pub(super) fn site(cell: usize) -> Site {
    static SITES: [[u8; 4]; 81] = {
        let (mut sites, mut cell) = ([[0; 4]; 81], 0);
        while cell < 81 {
            let (place, block) = crate::search::packed::locate(cell);
            sites[cell] = [(cell / 9) as u8, (cell % 9) as u8, block as u8, place as u8];
            cell += 1;
        }
        sites
    };
    let [row, column, block, place] = SITES[cell];
    [row.into(), column.into(), block.into(), place.into()]
}

impl Clues {
    pub const FULL: Self =
        Self { digits: [[0o777; 9]; 3], blanks: [[0; 9]; 3], units: [[0o777; 9]; 3] };

    /// Takes out a clue, or puts it back. Digits count from 0.
    #[inline(always)]
    pub fn toggle(&mut self, [row, column, block, place]: Site, digit: usize) {
        for (kind, (unit, place)) in
            [(row, column), (column, row), (block, place)].into_iter().enumerate()
        {
            self.digits[kind][unit] ^= 1 << digit;
            self.blanks[kind][unit] ^= 1 << place;
            self.units[kind][digit] ^= 1 << unit;
        }
    }

    /// Whether a clue that was taken out is a naked or a hidden single.
    #[inline(always)]
    pub fn is_single(&self, [row, column, block, place]: Site, digit: usize) -> bool {
        const THIRDS: [u16; 8] = [0, 0o7, 0o70, 0o77, 0o700, 0o707, 0o770, 0o777];
        let (rows, columns, boxes) =
            (self.units[0][digit], self.units[1][digit], self.units[2][digit]);
        let (band, stack) = (block / 3, block % 3);
        let thirds = |units: u16| THIRDS[usize::from(units >> (3 * band) & 7)];
        let seen = self.digits[0][row] | self.digits[1][column] | self.digits[2][block];
        let in_row = self.blanks[0][row] & !columns & !thirds(boxes);
        let in_column = self.blanks[1][column] & !rows & !((boxes >> stack & 0o111) * 7);
        let in_box =
            self.blanks[2][block] & !thirds(rows) & !((columns >> (3 * stack) & 7) * 0o111);
        (seen | 1 << digit == 0o777)
            | (in_row == 1 << column)
            | (in_column == 1 << row)
            | (in_box == 1 << place)
    }
}
