//! Steps as sentences.
