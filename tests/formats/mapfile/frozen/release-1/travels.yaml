# What `fordwright travel ... --json` answered in the first release, less the sentences of its log.
- arguments: [wend-valley.yaml, --from, ashby, --to, saltgate]
  seed: 24
  answer:
    arrived: [Wystan, Thistle]
    harmed: [Maud, Piers]
    stranded: []
    destroyed: []
    toll: 2.0
    rolls:
    - {who: Piers, dice: 1d20, total: 13, rule: G4}
    - {who: Maud, dice: 2d6, total: 7, rule: G15}
    - {who: Wystan, dice: 2d6, total: 4, rule: G15}
    - {who: Thistle, dice: 2d6, total: 4, rule: G15}
    - {who: Race Ferry, dice: 1d100, total: 86, rule: G16}
    - {who: Race Ferry, dice: 1d6, total: 6, rule: G16}
    - {who: Race Ferry, dice: 1d2, total: 1, rule: G16}
    ended: {day: 2, time: '15:04'}
- arguments: [wend-valley.yaml, --from, highfold, --to, abbey, --weather, heavy-rain]
  seed: 1
  answer:
    arrived: [Maud, Piers, Wystan, Thistle]
    harmed: []
    stranded: []
    destroyed: [rook-bridge, odos-planks]
    toll: 0.0
    rolls:
    - {who: '', dice: 1d6, total: 2, rule: G13}
    - {who: '', dice: 1d24, total: 19, rule: G13}
    - {who: '', dice: 1d6, total: 1, rule: G13}
    - {who: Maud, dice: 2d6, total: 4, rule: G7}
    - {who: Piers, dice: 2d6, total: 8, rule: G7}
    - {who: Wystan, dice: 2d6, total: 10, rule: G7}
    - {who: Thistle, dice: 2d6, total: 6, rule: G7}
    - {who: '', dice: 1d6, total: 1, rule: G13}
    - {who: '', dice: 1d24, total: 16, rule: G13}
    - {who: '', dice: 1d6, total: 1, rule: G13}
    ended: {day: 2, time: '09:28'}
- arguments: [salt-way.yaml, --from, pans, --to, thorn]
  seed: 5
  answer:
    arrived: [Edda, Little Col, The wain]
    harmed: [Bramble]
    stranded: []
    destroyed: []
    toll: 14.0
    rolls:
    - {who: Edda, dice: 2d6, total: 8, rule: G7}
    - {who: Little Col, dice: 2d6, total: 9, rule: G7}
    - {who: Bramble, dice: 2d6, total: 12, rule: G7}
    - {who: Bramble, dice: 1d20, total: 17, rule: G7}
    - {who: Bramble, dice: 1d20, total: 1, rule: G7}
    ended: {day: 2, time: '12:45'}
- arguments: [salt-way.yaml, --from, pans, --to, thorn, --weather, heavy-rain]
  seed: 22
  answer:
    arrived: [Little Col, Bramble, The wain]
    harmed: [Edda]
    stranded: []
    destroyed: []
    toll: 14.0
    rolls:
    - {who: '', dice: 1d6, total: 2, rule: G13}
    - {who: '', dice: 1d24, total: 8, rule: G13}
    - {who: '', dice: 1d6, total: 1, rule: G13}
    - {who: '', dice: 1d6, total: 5, rule: G13}
    - {who: '', dice: 1d6, total: 4, rule: G13}
    - {who: '', dice: 1d6, total: 2, rule: G13}
    - {who: '', dice: 1d24, total: 23, rule: G13}
    - {who: '', dice: 1d6, total: 1, rule: G13}
    - {who: Edda, dice: 2d6, total: 12, rule: G7}
    - {who: Edda, dice: 1d20, total: 12, rule: G7}
    - {who: Edda, dice: 1d20, total: 3, rule: G7}
    - {who: Little Col, dice: 2d6, total: 5, rule: G7}
    - {who: Bramble, dice: 2d6, total: 4, rule: G7}
    ended: {day: 2, time: '12:45'}
- arguments: [sunless-deep.yaml, --from, stair, --to, vault]
  seed: 2
  answer:
    arrived: [Brannoc, Sella, Wren]
    harmed: [Aldous]
    stranded: []
    destroyed: []
    toll: 0.0
    rolls:
    - {who: Brannoc, dice: 1d100, total: 8, rule: U3}
    - {who: Brannoc, dice: 1d100, total: 12, rule: U4}
    - {who: Sella, dice: 1d100, total: 11, rule: U3}
    - {who: Sella, dice: 1d100, total: 47, rule: U4}
    - {who: Aldous, dice: 1d100, total: 22, rule: U3}
    - {who: Aldous, dice: 1d100, total: 95, rule: U4}
    - {who: Aldous, dice: 1d100, total: 86, rule: U4}
    - {who: Wren, dice: 1d100, total: 40, rule: U3}
    ended: {day: 1, time: '08:10'}
- arguments: [sump-crossing.yaml, --from, outfall, --to, slag]
  seed: 12
  answer:
    arrived: [Deacon Ferro, Tack]
    harmed: [Anvil, Rivet, Clinker]
    stranded: []
    destroyed: []
    toll: 0.0
    rolls:
    - {who: Deacon Ferro, dice: 1d6, total: 4, rule: N5}
    - {who: Deacon Ferro, dice: 1d6, total: 3, rule: N5}
    - {who: Deacon Ferro, dice: 1d6, total: 6, rule: N5}
    - {who: Anvil, dice: 1d6, total: 5, rule: N5}
    - {who: Anvil, dice: 1d6, total: 6, rule: N5}
    - {who: Anvil, dice: 1d6, total: 3, rule: N5}
    - {who: Rivet, dice: 1d6, total: 2, rule: N5}
    - {who: Clinker, dice: 1d6, total: 4, rule: N5}
    - {who: Clinker, dice: 1d6, total: 1, rule: N5}
    - {who: Tack, dice: 1d6, total: 3, rule: N5}
    - {who: Tack, dice: 1d6, total: 4, rule: N5}
    - {who: Tack, dice: 1d6, total: 3, rule: N5}
    - {who: Tack, dice: 1d6, total: 6, rule: N5}
    ended: {day: 1, time: '08:56'}
- arguments: [winter.yaml, --from, camp, --to, hall]
  seed: 16
  answer:
    arrived: [Ada]
    harmed: [Bo, Cy]
    stranded: []
    destroyed: []
    toll: 0.0
    rolls:
    - {who: The Floe, dice: 1d6, total: 3, rule: ICE1}
    - {who: Ada, dice: 1d20, total: 16, rule: ICE1}
    - {who: Bo, dice: 1d20, total: 16, rule: ICE1}
    - {who: Cy, dice: 1d20, total: 10, rule: ICE1}
    - {who: Ada, dice: 1d20, total: 14, rule: G4}
    - {who: Bo, dice: 1d20, total: 8, rule: G4}
    - {who: Cy, dice: 1d20, total: 15, rule: G4}
    - {who: the cable car over gorge, dice: 1d10, total: 1, rule: COLD1}
    - {who: the cable car over gorge, dice: 1d2, total: 2, rule: COLD1}
    ended: {day: 1, time: '11:36'}
