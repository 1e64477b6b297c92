//! The time a person will need.
