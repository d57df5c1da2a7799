fordwright: 1
scale: 6 miles
style:
  frame: straight
grid:
  layout: flat-even
  legend: {a: wooded-hills, b: wooded-mountains, c: wooded-marsh, d: badlands, e: volcano, f: ice}
  rows: |
    abcdef
    abcdef
    abcdef
places:
  - {id: ash, kind: lair, at: [0, 1], symbol: own.svg, name.offset: [0.5, -0.4]}
rivers:
  - {id: orme, name: Orme, name.near: [2.2, 2], points: [[2, -1], [2, 3]]}
roads:
  - {id: way, name: Way, name.near: [1, 1.2], points: [ash, [4, 1]]}
crossings:
  - {id: old, name: Old Ford, kind: ford, at: [2, 1], name.offset: [0, 0.6]}
labels:
  - {id: sea, text: Sea, at: [3, 2], colour: "#24566e", italic: true, spacing: 0.4, curve: -30}
