fordwright: 1
title: The Salt Way
scale: 2 miles
season: autumn
places:
  - {id: pans, name: Gull Pans, kind: village, at: [0.8, 6.8], notes: The salt must be at Thornmarket for the fair in three days.}
  - {id: hobs, name: Hob's Rest, kind: inn, at: [2.6, 4.4]}
  - {id: beacon, name: Old Beacon, kind: tower, at: [1.6, 1.4]}
  - {id: twyford, name: Twyford, kind: town, at: [6.4, 3.6], notes: The reeve weighs every cart and finds them all heavy.}
  - {id: priory, name: Alder Priory, kind: temple, at: [6.2, 0.8]}
  - {id: reeds, name: Reedham, kind: hamlet, at: [4.2, 7.4]}
  - {id: staithe, name: Far Staithe, kind: hamlet, at: [8.4, 7.6]}
  - {id: gallows, name: Gallows Cross, kind: landmark, at: [9.8, 4.8]}
  - {id: thorn, name: Thornmarket, kind: city, at: [12, 2.6]}
  - {id: hollow, name: Robbers' Hollow, kind: cave, at: [11.4, 6.8], secret: true, notes: Six of them. They take the salt and leave the mule.}
rivers:
  - {id: arle, name: River Arle, points: [[3.6, -0.6], [4.1, 1], [3.9, 2.4], [4.6, 3.9], [4.9, 5.2], [6.2, 6.2]]}
  - {id: lode, name: The Lode, points: [[9.6, -0.6], [8.7, 0.8], [8.9, 2.2], [8.1, 3.6], [7.7, 5.2], [6.2, 6.2]]}
  - {id: broad, name: Broad Water, size: great, points: [[6.2, 6.2], [6.4, 7.4], [5.9, 8.9]]}
roads:
  - {id: salt-way, name: The Salt Way, class: highway, points: [pans, [1.4, 5.4], hobs, [4.6, 3.9], twyford, [8.1, 3.6], [10.2, 3.4], thorn]}
  - {id: beacon-climb, name: Beacon Climb, class: track, hours: 4, points: [hobs, [1.5, 3], beacon]}
  - {id: pilgrims, name: Pilgrims' Path, class: track, points: [beacon, [2.8, 0.8], [4.1, 1], priory, [8.7, 0.8], [10.8, 1.2], thorn]}
  - {id: priory-lane, name: Priory Lane, points: [priory, [6.8, 2.2], twyford]}
  - {id: drovers, name: Drovers' Road, points: [staithe, [8.9, 6], gallows, [11.2, 4.2], thorn]}
  - {id: gallows-lane, name: Gallows Lane, class: track, points: [twyford, [7.7, 5.2], gallows]}
  - {id: robbers-path, name: "", class: track, length: 9, secret: true, points: [gallows, [10.9, 5.6], hollow]}
crossings:
  - {id: west-bridge, name: West Bridge, kind: bridge, at: [4.6, 3.9], material: stone, toll: {person: 1, animal: 2, cart: 4, bulk: 1}}
  - {id: east-bridge, name: East Bridge, kind: bridge, at: [8.1, 3.6], material: wood, condition: dangerous}
  - {id: pilgrims-ford, name: Pilgrims' Ford, kind: ford, at: [4.1, 1]}
  - {id: alms-bridge, name: Alms Bridge, kind: bridge, at: [8.7, 0.8], material: wood, condition: dilapidated}
  - {id: flats, name: The Flats, kind: causeway, points: [pans, [2.5, 7.5], reeds], material: stone, condition: dilapidated, closed_in: [spring]}
  - {id: broad-ferry, name: Broad Ferry, kind: ferry, points: [reeds, staithe], capacity: 2, minutes: 120, toll: {person: 1, animal: 1, cart: 2}}
parties:
  - id: carters
    name: The Salt Carters
    at: pans
    bulk: 6
    purse: 25
    members:
      - {name: Edda, intelligence: 12, reflexes: 8}
      - {name: Little Col, intelligence: 6, reflexes: 13}
      - {name: Bramble, kind: animal}
      - {name: The wain, kind: cart, speed_mph: 2}
