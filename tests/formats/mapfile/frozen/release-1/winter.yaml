fordwright: 1
rules: pack.yaml
style: {theme: theme.yaml}
scale: 1 mile
season: winter
places: [{id: camp, at: [0, 0]}, {id: hall, at: [8, 0]}]
rivers:
  - {id: mere, points: [[2, -2], [2, 2]]}
  - {id: beck, points: [[4, -2], [4, 2]]}
  - {id: gorge, points: [[6, -2], [6, 2]]}
roads: [{id: path, points: [camp, hall]}]
crossings:
  - {id: floe, name: The Floe, kind: thin-ice, at: [2, 0], surface: rotten, marker: camp, sign: Keep off}
  - {id: stones, kind: stepping-stones, at: [4, 0]}
  - {id: cable, kind: cable-car, at: [6, 0]}
parties:
  - id: hunters
    members: [{name: Ada, boots: nailed, motto: Onward}, {name: Bo, weight_kg: 120, grit: 9}, {name: Cy, bold: true}]
