//! Lists the folders, so that adding a language takes no code.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=.");
    let mut folders = vec![PathBuf::from("./en")];
    if cfg!(feature = "translations") {
        let is_translation = |folder: &PathBuf| folder.join("engine").is_dir() && !folder.ends_with("en");
        folders.extend(sorted_entries(Path::new("."))?.into_iter().filter(is_translation));
    }
    let mut languages = Vec::new();
    for folder in &folders {
        let tag = folder.file_name().unwrap_or_default().to_string_lossy();
        languages.push((tag, messages(folder)?));
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    fs::write(out.join("languages.rs"), format!("&{languages:?}"))
}

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// A language's files as one. The comments are left out, since the browser downloads the English ones with the engine.
fn messages(folder: &Path) -> io::Result<String> {
    let mut files = sorted_entries(&folder.join("engine"))?;
    files.extend(cfg!(feature = "command-line").then(|| folder.join("cli.ftl")));
    let mut messages = String::new();
    for file in files.iter().filter(|file| file.is_file() && file.extension().is_some_and(|end| end == "ftl")) {
        for line in fs::read_to_string(file)?.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            messages.extend([line, "\n"]);
        }
    }
    Ok(messages)
}
