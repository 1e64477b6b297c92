//! What to mend in a puzzle that has no solution or several.
