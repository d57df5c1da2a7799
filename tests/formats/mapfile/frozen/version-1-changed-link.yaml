fordwright: 1
scale: 1 mile
places:
  - {id: well, name: Well, at: [0, 0]}
levels:
  - id: cave
    scale: 1 mile
    places:
      - {id: pool, name: Pool, at: [0, 0]}
game:
  courses:
    - {number: 1, stops_at: 0.5, points: [[0, 0, 0], [3, 0, 1]]}
  memories:
    - {step: 1, of: link, id: rope, index: 0, link: {id: rope, from: well, to: cave/pool, hours: 1}}
  last_step: 1
