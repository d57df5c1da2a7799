fordwright: 1
scale: 1 mile
places:
  - {id: weir, at: [0, 0]}
  - {id: quay, at: [6, 0]}
rivers:
  - {id: lea, points: [[-1, 0], [7, 0]]}
crossings:
  - {id: teeth, kind: rapids, at: [2, 0]}
  - {id: gate, kind: bridge, at: [3, 0], toll: {boat: 2}}
  - {id: force, kind: falls, at: [4, 0]}
parties:
  - {id: scouts, boat: canoe, members: [{name: Ann}]}
  - {id: hunters, boat: {kind: rowboat, count: 2, at: quay, bank: [6, 0.004], left: true}, members: [{name: Bo}]}
levels:
  - {id: mere, scale: 1 mile}
game:
  now:
    groups:
      - {id: scouts, party: scouts, at: [1, 0], boat: {kind: canoe, prepared: canoe}, afloat: true, course: 1, progress: 0.5}
      - id: hunters
        party: hunters
        at: [6, 0]
        boat: {kind: canoe, count: 1, level: mere, at: [1, 1], bank: [1, 1.004], left: true, believed_at: [2, 1], prepared: rowboat}
  courses:
    - number: 1
      halts: [{id: force, at: [4, 0], near: 2, far: 2, by_boat: down, portage: true}]
      points: [[0, 0, 0], [0, 0, 0.25], [4, 0, 1.5], [6, 0, 2.25], [6, 0, 2.5]]
      by_water: [[1, 3]]
  last_step: 5
  steps:
    - {number: 2, order: {do: get-boat, group: hunters, kind: canoe, count: 1, price: 5, hours: 1}}
    - {number: 3, order: {do: leave-boat, group: hunters}}
    - {number: 4, order: {do: take-boat, group: hunters}}
    - {number: 5, order: {do: lose-boat, group: hunters}}
