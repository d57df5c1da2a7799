"""What is said of one crossing, in a gazetteer's key and on its own sheet."""

from collections.abc import Iterator
from typing import NamedTuple

from fordwright.core.coins import Coins
from fordwright.core.words import capitalised, counted, feet, listed
from fordwright.formats.notes import link_as_text, notes_html
from fordwright.model.build import ON_PIERS
from fordwright.model.campaign import Campaign
from fordwright.model.features import Crossing
from fordwright.model.key import Key
from fordwright.model.map import Map
from fordwright.network.conditions import conditions_at
from fordwright.network.sites.edits import water_title
from fordwright.network.sites.survey import survey
from fordwright.network.titles import heading_of, hex_number_of
from fordwright.play.views.keepers import holders
from fordwright.play.views.number_formats import duration, percent
from fordwright.play.wording import money
from fordwright.rules.crossing import barred
from fordwright.rules.dimensions import Dimensions
from fordwright.rules.odds import p_clear
from fordwright.rules.rulebook import Rulebook
from fordwright.rules.specs import RuleText


class CrossingFacts(NamedTuple):
    title: str
    about: str
    rows: tuple[tuple[str, str], ...]
    """Each is a heading and its text."""
    notes: str
    """In HTML."""
    rules: tuple[RuleText, ...]
    credits: tuple[str, ...]


def facts_of(
    campaign: Campaign, map: Map, rules: Rulebook, crossing: Crossing, built: Dimensions
) -> CrossingFacts:
    """Gather the facts about a crossing. Give it a redacted campaign for the players' copy."""
    odds = f"For {party_title(campaign)}, in {campaign.season}. {odds_of(campaign, map, rules, crossing)}"
    rows = {
        **dict(_dimensions(built)),
        "Keeper": holders(crossing, rules) or "None",
        "Toll": " ".join(terms_of(crossing, campaign.coins)).removeprefix("Toll: "),
        "Odds": odds,
    }
    in_force = rules.rules_for(crossing)
    packs = {rule.pack for rule in in_force}
    credits = tuple(pack.credit for pack in rules.packs if pack.title in packs and pack.credit)
    about = capitalised(about_crossing(map, rules, crossing))
    written = "\n\n".join(filter(None, (crossing.description, crossing.notes)))
    notes = notes_html(written, Key(campaign), map.id, link_as_text)
    return CrossingFacts(heading_of(map, crossing), about, tuple(rows.items()), notes, in_force, credits)


def _dimensions(built: Dimensions) -> Iterator[tuple[str, str]]:

    channel, spans = built.channel, f", {counted(built.spans, 'span')}" if built.style in ON_PIERS else ""
    if built.family != "none":
        yield "Build", capitalised(built.style.replace("-", " ")) + spans
    if built.family in ("bridge", "causeway", "ford"):
        yield "Size", f"{feet(built.length_ft)} long, {feet(built.width_ft)} wide"
        yield (
            ("Wading", f"{feet(built.depth_ft)} deep")
            if built.family == "ford"
            else ("Height", feet(built.height_ft))
        )
    current = f", {channel.current_mph:g} mph" if channel.current_mph else ""
    yield "Gap", f"{feet(channel.width_ft)} wide, {feet(channel.depth_ft)} deep{current}"


def party_title(campaign: Campaign) -> str:
    return campaign.first_party.title if campaign.parties else "one traveller on foot"


def about_crossing(map: Map, rules: Rulebook, crossing: Crossing) -> str:
    placement = survey(map).placements[crossing.id]
    waters = listed(list(dict.fromkeys(water_title(map, water) for water in placement.waters)))
    what = f"{rules.describe(crossing)} over {waters}" if waters else rules.describe(crossing)
    where = [f"hex {hex_number_of(map, crossing)}"] if map.grid else []
    return ", ".join([what, *where, *["destroyed"] * crossing.destroyed, *["secret"] * crossing.secret])


def odds_of(campaign: Campaign, map: Map, rules: Rulebook, crossing: Crossing) -> str:
    """State the first party's chance of crossing unharmed, or why it can't cross."""
    party = campaign.first_party
    conditions = conditions_at(map, campaign.season, crossing, survey(map).placements[crossing.id])
    refusal = barred(rules, crossing, party, conditions)
    return refusal or f"All get over unharmed: {percent(p_clear(rules, crossing, party, conditions))}."


def terms_of(crossing: Crossing, coins: Coins) -> Iterator[str]:
    toll = crossing.toll
    prices = {
        "a person": toll.person,
        "an animal": toll.animal,
        "a cart": toll.cart,
        "a unit of bulk": toll.bulk,
        "a boat": toll.boat,
    }
    charged = [f"{money(price, coins)} {what}" for what, price in prices.items() if price]
    yield f"Toll: {', '.join(charged)}." if charged else "No toll."
    if crossing.minutes:
        yield f"Delay: {duration(crossing.minutes / 60)}."
    if crossing.closed_in:
        yield f"Closed in {listed(crossing.closed_in)}."
    if crossing.bars:
        yield f"Bars {listed(['people' if kind == 'person' else f'{kind}s' for kind in crossing.bars])}."
