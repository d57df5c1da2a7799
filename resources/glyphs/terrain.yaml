# A glyph is a list of shapes, drawn in order. Sizes are in hundredths of a hex, and y runs down.
# `path` and `shade` take SVG's M, L, Q, C and Z, and also O (x y radius) and R (x y width height).
# `fill` and `line` name colours of the theme. A shape has a line of `ink`, unless `line` is `none`.
tree:
  - {path: M0 6 L0 15, width: 2.6}
  - path: M-7 8 C-14 8 -15 0 -10.5 -3 C-13 -9 -7 -13 -3.5 -11.5 C-1 -16 7 -15 7.5 -9.5 C13 -9.5 14.5 -3 11 0 C14 5 9 9.5 5 7.5 C2 10.5 -4 10.5 -7 8 Z
    shade: M7.5 -9.5 C13 -9.5 14.5 -3 11 0 C14 5 9 9.5 5 7.5 C2 10.5 -4 10.5 -7 8 C1 6 8 1 7.5 -9.5 Z
    fill: body
tall-tree:
  - {path: M0 6 L0 15, width: 2.4}
  - path: M-5 9 C-12 9 -12.5 1 -9 -2 C-11 -7 -8 -11 -5.5 -11 C-5 -19 5 -19 5.5 -11.5 C10 -11 11 -5 8.5 -2.5 C13 2 11 9 5 9 Q0 11 -5 9 Z
    shade: M5.5 -11.5 C10 -11 11 -5 8.5 -2.5 C13 2 11 9 5 9 Q0 11 -5 9 C3 6 6 -2 5.5 -11.5 Z
    fill: body
conifer:
  - {path: M0 8 L0 15, width: 2.4}
  - path: M0 -18 Q2 -11 6 -6 L3.5 -6 Q5 -1 9 2 L6 2.5 Q8 7 11.5 9.5 Q0 12.5 -11.5 9.5 Q-8 7 -6 2.5 L-9 2 Q-5 -1 -3.5 -6 L-6 -6 Q-2 -11 0 -18 Z
    shade: M0 -18 Q2 -11 6 -6 L3.5 -6 Q5 -1 9 2 L6 2.5 Q8 7 11.5 9.5 Q6 11 1 11 Z
    fill: accent
palm:
  - {path: M-2 16 Q2 6 0 -6, width: 2.6}
  - path: M0 -6 Q-10 -14 -16 -2 Q-8 -7 0 -6 Q-9 -4 -10 7 Q-4 0 0 -6 Q5 0 10 7 Q10 -4 0 -6 Q8 -6 16 -3 Q10 -15 0 -6 Q3 -11 9 -16 Q0 -18 0 -6 Q-2 -18 -10 -15 Q-4 -12 0 -6 Z
    fill: accent
    width: 1.3
hill:
  - path: M-22 8 C-14 4 -11 -11 -1 -11 C9 -11 13 3 22 8
    shade: M2 -10.6 C10 -8 13 3 22 8 L7 8 C10 1 8 -6 2 -10.6 Z
    fill: body
    width: 1.8
  - {path: M7 -2 L9.5 3 M11 2 L13.5 6 M3.5 1 L5 5, width: 1}
twin-hill:
  - {path: M-2 0 C3 -4 5 -11 11 -10 C17 -9 19 0 24 4, shade: M12 -9.8 C17 -8 19 0 24 4 L15 4 Q17 -4 12 -9.8 Z, fill: body, width: 1.6}
  - path: M-23 9 C-17 5 -14 -7 -5 -7 C3 -7 7 5 15 9
    shade: M-3 -6.8 C4 -5 7 5 15 9 L2 9 C4 3 2 -3 -3 -6.8 Z
    fill: body
    width: 1.8
  - {path: M1 1 L3 5 M5 4 L6.5 7, width: 1}
peak:
  - path: M-27 17 L-17 3 -13 1 -7 -13 -1 -25 5 -15 9 -12 15 1 19 4 27 17
    shade: M-1 -25 L5 -15 9 -12 15 1 19 4 27 17 6 19 8 10 1 3 3 -6 -2 -13 Z
    fill: body
    width: 2
  - {path: M-1 -24 L-2 -13 3 -6 1 3 8 10 M-12 2 L-10 8 -14 13 M10 -3 L13 5 M15 8 L19 14, width: 1.1}
snowy-peak:
  - {path: M6 -2 L14 -14 19 -6 22 -4 30 12, shade: M14 -14 L19 -6 22 -4 30 12 17 12 15 -4 Z, fill: body, width: 1.7}
  - {path: M-29 18 L-20 5 -16 -5 -12 -9 -5 -28 2 -16 5 -8 10 -3 21 18, fill: body, line: none}
  - {path: M-12 -9 L-5 -28 2 -16 5 -8 0 -11 -3 -5 -7 -12 Z, fill: snow, line: none}
  - path: M-29 18 L-20 5 -16 -5 -12 -9 -5 -28 2 -16 5 -8 10 -3 21 18
    shade: M-5 -28 L2 -16 5 -8 10 -3 21 18 -1 20 2 11 -5 2 -3 -6 -6 -15 Z
    width: 2
  - {path: M-5 -27 L-6 -15 -3 -6 -5 2 2 11 M-15 3 L-14 9 -18 14 M5 1 L9 10, width: 1.1}
reeds:
  - {path: M0 5 L0 -8 M-3 5 Q-4 -2 -8 -6 M3 5 Q4 -2 8 -5 M-6 5 Q-8 2 -11 1 M6 5 Q8 2 11 1, width: 1.3}
  - {path: M0 -7 L0 -12, width: 3}
  - {path: M-14 6.5 L14 6.5 M-7 10.5 L8 10.5, line: accent, width: 1.4}
sedge:
  - {path: M0 3 L0 -6 M-3 3 L-6 -4 M3 3 L6 -4, width: 1.3}
  - {path: M-11 4.5 L11 4.5 M-2 8.5 L13 8.5, line: accent, width: 1.4}
pool:
  - {path: M-13 1 C-14 -4 -5 -5 0 -4 C7 -6 14 -3 13 1 C12 5 4 4 0 5 C-5 6 -12 5 -13 1 Z, fill: water, line: accent, width: 1.1}
  - {path: M8 -4 L8 -10 M10 -4 L13 -9 M6 -4 L4 -8, width: 1.1}
grass:
  - {path: M0 3 L0.5 -4 M-2.5 3 Q-3 0 -5.5 -2 M2.5 3 Q3.5 0 6 -1.5, width: 1.1}
stubble:
  - {path: M-5 2 L-6 -2 M-2 2 L-1.5 -3 M6 4 L7 1, width: 1.1}
field:
  - {path: M-15 -9 L17 -11 13 10 -18 11 Z, fill: body, width: 0.8}
  - {path: M-12.5 -5 L13 -6.6 M-13 -1 L12.2 -2.4 M-13.7 3 L11.4 1.8 M-14.3 7 L10.6 6, width: 0.9}
strips:
  - {path: M-14 -11 L13 -12 17 10 -12 12 Z, fill: accent, width: 0.8}
  - {path: M-8.5 -8.5 L-6.5 9 M-3 -8.7 L-0.8 8.6 M2.5 -9 L5 8.2 M8 -9.2 L10.8 7.8, width: 0.9}
patchwork:
  - {path: M-29 -22 L-2 -25 0 -2 -33 1 Z M5 6 L33 3 29 24 7 27 Z, fill: body, width: 0.9}
  - {path: M2 -23 L27 -20 32 0 4 3 Z M-30 4 L1 2 3 28 -23 25 Z, fill: accent, width: 0.9}
  - path: M-27 -17.5 L-4 -20 M-28 -13 L-3.6 -15.4 M-29 -8.4 L-3.2 -10.8 M-30 -3.6 L-2.8 -6.2 M8 11 L29.5 8.5 M8.5 16 L28.7 13.6 M9 21.5 L28 19
    width: 0.8
  - {path: M8 -19.5 L10 -0.5 M13.5 -19 L16 -1 M19 -18.4 L22 -1.6 M24 -17.8 L27.4 -2.2 M-23 6.5 L-18.5 22.5 M-17 6 L-13 23 M-11 5.6 L-7.6 24 M-5 5 L-2.4 24.6, width: 0.8}
furlongs:
  - {path: M-27 -23 L6 -20 4 -5 -31 -8 Z M-4 13 L24 15 21 28 -6 27 Z, fill: accent, width: 0.9}
  - {path: M10 -24 L28 -21 33 11 7 10 Z M-32 -4 L-6 -2 -9 24 -27 21 Z, fill: body, width: 0.9}
  - {path: M-25.5 -18 L3 -15.4 M-27 -13 L2.4 -10.2 M-2 18 L20.5 19.4 M-2.6 22.6 L19.6 23.8, width: 0.8}
  - {path: M14.5 -20.5 L13 7.5 M19 -19.8 L19.5 7.8 M23.6 -19 L26.4 8 M-26.5 -1 L-23 19 M-21 -0.5 L-18.5 19.8 M-15.6 0 L-14.6 20.4 M-10.6 0.4 L-11.4 21, width: 0.8}
dune:
  - {path: M-20 5 Q-8 2 0 -6 Q9 2 21 4, shade: M0 -6 Q9 2 21 4 Q10 7 -2 7 Q4 1 0 -6 Z, width: 1.4}
sand:
  - {path: O-8 0 0.9 O-2 -4 0.9 O3 2 0.9 O9 -2 0.9 O-3 5 0.9, fill: ink, line: none}
drift:
  - {path: M-15 3 Q-8 -4 -1 1 M-4 6 Q5 -2 15 5, width: 1.3}
frost:
  - {path: M0 -5 L0 5 M-4.3 -2.5 L4.3 2.5 M-4.3 2.5 L4.3 -2.5, width: 1}
wave:
  - {path: M-12 1 Q-8 2 -6 -2 Q-3 2 0 1 Q4 2 6 -2 Q8 2 12 1, width: 1.2}
swell:
  - {path: M-15 0 Q-10 2 -7.5 -2 Q-4 2 0 0.6 Q4 2 7.5 -2 Q10 2 15 0, width: 1}
long-swell:
  - {path: M-19 -2 Q-14 -4.5 -9.5 -2 Q-5 0.5 0 -2 Q5 -4.5 9.5 -2 Q14 0.5 19 -2 M-9.5 4 Q-5 6.5 0 4 Q5 1.5 9.5 4, width: 0.9}
stalagmite:
  - {path: M-8 6 Q-5 0 -3.5 -10 Q-1 -1 1.5 3 Q3 0 4.5 -4 Q6 3 9 6, shade: M-3.5 -10 Q-1 -1 1.5 3 L2 6 -3 6 Z, fill: body, width: 1.2}
rubble:
  - {path: M-8 2 L-7 -3 -2 -4 1 0 -2 3 Z M4 4 L5 1 8 1 9 4 6 5.5 Z, fill: body, width: 1}
  - {path: O5 -5 0.8 O-10 6 0.8 O0 7 0.7, fill: ink, line: none}
crack:
  - {path: M-11 -4 L-4 -1 -1 4 7 5 11 9 M-4 -1 L2 -5 8 -4, width: 1}
mushroom:
  - {path: M-2.5 -2 L-3.5 11 3.5 11 2.5 -2 Z, fill: wall, width: 1.3}
  - {path: M-12 -1 C-11 -15 11 -15 12 -1 Q0 3 -12 -1 Z, shade: M4 -11 Q11 -9 12 -1 L4 1 Q7 -5 4 -11 Z, fill: body}
  - {path: O-5 -5 1.4 O1 -8 1.2, fill: wall, line: none}
dead-tree:
  - {path: M0 14 L0 0 -2 -6 -1 -14 M0 3 L7 -3 8 -10 M7 -3 L12 -4 M-1 -2 L-8 -5 -10 -11, width: 1.8}
crystal:
  - {path: M2 9 L6 -4 11 -7 12 -1 7 9 Z M-4 9 L-10 0 -10 -5 -6 -3 -1 9 Z, fill: body, width: 1.2}
  - {path: M-3 10 L-4 -8 0 -15 4 -8 3 10 Z, shade: M0 -15 L4 -8 3 10 0 10 Z, fill: body, width: 1.3}
volcano:
  - {path: M-26 17 Q-12 5 -7 -13 Q0 -9 7 -13 Q12 5 26 17, shade: M2 -11 L7 -13 Q12 5 26 17 L8 18 Z, fill: body, width: 2}
  - {path: M-7 -13 Q0 -17 7 -13 L3 -8 2 0 -1 -7 -4 -5 Z, fill: danger, width: 1.2}
  - {path: M-12 6 L-16 13 M8 0 L12 9 M-6 2 L-8 12, width: 0.9}
  - {path: M-1 -16 C-7 -18 -6 -24 -1 -23 C0 -29 8 -29 9 -25 C15 -26 15 -19 9 -20 Q3 -20 -1 -16 Z, fill: stone, width: 1}
wooded-hill:
  - {path: M9 -8.1 L9 -2.5, line: leaf-ink, width: 2}
  - path: M4.8 -7.4 C-1.5 -8.1 -0.8 -15.1 2.7 -15.8 C1.3 -24.2 15.3 -24.9 15.3 -16.5 C19.5 -14.4 18.8 -7.4 13.2 -7.4 Z
    shade: M15.3 -16.5 C19.5 -14.4 18.8 -7.4 13.2 -7.4 L4.8 -7.4 Q13.2 -9.5 15.3 -16.5 Z
    fill: leaf
    line: leaf-ink
    width: 1.4
  - {path: M-24 9 C-15 5 -12 -11 -2 -11 C8 -11 13 4 24 9, shade: M1 -10.6 C9 -8 13 4 24 9 L7 9 C9 1 7 -6 1 -10.6 Z, fill: body, width: 1.8}
  - {path: M-15 10 L-15 15.8, line: leaf-ink, width: 2}
  - path: M-19.3 10.8 C-25.8 10 -25.1 2.8 -21.5 2.1 C-22.9 -6.5 -8.5 -7.2 -8.5 1.4 C-4.2 3.6 -4.9 10.8 -10.7 10.8 Z
    shade: M-8.5 1.4 C-4.2 3.6 -4.9 10.8 -10.7 10.8 L-19.3 10.8 Q-10.7 8.6 -8.5 1.4 Z
    fill: leaf
    line: leaf-ink
    width: 1.4
wooded-knoll:
  - {path: M-11 -7.2 L-11 -1.8, line: leaf-ink, width: 2}
  - path: M-15.1 -6.6 C-21.2 -7.2 -20.5 -14 -17.1 -14.7 C-18.5 -22.9 -4.9 -23.6 -4.9 -15.4 C-0.8 -13.4 -1.5 -6.6 -6.9 -6.6 Z
    shade: M-4.9 -15.4 C-0.8 -13.4 -1.5 -6.6 -6.9 -6.6 L-15.1 -6.6 Q-6.9 -8.6 -4.9 -15.4 Z
    fill: leaf
    line: leaf-ink
    width: 1.4
  - {path: M-23 9 C-14 5 -10 -10 0 -10 C9 -10 13 4 22 9, shade: M3 -9.6 C10 -7 13 4 22 9 L7 9 C10 1 8 -6 3 -9.6 Z, fill: body, width: 1.8}
  - {path: M15 10.2 L15 16.2, line: leaf-ink, width: 2}
  - path: M15 -8.5 L19.5 1.2 17.6 1.2 22.9 11.8 7.1 11.8 12.4 1.2 10.5 1.2 Z
    shade: M15 -8.5 L19.5 1.2 17.6 1.2 22.9 11.8 15.8 11.8 Z
    fill: leaf
    line: leaf-ink
    width: 1.4
wooded-peak:
  - path: M-26 16 L-16 2 -12 0 -7 -13 -1 -25 5 -15 9 -12 15 1 26 16
    shade: M-1 -25 L5 -15 9 -12 15 1 26 16 6 18 8 10 1 3 3 -6 -2 -13 Z
    fill: body
    width: 2
  - {path: M-1 -24 L-2 -13 3 -6 1 3 8 10, width: 1.1}
  - {path: M-19 14.3 L-19 19.3 M-6 19.6 L-6 24.9 M17 16.3 L17 21.3, line: leaf-ink, width: 2}
  - path: M-19 -1.2 L-15.3 6.9 -16.8 6.9 -12.5 15.6 -25.5 15.6 -21.2 6.9 -22.7 6.9 Z M-6 3.1 L-2 11.7 -3.7 11.7 0.9 20.9 -12.9 20.9 -8.3 11.7 -10 11.7 Z M17 0.8 L20.7 8.9 19.2 8.9 23.5 17.6 10.5 17.6 14.8 8.9 13.3 8.9 Z
    shade: M-19 -1.2 L-15.3 6.9 -16.8 6.9 -12.5 15.6 -18.4 15.6 Z M-6 3.1 L-2 11.7 -3.7 11.7 0.9 20.9 -5.3 20.9 Z M17 0.8 L20.7 8.9 19.2 8.9 23.5 17.6 17.6 17.6 Z
    fill: leaf
    line: leaf-ink
    width: 1.4
swamp-tree:
  - {path: M-14 14 L14 14 M-7 18 L8 18, line: accent, width: 1.4}
  - {path: M-5 14 Q0 10 0 0 Q0 10 5 14, line: leaf-ink, width: 2}
  - path: M-13 5 C-16 -18 16 -18 13 5 L10 0 7 6 4 -1 0 2 -4 -1 -7 6 -10 0 Z
    shade: M5 -11.5 Q15 -8 13 5 L10 0 7 6 4 -1 Q8 -5 5 -11.5 Z
    fill: leaf
    line: leaf-ink
    width: 1.4
mesa:
  - {path: M-24 11 L-15 3 -13 -9 10 -10 13 2 24 11, shade: M3 -9.7 L10 -10 13 2 24 11 8 12 4 2 Z, fill: body, width: 1.8}
  - {path: M-13.6 -4 L11.4 -4.6 M-9 -9 L-10 2 -14 8 M-3 -4 L-3 3 -4 9 M4 -4 L4 2 8 9, width: 0.9}
butte:
  - {path: M-17 11 L-9 4 -8 -15 -1 -16 0 -3 3 -3 4 -9 8 -9 9 4 17 11, shade: M-4 -15.6 L-1 -16 0 -3 6 -3 6 -9 8 -9 9 4 17 11 1 12 -3 3 Z, fill: body, width: 1.7}
  - {path: M-8.3 -9 L-0.5 -9.5 M-9 3 L9 3, width: 0.9}
gully:
  - {path: M-17 -3 L-8 0 -3 -3 4 2 10 0 17 4 M-8 0 L-10 6 M4 2 L2 8 M-3 -3 L-1 -8, width: 1.2}
serac:
  - {path: M-17 8 L-13 -3 -6 -6 -3 -1 2 -13 10 -8 12 1 17 8, shade: M2 -13 L10 -8 12 1 17 8 4 9 Z M-6 -6 L-3 -1 -5 8 -8 8 Z, fill: snow, width: 1.4}
  - {path: M2 -13 L4 7 M-6 -6 L-8 6, width: 0.9}
crevasse:
  - {path: M-19 3 L-8 -3 0 -1 8 -5 19 -4 9 -1 1 3 -7 1 Z, fill: accent, width: 1}
  - {path: M1 3 L5 8 13 9 M-8 -3 L-10 -8, width: 0.9}
