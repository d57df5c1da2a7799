fordwright_pack: 1
title: 5E compatible
credit: >
  This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC,
  available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
  International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
about: Three paces of travel, exhaustion and hunger, over the crossings of the d20 pack.
extends: [d20, parts/encounters]

rules:
  T1:
    text: The party sets out at {start_hour}:00 and travels for {hours_per_day} hours a day, at the pace of F1.
  T2:
    text: >
      Ways and terrain limit the pace, as F1 says. It is also multiplied by the way ({ways}) or else by the terrain,
      where 0 is impassable ({terrain}). Half of each step between hexes is in either hex.
    numbers:
      ways: {track: 1}
      terrain: {plains: 1, farmland: 1, forest: 1, hills: 1, desert: 1, mountains: 1, marsh: 1, tundra: 1, cave: 1, jungle: 1}
  F1:
    title: Pace
    mark: S
    text: >
      The party chooses its pace, in miles a day: {miles}. The terrain allows no more than: {most}. A good road
      allows one pace faster, which is {road} miles more.
    reading: >
      A day is {T1.hours_per_day} hours, and highways and roads are good. Jungle is like marsh, and tundra is
      crossed without skis.
    numbers:
      miles: {closed: true, min: 1, label: Miles a day, value: {slow: 18, normal: 24, fast: 30}}
      most:
        label: Most miles a day
        min: 1
        value:
          {plains: 30, farmland: 30, forest: 24, hills: 24, desert: 24, cave: 24, tundra: 24, mountains: 18, marsh: 18, jungle: 18}
      road: {value: 6, min: 0, label: Miles more on a good road}
  F2:
    title: Forced march
    mark: S
    text: >
      At the end of each hour beyond the day's march, everyone makes a Constitution save against DC {dc} plus the
      number of those hours. Failure is a level of exhaustion.
    numbers:
      dc: {value: 10, label: DC}
  F3:
    title: Exhaustion
    mark: S
    text: >
      Each level takes {penalty} off d20 tests and {feet} ft off Speed, and {levels} levels kill. A night's rest removes
      one. If anyone is down to half their Speed, the party goes at the slow pace.
    reading: A night on short rations removes none.
    numbers:
      penalty: {value: 2, min: 0}
      feet: {value: 5, min: 0, label: Feet off Speed}
      levels: {value: 6, min: 1, max: 100, label: Levels that kill}
  F4:
    title: Hunger
    mark: S
    text: >
      A person eats a ration a day. With less than half, they save on Constitution against DC {dc} or gain a level
      of exhaustion. With none, they gain a level at the end of day {days} and of each day after.
    numbers:
      dc: {value: 10, label: DC}
      days: {value: 5, min: 1, label: Days without food}
  F5:
    title: Navigating, foraging and encounters
    mark: H
    text: >
      Off the ways and with no guide, the best navigator makes a Wisdom check each morning, or the party is lost (J4).
      The DC is: {navigate}. Once a day the best forager can make one to find {food} rations, at: {forage}. Each day has
      an encounter on {encounter} on {die}. The DCs are the source's, and the procedure is ours.
    numbers:
      navigate:
        label: Navigate DC
        value:
          {plains: 5, farmland: 5, forest: 15, hills: 10, desert: 10, cave: 10, tundra: 10, mountains: 15, marsh: 15, jungle: 15}
      forage:
        label: Forage DC
        value:
          {plains: 15, farmland: 15, forest: 10, hills: 15, desert: 20, cave: 20, tundra: 20, mountains: 20, marsh: 10, jungle: 10}
      food: 1d6
      die: 1d20
      encounter: {value: 18-20, label: Encounter on}

attributes:
  constitution:
    {type: whole, default: 0, min: -10, max: 30, label: Constitution save, rule: F2, for: [person, animal]}
  speed_ft: {type: whole, default: 30, min: 1, max: 1000, label: Speed, unit: ft, rule: F3}

checks:
  constitution:
    rule: F2
    for: Constitution against DC {difficulty}, with a modifier of {constitution + modifier}
    roll: G1.die
    at_least: difficulty - constitution - modifier

travel:
  paces: [slow, normal, fast]
  usual_pace: normal
  speed: F1.miles["slow" if level(exhaustion) * F3.feet * 2 >= speed_ft else pace] / T1.hours_per_day
  speed_limit: >
    (max(F1.most[terrain], F1.miles["slow"]) + (F1.road if way in (highway, road) else 0)) / T1.hours_per_day

conditions:
  exhaustion:
    rule: F3
    help: Each level worsens d20 tests and Speed. A night's rest, well fed, removes one.
    stacks: F3.levels
    becomes: dead
    attributes:
      wisdom: wisdom - F3.penalty * level
      dexterity: dexterity - F3.penalty * level
      constitution: constitution - F3.penalty * level

counters:
  days_unfed: {default: 0, min: 0, label: Days without food}

events:
  navigation:
    on: day
    rule: F5
    steps:
      - when: marching
        then:
          - when: way == none and not guide
            secret: true
            best: wisdom
            then:
              check: intelligence
              for: finding the way (Wisdom against DC {difficulty}, with a modifier of {wisdom})
              difficulty: F5.navigate[terrain]
              pass: {lost: false}
              fail: {lost: true}
            else: {lost: false}
  encounters:
    on: day
    rule: F5
    steps:
      - secret: true
        roll: F5.die
        for: the check for an encounter
        results:
          - {range: F5.encounter, means: something is met, then: {encounter: true, halt: true}}
        otherwise: none
  forced-march:
    on: forced-march
    rule: F2
    steps:
      - rollers: [person, animal]
        each: {check: constitution, difficulty: F2.dc + forced, fail: {give: exhaustion}}
  meals:
    rule: F4
    steps:
      - set: {days_unfed: days_unfed + 1 if known(rations) and rations == 0 else 0}
      - {rule: F3, rollers: animal, each: {take_off: exhaustion}}
      - {when: not known(rations) or rations >= people, rule: F3, take_off: exhaustion}
      - when: rations > 0 and rations * 2 < people
        each: {check: constitution, difficulty: F4.dc, fail: {give: exhaustion}}
      - {when: days_unfed >= F4.days, give: exhaustion}
      - do: eat
  time-off:
    on: downtime
    rule: F3
    steps:
      - set: {days_unfed: 0}
      - rollers: [person, animal]
        each: {repeat: "min(days_passed, F3.levels)", then: {take_off: exhaustion}}
  foraging:
    on: forage
    rule: F5
    steps:
      - best: wisdom
        then:
          check: intelligence
          for: foraging (Wisdom against DC {difficulty}, with a modifier of {wisdom})
          difficulty: F5.forage[terrain]
          pass: {roll: F5.food, for: the food found, then: {say: "{who} finds food for {total}.", rations: total}}
