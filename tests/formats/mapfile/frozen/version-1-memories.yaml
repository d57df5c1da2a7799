fordwright: 1
scale: 1 mile
places:
  - {id: wick, name: Wick, at: [0, 0]}
rivers:
  - {id: lode, name: Lode, points: [[4.5, -6], [4.5, 6]]}
crossings:
  - id: x
    kind: suspension-bridge
    at: [4.5, 0]
    years_neglected: 3
    held_by: foes
    close_up:
      played_until: [1, 9.5]
      tokens:
        - {name: Snag, party: foes, x_ft: 5, y_ft: -10, under: true, shown: false, step: 1}
levels:
  - id: deep
    scale: 200 feet
    crossings:
      - {id: y, kind: rope-bridge, points: [[0, 0], [1, 0]]}
parties:
  - id: foes
    side: gm
    members:
      - {name: Snag}
game:
  trails:
    - {step: 1, group: foes, known_to: gm, points: [[0, 0], [4, 0]]}
  courses:
    - {number: 1, heading: east, points: [[0, 0, 0], [4, 0, 1.5]]}
  memories:
    - {step: 1, until: 2, level: deep, of: crossing, id: y, crossing: {id: y, kind: log-bridge, points: [[0, 0], [1, 0]]}}
    - {step: 1, of: place, id: wick, place: {id: wick, name: Old Wick, at: [0, 0]}}
    - {step: 1, of: river, id: lode, in_flood: true}
    - {step: 1, of: terrain, id: forest, hexes: ["0101"]}
  last_step: 2
  steps:
    - number: 2
      order: {do: stop, group: foes}
      close_ups:
        - {level: deep, crossing: y, was: {played_until: [1, 8]}}
