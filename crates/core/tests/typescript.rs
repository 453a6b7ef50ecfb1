//! Keeps the JavaScript package's types equal to the Rust ones. `SUDOQED_UPDATE=1` rewrites them.

use std::collections::BTreeMap;

use sudoqed::{collection, diagnose, format, generate, logic, rating, render, search, verify};
use ts_rs::{TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../www/lib/types.d.ts");

/// Each named type that the visited ones lead to.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() && !self.0.contains_key(&T::ident()) {
            self.0.insert(T::ident(), format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl()));
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_package_declares_the_types_that_rust_serialises() {
    let mut all = Declarations::default();
    all.visit::<format::Collection>();
    all.visit::<format::WriteOptions>();
    all.visit::<search::SolveOptions>();
    all.visit::<search::Outcome>();
    all.visit::<search::CountOptions>();
    all.visit::<search::Count>();
    all.visit::<search::Candidates>();
    all.visit::<search::CoverOptions>();
    all.visit::<logic::LogicOptions>();
    all.visit::<logic::Explanation>();
    all.visit::<logic::HintOptions>();
    all.visit::<logic::Hint>();
    all.visit::<logic::ChainLink>();
    all.visit::<logic::ChainJudgement>();
    all.visit::<logic::TechniqueInfo>();
    all.visit::<rating::Rating>();
    all.visit::<collection::BackdoorOptions>();
    all.visit::<collection::Backdoors>();
    all.visit::<render::BookletOptions>();
    all.visit::<render::Description>();
    all.visit::<verify::Verdict>();
    all.visit::<diagnose::Diagnosis>();
    all.visit::<generate::GenerateOptions>();
    all.visit::<generate::Nearest>();
    let header = "// Generated from the Rust types by crates/core/tests/typescript.rs.\n".to_owned();
    let wanted = header + &all.0.into_values().collect::<String>().replace(" \n", "\n");
    if std::env::var_os("SUDOQED_UPDATE").is_some() {
        std::fs::write(FILE, &wanted).unwrap();
    }
    assert!(
        std::fs::read_to_string(FILE).unwrap() == wanted,
        "types.d.ts is stale: run this test with SUDOQED_UPDATE=1"
    );
}
