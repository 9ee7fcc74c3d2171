"""The town and the crypt, as letters."""

from typing import NamedTuple


class Place(NamedTuple):
    """An object of a map, in cells. Its kind is the name of a prefab, or "place"."""

    kind: str
    name: str
    x: int
    y: int
    width: int = 1
    height: int = 1
    stops: str = ""  # The places that a villager strolls between.

    def overrides(self, side: int) -> dict[str, bool | int | str]:
        """The fields in which it differs from its prefab. A cell is `side` pixels wide."""
        box = {
            "Collider2D.width": side * self.width - 4,
            "Collider2D.height": side * self.height - 4,
        }
        topic = {"Speaker.topic": self.name}
        match self.kind:
            case "villager":
                return {**topic, "Facing.look": self.name, "Stroller.stops": self.stops}
            case "feature":
                return {**topic, **box}
            case "doorway":
                return {"Doorway.destination": self.name, **box}
        return {}


class Layout(NamedTuple):
    name: str
    title: str
    ambient: str
    cells: str
    places: list[Place]

    @property
    def outdoors(self) -> bool:
        return self.name == "town"


# , road   = cobbles   ~ water   H bridge   * flowers   # cliff   D archway   A B C E houses
# T tree   b bush   g grave   f fence   ? sign   a anvil   c chest   p pot   s slime
TOWN = Layout(
    "town",
    "Wickfield",
    "#8f8cc8",
    """
    ########################################
    ###################D####################
    T.T.T.T.T.T.T..g.g.,.g.g..T.T.T.T.T.T.TT
    TT.c..b.....TT..g..,..g...T.....*......T
    T...*....b..T....s.,......TT.b.....*..TT
    TT.b...*....TT.....,..s...T...*..s.....T
    TTTTTbbTTTTTTTTTTbbbbbTTTTTT....b..s..TT
    T....bb..........bbbbb....TTTTTbbbTTTTTT
    TT.......*........?,...........bbb.....T
    T..........AAAAA...,...BBBBB........*.TT
    TT.EEEEE...AAAAA...,...BBBBB...........T
    T..EEEEE...AAAAA...,...BBBBB.....T....TT
    TT.EEEEE..*AAAAA*..,...BBBBBap.........T
    T..EEEEEp....,...=====...,.......*....TT
    TT...,.......,..=======..,.............T
    T....,,,,,,,,,,,=======,,,,,,,,,,,..b.TT
    TT......*.......=======..........,.....T
    T..b............=======..*.......,....TT
    TT....CCCCC......=====.......~~~~H~~~..T
    T.....CCCCC...T....,.......~~~~~~H~~~~TT
    TT....CCCCC........,....T..~~~~~~H~~~~.T
    T....pCCCCC.ffff...,.......~~~~~~~~~~~TT
    TT......,...****...,..b.....~~~~~~~~~..T
    T..*....,...****...,..........~~~~~...TT
    TT......,,,,,,,,,,,,...*..b............T
    T...b........................*....b...TT
    TT...........*.........................T
    T......................................T
    TT.T.T.T.T.T.T.T.T.T.T.T.T.T.T.T.T.T.T.T
    TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTT
    """,
    [
        Place("place", "start", 19, 19),
        Place("place", "from crypt", 19, 2),
        Place("doorway", "crypt/entrance", 19, 1),
        Place("lantern", "lantern", 19, 15),
        Place("villager", "elder", 17, 15),
        Place("villager", "smith", 27, 13),
        Place("villager", "herbalist", 10, 23),
        Place("villager", "child", 22, 17, stops="lawn square"),
        Place("villager", "baker", 5, 14, stops="bakery square garden"),
        Place("villager", "fisher", 33, 19, stops="jetty jetty lawn"),
        Place("fireflies", "", 19, 14),
        Place("cat", "cat", 36, 3),
        Place("feature", "signpost", 18, 8),
        Place("feature", "orchard chest", 3, 3),
        Place("place", "bakery", 5, 14),
        Place("place", "square", 21, 14),
        Place("place", "garden", 14, 24),
        Place("place", "jetty", 33, 20),
        Place("place", "lawn", 23, 18),
        *(Place("window", "", x, y) for x, y in ((5, 13), (13, 12), (25, 12), (8, 21))),
    ],
)

# . floor   # wall   % cracked wall   t torch   L locked door   + sunken bridge   U stairs
# I pillar   l lever   x bones   w bat   k skeleton   K the king, and the rest as above
CRYPT = Layout(
    "crypt",
    "The Old Crypt",
    "#5a5690",
    """
    ##########################################
    ##########################################
    ###############t###t##t###t###############
    #############p..............p#############
    #############.......K........#############
    #############..I..........I..#############
    #############................#############
    #############....x...........#############
    #############..I..........I..#############
    #############p............x.p#############
    ####################..####################
    ###...############t#..#t##################
    ###.c.###########p......p#################
    ###...###########~~~++~~~#################
    ####.############~~~++~~~#######t####t####
    ####%##t##t######........######..w..w..l.#
    ##p........p#####.k....x.######.~~~~~....#
    ##......k...########..#########.~~~~~~~~~#
    ##....I..I..######t#LL#t#######..~~~~~~~~#
    ##c.x.......####p........p#####k.~~~~~~~~#
    ##....s.....#t##..I....I..##t##...~~~~...#
    ##....I..I.......................w.....s.#
    ##.s.............s......s.......x........#
    ##p...s....p####..I....I..#####p.......pp#
    ################....x.....################
    ####################..####################
    ##################t#..#t##################
    #################p.....?p#################
    #################........#################
    ####################UU####################
    ##########################################
    """,
    [
        Place("place", "entrance", 20, 28, 2),
        Place("doorway", "town/from crypt", 20, 29, 2),
        Place("feature", "warning", 23, 27),
        Place("feature", "key chest", 2, 19),
        Place("feature", "secret chest", 4, 12),
        Place("feature", "crypt door", 20, 18, 2),
        Place("feature", "lever", 39, 15),
        Place("place", "bridge", 20, 13, 2, 2),
        Place("place", "throne", 20, 5, 2),
    ],
)
