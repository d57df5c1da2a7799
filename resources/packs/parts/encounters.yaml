fordwright_pack: 1
title: Encounter tables
about: Modest tables for any fantasy countryside. A map's own tables come before these.

tables:
  Open country:
    encounters: {}
    results:
      - "[[Travellers]]"
      - A shepherd and two dogs, searching for 1d6 strayed ewes
      - 2d4 riders who keep pace at a distance
      - "[[Game]], grazing"
      - A burnt cart, still warm, and tracks leading away
      - A griffon, circling lower
  Woods:
    encounters: {terrain: [forest, jungle]}
    results:
      - 2d4 wolves, thin and bold
      - A charcoal burner who has not spoken to anyone for a month
      - 2d6 outlaws, quarrelling over a locked chest
      - "[[Game]], drinking at a pool"
      - Webs across the path, and 1d3 spiders as big as calves
      - A bear with 1d2 cubs
  High ground:
    encounters: {terrain: [hills, mountains, tundra]}
    results:
      - 1d4 prospectors who lie about where they have been
      - 2d6 goblins above the path, with boulders ready
      - A hermit who trades warnings for salt
      - "[[Game]], on the skyline"
      - An ogre asleep across the only easy way
      - A wyvern carrying a goat
  Marsh:
    encounters: {terrain: marsh}
    results:
      - 1d4 eel catchers on stilts
      - A pale light that keeps just ahead
      - 2d4 lizard folk, lying still among the reeds
      - A horse sunk to its girth, and no rider
      - 1d6 leeches as long as an arm
      - A reed cutter's hut, with its door barred from outside
  Desert:
    encounters: {terrain: desert}
    results:
      - A salt caravan of 3d6 camels
      - 2d4 raiders who want water more than gold
      - A giant scorpion under a skin of sand
      - Vultures over someone who is not dead yet
  The road:
    encounters: {way: [highway, road], time: day}
    results:
      1-3: "[[Travellers]]"
      4: 1d6+2 soldiers, looking for a deserter
      5: A felled tree, and 2d4 robbers behind the hedge
      6: A wagon with a broken axle and an anxious owner
  After dark:
    encounters: {terrain: [plains, farmland, forest, jungle, hills, mountains, tundra, desert], time: night}
    results:
      - Eyes at the edge of the firelight, of 2d4 wolves
      - A thief, creeping toward the packs
      - A stranger who asks for a place by the fire
      - 1d6 of the restless dead, walking in file
  On the water:
    encounters: {way: river}
    results:
      - A timber raft with a crew of 1d4+1
      - 2d4 river pirates in a skiff
      - A fisher who knows what lies downstream
      - Something large that rubs along the keel
  At the crossing:
    encounters: {crossing: [bridge, ford, ferry]}
    results:
      - "[[Travellers]], waiting to cross"
      - A drover with 4d6 cattle that will not go over
      - A knight who has sworn to let nobody pass unchallenged
      - 1d4+1 ruffians collecting a toll of their own
  Travellers:
    results:
      - A pedlar with a loaded mule
      - 2d6 pilgrims
      - A messenger on a lathered horse
      - A family with all that it owns on a handcart
      - 1d4+2 players on their way to a fair
      - A tax collector and 1d6 guards
  Game:
    results:
      - 1d6 deer
      - A wild boar
      - 2d4 wild goats
      - 2d6 geese
