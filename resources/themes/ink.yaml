# Black on white, with no large tints: cheap and sharp on a laser printer.
name: Black ink
extends: parchment
engraved: true
halo_width: 0.08
colours:
  paper: "#ffffff"
  ground: "#ffffff"
  ink: "#000000"
  halo: "#ffffff"
  shade: "#00000030"
  grid: "#00000048"
  number: "#000000"
  black: "#000000"
  white: "#ffffff"
  country: "#ffffff"
  country-edge: "#ffffff"
  valley: "#ffffff"
  water: "#ffffff"
  deep: "#ffffff"
  shallows: "#ffffff"
  shore: "#000000"
  ripple: "#000000"
  region-name: "#000000"
  river-name: "#000000"
  flood: "#9a9a9a"
  spill: "#ffffff"
  chasm: "#000000"
  chasm-bank: "#000000"
  chasm-wall: "#ffffff"
  toxic: "#b4b4b4"
  toxic-bank: "#000000"
  dry: "#ffffff"
  dry-bank: "#000000"
  highway: "#000000"
  road: "#ffffff"
  casing: "#000000"
  track-bed: "#ffffff"
  track: "#000000"
  body: "#ffffff"
  accent: "#ffffff"
  wall: "#ffffff"
  roof: "#4a4a4a"
  wood: "#ffffff"
  stone: "#dcdcdc"
  metal: "#dcdcdc"
  snow: "#ffffff"
  gold: "#ffffff"
  hole: "#000000"
  caution: "#ffffff"
  warning: "#ffffff"
  danger: "#000000"
  secret: "#000000"
  leaf: "#ffffff"
  leaf-ink: "#000000"
  fog: "#ffffff"
  fog-edge: "#777777"
  veil: "#00000030"
  seen: "#ffffff80"
tokens: ["#000000", "#666666", "#aaaaaa"]
terrain:
  plains: {fill: "#ffffff", cover: grass, colours: {ink: "#555555"}}
  farmland: {fill: "#ffffff", cover: fields, colours: {ink: "#555555"}}
  desert: {fill: "#ffffff", cover: dunes}
  tundra: {fill: "#ffffff", cover: snow}
  cave: {fill: "#ffffff", cover: stalagmites}
  hills: {fill: "#ffffff", distant: "#e4e4e4", cover: hills}
  mountains: {fill: "#ffffff", distant: "#909090", cover: peaks}
  marsh: {fill: "#ffffff", distant: "#d4d4d4", edge: "#000000", dotted: true, rough: 0.06, cover: reeds, colours: {accent: "#000000"}}
  forest: {fill: "#ffffff", distant: "#bcbcbc", cover: trees}
  jungle: {fill: "#ffffff", distant: "#a8a8a8", cover: palms}
  wooded-hills: {fill: "#ffffff", distant: "#cccccc", cover: wooded-hills}
  wooded-mountains: {fill: "#ffffff", distant: "#808080", cover: wooded-peaks}
  wooded-marsh: {fill: "#ffffff", distant: "#b2b2b2", edge: "#000000", dotted: true, rough: 0.06, cover: swamp-trees, colours: {accent: "#000000"}}
  badlands: {fill: "#ffffff", distant: "#dadada", cover: mesas}
  volcano: {fill: "#ffffff", distant: "#606060", cover: volcano}
  ice: {fill: "#ffffff", edge: "#777777", rough: 0.08, cover: seracs}
  rock: {fill: "#e2e2e2", edge: "#000000", hatched: true, rough: 0.06, cover: cracks, colours: {ink: "#777777"}}
  water: {fill: "#ffffff", distant: "#ececec", cover: swell}
