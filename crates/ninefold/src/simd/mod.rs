//! Vector back ends, chosen at run time.
