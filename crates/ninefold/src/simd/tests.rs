use rand::RngExt;

use super::*;
use crate::random::{Rng, seeded};

/// Values at which signed and unsigned arithmetic part, mixed with any others.
fn random_lane(rng: &mut Rng) -> u16 {
    match rng.random_range(0..8_u32) {
        0..4 => 0,
        4 => [1, 0x7fff, 0x8000, 0xffff][rng.random_range(0..4_u32) as usize],
        _ => rng.random(),
    }
}

/// Compares every operation of `V` with the same on single numbers.
fn check_operations<V: Vector>(width: usize, load: fn(&[u16]) -> V, store: fn(V) -> Vec<u16>) {
    type Operation<T> = fn(T, T) -> T;
    let operations: [(&str, Operation<V>, Operation<u16>); 11] = [
        ("and", |a, b| a & b, |a, b| a & b),
        ("or", |a, b| a | b, |a, b| a | b),
        ("xor", |a, b| a ^ b, |a, b| a ^ b),
        ("without", V::without, |a, b| a & !b),
        ("add", V::wrapping_add, u16::wrapping_add),
        ("mul", V::wrapping_mul, u16::wrapping_mul),
        ("sub", V::saturating_sub, u16::saturating_sub),
        ("min", V::min, Ord::min),
        ("max", V::max, Ord::max),
        ("equals", V::equals, |a, b| if a == b { u16::MAX } else { 0 }),
        ("select", |a, b| a.equals(b).select(V::splat(7), b), |a, b| if a == b { 7 } else { b }),
    ];
    let mut rng = seeded(1, 0);
    for _ in 0..200 {
        let [left, right]: [Vec<u16>; 2] =
            [(); 2].map(|()| (0..width).map(|_| random_lane(&mut rng)).collect());
        for (name, on_vectors, on_numbers) in operations {
            let expected: Vec<_> =
                left.iter().zip(&right).map(|(&a, &b)| on_numbers(a, b)).collect();
            assert_eq!(store(on_vectors(load(&left), load(&right))), expected, "{name}");
        }
    }
    for bit in 0..16 * width {
        let mut lanes = vec![0; width];
        lanes[bit / 16] = 1 << (bit % 16);
        assert!(load(&lanes).intersects(V::splat(1 << (bit % 16))));
        assert!(!load(&lanes).intersects(V::splat(!(1 << (bit % 16)))));
    }
}

fn load_lanes<V: Lanes>(lanes: &[u16]) -> V {
    let mut vector = V::splat(0);
    vector.lanes_mut().copy_from_slice(lanes);
    vector
}

struct CheckVectors;

impl Kernel for CheckVectors {
    type Output = ();

    fn run<S: Simd>(self) {
        let width = S::Wide::LANES;
        check_operations::<S::Wide>(width, load_lanes, |vector| vector.lanes().to_vec());
        for lane in 0..width {
            let mut vector = S::Wide::splat(0x8100);
            vector.lanes_mut()[lane] = 0;
            assert_eq!(vector.zero_lanes(), 1 << lane);
        }

        let load = |lanes: &[u16]| S::Square::from_array(lanes.try_into().unwrap());
        check_operations(16, load, |square| square.to_array().to_vec());
        let lanes = std::array::from_fn(|lane| 0x0102 * (lane as u16 + 1));
        let square = S::Square::from_array(&lanes);
        let in_rows = square.rotations_in_rows().map(Square::to_array);
        let in_columns = square.rotations_in_columns().map(Square::to_array);
        for (row, column, steps) in (0..18).map(|case| (case % 3, case / 3 % 3, 1 + case / 9)) {
            let lane = 4 * row + column;
            assert_eq!(in_rows[steps - 1][lane], lanes[4 * row + (column + steps) % 3]);
            assert_eq!(in_columns[steps - 1][lane], lanes[4 * ((row + steps) % 3) + column]);
        }
    }
}

#[test]
fn every_operation_of_every_back_end_matches_plain_arithmetic() {
    Backend::available().for_each(|backend| backend.run(CheckVectors));
}

#[test]
fn back_ends_are_found_by_name() {
    for backend in Backend::available() {
        assert_eq!(backend.name().to_uppercase().parse(), Ok(backend));
    }
    let message = "mmx".parse::<Backend>().unwrap_err().to_string();
    assert!(message.contains("\"mmx\"") && message.contains("scalar"), "{message}");
}
