"""The parts that names are made from, in each climate. All are invented, or plain English."""

from collections.abc import Mapping
from typing import NamedTuple

from fordwright.generate.region.options import Climate


class Vocabulary(NamedTuple):
    """The parts of one climate's names. Each text is a list of words, and `{}` stands for a name."""

    stems: str
    endings: Mapping[str, str]
    """Of a settlement, by its setting."""
    site_endings: str
    river_starts: str
    river_ends: str
    mouth: str
    inn_signs: str
    people: str
    realms: tuple[str, ...]
    rulers: tuple[str, ...]
    """One for each pattern of realm."""


VOCABULARIES: dict[Climate, Vocabulary] = {
    "temperate": Vocabulary(
        "Alder Ash Bar Bel Birch Black Bram Brack Brent Buck Cald Carn Cold Cran Crow Dar Dun Eller Elm Fair "
        "Fal Farn Gil Glen Gold Gray Hal Har Hart Hawk Hazel Hol Ick Kel Ken Kings Lang Lark Lin Mal Mar Mel "
        "Nether Nor Oak Otter Over Pen Rad Raven Red Rook Rush Sal Sel Shel Stan Star Swan Tar Thorn Til Ul "
        "Wal Wen Whit Wil Win Wither Wolf Wyn Yar",
        {
            "coast": "haven wick port sea strand ness hythe",
            "river": "ford bridge bourne wade mill ham bank",
            "lake": "mere water pool",
            "forest": "wood hurst ley holt den",
            "jungle": "wood hurst holt shade",
            "hills": "don combe low ridge dale fell",
            "marsh": "fen marsh ey moss",
            "plains": "ton by field stead thorpe worth bury ham well",
        },
        "gard moor stone gate mark scar",
        "Al Am Ar Av Bre Cal Cor Der Dov El Er Es Ith Kel Lod Lun Mer Nen Or Rav Sel Sev "
        "Tam Tor Ver Wen Wil Yar",
        "a an ant de el en ent er et in is ith le on ow und y",
        "mouth",
        "Drover Heron Lantern Otter Pike Plough Pilgrim Crown Wheel Badger",
        "Aldith Bertram Cecily Edric Emmot Gervase Hawise Hugh Isolde Jocelin Maud Osbert "
        "Rohese Simkin Wat Ysent",
        ("Duchy of {}", "Earldom of {}", "{} March", "Barony of {}"),
        ("the Duke's heir", "the Earl's regent", "the Warden", "the Baron's widow"),
    ),
    "cold": Vocabulary(
        "Alv Arn Aske Bjar Brim Dag Drang Eid Elg Fisk Frost Gald Grim Haf Hall Hrim Hval "
        "Is Jarn Kald Kol Krak "
        "Lax Mork Nord Orm Ravn Rein Rim Sig Skar Skog Sno Stein Storm Sval Tind Tor Ulf Varg Vind Vit",
        {
            "coast": "vik havn nes sund oy fjord",
            "river": "vad bru foss os eng",
            "lake": "vatn tjern",
            "forest": "skog lund holt",
            "hills": "berg fell dal haug",
            "marsh": "myr mose",
            "plains": "by stad heim gard tun rud",
        },
        "borg heim stein mark skar varde",
        "Alt Bre Dram Ei Fjor Gaul Glom Hvit Jol Kval Lag Mal Nam Ork Ran Skel Tan Ul Vef Vim",
        "a da en ia la ma na ra sa va",
        "os",
        "Bear Elk Hearth Horn Sledge Walrus Raven Kettle Harpoon Ptarmigan",
        "Asgeir Bodil Dagny Eyvind Gudrun Halvard Ingrid Ketil Liv Njal Ragna Sunniva Torvald Ulfhild Vidar",
        ("Jarldom of {}", "{} Mark", "Hold of {}"),
        ("the Jarl", "the lawspeaker", "the chieftain"),
    ),
    "arid": Vocabulary(
        "Ad Akh Am Ash Az Bah Bas Dar Dum Far Ghar Had Haz Ish Jal Kas Khar Kum Mah Mar "
        "Mir Nah Naz Qad Qar Ram "
        "Ras Sab Sar Shad Sul Tab Tam Tar Ub Yaz Zab Zar Zul",
        {
            "coast": "amina andar ira assa",
            "river": "adi anah ubar esh",
            "lake": "ayn ara",
            "hills": "atel akh uz",
            "plains": "abad and esh ima ur iyah akan oum",
        },
        "akh esh ur ath im oth",
        "Ab Ah Az Dij Hal Jay Kar Khab Mur Nah Or Saf Shir Tej Ur Zar Zay",
        "ab ad an as esh id ir un ur",
        "andar",
        "Camel Cistern Date Gazelle Jar Lamp Palm Saddle Star Well",
        "Adil Bashira Dalal Farid Ghaliya Hamid Idris Jamila Karim Layla Mansur Nasrin "
        "Rashid Samira Tariq Zahra",
        ("Emirate of {}", "Satrapy of {}", "Wells of {}"),
        ("the Emir", "the Satrap", "the well-warden"),
    ),
    "tropical": Vocabulary(
        "Ama Ana Bala Bama Cala Chi Iku Ira Jaca Kai Kana Kili Lua Mai Mala Manu Moa Nala "
        "Oko Ola Pala Pira Rua "
        "Sama Suri Tala Tama Tika Tu Uru Wai Yara Yuca Zama",
        {
            "coast": "moa lani tai nui kai",
            "river": "wai para huri mbe",
            "lake": "roto cocha",
            "hills": "puke tepe giri",
            "plains": "pura mbo tan nga loa ri ko",
        },
        "tepe kal mbar pan tlan huac",
        "Apu Ara Beni Cua Gua Igu Ita Japu Kwa Lua Mamo Napo Ori Puru Sana Tapa Uba Xin Yava",
        "ca gi ma mba na ngu ra re ri ya",
        "kai",
        "Canoe Drum Gourd Hammock Heron Monkey Orchid Parrot Turtle Mango",
        "Amaru Bayani Chaska Dayo Ikaika Imani Kailani Lindiwe Makoa Nayra Oni Sani Tupa Wayra Yara Zuri",
        ("Kingdom of {}", "League of {}", "Dominion of {}"),
        ("the crowned child", "the first speaker", "the high priest"),
    ),
}
