fordwright: 1
title: Surface
scale: 1 mile
places:
  - {id: wick, name: Wick, at: [0, 0]}
  - {id: tomb, name: Tomb, at: [6, 0]}
rivers:
  - {id: lode, points: [[3, -5], [3, 5]]}
roads:
  - {id: way, points: [wick, tomb]}
crossings:
  - {id: x, kind: bridge, at: [3, 0], condition: perilous}
parties:
  - id: p
    name: Ada's
    at: wick
    purse: 10
    members:
      - {name: Ada}
levels:
  - id: deep
    title: The Deep
    scale: 5280 feet
    places:
      - {id: foot, name: Foot, at: [0, 0]}
      - {id: vault, name: Vault, at: [3, 0]}
    rivers:
      - {id: lode, name: Styx, points: [[1, -5], [1, 5]]}
    roads:
      - {id: way, points: [foot, vault]}
    crossings:
      - {id: x, kind: bridge, at: [1, 0], toll: 2}
links:
  - {id: steps, name: the Long Stair, from: tomb, to: deep/foot, hours: 0.5}
game:
  now:
    time: [1, 8]
    weather: clear
    date_shift: 91
    groups:
      - {id: p, party: p, at: [0, 0], time: [1, 8], purse: 10, course: 2}
  journal:
    - step: 2
      time: [1, 8]
      kind: heading
      text: "Ada's: setting out from Wick for Vault."
      at: [0, 0]
      witnesses: [p]
      secret: true
      told: "Ada's: setting out from Wick."
    - {step: 2, time: [1, 8], text: "The 1st of summer, year 1: clear.", rule: T6}
  courses:
    - number: 2
      weather: clear
      leaves_by: steps
      onward: 1
      halts:
        - {id: x, at: [3, 0], near: 1, far: 2, rivers: [lode]}
      points: [[0, 0, 0], [3, 0, 1], [3, 0, 1], [6, 0, 2]]
      banks: {1: [2.996, 0], 2: [3.004, 0]}
    - number: 1
      level: deep
      weather: clear
      halts:
        - {id: x, at: [1, 0], near: 1, far: 2, rivers: [lode]}
      points: [[0, 0, 0], [1, 0, 0.333333333], [1, 0, 0.333333333], [3, 0, 1]]
      banks: {1: [0.996, 0], 2: [1.004, 0]}
  last_step: 2
  steps:
    - {number: 2, order: {do: set-out, group: p, course: 2}, before: {time: [1, 8], date_shift: 91}}
