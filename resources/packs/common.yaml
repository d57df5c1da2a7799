fordwright_pack: 1
title: Common rules and travel
about: What holds at every crossing, and how parties get from one to the next.

rules:
  C1:
    title: Travellers
    mark: H
    text: >
      Each traveller is a person, an animal, a cart or a vehicle. A cart rolls for nothing, and anywhere but
      at a drawbridge a vehicle is treated as a cart.
  C2:
    title: Order of rolls
    mark: H
    text: >
      The party goes in its listed order, and each traveller makes all their rolls before the next begins.
      No die is thrown for a check whose result is certain.
  C3:
    title: Across, harmed or stranded
    mark: H
    text: >
      A crossing leaves each traveller across, harmed, or stranded on the near bank. Falling, sinking and being
      swept away are harm; a fright or lost gear is not. What harm costs is up to the GM. On the command line
      the harmed stay behind and the rest go on.
  C4:
    title: The chance of a clear crossing
    mark: H
    text: >
      The odds shown are the exact chance that nobody is harmed or stranded, in today's season and floods.
      The odds of a route are those of its crossings, multiplied.
  C5:
    title: Crossings that routes avoid
    mark: H
    text: >
      No route uses a crossing that is destroyed, that bars someone in the party, or that the party has no
      chance of clearing.
  C6:
    title: Together or one by one
    mark: H
    text: >
      A party that crosses together is all on the span until its last member has rolled, so a collapse
      catches everyone. One by one, it catches only the traveller whose turn it is.
  C7:
    title: Tolls, delays, closures and bars
    mark: H
    text: >
      Any crossing can charge a toll, add minutes to the journey, close in some seasons, or bar some kinds of
      traveller.

  T1:
    title: Pace
    mark: H
    text: >
      The slowest member sets the pace, which is {speed_mph} unless stated. The party sets out at
      {start_hour}:00 and travels for {hours_per_day} hours a day.
    numbers:
      hours_per_day: {value: 8, type: number, min: 1, max: 24, label: Hours of travel a day}
      start_hour: {value: 8, min: 0, max: 23, label: Hour of setting out}
  T2:
    title: Ways and terrain
    mark: H
    text: >
      On a way, pace is multiplied by its class, whatever the ground: {ways}. Elsewhere it is multiplied by the
      terrain, where 0 is impassable: {terrain}. Half of each step between hexes is in either hex, and a way is
      preferred to open country that is no faster.
    numbers:
      ways:
        label: Way
        closed: true
        type: number
        min: 0.01
        max: 10
        value: {highway: 1, road: 1, track: 3/4}
      terrain:
        closed: true
        min: 0
        max: 10
        value:
          plains: 3/4
          farmland: 3/4
          forest: 1/2
          hills: 1/2
          desert: 1/2
          mountains: 1/2
          marsh: 1/2
          tundra: 1/2
          cave: 1/2
          wooded-hills: 3/8
          badlands: 3/8
          ice: 3/8
          jungle: 1/4
          wooded-mountains: 1/4
          wooded-marsh: 1/4
          volcano: 1/4
          water: 0
          rock: 0
          unknown: 0
  T3:
    title: Ways of stated length
    mark: H
    text: A length or a number of hours given for a way is used in place of what is drawn, as a point-crawl needs.
  T4:
    title: Rivers
    mark: H
    text: >
      A stream can be waded at any point. A river needs a crossing, and a great river needs a ferry unless the
      GM puts something else there. Chasms, toxic rivers and dry beds are crossed likewise, but never flood.
  T5:
    title: Choosing a route
    mark: H
    text: >
      A route can be the fastest, the shortest, the safest or the cheapest. Of two that are equal, the faster
      is taken.
  T6:
    title: Weather
    mark: H
    text: "Roll {die} each day: {weather}. In spring: {spring_weather}."
    numbers:
      die: 1d20
      weather: {closed: true, value: {clear: 1-12, rain: 13-17, heavy-rain: 18-20}}
      spring_weather: {closed: true, value: {clear: 1-9, rain: 10-15, heavy-rain: 16-20}}
  T7:
    title: Swimming
    mark: H
    text: >
      People and animals can swim a river in {minutes} minutes; carts and vehicles can't. Each makes a Reflexes
      check at difficulty {difficulty}, or {high_water_difficulty} in spring or flood. One who fails makes it
      again to struggle back to the near bank, and is swept away on a second failure.
    numbers:
      minutes: {value: 20, min: 0}
      difficulty: 12
      high_water_difficulty: {value: 18, label: Difficulty in spring or flood}
  T8:
    title: Rafting
    mark: H
    text: >
      A raft takes {building_minutes} minutes to build, and carries {capacity} travellers in a trip of
      {trip_minutes} minutes. Roll {die} for each trip. On {mishap}, or {high_water_mishap} in spring or flood,
      one person is swept off.
    numbers:
      building_minutes: {value: 180, min: 0, label: Minutes to build}
      capacity: {value: 4, min: 1}
      trip_minutes: {value: 20, min: 0, label: Minutes a trip}
      die: 1d20
      mishap: 1-2
      high_water_mishap: {value: 1-6, label: Mishap in spring or flood}
  T9:
    title: Routes that tie
    mark: H
    text: Of routes that tie, the one that keeps nearest the straight line between its stops is taken.

  B1:
    title: How crossings are built
    mark: H
    text: >
      What a crossing's build leaves out follows from its kind, material, way and river. In feet, a gap's width
      is: {width_ft}. Its depth is: {depth_ft}. A deck's height is the depth of a chasm, or else: {height_ft}.
      A ford is {ford_depth_ft} ft deep, and a river runs at {current_mph} mph.
    numbers:
      width_ft:
        {label: Width in feet, closed: true, type: number, min: 1, max: 5000,
         value: {stream: 10, river: 60, great: 300, chasm: 40, marsh: 110}}
      depth_ft:
        {label: Depth in feet, closed: true, type: number, min: 0.1, max: 10000,
         value: {stream: 1, river: 6, great: 20, chasm: 100, marsh: 2}}
      height_ft:
        {label: Height in feet, closed: true, type: number, min: 0, max: 10000,
         value: {bridge: 12, great: 30, clapper: 3, pontoon: 2, causeway: 2}}
      ford_depth_ft: {value: 2, type: number, min: 0, max: 100, label: Depth of a ford in feet}
      current_mph: {value: 1, type: number, min: 0, max: 100, label: Current in mph}
      deck_ft:
        {label: Deck in feet, closed: true, type: number, min: 0.1, max: 200,
         value: {highway: 15, road: 10, track: 7, clapper: 5, packhorse: 5, town-arch: 15, suspension: 5, rope: 3,
                 log: 1.5, drawbridge: 20}}
      span_ft:
        {label: Usual span in feet, closed: true, type: number, min: 2, max: 1000,
         value: {clapper: 10, packhorse: 18, round-arch: 22, pointed-arch: 20, town-arch: 26, trestle: 12,
                 covered: 30, pontoon: 11, drawbridge: 15}}
      parapet_ft:
        {label: Parapet in feet, closed: true, type: number, min: 0, max: 20,
         value: {none: 0, kerb: 1, wall: 3, battlements: 6, rail: 3.5, ropes: 3.5}}
  B2:
    title: Bringing down and mending
    mark: H
    text: >
      A party can bring a crossing down, and timber by fire as well as by axe. In minutes, that takes:
      {down_minutes}. It can also mend one by a condition, or raise a fallen one in its worst. In hours, that
      takes: {mend_hours}. Steel counts as stone. The GM can change either time.
    numbers:
      down_minutes:
        {label: Minutes to bring down, closed: true, type: number, min: 0, max: 500000,
         value: {ropes: 1, timber: 60, stone: 4320}}
      mend_hours:
        {label: Hours to mend, closed: true, type: number, min: 0, max: 8000, value: {ropes: 1, timber: 24, stone: 168}}
  B3:
    title: Held crossings
    mark: H
    text: >
      A crossing's keeper, or a party, may hold it and turn everyone else back. A party's hold ends when it leaves.
      A GM's party lifts no fog, and players see it only while it is in their sight.

  W1:
    title: Boats
    mark: H
    text: >
      A boat can use water hexes, and any river of water that is no stream and is deeper than its draught,
      through confluences and mouths. In still water its mph is: {mph}. It holds: {holds}. It takes: {takes}.
      Its draught in feet is: {draught_ft}.
    numbers:
      mph:
        {label: Speed in mph, type: number, min: 0.01, max: 1000,
         value: {raft: 1, canoe: 2, rowboat: 1.5, barge: 3, ship: 4}}
      holds:
        {label: Travellers aboard, min: 1, max: 10000, value: {raft: 6, canoe: 3, rowboat: 4, barge: 20, ship: 60}}
      takes:
        {type: word, choices: [people, anyone],
         value: {raft: anyone, canoe: people, rowboat: people, barge: anyone, ship: anyone}}
      draught_ft:
        {label: Draught in feet, type: number, min: 0, max: 1000,
         value: {raft: 0.5, canoe: 0.5, rowboat: 1, barge: 2.5, ship: 8}}
  W2:
    title: Currents
    mark: H
    text: >
      A river's current is added to a boat's speed going down, and taken off going up. A flood multiplies it by
      {in_flood}. A boat that is no faster than the current can't go up. Water hexes have none.
    numbers:
      in_flood: {value: 2, type: number, min: 0, max: 100, label: Times as fast in flood}
  W3:
    title: Launching and landing
    mark: H
    text: >
      Launching takes {launching_minutes} minutes, and landing on either bank takes {landing_minutes}. On a hex map
      any bank or shore will do, and a step between land and water lies half in each. On a route map it takes a
      place or a site on the water.
    numbers:
      launching_minutes: {value: 15, min: 1, max: 10000}
      landing_minutes: {value: 15, min: 1, max: 10000}
  W4:
    title: Where a boat is
    mark: H
    text: >
      A boat that can be carried goes where the party goes: {carried}. Any other stays where it was left, which at
      first is where the party starts.
    numbers:
      carried:
        {label: Can be carried, type: word, choices: ["yes", "no"],
         value: {raft: "no", canoe: "yes", rowboat: "yes", barge: "no", ship: "no"}}
  W5:
    title: Passing a crossing by boat
    mark: H
    text: >
      A boat passes under a bridge that is higher than it is. In feet, that is: {height_ft}. It passes over a ford
      that is deeper than its draught, or in flood. An attended drawbridge or swing bridge is opened for it in
      {opening_minutes} minutes. A causeway stops it. It pays only the toll for a boat. An unsurveyed site is planned
      as clear, and rolled when a boat passes it, but not when one launches or lands there.
    numbers:
      height_ft:
        {label: Height in feet, type: number, min: 0, max: 1000,
         value: {raft: 4, canoe: 3, rowboat: 3, barge: 8, ship: 40}}
      opening_minutes: {value: 10, min: 0, label: Minutes to open a bridge}
  W6:
    title: Rapids and falls
    mark: H
    text: >
      These lie in the way of boats, and take nobody over the river. Going down rapids, each boat rolls {die} and
      capsizes on {capsize}, or {flood_capsize} in flood. Each person in it then makes a Reflexes check at difficulty
      {difficulty}, or is swept away. No boat goes up rapids, or over falls.
    numbers:
      die: 1d20
      capsize: 1-2
      flood_capsize: {value: 1-5, label: Capsize in flood}
      difficulty: 12
  W7:
    title: Carrying a boat round
    mark: H
    text: A boat that can be carried is taken round anything in its way in {minutes} minutes.
    numbers:
      minutes: {value: 60, min: 0}

  J1:
    title: Events of a journey
    mark: H
    text: >
      A pack can hang steps on the start of a day, each watch, entering a hex or a region, reaching a crossing,
      arriving, each hour of a forced march, foraging, hunting and camp. The standard rules roll nothing at any of them.
  J2:
    title: Conditions
    mark: H
    text: >
      When a traveller is harmed, the GM chooses a condition, and the rule that harmed them suggests one. Someone
      who is missing in the water or a sinkhole can be pulled out. The missing and the dead don't walk on.
  J3:
    title: Rations
    mark: H
    text: If the party's rations are counted, each person eats one at the end of the day.
  J4:
    title: Being lost
    mark: H
    text: >
      A lost party veers by one side of a hex, to the left on the lower half of a d6 and otherwise to the right. It
      finds itself at a place, way or river, or when the next day's check passes. Until then the players' map shows
      where they believe they are. On the command line it loses the day's march instead.
  J5:
    title: Days, rations and a quiet trip
    mark: H
    text: >
      A route gives its days of travel, the rations that they take, and the exact chance of no encounter if the party
      keeps to it and loses no time.

travel:
  speed: speed_mph
  watch_hours: 4
  forced_hours: 8
  night: hour < 6 or hour >= 20
  rations_a_day: people
  rescue_minutes: 10

conditions:
  soaked: {ends: camp, help: Wet through until the night's fire.}
  hurt: {speed: 3/4, days: 7, help: Walks at three quarters of their speed for a week.}
  missing: {absent: true, rescued: soaked, help: "In the water or a sinkhole, and left behind unless pulled out."}
  dead: {absent: true, help: Travels no further.}

procedures:
  eat:
    - when: known(rations) and people > 0
      rule: J3
      then:
        - {when: rations < people, say: There is not enough to eat.}
        - rations: -people

events:
  meals: {on: camp, steps: {do: eat}}

attributes:
  speed_mph: {type: number, default: 3, min: 0.01, max: 1000, label: Speed, unit: mph, rule: T1}

kinds:
  swim:
    label: Swimming
    shape: unplaced
    rules: [T7]
    bars: cart
    minutes: T7.minutes
    each:
      - rule: T7
        check: reflexes
        difficulty: &current T7.high_water_difficulty if flooded or season == spring else T7.difficulty
        fail:
          - say: The current takes {who}.
            check: reflexes
            difficulty: *current
            pass: {say: "{who} struggles back.", end: stranded}
            fail: {say: "{who} is swept away.", suggest: missing, end: harmed}
  raft:
    shape: unplaced
    rules: [T8]
    minutes: T8.building_minutes
    trips: {capacity: T8.capacity, minutes: T8.trip_minutes}
    each:
      - rule: T8
        roll: T8.die
        for: the trip
        results:
          - range: T8.high_water_mishap if flooded or season == spring else T8.mishap
            means: someone is swept off
            then: {suggest: missing, end: one-harmed}
        otherwise: it goes well
  rapids:
    help: Broken water, which boats can shoot at some risk. Nobody crosses the river here.
    symbol: rapids
    shape: point
    rules: [W6, W7]
    attributes: [reflexes]
  falls:
    help: A waterfall, which no boat can pass. Nobody crosses the river here.
    symbol: falls
    shape: point
    rules: [W6, W7]
  rapids-run:
    label: Shooting rapids
    shape: unplaced
    rules: [W6]
    rollers: person
    traits:
      capsized: {type: flag, default: false}
    first:
      - rule: W6
        roll: W6.die
        for: the rapids
        results:
          - range: W6.flood_capsize if flooded else W6.capsize
            means: it capsizes
            then: {set: {capsized: true}, say: "{who} capsizes."}
        otherwise: it stays upright
    each:
      - when: capsized
        rule: W6
        check: reflexes
        difficulty: W6.difficulty
        fail: {say: "{who} is swept away.", suggest: missing, end: harmed}
