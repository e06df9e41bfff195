//! The sprites of each boss and its lair in `art/raid`, and the fallback line art: calm, hurt and gloating.

use crate::{
    games::raid::rules::Species,
    ui::{
        Ink,
        art::{Picture, Sprite, sprite},
    },
};

type Art = &'static [&'static str];

pub struct Portrait {
    pub sprite: Sprite,
    pub lair: Sprite,
    pub ink: Ink,
    pub calm: Art,
    pub hurt: Art,
    pub gloating: Art,
}

/// Builds a portrait from three poses written side by side, which is the easiest way to draw them.
macro_rules! poses {
    ($file:literal, $ink:expr; $($calm:literal $hurt:literal $gloating:literal)*) => {
        Portrait {
            sprite: sprite!("raid/", $file),
            lair: sprite!("raid/", $file, "-lair"),
            ink: $ink,
            calm: &[$($calm),*],
            hurt: &[$($hurt),*],
            gloating: &[$($gloating),*],
        }
    };
}

#[rustfmt::skip]
pub fn portrait(species: Species) -> Portrait {
    match species {
        Species::Demon => poses! { "demon", Ink::Magic;
            r"   (\          /)   "  r" * (\          /)   "  r"HA (\          /) HA"
            r"    \\.------.//    "  r"    \\.------.//  * "  r"    \\.------.//    "
            r"     | \o  o/ |     "  r"     |  >  <  |     "  r"\|/  | \^  ^/ |  \|/"
            r"  ___|  /VV\  |___  "  r"  ___|  (~~)  |___  "  r" |___| \VVVV/ |___| "
            r" /   \________/   \ "  r" /   \___//___/   \ "  r"     \________/     "
            r"/|\  |   ||   |  /|\"  r"/|\  |  //|   | */|\"  r"     |   ||   |     "
        },
        Species::Slime => poses! { "slime", Ink::Good;
            r"        .--.        "  r"    o          .    "  r"  ~   .------.   ~  "
            r"     .-'    '-.     "  r"  .    .----.    o  "  r"    .'  ^  ^  '.    "
            r"    /  O    O  \    "  r"   .--' >  < '--.   "  r"   /   \____/   \   "
            r"   |     __     |   "  r"  /      ~~      \  "  r"  |   o   .   o  |  "
            r"  (_  o      .  _)  "  r" (_  o        .  _) "  r" (_    +--|     _)  "
            r"    '~~~~~~~~~~'    "  r"'~~~~~~~~~~~~~~~~~~'"  r"   '~~~~~~~~~~~'    "
        },
        Species::Crab => poses! { "crab", Ink::Warn;
            r" (\/)          (\/) "  r"   *            *   "  r"(\ /)  snip!   (\ /)"
            r"  \\   o    o   //  "  r"(\/)   x    x   (\/)"  r"  ||   ^    ^   ||  "
            r"   \\__|____|__//   "  r"  \\___/____\___//  "  r"   \\__|____|__//   "
            r"   /  [==][==]  \   "  r"   /  [=/ /==]  \   "  r"   /  [==][==]  \   "
            r"  /\____ww______/\  "  r"  /\____oo______/\  "  r"  /\___\ww/_____/\  "
            r" / / /        \ \ \ "  r"_/_/_/        \_\_\_"  r" / / /        \ \ \ "
        },
        Species::Wraith => poses! { "wraith", Ink::Accent;
            r"       .----.       "  r"    .  .- --.   .   "  r"  ooo  .----.  ooo  "
            r"      / .--. \      "  r"      / .- . \      "  r" \\   / .--. \   // "
            r"     | | oo | |     "  r"  .  | : >< : |  .  "  r"  \\ | | ^^ | | //  "
            r"  ,--'  \__/  '--,  "  r"  ,- '  \()/  ' -,  "  r"   \\'  \\//  '//   "
            r" '''\          /''' "  r" ' '\  .    .  /' ' "  r"    \          /    "
            r"     \/\/\/\/\/     "  r"     \ \/  /\ /     "  r"     \/\/\/\/\/     "
        },
        Species::Golem => poses! { "golem", Ink::Warn;
            r"      .______.      "  r"   .  .__  __.  ,   "  r"[##]  .______.  [##]"
            r"      | [][] |      "  r"      | -/\- |      "  r"|  |  | /\/\ |  |  |"
            r" .____|_====_|____. "  r" .____|_=/\=_|____. "  r"|__|__|_\__/_|__|__|"
            r" |  |   _/\_   |  | "  r" |  |  \_/\_ / |  | "  r"    |   _/\_   |    "
            r" [##]|__\__/__|[##] "  r" [##]|__/__\__|[##] "  r"     |__\__/__|     "
            r"     [__]  [__]     "  r"  o. [__]  [__] .o  "  r"     [__]  [__]     "
        },
        Species::Dragon => poses! { "dragon", Ink::Bad;
            r"  /\    /\__/\    /\  "  r"     *  /\__/\  *     "  r"/\  /\  /\__/\  /\  /\"
            r" /  \  ( \  / )  /  \ "  r"  __   ( >  < )   __  "  r"\ \/  \( ^  ^ )/  \/ /"
            r"/ /\ \__\ oo /__/ /\ \"  r" /  \___\ oo /___/  \ "  r" \ /\ \_\ oo /_/ /\ / "
            r"\/  \/  /vvvv\  \/  \/"  r"/ /\/   /~~~~\   \/\ \"  r"  '  \/ /V  V\ \/  '  "
            r"       ( |==| )__     "  r"\/     ( |//| )__   \/"  r"     ( ) )()( ( )     "
            r"       /_/  \_\ \\__> "  r"      _/_/  \_\_\\__  "  r"    ( ( ( )( ) ) )    "
        },
    }
}

#[rustfmt::skip]
pub const EMBLEM: Art = &[
    r"          (\      /) ",
    r"           \\.--.//  ",
    r"   O  /     |o  o|   ",
    r" [/|\+     _|/VV\|_  ",
    r"   |      / \____/ \ ",
    r"__/_\____/|\_|__|_/|\",
];

#[rustfmt::skip]
pub const VICTORY: Picture = Picture { sprite: sprite!("raid/victory"), ink: Ink::Good, lines: &[
    r"  *   ._______.   * ",
    r"    (_|   *   |_)   ",
    r"  .    \     /    . ",
    r"        '. .'       ",
    r"       __|_|__      ",
] };

pub const HERO: Sprite = sprite!("raid/hero");
