fn main() -> std::process::ExitCode {
    ludoteca::run()
}
