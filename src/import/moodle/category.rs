//! Moodle's paths of categories, such as `$course$/top/Physics`.

/// The last part of `path`, or nothing when that is one of Moodle's roots. A double slash is a slash inside a name.
pub fn name_of(path: &str) -> String {
    // A NUL, which imported text never has, stands for those slashes while the path is split.
    let guarded = path.replace("//", "\0");
    let last_part = guarded.rsplit('/').next().unwrap_or_default();
    let name = last_part.trim().replace('\0', "/");
    let is_root = name == "top" || (name.starts_with('$') && name.ends_with('$'));
    if is_root { String::new() } else { name }
}
