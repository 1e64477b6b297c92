//! Routes through the graph, and what they cost.
