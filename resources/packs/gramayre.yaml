fordwright_pack: 1
title: Gramayre
credit: After Tom Clare's Gramayre, with checks in the manner of Dragon Warriors.
about: Fords, bridges, causeways and ferries of a medieval countryside.

rules:
  G1:
    title: Checks
    mark: R
    text: >
      A traveller whose attribute reaches the difficulty passes without a roll. Anyone else must roll the
      attribute or less on {die}. Unless stated, Intelligence is {intelligence} and Reflexes {reflexes}.
    numbers:
      die: 1d20
  G2:
    title: What is at a site
    mark: S
    text: >
      The referee can roll for what a path finds at a river, and it then stays on the map. The greater the road,
      the likelier a bridge. Lesser bridges tend to be wooden, and the widest rivers are crossed by ferry.
    house: >
      Roll {die}; a total not listed finds nothing, and at a place is rolled again. Highway: {highway}.
      Road: {road}. Track: {track}. At a great river, highway: {great_highway}; road: {great_road};
      track: {great_track}. For a bridge's condition roll {condition_die}. On a highway: {highway_condition}.
      Elsewhere: {condition}. The odds at an unsurveyed site are the mix of all these.
    numbers:
      die: 1d20
      highway: {stone-bridge: 1-9, wooden-bridge: 10-17, ford: 18-19, ferry: 20}
      road: {stone-bridge: 1-2, wooden-bridge: 3-10, ford: 11-18, ferry: 19}
      track: {stone-bridge: never, wooden-bridge: 1-4, ford: 5-12, ferry: never}
      great_highway: {label: Highway at a great river, value: {ferry: 1-20}}
      great_road: {label: Road at a great river, value: {ferry: 1-15}}
      great_track: {label: Track at a great river, value: {ferry: 1-6}}
      condition_die: 1d20
      highway_condition:
        label: Condition on a highway
        value: {well-kept: 1-15, dilapidated: 16-19, dangerous: 20, perilous: never}
      condition:
        label: Condition elsewhere
        value: {well-kept: 1-8, dilapidated: 9-14, dangerous: 15-18, perilous: 19-20}
  G3:
    title: Searching for a ford
    mark: S
    text: A party with no way over can follow the bank in search of a ford.
    house: >
      That takes {hours} hours. It finds one on {found} on {die}, or {found_in_high_water} in spring or flood,
      but never on a great river. A ford that is found stays on the map.
    numbers:
      hours: 1d4
      die: 1d6
      found: {value: 1-3, label: Found on}
      found_in_high_water: {value: 1, type: range, label: Found in spring or flood on}
  G4:
    title: Fords
    mark: S
    text: >
      Wading over takes an Intelligence check at difficulty {difficulty}, or {high_water_difficulty} in spring.
      One who fails blunders into deep water and sinks.
    reading: Only people check, and a flood is as bad as spring.
    numbers:
      difficulty: 8
      high_water_difficulty: {value: 12, label: Difficulty in spring or flood}
  G5:
    title: Bridges
    mark: S
    text: >
      A bridge is of wood or stone, in one of four conditions. Nobody rolls on a well-kept one. On any other,
      each person and mount rolls {dice}.
    reading: Every animal is a mount for this.
    numbers:
      dice: 2d6
  G6:
    title: Dilapidated
    mark: S
    text: On {scare} bits fall away, which is frightening but harmless.
    numbers:
      scare: 10-12
  G7:
    title: Dangerous
    mark: S
    text: >
      On {scare} the traveller gets a fright. On {gives_way} the footing gives way, and they must pass a Reflexes
      check at difficulty {difficulty} or fall {fall} metres.
    numbers:
      scare: 9-11
      gives_way: {value: 12, type: range}
      difficulty: 16
      fall: {value: 1d20, label: Fall in metres}
  G8:
    title: Telling how bad it is
    mark: S
    text: At a glance, a dangerous bridge passes for a dilapidated one.
    house: >
      Players learn better when part of it falls, or by spending {minutes} minutes and passing an Intelligence
      check at difficulty {difficulty}. Nobody mistakes a perilous bridge.
    numbers:
      minutes: {value: 10, min: 0}
      difficulty: 14
  G9:
    title: Perilous
    mark: S
    text: >
      Every crossing is a fright. On {gives_way} the footing gives way, as in G7. On {collapse} the bridge itself
      falls, and all who are on it must pass a Reflexes check or drop {fall} metres.
    reading: >
      The difficulty is {difficulty}, and they check in party order. Passing leaves a traveller across if their
      own roll was already behind them, and stranded if not. The bridge is destroyed.
    numbers:
      gives_way: 9-11
      collapse: {value: 12, type: range}
      difficulty: 16
      fall: {value: 1d20, label: Fall in metres}
  G10:
    title: Tolls
    mark: S
    text: Most tolls are slight, but a major crossing takes a cut of goods in bulk as well.
    house: A toll has a price for each person, each animal, each cart and each unit of the party's bulk.
  G11:
    title: Knights and castles
    mark: S
    text: >
      Some crossings have a castle at one end or both. The knight who holds one keeps its tolls, and owes his lord
      a set fee every quarter.
  G12:
    title: Upkeep
    mark: S
    text: >
      Upkeep is meant to come out of tolls and alms, but keepers often pocket them, and a bridge without funds
      gets worse by stages. To build or mend one is an act of charity.
    house: >
      Every quarter, upkeep receives the tolls and alms, less the fee and what is embezzled. A bridge drops one
      condition when the shortfall adds up to this many years of upkeep: {shortfall_years}. Gifts mend it.
      Upkeep costs {upkeep} a quarter unless stated. Players can see the keeper's dress, which is fine once
      {fine_dress}% is embezzled and rich at {rich_dress}%. Traffic comes from settlements, each of which has a pull:
      {pull}. The travellers between two of them in a quarter number {journeys} times both pulls, divided by the
      square of one more than the days between them. They take the fastest route, and go no further than
      {furthest_days} days.
    numbers:
      pull: {type: number, min: 0, max: 1000, value: {city: 12, town: 6, village: 2, castle: 2, hamlet: 1}}
      journeys: {value: 10, type: number, min: 0, label: Journeys a quarter}
      furthest_days: {value: 30, type: number, min: 0.1, max: 1000, label: Longest journey in days}
      upkeep: {value: 10, type: number, min: 0, label: Upkeep a quarter}
      fine_dress: {value: 5, min: 0, max: 100, label: Per cent embezzled for fine dress}
      rich_dress: {value: 25, min: 0, max: 100, label: Per cent embezzled for rich dress}
      shortfall_years:
        label: Years of shortfall
        type: number
        min: 0.25
        max: 1000
        value: {wood: 2, logs: 2, stone: 8}
  G13:
    title: Floods
    mark: S
    text: In heavy rain a river floods on {floods} on {die}.
    reading: Spring by itself deepens fords, but carries nothing off.
    house: >
      Roll at the start of the day for each river on the route, in the order they are met. For one that floods,
      roll {hour} for the hour (9 is 09:00 to 10:00) and {days} for the days that it lasts. The GM can start or
      end a flood at will.
    numbers:
      die: 1d6
      floods: {value: 1-2, label: Floods on}
      hour: 1d24
      days: 1d6
  G14:
    title: Bridges in a flood
    mark: S
    text: A flood carries off the river's dangerous and perilous bridges, and anyone on them. There is no roll.
    house: A party that reaches the bridge during the hour of the flood is on it.
  G15:
    title: Causeways
    mark: S
    text: >
      A causeway of logs or stone leads over marsh, and work on one is charity too. Its conditions and rolls are
      those of a bridge, but a traveller who would fall goes into a sinkhole (the source's book three, page 18).
    reading: >
      There is no height to roll. A roll that would bring down a perilous bridge only takes the footing, and
      neither that nor a flood destroys a causeway.
  G16:
    title: Ferries
    mark: S
    text: >
      Ferries ply wide rivers, lakes and narrow seas. A trip goes well if {die} comes up at or under the ferry's
      reliability ({reliability} unless stated). Few mishaps are serious.
    house: >
      For a mishap roll {mishap_die}. On {soaked} someone is drenched, on {gear_lost} gear goes over the side,
      and on {overboard} a person does, and is harmed; a die picks which. A ferry makes as many trips as its
      capacity calls for, at {trip_minutes} each.
    numbers:
      die: 1d100
      mishap_die: 1d6
      soaked: 1-3
      gear_lost: 4-5
      overboard: {value: 6, type: range}
  G17:
    title: As seasons pass
    mark: H
    text: >
      While time passes with no daily weather, a river floods in the middle of spring on {spring_floods} on
      {spring_die}, and of any other season on {other_floods} on {other_die}. G14 then applies. If the tolls and
      alms of a fallen bridge would pay for its upkeep, they are put by. It is rebuilt once they come to
      {timber_years} years of upkeep, or {stone_years} for stone.
    numbers:
      spring_die: 1d6
      spring_floods: {value: 1-2, label: Floods in spring on}
      other_die: {value: 1d20, label: Die in other seasons}
      other_floods: {value: 1, type: range, label: Floods in other seasons on}
      timber_years: {value: 4, type: number, min: 0, max: 1000, label: Years of upkeep to rebuild timber}
      stone_years: {value: 16, type: number, min: 0, max: 1000, label: Years of upkeep to rebuild stone}

attributes:
  intelligence: {type: whole, default: 10, min: 0, max: 100, rule: G1, for: person, help: Finds the safe line over a ford.}
  reflexes:
    {type: whole, default: 10, min: 0, max: 100, rule: G1, for: [person, animal], help: Saves from a fall.}

checks:
  intelligence:
    rule: G1
    for: Intelligence {intelligence} at difficulty {difficulty}
    roll: G1.die
    at_most: intelligence + modifier
    passes_when: intelligence + modifier >= difficulty
  reflexes:
    rule: G1
    for: Reflexes {reflexes} at difficulty {difficulty}
    roll: G1.die
    at_most: reflexes + modifier
    passes_when: reflexes + modifier >= difficulty

procedures:
  footing-goes:
    - set: {revealed: true}
      say: The bridge gives way under {who}.
      check: reflexes
      difficulty: G7.difficulty
      fail:
        roll: G7.fall
        for: the height of the fall
        then: {say: "{who} falls {total} m.", end: harmed}
  sinkhole-opens:
    - set: {revealed: true}
      say: The causeway gives way under {who}.
      check: reflexes
      difficulty: G7.difficulty
      fail: {say: "{who} goes into a sinkhole.", suggest: missing, end: harmed}
  dilapidated-footing:
    - rule: G6
      roll: G5.dice
      for: footing
      results:
        - {range: G6.scare, means: a scare, then: {say: "Pieces drop off as {who} passes."}}
      otherwise: it holds
  ferry-mishap:
    - mark: H
      roll: G16.mishap_die
      for: the mishap
      results:
        - {range: G16.soaked, means: someone is soaked}
        - {range: G16.gear_lost, means: gear is lost}
        - {range: G16.overboard, means: someone goes overboard, then: {suggest: missing, end: one-harmed}}

sites:
  stone-bridge: {kind: bridge, traits: {material: stone}, roll_condition: true}
  wooden-bridge: {kind: bridge, traits: {material: wood}, roll_condition: true}

kinds:
  ford:
    help: A shallow place, which tests the wits of those who wade it.
    symbol: ford
    shape: point
    rules: [G4, G1]
    rollers: person
    each:
      - rule: G4
        check: intelligence
        difficulty: G4.high_water_difficulty if flooded or season == spring else G4.difficulty
        fail: {say: "{who} steps into a deep spot and sinks.", suggest: missing, end: harmed}

  bridge:
    help: Safe while it is kept up, and less so with each stage of decay.
    summary: "{condition} {material} bridge"
    symbol: bridge
    shape: point
    rules:
      G5: always
      G6: condition == dilapidated
      G7: condition in (dangerous, perilous)
      G8: condition == dangerous
      G9: condition == perilous
      G1: condition in (dangerous, perilous)
      G14: condition in (dangerous, perilous)
    traits:
      condition: &condition
        choices: [well-kept, dilapidated, dangerous, perilous]
        default: well-kept
        looks_like: {dangerous: dilapidated}
        rule: G5
        help: Players take a dangerous one for dilapidated.
      material: {choices: [wood, stone], default: wood, rule: G5, help: Stone decays more slowly.}
    swept_away_when: condition in (dangerous, perilous)
    each:
      - {when: condition == dilapidated, do: dilapidated-footing}
      - when: condition == dangerous
        rule: G7
        roll: G5.dice
        for: footing
        results:
          - {range: G7.gives_way, means: it gives way, then: {do: footing-goes}}
          - {range: G7.scare, means: a scare, then: {say: "Pieces drop off as {who} passes."}}
        otherwise: it holds
      - when: condition == perilous
        rule: G9
        roll: G5.dice
        for: footing
        results:
          - {range: G9.collapse, means: the bridge falls, then: {say: "{crossing} collapses.", end: collapse}}
          - {range: G9.gives_way, means: it gives way, then: {do: footing-goes}}
        otherwise: only a scare
    collapse:
      - rule: G9
        mark: R
        check: reflexes
        difficulty: G9.difficulty
        pass: {say: "{who} leaps clear."}
        fail:
          mark: S
          roll: G9.fall
          for: the height of the fall
          then: {say: "{who} falls {total} m.", end: harmed}

  causeway:
    help: A raised way over marsh.
    summary: "{condition} causeway of {material}"
    symbol: causeway
    shape: line
    rules:
      G15: always
      G5: condition != well-kept
      G6: condition == dilapidated
      G7: condition in (dangerous, perilous)
      G8: condition == dangerous
      G9: condition == perilous
      G1: condition in (dangerous, perilous)
    traits:
      condition: *condition
      material: {choices: [logs, stone], default: logs, rule: G15, help: Stone decays more slowly.}
    each:
      - {when: condition == dilapidated, do: dilapidated-footing}
      - when: condition == dangerous
        rule: G15
        roll: G5.dice
        for: footing
        results:
          - {range: G7.gives_way, means: it gives way, then: {do: sinkhole-opens}}
          - {range: G7.scare, means: a scare, then: {say: "Pieces drop off as {who} passes."}}
        otherwise: it holds
      - when: condition == perilous
        rule: G15
        roll: G5.dice
        for: footing
        results:
          - {range: G9.gives_way, means: it gives way, then: {do: sinkhole-opens}}
          - {range: G9.collapse, means: it gives way, then: {do: sinkhole-opens}}
        otherwise: only a scare

  ferry:
    help: A boat over a wide river, a lake or a narrow sea.
    symbol: ferry
    rules: [G16]
    traits:
      reliability:
        {type: number, default: 95, min: 0, max: 100, unit: "%", rule: G16, help: The chance that a trip goes well.}
      capacity: {type: whole, min: 1, max: 10000, rule: G16, help: Travellers in one trip. Not set is no limit.}
      trip_minutes: {type: number, default: 30, min: 0, label: Each trip, unit: minutes, rule: G16}
    trips: {capacity: capacity, minutes: trip_minutes}
    each:
      - rule: G16
        roll: G16.die
        for: the trip
        at_most: reliability
        fail: {do: ferry-mishap}

  none:
    label: No crossing
    help: The site has been surveyed, and there is no way over.
    symbol: none
    shape: point
    rules: [G3]
