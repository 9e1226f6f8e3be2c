fn main() {
    // `include_dir!` does not notice files that are added or removed.
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=assets/locales");
    println!("cargo::rerun-if-changed=assets/kinds");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows") {
        println!("cargo::rerun-if-changed=packaging/ludoteca.ico");
        let mut resources = winresource::WindowsResource::new();
        resources.set_icon("packaging/ludoteca.ico").set("ProductName", "Ludoteca").set("FileDescription", "Ludoteca");
        resources.compile().expect("the icon needs windres or the Windows SDK");
    }
}
