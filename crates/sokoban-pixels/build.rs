//! Gives the Windows program its icon and its name.

fn main() {
    const ICON: &str = "icon.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let mut resource = winresource::WindowsResource::new();
        resource.set_icon(ICON);
        resource.set("FileDescription", "Sokoban");
        resource.set("ProductName", "Sokoban");
        // Not every toolchain has a resource compiler, and the game plays without.
        if let Err(error) = resource.compile() {
            println!("cargo::warning=the program will have no icon: {error}");
        }
    }
}
