//! What a terminal can do, judged by its environment. Nothing is asked of it, so nothing waits for an answer.

use crate::ui::{Capabilities, Depth, Lang};

/// `variable` looks up the environment: this process's, or the one that an SSH client sent.
pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Capabilities {
    let first_of = |names: &[&str]| {
        let value = names.iter().filter_map(|name| variable(name)).find(|value| !value.is_empty());
        value.unwrap_or_default().to_lowercase()
    };
    let is_utf8 = first_of(&["LC_ALL", "LC_CTYPE", "LANG"]).replace('-', "").contains("utf8");
    let is_korean = first_of(&["LC_ALL", "LC_MESSAGES", "LANG"]).split(['_', '-', '.']).next() == Some("ko");
    let term = first_of(&["TERM"]);
    let is_rich =
        ["256", "direct", "kitty", "alacritty", "foot", "ghostty", "wezterm"].iter().any(|name| term.contains(name));
    let has_true_colour = matches!(first_of(&["COLORTERM"]).as_str(), "truecolor" | "24bit");
    // tmux may call itself `screen` too, but never with a dot, and it sets no STY.
    let is_gnu_screen = term.starts_with("screen.") || (term.starts_with("screen") && variable("STY").is_some());
    let depth = match term.as_str() {
        _ if !first_of(&["NO_COLOR"]).is_empty() => Depth::None,
        // GNU screen passes the variable on, and not the colours.
        _ if has_true_colour && !is_gnu_screen => Depth::True,
        _ if has_true_colour || is_rich => Depth::Indexed,
        "dumb" | "vt100" | "vt102" | "vt220" => Depth::None,
        _ => Depth::Sixteen,
    };
    Capabilities {
        locale: if is_korean && is_utf8 { Lang::Ko } else { Lang::En },
        forced_lang: None,
        ascii: !is_utf8,
        // GNU screen on the console calls itself `screen.linux`.
        is_linux_console: term.split(['-', '.']).any(|part| part == "linux"),
        depth,
        mouse_costs_esc: is_gnu_screen,
        drops_modifier_keys: false,
        is_slow: false,
        reports_releases: false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect_in(environment: &str) -> Capabilities {
        detect(|name| environment.split(' ').find_map(|pair| Some(pair.strip_prefix(name)?.strip_prefix('=')?.into())))
    }

    #[test]
    fn gnu_screen_is_told_from_tmux() {
        let environments =
            ["TERM=screen STY=1.a", "TERM=screen.xterm-256color", "TERM=screen-256color", "TERM=xterm STY=1.a"];
        assert_eq!(environments.map(|environment| detect_in(environment).mouse_costs_esc), [true, true, false, false]);
    }

    #[test]
    fn the_linux_console_is_known_by_each_of_its_names() {
        let terms = ["linux", "linux-16color", "screen.linux", "xterm"];
        assert_eq!(terms.map(|term| detect_in(&format!("TERM={term}")).is_linux_console), [true, true, true, false]);
    }

    #[test]
    fn the_environment_decides_language_symbols_and_colours() {
        for (environment, expected) in [
            ("LANG=ko_KR.UTF-8 TERM=xterm-256color", (Lang::Ko, false, Depth::Indexed)),
            ("LANG=ko_KR.UTF-8 LC_ALL=C TERM=xterm", (Lang::En, true, Depth::Sixteen)),
            ("LANG=ko_KR.eucKR TERM=xterm COLORTERM=truecolor", (Lang::En, true, Depth::True)),
            ("TERM=screen STY=1.a COLORTERM=24bit", (Lang::En, true, Depth::Indexed)),
            ("LANG=kok_IN.utf8 LC_ALL= TERM=xterm-256color NO_COLOR=1", (Lang::En, false, Depth::None)),
        ] {
            let found = detect_in(environment);
            assert_eq!((found.locale, found.ascii, found.depth), expected, "{environment}");
        }
    }
}
