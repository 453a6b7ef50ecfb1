//! The last resorts: forcing chains, nets, and nets inside nets.
//!
//! A [`Trial`] follows assumptions through a [`CandidateGraph`] and keeps the reason for each fact. A quick pass finds which
//! assumptions fail; the best are then run again with care, and only what their conclusion needs becomes a line.

mod account;
mod cheapest_first;
mod derivation;
mod find;
mod graph;
mod nest;
mod patterns;
mod sizes;
mod survey;
mod table;
mod tell;
mod through;
mod trail;
mod trial;

pub(in crate::logic) use find::{forcing_chain, forcing_net, nested_net};
pub(crate) use graph::{Block, CandidateGraph, Id, Rival};
pub(crate) use sizes::{Claim, Sizes};
pub(crate) use survey::Survey;
pub(in crate::logic) use through::constraint_chain;
pub(crate) use trial::{Method, Reach, Trial};
