fordwright: 1
title: The Wend Valley
scale: 3 miles
grid:
  layout: flat-even
  legend: {.: plains, a: farmland, f: forest, h: hills, ^: mountains, m: marsh, w: water}
  rows: |
    ^^^^^hhffffhh^^hff
    ^^^hhhfffff.hhhhff
    ^hhh..ffff....h.ff
    hhf..aa.f..ww....f
    ff..aaaa..wwww.a..
    f.f.aaa...wwww.aa.
    ff....f..mmww..aa.
    fff..ff.mmmm......
    hfffff..mmmmm.a..w
    hhfffh...mmm.aa.ww
    ^hhhhh....m....www
places:
  - {id: ashby, name: Ashby, kind: town, at: "0206", notes: "Wool market. The carters' guild pays 40 pence for word of a safe road east."}
  - {id: wendbury, name: Wendbury, kind: city, at: "0704", notes: The earl's seat. His bridge-warden dresses far above his wage.}
  - {id: highfold, name: Highfold, kind: village, at: "0602"}
  - {id: rook, name: Rook Keep, kind: castle, at: "1102", notes: Sir Odo has not mended his bridge in nine years.}
  - {id: abbey, name: St Brannock's, kind: temple, at: "1504", notes: The monks run the lake ferry and shelter anyone for a night.}
  - {id: eelpie, name: Eel Pie, kind: inn, at: "1005"}
  - {id: sedge, name: Sedgeley, kind: village, at: "0808"}
  - {id: withy, name: Withy End, kind: hamlet, at: "1308"}
  - {id: saltgate, name: Saltgate, kind: town, at: "1707", notes: Ships leave for the south on the first of each season.}
  - {id: coalpit, name: Coalpit, kind: mine, at: "0410"}
  - {id: barrow, name: The Nine Barrows, kind: ruin, at: "1702", rumoured: true}
  - {id: den, name: Smugglers' Den, kind: camp, at: "1110", secret: true, notes: They know a dry path through the fen and will sell it.}
rivers:
  - id: wend
    name: River Wend
    points: [0201/NE, 0302/NE, 0302/E, 0403/NW, 0403/E, 0504/SW, 0505/E, 0605/SE, 0706/E, 0805/SE, 0906/E, "1106"]
  - id: rookwater
    name: Rook Water
    points: [0901/NE, 0901/SE, 0902/SE, 0903/SW, 0904/SW, 0805/E, 0805/SE]
  - id: blackbrook
    name: Blackbrook
    points: [0611/SE, 0610/E, 0609/NE, 0608/E, 0607/E, 0707/NE, 0706/E]
  - id: lower-wend
    name: The Race
    size: great
    points: ["1306", 1407/W, 1407/SE, 1508/SE, 1609/W, 1609/SE, "1710"]
  - id: abbey-beck
    name: ""
    size: stream
    points: ["1402", 1303/E, 1304/NE, "1304"]
roads:
  - {id: kings, name: King's Road, class: highway, points: [ashby, "0305", "0405", "0505", "0604", wendbury, "0803", "1003", "1103", "1303", "1403", abbey, "1605", saltgate]}
  - {id: fen-road, name: Fen Road, points: [ashby, "0307", "0507", "0608", sedge]}
  - {id: salt-road, name: "", points: [withy, "1408", "1607", saltgate]}
  - {id: ferry-lane, name: "", points: [wendbury, "0804", "0905", eelpie]}
  - {id: fold-lane, name: "", points: [wendbury, "0603", highfold]}
  - {id: drove, name: "", class: track, points: [highfold, "0801", "1001", rook, "1103"]}
  - {id: market-way, name: Market Way, class: track, points: [wendbury, "0705", "0706", "0606", "0507"]}
  - {id: pit-track, name: Pit Track, class: track, points: ["0507", "0408", coalpit, "0510", "0710", sedge]}
  - {id: barrow-path, name: "", class: track, points: [abbey, "1602", barrow]}
crossings:
  - {id: earls-bridge, name: Earl's Bridge, kind: bridge, at: [3.753, 3.833], material: stone, condition: dilapidated, toll: {person: 1, animal: 2, cart: 4, bulk: 1}, upkeep: {keeper: Warden Fulk, castle: one-end, tolls: 30, alms: 4, embezzled: 70, cost: 16}}
  - {id: rook-bridge, name: Rook Bridge, kind: bridge, at: [6.64, 2.5], material: wood, condition: dangerous, notes: It looks merely shabby. The middle beams are rotten through.}
  - {id: odos-planks, name: Odo's Planks, kind: bridge, at: [7.217, 0.5], material: wood, condition: perilous, toll: 1, upkeep: {knight: Sir Odo, lord: the earl, tolls: 6, fee: 5}}
  - {id: nuns-bridge, name: Nun's Bridge, kind: bridge, at: [6.64, 3.833], material: stone, toll: 2}
  - {id: black-ford, name: Black Ford, kind: ford, at: [4.907, 7.5]}
  - {id: race-ferry, name: Race Ferry, kind: ferry, at: [11.836, 7.167], capacity: 3, reliability: 85, toll: 1, closed_in: [winter]}
  - {id: fen-logs, name: The Long Logs, kind: causeway, points: [sedge, "1008", withy], material: logs, condition: dangerous}
  - {id: monks-ferry, name: Monks' Ferry, kind: ferry, points: [eelpie, "1205", abbey], capacity: 4, minutes: 240, toll: {person: 2, animal: 3}}
parties:
  - id: company
    name: The Grey Company
    at: ashby
    purse: 60
    members:
      - {name: Maud, intelligence: 13, reflexes: 9}
      - {name: Piers, intelligence: 7, reflexes: 14}
      - {name: Wystan, intelligence: 10, reflexes: 11}
      - {name: Thistle, kind: animal}
