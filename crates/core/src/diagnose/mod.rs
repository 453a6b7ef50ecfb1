//! What is wrong with a draft, and how to mend it.
