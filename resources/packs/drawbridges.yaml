fordwright_pack: 1
title: Drawbridges
credit: After Car Wars.
about: Bridges that open, and vehicles that try them anyway. A turn is one second.

rules:
  D1:
    title: Raising the leaves
    mark: S
    text: >
      Turns between the pull on the lever and the first movement: {delay_turns}. A leaf then moves
      {degrees_per_second}° each second, as far as {highest_angle}°. An inch on the table is {ft_per_inch} ft.
    reading: >
      With the lever pulled in turn 0, the first step is complete as turn {delay_turns} ends. A vehicle covers
      {ft_per_second_per_mph} ft a second for each mph.
    numbers:
      degrees_per_second: {value: 10, min: 1, max: 90}
      highest_angle: {value: 60, min: 1, max: 90}
      delay_turns: {value: 1, min: 0, max: 60}
      ft_per_inch: {value: 15, type: number, min: 1, max: 1000, label: Feet in a game inch}
      ft_per_second_per_mph: {value: 1.5, min: 0.1, max: 10, label: Feet a second for each mph}
  D2:
    title: Gap and height
    mark: S
    text: >
      For two leaves of {chart_leaf_ft} ft, the gap in feet at each angle is: {gap_ft}. The height of their tips
      is: {height_ft}. Both grow in proportion to the leaf. A bridge of over 60 ft is rare.
    reading: The source gives the first gap in inches, but its own working makes it half a foot.
    numbers:
      chart_leaf_ft: {value: 15, type: number, min: 1, label: Leaf of the chart in feet}
      gap_ft:
        label: Gap in feet
        min: 0
        value: {10°: 0.5, 20°: 2, 30°: 4, 40°: 7, 50°: 11, 60°: 15}
      height_ft:
        label: Height in feet
        min: 0
        value: {10°: 3, 20°: 5, 30°: 7.5, 40°: 10, 50°: 11.5, 60°: 13}
  D3:
    title: Barely open
    mark: S
    text: >
      Below {D4.ramp_angle}° vehicles drive over the gap, which is a hazard of difficulty {hazard}. Only on a
      bridge of {cycle_span_ft} ft or more is it wide enough to swallow a cycle.
    numbers:
      hazard: {value: 2, min: 0}
      cycle_span_ft: {value: 450, type: number, min: 0, label: Span that swallows a cycle in feet}
  D4:
    title: Jumping
    mark: S
    text: >
      From {ramp_angle}° until it reaches {D5.wall_angle}°, a leaf serves as a ramp. A vehicle that jumps too
      short lands in the river, or on its bed if it is dry.
    house: Each mph above {least_mph} gives {ft_per_mph} ft of jump. A jump as long as the gap clears it.
    numbers:
      ramp_angle: {value: 20, min: 0, max: 90}
      least_mph: {value: 20, type: number, min: 0, label: Speed that gives no jump}
      ft_per_mph: {value: 1.5, min: 0, max: 100, label: Feet for each mph}
  D5:
    title: Too steep
    mark: S
    text: >
      From {wall_angle}° the leaf is a wall to any vehicle that comes up to it. One that is already climbing it
      slows by {slowing_mph} mph each second, and gets {jump_share} of its usual jump.
    reading: One that comes to a stop on it rolls back off.
    numbers:
      wall_angle: {value: 50, min: 0, max: 90}
      slowing_mph: {value: 5, type: number, min: 0, label: Mph lost each second}
      jump_share: {value: 1/4, min: 0, max: 1, label: Share of the usual jump}
  D6:
    title: Barricades
    mark: S
    text: >
      Working the bridge drops barricades, which have {damage_points} damage points. Turns for which they stay
      down after the bridge has closed: {extra_turns}.
    numbers:
      damage_points: {value: 7, min: 0}
      extra_turns: {value: 1, min: 0, max: 60}
  D7:
    title: The booth
    mark: S
    text: The controls are in a booth next to the bridge or, where the country is lawless, hidden some way off.
  D8:
    title: A single leaf
    mark: S
    text: >
      One leaf rises as high as two, and leaves {gap_share} of the gap. There is no ramp to land on, so a jump
      costs falling damage. D3 applies as usual.
    numbers:
      gap_share: {value: 1/2, min: 0, max: 10, label: Share of the gap}
  D9:
    title: The wrong end
    mark: S
    text: >
      A vehicle that comes at the tip of a single leaf goes under it and drops, if the opening is high enough. In
      feet: {clearance_ft}. If not, it strikes the leaf and is left hanging over the edge.
    reading: An opening of just that height is high enough.
    numbers:
      clearance_ft:
        label: Opening in feet
        type: number
        min: 0
        value: {cycle: 5, car: 5, van: 10, truck: 15}
  D10:
    title: Lift bridges
    mark: S
    text: >
      The middle span goes straight up, so either end is a wrong end (D9). A vehicle that drives off it while it
      is up falls freely.
    house: It climbs {ft_per_second} ft each second, and stops at {highest_ft} ft.
    numbers:
      ft_per_second: {value: 3, type: number, min: 0.1, max: 100, label: Feet a second}
      highest_ft: {value: 18, type: number, min: 1, max: 1000, label: Greatest height in feet}
  D11:
    title: Retracting bridges
    mark: S
    text: >
      Both halves draw back {inches_per_second} in each second, with whatever is on them; a thing that lies on
      both doesn't move. There is nothing to jump from. A vehicle long enough to touch both halves can cross, with
      a hazard of difficulty {hazard} for every {hazard_inches} in of gap.
    reading: To touch both, it must be longer than the gap.
    house: Each half draws back no further than its own length.
    numbers:
      inches_per_second: {value: 1/4, min: 0.01, max: 10}
      hazard: {value: 2, min: 0}
      hazard_inches: {value: 1/4, min: 0.01, max: 10, label: Inches of gap for each hazard}
  D12:
    title: The grating
    mark: S
    text: >
      The deck is open grating, which takes {handling_lost} from the handling class of anything on wheels. Weather,
      oil and ice raise a hazard by no more than {weather_cap}. Flaming oil won't catch, and nothing holes the deck.
    numbers:
      handling_lost: {value: 1, min: 0}
      weather_cap: {value: 1, min: 0}
  D13:
    title: Hovercraft
    mark: S
    text: >
      The grating lets out a hovercraft's cushion. Every turn until it stops, it slows by {slowing_mph} mph and
      each skirt takes {skirt_damage} damage.
    house: It has {skirts} skirts.
    numbers:
      slowing_mph: {value: 15, type: number, min: 1, label: Mph lost each turn}
      skirt_damage: 1d6
      skirts: {value: 4, min: 1, max: 12}
  D14:
    title: Caught on the join
    mark: S
    text: >
      A vehicle astride the join as it parts takes {underbody_damage} damage underneath, and goes with the side
      that has more of it. If it is exactly in the middle, it takes another {damage_per_turn} every turn until it
      moves or drops.
    numbers:
      underbody_damage: 1d6
      damage_per_turn: {value: 1, min: 0}
  D15:
    title: Ejection seats and drag chutes
    mark: S
    text: >
      An ejection seat goes straight up from any slope, though the source jokes that you could work out the real
      path. A drag chute is no help in a fall.
  D16:
    title: On a route
    mark: H
    text: >
      If the bridge is attended, it is lowered for the party. If not, it is stuck at its angle, and has lost its
      barricades. While it stands open the party must be all vehicles and the people who ride in them, and every
      vehicle must get over. A hard landing is not harm. No hovercraft can cross. Hazards, collisions and falls
      are given with their figures, for the GM's own control rolls and damage tables.

attributes:
  size:
    choices: [cycle, car, van, truck]
    default: car
    rule: D9
    for: vehicle
    help: A mid-sized truck is a van, and anything larger is a truck.
  length_ft: {type: number, default: 15, min: 1, max: 1000, label: Length, unit: ft, rule: D11, for: vehicle}
  hovercraft: {type: flag, default: false, rule: D13, for: vehicle}

kinds:
  drawbridge:
    help: A road bridge that opens, by leaves, by lifting or by drawing back.
    summary: "{type} drawbridge"
    symbol: drawbridge
    shape: point
    close_up: drawbridge
    attributes: [size, length_ft, hovercraft]
    rules:
      D16: always
      D2: not attended and angle > 0 and type in (double, single)
      D3: not attended and angle > 0 and angle < D4.ramp_angle and type in (double, single)
      D4: not attended and angle >= D4.ramp_angle and angle < D5.wall_angle and type in (double, single)
      D5: not attended and angle >= D5.wall_angle and type in (double, single)
      D8: type == single
      D9: type in (single, lift)
      D10: type == lift
      D11: type == retracting
    traits:
      type: {choices: [double, single, lift, retracting], default: double, rule: D8}
      leaf_ft: {type: number, default: 15, min: 1, max: 5000, label: Leaf, unit: ft, rule: D2}
      attended: {type: flag, default: true, rule: D16, help: Someone lowers it for the party.}
      angle:
        type: number
        default: 0
        min: 0
        max: 90
        unit: °
        rule: D16
        help: Where an unattended bridge is stuck. For a lift or retracting one, each 10 is a second of opening.
      hinged_toward: {type: position, rule: D8, help: A place on the bank where a single leaf has its hinge.}
      booth: {choices: [beside, remote, hidden], default: beside, hidden: true, rule: D7}
