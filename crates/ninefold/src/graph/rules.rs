//! A stage's formula over numbered variables, and its simplification before counting.

use arrayvec::ArrayVec;

pub(crate) use crate::bits::members;

/// A set of variables.
pub(crate) type Variables = u128;
/// Holds when each of its clauses has a filled variable.
pub(crate) type Term = ArrayVec<Variables, 8>;
/// A variable is available when one of its terms holds.
pub(crate) type Rule = ArrayVec<Term, 4>;

pub(crate) fn support(rule: &Rule) -> Variables {
    rule.iter().flatten().fold(0, |all, clause| all | clause)
}

pub(crate) fn holds(rule: &Rule, filled: Variables) -> bool {
    rule.iter().any(|term| term.iter().all(|clause| clause & filled != 0))
}

/// The variables in an order in which they can be filled, the soonest available first.
pub(crate) fn filling_order(rules: &[Rule]) -> Vec<usize> {
    let mut order = Vec::with_capacity(rules.len());
    let mut filled: Variables = 0;
    loop {
        let known = order.len();
        let waiting = (0..rules.len()).filter(|variable| filled >> variable & 1 == 0);
        order.extend(waiting.filter(|&variable| holds(&rules[variable], filled)));
        if order.len() == known {
            return order;
        }
        filled = order[known..].iter().fold(filled, |all, variable| all | 1 << variable);
    }
}

/// For each variable, those without which it is never filled, itself included.
pub(crate) fn prerequisites(rules: &[Rule]) -> Vec<Variables> {
    let order = filling_order(rules);
    let mut needs = vec![Variables::MAX; rules.len()];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        for &variable in &order {
            let of_clause = |&clause: &Variables| members(clause).fold(!0, |all, x| all & needs[x]);
            let of_term = |term: &Term| term.iter().map(of_clause).fold(0, |all, one| all | one);
            let shared = rules[variable].iter().map(of_term).fold(!0, |all, one| all & one);
            let now = shared | 1 << variable;
            changed |= std::mem::replace(&mut needs[variable], now) != now;
        }
    }
    needs
}

/// Drops every literal, clause and term that makes no difference in any state. `needs` are
/// the [`prerequisites`].
pub(crate) fn simplify(rules: &mut [Rule], needs: &[Variables]) {
    for (variable, rule) in rules.iter_mut().enumerate() {
        for term in rule.iter_mut() {
            for clause in term.iter_mut() {
                // A literal is of no use if it comes only after this cell or after a fellow.
                let earlier = *clause | 1 << variable;
                *clause = members(*clause)
                    .filter(|&literal| needs[literal] & earlier == 1 << literal)
                    .fold(0, |all, literal| all | 1 << literal);
            }
        }
        rule.retain(|term| !term.contains(&0));
        let follows = |strong: &Variables, weak: &Variables| {
            members(*strong).all(|literal| needs[literal] & weak != 0)
        };
        for term in rule.iter_mut() {
            drop_redundant(term, |clause, other| follows(other, clause));
        }
        drop_redundant(rule, |term, other| {
            other.iter().all(|weak| term.iter().any(|strong| follows(strong, weak)))
        });
    }
}

/// Removes each item that another one makes redundant; of two equals the first stays.
fn drop_redundant<T, const N: usize>(
    items: &mut ArrayVec<T, N>,
    redundant: impl Fn(&T, &T) -> bool,
) {
    for index in (0..items.len()).rev() {
        if (0..items.len()).any(|other| other != index && redundant(&items[index], &items[other])) {
            items.remove(index);
        }
    }
}

/// The same rules, with `order[i]` renamed to `i`.
pub(crate) fn renumber(rules: &[Rule], order: &[usize]) -> Vec<Rule> {
    let mut new_name = [0; Variables::BITS as usize];
    for (new, &old) in order.iter().enumerate() {
        new_name[old] = new;
    }
    let rename = |&clause: &Variables| members(clause).fold(0, |all, old| all | 1 << new_name[old]);
    let rename_term = |term: &Term| term.iter().map(rename).collect();
    order.iter().map(|&old| rules[old].iter().map(rename_term).collect()).collect()
}
