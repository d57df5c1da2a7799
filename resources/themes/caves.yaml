# Lamplit floors in dark rock. Surface terrain is drawn as its like underground.
name: Caves
extends: parchment
halo_width: 0.1
colours:
  paper: "#211e21"
  ground: "#d3c4a5"
  ink: "#241d19"
  caption: "#f3e8cf"
  halo: "#efe4c8"
  rim: "#5c524b"
  grid: "#2a221c34"
  number: "#463c30"
  country: "#d3c4a5"
  country-edge: "#5c524b"
  valley: "#c2b89e"
  water: "#5e9ea6"
  deep: "#437f8f"
  shallows: "#cfe3dc"
  shore: "#1c3a45"
  ripple: "#d5f1ee55"
  region-name: "#381c13"
  river-name: "#1a4f60"
  chasm: "#0b090c"
  chasm-bank: "#15110f"
  chasm-wall: "#6b5b4c"
  dry: "#bba982"
  dry-bank: "#63523a"
  road: "#f2e5c4"
  casing: "#4a3826"
  track-bed: "#d3c4a5"
  track: "#7a4520"
  leaf: "#8f9f7a"
  leaf-ink: "#2f3a2c"
  fog: "#211e21"
  fog-edge: "#443d40"
  veil: "#0c0a1480"
  seen: "#2a252866"
terrain:
  plains: {fill: "#d3c4a5", cover: stalagmites, colours: {ink: "#85745a", body: "#c2b190"}}
  cave: {fill: "#d3c4a5", cover: stalagmites, colours: {ink: "#75654d", body: "#c2b190"}}
  farmland: {fill: "#cdc39a", cover: mushrooms, colours: {ink: "#5f5238", body: "#d1a55c"}}
  desert: {fill: "#dfc994", cover: dunes, colours: {ink: "#99783f"}}
  tundra: {fill: "#c5d0d0", cover: crystals, colours: {ink: "#48626e", body: "#b0e0ea"}}
  hills: {fill: "#bfae8e", cover: dripstones, colours: {ink: "#54462f", body: "#d3c4a5"}}
  mountains: {fill: "#a69883", cover: peaks, colours: {ink: "#332a22", body: "#b9ab92", snow: "#b9ab92"}}
  marsh: {fill: "#a3b193", edge: "#3e5d55", dotted: true, rough: 0.06, cover: reeds, colours: {ink: "#3d5238", accent: "#39707a"}}
  forest: {fill: "#b3a6a2", core: "#a8999d", cover: mushrooms, colours: {ink: "#3a2a3e", body: "#9c6cab"}}
  jungle: {fill: "#93a897", core: "#859e90", cover: mushrooms, colours: {ink: "#1f3833", body: "#4fae9c"}}
  wooded-hills: {fill: "#b9aa98", cover: fungal-rocks, colours: {ink: "#473844", body: "#ab8cb0"}}
  wooded-mountains: {fill: "#988b80", cover: wooded-peaks, colours: {ink: "#332a22", body: "#b9ab92", leaf: "#9c6cab", leaf-ink: "#3a2a3e"}}
  wooded-marsh: {fill: "#98a596", edge: "#3e5d55", dotted: true, rough: 0.06, cover: fungal-pools, colours: {ink: "#2f3c3c", body: "#8c78ab", accent: "#39707a"}}
  badlands: {fill: "#c4a583", cover: mesas, colours: {ink: "#54351f", body: "#c99a6c"}}
  volcano: {fill: "#8c7468", cover: volcano, colours: {ink: "#241a17", body: "#6e5c56", danger: "#f0682d"}}
  ice: {fill: "#c9dde2", edge: "#5f8898", rough: 0.08, cover: seracs, colours: {ink: "#48626e", accent: "#8fbfd2", shade: "#4f8cb048"}}
  rock: {fill: "#5c524b", core: "#352f30", edge: "#17120f", hatched: true, rough: 0.07, cover: cracks, colours: {ink: "#4b4342", body: "#3b3535"}}
  water: {fill: "#5e9ea6", cover: waves, colours: {ink: "#79b3bb"}}
