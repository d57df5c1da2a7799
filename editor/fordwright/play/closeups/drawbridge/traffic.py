"""What the GM does at a drawbridge: the lever, each second, and rulings (D1, D6, D7, D12, D15)."""

from dataclasses import replace
from typing import cast, get_args

from fordwright.core.errors import InputError
from fordwright.core.words import counted
from fordwright.model.closeup_commands import (
    HitBarricade,
    PlayTurn,
    PullLever,
    RuleItOver,
    SetSlick,
    SetVehicle,
    StartAgain,
    Stunt,
    TryStunt,
)
from fordwright.model.closeups import MOST_VEHICLES, DrawbridgeTraffic, Run, Side, Vehicle, VehicleSize
from fordwright.model.party import Traveller
from fordwright.play.closeups.drawbridge.driving import Driver, is_wrecked, length_of, run_of
from fordwright.play.closeups.drawbridge.machinery import Machinery
from fordwright.play.closeups.subject import CloseUpSubject, act, swapped, unused_name
from fordwright.rules import drawbridge
from fordwright.rules.dice import Dice
from fordwright.rules.rulebook import Rulebook

MOST_TURNS = 600
"""How long the traffic is followed in one go."""

_RULINGS: dict[Stunt, tuple[str, str]] = {
    "eject": ("D15", "fires the ejection seat. It goes straight up, whatever the slope."),
    "drag-chute": ("D15", "opens a drag chute. It does nothing to slow a fall."),
    "flaming-oil": ("D12", "drops flaming oil. It doesn't light on the grating, and is only oil."),
    "hole-the-deck": ("D12", "fires at the deck, which can't be holed."),
}
_BOOTHS = {"remote": "a remote booth", "hidden": "a hidden booth"}
_HEADWAY_FT = 75
_STOCK_MPH = 40
_STOCK_SECONDS = 3
"""A new vehicle starts this long from the bridge, which makes a close thing of it."""


def traffic_of(subject: CloseUpSubject) -> DrawbridgeTraffic:
    """The saved traffic, or at first the vehicles of the first party that has any."""
    if subject.saved.traffic:
        return subject.saved.traffic
    garages = ([one for one in party.members if one.kind == "vehicle"] for party in subject.campaign.parties)
    traffic = DrawbridgeTraffic()
    for member in next((garage for garage in garages if garage), [None])[:MOST_VEHICLES]:
        traffic = add_vehicle(subject.rules, traffic, member)
    return traffic


def add_vehicle(
    rules: Rulebook, traffic: DrawbridgeTraffic, member: Traveller | None = None
) -> DrawbridgeTraffic:
    """A party's vehicle, or else an ordinary car."""
    if len(traffic.vehicles) >= MOST_VEHICLES:
        raise InputError(f"A close-up holds at most {MOST_VEHICLES} vehicles.", "Remove one first.")
    vehicle = Vehicle("Car", speed_mph=_STOCK_MPH)
    if member:
        known = drawbridge.VehicleSpec.of(rules, member)
        size = cast(VehicleSize, known.size if known.size in get_args(VehicleSize) else "car")
        speed, length = min(known.speed_mph, 1000), min(max(known.length_ft, 1), 1000)
        vehicle = Vehicle(
            known.name, speed_mph=speed, size=size, length_ft=length, hovercraft=known.hovercraft
        )
    distance = vehicle.speed_mph * float(rules.number("D1.ft_per_second_per_mph")) * _STOCK_SECONDS
    for ahead in sorted(each.distance_ft for each in traffic.vehicles if each.side == "left"):
        distance = ahead + _HEADWAY_FT if abs(distance - ahead) < _HEADWAY_FT else distance
    name = unused_name(vehicle.name, {each.name for each in traffic.vehicles})
    vehicle = replace(vehicle, name=name, distance_ft=distance)
    return replace(traffic, vehicles=(*traffic.vehicles, vehicle))


@act.register
def set_vehicle(command: SetVehicle, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Change, add or remove a vehicle. It keeps its damage, which a corrected roll may have changed."""
    traffic, index, vehicle = traffic_of(subject), command.index, command.vehicle
    if vehicle and vehicle.run and index < len(traffic.vehicles):
        old = run_of(traffic.vehicles[index])
        vehicle = replace(vehicle, run=replace(vehicle.run, underbody=old.underbody, skirts=old.skirts))
    vehicles = (*traffic.vehicles[:index], *filter(None, [vehicle]), *traffic.vehicles[index + 1 :])
    return subject.keeping(traffic=replace(traffic, vehicles=vehicles[:MOST_VEHICLES]))


@act.register
def set_slick(command: SetSlick, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    return subject.keeping(traffic=replace(traffic_of(subject), slick=command.slick))


def with_speed(vehicle: Vehicle, speed_mph: float) -> Vehicle:
    """Set a vehicle's starting speed or, once it is under way, its speed from now on."""
    if vehicle.run:
        return replace(vehicle, run=replace(vehicle.run, speed_mph=speed_mph))
    return replace(vehicle, speed_mph=speed_mph)


def placed(vehicle: Vehicle, side: Side, distance_ft: float) -> Vehicle:
    """Put a vehicle somewhere. One that is under way keeps its damage, and loses its fate."""
    if not (old := vehicle.run):
        return replace(vehicle, side=side, distance_ft=distance_ft)
    speed = vehicle.speed_mph if is_wrecked(old) else old.speed_mph
    run = Run(-distance_ft + 0.0, speed, scraped=old.scraped, underbody=old.underbody, skirts=old.skirts)
    return replace(vehicle, side=side, run=run)


@act.register
def start_again(command: StartAgain, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    if (traffic := traffic_of(subject)) != traffic.restarted():
        dice.note("D1", "", "The bridge and the vehicles go back to where they began.")
    return subject.keeping(traffic=traffic.restarted())


def opens_next(machinery: Machinery, traffic: DrawbridgeTraffic) -> bool:
    """Which way the next pull on the lever sends the bridge."""
    return traffic.lever == "close" if traffic.lever else not machinery.angle(traffic)


def with_lever_pulled(machinery: Machinery, traffic: DrawbridgeTraffic) -> DrawbridgeTraffic:
    return replace(
        traffic, lever="open" if opens_next(machinery, traffic) else "close", pulled_in=traffic.turn
    )


def expected(machinery: Machinery, traffic: DrawbridgeTraffic) -> DrawbridgeTraffic:
    """Return the traffic that forecasts start from. If nothing has happened yet, the lever is pulled."""
    untouched = machinery.attended and not (traffic.turn or traffic.lever or machinery.angle(traffic))
    return with_lever_pulled(machinery, traffic) if untouched else traffic


@act.register
def pull_lever(command: PullLever, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    machinery, traffic = Machinery.of(subject), traffic_of(subject)
    if not machinery.attended:
        raise InputError("Nobody attends this bridge, so it is stuck (D16).", "Tick “Attended” to work it.")
    pulled, booth = with_lever_pulled(machinery, traffic), str(subject.trait("booth"))
    where = _BOOTHS.get(booth, "the booth beside the bridge")
    dice.note("D7", "", f"Turn {traffic.turn}: the lever is pulled in {where}.", secret=booth in _BOOTHS)
    starts = traffic.turn + subject.rules.whole("D1.delay_turns")
    dice.note("D1", "", f"The bridge starts to {pulled.lever} in turn {starts}.")
    if not machinery.barricades_down(traffic):
        dice.note("D6", "", "The barricades drop.")
    return subject.keeping(traffic=pulled)


def _time_to_go(vehicle: Vehicle) -> float:
    """Return a key, in no unit, that orders the vehicles by when they reach the bridge."""
    run = run_of(vehicle)
    return max(0, -run.nose_ft) / run.speed_mph if run.speed_mph else 0


def after_turn(machinery: Machinery, traffic: DrawbridgeTraffic, dice: Dice) -> DrawbridgeTraffic:
    drivers = {}
    for index, vehicle in sorted(enumerate(traffic.vehicles), key=lambda each: _time_to_go(each[1])):
        driver = drivers[index] = Driver(machinery, traffic, vehicle, dice)
        driver.move()
        if driver.smashed_barricade:
            traffic = machinery.with_barricade_hit(
                traffic, vehicle.side, machinery.barricade_points(traffic, vehicle.side)
            )
    following = machinery.next_turn(traffic)
    angle = machinery.angle(following)
    if angle != machinery.angle(traffic):
        dice.note("D1", "", f"End of turn {traffic.turn}: the bridge is {machinery.describe(angle)}.")
    if machinery.barricades_down(traffic) and not machinery.barricades_down(following):
        dice.note("D6", "", f"End of turn {traffic.turn}: the barricades lift.")
    for driver in drivers.values():
        driver.feel_the_bridge_move(angle)
    vehicles = (replace(vehicle, run=drivers[index].run) for index, vehicle in enumerate(traffic.vehicles))
    return replace(following, vehicles=tuple(vehicles))


@act.register
def play_turn(command: PlayTurn, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    return subject.keeping(traffic=after_turn(Machinery.of(subject), traffic_of(subject), dice))


def is_decided(machinery: Machinery, traffic: DrawbridgeTraffic) -> bool:
    """Whether more turns can change any vehicle's fate."""
    return all(
        (run.fate is not None and not (run.grounded and run.speed_mph))
        or (not run.speed_mph and traffic.turn > 0 and machinery.is_still(traffic))
        for run in map(run_of, traffic.vehicles)
    )


def played_out(machinery: Machinery, traffic: DrawbridgeTraffic, dice: Dice) -> DrawbridgeTraffic:
    for _ in range(MOST_TURNS):
        if is_decided(machinery, traffic):
            break
        traffic = after_turn(machinery, traffic, dice)
    return traffic


@act.register
def hit_barricade(command: HitBarricade, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    side = command.side
    machinery = Machinery.of(subject)
    if not machinery.attended:
        raise InputError("An unattended bridge has lost its barricades (D16).")
    traffic = machinery.with_barricade_hit(traffic_of(subject), side, command.damage)
    left = machinery.barricade_points(traffic, side)
    result = f"has {counted(left, 'damage point')} left" if left else "is destroyed"
    dice.note("D6", "", f"The {side} barricade takes {command.damage}, and {result}.")
    return subject.keeping(traffic=traffic)


@act.register
def try_stunt(command: TryStunt, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    traffic, (rule, ruling) = traffic_of(subject), _RULINGS[command.stunt]
    name = traffic.vehicles[command.index].name
    dice.note(rule, name, f"{name} {ruling}")
    return subject.keeping(
        traffic=replace(traffic, slick=traffic.slick or int(command.stunt == "flaming-oil"))
    )


@act.register
def rule_it_over(command: RuleItOver, subject: CloseUpSubject, dice: Dice) -> CloseUpSubject:
    """Rule that a vehicle gets over, whatever the figures say."""
    traffic = traffic_of(subject)
    vehicle = traffic.vehicles[command.index]
    text = f"{vehicle.name} gets over, by the GM's ruling."
    dice.note("", vehicle.name, text)
    beyond = Machinery.of(subject).span_ft + length_of(subject.rules, vehicle)
    run = replace(
        run_of(vehicle), nose_ft=beyond, fate="drives-over", leap=None, figures=text, grounded=False
    )
    vehicles = swapped(traffic.vehicles, command.index, replace(vehicle, run=run))
    return subject.keeping(traffic=replace(traffic, vehicles=vehicles))
