fordwright: 1
title: The Reedmarch
rules: old-school
scale: 6 miles
grid:
  layout: flat-even
  legend: {.: plains, a: farmland, f: forest, h: hills, ^: mountains, m: marsh, w: water}
  rows: |
    ^^^hhhffffffhh^^
    ^^hhhffffffffhh^
    hhh..fffffffffhh
    h..a..ffff.ffffh
    .aaa...f....ff..
    .aa......mm.....
    f.......mmmm..h.
    ff..f..mmmmmm.hh
    fff.ff..mmmmm..w
    ffffff...mmm..ww
    hffff.......wwww
places:
  - {id: lantern, name: Lantern Quay, kind: town, at: "0405", notes: "The last market. The reeve pays 50 gold for news of the surveyor Ilse Marrow, who went downriver in spring."}
  - {id: oxley, name: Oxley, kind: village, at: "0206"}
  - {id: toll, name: Warden's Rest, kind: inn, at: "0904", notes: "The innkeeper has Marrow's spare boots, and won't say how."}
  - {id: keep, name: Harrow Keep, kind: castle, at: "1404", notes: "Twelve soldiers, unpaid since winter. They will trade a guide for a week's food."}
  - {id: mine, name: Old Tin, kind: mine, at: "0302", notes: "Flooded below the second level. Something knocks."}
  - {id: stones, name: The Nine Sisters, kind: standing-stones, at: "0509", rumoured: true, notes: "Whoever sleeps in the ring can't get lost the next day."}
  - {id: abbey, name: Drowned Abbey, kind: ruin, at: "1108", rumoured: true, notes: "Marrow's camp is in the bell tower. Her last page says: the bell is still rung."}
  - {id: eel, name: Eelhythe, kind: hamlet, at: "1410", notes: "Stilt houses. Boats are mended here, and no questions asked."}
  - {id: lair, name: Owlbear's Hollow, kind: lair, at: "0802", secret: true, notes: "A mother and two cubs, among the bones of a pack mule. The saddlebags hold 300 silver."}
  - {id: camp, name: Reed Cutters' Camp, kind: camp, at: "0908", secret: true, notes: "Eight smugglers. They ring the abbey's bell to keep people off."}
rivers:
  - id: sallow
    name: The Sallow
    points: [0401/E, 0402/E, 0403/E, 0404/E, 0405/E, 0506/E, 0606/E, 0707/E, 0807/E, 0908/E, 1008/E, 1109/E, 1209/E, 1310/E, "1411"]
  - id: harrow
    name: Harrow Beck
    points: [1202/E, 1203/W, 1104/SE, 1105/SW, 1005/SW, 0907/W, 0807/E]
roads:
  - {id: wardens, name: Warden's Road, points: [oxley, "0306", lantern, "0605", "0804", toll, "1104", "1304", keep]}
  - {id: tin-track, name: Tin Track, class: track, points: [lantern, "0304", "0303", mine]}
  - {id: salters, name: Salters' Path, class: track, points: [keep, "1406", "1408", eel]}
crossings:
  - {id: quay-bridge, name: Quay Bridge, kind: bridge, at: 0405/E, material: stone}
  - {id: harrow-ford, name: Harrow Ford, kind: ford, at: 1104/NE}
regions:
  - id: reeds
    name: The Reeds
    kind: marsh
    notes: "Mist until noon. A bell is heard at dusk, from no sure direction."
    hexes: ["1006", "1106", "0907", "1007", "1107", "1207", "0808", "0908", "1008", "1108", "1208", "1308", "0909", "1009", "1109", "1209", "1309", "1010", "1110", "1210"]
notes:
  - {id: cairn, at: "0704", text: "A surveyor's cairn, with an arrow scratched on it that points south-east."}
  - {id: tree, at: "0308", text: "A hollow oak with a dry floor. Bees: a day's food for four, if they dare."}
  - {id: barge, at: "0707", text: "A barge on its side in the shallows, stripped of all but its name: Patience."}
parties:
  - id: company
    name: The Lantern Company
    at: lantern
    purse: 120
    rations: 40
    boat: canoe
    members:
      - {name: Brannoc}
      - {name: Isolde}
      - {name: Pell}
      - {name: Wren}
tables:
  - name: In the Reeds
    dice: 1d6
    encounters: {region: reeds}
    results:
      1-2: 2d4 reed cutters, [[Their mood]]
      3: A heron as tall as a man
      4: 1d6 giant leeches
      5: A light that keeps its distance
      6: A drowned monk, walking to vespers
  - name: Their mood
    dice: 1d4
    results: {1: wary, 2: hungry, 3: drunk, 4: in a hurry}
