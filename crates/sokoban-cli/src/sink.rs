//! Levels on their way into OUT. A file that is among the input only ever gains.

use std::path::Path;

use anyhow::{Context, Result, bail};
use sokoban_format::{Collection, Entry, Writer};
use sokoban_play::counted;
use sokoban_store::{Disk, LevelWriter, Merge, Merged, rescue};

use crate::out_file::OutFile;
use crate::source::Overlap;
use crate::streams::{StandardOutput, output_failure, tell};

/// One writing of OUT. Unless that is a stream, nothing changes until it is finished.
pub struct Sink<'a> {
    out: OutFile<'a>,
    way: Way,
    levels: usize,
    /// How many levels lose their notes and moves to the format.
    thinned: usize,
}

enum Way {
    Stream(Writer<StandardOutput>),
    Replace(LevelWriter),
    Merge(Merge),
}

impl<'a> Sink<'a> {
    pub fn begin(out: OutFile<'a>, header: &Collection, overlap: Overlap) -> Result<Self> {
        let way = match (out.file(), overlap) {
            (None, _) => Way::Stream(Writer::new(StandardOutput, out.format, header)),
            (Some(path), Overlap::None) => {
                Way::Replace(LevelWriter::create(&Disk, path, out.format, header)?)
            }
            (Some(_), Overlap::Part | Overlap::Whole) => Way::Merge(Merge::default()),
        };
        Ok(Self {
            out,
            way,
            levels: 0,
            thinned: 0,
        })
    }

    /// Adds a level. If OUT has it at `index_in_out`, only its move lists are news.
    pub fn add(&mut self, mut entry: Entry, index_in_out: Option<usize>) -> Result<()> {
        self.levels += 1;
        if !self.out.format.holds_notes_and_moves() {
            self.thinned +=
                usize::from(!entry.notes().is_empty() || !entry.move_lists().is_empty());
            entry = entry.with_notes("");
            entry.retain_move_lists(|_| false);
        }
        match (&mut self.way, index_in_out) {
            (Way::Stream(writer), _) => writer.write(&entry).map_err(output_failure)?,
            (Way::Replace(writer), _) => writer.write(&entry)?,
            (Way::Merge(merge), Some(index)) => merge.add_own(index, entry),
            (Way::Merge(merge), None) => merge.add(entry),
        }
        Ok(())
    }

    /// Ends the writing, and returns a sentence about it.
    pub fn finish(self) -> Result<String> {
        let out = self.out;
        let mut summary = format!("wrote {} to {out}", counted(self.levels, "level"));
        match self.way {
            Way::Stream(writer) => writer.finish().map(|_| ()).map_err(output_failure)?,
            Way::Replace(writer) => writer.finish()?,
            Way::Merge(merge) => {
                let merged = merge_into(merge, out.path)?;
                let (added, all) = (counted(merged.added, "level"), merged.collection.len());
                summary = format!("updated {out} in place: {added} added, {all} in all");
            }
        }
        if self.thinned > 0 {
            let (format, levels) = (out.format, counted(self.thinned, "level"));
            tell(format_args!(
                "warning: {format} has no place for the notes and solutions of {levels}"
            ));
        }
        Ok(summary)
    }
}

/// Moves that cannot go into the file are kept beside it.
fn merge_into(merge: Merge, path: &Path) -> Result<Merged> {
    let (homeless, cause) = match merge.write_into(&Disk, path) {
        Ok(merged) if merged.homeless.is_empty() => return Ok(merged),
        Ok(merged) => {
            let (path, levels) = (path.display(), counted(merged.homeless.len(), "level"));
            let cause = format!("{path} has lost or changed {levels} since it was read");
            (merged.homeless, cause)
        }
        Err(cause) => match merge.into_solved() {
            solved if solved.is_empty() => return Err(cause.into()),
            solved => (solved, cause.to_string()),
        },
    };
    let kept = rescue(&Disk, path, homeless).context(cause.clone())?;
    bail!("{cause}; the solutions are kept in {}", kept.display())
}
