use rand::seq::SliceRandom;

use super::*;
use crate::board::classic::*;
use crate::random::seeded;
use crate::search::solve_grid;
use crate::survey::random_grid;

fn random_dig(stream: u64) -> Dig {
    let (rng, mut order) = (&mut seeded(5, stream), Cell::ALL);
    order.shuffle(rng);
    Dig { givens: random_grid(rng), order }
}

fn dug_plainly(Dig { givens, order }: Dig) -> Grid {
    order.into_iter().fold(givens, |givens, cell| {
        let mut fewer = givens;
        fewer.clear(cell);
        if solve_grid(&fewer).unique().is_ok() { fewer } else { givens }
    })
}

#[test]
fn every_back_end_keeps_the_clues_that_a_plain_dig_keeps() {
    let expected = Vec::from_iter((0..70).map(random_dig).map(dug_plainly));
    for backend in Backend::available() {
        for (count, guess_limit) in [(0, GUESS_LIMIT), (1, GUESS_LIMIT), (70, GUESS_LIMIT), (9, 2)]
        {
            let mut digs = Vec::from_iter((0..count).map(random_dig));
            backend.run(Digging { digs: &mut digs, guess_limit });
            let dug = Vec::from_iter(digs.iter().map(|dig| dig.givens));
            assert_eq!(dug, expected[..count as usize], "{backend}, {guess_limit} guesses");
        }
    }
}
