fordwright: 1
title: The Canal Run
scale: 2 miles
places:
  - id: depot
    name: Depot
    kind: town
    at: [0.4, 4]
    notes: "The job: a cold box to the hospital at Mercy, before the Tollmen hear of it."
  - {id: diner, name: Last Chance Diner, kind: inn, at: [2, 1.2]}
  - {id: wreckers, name: Wreckers' Yard, kind: ruin, at: [2, 7]}
  - id: midway
    name: Midway
    kind: village
    at: [6.2, 4]
    notes: Fuel and ammunition. The attendant sells news to both sides.
  - {id: tanks, name: Tank Farm, kind: tower, at: [6.2, 1]}
  - id: hideout
    name: Tollmen's Camp
    kind: camp
    at: [6.4, 7]
    secret: true
    notes: The booth for Bandit's Gap is in a bus here.
  - {id: hospital, name: Mercy, kind: city, at: [12, 4]}
  - {id: arena, name: The Arena, kind: castle, at: [10.6, 1]}
rivers:
  - {id: canal, name: Ship Canal, points: [[4.2, -0.6], [4, 1.1], [4, 4], [4.2, 7], [3.8, 8.6]]}
  - id: wash
    name: Dead Man's Wash
    kind: dry
    points: [[8.2, -0.6], [8.6, 1], [8.3, 2.6], [8.6, 4], [9, 6.2], [8.4, 8.6]]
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
        turn: 2
        lever: open
        angle: 10
        left_barricade_damage: 7
        right_barricade_damage: 7
        vehicles:
          - name: Red Comet
            distance_ft: 360
            speed_mph: 50
            handling: 3
            run: {nose_ft: -210, speed_mph: 50}
          - name: Hornet
            distance_ft: 195
            speed_mph: 70
            size: cycle
            length_ft: 7.5
            handling: 2
            run: {nose_ft: 15, speed_mph: 70}
          - name: Icebox
            distance_ft: 75
            speed_mph: 15
            size: van
            length_ft: 18
            handling: 1
            run: {nose_ft: -30, speed_mph: 15}
          - name: Big Sal
            side: right
            distance_ft: 240
            speed_mph: 25
            size: truck
            length_ft: 30
            run: {nose_ft: -165, speed_mph: 25}
          - name: Skimmer
            side: right
            distance_ft: 40
            speed_mph: 30
            hovercraft: true
            run:
              nose_ft: 27.5
              speed_mph: 0
              fate: grounds-out
              grounded: true
              skirts: [5, 5, 5, 5]
              figures: Skimmer grounds out, 27.5 ft on to the bridge.
  - id: lift
    name: Harbour Lift
    kind: drawbridge
    at: [4, 1.1]
    type: lift
    leaf_ft: 25
    toll: {cart: 2}
    minutes: 10
  - {id: slider, name: The Slider, kind: drawbridge, at: [4.2, 7], type: retracting, booth: remote}
  - id: ramp
    name: The Ramp
    kind: drawbridge
    at: [8.6, 4]
    type: single
    hinged_toward: midway
    leaf_ft: 30
    attended: false
    angle: 30
    notes: Rusted open. It can only be jumped eastward.
  - {id: stuck, name: Arena Leap, kind: drawbridge, at: [8.6, 1], leaf_ft: 30, attended: false, angle: 40}
  - id: gap
    name: Bandit's Gap
    kind: drawbridge
    at: [9, 6.2]
    booth: hidden
    notes: The Tollmen raise it when a car is too close to stop.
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
    at: hideout
    members:
      - {name: Big Sal, kind: vehicle, size: truck, length_ft: 30, speed_mph: 25}
      - {name: Skimmer, kind: vehicle, hovercraft: true, speed_mph: 45}
game:
  now: {time: [1, 8], date_shift: 91}
  journal:
    - {step: 1, time: [1, 8], kind: heading, text: At Route 9 Bascule, crossing: bascule}
    - step: 1
      time: [1, 8]
      text: "Turn 0: the lever is pulled in the booth beside the bridge."
      rule: D7
      crossing: bascule
    - {step: 1, time: [1, 8], text: The bridge starts to open in turn 1., rule: D1, crossing: bascule}
    - {step: 1, time: [1, 8], text: The barricades drop., rule: D6, crossing: bascule}
    - step: 2
      time: [1, 8]
      text: Skimmer rams the barricade (7 damage points) at 30 mph.
      rule: D6
      crossing: bascule
      who: Skimmer
    - step: 2
      time: [1, 8]
      text: Skimmer grounds on the grating, and slows to 15 mph.
      rule: D13
      crossing: bascule
      who: Skimmer
    - step: 2
      time: [1, 8]
      kind: roll
      text: "Skimmer, damage to skirt 1: 1 on 1d6."
      rule: D13
      crossing: bascule
      who: Skimmer
      dice: 1d6
      total: 1
    - step: 2
      time: [1, 8]
      kind: roll
      text: "Skimmer, damage to skirt 2: 2 on 1d6."
      rule: D13
      crossing: bascule
      who: Skimmer
      dice: 1d6
      total: 2
    - step: 2
      time: [1, 8]
      kind: roll
      text: "Skimmer, damage to skirt 3: 3 on 1d6."
      rule: D13
      crossing: bascule
      who: Skimmer
      dice: 1d6
      total: 3
    - step: 2
      time: [1, 8]
      kind: roll
      text: "Skimmer, damage to skirt 4: 4 on 1d6."
      rule: D13
      crossing: bascule
      who: Skimmer
      dice: 1d6
      total: 4
    - step: 3
      time: [1, 8]
      text: Skimmer grounds on the grating, and slows to 0 mph.
      rule: D13
      crossing: bascule
      who: Skimmer
    - step: 3
      time: [1, 8]
      kind: roll
      text: "Skimmer, damage to skirt 1: 4 on 1d6."
      rule: D13
      crossing: bascule
      who: Skimmer
      dice: 1d6
      total: 4
    - step: 3
      time: [1, 8]
      kind: roll
      text: "Skimmer, damage to skirt 2: 3 on 1d6."
      rule: D13
      crossing: bascule
      who: Skimmer
      dice: 1d6
      total: 3
    - step: 3
      time: [1, 8]
      kind: roll
      text: "Skimmer, damage to skirt 3: 2 on 1d6."
      rule: D13
      crossing: bascule
      who: Skimmer
      dice: 1d6
      total: 2
    - step: 3
      time: [1, 8]
      kind: roll
      text: "Skimmer, damage to skirt 4: 1 on 1d6."
      rule: D13
      crossing: bascule
      who: Skimmer
      dice: 1d6
      total: 1
    - step: 3
      time: [1, 8]
      text: Skimmer grounds out, 27.5 ft on to the bridge.
      rule: D13
      crossing: bascule
      who: Skimmer
    - step: 3
      time: [1, 8]
      text: Hornet rams the barricade (7 damage points) at 70 mph.
      rule: D6
      crossing: bascule
      who: Hornet
    - step: 3
      time: [1, 8]
      text: Hornet is on the grating, and loses 1 handling class, from 2 to 1.
      rule: D12
      crossing: bascule
      who: Hornet
    - step: 3
      time: [1, 8]
      text: "End of turn 1: the bridge is at 10°, with a gap of 1 ft and a height of 6 ft."
      rule: D1
      crossing: bascule
  last_step: 3
