# How glyphs are scattered over a hex. Each of `spots` places takes one of the `glyphs` by chance, and the
# first glyph stands for them all in a legend. A small hex has `far_spots` glyphs of `far_size`. Where a line or a name is in the way,
# `small_spots` glyphs of size `crowded` fill the gaps, taken from `small` if it is given.
grass: {glyphs: [grass, grass, stubble], spots: 3, chance: 0.6, jitter: 0.1, crowded: 0.9, faint: true}
fields: {glyphs: [patchwork, furlongs], spots: 1, size: 1.08, jitter: 0.03, small: [field, strips], crowded: 0.85}
trees: {glyphs: [tree, tree, tall-tree, tall-tree, conifer], spots: 7, size: 1.08, crowded: 0.82, small_spots: 13, far_spots: 3, far_size: 1.85}
conifers: {glyphs: [conifer], spots: 7, size: 1.05, crowded: 0.82, small_spots: 13, far_spots: 3, far_size: 1.85}
palms: {glyphs: [palm, palm, tree], spots: 7, size: 1.1, crowded: 0.8, small_spots: 13, far_spots: 3, far_size: 1.8}
hills: {glyphs: [hill, hill, twin-hill], spots: 3, size: 1.05, crowded: 0.68, far_size: 1.9}
peaks: {glyphs: [peak, snowy-peak], spots: 3, size: 1.12, crowded: 0.66, far_size: 2.3}
reeds: {glyphs: [reeds, sedge, reeds, pool], spots: 4, size: 1.05, crowded: 0.72}
dunes: {glyphs: [dune, dune, sand], spots: 3, jitter: 0.07, crowded: 0.7}
snow: {glyphs: [drift, frost, stubble], spots: 3, jitter: 0.08, crowded: 0.8}
waves: {glyphs: [wave], spots: 1, chance: 0.35, jitter: 0.12, faint: true}
swell: {glyphs: [swell, long-swell, long-swell], spots: 3, jitter: 0.07, small: [wave], crowded: 0.8, far_size: 1.7}
stalagmites: {glyphs: [stalagmite, rubble, rubble], spots: 3, chance: 0.33, jitter: 0.08, crowded: 0.8, faint: true}
dripstones: {glyphs: [stalagmite, stalagmite, stalagmite, rubble], spots: 3, size: 1.55, jitter: 0.06, crowded: 1, far_size: 2.8}
cracks: {glyphs: [crack, rubble], spots: 3, chance: 0.6, jitter: 0.07, size: 1.1, faint: true}
mushrooms: {glyphs: [mushroom], spots: 4, crowded: 0.75}
dead-trees: {glyphs: [dead-tree], spots: 4, crowded: 0.8}
crystals: {glyphs: [crystal], spots: 3, crowded: 0.7}
volcano: {glyphs: [volcano], spots: 1, size: 1.6, crowded: 0.75, far_size: 2.3}
wooded-hills: {glyphs: [wooded-hill, wooded-knoll], spots: 3, size: 1.05, crowded: 0.66, far_size: 1.9}
wooded-peaks: {glyphs: [wooded-peak], spots: 3, size: 1.08, crowded: 0.66, far_size: 2.2}
swamp-trees: {glyphs: [swamp-tree, swamp-tree, swamp-tree, reeds], spots: 4, size: 1.1, crowded: 0.75, far_size: 2.3}
mesas: {glyphs: [mesa, mesa, butte, butte, gully], spots: 3, size: 1.05, jitter: 0.06, crowded: 0.68, far_size: 1.9}
seracs: {glyphs: [serac, crevasse, crevasse], spots: 3, jitter: 0.07, crowded: 0.7}
fungal-rocks: {glyphs: [mushroom, stalagmite], spots: 4, size: 1.1, crowded: 0.75}
fungal-pools: {glyphs: [mushroom, pool], spots: 4, crowded: 0.75}
