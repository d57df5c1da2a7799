fordwright: 1
title: The Barrow March
scale: 2 miles
grid:
  layout: flat-even
  legend: {.: plains, f: forest, h: hills, m: mountains, s: marsh}
  rows: |
    fff...h.hhhmmm
    ff......hhhhmm
    f.......hhhhhm
    ...f......hhhh
    ..ff.......hhh
    ..f.......f.hh
    ........fff..h
    f....ss.ffff..
    ff..sss..ff...
places:
  - {id: aldwick, name: Aldwick, kind: town, at: "0204", notes: "The duchess's seat. Her steward pays well for a true copy of the old treaty, and better if nobody in Skarrow hears of it."}
  - {id: ferrers, name: Ferrers, kind: village, at: "0407", notes: "Eel-catchers. Every autumn the river brings them grave goods, and they can't say from where."}
  - {id: lamb, name: The Lamb and Lantern, kind: inn, at: "0504", notes: "Last beds before the border. The landlady sells rope by the fathom and asks who is to be told if it doesn't come back."}
  - {id: skarrow, name: Skarrow, kind: castle, at: "1206", notes: "The thane holds that the barrow is his grandmother's. He is wrong by six hundred years, and hangs people who say so."}
  - {id: barrow, name: Queen's Barrow, kind: ruin, at: "1003", notes: "The door stone was rolled aside from within. A stair goes down behind the empty bier."}
  - {id: sink, name: The Gulp, kind: cave, at: "0906", notes: "A brook drops into a hole here. Shepherds throw in a crust for luck. The fall can be slid down, but not climbed."}
  - {id: chapel, name: Hermit's Cell, kind: temple, at: "1302", notes: "Brother Odo is never seen to fetch water, yet his jug is always cold. His bed stands on a trapdoor."}
rivers:
  - {id: arrow, name: The Arrow, points: ["0701", "0702", "0703", "0704", "0705", "0706", "0607", "0608", "0609"]}
roads:
  - {id: march-road, name: The March Road, points: [aldwick, "0304", lamb, "0604", "0804", "1005", skarrow]}
  - {id: eel-lane, name: "", class: track, points: [aldwick, "0306", ferrers, "0507", "0707", sink, "1005"]}
  - {id: corpse-way, name: The Corpse Way, class: track, points: ["0804", "0903", barrow, "1203", chapel]}
crossings:
  - {id: treaty, name: Treaty Bridge, kind: bridge, at: [5.196, 3.5], toll: 1, notes: Each realm mends its own half. The join shows.}
  - {id: eel-ford, name: Eel Ford, kind: ford, at: [4.33, 6.25]}
regions:
  - id: aldmark
    name: Aldmark
    kind: realm
    hexes: ["0103", "0104", "0105", "0106", "0107", "0202", "0203", "0204", "0205", "0206", "0207", "0302",
      "0303", "0304", "0305", "0306", "0307", "0308", "0402", "0403", "0404", "0405", "0406", "0407",
      "0408", "0502", "0503", "0504", "0505", "0506", "0507", "0508", "0602", "0603", "0604", "0605",
      "0606"]
    notes: A duchy rich in wheat and lawyers. It has claimed the east bank in writing every spring for ninety years.
  - id: thanedom
    name: Skarrowdale
    kind: realm
    hexes: ["0803", "0804", "0805", "0806", "0807", "0904", "0905", "0906", "0907", "0908", "1004", "1005",
      "1006", "1007", "1008", "1104", "1105", "1106", "1107", "1108", "1204", "1205", "1206", "1207",
      "1208", "1305", "1306", "1307", "1308", "1405", "1406", "1407"]
    notes: Sheep, slate and long memories. Strangers are asked whose guest they are, and had better be somebody's.
parties:
  - id: seekers
    name: The Seekers
    at: aldwick
    purse: 40
    members:
      - {name: Ysolt, climbing: 60, strength: 15, height_ft: 5.75}
      - {name: Perrin, climbing: 85, find_traps: 40, height_ft: 5.25}
      - {name: Maud, climbing: 55, height_ft: 5.5}
levels:
  - id: under
    title: The Queen's Halls
    scale: 200 feet
    style: {theme: caves}
    grid:
      layout: flat-even
      legend: {.: cave, x: rock, w: water}
      rows: |
        xxxxxxxxxxxx
        x...xx.x...x
        x..........x
        x.xxx.xxx..x
        x.xx....xx.x
        x.......x..x
        xww..xx....x
        xxwxxxxxxxxx
    places:
      - {id: foot, name: Stair Foot, kind: cave, at: "0202", notes: "Dust lies thick, but for one line of small bare footprints, going up."}
      - {id: guard, name: Hall of Shields, kind: ruin, at: "0403", notes: "Forty shields hang here, half with the duchy's heron and half with Skarrow's boar. They were one guard once."}
      - {id: pool, name: Crust Pool, kind: landmark, at: "0306", notes: "The Gulp comes down here. Blind fish, very fat. The outflow carries coins and beads off towards Ferrers."}
      - {id: weavers, name: Weavers' Camp, kind: camp, at: "0606", notes: "The queen's household never left. Their descendants spin cave silk, and will trade it for news of the harvest."}
      - {id: tomb, name: The True Tomb, kind: temple, at: "1003", notes: "The treaty is cut into the lid. It gives both banks to whichever realm keeps the queen's lamp lit, and the lamp is burning."}
      - {id: well, name: Odo's Well, kind: cave, at: "1107", notes: "A bucket, a ladder and a jar of lamp oil. The hermit has tended the lamp for thirty years and told nobody."}
    rivers:
      - {id: cleft, name: The Cleft, kind: chasm, points: ["0801", 0802/W, 0803/W, 0804/W, 0805/W, 0806/W, 0807/W, "0808"]}
    roads:
      - {id: bier-way, name: Bearers' Way, points: [foot, "0303", guard, "0603", "0703", "0903", tomb]}
      - {id: wet-way, name: "", class: track, points: [foot, "0204", "0205", pool, "0406", weavers, "0605", "0603"]}
      - {id: oil-way, name: "", class: track, points: [tomb, "1104", "1105", well]}
    crossings:
      - {id: silk, name: The Silk Span, kind: suspension-bridge, at: [5.5, 2.17], span_ft: 40, notes: The weavers renew it every seventh year.}
links:
  - {id: stair, name: the Queen's Stair, from: barrow, to: under/foot, hours: 0.25, notes: Two hundred steps. The ninetieth is missing.}
  - {id: fall, name: the waterfall, from: sink, to: under/pool, hours: 0.1, one_way: true}
  - {id: ladder, name: the hermit's ladder, from: chapel, to: under/well, hours: 1, secret: true, notes: Odo shows it to anyone who brings oil.}
