//! The picture of each card and ending: its sprite in `art/zombie`, and the line art that stands in for it.

use crate::ui::{
    Ink,
    art::{Picture, sprite},
};

macro_rules! pictures {
    ($($name:ident: $file:literal, $ink:ident, [$($row:literal)*])*) => {
        $(pub const $name: Picture = Picture { sprite: sprite!("zombie/", $file), lines: &[$($row),*], ink: Ink::$ink };)*
    };
}

pictures! {
    BACK: "back", Dim, [
        r"/\/\/\/\/\/\/\/\/\/\"
        r"\/\/\/\ .--. /\/\/\/"
        r"/\/\/\/ (oo) \/\/\/\"
        r"\/\/\/\ |==| /\/\/\/"
        r"/\/\/\/      \/\/\/\"
        r"\/\/\/\/\/\/\/\/\/\/"
    ]
    CITY: "city", Good, [
        r"  __       .--.   ( "
        r" |::| ___  |::|     "
        r" |::||: :|_|::|___  "
        r" |::||: :|:|::|: :| "
        r"x-x-x-x-x-x-x-x-x-x-"
        r"|  |  KEEP OUT |  | "
    ]
    CORPSE: "corpse", Good, [
        r"        ,   .       "
        r"   .-.    '    .--. "
        r"  (x x)       /|__|\"
        r"  _)=(___     |[  ]|"
        r" / |    |\___ |____|"
        r"~~~~~~~~~~~~~~~~~~~~"
    ]
    SOLDIER: "soldier", Good, [
        r"    .---.           "
        r"   /_____\          "
        r"    (o -)     .---. "
        r"   /|:::|\__  | + | "
        r"  (_|:::|__=) '---' "
        r"____/_/\_\__________"
    ]
    SURGERY: "surgery", Good, [
        r"      \  |  /       "
        r"       (___)        "
        r"   _            )   "
        r"  | |  ====--  (_)  "
        r" .|_|__________| |. "
        r"  ||             || "
    ]
    CONVOY: "convoy", Good, [
        r"              ____  "
        r"  ____      _|_[]_|="
        r"_|_[]_|==  |_*_____|"
        r"|_*_____|   (o)(o)  "
        r" (o)(o)  . .  .  .  "
        r"== == == == == == =="
    ]
    PUDDLE: "puddle", Good, [
        r"  |=|               "
        r"  |_|__             "
        r"      :      o      "
        r"   .--:---o----.    "
        r"  (  ~~  (x)  ~ )   "
        r"   '-._______.-'    "
    ]
    TRUCK: "truck", Good, [
        r"           \ | /    "
        r"  __________[_]_    "
        r" |          |[] \_  "
        r"=|  RESCUE  |_____| "
        r"=|__________|_____] "
        r"   (o)(o)     (o)   "
    ]
    PHARMACY: "pharmacy", Good, [
        r" .----------------. "
        r" |   [+]  OPE_    | "
        r" |----------------| "
        r" | i  () i  /\  i | "
        r" | () i    /  \() | "
        r"_|________/____\__|_"
    ]
    STRANGER: "stranger", Good, [
        r"  .--------.        "
        r"  |   .-.  |  knock "
        r"  |  (o o) |        "
        r"  |  /| |\ | knock  "
        r"  |   | | o|        "
        r"__|___/_\__|________"
    ]
    PANTRY: "pantry", Good, [
        r" |  _   _    __   | "
        r" | |_| |_|  (__)  | "
        r" |================| "
        r" |  __  * .  _  * | "
        r" | (__) .*  |_|.  | "
        r" |================| "
    ]
    TOWER: "tower", Good, [
        r"    ((  (o)  ))     "
        r"        /|\         "
        r"       /-+-\        "
        r"      /\ | /\       "
        r"     /--\|/--\  _   "
        r"____/____|____\|_|__"
    ]
    HORDE: "horde", Good, [
        r"   o_   o_    o_    "
        r" o_|  o_|  o_/|  o_ "
        r"/|/ \/|/ \/|  |\/|  "
        r"/ \ o_/ \o_ \o_ / \ "
        r"   /|   /|  /|      "
        r"___/_\__/_\_/_\_____"
    ]
    SHELTER: "shelter", Good, [
        r"          )         "
        r"     ____||____     "
        r"    /__________\    "
        r"    | ><  __ ><|    "
        r"    |    |  |  |    "
        r"____|____|_o|__|____"
    ]
    DEATH: "death", Bad, [
        r"      .----.        "
        r"     /  ++  \       "
        r"     | R.I.P|   ,   "
        r"  ,  |      |  \|/  "
        r"_\|/_|______|___|___"
    ]
    TURNED: "turned", Bad, [
        r"       .---.        "
        r"      ( O x )       "
        r"       |vvv|___,,   "
        r"      /|:::|___,,   "
        r"_______/__\_\_______"
    ]
    CURED: "cured", Good, [
        r"   *    [==]    .   "
        r"     .  |  |  *     "
        r"       / ~~ \       "
        r"  *   /  ++  \   *  "
        r"     (________)     "
    ]
    RESCUED: "rescued", Good, [
        r"  -------+-------   "
        r" x    ___|___       "
        r" \\__/  +  [_\      "
        r"  '--\________)     "
        r"      _|____|__/    "
    ]
    SURVIVED: "survived", Good, [
        r"     \   |   /      "
        r"   -   .---.   -    "
        r"  __  /     \   __  "
        r" |::|/       \ |::| "
        r"_|::|___\o/____|::|_"
    ]
    GAVE_UP: "gave-up", Warn, [
        r"         (          "
        r"          )         "
        r"        .|.         "
        r"        | |         "
        r"     ___|_|___      "
    ]
}
