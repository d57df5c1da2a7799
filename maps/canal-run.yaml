fordwright: 1
title: The Canal Run
scale: 2 miles
places:
  - {id: depot, name: Depot, kind: town, at: [0.4, 4], notes: "The job: a cold box to the hospital at Mercy, before the Tollmen hear of it."}
  - {id: diner, name: Last Chance Diner, kind: inn, at: [2, 1.2]}
  - {id: wreckers, name: Wreckers' Yard, kind: ruin, at: [2, 7]}
  - {id: midway, name: Midway, kind: village, at: [6.2, 4], notes: Fuel and ammunition. The attendant sells news to both sides.}
  - {id: tanks, name: Tank Farm, kind: tower, at: [6.2, 1]}
  - {id: hideout, name: Tollmen's Camp, kind: camp, at: [6.4, 7], secret: true, notes: The booth for Bandit's Gap is in a bus here.}
  - {id: hospital, name: Mercy, kind: city, at: [12, 4]}
  - {id: arena, name: The Arena, kind: castle, at: [10.6, 1]}
rivers:
  - {id: canal, name: Ship Canal, points: [[4.2, -0.6], [4, 1.1], [4, 4], [4.2, 7], [3.8, 8.6]]}
  - {id: wash, name: Dead Man's Wash, kind: dry, points: [[8.2, -0.6], [8.6, 1], [8.3, 2.6], [8.6, 4], [9, 6.2], [8.4, 8.6]]}
roads:
  - {id: route-9, name: Route 9, class: highway, points: [depot, [4, 4], midway, [8.6, 4], hospital]}
  - {id: north-loop, name: North Loop, points: [depot, diner, [4, 1.1], tanks, [8.6, 1], arena, hospital]}
  - {id: south-loop, name: "", points: [depot, wreckers, [4.2, 7], [6.3, 6.2], [9, 6.2], hospital]}
  - {id: spine, name: "", points: [tanks, midway, [6.3, 6.2]]}
  - {id: camp-track, name: "", class: track, secret: true, points: [[6.3, 6.2], hideout]}
crossings:
  - id: bascule
    name: Route 9 Bascule
    kind: drawbridge
    at: [4, 4]
    leaf_ft: 30
    toll: {cart: 5}
    notes: The keeper pulls the lever on anyone who runs the toll.
    close_up:
      traffic:
        vehicles:
          - {name: Red Comet, distance_ft: 360, speed_mph: 50, handling: 3}
          - {name: Hornet, size: cycle, length_ft: 7.5, distance_ft: 195, speed_mph: 70, handling: 2}
          - {name: Icebox, size: van, length_ft: 18, distance_ft: 75, speed_mph: 15, handling: 1}
          - {name: Big Sal, side: right, size: truck, length_ft: 30, distance_ft: 240, speed_mph: 25}
          - {name: Skimmer, side: right, hovercraft: true, distance_ft: 40, speed_mph: 30}
  - {id: lift, name: Harbour Lift, kind: drawbridge, at: [4, 1.1], type: lift, leaf_ft: 25, toll: {cart: 2}, minutes: 10}
  - {id: slider, name: The Slider, kind: drawbridge, at: [4.2, 7], type: retracting, booth: remote}
  - {id: ramp, name: The Ramp, kind: drawbridge, at: [8.6, 4], type: single, hinged_toward: midway, leaf_ft: 30, attended: false, angle: 30, notes: Rusted open. It can only be jumped eastward.}
  - {id: stuck, name: Arena Leap, kind: drawbridge, at: [8.6, 1], leaf_ft: 30, attended: false, angle: 40}
  - {id: gap, name: Bandit's Gap, kind: drawbridge, at: [9, 6.2], booth: hidden, notes: The Tollmen raise it when a car is too close to stop.}
parties:
  - id: couriers
    name: The Couriers
    at: depot
    purse: 40
    members:
      - {name: Red Comet, kind: vehicle, speed_mph: 60}
      - {name: Hornet, kind: vehicle, size: cycle, length_ft: 7.5, speed_mph: 70}
      - {name: Icebox, kind: vehicle, size: van, length_ft: 18, speed_mph: 35}
  - id: tollmen
    name: The Tollmen
    side: gm
    at: hideout
    members:
      - {name: Big Sal, kind: vehicle, size: truck, length_ft: 30, speed_mph: 25}
      - {name: Skimmer, kind: vehicle, hovercraft: true, speed_mph: 45}
