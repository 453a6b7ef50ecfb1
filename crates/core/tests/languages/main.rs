//! The messages of every language agree with each other and with the code, and make whole sentences.

mod answers;
mod assertions;
mod calls;
mod examples;
mod files;
mod messages;
mod steps;
mod tags;
