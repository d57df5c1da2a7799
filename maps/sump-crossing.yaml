fordwright: 1
title: Sump Crossing
scale: 500 metres
style: {theme: dark}
places:
  - {id: stacks, name: The Stacks, kind: camp, at: [0.5, 3], notes: Home of the Rust Saints.}
  - {id: pump, name: Pump Nine, kind: tower, at: [3, 1]}
  - {id: still, name: Mother's Still, kind: inn, at: [3, 4.2], notes: "Both gangs drink here, on different nights."}
  - {id: outfall, name: The Outfall, kind: ruin, at: [2.6, 7]}
  - {id: dome, name: Cracked Dome, kind: ruin, at: [9, 0.8], rumoured: true, notes: "A sealed cargo lift, and nobody has the code."}
  - {id: market, name: Scrap Market, kind: town, at: [9, 4], notes: Whoever holds the Turnstile taxes all that goes to market.}
  - {id: slag, name: Slagside, kind: mine, at: [9.4, 7]}
  - {id: roost, name: The Roost, kind: castle, at: [11.8, 4.8], notes: Home of the Glass Widows.}
rivers:
  - {id: bile, name: The Bile, kind: toxic, points: [[6.6, -0.6], [5.8, 1.2], [6.2, 2.8], [6, 4], [5.6, 5.6], [6.2, 7.2], [5.8, 8.6]]}
roads:
  - {id: haul, name: The Haulway, class: highway, points: [stacks, still, [6, 4], market, roost]}
  - {id: north-duct, name: "", class: track, points: [stacks, pump, [5.8, 1.2], dome, market]}
  - {id: south-duct, name: "", class: track, points: [still, outfall, [6.2, 7.2], slag, roost]}
  - {id: ladder, name: "", class: track, points: [pump, still]}
  - {id: cinder, name: "", points: [market, slag]}
crossings:
  - id: turnstile
    name: The Turnstile
    kind: swing-bridge
    at: [6, 4]
    toll: 10
    notes: Open its close-up to fight for it.
    close_up:
      battle:
        escapes: true
        left: {name: Rust Saints, credits: 1150}
        right: {name: Glass Widows, credits: 920}
        fighters:
          - {name: Deacon Ferro, side: left, role: leader, strength: 4, initiative: 3, cool: 5, x: -9.5, y: 0}
          - {name: Anvil, side: left, role: champion, strength: 5, cool: 6, x: -8.5, y: -2.5}
          - {name: Rivet, side: left, strength: 4, x: -8.5, y: 2.5}
          - {name: Clinker, side: left, strength: 4, x: -8, y: -16}
          - {name: Tack, side: left, initiative: 3, cool: 8, x: -8, y: 8}
          - {name: Vesper, side: right, role: leader, initiative: 2, cool: 6, x: 10.5, y: 0}
          - {name: Shard, side: right, role: champion, initiative: 2, x: 8.5, y: 2.5}
          - {name: Lace, side: right, initiative: 3, x: 8.5, y: -2.5}
          - {name: Nettle, side: right, initiative: 3, cool: 8, x: 8, y: -9}
          - {name: Moth, side: right, initiative: 3, cool: 8, x: 8, y: 16}
          - {name: Pin, side: right, strength: 2, initiative: 2, cool: 9, x: 8, y: 9}
          - {name: Sump Hound, role: guardian, initiative: 5}
        debris:
          - {kind: casket, x: -5, y: -9}
          - {kind: barrels, x: 0, y: -11}
          - {kind: barricade, x: 5, y: -9}
          - {kind: barrels, x: 5, y: 9}
          - {kind: barricade, x: 0.5, y: 11.5}
          - {kind: casket, x: -5, y: 10}
          - {kind: boat, x: -5, y: -17}
          - {kind: boat, x: 5, y: 17}
        barricades:
          - {kind: barricade, x: -3, y: -0.5}
          - {kind: barricade, x: 3, y: 0.5}
  - {id: barrels, name: Barrel Jam, kind: debris, at: [5.8, 1.2], width_in: 6}
  - {id: coffins, name: Coffin Reach, kind: debris, at: [6.2, 7.2]}
parties:
  - id: saints
    name: Rust Saints
    at: stacks
    purse: 80
    members:
      - {name: Deacon Ferro, strength: 4, initiative: 3, cool: 5}
      - {name: Anvil, strength: 5, cool: 6}
      - {name: Rivet, strength: 4}
      - {name: Clinker, strength: 4}
      - {name: Tack, initiative: 3, cool: 8}
  - id: widows
    name: Glass Widows
    side: gm
    at: roost
    purse: 120
    members:
      - {name: Vesper, initiative: 2, cool: 6}
      - {name: Shard, initiative: 2}
      - {name: Lace, initiative: 3}
      - {name: Nettle, initiative: 3, cool: 8}
      - {name: Moth, initiative: 3, cool: 8}
      - {name: Pin, strength: 2, initiative: 2, cool: 9}
