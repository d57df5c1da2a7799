fordwright: 1
title: Sump Crossing
scale: 500 metres
style:
  theme: dark
places:
  - {id: stacks, name: The Stacks, kind: camp, at: [0.5, 3], notes: Home of the Rust Saints.}
  - {id: pump, name: Pump Nine, kind: tower, at: [3, 1]}
  - id: still
    name: Mother's Still
    kind: inn
    at: [3, 4.2]
    notes: Both gangs drink here, on different nights.
  - {id: outfall, name: The Outfall, kind: ruin, at: [2.6, 7]}
  - id: dome
    name: Cracked Dome
    kind: ruin
    at: [9, 0.8]
    rumoured: true
    notes: A sealed cargo lift, and nobody has the code.
  - id: market
    name: Scrap Market
    kind: town
    at: [9, 4]
    notes: Whoever holds the Turnstile taxes all that goes to market.
  - {id: slag, name: Slagside, kind: mine, at: [9.4, 7]}
  - {id: roost, name: The Roost, kind: castle, at: [11.8, 4.8], notes: Home of the Glass Widows.}
rivers:
  - id: bile
    name: The Bile
    kind: toxic
    points: [[6.6, -0.6], [5.8, 1.2], [6.2, 2.8], [6, 4], [5.6, 5.6], [6.2, 7.2], [5.8, 8.6]]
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
        round: 4
        turned: 90
        escapes: true
        left:
          name: Rust Saints
          credits: 1150
          cards:
            - {}
            - {}
        right:
          name: Glass Widows
          credits: 920
          cards:
            - {}
            - {}
            - {drawn: true}
            - {drawn: true}
        fighters:
          - name: Deacon Ferro
            side: left
            role: leader
            initiative: 3
            cool: 5
            strength: 4
            x: -0.47
            y: -4.5
          - {name: Anvil, side: left, role: champion, cool: 6, strength: 5, x: -8, y: 0.08, status: prone}
          - {name: Rivet, side: left, strength: 4, x: -8.5, y: 2.5}
          - {name: Clinker, side: left, strength: 4, x: -1.03, y: -17.02, afloat_on: 7}
          - {name: Tack, side: left, initiative: 3, cool: 8, x: -8, y: 8}
          - {name: Vesper, side: right, role: leader, initiative: 2, cool: 6, x: 10.5}
          - {name: Shard, side: right, role: champion, initiative: 2, x: 8.5, y: 2.5}
          - {name: Lace, side: right, initiative: 3, x: 8.5, y: -2.5}
          - {name: Nettle, side: right, initiative: 3, cool: 8, x: 8, y: -9}
          - {name: Moth, side: right, initiative: 3, cool: 8, x: 8, y: 16}
          - {name: Pin, side: right, initiative: 2, cool: 9, strength: 2, x: 8, y: 9}
          - {name: Sump Hound, role: guardian, initiative: 5}
        debris:
          - {kind: casket, x: -5, y: -9}
          - {kind: barrels, x: 0, y: -11}
          - {kind: barricade, x: 5, y: -9}
          - {kind: barrels, x: 5, y: 9}
          - {kind: barricade, x: 0.5, y: 11.5}
          - {kind: casket, x: -5, y: 10}
          - {kind: boat, x: -1, y: -17.01}
          - {kind: boat, x: 5, y: 17}
        barricades:
          - {kind: barricade, x: 0.5, y: -3}
          - {kind: barricade, x: -0.5, y: 3}
      deployment:
        escapes: true
        left: {name: Rust Saints, credits: 1150}
        right: {name: Glass Widows, credits: 920}
        fighters:
          - {name: Deacon Ferro, side: left, role: leader, initiative: 3, cool: 5, strength: 4, x: -9.5}
          - {name: Anvil, side: left, role: champion, cool: 6, strength: 5, x: -8.5, y: -2.5}
          - {name: Rivet, side: left, strength: 4, x: -8.5, y: 2.5}
          - {name: Clinker, side: left, strength: 4, x: -8, y: -16}
          - {name: Tack, side: left, initiative: 3, cool: 8, x: -8, y: 8}
          - {name: Vesper, side: right, role: leader, initiative: 2, cool: 6, x: 10.5}
          - {name: Shard, side: right, role: champion, initiative: 2, x: 8.5, y: 2.5}
          - {name: Lace, side: right, initiative: 3, x: 8.5, y: -2.5}
          - {name: Nettle, side: right, initiative: 3, cool: 8, x: 8, y: -9}
          - {name: Moth, side: right, initiative: 3, cool: 8, x: 8, y: 16}
          - {name: Pin, side: right, initiative: 2, cool: 9, strength: 2, x: 8, y: 9}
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
    at: roost
    purse: 120
    members:
      - {name: Vesper, initiative: 2, cool: 6}
      - {name: Shard, initiative: 2}
      - {name: Lace, initiative: 3}
      - {name: Nettle, initiative: 3, cool: 8}
      - {name: Moth, initiative: 3, cool: 8}
      - {name: Pin, strength: 2, initiative: 2, cool: 9}
game:
  now: {time: [1, 8], date_shift: 91}
  journal:
    - {step: 1, time: [1, 8], kind: heading, text: At The Turnstile, crossing: turnstile}
    - step: 1
      time: [1, 8]
      text: "Rust Saints: 5 fighters, 2 tactics cards."
      rule: N2
      crossing: turnstile
      who: Rust Saints
    - step: 1
      time: [1, 8]
      text: "Glass Widows: 6 fighters, 2 tactics cards, and 2 more at random as the cheaper crew."
      rule: N2
      crossing: turnstile
      who: Glass Widows
    - step: 1
      time: [1, 8]
      text: Round 1 begins, with the bridge joined to the banks.
      rule: N7
      crossing: turnstile
    - step: 2
      time: [1, 8]
      text: Clinker rows 4.0″, as a double action.
      rule: N5
      crossing: turnstile
      who: Clinker
    - step: 2
      time: [1, 8]
      kind: roll
      text: "Clinker, balance after rowing: 4 on 1d6, passes (needs 4 or more)."
      rule: N5
      crossing: turnstile
      who: Clinker
      dice: 1d6
      total: 4
    - {step: 3, time: [1, 8], text: Round 2 begins., rule: N7, crossing: turnstile}
    - {step: 4, time: [1, 8], text: Round 3 begins., rule: N7, crossing: turnstile}
    - step: 5
      time: [1, 8]
      kind: roll
      text: "The bridge: 6 on 1d6, it turns right (6)."
      rule: N7
      crossing: turnstile
      dice: 1d6
      total: 6
    - step: 5
      time: [1, 8]
      text: The bridge turns 90° right, and is cut off from the banks.
      rule: N7
      crossing: turnstile
    - step: 5
      time: [1, 8]
      kind: roll
      text: "Anvil, footing at the end: 1 on 1d6, fails (needs 4 or more)."
      rule: N8
      crossing: turnstile
      who: Anvil
      dice: 1d6
      total: 1
    - step: 5
      time: [1, 8]
      text: Anvil is thrown off, and lands Prone on the bank.
      rule: N8
      crossing: turnstile
      who: Anvil
    - {step: 5, time: [1, 8], text: Round 4 begins., rule: N7, crossing: turnstile}
  last_step: 5
