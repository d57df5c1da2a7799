fordwright_pack: 1
title: d20
about: Fords, bridges, causeways and ferries for games in which a d20 plus a modifier must reach a DC.
extends: gramayre

rules:
  G1:
    mark: H
    text: >
      Roll {die} and add the modifier: Wisdom to read a river or a bridge, Dexterity to keep your feet. The check
      passes if that reaches the DC. When you type a roll in, give the die alone.
  G4:
    mark: H
    text: >
      Each person makes a Wisdom check against DC {difficulty}, or {high_water_difficulty} in spring or flood.
      One who fails blunders into deep water and sinks.
    reading:
    numbers:
      difficulty: {value: 3, label: DC}
      high_water_difficulty: {value: 10, label: DC in spring or flood}
  G5:
    mark: H
    text: >
      Nobody rolls on a well-kept bridge. On any other, each person and animal rolls {dice} plus Dexterity for
      their footing.
    reading:
    numbers:
      dice: 1d20
  G6:
    mark: H
    text: Footing is against DC {dc}. Failure is only a fright.
    numbers:
      dc: {value: 5, label: Footing DC}
      scare: {unused: true}
  G7:
    mark: H
    text: >
      Footing is against DC {dc}. On a failure it gives way, and the traveller must make a Dexterity save against
      DC {difficulty} or fall {fall} feet.
    numbers:
      dc: {value: 3, label: Footing DC}
      difficulty: {value: 12, label: Save DC}
      fall: {value: 1d6x10, label: Fall in feet}
      scare: {unused: true}
      gives_way: {unused: true}
  G8:
    mark: H
    text: >
      At a glance, a dangerous bridge passes for a dilapidated one. Players learn better when part of it falls, or
      by spending {minutes} minutes and passing a Wisdom check against DC {difficulty}.
    house:
    numbers:
      difficulty: {value: 12, label: DC}
  G9:
    mark: H
    text: >
      As each traveller steps on, the bridge rolls {G5.dice} against DC {bridge_dc}. If it holds, their footing is
      against DC {dc}, and failure is as in G7. If it fails it is destroyed, and all on it make a Dexterity save
      against DC {difficulty} or fall {fall} feet. Those who save stay on the side that they had reached.
    reading:
    numbers:
      bridge_dc: {value: 2, label: DC for the bridge to hold}
      dc: {value: 7, label: Footing DC}
      difficulty: {value: 15, label: Save DC}
      fall: {value: 1d6x10, label: Fall in feet}
      gives_way: {unused: true}
      collapse: {unused: true}
  G15:
    mark: H
    text: >
      A causeway has a bridge's conditions and footing checks, but never collapses. A traveller who would fall
      goes into a sinkhole.
    reading:
  G16:
    mark: H
    text: >
      For each trip the crew rolls {die} against DC {dc}. Its modifier is 1 for every {skill_step} points that the
      ferry's reliability is above {usual}, and negative if it is below.
    numbers:
      die: 1d20
      dc: {value: 2, label: DC}
      usual: {value: 95, min: 0, max: 100, label: Reliability with no modifier}
      skill_step: {value: 5, min: 1, label: Reliability for each +1}
  T7:
    mark: H
    text: >
      People and animals can swim a river in {minutes} minutes; carts and vehicles can't. Each makes a Dexterity
      check against DC {difficulty}, or {high_water_difficulty} in spring or flood. One who fails makes it again to
      struggle back to the near bank, and is swept away on a second failure.
    numbers:
      difficulty: {value: 10, label: DC}
      high_water_difficulty: {value: 15, label: DC in spring or flood}

attributes:
  wisdom: {type: whole, default: 0, min: -10, max: 30, label: Wisdom modifier, rule: G1, for: person}
  dexterity: {type: whole, default: 0, min: -10, max: 30, label: Dexterity modifier, rule: G1, for: [person, animal]}
  intelligence: {rule: }
  reflexes: {rule: }

# These keep their old names, so that every step which calls on them now rolls the d20 way.
checks:
  intelligence:
    rule: G1
    for: Wisdom against DC {difficulty}, with a modifier of {wisdom + modifier}
    roll: G1.die
    at_least: difficulty - wisdom - modifier
  reflexes:
    rule: G1
    for: Dexterity against DC {difficulty}, with a modifier of {dexterity + modifier}
    roll: G1.die
    at_least: difficulty - dexterity - modifier

procedures:
  dilapidated-footing:
    - rule: G6
      roll: G5.dice
      for: footing
      at_least: G6.dc - dexterity
      fail: {say: "Pieces drop off as {who} passes."}
  footing-goes:
    - set: {revealed: true}
      say: The bridge gives way under {who}.
      check: reflexes
      difficulty: G7.difficulty
      fail:
        roll: G7.fall
        for: the height of the fall
        then: {say: "{who} falls {total} ft.", end: harmed}

kinds:
  bridge:
    each:
      - {when: condition == dilapidated, do: dilapidated-footing}
      - when: condition == dangerous
        rule: G7
        roll: G5.dice
        for: footing
        at_least: G7.dc - dexterity
        fail: {do: footing-goes}
      - when: condition == perilous
        rule: G9
        roll: G5.dice
        for: the bridge to hold
        at_least: G9.bridge_dc
        fail: {say: "{crossing} collapses.", end: collapse}
        pass:
          roll: G5.dice
          for: footing
          at_least: G9.dc - dexterity
          fail: {do: footing-goes}
    collapse:
      - rule: G9
        check: reflexes
        difficulty: G9.difficulty
        pass: {say: "{who} leaps clear."}
        fail:
          roll: G9.fall
          for: the height of the fall
          then: {say: "{who} falls {total} ft.", end: harmed}

  causeway:
    each:
      - {when: condition == dilapidated, do: dilapidated-footing}
      - when: condition in (dangerous, perilous)
        rule: G15
        roll: G5.dice
        for: footing
        at_least: (G7.dc if condition == dangerous else G9.dc) - dexterity
        fail: {do: sinkhole-opens}

  ferry:
    each:
      - rule: G16
        roll: G16.die
        for: the trip
        at_least: G16.dc - floor((reliability - G16.usual) / G16.skill_step)
        fail: {do: ferry-mishap}
