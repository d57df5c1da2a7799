fordwright_pack: 1
title: The toll bridge
credit: "After Necromunda: The Book of Peril."
about: Two gangs, a toxic river, and a bridge that turns.

rules:
  N1:
    title: The board
    mark: S
    text: >
      A toxic river, {width_in} across, splits the board down the middle. It holds no terrain and has one bridge.
      Each gang sets up on its own bank, and otherwise as the game usually has it.
    house: The board is {board_in} in square, and the bridge {bridge_length_in} in long and {bridge_width_in} in wide.
    numbers:
      board_in: {value: 48, type: number, min: 12, max: 240, label: Board in inches}
      bridge_length_in: {value: 14, type: number, min: 1, max: 240, label: Bridge length in inches}
      bridge_width_in: {value: 3, type: number, min: 1, max: 24, label: Bridge width in inches}
  N2:
    title: Crews and cards
    mark: R
    text: >
      A gang chooses up to {crew} fighters and {cards} tactics cards. For every whole {credits_per_card} credits
      by which its crew is the cheaper, it draws another card at random.
    numbers:
      crew: {value: 10, min: 1, max: 100}
      cards: {value: 2, min: 0, max: 100}
      credits_per_card: {value: 100, min: 1}
  N3:
    title: Initiative and Cool
    mark: R
    text: >
      To pass an Initiative test, roll the fighter's Initiative ({initiative} unless stated) or more on
      {initiative_die}, but {always_fails} is always a failure. To pass a Cool test, roll their Cool ({cool}) or
      more on {cool_dice}.
    numbers:
      initiative_die: 1d6
      always_fails: {value: 1, min: 0, label: Always fails up to}
      cool_dice: 2d6
  N4:
    title: The river
    mark: S
    text: No fighter goes into the river willingly, and one who falls in is Out of Action.
  N5:
    title: Debris
    mark: S
    text: >
      Barrels, barricades, caskets and boats drift a few inches from each other, and fighters can leap between
      them or row one. Rowing is a double action that covers the fighter's Strength in inches ({strength} unless
      stated). An Initiative test follows, and one who fails it falls in.
    reading: >
      A leap is an Initiative test. On a route only people can use debris, and each rows as many times as it
      takes to cover the width.
    house: Pieces lie about {spacing_in} in apart, and the longest leap is {leap_in} in.
    numbers:
      leap_in: {value: 4, type: number, min: 0, max: 48, label: Longest leap in inches}
      spacing_in: {value: 3, type: number, min: 1, max: 48, label: Spacing in inches}
  N6:
    title: Pinned on debris
    mark: S
    text: Being pinned while on debris calls for an Initiative test, and failure is Out of Action.
  N7:
    title: The bridge turns
    mark: S
    text: >
      At first the bridge joins the banks. From round {first_round} on, roll {die} in each End phase. It swings
      {degrees}° to the left on {left}, and to the right on {right}.
    reading: It pivots on its centre.
    numbers:
      first_round: {value: 3, min: 1, max: 100}
      die: 1d6
      left: {value: 5, type: range}
      right: {value: 6, type: range}
      degrees: {value: 90, min: 1, max: 180}
  N8:
    title: At the ends
    mark: S
    text: >
      As the bridge swings, fighters within {end_in} in of either end test Initiative. Failure leaves them Prone
      on the bank if the bridge had been joined, and Out of Action if it had not.
    reading: Measure from the edge of a base 1 in across.
    numbers:
      end_in: {value: 1, type: number, min: 0, max: 48, label: Inches from an end}
  N9:
    title: Nowhere to run
    mark: S
    text: >
      A failed Bottle test means nothing to fighters on the bridge while it is cut off from the banks. All others
      pass a Cool test or flee, as usual.
    reading: A gang fails its Bottle test when {die} plus its fighters down or out comes to more than its starting crew.
    numbers:
      die: 1d6
  N10:
    title: Winning
    mark: S
    text: >
      A gang wins, and the battle is over, when it alone has fighters left, or it alone has any within
      {hold_in} in of the middle of the bridge. If the battle ends in any other way, it is drawn.
    numbers:
      hold_in: {value: 12, type: number, min: 0, max: 240, label: Inches from the centre}
  N11:
    title: Rewards
    mark: S
    text: >
      The winner takes {credits} credits. Both gangs gain {reputation} Reputation, and the winner
      {winner_reputation} more. A fighter who got over the river gains {crossing_experience} Experience. Other
      Experience is for being in the battle, rallying, taking a foe Out of Action, that foe being a Leader or
      Champion, and killing one outright: {experience}.
    reading: The awards are cumulative.
    numbers:
      credits: 3d6x10
      reputation: 1
      winner_reputation: 1d3
      crossing_experience: 1d3
      experience: {closed: true, value: {battle: 1, rally: 1, takedown: 1, leader: 1, kill: 1}}
  N12:
    title: Options
    mark: S
    text: >
      The bridge may have barricades, or a brute or monster on guard. A fighter who is over the river may be
      allowed to leave by the enemy's edge, and earn {escape_credits} credits.
    numbers:
      escape_credits: 1d6x10
  N13:
    title: In peacetime
    mark: H
    text: >
      When nobody contests the bridge, a party pays and walks over. Shots and blows are settled on the table, and
      the GM records what came of them.

attributes:
  strength: {type: whole, default: 3, min: 1, max: 100, rule: N5, for: person, help: "Inches in one row, and what log can be shifted."}
  initiative: {type: whole, default: 4, min: 1, max: 20, rule: N3, for: person, help: The least roll that passes.}
  cool: {type: whole, default: 7, min: 1, max: 20, rule: N3, for: person, help: The least roll that passes.}

checks:
  initiative:
    rule: N3
    for: an Initiative test
    roll: N3.initiative_die
    at_least: max(initiative - modifier, N3.always_fails + 1)
  cool:
    rule: N3
    for: a Cool test
    roll: N3.cool_dice
    at_least: cool - modifier

kinds:
  swing-bridge:
    help: A toll bridge that pivots on its centre, and is worth fighting over.
    symbol: swing-bridge
    shape: point
    close_up: board
    rules: [N13]
    attributes: [strength, initiative, cool]
    traits:
      width_in: &width {type: number, default: 12, min: 1, max: 240, label: River width, unit: in, rule: N1}

  debris:
    help: Flotsam that a person can row over a toxic river.
    symbol: debris
    shape: point
    bars: [animal, cart]
    rules: [N5, N3, N4]
    traits:
      width_in: *width
    each:
      - rule: N5
        repeat: ceil(width_in / strength)
        then:
          - check: initiative
            for: Initiative after row {count} of {ceil(width_in / strength)}
            fail: {rule: N4, say: "{who} falls in, and is Out of Action.", suggest: missing, end: harmed}
