//! The picture of each card and ending: its sprite in `art/zombie`, and its fallback line art.

use std::sync::LazyLock;

use crate::ui::{
    Ink,
    art::{Picture, Sheet, sprite},
};

/// The pictures that only the campaign's content names.
static CAMPAIGN: LazyLock<Sheet> = LazyLock::new(|| {
    Sheet::read(concat!(
        include_str!("../../../../art/campaign/home.sheet"),
        include_str!("../../../../art/campaign/streets.sheet"),
        include_str!("../../../../art/campaign/town.sheet"),
        include_str!("../../../../art/campaign/outskirts.sheet"),
    ))
});

macro_rules! pictures {
    ($($name:ident: $file:literal, $ink:ident, [$($row:literal)*])*) => {
        $(pub const $name: Picture = Picture { sprite: sprite!("zombie/", $file), lines: &[$($row),*], ink: Ink::$ink };)*
        const ALL: &[(&str, Picture)] = &[$(($file, $name)),*];
    };
}

/// Looks up a picture by its file's name or its id in a sheet, which is how content refers to it.
pub fn named(id: &str) -> Option<Picture> {
    ALL.iter().find(|(name, _)| *name == id).map(|(_, picture)| *picture).or_else(|| CAMPAIGN.picture(id, Ink::Good))
}

pub fn map() -> Picture {
    CAMPAIGN.picture("map", Ink::Dim).unwrap_or(CITY)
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
    DOG: "dog", Good, [
        r"   /\   /\          "
        r"  (  \_/  )         "
        r"   ) o o (       )) "
        r"   \ (_) /______//  "
        r"    `-U-|  )))   )  "
        r"________|_|_|__|_|__"
    ]
    GIRL: "girl", Good, [
        r" /    .---.    /   /"
        r"   / / ,,, \     /  "
        r"  __ \(o.o)/  /     "
        r" |[]|/  :  \    /   "
        r" |__/___:___\ /    /"
        r"______|_|_|_________"
    ]
    DOCTOR: "doctor", Good, [
        r"     .-@-.      _   "
        r"    (/~~~\)   _| |_ "
        r"    (-O-O-)  |_   _|"
        r"   __\ - /__   |_|  "
        r"  / |(\_/)| \       "
        r" |  |*o| .|  |      "
    ]
    MECHANIC: "mechanic", Good, [
        r" (\_/)  .-----.     "
        r"  \ /  =(O)=(O)=\   "
        r"  | |   ( o o ) ))  "
        r"  (=)\  _\_-_/_     "
        r"  |_|\\/ |___| \    "
        r"      \_|| U ||_|   "
    ]
    LENDER: "lender", Good, [
        r"      .-----.       "
        r"     (  ^ ^  )      "
        r"    (  \___/  )     "
        r"  {{{{`-----'}}}}   "
        r" /  {{ .---.---. \  "
        r"(___(_=|$==|==$|=_) "
    ]
    THIEF: "thief", Good, [
        r"      .-^-.       ( "
        r"     / ___ \        "
        r"    | |>_>| |  _\/_ "
        r"    | \###/ | /    \"
        r"   /`--\#/--'\\    /"
        r"__/_|___'___|_`--'__"
    ]
    BROTHER: "brother", Good, [
        r"      ,\\|//,#######"
        r"      |    ::|######"
        r"      ( o  :*)######"
        r"       \ _-:/#######"
        r"     __[=*==]__#####"
        r"    /     :::::\####"
    ]
    RAIDERS: "raiders", Good, [
        r"  )                 "
        r" ( )  .|||.   .-.  |"
        r" \_/  |> <|  |o=o| |"
        r"  |   \|||/   \#/  |"
        r" (=)__/\ /\\ /| |\_+"
        r"  |    | X | ||_||  "
    ]
    CHOIR: "choir", Good, [
        r"         /\         "
        r"  /\    /..\    /\  "
        r" /..\  ( () )  /..\ "
        r" \()/  /`--'\  \()/ "
        r" / ,\ /   ,  \ / ,\ "
        r"/__i_|____i___|__i_\"
    ]
    MIRROR: "mirror", Good, [
        r"  .==============.  "
        r"  |\   .----. _/ |  "
        r"  | \ | o  @,|/  |  "
        r"  |--* \ _ /\|   |  "
        r"  | / \ `---'    |  "
        r"  '=============='  "
    ]
    SERGEANT: "sergeant", Good, [
        r"    ___.---.    |   "
        r"   (______*_)   |   "
        r"    )|o  o/|(  |H|  "
        r"    ( \ -- /)  |H|= "
        r"   .--'\__/'--(=)|  "
        r"  |>>|  ::    /__\  "
    ]
    NEIGHBOUR: "neighbour", Good, [
        r"      .@@@@@.       "
        r"     @@ ^ ^ @@      "
        r"      ( \_/ )   === "
        r"    .-'\___/'-.|   |"
        r"   / |   :   |_|JAM|"
        r"  (__|[] : []| '---'"
    ]
    RADIO: "radio", Good, [
        r"(( o ))             "
        r"   |    .----.      "
        r" .-|----'----'--. _ "
        r" | [.:.:.|.:.:] |(_ "
        r" | ====  (/) (o)| | "
        r"_|______________|(__"
    ]
    LAB: "lab", Good, [
        r"  o .        []     "
        r"  |o|        ||\    "
        r"  | |   _    || )   "
        r" /~~~\ | |  _\/_|   "
        r"/ o . \|~|   __/|   "
        r"\_____/(_)_[_____]__"
    ]
    BARRICADE: "barricade", Good, [
        r"  .--------------.  "
        r"[o======\|||/=====o]"
        r"  | o o  \ /     |  "
        r"[o=\|||/==========o]"
        r"  | \ /    o o   |  "
        r"[o================o]"
    ]
    MARKET: "market", Good, [
        r"  ________________  "
        r" /_/_/_/_||_\_\_\_\ "
        r" | (_)    _    (_)| "
        r" |  '   _[_]_   ' | "
        r" |_____[_][_]_[]__| "
        r" |_|__|__|__|__|__| "
    ]
    SUBWAY: "subway", Good, [
        r"   .-''''''''''-.   "
        r"  /  .--------.  \  "
        r" |   |[__][oo]|   | "
        r" |   |(*)==( )|   | "
        r"_|___'-/----\-'___|_"
        r"      /------\      "
    ]
    BOAT: "boat", Good, [
        r"  v          .-.    "
        r"     ____   ( ^ )   "
        r"    /||||\   /|\|   "
        r" \__|____|___/_\|_/ "
        r"~~\_____________|/~~"
        r"  ~~  ~~~   ~~  | ~ "
    ]
    GARDEN: "garden", Good, [
        r"   \|/   \|/   -(_)-"
        r"  (_)|  ,-|(_)   _  "
        r"   \|(_)(_)|/   |:| "
        r"  __|_____|___  |:| "
        r" |____________|_|:|_"
        r"=|____________|====="
    ]
    FIRE: "fire", Good, [
        r"     (  ) (   ) .   "
        r"  . ( )(/\ )(\ )    "
        r"    |\/\/\/\/\|  .  "
        r"   (|[] () [] |)    "
        r"    |() [] () |     "
        r"____|___|^|___|_____"
    ]
    STORM: "storm", Good, [
        r" .--(    ).-(   )-. "
        r"(______ __ ________)"
        r" / /   /_/_  / / /  "
        r"/ /\ /  /_/ /  /\ / "
        r" /__\   /  ___/__\  "
        r"_|[]|_____|::||[]|__"
    ]
    GATE: "gate", Good, [
        r" /___\  . - '       "
        r" | (O)<      _      "
        r" |___|  ' - (_) HALT"
        r" |\ /|      /|\     "
        r" | X |[o]=/=/=/=/=/="
        r"_|/_\|_|____/_\____|"
    ]
    AIRDROP: "airdrop", Good, [
        r"     .-''''''-.     "
        r"    /_/_/__\_\_\    "
        r"     \  \  /  /     "
        r" __   \_|__|_/   _  "
        r"(__)   | ++ |   (_) "
        r"       |____|       "
    ]
    AMBULANCE: "ambulance", Good, [
        r"      \ | /    ( ) /"
        r"  _____(_)___   ) | "
        r" |   _|_  |[x\__/\| "
        r" |    |   |      <| "
        r" |________|_____/\| "
        r"___(o)______(o)_.,|_"
    ]
    WORKSHOP: "workshop", Good, [
        r"| [==] . \_/ . [O] |"
        r"|. ||  .  |  . | > |"
        r"|  ||  . (_) . |>  |"
        r"|_[=][=]+____==--__|"
        r" ||==============|| "
        r" ||    [_==_]    || "
    ]
}
