fordwright: 1
scale: 6 miles
grid:
  layout: flat-even
  legend: {.: plains}
  rows: |
    ....
    ....
regions:
  - {id: karn, name: Duchy of Karn, colour: "#2f6db5", notes: Poor., name.near: [1, 1], hexes: ["0101", "0102"]}
  - {id: wold, kind: forest, secret: true, points: ["0301", "0401/E", [2, 1.5]]}
