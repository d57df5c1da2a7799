fordwright: 1
scale: 6 miles
rivers:
  - {id: orme, width_ft: 90, depth_ft: 8, current_mph: 2, points: [[2, -1], [2, 6]]}
crossings:
  - id: old
    kind: bridge
    at: [2, 0]
    build:
      style: town-arch
      length_ft: 120
      width_ft: 15
      height_ft: 20
      spans: 3
      piers_ft: [42, 78]
      pier_width_ft: 7.5
      deck: flags
      parapet: battlements
      parapet_ft: 5
      parts:
        - {part: gate-tower, at_ft: 0}
        - {part: chapel, at_ft: 78, offset_ft: -19, length_ft: 14, width_ft: 22, height_ft: 26}
      cover:
        - {id: added-1, kind: rock, x_ft: -52, y_ft: 24.5, radius_ft: 3}
      cleared: [a4x-2]
      variation: 2
  - {id: wade, kind: ford, at: [2, 2], build: {depth_ft: 3, parts: [], bare: true}}
  - {id: lift, kind: drawbridge, at: [2, 4], build: {leaf_ft: 25}}
