fordwright: 1
title: The Sunless Deep
scale: 200 feet
style: {theme: caves}
grid:
  layout: flat-even
  legend: {.: cave, x: rock, w: water}
  rows: |
    xxxxxxxxxxxxxxxxxx
    xx..xx....xx....xx
    x.......x........x
    x..xxx.xx....xx..x
    xx.xxxxxxx..xxx.xx
    x...x...xxx.xx...x
    x................x
    xx..xx...xxx.xx..x
    xx.xxxxx.xxx.xx..x
    x........xx.....xx
    xx..xx....ww..xxxx
    xxxxxxxxxwwwxxxxxx
places:
  - {id: stair, name: The Long Stair, kind: cave, at: "0207", notes: The only way back to daylight.}
  - {id: mine, name: Old Workings, kind: mine, at: "0303", notes: Rope and lamp oil in a dead miner's pack.}
  - {id: fungus, name: Fungus Grove, kind: landmark, at: "0310"}
  - {id: market, name: Lantern Market, kind: town, at: "0907", notes: Nobody draws steel here. A gossip will say which bridge the goblins have been at.}
  - {id: warren, name: Goblin Warren, kind: camp, at: "1103", notes: They wait until someone is half way over the Thread.}
  - {id: shore, name: Blind Shore, kind: hamlet, at: "0910"}
  - {id: shrine, name: Drowned Shrine, kind: temple, at: "1510", rumoured: true, notes: "Its priest can turn rock to mud, and has sworn to keep the vault shut."}
  - {id: vault, name: Vault of the Last King, kind: ruin, at: "1707"}
  - {id: hoard, name: The Hoard, kind: cave, at: "1603", secret: true}
rivers:
  - {id: maw, name: The Maw, kind: chasm, points: ["0501", 0502/E, 0503/E, 0504/SE, 0505/E, 0507/NE, 0507/E, 0508/SE, 0509/E, 0510/E, 0511/SE, "0512"]}
  - {id: lethe, name: The Coldwater, points: ["1401", 1402/W, 1402/SW, 1404/W, 1405/W, 1406/W, 1406/SW, 1408/W, 1409/W, 1410/W, 1311/SE, "1212"]}
roads:
  - {id: kings-way, name: The King's Way, points: [stair, "0407", "0607", market, "1207", "1507", vault]}
  - {id: upper, name: Miners' Walk, class: track, points: [stair, "0306", "0304", mine, "0503", "0703", "0902", warren, "1303", "1503", hoard, "1604", "1606", vault]}
  - {id: lower, name: The Low Gallery, class: track, points: [stair, "0308", fungus, "0510", "0710", shore]}
  - {id: chimney, name: "", class: track, points: [market, "0908", shore]}
  - {id: goblin-run, name: "", class: track, points: [warren, "1204", "1206", "1207"]}
  - {id: pilgrim, name: Pilgrims' Path, class: track, points: ["1207", "1308", "1310", shrine, "1709", vault]}
crossings:
  - {id: thread, name: The Thread, kind: rope-bridge, at: [4.04, 2], span_ft: 50}
  - {id: sway, name: The Sway, kind: suspension-bridge, at: [3.95, 6.5], state: sabotaged, anchors: 3, span_ft: 80, notes: The goblins loosened an anchor last night.}
  - {id: stalk, name: Fallen Stalk, kind: log-bridge, at: [4.04, 9], diameter_ft: 1.5, sloped: true, span_ft: 20}
  - {id: arches, name: King's Arches, kind: stone-bridge, at: [10.93, 6.23], foundations: 3, span_ft: 120}
  - {id: planks, name: Miners' Planks, kind: wooden-bridge, at: [10.97, 2], years_neglected: 12, age_years: 30}
  - {id: penance, name: Penance Bridge, kind: suspension-bridge, at: [10.68, 9], state: old}
parties:
  - id: delvers
    name: The Delvers
    at: stair
    members:
      - {name: Brannoc, race: dwarf, armour: chain, height_ft: 4, strength: 17}
      - {name: Sella, climbing: 87, find_traps: 45, armour: leather, hands_free: 2, height_ft: 5.5}
      - {name: Aldous, climbing: 55, armour: banded, strength: 15, height_ft: 6.25}
      - {name: Wren, race: halfling, climbing: 60, find_traps: 20, height_ft: 3}
  - id: goblins
    name: Goblins
    side: gm
    at: warren
    members:
      - {name: Snag, climbing: 70, height_ft: 4}
      - {name: Grib, climbing: 70, height_ft: 4}
      - {name: Old Knuckle, race: ogre, height_ft: 9}
