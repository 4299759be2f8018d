//! Keeping the process within `--memory` when several threads take turns with it.

/// Makes large blocks go back to the system when they are freed.
///
/// glibc otherwise learns to keep them for the thread that freed them, where a search on another
/// thread cannot use them: `--memory 40 --jobs 2` then takes 43 MiB, and with this 38.
pub fn return_freed_memory() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code)]
    // SAFETY: it takes no pointer, and only pins a setting to the value that it starts with.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10);
    }
}
