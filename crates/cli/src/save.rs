//! Writes a file that the user has named.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use sudoqed::text;

use crate::language::say;

/// An ordinary file is written beside its place and then renamed, so that a failure leaves the old one whole. A pipe, a
/// device or a link that leads nowhere yet is written through, and stays what it is.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = path.metadata().ok();
    if old.as_ref().map_or_else(|| path.is_symlink(), |old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    if let Some(old) = &old {
        // A rename asks only for the folder's permission, and not for the file's.
        if old.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, say(&text!("cli-read-only"))));
        }
        File::options().write(true).open(path)?;
    }
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made as any new file is, since a temporary one is private to its owner.
    let mut temporary = tempfile::Builder::new().make_in(folder, |temporary| File::create_new(temporary))?;
    if let Some(old) = old {
        temporary.as_file().set_permissions(old.permissions())?;
    }
    temporary.write_all(bytes)?;
    temporary.as_file().sync_all()?;
    temporary.persist(path).map(drop).map_err(|failure| failure.error)
}
