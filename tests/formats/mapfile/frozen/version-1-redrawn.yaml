fordwright: 1
scale: 6 miles
grid:
  layout: flat-even
  legend: {.: plains}
  rows: |
    ...
    ...
places:
  - {id: wick, name: Wick, at: "0101"}
fog: {rows: [Vss, sss]}
parties:
  - id: p
    members:
      - {name: Ada}
game:
  now:
    groups:
      - id: p
        party: p
        at: [0, 0]
        today: {day: 1, done: [day, camp, hunt, rest]}
  memories:
    - {step: 1, of: road, id: lane, index: 0, road: {id: lane, class: track, points: [[0, 1], [2, 1]]}, hexes: ["0302"]}
    - {step: 1, of: river, id: lode, index: 0, river: {id: lode, points: [[1.7, -1], [1.7, 2]]}, hexes: ["0301", "0302"]}
    - {step: 1, of: region, id: moor, index: 0, region: {id: moor, description: Bleak., hexes: ["0301"]}, hexes: ["0301"]}
    - {step: 1, of: label, id: wolves, index: 0, label: {id: wolves, text: Wolves, at: [1.7, 1]}}
    - {step: 1, of: note, id: cairn, index: 0, note: {id: cairn, at: [1.732, 0], description: A cairn.}, hexes: ["0301"]}
  last_step: 1
