//! Solving by reasoning, one step at a time.
