fordwright: 1
title: Every feature
credit: <b>Tom</b> & "Łąka" 橋
scale: 1.5 km
season: autumn
calendar:
  year: 812
  first_day: 28
  days_in_season: 30
rules: house.yaml
style:
  theme: ink
  numbers: dotted
  symbol_size: 1.2
  winding: false
background:
  image: sketch.png
  top_left: [-1, 0]
  size: [9, 6]
  opacity: 0.4
terrains:
  - {id: peat, name: Peat bog, like: marsh, colour: "#7a6a4b", glyph: reeds, image: peat.png, speed: 0.4}
grid:
  layout: pointy-odd
  first: [0, 2]
  legend:
    .: plains
    p: peat
    f: forest
    w: water
    a: farmland
    h: hills
    ^: mountains
    m: marsh
    d: desert
    j: jungle
    t: tundra
    c: cave
    r: rock
  rows: |
    p.....ff
    ........
    ........
    ah^m....
    djtcr.w-
places:
  - id: wick
    name: Wick
    kind: town
    at: "0003"
    notes: |-
      Market on Fridays.
      The reeve is away.
  - {id: holt, name: "No", kind: village, at: "0703", rumoured: true}
  - {id: cairn, name: "", at: "0103/S", secret: true}
rivers:
  - {id: lode, name: Lode, spring: true, flood_days: 3, notes: Cold., points: [[2.25, 0.8], [2.25, 6]]}
  - {id: rift, size: great, kind: chasm, points: [[20, 0], [20, 20]]}
  - {id: rill, size: stream, flood_days: 2, points: [[5, 3], "0606"]}
roads:
  - {id: high, name: High Road, class: highway, notes: Paved., points: [wick, "0303", holt]}
  - {id: creep, class: track, length: 4, hours: 2.5, secret: true, points: [wick, cairn]}
crossings:
  - id: old
    name: Old Bridge
    kind: bridge
    at: [2.25, 1.732]
    condition: perilous
    material: stone
    revealed: true
    toll: {person: 1, animal: 2, cart: 3, bulk: 0.5}
    minutes: 5
    destroyed: true
    notes: Mossy.
    upkeep:
      keeper: Hob
      knight: Sir Odo
      lord: The Earl
      castle: one-end
      tolls: 30
      alms: 10
      fee: 15
      embezzled: 50
      cost: 12
      dress: In furs
  - {id: wade, kind: ford, at: [2.25, 3], closed_in: [spring, winter], bars: [animal], secret: true}
  - id: logs
    kind: causeway
    points: ["0205", "0305"]
    condition: dilapidated
    material: stone
    revealed: true
    destroyed: true
  - {id: boat, kind: ferry, points: ["0506", "0605"], reliability: 80, capacity: 4, trip_minutes: 20, toll: 2}
  - {id: nothing, kind: none, at: [20, 1], lost_site: true}
  - {id: sway, kind: suspension-bridge, at: [20, 2], state: old, anchors: 3, span_ft: 60, revealed: true}
  - id: planks
    kind: wooden-bridge
    at: [20, 3]
    state: sabotaged
    years_neglected: 2
    age_years: 15
    rotten: false
    beam_years: 31
    span_ft: 30
    revealed: true
  - id: arch
    kind: stone-bridge
    at: [20, 4]
    weakened: true
    foundations: 2
    span_ft: 90
    close_up: {span: {round: 1, lost_foundations: [1], broken_arch: 3, falls_in: 2}}
  - id: ropes
    kind: rope-bridge
    at: [20, 5]
    span_ft: 50
    close_up:
      span:
        loose_anchors: [1]
        cuts:
          - {rope: hand-rope, side: left}
        figures:
          - {name: Dee, party: pair, at_ft: 12, posture: clinging, holds: foot-rope, swings: true}
  - {id: trunk, kind: log-bridge, at: [20, 6], diameter_ft: 1.5, sloped: true, span_ft: 20}
  - {id: junk, kind: debris, at: [20, 7], width_in: 10}
  - id: pivot
    kind: swing-bridge
    at: [20, 8]
    width_in: 14
    close_up:
      battle:
        round: 4
        turned: 90
        result: left
        escapes: true
        left:
          name: Rats
          credits: 1000
          cards:
            - {name: Ambush, drawn: true, played: true}
        right: {name: Eels, bottled: true, tested_in: 3}
        fighters:
          - name: Vex
            side: left
            role: leader
            initiative: 3
            cool: 5
            strength: 4
            x: 9
            y: 1
            status: escaped
            crossed: true
            rallies: 1
            loot: 30
          - {name: Nix, side: right, afloat_on: 1, status: out, downed_by: Vex, killed: true}
        debris:
          - {kind: boat, x: 1, y: 5}
        barricades:
          - {kind: barricade, x: 2, y: 0}
        spoils: {credits: 110, reputation: 2, crossing_experience: [2, 0]}
      deployment:
        fighters:
          - {name: Vex, side: left, x: -10}
  - id: leaf
    kind: drawbridge
    at: [20, 9]
    type: single
    leaf_ft: 20
    attended: false
    angle: 20
    hinged_toward: wick
    booth: hidden
    revealed: true
    close_up:
      traffic:
        turn: 3
        lever: open
        pulled_in: 1
        angle: 20
        joined_in: 0
        left_barricade_damage: 7
        right_barricade_damage: 2
        slick: 1
        vehicles:
          - name: Skimmer
            side: right
            distance_ft: 90
            speed_mph: 60
            size: van
            length_ft: 18
            hovercraft: true
            handling: 2
            run:
              nose_ft: 4
              speed_mph: 45
              fate: jumps
              leap: {angle: 20, jump_ft: 37.5, gap_ft: 2}
              hazard: 2
              scraped: true
              grounded: true
              underbody: 3
              skirts: [4, 1]
              figures: Clears it.
labels:
  - {id: wilds, text: The Wilds, at: [5, 2.5], size: 0.5, angle: -15, secret: true, notes: Trolls.}
notes:
  - {id: well, at: "0104", text: A dry well.}
parties:
  - id: trio
    name: The Trio
    at: wick
    crosses: one-by-one
    bulk: 2
    purse: 30
    notes: Owed a favour.
    members:
      - {name: Ada, reflexes: 12}
      - {name: Bo}
      - {name: Mule, kind: animal, speed_mph: 2.5}
  - id: pair
    members:
      - name: Dee
        intelligence: 9
        climbing: 55
        armour: chain
        race: dwarf
        hands_free: 2
        drops_held: true
        find_traps: 30
        height_ft: 4.5
        crawls: true
        strength: 4
        initiative: 3
        cool: 6
      - {name: Eli}
      - {name: Rig, kind: vehicle, size: truck, length_ft: 30, hovercraft: true}
fog:
  sight: 2
  grain: 0.5
  for_players: true
  first: "-2.1"
  rows: [.ssssss, .sssssss, ssVVVVss, .sssssss, .ssssss]
game:
  now:
    time: [1, 9.295]
    weather: clear
    date_shift: 87
    groups:
      - id: trio
        party: trio
        at: [2.25, 1.732051]
        bank: [2.254, 1.732051]
        time: [1, 9.295]
        purse: 12.5
        harm: {Ada: Sprained ankle}
        course: 1
        progress: 1.211673825
        halts_passed: 1
      - id: trio-2
        party: trio
        members: [Bo]
        at: [2.25, 1.732051]
        bank: [2.254, 1.732051]
        time: [1, 9.295]
        purse: 12.5
        course: 1
        progress: 1.211673825
        halts_passed: 1
    floods:
      - {river: lode, start: [1, 9.295], days: 3, struck: true}
      - {river: rill, start: [2, 14], days: 1}
    rivers_rolled: [lode]
  wanted:
    who: Ada
    dice: 1d20
    lowest: 1
    highest: 20
    purpose: Reflexes
    against: 12 or less passes
    rule: G7
  journal:
    - {step: 1, time: [1, 8], kind: heading, text: "The Trio: setting out from Wick for No."}
    - {step: 1, time: [1, 8], text: "The 28th of autumn, year 812: clear.", rule: T6}
    - {step: 2, time: [1, 9.211667], kind: heading, text: "The Trio: halted at Old Bridge.", crossing: old}
    - step: 3
      time: [1, 9.211667]
      kind: money
      text: "Toll paid: 5. The purse holds 25."
      rule: G10
      crossing: old
    - step: 3
      time: [1, 9.211667]
      kind: roll
      text: "Ada, footing: 4 on 2d6, only a scare (12: the bridge falls; 9-11: it gives way)."
      rule: G9
      crossing: old
      who: Ada
      dice: 2d6
      total: 4
      throw: 0
    - {step: 3, time: [1, 9.211667], kind: outcome, text: Ada is across., rule: C3, crossing: old, who: Ada}
    - step: 3
      time: [1, 9.211667]
      kind: roll
      text: "Bo, footing: 7 on 2d6, only a scare (12: the bridge falls; 9-11: it gives way). (Corrected from 5.)"
      rule: G9
      crossing: old
      who: Bo
      dice: 2d6
      total: 7
      throw: 1
    - {step: 3, time: [1, 9.211667], kind: outcome, text: Bo is across., rule: C3, crossing: old, who: Bo}
    - step: 3
      time: [1, 9.211667]
      kind: roll
      text: "Mule, footing: 6 on 2d6, only a scare (12: the bridge falls; 9-11: it gives way)."
      rule: G9
      crossing: old
      who: Mule
      dice: 2d6
      total: 6
      throw: 2
    - {step: 3, time: [1, 9.211667], kind: outcome, text: Mule is across., rule: C3, crossing: old, who: Mule}
    - {step: 4, time: [1, 9.295], kind: move, text: "The party splits, with Bo apart from the rest."}
    - {step: 5, time: [1, 9.295], kind: ruling, text: "Ada is harmed: Sprained ankle.", rule: C3}
    - {step: 6, time: [1, 9.295], kind: note, text: They were followed., secret: true}
    - step: 7
      time: [1, 9.295]
      text: Lode rises in flood, for 3 days.
      rule: G13
      secret: true
      told: Lode rises in flood.
    - {step: 7, time: [1, 9.295], text: The flood carries away Old Bridge., rule: G14, crossing: old}
    - {step: 7, text: The rot gives way., told: A plank gives way., veiled: true}
  passages:
    - step: 3
      group: trio
      course: 1
      halt: 0
      crossing: old
      toll: 5
      fates: {Ada: across, Bo: across, Mule: across}
  ledger:
    - step: 7
      crossing: old
      day: 3
      quarters: 2
      tolls: 60
      alms: 20
      gift: 5
      fee: 30
      embezzled: 40
      cost: 24
      balance: -9
      remark: Short of upkeep.
  trails:
    - step: 2
      group: trio
      points: [[-1, 1.732051], [0, 1.732051], [1, 1.732051], [2, 1.732051], [2.25, 1.732051]]
  courses:
    - number: 1
      destination: "No"
      weather: clear
      halts:
        - {id: old, at: [2.25, 1.732051], near: 4, far: 5, rivers: [lode]}
      points: [[-1, 1.732051, 0], [0, 1.732051, 0.372822715], [1, 1.732051, 0.745645431],
        [2, 1.732051, 1.118468146], [2.25, 1.732051, 1.211673825], [2.25, 1.732051, 1.211673825],
        [3, 1.732051, 1.491290861], [4, 1.732051, 1.864113577], [5, 1.732051, 2.236936292],
        [6, 1.732051, 2.609759007]]
      banks: {4: [2.246, 1.732051], 5: [2.254, 1.732051]}
    - {number: 9, unattended: true, points: [[0, 2, 0], [1, 2, 0.5]]}
  changes:
    - {step: 7, to: crossing, id: old, key: destroyed, was: "false", now: "true"}
    - {step: 7, to: river, id: lode, key: flood_days, was: "0", now: "3"}
  fog_changes:
    - step: 1
      was: unknown
      now: seen
      cells: ["-1.1", "0001", "0101", "-1.2", "0002", "0102", "0202", "-2.3", "-1.3", "0103", "0203", "-1.4",
        "0004", "0104", "0204", "-1.5", "0005", "0105"]
    - {step: 1, was: unknown, now: visited, cells: ["0003"]}
    - step: 2
      was: unknown
      now: seen
      cells: ["0201", "0301", "0401", "0302", "0402", "0502", "0403", "0503", "0304", "0404", "0504", "0205",
        "0305", "0405"]
    - {step: 2, was: seen, now: visited, cells: ["0103", "0203"]}
    - {step: 2, was: unknown, now: visited, cells: ["0303"]}
  last_step: 7
  steps:
    - number: 3
      order: {do: cross, group: trio}
      throws:
        - {who: Ada, dice: 2d6, purpose: footing, total: 4}
        - {who: Bo, dice: 2d6, purpose: footing, total: 7, corrected_from: 5}
        - {who: Mule, dice: 2d6, purpose: footing, total: 6}
      before:
        time: [1, 9.211667]
        weather: clear
        date_shift: 87
        groups:
          - id: trio
            party: trio
            at: [2.25, 1.732051]
            bank: [2.246, 1.732051]
            time: [1, 9.211667]
            purse: 30
            course: 1
            progress: 1.211673825
    - number: 4
      order: {do: split, group: trio, who: [Bo]}
      before:
        time: [1, 9.295]
        weather: clear
        date_shift: 87
        groups:
          - id: trio
            party: trio
            at: [2.25, 1.732051]
            bank: [2.254, 1.732051]
            time: [1, 9.295]
            purse: 25
            course: 1
            progress: 1.211673825
            halts_passed: 1
    - number: 5
      order: {do: harm, group: trio, who: [Ada], text: Sprained ankle}
      before:
        time: [1, 9.295]
        weather: clear
        date_shift: 87
        groups:
          - id: trio
            party: trio
            at: [2.25, 1.732051]
            bank: [2.254, 1.732051]
            time: [1, 9.295]
            purse: 12.5
            course: 1
            progress: 1.211673825
            halts_passed: 1
          - id: trio-2
            party: trio
            members: [Bo]
            at: [2.25, 1.732051]
            bank: [2.254, 1.732051]
            time: [1, 9.295]
            purse: 12.5
            course: 1
            progress: 1.211673825
            halts_passed: 1
    - number: 7
      order: {do: flood, target: lode, amount: 3}
      before:
        time: [1, 9.295]
        weather: clear
        date_shift: 87
        groups:
          - id: trio
            party: trio
            at: [2.25, 1.732051]
            bank: [2.254, 1.732051]
            time: [1, 9.295]
            purse: 12.5
            harm: {Ada: Sprained ankle}
            course: 1
            progress: 1.211673825
            halts_passed: 1
          - id: trio-2
            party: trio
            members: [Bo]
            at: [2.25, 1.732051]
            bank: [2.254, 1.732051]
            time: [1, 9.295]
            purse: 12.5
            course: 1
            progress: 1.211673825
            halts_passed: 1
  to_replay:
    - number: 8
      order: {do: place, group: trio, at: [3, 2], course: 1}
      rulings: {Ada: across}
      verdict: true
