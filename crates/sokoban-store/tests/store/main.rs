//! The store's tests. All but those of `disk` run on each storage.

#![expect(clippy::duplicate_mod, reason = "each is built for both storages")]

mod disk;
mod folder;

#[path = "."]
mod on_disk {
    mod archives;
    mod attempts;
    mod backups;
    mod drafts;
    mod editing;
    mod index;
    mod level_files;
    mod records;
    mod released_formats;
    mod settings;
    mod storage;
    mod wins;

    fn folder() -> crate::folder::Folder {
        crate::folder::Folder::on_disk()
    }
}

#[path = "."]
mod in_memory {
    mod archives;
    mod attempts;
    mod backups;
    mod drafts;
    mod editing;
    mod index;
    mod level_files;
    mod records;
    mod released_formats;
    mod settings;
    mod storage;
    mod wins;

    fn folder() -> crate::folder::Folder {
        crate::folder::Folder::in_memory()
    }
}
