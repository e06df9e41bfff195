fn main() -> std::process::ExitCode {
    sampan::run()
}
