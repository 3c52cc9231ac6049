//! The landmarks as lists of shapes, from back to front.

use super::Part::{self, At, Disc, Glow, Line, Lit, Oval, Pair, Polygon};
use crate::puzzle::Scene;

pub fn of(scene: Scene) -> &'static [Part] {
    match scene {
        Scene::Hills => WINDMILL,
        Scene::Mesas => OASIS,
        Scene::Peaks => IGLOO,
        Scene::Sea => SUBMARINE,
        Scene::Volcano => CRATER,
        Scene::Summit => OBSERVATORY,
        Scene::Garden => BLOSSOM_TREE,
        Scene::Quarry => CRANE,
        Scene::Cave => CRYSTALS,
        Scene::Pond => FROG,
    }
}

const WHITE: u32 = 0xFFFFFF;
const INK: u32 = 0x23263A;
const RED: u32 = 0xE0553F;
const GOLD: u32 = 0xF7C325;
const LAMP: u32 = 0xFFDD7A;
const WOOD: u32 = 0x9A6238;
const DARK_WOOD: u32 = 0x6E4328;
const LEAF: u32 = 0x3F9A5C;

/// What a landmark stands on.
#[rustfmt::skip]
const fn island(top: u32, edge: u32, rock: u32, shade: u32) -> [Part; 4] {
    [
        Polygon(rock, &[(-90, -6), (-80, -22), (-58, -28), (-40, -36), (-12, -34), (8, -39), (38, -33), (60, -30), (80, -20), (90, -6)]),
        Polygon(shade, &[(-90, -6), (-80, -22), (-58, -28), (-40, -36), (-12, -34), (-30, -26), (-36, -6)]),
        Oval(edge, (0, -5), 93, 18),
        Oval(top, (0, 0), 92, 17),
    ]
}

const fn flower(petals: u32) -> [Part; 3] {
    [Line(LEAF, 2, &[(0, 0), (0, 8)]), Disc(petals, (0, 10), 4), Disc(GOLD, (0, 10), 2)]
}

#[rustfmt::skip]
const BUSH: &[Part] = &[
    Disc(LEAF, (-10, 8), 10), Disc(LEAF, (11, 7), 9), Disc(0x4FAE68, (0, 13), 13), Disc(0x6CC27C, (3, 17), 6),
];

#[rustfmt::skip]
const SAIL: &[Part] = &[
    Polygon(DARK_WOOD, &[(0, 14), (18, 14), (20, 62), (0, 62)]),
    Polygon(0xFFFBF0, &[(1, 16), (16, 16), (18, 60), (1, 60)]),
    Line(0xD8B892, 1, &[(1, 27), (16, 27)]), Line(0xD8B892, 1, &[(1, 38), (16, 38)]), Line(0xD8B892, 1, &[(1, 49), (17, 49)]),
    Line(DARK_WOOD, 4, &[(0, 0), (0, 63)]),
];

#[rustfmt::skip]
const WINDMILL: &[Part] = &[
    At((0, 0), 100, 0, &island(0x8FD06A, 0x5FAE55, 0xB98A5C, 0x9C7048)),
    Polygon(0xF0DFB0, &[(-8, 0), (8, 0), (22, -16), (-4, -17)]),
    At((-52, 2), 110, 0, BUSH),
    Line(WOOD, 2, &[(26, 13), (76, 11)]),
    Line(WOOD, 4, &[(44, 3), (44, 18)]), Line(WOOD, 4, &[(57, 3), (57, 18)]), Line(WOOD, 4, &[(70, 2), (70, 17)]),
    Polygon(RED, &[(-31, 2), (-19, 86), (19, 86), (31, 2), (16, -2), (-16, -2)]),
    Polygon(0xBF4233, &[(-31, 2), (-19, 86), (-10, 86), (-16, -2)]),
    Polygon(0xFFF1DA, &[(-27, 32), (-25, 42), (25, 42), (27, 32)]),
    Polygon(0x4A5578, &[(-25, 82), (-20, 98), (-10, 109), (0, 113), (10, 109), (20, 98), (25, 82)]),
    Polygon(DARK_WOOD, &[(-8, -2), (-8, 16), (-5, 22), (0, 24), (5, 22), (8, 16), (8, -2)]),
    Disc(0xFFF1DA, (0, 57), 8), Lit(&[Disc(LAMP, (0, 57), 5)]),
    At((0, 94), 100, 38, SAIL), At((0, 94), 100, 128, SAIL),
    At((0, 94), 100, 218, SAIL), At((0, 94), 100, 308, SAIL),
    Disc(DARK_WOOD, (0, 94), 7), Disc(GOLD, (0, 94), 3),
    At((-70, -6), 100, 0, &flower(WHITE)), At((-34, -12), 100, 0, &flower(0xF9A0B0)), At((48, -11), 100, 0, &flower(WHITE)),
];

#[rustfmt::skip]
const FROND: &[Part] = &[
    Polygon(LEAF, &[(0, 0), (10, 10), (24, 11), (35, 4), (41, -8), (28, -1), (14, 1)]),
    Polygon(0x62BC6C, &[(0, 0), (10, 10), (24, 11), (35, 4), (23, 6), (11, 5)]),
];

#[rustfmt::skip]
const OASIS: &[Part] = &[
    At((0, 0), 100, 0, &island(0xFBE0A6, 0xE8BC78, 0xA85A44, 0x8C4838)),
    Polygon(0xF9CB6B, &[(-22, 112), (52, 6), (-44, -2)]),
    Polygon(0xC9803E, &[(-22, 112), (-44, -2), (-86, 6)]),
    Line(0xE0A650, 2, &[(-38, 22), (35, 27)]), Line(0xE0A650, 2, &[(-34, 44), (21, 47)]), Line(0xE0A650, 2, &[(-30, 66), (6, 68)]),
    Lit(&[Polygon(0xFFF0B0, &[(-22, 112), (-5, 88), (-27, 86)]), Polygon(GOLD, &[(-22, 112), (-27, 86), (-37, 88)])]),
    Polygon(0x7A4430, &[(-12, 0), (-9, 22), (3, 22), (6, 2)]),
    Oval(WHITE, (38, -5), 32, 8), Oval(0x4FC0DC, (38, -5), 30, 7), Line(0xC8F2FA, 2, &[(26, -4), (40, -4)]),
    Line(WOOD, 8, &[(74, 2), (72, 30), (66, 58), (56, 86)]),
    Line(DARK_WOOD, 2, &[(70, 18), (76, 20)]), Line(DARK_WOOD, 2, &[(67, 38), (73, 40)]), Line(DARK_WOOD, 2, &[(63, 57), (68, 60)]),
    At((56, 88), 100, 0, &[Pair(&[At((0, 0), 80, 40, FROND), At((0, 0), 100, 0, FROND), At((0, 0), 90, -48, FROND)])]),
    Disc(DARK_WOOD, (52, 83), 4), Disc(DARK_WOOD, (61, 83), 4),
    Line(LEAF, 7, &[(-64, -5), (-64, 20)]), Line(LEAF, 5, &[(-73, 14), (-72, 6), (-56, 3), (-55, 10)]), Disc(0xF2698A, (-64, 24), 3),
];

#[rustfmt::skip]
const PINE: &[Part] = &[
    Line(DARK_WOOD, 7, &[(0, 2), (0, 16)]),
    Polygon(0x2F7A72, &[(-30, 14), (0, 62), (30, 14)]),
    Polygon(0x3A8C80, &[(-24, 42), (0, 86), (24, 42)]),
    Polygon(0x46A08E, &[(-17, 70), (0, 108), (17, 70)]),
    Polygon(WHITE, &[(-10, 86), (0, 109), (10, 86), (4, 89), (0, 84), (-4, 89)]),
];

#[rustfmt::skip]
const PENGUIN: &[Part] = &[
    Pair(&[Oval(0xF59A2E, (7, 1), 6, 3), At((14, 24), 100, 55, &[Oval(0x2C3654, (0, 4), 4, 11)])]),
    Oval(0x2C3654, (0, 21), 16, 20), Disc(0x2C3654, (0, 40), 13), Oval(WHITE, (0, 18), 11, 15),
    Pair(&[Disc(WHITE, (4, 40), 6), Disc(INK, (5, 41), 2)]),
    Polygon(0xF59A2E, &[(-4, 38), (4, 38), (0, 33)]),
    Line(RED, 5, &[(-11, 31), (0, 29), (11, 31)]), Line(RED, 5, &[(7, 29), (9, 19)]),
];

#[rustfmt::skip]
const IGLOO: &[Part] = &[
    At((0, 0), 100, 0, &island(WHITE, 0xD2E6F8, 0x7CB8E6, 0x5C9AD4)),
    At((-56, 4), 125, 0, PINE), At((44, 8), 100, 0, PINE),
    Line(DARK_WOOD, 2, &[(-10, 66), (-10, 104)]), Polygon(RED, &[(-9, 104), (16, 96), (-9, 87)]),
    Polygon(0x8FBCE6, &[(-68, 2), (-65, 24), (-56, 44), (-42, 59), (-26, 68), (-10, 70), (6, 68), (22, 59), (36, 44), (45, 24), (48, 2), (22, -5), (-40, -5)]),
    Polygon(0xF2F9FF, &[(-58, 0), (-57, 23), (-50, 42), (-39, 57), (-25, 66), (-10, 68), (5, 66), (21, 57), (34, 43), (43, 24), (46, 3), (22, -3), (-38, -3)]),
    Line(0xB4D4F0, 2, &[(-57, 23), (-10, 19), (42, 24)]), Line(0xB4D4F0, 2, &[(-49, 43), (-10, 39), (33, 43)]), Line(0xB4D4F0, 2, &[(-36, 58), (-10, 55), (19, 57)]),
    Line(0xB4D4F0, 2, &[(-44, 0), (-43, 21)]), Line(0xB4D4F0, 2, &[(28, 0), (27, 22)]), Line(0xB4D4F0, 2, &[(-34, 22), (-31, 40)]),
    Line(0xB4D4F0, 2, &[(17, 23), (14, 40)]), Line(0xB4D4F0, 2, &[(-10, 40), (-10, 54)]),
    At((-10, -8), 100, 0, &[
        Polygon(0xA8CDEE, &[(-21, 0), (-20, 20), (-13, 34), (0, 39), (13, 34), (20, 20), (21, 0)]),
        Lit(&[Polygon(0xFFB84A, &[(-13, 0), (-13, 17), (-8, 27), (0, 30), (8, 27), (13, 17), (13, 0)]), Polygon(LAMP, &[(-7, 0), (-7, 13), (0, 20), (7, 13), (7, 0)])]),
    ]),
    At((60, -9), 100, 0, PENGUIN),
];

const fn coral(color: u32) -> [Part; 3] {
    [
        Line(color, 6, &[(0, 0), (1, 16), (-2, 32)]),
        Line(color, 5, &[(0, 8), (-11, 15), (-13, 25)]),
        Line(color, 5, &[(1, 12), (11, 19), (13, 28)]),
    ]
}

#[rustfmt::skip]
const PORTHOLE: &[Part] = &[
    Disc(0xC9781E, (0, 0), 12), Lit(&[Disc(0xA8F0F4, (0, 0), 9), Disc(WHITE, (3, 3), 3)]),
];

#[rustfmt::skip]
const SUBMARINE: &[Part] = &[
    At((0, 0), 100, 0, &island(0xF2DCA0, 0xD4B678, 0x4A7C9C, 0x386484)),
    Line(0x2FAE96, 5, &[(-72, 2), (-76, 14), (-70, 26), (-75, 40)]), Line(0x52C8A4, 5, &[(-62, 2), (-59, 12), (-64, 22), (-60, 30)]),
    At((66, 0), 100, 0, &coral(0xF2897C)), At((42, -8), 65, 0, &coral(0xC48CF0)),
    Polygon(DARK_WOOD, &[(-32, 12), (-29, 29), (1, 29), (4, 12)]),
    Lit(&[Disc(GOLD, (-22, 12), 7), Disc(LAMP, (-13, 14), 8), Disc(GOLD, (-5, 12), 6), Oval(GOLD, (14, -8), 5, 2)]),
    Polygon(WOOD, &[(-33, 12), (5, 12), (3, -8), (-31, -8)]), Line(GOLD, 3, &[(-32, 11), (4, 11)]), Line(GOLD, 5, &[(-14, 9), (-14, 4)]),
    At((4, 76), 100, -6, &[
        Line(0x9AB0C0, 4, &[(-70, 0), (-84, 0)]), Oval(RED, (-85, 9), 4, 10), Oval(RED, (-85, -9), 4, 10),
        Polygon(RED, &[(-44, 18), (-66, 32), (-72, 30), (-68, 0), (-72, -30), (-66, -32), (-44, -18)]),
        Line(0x9AB0C0, 5, &[(6, 46), (6, 66), (17, 66)]), Disc(0xA8F0F4, (19, 66), 4),
        Polygon(0xF0A824, &[(-22, 26), (-16, 48), (20, 48), (24, 26)]), Line(RED, 5, &[(-17, 48), (21, 48)]),
        Oval(0xE8981E, (0, 0), 72, 34), Oval(0xFFD23E, (1, 4), 69, 30),
        Line(0xFFEE9C, 4, &[(8, 27), (28, 24), (44, 19)]),
        At((-32, 2), 100, 0, PORTHOLE), At((0, 2), 100, 0, PORTHOLE), At((32, 2), 100, 0, PORTHOLE),
    ]),
    Disc(0xC8F2FA, (-84, 104), 4), Disc(0xC8F2FA, (-74, 120), 6), Disc(0xC8F2FA, (-84, 138), 3),
];

#[rustfmt::skip]
const CRATER: &[Part] = &[
    Glow(0xFF9A3A, (0, 84), 72),
    At((0, 0), 100, 0, &island(0x6A4454, 0x4C2C40, 0x301A2E, 0x221020)),
    Disc(0xA8909E, (46, 141), 15), Disc(0xA8909E, (64, 144), 10), Disc(0xC4AAB2, (22, 131), 19), Disc(0xC4AAB2, (-8, 122), 13),
    Disc(0xE4C4B8, (8, 112), 16), Disc(0xF8D4B0, (-2, 98), 12),
    Polygon(0x8C5462, &[(-76, 2), (-52, 26), (-36, 54), (-26, 84), (26, 84), (36, 56), (54, 24), (76, 2), (40, -8), (-36, -8)]),
    Polygon(0x5E364C, &[(-76, 2), (-52, 26), (-36, 54), (-26, 84), (-14, 82), (-20, 50), (-34, 22), (-36, -8)]),
    Polygon(0xA86870, &[(26, 84), (36, 56), (54, 24), (76, 2), (58, -3), (42, 24), (28, 54)]),
    Oval(0x5E364C, (0, 84), 28, 8),
    Lit(&[
        Line(0xFF6A2A, 11, &[(6, 80), (10, 58), (2, 38), (14, 16), (12, -4)]), Oval(0xFF6A2A, (16, -8), 28, 6),
        Line(0xFF6A2A, 7, &[(-14, 80), (-17, 62)]), Line(0xFF6A2A, 5, &[(19, 80), (23, 68)]), Line(0xFF6A2A, 5, &[(3, 40), (-12, 26), (-15, 14)]),
        Oval(0xFF6A2A, (0, 84), 24, 6), Oval(0xFFD058, (0, 85), 17, 4),
        Line(0xFFC04A, 4, &[(6, 82), (10, 58), (2, 38), (14, 16), (12, -6)]), Oval(0xFFC04A, (15, -8), 16, 3),
        Disc(0xFFC04A, (-34, 108), 4), Disc(0xFF8A3A, (-48, 96), 3), Disc(0xFFC04A, (40, 102), 3), Disc(0xFF8A3A, (-28, 130), 2),
    ]),
];

#[rustfmt::skip]
const SPARKLE: &[Part] = &[
    Lit(&[Polygon(0xFFF6C8, &[(0, 10), (2, 2), (10, 0), (2, -2), (0, -10), (-2, -2), (-10, 0), (-2, 2)])]),
];

#[rustfmt::skip]
const OBSERVATORY: &[Part] = &[
    At((0, 0), 100, 0, &island(0xE8E8FC, 0xB4B4E4, 0x5A5698, 0x423F7C)),
    At((-68, 2), 62, 0, PINE),
    Line(0x9A98C8, 3, &[(68, 0), (68, 52)]), Polygon(RED, &[(69, 53), (94, 44), (69, 35)]),
    Disc(0x5C7CD0, (0, 52), 44), Disc(0x86A8F0, (4, 54), 39),
    Polygon(0x23264C, &[(4, 54), (8, 95), (20, 91), (31, 83), (24, 54)]),
    At((14, 70), 100, 42, &[
        Polygon(0xE8A838, &[(-7, 0), (-8, 44), (8, 44), (7, 0)]), Polygon(LAMP, &[(-10, 40), (-11, 64), (11, 64), (10, 40)]),
        Line(0xB87820, 4, &[(-11, 64), (11, 64)]), Disc(0xB87820, (0, 0), 9),
    ]),
    Polygon(0xFFF6E4, &[(-44, 50), (44, 50), (44, 0), (22, -5), (-22, -5), (-44, 0)]),
    Polygon(0xD4C8D8, &[(-44, 50), (-32, 50), (-32, -3), (-44, 0)]),
    Line(RED, 7, &[(-46, 51), (46, 51)]),
    Polygon(DARK_WOOD, &[(-7, -5), (-7, 18), (-3, 24), (2, 26), (7, 24), (11, 18), (11, -5)]),
    Line(0x8C7CA8, 12, &[(-20, 22), (-20, 32)]), Line(0x8C7CA8, 12, &[(26, 22), (26, 32)]),
    Lit(&[Line(LAMP, 8, &[(-20, 22), (-20, 32)]), Line(LAMP, 8, &[(26, 22), (26, 32)])]),
    At((80, 142), 130, 0, SPARKLE), At((-44, 122), 80, 0, SPARKLE), At((14, 140), 55, 0, SPARKLE),
];

#[rustfmt::skip]
const fn tulip(petals: u32) -> [Part; 3] {
    [
        Line(LEAF, 2, &[(0, 0), (0, 14)]),
        Polygon(LEAF, &[(0, 0), (7, 5), (8, 12), (2, 7)]),
        Polygon(petals, &[(-6, 26), (-3, 22), (0, 27), (3, 22), (6, 26), (6, 17), (3, 13), (-3, 13), (-6, 17)]),
    ]
}

const BLOOM: &[Part] = &[Disc(WHITE, (0, 0), 4), Disc(GOLD, (0, 0), 1)];

#[rustfmt::skip]
const BLOSSOM_TREE: &[Part] = &[
    At((0, 0), 100, 0, &island(0x9AD478, 0x68B25E, 0xB98A6C, 0x9C7058)),
    Disc(0xE0709C, (-56, 92), 27), Disc(0xE0709C, (58, 98), 27), Disc(0xE0709C, (-22, 92), 26), Disc(0xE0709C, (22, 100), 28),
    Polygon(0x7A4A3A, &[(-34, -2), (-24, 10), (-22, 40), (-28, 84), (-14, 84), (-8, 42), (-7, 10), (2, -2), (-16, -5)]),
    Line(0x7A4A3A, 8, &[(-14, 44), (8, 68), (60, 78)]), Line(0x7A4A3A, 6, &[(-20, 52), (-46, 78)]),
    Line(0xC89A62, 2, &[(26, 72), (26, 22)]), Line(0xC89A62, 2, &[(48, 76), (48, 22)]), Line(WOOD, 5, &[(22, 21), (52, 21)]),
    Disc(0xF48FB1, (-50, 104), 27), Disc(0xF48FB1, (48, 112), 28), Disc(0xF48FB1, (-16, 120), 34), Disc(0xF48FB1, (16, 122), 33),
    Disc(0xFBB6CE, (-8, 134), 20), Disc(0xFBB6CE, (22, 132), 18), Disc(0xFBB6CE, (54, 120), 14), Disc(0xFBB6CE, (-48, 114), 13),
    At((-62, 98), 100, 0, BLOOM), At((-30, 112), 100, 0, BLOOM), At((-12, 140), 100, 0, BLOOM), At((4, 104), 100, 0, BLOOM),
    At((30, 124), 100, 0, BLOOM), At((64, 104), 100, 0, BLOOM),
    Oval(0xF48FB1, (76, 58), 3, 2), Oval(0xF48FB1, (-62, 50), 3, 2), Oval(0xFDD8E4, (14, -6), 4, 2), Oval(0xFDD8E4, (30, 2), 4, 2),
    At((-74, -3), 100, 0, &tulip(RED)), At((-56, -10), 110, 0, &tulip(GOLD)), At((58, -11), 100, 0, &tulip(0xA878E0)), At((76, -4), 110, 0, &tulip(WHITE)),
];

#[rustfmt::skip]
const BOULDER: &[Part] = &[
    Polygon(0x767C90, &[(-14, 0), (-21, 14), (-13, 30), (6, 34), (20, 22), (19, 6), (8, -1)]),
    Polygon(0x9CA2B4, &[(-8, 10), (-13, 30), (6, 34), (20, 22), (19, 6)]),
    Polygon(0xC4C8D4, &[(-13, 30), (6, 34), (20, 22), (2, 19)]),
];

#[rustfmt::skip]
const CRANE: &[Part] = &[
    At((0, 0), 100, 0, &island(0xEEDFBC, 0xC8B48C, 0x8C8478, 0x70695F)),
    Line(0xC97A14, 3, &[(-54, 4), (-32, 26), (-52, 48), (-33, 70), (-51, 92)]),
    Line(0xF5A623, 5, &[(-55, 2), (-51, 112), (-42, 150), (-33, 112), (-29, 2)]),
    Line(0x565C70, 2, &[(-84, 124), (-42, 150), (58, 124)]),
    Line(0xC97A14, 2, &[(-30, 113), (-18, 124), (-6, 113), (6, 124), (18, 113), (30, 124), (42, 113), (54, 124)]),
    Line(0xF5A623, 5, &[(-86, 113), (72, 113), (60, 124), (-86, 124)]),
    Polygon(0x565C70, &[(-90, 127), (-68, 127), (-68, 102), (-90, 102)]),
    Polygon(RED, &[(-56, 112), (-24, 112), (-18, 98), (-18, 86), (-56, 86)]),
    Lit(&[Polygon(0xD4F2FA, &[(-40, 108), (-27, 108), (-23, 97), (-40, 97)])]),
    Line(0x565C70, 8, &[(-60, 1), (-24, 1)]),
    Line(0x565C70, 2, &[(44, 112), (44, 94), (31, 80)]), Line(0x565C70, 2, &[(44, 94), (59, 76)]), Disc(RED, (44, 95), 4),
    At((44, 52), 100, 0, BOULDER),
    Line(DARK_WOOD, 3, &[(4, -8), (80, -5)]),
    At((34, 16), 62, 0, BOULDER), Lit(&[Polygon(GOLD, &[(46, 22), (48, 35), (58, 38), (65, 30), (64, 22)]), Polygon(0xFFEE9C, &[(48, 35), (58, 38), (65, 30), (55, 30)])]),
    Polygon(0x3E8C94, &[(16, 24), (72, 24), (66, 1), (22, 1)]), Line(0x2C6870, 4, &[(16, 24), (72, 24)]),
    Disc(INK, (30, 0), 7), Disc(0xC4C8D4, (30, 0), 3), Disc(INK, (58, 1), 7), Disc(0xC4C8D4, (58, 1), 3),
    At((-72, -6), 55, 0, BOULDER), At((-12, -13), 40, 0, BOULDER),
];

#[rustfmt::skip]
const fn crystal(dark: u32, middle: u32, light: u32) -> [Part; 4] {
    [
        Polygon(middle, &[(-11, 0), (-17, 76), (0, 100), (17, 76), (11, 0), (0, -3)]),
        Polygon(dark, &[(-11, 0), (-17, 76), (0, 100), (-6, 72), (-4, -2)]),
        Polygon(light, &[(11, 0), (17, 76), (0, 100), (8, 72), (5, -2)]),
        Polygon(0xF4F0FF, &[(-6, 72), (0, 100), (8, 72)]),
    ]
}

const BLUE_CRYSTAL: &[Part] = &crystal(0x2C94CC, 0x5FD6F2, 0xB0F0FC);
const PINK_CRYSTAL: &[Part] = &crystal(0xC0509E, 0xF285CF, 0xFCC4EA);
const VIOLET_CRYSTAL: &[Part] = &crystal(0x7A54CC, 0xB48CF5, 0xDCC8FC);

#[rustfmt::skip]
const CRYSTALS: &[Part] = &[
    Glow(0x8CDCFF, (0, 70), 88),
    At((0, 0), 100, 0, &island(0x5A4AA8, 0x40348A, 0x2E2570, 0x221A58)),
    Lit(&[
        At((-20, 4), 105, -24, VIOLET_CRYSTAL), At((20, 4), 112, 22, PINK_CRYSTAL), At((0, 0), 148, 0, BLUE_CRYSTAL),
        At((-40, -2), 62, -46, PINK_CRYSTAL), At((42, -2), 60, 48, VIOLET_CRYSTAL),
        At((-16, -9), 44, -14, VIOLET_CRYSTAL), At((22, -10), 36, 20, BLUE_CRYSTAL),
    ]),
    Oval(0x40348A, (-38, -5), 13, 6), Oval(0x40348A, (42, -6), 12, 6), Oval(0x40348A, (3, -10), 14, 5),
    At((-44, 128), 100, 0, SPARKLE), At((42, 136), 70, 0, SPARKLE), At((80, 72), 80, 0, SPARKLE),
];

const PETAL: &[Part] = &[Oval(0xF48FB8, (0, 13), 6, 14), Oval(0xFDD0E2, (0, 14), 3, 10)];

#[rustfmt::skip]
const FIREFLY: &[Part] = &[
    Glow(0xFFE860, (0, 0), 15), Pair(&[Oval(WHITE, (5, 5), 4, 3)]), Lit(&[Disc(0xFFF08A, (0, 0), 4)]), Disc(INK, (0, 5), 3),
];

#[rustfmt::skip]
const FROG: &[Part] = &[
    Oval(0x64B0A8, (0, -8), 98, 26), Oval(0x2F8450, (0, -6), 88, 21), Oval(0x6CC070, (0, -2), 88, 20),
    Polygon(0x64B0A8, &[(-22, -10), (-50, -26), (-30, -29)]),
    Pair(&[At((40, 20), 100, 24, &[Oval(0x3F9630, (0, 0), 17, 24)]), Oval(0x3F9630, (48, -1), 18, 6)]),
    Oval(0x5CB63A, (0, 32), 41, 36), Oval(0xEEF7C4, (0, 24), 26, 25),
    Pair(&[Line(0x4CA634, 10, &[(28, 34), (22, 2)]), Disc(0x4CA634, (14, -3), 4), Disc(0x4CA634, (22, -5), 4), Disc(0x4CA634, (30, -3), 4)]),
    Oval(0x6CC23F, (0, 72), 53, 31),
    Pair(&[
        Disc(0x6CC23F, (28, 100), 21), Lit(&[Disc(WHITE, (28, 101), 15), Disc(INK, (26, 100), 9), Disc(WHITE, (29, 104), 3)]),
        Oval(0xF7A79B, (38, 66), 8, 6), Disc(0x24591F, (5, 79), 1),
    ]),
    Line(0x24591F, 4, &[(-24, 69), (-16, 62), (-6, 58), (6, 58), (16, 62), (24, 69)]),
    At((72, -4), 90, 0, &[Pair(&[At((0, 0), 100, 68, PETAL), At((0, 0), 100, 34, PETAL)]), At((0, 0), 100, 0, PETAL), Disc(GOLD, (0, 3), 5)]),
    At((-74, 104), 100, -20, FIREFLY), At((72, 132), 90, 20, FIREFLY),
];
