//! Where a document goes. A file appears whole or not at all.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use tempfile::NamedTempFile;

use crate::output::{has_extension, refuse_overwriting};

/// A file, or else standard output.
pub struct Target(Option<PathBuf>);

impl Target {
    /// Fails before any work is done if the file is an input or cannot be made.
    pub fn new(path: Option<&Path>, inputs: &[PathBuf]) -> Result<Self> {
        let path = path.filter(|&path| path != Path::new("-"));
        refuse_overwriting(path, inputs)?;
        if let Some(path) = path {
            ensure!(!path.is_dir(), "{}: it is a folder", cannot(path));
            if !is_device(path) {
                draft(path).with_context(|| cannot(path))?;
            }
        }
        Ok(Self(path.map(Path::to_owned)))
    }

    pub fn is_standard_output(&self) -> bool {
        self.0.is_none()
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        has_extension(self.0.as_deref(), extension)
    }

    pub fn write(&self, document: &[u8]) -> Result<()> {
        let Some(path) = &self.0 else {
            let written = io::stdout().write_all(document).and_then(|()| io::stdout().flush());
            return written.context("cannot write standard output");
        };
        replace(path, document).with_context(|| cannot(path))
    }
}

fn cannot(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// A pipe or a device is written to, never replaced.
fn is_device(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

fn replace(path: &Path, document: &[u8]) -> io::Result<()> {
    if is_device(path) {
        return OpenOptions::new().write(true).open(path)?.write_all(document);
    }
    let (mut file, destination) = draft(path)?;
    file.as_file_mut().write_all(document)?;
    file.as_file().sync_all()?;
    file.persist(destination).map(drop).map_err(|failure| failure.error)
}

/// A temporary file beside the one that `path` leads to, and that file's own path.
fn draft(path: &Path) -> io::Result<(NamedTempFile, PathBuf)> {
    let destination = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = destination.parent().unwrap_or(Path::new("."));
    let create = |name: &Path| OpenOptions::new().write(true).create_new(true).open(name);
    let file = tempfile::Builder::new().prefix(".ninefold-").make_in(folder, create)?;
    if let Ok(old) = fs::metadata(&destination) {
        // Renaming would get round a file that may not be written to.
        OpenOptions::new().write(true).open(&destination)?;
        file.as_file().set_permissions(old.permissions())?;
    }
    Ok((file, destination))
}
