# Colours are #rrggbb, or #rrggbbaa with an opacity.
name: Parchment
halo_width: 0.07
colours:
  paper: "#f4ecd6"
  ground: "#e7e0b4"
  ink: "#3b2f24"
  halo: "#f7f0dc"
  shade: "#2a1c102e"
  grid: "#5a482d3d"
  number: "#43351fe0"
  black: "#2a211a"
  white: "#fffdf6"
  # The ground of a route map
  country: "#e9e2b9"
  country-edge: "#efe8c9"
  valley: "#d5dbae"
  # Lines
  water: "#b4d5d8"
  deep: "#9cc4ce"
  shallows: "#dcebe0"
  shore: "#41697a"
  ripple: "#41697a55"
  region-name: "#633528"
  river-name: "#24566e"
  flood: "#5f9fcb"
  spill: "#a6cbe2"
  chasm: "#2c2420"
  chasm-bank: "#2c2420"
  chasm-wall: "#86745f"
  toxic: "#b3d44a"
  toxic-bank: "#4b6116"
  dry: "#e9d6a8"
  dry-bank: "#96784a"
  highway: "#c9603f"
  road: "#f3dfae"
  casing: "#5b3f27"
  track-bed: "#e9e2b9"
  track: "#6a4527"
  # Symbols
  body: "#cfc4a8"
  accent: "#b9ad8e"
  wall: "#fbf5e4"
  roof: "#b8503a"
  wood: "#d2a566"
  stone: "#c4beb0"
  metal: "#aab4ba"
  snow: "#fdfdfa"
  leaf: "#8cad66"
  leaf-ink: "#3d5230"
  gold: "#f0c64f"
  hole: "#241c16"
  caution: "#f5e7a1"
  warning: "#f29b38"
  danger: "#c22f27"
  secret: "#8046a8"
  # Play
  fog: "#d9cdb0"
  fog-edge: "#a8997a"
  veil: "#3a38504a"
  seen: "#e4dac05c"
tokens: ["#c2332b", "#2563b0", "#1f8a55", "#d9822b", "#8046a8", "#12858f"]
# Later terrain is painted over earlier.
terrain:
  plains: {fill: "#e7e0b4", cover: grass, colours: {ink: "#8f9458"}}
  farmland: {fill: "#ebdda6", cover: fields, colours: {ink: "#ab9455", body: "#ebd48c", accent: "#d6d898"}}
  desert: {fill: "#f0dcaa", core: "#f3d99b", cover: dunes, colours: {ink: "#b08745", shade: "#b0874540"}}
  tundra: {fill: "#e6e9df", core: "#eff2ec", cover: snow, colours: {ink: "#8a9ca0"}}
  cave: {fill: "#ddd3bf", cover: stalagmites, colours: {ink: "#7d6f5b", body: "#cbbfa7"}}
  hills: {fill: "#dfd3a0", core: "#dacb94", cover: hills, colours: {ink: "#75603a", body: "#e6d8a4", shade: "#6b4e1e38"}}
  mountains: {fill: "#d8cba5", core: "#cfc2a0", cover: peaks, colours: {ink: "#4f4336", body: "#e4dac2", shade: "#3f332c55"}}
  marsh:
    fill: "#c8d3ae"
    core: "#bfcfb0"
    edge: "#5c7f73"
    dotted: true
    rough: 0.06
    cover: reeds
    colours: {ink: "#4f6746", accent: "#5f8f98"}
  forest: {fill: "#c4cf98", core: "#b5c58a", cover: trees, colours: {ink: "#3d5230", body: "#92b168", accent: "#6f9a62", shade: "#1f3d1c40"}}
  jungle: {fill: "#a9c591", core: "#95b984", cover: palms, colours: {ink: "#27482f", body: "#659e62", accent: "#7fb862", shade: "#12331c44"}}
  wooded-hills: {fill: "#cfd09a", core: "#c5c98e", cover: wooded-hills, colours: {ink: "#6a5c36", body: "#dcd6a0", shade: "#3f3d1c38"}}
  wooded-mountains: {fill: "#c6c69e", core: "#bbbf98", cover: wooded-peaks, colours: {ink: "#4f4336", body: "#e0d8c0", leaf: "#6f9a62", shade: "#33332c50"}}
  wooded-marsh: {fill: "#b5c8a2", core: "#a9c1a2", edge: "#5c7f73", dotted: true, rough: 0.06, cover: swamp-trees, colours: {ink: "#4f6746", accent: "#54858e", leaf: "#7fa370"}}
  badlands: {fill: "#e6c9a0", core: "#e2bd92", cover: mesas, colours: {ink: "#7d4c2e", body: "#e3ad7c", shade: "#6b2e1440"}}
  volcano: {fill: "#c2b3a0", core: "#b3a394", cover: volcano, colours: {ink: "#3a2f2b", body: "#9c8c82", shade: "#2a1c1855"}}
  ice: {fill: "#e6f0ef", core: "#f2f8f8", edge: "#8fb0bc", rough: 0.08, cover: seracs, colours: {ink: "#6690a4", accent: "#b2d5e2", shade: "#4f8cb048"}}
  rock: {fill: "#8d8272", core: "#7d7365", edge: "#3b2f24", hatched: true, rough: 0.06, cover: cracks, colours: {ink: "#5d5347", body: "#8d8272"}}
  water: {fill: "#b4d5d8", cover: waves, colours: {ink: "#6c9dae"}}
