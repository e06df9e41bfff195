//! The shapes of the openers. Stored games depend on them, so an opener never changes.

use super::opener::Opener;

#[rustfmt::skip]
pub const OPENERS: &[Opener] = &[
    Opener { id: "tki", variations: &[
        &["...jjj....
           l..zzjs...
           lTTTzzssoo
           llTiiiisoo"],
        &[".......j..
           l..zz.sjjj
           lTTTzzssoo
           llTiiiisoo"],
    ] },
    Opener { id: "pco", variations: &[
        &["lll.....ss
           loo....sst
           joo...zztt
           jjj....zzt"],
    ] },
    Opener { id: "dt-cannon", variations: &[
        &["...jjj...i
           ....zjslli
           oo.zztssli
           oo.ztttsli",

          "..ll..i.z.
           ...looizz.
           jj.looizss
           j.....iss.
           jTTT......
           ..T.......
           ..........",

          "..T.......
           .TT.......
           ..........
           ..........
           ..T......."],
    ] },
    Opener { id: "mko", variations: &[
        &["s.....z..i
           ss...zz..i
           js...zlooi
           jjj.lllooi"],
        &["s.....zi..
           ss...zzi..
           js...zlioo
           jjj.lllioo"],
    ] },
    Opener { id: "albatross", variations: &[
        &["...zz....i
           sTTTzzjjji
           ssToolllji
           .s.ool...i"],
    ] },
    Opener { id: "hachispin", variations: &[
        &["......z...
           i....zz...
           i.jjjzTTT.
           illljooTss
           il...ooss."],
    ] },
    Opener { id: "pelican", variations: &[
        &[".....ll..i
           szzTTTlooi
           sszzTjlooi
           .s...jjj.i"],
    ] },
    Opener { id: "stickspin", variations: &[
        &["........s.
           i.......ss
           ijj...TTTs
           ijlllzzToo
           ijl...zzoo"],
    ] },
    Opener { id: "gamushiro", variations: &[
        &["s......i..
           ss....ti..
           js.zzttioo
           jjj.zztioo"],
    ] },
    Opener { id: "bt-cannon", variations: &[
        &["lll..s....
           lt...ss.oo
           ttt.zzsjoo
           iiii.zzjjj"],
    ] },
];
