fn main() {
    // `include_dir!` does not notice files that are added or removed.
    println!("cargo::rerun-if-changed=content");
    println!("cargo::rerun-if-changed=assets/locales");
}
