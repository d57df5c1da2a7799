fordwright: 1
scale: 6 miles
season: winter
grid:
  layout: flat-even
  legend: {.: plains, f: forest, j: jungle}
  rows: |
    ......ff
    ........
    ........
    ........
    .......j
places:
  - {id: wick, name: Wick, at: "0103"}
  - {id: holt, name: Holt, at: "0703"}
rivers:
  - {id: lode, name: Lode, flood_days: 3, points: [[3.03, -1], [3.03, 6]]}
roads:
  - {id: way, points: [wick, holt]}
crossings:
  - id: x
    name: Lode Bridge
    kind: bridge
    at: [3.03, 2]
    condition: dilapidated
    toll: 1
    upkeep: {keeper: Hob, tolls: 30, alms: 10, fee: 15, embezzled: 50, cost: 12}
parties:
  - id: p
    name: The Trio
    purse: 30
    members:
      - {name: Ada}
      - {name: Bo}
      - {name: Cy}
fog:
  first: "0001"
  rows: [..s.s, ssVsVss, sVVVVVs, .sssss]
game:
  now:
    time: [102, 14.393333]
    weather: clear
    date_shift: 184
    groups:
      - id: p
        party: p
        at: [3.03, 2]
        bank: [3.034, 2]
        time: [102, 14.393333]
        purse: 35
        harm: {Bo: a sprained ankle}
        course: 23
        progress: 6.06
        halts_passed: 1
      - id: p-2
        party: p
        members: [Cy]
        at: [3.03, 2]
        bank: [3.026, 2]
        time: [102, 14.06]
        purse: 17
        course: 23
        progress: 6.06
    floods:
      - {river: lode, start: [102, 14.393333], days: 3, struck: true}
  journal:
    - step: 1
      time: [1, 8]
      kind: heading
      text: "The Trio: setting out from Wick for Holt."
      secret: true
      told: "The Trio: setting out from Wick."
    - {step: 1, time: [1, 8], text: "It is the 1st of summer, year 1."}
    - step: 1
      time: [1, 8]
      kind: roll
      text: "The weather: 3 on 1d20, clear (1-12)."
      rule: T6
      dice: 1d20
      total: 3
      throw: 0
    - {step: 2, time: [1, 8], kind: ruling, text: "It is the 3rd of autumn, year 1."}
    - {step: 3, time: [1, 8], kind: ruling, text: The referee sets the weather., rule: T6, secret: true}
    - {step: 3, time: [1, 8], text: "The 3rd of autumn, year 1: rain.", rule: T6}
    - {step: 4, time: [1, 8], kind: money, text: "Purse of The Trio: 60."}
    - {step: 6, time: [1, 9.833889], kind: move, text: "The Trio: on to hex 0203.", rule: T1}
    - {step: 7, time: [1, 14.06], kind: heading, text: "The Trio: halted at Lode Bridge.", crossing: x}
    - {step: 8, time: [1, 14.06], kind: heading, text: Ada inspects Lode Bridge., rule: G8, crossing: x}
    - step: 8
      time: [1, 14.226667]
      kind: roll
      text: "Ada, Intelligence 10 at difficulty 14: 20 on 1d20, fails (needs 10 or less)."
      rule: G8
      crossing: x
      who: Ada
      dice: 1d20
      total: 20
      throw: 0
    - step: 8
      time: [1, 14.226667]
      kind: outcome
      text: Ada can tell no more than anyone.
      rule: G8
      crossing: x
    - step: 9
      time: [1, 14.226667]
      kind: heading
      text: "The Trio: searching the bank of Lode for a ford."
      rule: G3
    - step: 9
      time: [1, 14.226667]
      kind: roll
      text: "The hours of the search: 2 on 1d4."
      rule: G3
      dice: 1d4
      total: 2
      throw: 0
    - step: 9
      time: [1, 16.226667]
      kind: roll
      text: "The search: 6 on 1d6, nothing (1-3: a ford)."
      rule: G3
      dice: 1d6
      total: 6
      throw: 1
    - {step: 9, time: [1, 16.226667], kind: outcome, text: No ford is found., rule: G3}
    - {step: 10, time: [1, 16.226667], kind: move, text: "The Trio: waiting 1 hour."}
    - step: 11
      time: [1, 17.226667]
      kind: money
      text: A gift of 5 by The Trio, as charity, for the upkeep of Lode Bridge.
      rule: G12
      crossing: x
    - step: 12
      time: [1, 17.226667]
      kind: money
      text: "Toll paid: 3. The purse holds 52."
      rule: G10
      crossing: x
    - step: 12
      time: [1, 17.226667]
      kind: roll
      text: "Ada, footing: 7 on 2d6, it holds (10-12: a scare)."
      rule: G6
      crossing: x
      who: Ada
      dice: 2d6
      total: 7
      throw: 0
      veiled: true
    - step: 12
      time: [1, 17.226667]
      kind: outcome
      text: Ada is across.
      rule: C3
      crossing: x
      who: Ada
      fate: across
    - step: 12
      time: [1, 17.226667]
      kind: roll
      text: "Bo, footing: 9 on 2d6, it holds (10-12: a scare)."
      rule: G6
      crossing: x
      who: Bo
      dice: 2d6
      total: 9
      throw: 1
      veiled: true
    - step: 12
      time: [1, 17.226667]
      kind: outcome
      text: Bo is across.
      rule: C3
      crossing: x
      who: Bo
      fate: across
    - step: 12
      time: [1, 17.226667]
      kind: roll
      text: "Cy, footing: 4 on 2d6, it holds (10-12: a scare)."
      rule: G6
      crossing: x
      who: Cy
      dice: 2d6
      total: 4
      throw: 2
      veiled: true
    - step: 12
      time: [1, 17.226667]
      kind: outcome
      text: Cy is across.
      rule: C3
      crossing: x
      who: Cy
      fate: across
    - {step: 13, time: [1, 17.226667], kind: ruling, text: "Bo is harmed: a sprained ankle.", rule: C3}
    - {step: 14, time: [1, 17.226667], kind: move, text: "The party splits, with Cy apart from the rest."}
    - {step: 15, time: [1, 17.226667], kind: move, text: "Together again: Ada, Bo and Cy."}
    - {step: 16, time: [1, 17.226667], kind: move, text: "The Trio: the journey is broken off."}
    - {step: 17, time: [1, 17.226667], kind: move, text: "The Trio: now at Wick."}
    - step: 18
      time: [1, 17.226667]
      kind: heading
      text: "The Trio: setting out from Wick for Holt."
      secret: true
      told: "The Trio: setting out from Wick."
    - {step: 18, time: [1, 17.226667], text: "The 3rd of autumn, year 1: clear.", rule: T6}
    - {step: 19, time: [1, 17.226667], kind: move, text: "The Trio: camp for the night.", rule: T1}
    - {step: 19, time: [2, 14.06], kind: heading, text: "The Trio: halted at Lode Bridge.", crossing: x}
    - {step: 20, time: [2, 14.06], kind: heading, text: "The Trio: rafting over Lode.", rule: T8}
    - step: 20
      time: [2, 14.06]
      kind: roll
      text: "Raft, the trip: 8 on 1d20, it goes well (1-2: someone is swept off)."
      rule: T8
      crossing: raft
      who: Raft
      dice: 1d20
      total: 8
      throw: 0
    - step: 20
      time: [2, 14.06]
      kind: outcome
      text: Ada is across.
      rule: C3
      crossing: raft
      who: Ada
      fate: across
    - step: 20
      time: [2, 14.06]
      kind: outcome
      text: Bo is across.
      rule: C3
      crossing: raft
      who: Bo
      fate: across
    - step: 20
      time: [2, 14.06]
      kind: outcome
      text: Cy is across.
      rule: C3
      crossing: raft
      who: Cy
      fate: across
    - {step: 21, time: [2, 17.393333], kind: heading, text: "Time passes: 100 days."}
    - {step: 21, time: [102, 8], kind: heading, text: "It is the 13th of winter, year 1."}
    - {step: 22, time: [102, 8], kind: move, text: "The Trio: now at Wick."}
    - step: 23
      time: [102, 8]
      kind: heading
      text: "The Trio: setting out from Wick for Holt."
      secret: true
      told: "The Trio: setting out from Wick."
    - {step: 23, time: [102, 8], text: "The 13th of winter, year 1: clear.", rule: T6}
    - {step: 24, time: [102, 14.06], kind: heading, text: "The Trio: halted at Lode Bridge.", crossing: x}
    - {step: 25, time: [102, 14.06], kind: move, text: "The party splits, with Cy apart from the rest."}
    - {step: 26, time: [102, 14.06], kind: heading, text: "The Trio: swimming Lode.", rule: T7}
    - step: 26
      time: [102, 14.06]
      kind: roll
      text: "Ada, Reflexes 10 at difficulty 12: 10 on 1d20, passes (needs 10 or less)."
      rule: T7
      crossing: swim
      who: Ada
      dice: 1d20
      total: 10
      throw: 0
    - step: 26
      time: [102, 14.06]
      kind: outcome
      text: Ada is across.
      rule: C3
      crossing: swim
      who: Ada
      fate: across
    - step: 26
      time: [102, 14.06]
      kind: roll
      text: "Bo, Reflexes 10 at difficulty 12: 4 on 1d20, passes (needs 10 or less)."
      rule: T7
      crossing: swim
      who: Bo
      dice: 1d20
      total: 4
      throw: 1
    - step: 26
      time: [102, 14.06]
      kind: outcome
      text: Bo is across.
      rule: C3
      crossing: swim
      who: Bo
      fate: across
    - step: 27
      time: [102, 14.393333]
      text: Lode rises in flood, for 3 days.
      rule: G13
      secret: true
      told: Lode rises in flood.
  passages:
    - step: 12
      group: p
      course: 1
      halt: 0
      crossing: x
      toll: 3
      fates: {Ada: across, Bo: across, Cy: across}
    - {step: 20, group: p, course: 18, halt: 0, crossing: raft, fates: {Ada: across, Bo: across, Cy: across}}
    - {step: 26, group: p, course: 23, halt: 0, crossing: swim, fates: {Ada: across, Bo: across}}
  ledger:
    - {step: 11, crossing: x, day: 1, quarters: 0, gift: 5, balance: 5}
    - {step: 21, crossing: x, day: 90, tolls: 33, alms: 10, fee: 15, embezzled: 21.5, cost: 12, balance: -0.5}
  trails:
    - {step: 5, group: p, points: [[0, 2], [0.5, 2]]}
    - {step: 6, group: p, points: [[0.5, 2], [0.866025, 2], [0.916968, 2]]}
    - {step: 7, group: p, points: [[0.916968, 2], [1.732051, 2], [2.598076, 2], [3.03, 2]]}
    - {step: 19, group: p, points: [[0, 2], [0.866025, 2], [1.732051, 2], [2.598076, 2], [3.03, 2]]}
    - {step: 24, group: p, points: [[0, 2], [0.866025, 2], [1.732051, 2], [2.598076, 2], [3.03, 2]]}
  courses:
    - number: 1
      halts:
        - {id: x, at: [3.03, 2], near: 4, far: 5, rivers: [lode]}
      points: [[0, 2, 0], [0.866025, 2, 1.732050808], [1.732051, 2, 3.464101615], [2.598076, 2, 5.196152423],
        [3.03, 2, 6.06], [3.03, 2, 6.06], [3.464102, 2, 6.92820323], [4.330127, 2, 8.660254038],
        [5.196152, 2, 10.392304845]]
      banks: {4: [3.026, 2], 5: [3.034, 2]}
    - number: 18
      weather: clear
      halts:
        - {id: x, at: [3.03, 2], near: 4, far: 5, rivers: [lode]}
      points: [[0, 2, 0], [0.866025, 2, 1.732050808], [1.732051, 2, 3.464101615], [2.598076, 2, 5.196152423],
        [3.03, 2, 6.06], [3.03, 2, 6.06], [3.464102, 2, 6.92820323], [4.330127, 2, 8.660254038],
        [5.196152, 2, 10.392304845]]
      banks: {4: [3.026, 2], 5: [3.034, 2]}
    - number: 23
      weather: clear
      halts:
        - {id: x, at: [3.03, 2], near: 4, far: 5, rivers: [lode]}
      points: [[0, 2, 0], [0.866025, 2, 1.732050808], [1.732051, 2, 3.464101615], [2.598076, 2, 5.196152423],
        [3.03, 2, 6.06], [3.03, 2, 6.06], [3.464102, 2, 6.92820323], [4.330127, 2, 8.660254038],
        [5.196152, 2, 10.392304845]]
      banks: {4: [3.026, 2], 5: [3.034, 2]}
  changes:
    - {step: 2, to: map, key: season, was: summer, now: autumn}
    - {step: 21, to: map, key: season, was: autumn, now: winter}
    - {step: 27, to: river, id: lode, key: flood_days, was: "0", now: "3"}
  fog_changes:
    - {step: 1, was: unknown, now: seen, cells: ["0002", "0102", "0202", "0003", "0203", "0104"]}
    - {step: 1, was: unknown, now: visited, cells: ["0103"]}
    - {step: 6, was: unknown, now: seen, cells: ["0201", "0302", "0303", "0204", "0304"]}
    - {step: 6, was: seen, now: visited, cells: ["0202", "0203"]}
    - {step: 7, was: unknown, now: seen, cells: ["0401", "0502", "0602", "0603", "0404", "0504"]}
    - {step: 7, was: unknown, now: visited, cells: ["0402", "0403", "0503"]}
    - {step: 7, was: seen, now: visited, cells: ["0303"]}
  last_step: 27
  steps:
    - number: 1
      order: {do: set-out, group: p, course: 1}
      throws:
        - {dice: 1d20, purpose: the weather, total: 3}
      before: {time: [1, 8], date_shift: 91}
    - number: 2
      order: {do: date, target: autumn, amount: 3}
      before:
        time: [1, 8]
        weather: clear
        date_shift: 91
        groups:
          - {id: p, party: p, at: [0, 2], time: [1, 8], purse: 30, course: 1}
    - number: 3
      order: {do: weather, target: rain}
      before:
        time: [1, 8]
        weather: clear
        date_shift: 184
        groups:
          - {id: p, party: p, at: [0, 2], time: [1, 8], purse: 30, course: 1}
    - number: 4
      order: {do: purse, group: p, amount: 60}
      before:
        time: [1, 8]
        weather: rain
        date_shift: 184
        groups:
          - {id: p, party: p, at: [0, 2], time: [1, 8], purse: 30, course: 1}
    - number: 5
      order: {do: move-hour, group: p}
      before:
        time: [1, 8]
        weather: rain
        date_shift: 184
        groups:
          - {id: p, party: p, at: [0, 2], time: [1, 8], purse: 60, course: 1}
    - number: 6
      order: {do: move-hex, group: p}
      before:
        time: [1, 9]
        weather: rain
        date_shift: 184
        groups:
          - {id: p, party: p, at: [0.5, 2], time: [1, 9], purse: 60, course: 1, progress: 1}
    - number: 7
      order: {do: move-day, group: p}
      before:
        time: [1, 9.833889]
        weather: rain
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [0.916968, 2]
            time: [1, 9.833889]
            purse: 60
            course: 1
            progress: 1.83393615
    - number: 8
      order: {do: inspect, group: p}
      throws:
        - {who: Ada, dice: 1d20, purpose: Intelligence 10 at difficulty 14, total: 20}
      before:
        time: [1, 14.06]
        weather: rain
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.026, 2]
            time: [1, 14.06]
            purse: 60
            course: 1
            progress: 6.06
    - number: 9
      order: {do: search, group: p}
      throws:
        - {dice: 1d4, purpose: the hours of the search, total: 2}
        - {dice: 1d6, purpose: the search, total: 6}
      before:
        time: [1, 14.226667]
        weather: rain
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.026, 2]
            time: [1, 14.226667]
            purse: 60
            course: 1
            progress: 6.06
    - number: 10
      order: {do: wait, group: p, amount: 1}
      before:
        time: [1, 16.226667]
        weather: rain
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.026, 2]
            time: [1, 16.226667]
            purse: 60
            course: 1
            progress: 6.06
    - number: 11
      order: {do: gift, group: p, target: x, amount: 5}
      before:
        time: [1, 17.226667]
        weather: rain
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.026, 2]
            time: [1, 17.226667]
            purse: 60
            course: 1
            progress: 6.06
    - number: 12
      order: {do: cross, group: p}
      throws:
        - {who: Ada, dice: 2d6, purpose: footing, total: 7}
        - {who: Bo, dice: 2d6, purpose: footing, total: 9}
        - {who: Cy, dice: 2d6, purpose: footing, total: 4}
      before:
        time: [1, 17.226667]
        weather: rain
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.026, 2]
            time: [1, 17.226667]
            purse: 55
            course: 1
            progress: 6.06
    - number: 13
      order: {do: harm, group: p, who: [Bo], text: a sprained ankle}
      before:
        time: [1, 17.226667]
        weather: rain
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.034, 2]
            time: [1, 17.226667]
            purse: 52
            course: 1
            progress: 6.06
            halts_passed: 1
    - number: 14
      order: {do: split, group: p, who: [Cy]}
      before:
        time: [1, 17.226667]
        weather: rain
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.034, 2]
            time: [1, 17.226667]
            purse: 52
            harm: {Bo: a sprained ankle}
            course: 1
            progress: 6.06
            halts_passed: 1
    - number: 15
      order: {do: rejoin, group: p, target: p-2}
      before:
        time: [1, 17.226667]
        weather: rain
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.034, 2]
            time: [1, 17.226667]
            purse: 35
            harm: {Bo: a sprained ankle}
            course: 1
            progress: 6.06
            halts_passed: 1
          - id: p-2
            party: p
            members: [Cy]
            at: [3.03, 2]
            bank: [3.034, 2]
            time: [1, 17.226667]
            purse: 17
            course: 1
            progress: 6.06
            halts_passed: 1
    - number: 16
      order: {do: stop, group: p}
      before:
        time: [1, 17.226667]
        weather: rain
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.034, 2]
            time: [1, 17.226667]
            purse: 52
            harm: {Bo: a sprained ankle}
            course: 1
            progress: 6.06
            halts_passed: 1
    - number: 17
      order: {do: place, group: p, at: [0, 2]}
      before:
        time: [1, 17.226667]
        weather: rain
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.034, 2]
            time: [1, 17.226667]
            purse: 52
            harm: {Bo: a sprained ankle}
    - number: 18
      order: {do: set-out, group: p, course: 18}
      before:
        time: [1, 17.226667]
        weather: rain
        date_shift: 184
        groups:
          - {id: p, party: p, at: [0, 2], time: [1, 17.226667], purse: 52, harm: {Bo: a sprained ankle}}
    - number: 19
      order: {do: move-on, group: p}
      before:
        time: [1, 17.226667]
        weather: clear
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [0, 2]
            time: [1, 17.226667]
            purse: 52
            harm: {Bo: a sprained ankle}
            course: 18
    - number: 20
      order: {do: raft, group: p}
      throws:
        - {who: Raft, dice: 1d20, purpose: the trip, total: 8}
      before:
        time: [2, 14.06]
        weather: clear
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.026, 2]
            time: [2, 14.06]
            purse: 52
            harm: {Bo: a sprained ankle}
            course: 18
            progress: 6.06
    - number: 21
      order: {do: pass-time, amount: 100}
      before:
        time: [2, 17.393333]
        weather: clear
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.034, 2]
            time: [2, 17.393333]
            purse: 52
            harm: {Bo: a sprained ankle}
            course: 18
            progress: 6.06
            halts_passed: 1
    - number: 22
      order: {do: place, group: p, at: [0, 2]}
      before:
        time: [102, 8]
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.034, 2]
            time: [102, 8]
            purse: 52
            harm: {Bo: a sprained ankle}
            course: 18
            progress: 6.06
            halts_passed: 1
    - number: 23
      order: {do: set-out, group: p, course: 23}
      before:
        time: [102, 8]
        date_shift: 184
        groups:
          - {id: p, party: p, at: [0, 2], time: [102, 8], purse: 52, harm: {Bo: a sprained ankle}}
    - number: 24
      order: {do: move-on, group: p}
      before:
        time: [102, 8]
        weather: clear
        date_shift: 184
        groups:
          - {id: p, party: p, at: [0, 2], time: [102, 8], purse: 52, harm: {Bo: a sprained ankle}, course: 23}
    - number: 25
      order: {do: split, group: p, who: [Cy]}
      before:
        time: [102, 14.06]
        weather: clear
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.026, 2]
            time: [102, 14.06]
            purse: 52
            harm: {Bo: a sprained ankle}
            course: 23
            progress: 6.06
    - number: 26
      order: {do: swim, group: p}
      throws:
        - {who: Ada, dice: 1d20, purpose: Reflexes 10 at difficulty 12, total: 10}
        - {who: Bo, dice: 1d20, purpose: Reflexes 10 at difficulty 12, total: 4}
      before:
        time: [102, 14.06]
        weather: clear
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.026, 2]
            time: [102, 14.06]
            purse: 35
            harm: {Bo: a sprained ankle}
            course: 23
            progress: 6.06
          - id: p-2
            party: p
            members: [Cy]
            at: [3.03, 2]
            bank: [3.026, 2]
            time: [102, 14.06]
            purse: 17
            course: 23
            progress: 6.06
    - number: 27
      order: {do: flood, target: lode, amount: 3}
      before:
        time: [102, 14.393333]
        weather: clear
        date_shift: 184
        groups:
          - id: p
            party: p
            at: [3.03, 2]
            bank: [3.034, 2]
            time: [102, 14.393333]
            purse: 35
            harm: {Bo: a sprained ankle}
            course: 23
            progress: 6.06
            halts_passed: 1
          - id: p-2
            party: p
            members: [Cy]
            at: [3.03, 2]
            bank: [3.026, 2]
            time: [102, 14.06]
            purse: 17
            course: 23
            progress: 6.06
