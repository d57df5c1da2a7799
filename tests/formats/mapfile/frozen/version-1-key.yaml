fordwright: 1
scale: 6 miles
places:
  - {id: tomb, at: [0, 0], notes: "**Ghouls**, from [[karn]].", description: A low door., picture: gate.svg}
rivers:
  - {id: orme, points: [[2, -1], [2, 4]]}
crossings:
  - {id: wade, kind: ford, at: [2, 1], description: "Shingle, below [[tomb|a mound]].", picture: gate.svg}
regions:
  - {id: karn, description: Sheep country., picture: gate.svg, points: [[0, 0], [3, 0], [3, 3]]}
notes:
  - {id: pines, at: [1, 1], text: Wolves., description: Tall pines., picture: gate.svg}
