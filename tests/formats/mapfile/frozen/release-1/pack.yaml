# A GM's own pack, with every feature of version 1 of the format.
fordwright_pack: 1
title: Winter travel
credit: The Fordwright project
about: Ice, cable cars and bad weather.
extends: [d20, base-pack.yaml]

rules:
  T2: {numbers: {terrain: {marsh: 1/4}}}
  G2: {numbers: {track: {old-floe: 13-14, mossy-bridge: 15-16}}}
  COLD1:
    text: A test of nerve is {die} against grit, and the bold need none.
    numbers: {spare: {unused: true}}
  ICE1:
    title: Thin ice
    mark: S
    text: Ice {safe_cm} cm thick bears anyone. It is usually {thickness_cm}. A bridge is tried with {G5.dice}.
    reading: Animals roll too.
    house: It cracks on {cracks}.
    numbers:
      safe_cm: {value: 20, type: whole, min: 1, max: 100, label: Safe thickness}
      share: {value: 3/4, type: number}
      slowing: 1.5
      die: {value: d20, type: dice}
      depth: 1d6+2
      loot: 3d6x10
      best: 2d20kh1
      cracks: {value: 3-5, type: range}
      breaks: 2 or less
      glides: 19 or more
      melts: never
      method: {value: careful, type: word, choices: [careful, hasty]}
      boots: {value: {nailed: 2, felt: -1}, closed: true}

attributes:
  speed_mph: 2.5
  weight_kg: {type: number, default: 80, min: 1, unit: kg, rule: ICE1, for: [person, animal]}
  boots: {type: word, default: plain, choices: [nailed, felt]}
  bold: {type: flag, default: false}
  motto: {type: text}

checks:
  nerve:
    rule: COLD1
    for: nerve
    roll: COLD1.die
    at_most: grit + modifier - difficulty
    passes_when: bold
  haul: {rule: ICE1, for: hauling, roll: ICE1.best, at_least: difficulty}

procedures:
  go-under:
    - say: The ice breaks under {who}, a {kind}.
      set: {thickness_cm: "max(thickness_cm - 1, 0)", revealed: true}
      check: nerve
      difficulty: 4 if flooded else 2
      modifier: min(party_size, 2) if together else 0
      for: keeping calm
      pass: {say: "{who} scrambles back.", end: stranded}
      fail:
        roll: ICE1.depth
        for: the depth
        then: {say: "{who} sinks {total} ft.", end: harmed}

kinds:
  thin-ice:
    label: Thin ice
    help: A frozen river.
    summary: "{surface} ice"
    symbol: ice
    shape: either
    rules: {ICE1: always, COLD1: thickness_cm < ICE1.safe_cm}
    attributes: [motto]
    bars: [cart]
    rollers: [person, animal]
    minutes: ceil(thickness_cm * ICE1.slowing) + abs(0 - 2)
    swept_away_when: thickness_cm <= 10
    traits:
      thickness_cm: {type: whole, default: 8, min: 0, max: 100, label: Thickness, unit: cm, help: At the middle., rule: ICE1}
      surface: {type: choice, choices: [clear, snowy, rotten], default: clear, looks_like: {rotten: snowy}}
      spring_below: {type: flag, hidden: true}
      marker: {type: position}
      sign: {type: text}
    first:
      - when: not known(spring_below) and season in (autumn, winter)
        rule: ICE1
        roll: 1d6
        for: a spring under {crossing}
        at_most: 1
        pass: {set: {spring_below: true}}
        fail: {set: {spring_below: false}}
    each:
      - when: thickness_cm >= ICE1.safe_cm and surface != rotten
        end: across
        else:
          rule: ICE1
          roll: ICE1.die
          for: the ice
          results:
            - {range: ICE1.melts, means: it melts, then: {destroy: true, end: stranded}}
            - {at_most: lowest(ICE1.die), means: it all goes, then: {end: collapse}}
            - {range: ICE1.breaks, means: it breaks, then: {do: go-under}}
            - {at_least: highest(ICE1.die), means: a glide}
            - range: ICE1.cracks
              means: it cracks
              then:
                - when: spring_below or floor(weight_kg / 40) > 2 + ICE1.boots[boots]
                  then: [{say: It is too much.}, {do: go-under}]
          otherwise: it holds
    collapse:
      - {check: haul, difficulty: 12, fail: {end: harmed}}
    yearly:
      - repeat: 3
        until: thickness_cm == 0
        then: {set: {thickness_cm: thickness_cm - count}}
  cable-car:
    symbol: generic
    shape: line
    rules: [COLD1]
    traits:
      seats: {default: 2, min: 1}
    trips: {capacity: seats, minutes: 10}
    each:
      - {rule: COLD1, roll: 1d10, for: the cable, at_least: 2, fail: {end: one-harmed}}
  stepping-stones: {like: ford, symbol: stones, shape: point, bars: [cart]}
  ferry: {traits: {reliability: 80}}
  causeway: {help: }

sites:
  old-floe: {kind: thin-ice, traits: {thickness_cm: 4}}
  mossy-bridge: {kind: bridge, traits: {material: stone}, roll_condition: true}
