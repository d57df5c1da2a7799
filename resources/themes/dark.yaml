# For a screen on the table in a dim room.
name: Dark
extends: parchment
colours:
  paper: "#161a20"
  ground: "#383f33"
  ink: "#12141a"
  text: "#f0e8d2"
  caption: "#f0e8d2"
  halo: "#1b201f"
  glow: "#f0e8d260"
  rim: "#8a8672"
  shade: "#00000048"
  grid: "#d8d2bc2b"
  number: "#e2dcc6c8"
  country: "#2b312b"
  country-edge: "#1f2425"
  valley: "#27382f"
  water: "#2f5873"
  deep: "#24455f"
  shallows: "#9db9bd"
  shore: "#79aac2"
  ripple: "#79aac250"
  region-name: "#f2d9a6"
  river-name: "#a9d6ec"
  flood: "#4f9fdc"
  spill: "#35668c"
  chasm: "#050507"
  chasm-bank: "#8d8576"
  chasm-wall: "#38332e"
  toxic: "#6f9a1f"
  toxic-bank: "#c3e860"
  dry: "#5e5440"
  dry-bank: "#ab966b"
  highway: "#e58a4e"
  road: "#cdb98c"
  casing: "#15130f"
  track-bed: "#23261f"
  track: "#d3be90"
  body: "#6d6a5c"
  accent: "#585648"
  wall: "#efe6cf"
  roof: "#cf6246"
  danger: "#e0483d"
  secret: "#a674d0"
  leaf: "#4d7549"
  leaf-ink: "#111c14"
  fog: "#1d2129"
  fog-edge: "#3b424f"
  veil: "#05060a8c"
  seen: "#20242c70"
tokens: ["#f0564b", "#4f97ee", "#3dbb7c", "#f0a04b", "#b581e0", "#35bcc7"]
terrain:
  plains: {fill: "#383f33", cover: grass, colours: {ink: "#6b7a55"}}
  farmland: {fill: "#444530", cover: fields, colours: {ink: "#7d7547", body: "#554f30", accent: "#475030"}}
  desert: {fill: "#574b34", core: "#605134", cover: dunes, colours: {ink: "#a68c58"}}
  tundra: {fill: "#4b555b", core: "#545f66", cover: snow, colours: {ink: "#a3b4bc"}}
  cave: {fill: "#47423c", cover: stalagmites, colours: {ink: "#8c8373", body: "#57514a"}}
  hills: {fill: "#454232", core: "#4b4532", cover: hills, colours: {ink: "#a09162", body: "#59523a"}}
  mountains: {fill: "#403f40", core: "#3b3a3f", cover: peaks, colours: {ink: "#1a191d", body: "#85828a", snow: "#dfe2e8", shade: "#0c0b1470"}}
  marsh: {fill: "#2f423e", core: "#2b403f", edge: "#6b9a8e", dotted: true, rough: 0.06, cover: reeds, colours: {ink: "#86a67c", accent: "#5b93a0"}}
  forest: {fill: "#2b3c2d", core: "#243528", cover: trees, colours: {ink: "#111c14", body: "#4d7549", accent: "#3a6650"}}
  jungle: {fill: "#213b30", core: "#1b342a", cover: palms, colours: {ink: "#0b1a12", body: "#327050", accent: "#4a8c55"}}
  wooded-hills: {fill: "#383f2e", core: "#363d2b", cover: wooded-hills, colours: {ink: "#a09162", body: "#55533a"}}
  wooded-mountains: {fill: "#343c37", core: "#303834", cover: wooded-peaks, colours: {ink: "#1a191d", body: "#7f8084", shade: "#0c0b1470"}}
  wooded-marsh: {fill: "#283e36", core: "#233a35", edge: "#6b9a8e", dotted: true, rough: 0.06, cover: swamp-trees, colours: {ink: "#86a67c", accent: "#5b93a0"}}
  badlands: {fill: "#523e31", core: "#583f2f", cover: mesas, colours: {ink: "#24160f", body: "#a06c46"}}
  volcano: {fill: "#382f2f", core: "#33292a", cover: volcano, colours: {ink: "#151112", body: "#716464", stone: "#7d7876", danger: "#f0682d"}}
  ice: {fill: "#566873", core: "#607582", edge: "#a3bfcc", rough: 0.08, cover: seracs, colours: {ink: "#26394a", accent: "#3a566c", snow: "#c4d8e2"}}
  rock: {fill: "#222226", core: "#1b1b1f", edge: "#8c8373", hatched: true, rough: 0.06, cover: cracks, colours: {ink: "#36363c", body: "#222226"}}
  water: {fill: "#2f5873", cover: waves, colours: {ink: "#4f80a0"}}
