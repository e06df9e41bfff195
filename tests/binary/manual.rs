//! The manual is true of the program: its commands run, its links lead somewhere, and it names what `--help` names.

use std::{
    fs,
    path::{Path, PathBuf},
};

use crate::{EASY_RAID, WINNING_KEYS, support::*};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Every page, with its text.
fn pages() -> Vec<(PathBuf, String)> {
    let folders = ["", "docs", "docs/reference", "content", "art"].map(|folder| Path::new(ROOT).join(folder));
    let files = folders.iter().flat_map(|folder| fs::read_dir(folder).unwrap()).map(|entry| entry.unwrap().path());
    let pages = files.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

fn shell_lines(page: &str) -> impl Iterator<Item = &str> {
    page.split("```sh\n").skip(1).flat_map(|block| block.split("```").next().unwrap().lines())
}

fn opens_a_screen(line: &str) -> bool {
    let commands = ["sampan tetris", "sampan zombie", "sampan raid", "sampan replay watch"];
    commands.iter().any(|command| line.starts_with(command)) && !line.contains("--plain")
}

#[test]
fn every_command_that_the_manual_shows_runs() {
    let folder = Path::new(SAMPAN).parent().unwrap().display();
    let mut count = 0;
    for (path, page) in pages().into_iter().filter(|(_, page)| shell_lines(page).next().is_some()) {
        // Each page starts from a home with one finished game, and runs its commands in order.
        let home = Home::new().with("PATH", &format!("{folder}:/usr/bin:/bin"));
        let keys: String = WINNING_KEYS.chars().map(|key| format!("{key}\\n")).collect();
        let run = |line: &str| {
            let ran = home.command("sh -c").arg(line).output().unwrap();
            assert!(ran.status.success(), "{}: {line}\n{}", path.display(), String::from_utf8_lossy(&ran.stderr));
        };
        home.write("settings.toml", crate::NO_WAIT);
        run(&format!("printf '{keys}' | sampan {EASY_RAID} --plain"));
        for line in shell_lines(&page).filter(|line| cfg!(feature = "ssh") || !line.contains("sampan admin")) {
            let line = line.replace("/var/lib/sampan", ".local/share/sampan");
            if opens_a_screen(&line) {
                let arguments = line.strip_prefix("sampan").unwrap();
                let mut pty = Pty::start(&home, &format!("'{SAMPAN}'{arguments}"), (80, 24));
                pty.see("SAMPAN");
                pty.quit();
            } else {
                run(&line);
            }
            count += 1;
        }
    }
    assert!(count >= 25, "only {count} commands were found");
}

fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    words.replace(' ', "-").replace(|letter: char| !letter.is_alphanumeric() && letter != '-', "")
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    for (path, page) in pages() {
        let outside_code: String = page.split('`').step_by(2).collect();
        let links = outside_code.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("https:")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.parent().unwrap().join(file) };
            let text = fs::read_to_string(target).unwrap_or_else(|_| panic!("{}: {link}", path.display()));
            let has_it = text.lines().filter(|line| line.starts_with('#')).any(|line| anchor(line) == heading);
            assert!(heading.is_empty() || has_it, "{}: {link}", path.display());
        }
    }
}

#[cfg(feature = "ssh")]
#[test]
fn the_manual_and_the_manual_page_name_the_same_commands_and_options() {
    fn options_in(text: &str) -> std::collections::BTreeSet<&str> {
        let words = text.split(|letter: char| !letter.is_ascii_lowercase() && letter != '-');
        words.filter(|word| word.starts_with("--") && !word.trim_matches('-').is_empty()).collect()
    }
    let man_page = Home::new().run("man").out.replace("\\-", "-");
    let is_current = |(path, _): &(PathBuf, String)| !path.ends_with("CHANGELOG.md");
    let manual: String = pages().into_iter().filter(is_current).map(|(_, page)| page).collect();
    let [known, described] = [options_in(&man_page), options_in(&manual)];
    let missing: Vec<_> = known.difference(&described).collect();
    assert!(missing.is_empty(), "the manual lacks {missing:?}");

    // These belong to cargo, podman and the like, or to a command that only an arcade takes.
    let of_other_programs = "--bench --detach --git --lib --locked --merge --no-default-features --now --path --publish \
        --reference --release --tag --test --unit --volume";
    let unknown: Vec<_> = described.difference(&known).filter(|option| !of_other_programs.contains(*option)).collect();
    assert!(unknown.is_empty(), "the program lacks {unknown:?}");

    let commands = fs::read_to_string(Path::new(ROOT).join("docs/reference/commands.md")).unwrap();
    for title in man_page.lines().filter_map(|line| line.strip_prefix(".SS ")).filter(|title| !title.contains(' ')) {
        assert!(commands.contains(&format!("`sampan {title}`")), "the manual lacks {title}");
    }
}
