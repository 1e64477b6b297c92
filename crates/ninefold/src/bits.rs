//! Plain integers as sets of small numbers.

/// The places of the set bits, lowest first.
#[inline]
pub(crate) fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The number of bits among the low nine. Unlike `count_ones`, it is quick on every processor.
#[inline]
pub(crate) fn size(bits: u16) -> usize {
    static SIZES: [u8; 512] = {
        let mut sizes = [0; 512];
        let mut bits = 0;
        while bits < 512 {
            sizes[bits] = bits.count_ones() as u8;
            bits += 1;
        }
        sizes
    };
    usize::from(SIZES[usize::from(bits & 0x1ff)])
}
