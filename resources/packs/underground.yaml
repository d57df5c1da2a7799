fordwright_pack: 1
title: Underground bridges
credit: After Advanced Dungeons & Dragons.
about: Five kinds of bridge over chasms and buried rivers.

rules:
  U1:
    title: Climbing Checks
    mark: R
    text: >
      Roll {die}, and pass at or under the climbing rating ({climbing} unless stated) with its modifiers.
      Those for armour and race count every time.
    house: "Armour: {armour}. Race: {race}. Others have no modifier."
    numbers:
      die: 1d100
      armour: {padded: -5, studded: -5, chain: -15, scale: -15, banded: -25, splint: -25, plate: -50}
      race: {dwarf: -10, gnome: -15, halfling: -15}
  U2:
    title: Upkeep
    mark: S
    text: A bridge that is looked after is crossed without a check. The risk comes from neglect and sabotage.
    reading: >
      Rope and log bridges are makeshift, and call for their checks however well they are kept. Sabotage makes a
      wooden bridge as bad as a rotten one.
  U3:
    title: Suspension bridges
    mark: S
    text: >
      These sway, and have ropes to hold. Rot and loose anchors are their weakness. Each character on an old one
      rolls {die}, and on {gives_way} it gives way under them.
    reading: >
      The same goes for one with a sabotaged anchor. A sawn one gives way under the first to cross, with no roll,
      and is then destroyed, which strands the rest.
    numbers:
      die: 1d100
      gives_way: 1-25
  U4:
    title: When it gives way
    mark: S
    text: >
      The character makes a Climbing Check. Failing that, they get a second to catch hold, at {one_hand} if they
      have only one hand free, and fall if that fails as well. Dropping what they hold frees both hands.
    house: >
      Unless stated, the number of free hands is {hands_free}. With none there is no second check, and an animal
      simply falls.
    numbers:
      one_hand: {value: -25, label: Modifier with one hand}
  U5:
    title: Sabotage
    mark: S
    text: >
      Each side has two to four anchors. Tampering with one takes {sabotage_rounds} rounds, and shows only to a
      thief who rolls their find-traps rating or less on {die}. Rounds to saw into a support rope: {saw_rounds}.
      That is plain to anyone who looks the bridge over.
    numbers:
      sabotage_rounds: 1d8
      saw_rounds: {value: 1, min: 0}
      die: 1d100
  U6:
    title: Rot
    mark: S
    text: Each year that a wooden bridge goes without inspection and repair gives it a {percent}% chance of rot.
    reading: >
      The roll is {die}, and the method is {method}: yearly is one roll for each year until rot shows, and single
      is one roll against the years' chances added up. It is made once for the bridge, and remembered.
    numbers:
      die: 1d100
      percent: {value: 5, min: 0, max: 100, label: Per cent a year}
      method: {value: yearly, choices: [yearly, single]}
  U7:
    title: Beams
    mark: S
    text: Planks and rails are the first to rot. The beams are good for {beam_years} years.
    house: An older bridge is rotten until someone rebuilds it.
    numbers:
      beam_years: {value: 1d20+20, label: Years that beams last}
  U8:
    title: Rotten bridges
    mark: S
    text: Each character rolls {die}, and on {bad_step} treads on a rotten part, which gives way (U4).
    numbers:
      die: 1d100
      bad_step: 1-50
  U9:
    title: Stone bridges
    mark: S
    text: >
      Time and common sabotage do little to stone. An earthquake or a flood may weaken it, but even then a
      character's weight seldom brings it down.
    house: >
      Each person or animal on a weakened one rolls {die}. On {fails} it is destroyed, and everyone on it falls.
    numbers:
      die: 1d100
      fails: {value: 1, type: range, label: Fails on}
  U10:
    title: Bringing down stone
    mark: S
    text: >
      Magic can fell a stone bridge, and transmute rock to mud does it best. An arch that loses its crown comes
      down whole after {collapse_rounds} rounds. Losing a foundation drops the bridge at once on either side, up
      to the next foundation or the bank.
    numbers:
      collapse_rounds: 1d4
  U11:
    title: Rope bridges
    mark: S
    text: With one rope for the feet and one for the hands, a character falls unless they pass a Climbing Check at +{modifier}.
    numbers:
      modifier: {value: 50, min: 0}
  U12:
    title: A cut rope
    mark: S
    text: >
      When a rope is cut, everyone on the bridge makes a plain Climbing Check or falls. Anyone holding that rope
      checks at {holder}, unless they choose to swing down on it, for which see the GM's book.
    reading: A plain check lacks the bonus of U11, but armour and race apply.
    numbers:
      holder: {value: -20, label: Modifier for holding the cut rope}
  U13:
    title: Log bridges
    mark: S
    text: >
      A log, or any narrow solid span, is safe if it is thicker than {safe_share} of the character's height. On a
      thinner one they pass a Climbing Check or fall. It is at +{level}, or at +{sloped} on a slope, or at
      +{steady} for one who crawls or has both hands free.
    reading: The last of these applies on a slope as well.
    house: Unless stated, a log is {diameter_ft} thick and a character {height_ft} tall.
    numbers:
      safe_share: {value: 1/4, min: 0, label: Safe share of height}
      level: {value: 40, min: 0, label: Modifier on the level}
      sloped: {value: 20, min: 0, label: Modifier on a slope}
      steady: {value: 80, min: 0, label: Modifier crawling or with both hands}
  U14:
    title: Shifting a log
    mark: S
    text: >
      Of logs {thickness_ft} ft thick, an ordinary human can move one {ordinary_ft} ft long, and one with Strength
      {strong_from} or more can move {strong_ft} ft. Larger creatures, in feet: {race_ft}.
    house: For other thicknesses, compare volumes.
    numbers:
      thickness_ft: {value: 1.5, min: 0.01, label: Thickness in feet}
      ordinary_ft: {value: 10, type: number, min: 0, label: Feet for an ordinary human}
      strong_from: {value: 17, label: Strength that counts as strong}
      strong_ft: {value: 20, type: number, min: 0, label: Feet for the strong}
      race_ft:
        label: Feet
        type: number
        min: 0
        value: {ogre: 20, hill-giant: 30, young-dragon: 30, large-giant: 40, large-dragon: 50}
  U15:
    title: Animals and carts
    mark: H
    text: No cart can use a suspension bridge, and neither carts nor animals can use a rope or a log.
  U16:
    title: Making a bridge
    mark: S
    text: Characters can put up a rope or log bridge of their own.
    house: >
      Rope spans up to {rope_ft} ft, and takes {rope_minutes} minutes once a line is thrown or carried over. A log
      takes {log_minutes} minutes, and spans what one of the party can shift (U14). The bridge stays on the map.
    numbers:
      rope_ft: {value: 100, type: number, min: 0, max: 5000, label: Longest rope bridge in feet}
      rope_minutes: {value: 30, min: 0, max: 100000, label: Minutes for a rope bridge}
      log_minutes: {value: 120, min: 0, max: 100000, label: Minutes for a log}
  U17:
    title: Time, floods and falls
    mark: H
    text: >
      Minutes in a round: {round_minutes}. An arch that is counting down (U10) falls when the clock runs on.
      A suspension bridge is old after {old_years} years of neglect. A flood weakens a stone bridge on {weakens}
      on {die}. A fall is as far as the bridge is high (B1).
    numbers:
      round_minutes: {value: 1, type: number, min: 0.05, max: 60, label: Minutes in a round}
      old_years: {value: 5, min: 1, max: 1000, label: Years until ropes are old}
      die: 1d6
      weakens: {value: 1, type: range, label: Weakens on}

attributes:
  climbing: {type: whole, default: 40, min: -100, max: 500, rule: U1, for: person, help: "Out of 100, before modifiers."}
  armour:
    type: word
    default: none
    choices: [none, leather, padded, studded, chain, scale, banded, splint, plate]
    rule: U1
    for: person
  race:
    type: word
    default: human
    choices: [human, elf, dwarf, gnome, halfling, ogre, hill-giant, young-dragon, large-giant, large-dragon]
    rule: U1
    for: person
  hands_free: {type: whole, default: 1, min: 0, max: 2, rule: U4, for: person}
  drops_held:
    {type: flag, default: false, label: Drops what is held, rule: U4, for: person, help: Frees both hands to catch hold.}
  find_traps: {type: whole, default: 0, min: 0, max: 500, rule: U5, for: person, help: "A thief's rating, out of 100."}
  height_ft: {type: number, default: 6, min: 0.1, max: 1000, label: Height, unit: ft, rule: U13, for: person}
  crawls: {type: flag, default: false, label: Crawls over logs, rule: U13, for: person}

checks:
  climbing:
    rule: U1
    for: a Climbing Check
    roll: U1.die
    at_most: climbing + U1.armour[armour] + U1.race[race] + modifier
  find-traps:
    rule: U5
    for: finding traps
    roll: U5.die
    at_most: find_traps + modifier

procedures:
  fall:
    - {say: "{who} falls.", end: harmed}
  catch-hold:
    - rule: U4
      when: kind == person
      check: climbing
      fail:
        - when: drops_held and hands_free < 2
          say: "{who} lets go of everything and grabs with both hands."
        - when: drops_held or hands_free > 0
          check: climbing
          for: catching hold
          modifier: 0 if drops_held or hands_free == 2 else U4.one_hand
          fail: {do: fall}
          else: {do: fall}
      else: {do: fall}
  bridge-gives-way:
    - {set: {revealed: true}, say: "The bridge gives way under {who}.", do: catch-hold}
  year-of-rot:
    - rule: U6
      mark: R
      roll: U6.die
      for: a year's rot
      results:
        - {at_most: U6.percent, means: rot sets in, then: {set: {rotten: true}}}
      otherwise: still sound
  past-rot:
    - when: not known(rotten) and years_neglected > 0 and state != sabotaged
      rule: U6
      set: {rotten: false}
      then:
        - when: U6.method == yearly
          repeat: years_neglected
          until: rotten
          then: {do: year-of-rot}
          else:
            mark: R
            roll: U6.die
            for: rot
            results:
              - {at_most: U6.percent * years_neglected, means: it is rotten, then: {set: {rotten: true}}}
            otherwise: still sound
  beams:
    - rule: U7
      when: not rotten and state != sabotaged and age_years > lowest(U7.beam_years)
      then:
        - when: not known(beam_years) and age_years <= highest(U7.beam_years)
          roll: U7.beam_years
          for: the years that its beams last
          then: {set: {beam_years: total}}
        - when: age_years > beam_years
          mark: H
          set: {rotten: true}
          say: The beams of {crossing} have rotted with age.

kinds:
  suspension-bridge:
    help: Planks slung from ropes, which rot and work loose.
    summary: "{state} suspension bridge"
    symbol: suspension-bridge
    shape: point
    close_up: side-view
    bars: cart
    attributes: find_traps
    rules:
      U2: state == maintained
      U3: always
      U4: state != maintained
      U1: state != maintained
      U5: state in (sabotaged, sawn)
      U15: always
    traits:
      state:
        choices: [maintained, old, sabotaged, sawn]
        default: maintained
        looks_like: {sabotaged: maintained, sawn: maintained}
        rule: U3
        help: Players see neither sabotage nor sawing until they find it.
      anchors: {type: whole, default: 2, min: 2, max: 4, label: Anchors a side, rule: U5}
      years_neglected: {type: whole, default: 0, min: 0, max: 1000, rule: U17}
      span_ft: &span {type: number, default: 40, min: 1, max: 5000, label: Span, unit: ft}
    each:
      - when: state in (old, sabotaged)
        rule: U3
        roll: U3.die
        for: footing
        results:
          - {range: U3.gives_way, means: it gives way, then: {do: bridge-gives-way}}
        otherwise: it holds
      - when: state == sawn
        rule: U3
        set: {revealed: true}
        say: The sawn rope parts under {who}, and {crossing} goes down.
        destroy: true
        do: catch-hold
    collapse:
      - do: catch-hold
    yearly:
      - set: {years_neglected: years_neglected + 1}
      - when: years_neglected >= U17.old_years and state in (maintained, sabotaged)
        rule: U17
        set: {state: old}
        say: The ropes of {crossing} have grown old.

  wooden-bridge:
    help: Planks on beams, which rot when nobody tends them.
    summary: "{'rotten' if rotten else ''} {'sabotaged' if state == sabotaged else ''} wooden bridge"
    symbol: wooden-bridge
    shape: point
    close_up: side-view
    attributes: find_traps
    rules:
      U2: always
      U6: years_neglected > 0
      U7: age_years > lowest(U7.beam_years)
      U8: &risky rotten or state == sabotaged or years_neglected > 0 or age_years > lowest(U7.beam_years)
      U4: *risky
      U1: *risky
    traits:
      state: {choices: [maintained, sabotaged], default: maintained, looks_like: {sabotaged: maintained}, rule: U2}
      years_neglected: {type: whole, default: 0, min: 0, max: 1000, rule: U6}
      age_years: {type: whole, default: 0, min: 0, max: 100000, label: Age, unit: years, rule: U7}
      rotten: {type: flag, hidden: true, rule: U6, help: "If not set, it is rolled when someone first crosses."}
      beam_years:
        {type: whole, min: 0, hidden: true, label: Beams last, unit: years, rule: U7, help: Rolled when it first matters.}
      span_ft: *span
    first:
      - when: age_years <= highest(U7.beam_years)
        do: past-rot
      - do: beams
      - do: past-rot
    each:
      - when: rotten or state == sabotaged
        rule: U8
        roll: U8.die
        for: footing
        results:
          - {range: U8.bad_step, means: a bad plank, then: {do: bridge-gives-way}}
        otherwise: it holds
    yearly:
      - do: past-rot
      - set: {years_neglected: years_neglected + 1, age_years: age_years + 1}
      - when: not rotten
        set: {rotten: false, revealed: false}
        do: year-of-rot
      - do: beams

  stone-bridge:
    help: An arch or piers of stone, safe unless something has shaken it.
    summary: "{'weakened' if weakened else ''} stone bridge"
    symbol: stone-bridge
    shape: point
    close_up: side-view
    rules: [U9, U10]
    traits:
      weakened: {type: flag, default: false, rule: U9, help: By an earthquake or a flood.}
      foundations:
        {type: whole, default: 1, min: 0, max: 12, rule: U10, help: Piers standing in the gap. With none it is one arch.}
      span_ft: *span
    each:
      - when: weakened
        rule: U9
        mark: H
        roll: U9.die
        for: footing
        results:
          - {range: U9.fails, means: the bridge falls, then: {say: "{crossing} collapses.", end: collapse}}
        otherwise: it holds
    collapse:
      - {rule: U9, do: fall}

  rope-bridge:
    help: One rope to walk on and one to hold.
    symbol: rope-bridge
    shape: point
    close_up: side-view
    bars: [animal, cart]
    rules: [U11, U1, U12, U15]
    traits:
      span_ft: *span
    each:
      - {rule: U11, check: climbing, modifier: U11.modifier, fail: {do: fall}}

  log-bridge:
    help: A log, or any other narrow solid span.
    summary: "{'sloping' if sloped else ''} log bridge"
    symbol: log-bridge
    shape: point
    close_up: side-view
    bars: [animal, cart]
    attributes: strength
    rules: [U13, U1, U15]
    traits:
      diameter_ft: {type: number, default: 1, min: 0.01, max: 100, label: Diameter, unit: ft, rule: U13}
      sloped: {type: flag, default: false, rule: U13}
      span_ft: *span
    each:
      - when: diameter_ft <= height_ft * U13.safe_share
        rule: U13
        check: climbing
        modifier: U13.steady if crawls or hands_free == 2 else U13.sloped if sloped else U13.level
        fail: {do: fall}
        else: {say: "The log is broad enough for {who} to walk."}
