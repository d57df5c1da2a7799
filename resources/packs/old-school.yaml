fordwright_pack: 1
title: Old-school
credit: Figures from the basic and expert game of 1981, as its open restatements give them.
about: Wilderness travel by the day, with a d6 for getting lost and a d6 for encounters.
extends: parts/encounters

rules:
  T1:
    text: The party sets out at {start_hour}:00 and travels for {hours_per_day} hours a day, at the pace of O1.
  T2:
    numbers:
      ways: {highway: 3/2, road: 3/2, track: 1}
      terrain:
        {plains: 1, farmland: 1, forest: 2/3, hills: 2/3, tundra: 2/3, desert: 2/3, mountains: 1/2, jungle: 1/2, marsh: 1/2}
  O1:
    title: A day's march
    mark: S
    text: >
      In a day the party covers a mile for every {feet_a_mile} ft of its slowest member's movement, times the
      speed of the terrain (T2).
    reading: >
      The march takes {T1.hours_per_day} hours, and a way has its own speed whatever the terrain. Movement, unless
      stated, is: {movement}. The figure for an animal is a mule's; give a riding horse 240.
    numbers:
      feet_a_mile: {value: 5, min: 1, label: Feet of movement for each mile a day}
      movement: {closed: true, min: 1, value: {person: 120, animal: 120, cart: 60, vehicle: 60}}
  O2:
    title: Getting lost, and encounters
    mark: S
    text: >
      Each day of travel begins with {die} for getting lost, which a way or a guide spares, and then {die} for an
      encounter, which is {distance} yards off. Lost, in 6: {lost}. An encounter, in 6: {encounter}; afloat {afloat}.
      Nobody gets lost on a river.
    reading: Both go by the hex that the party is in, and it is the low totals that count.
    numbers:
      die: 1d6
      distance: 4d6x10
      lost:
        label: Lost, in 6
        min: 0
        value: {plains: 1, farmland: 1, forest: 2, hills: 2, tundra: 2, desert: 3, mountains: 2, jungle: 3, marsh: 3}
      encounter:
        label: Encounter, in 6
        min: 0
        value: {plains: 1, farmland: 1, forest: 2, hills: 2, tundra: 2, desert: 2, mountains: 3, jungle: 3, marsh: 3}
      afloat: {value: 2, min: 0, label: "Encounter afloat, in 6"}
  O3:
    title: Forced marches and rest
    mark: S
    text: >
      A forced march goes half as far again, and the next day must be spent resting. A party that doesn't rest for
      one day in {days} grows weary.
    numbers:
      days: {value: 7, min: 1}
  O4:
    title: Foraging and hunting
    mark: S
    text: >
      A party that forages as it goes finds food for {food} people on {forage} on {die}, once a day. Hunting takes
      the whole day, and comes upon game on {hunt}.
    numbers:
      die: 1d6
      forage: {value: 1, type: range, label: Food on}
      food: 1d6
      hunt: {value: 1, type: range, label: Game on}

attributes:
  movement:
    {type: whole, min: 1, max: 10000, unit: ft, rule: O1, help: "Not set is 120, or 60 for a cart. A riding horse has 240."}

travel:
  speed: (movement if known(movement) else O1.movement[kind]) / O1.feet_a_mile / T1.hours_per_day
  forced_hours: T1.hours_per_day / 2

conditions:
  footsore: {rule: O3, ends: rest, help: Must rest for a day after a forced march.}
  weary: {rule: O3, ends: rest, help: "Has gone too long without a day's rest, and fights worse for it."}

counters:
  days_marched: {default: 0, min: 0, label: Days since a rest}

events:
  rest-owed:
    on: day
    rule: O3
    steps:
      - when: marching and has(footsore)
        say: After the forced march, today must be spent resting.
        spend: T1.hours_per_day * 60
        halt: true
  getting-lost:
    on: day
    rule: O2
    steps:
      - when: marching and not has(footsore)
        then:
          - when: way == none and not guide
            secret: true
            roll: O2.die
            for: the check for getting lost
            results:
              - {at_most: "O2.lost[terrain]", means: lost, then: {lost: true}}
              - {at_least: "O2.lost[terrain] + 1", means: on course, then: {lost: false}}
            else: {lost: false}
  encounters:
    on: day
    rule: O2
    steps:
      - when: marching and not has(footsore)
        secret: true
        roll: O2.die
        for: the check for an encounter
        results:
          - at_most: O2.afloat if afloat else O2.encounter[terrain]
            means: something is met
            then:
              - {encounter: true, halt: true}
              - {roll: O2.distance, for: how far off it is, then: {say: "It is {total} yards off."}}
        otherwise: none
  forced-march:
    on: forced-march
    rule: O3
    steps: {give: footsore}
  weariness:
    on: camp
    rule: O3
    steps:
      - set: {days_marched: days_marched + 1 if marched > 0 else 0}
      - {when: days_marched >= O3.days, give: weary}
  time-off:
    on: downtime
    steps: {set: {days_marched: 0}}
  foraging:
    on: forage
    rule: O4
    steps:
      - roll: O4.die
        for: foraging
        results:
          - range: O4.forage
            means: food
            then: {roll: O4.food, for: how many it feeds, then: {say: "They find food for {total}.", rations: total}}
        otherwise: nothing
  hunting:
    on: hunt
    rule: O4
    steps:
      - spend: T1.hours_per_day * 60
        roll: O4.die
        for: hunting
        results:
          - {range: O4.hunt, means: game, then: {table: game}}
        otherwise: nothing
