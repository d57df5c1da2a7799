fordwright: 1
scale: 1 mile
places:
  - {id: tomb, at: [6, 0]}
parties:
  - {id: p, at: deep/stair, purse: 9, members: [{name: Ada}]}
  - {id: q, at: [1, 1], level: deep}
levels:
  - id: deep
    title: The Deep
    scale: 1 mile
    places:
      - {id: stair, at: [0, 0]}
      - {id: vault, at: [3, 0]}
    rivers:
      - {id: styx, flood_days: 2, points: [[1, -5], [1, 5]]}
    roads:
      - {id: tunnel, points: [stair, vault]}
    crossings:
      - {id: arch, kind: bridge, at: [1, 0], toll: 2}
    fog: {}
links:
  - {id: steps, name: The Steps, from: tomb, to: deep/stair, hours: 0.5, one_way: true, secret: true, notes: Slippery.}
game:
  now:
    groups:
      - {id: p, party: p, level: deep, at: [0, 0], course: 1}
    floods:
      - {level: deep, river: styx, start: [1, 0], days: 2, struck: true}
  journal:
    - {text: "p: setting out.", level: deep}
  passages:
    - {step: 1, group: p, course: 1, halt: 0, level: deep, crossing: arch}
  ledger:
    - {level: deep, crossing: arch, day: 1}
  trails:
    - {group: p, level: deep, points: [[0, 0], [0.5, 0]]}
  courses:
    - {number: 1, level: deep, points: [[0, 0, 0], [3, 0, 1]]}
  changes:
    - {step: 1, to: river, level: deep, id: styx, key: flood_days, was: "0", now: "2"}
  fog_changes:
    - {step: 1, level: deep, was: unknown, now: seen, cells: ["0101"]}
  last_step: 1
  steps:
    - {number: 1, order: {do: flood, level: deep, target: styx, amount: 2}}
