# Crossings, seen from above with the way running along x. terrain.yaml explains the notation.
# `KIND-VALUE` is used where the crossing's `material` or `type` has that value.
# `KIND-upright` is drawn on top, and is never turned.
bridge:
  - {path: R-19 -8 38 16, fill: wood, line: none}
  - {path: M-15 -8 L-15 8 M-9 -8 L-9 8 M-3 -8 L-3 8 M3 -8 L3 8 M9 -8 L9 8 M15 -8 L15 8, width: 0.9}
  - {path: M-24 -13 L-18 -8 18 -8 24 -13 M-24 13 L-18 8 18 8 24 13, width: 2.8}
bridge-stone:
  - {path: M-22 -9 Q0 -5 22 -9 L22 9 Q0 5 -22 9 Z, fill: wall, line: none}
  - {path: M-25 -15 Q-20 -10 0 -10 Q20 -10 25 -15 L26 -11 Q20 -5.5 0 -5.5 Q-20 -5.5 -26 -11 Z, fill: stone, width: 1.8}
  - {path: M-25 15 Q-20 10 0 10 Q20 10 25 15 L26 11 Q20 5.5 0 5.5 Q-20 5.5 -26 11 Z, fill: stone, width: 1.8}
ford:
  - {path: M-20 -8 Q0 -6 20 -8 L20 8 Q0 6 -20 8 Z, fill: shallows, line: none}
  - {path: M-20 -8.5 L-13 -7.5 M-8.5 -7.2 L-2.5 -7 M2.5 -7 L8.5 -7.2 M13 -7.5 L20 -8.5, width: 2}
  - {path: M-20 8.5 L-13 7.5 M-8.5 7.2 L-2.5 7 M2.5 7 L8.5 7.2 M13 7.5 L20 8.5, width: 2}
  - {path: O-12 0.5 2.4 O-4 -0.8 2.7 O4.5 0.8 2.4 O12.5 -0.5 2.6, fill: stone, width: 1.1}
ferry:
  - {path: M-22 0 L22 0, width: 1.2}
  - {path: R-28 -6 8 12 R20 -6 8 12, fill: wood}
ferry-upright:
  - {path: M-1 4 L-1 -20, width: 1.5}
  - {path: M1 -19 Q12 -10 11 0 L1 0 Z M-3 -14 L-11 0 -3 0 Z, fill: wall, width: 1.3}
  - {path: M-15 2 Q0 5 15 2 Q12 11 7 11 L-7 11 Q-12 11 -15 2 Z, fill: roof}
causeway:
  - {path: R-24 -8 6 16 R-18 -10 6 19 R-12 -8 6 18 R-6 -10 6 18 R0 -9 6 19 R6 -10 6 18 R12 -8 6 18 R18 -9 6 17, fill: wood, width: 1.3}
causeway-stone:
  - {path: M-20 -6 L-20 -12 M-12 -6 L-12 -12 M-4 -6 L-4 -12 M4 -6 L4 -12 M12 -6 L12 -12 M20 -6 L20 -12 M-20 6 L-20 12 M-12 6 L-12 12 M-4 6 L-4 12 M4 6 L4 12 M12 6 L12 12 M20 6 L20 12, width: 1.3}
  - {path: R-24 -7 48 14, fill: stone}
  - {path: M-24 0 L24 0 M-12 -7 L-12 0 M0 -7 L0 0 M12 -7 L12 0 M-18 0 L-18 7 M-6 0 L-6 7 M6 0 L6 7 M18 0 L18 7, width: 0.9}
suspension-bridge:
  - {path: R-21 -4.5 42 9, fill: wood, width: 1.1}
  - {path: M-14 -9 L-14 9 M-7 -7.5 L-7 7.5 M0 -7 L0 7 M7 -7.5 L7 7.5 M14 -9 L14 9, width: 1}
  - {path: M-29 -11 L-22 -13 Q0 -2 22 -13 L29 -11 M-29 11 L-22 13 Q0 2 22 13 L29 11, width: 1.7}
  - {path: O-22 -13 3 O22 -13 3 O-22 13 3 O22 13 3, fill: wall}
wooden-bridge:
  - {path: R-20 -13 4.5 26 R-2.2 -13 4.5 26 R15.5 -13 4.5 26, fill: wood, width: 1.4}
  - {path: R-24 -8 48 16, fill: wood, width: 2}
  - {path: M-24 -2.7 L24 -2.7 M-24 2.7 L24 2.7 M-9 -8 L-9 -2.7 M8 -2.7 L8 2.7 M-3 2.7 L-3 8, width: 0.9}
stone-bridge:
  - {path: M-14 -8 L-9 -16 -4 -8 Z M4 -8 L9 -16 14 -8 Z M-14 8 L-9 16 -4 8 Z M4 8 L9 16 14 8 Z, fill: stone}
  - {path: R-25 -9 50 18, fill: stone, width: 1.9}
  - {path: R-25 -5 50 10, fill: wall, width: 1}
rope-bridge:
  - {path: M-23 -6 Q0 0 23 -6 M-23 4 Q0 10 23 4, line: wall, width: 4.4}
  - {path: M-23 -6 Q0 0 23 -6 M-23 4 Q0 10 23 4, width: 2}
  - {path: M-18 -5 L-12 6 -6 -3 0 7 6 -3 12 6 18 -5, line: wood, width: 1.5}
  - {path: O-24 -6 2.6 O24 -6 2.6 O-24 4 2.6 O24 4 2.6, fill: wood, width: 1.4}
log-bridge:
  - {path: M-3 -4 L3 -12 6.5 -10.5 4 -4 Z, fill: wood, width: 1.4}
  - {path: M22 -5 L-24 -4 Q-28 0 -24 4 L22 5 Z, shade: M-25 1.5 L22 2 22 5 -24 4 Z, fill: wood}
  - {path: O22 0 5, fill: wall}
  - {path: O22 0 1.8 M-18 -1 L-8 -1.3 M3 0 L12 -0.5, width: 0.9}
swing-bridge:
  - {path: O0 0 12, fill: stone}
  - {path: R-24 -6 48 12, fill: metal, width: 1.8}
  - {path: O0 0 3.2, fill: gold, width: 1.3}
  - {path: M19 -11 Q15 -19 6 -21 M10 -23.5 L6 -21 8.5 -17 M-19 11 Q-15 19 -6 21 M-10 23.5 L-6 21 -8.5 17, width: 1.6}
swing-bridge-turned:
  - {path: O0 0 12, fill: stone}
  - {path: R-6 -24 12 48, fill: metal, width: 1.8}
  - {path: O0 0 3.2, fill: gold, width: 1.3}
debris:
  - {path: O-17 3 6 O15 -5 5.5, fill: metal}
  - {path: O-17 3 2.8 O15 -5 2.4, width: 0.9}
  - {path: M-8 -10 L3 -13 6 -2 -5 1 Z M0 7 L18 4 19 9 1 12 Z, fill: wood}
  - {path: M-8 -10 L6 -2 M3 -13 L-5 1, width: 0.9}
drawbridge:
  - {path: M-22 -7 L-2.5 -9.5 -2.5 9.5 -22 7 Z M22 -7 L2.5 -9.5 2.5 9.5 22 7 Z, fill: metal}
  - {path: M-15 -4 L-9 0 -15 4 M15 -4 L9 0 15 4, width: 1.8}
  - {path: R-27 -14 8 8 R19 -14 8 8 R-27 6 8 8 R19 6 8 8, fill: roof}
drawbridge-single:
  - {path: M-22 -7 L17 -9.5 17 9.5 -22 7 Z, fill: metal}
  - {path: M-11 -4 L-5 0 -11 4 M2 -4 L8 0 2 4, width: 1.8}
  - {path: R-27 -14 8 8 R-27 6 8 8 R21 -8 4 16, fill: roof}
drawbridge-lift:
  - {path: R-18 -7 36 14, fill: metal}
  - {path: M-18 -7 L-6 7 6 -7 18 7 M-18 7 L-6 -7 6 7 18 -7, width: 1.1}
  - {path: R-25 -13 7 26 R18 -13 7 26, fill: roof}
drawbridge-retracting:
  - {path: R-24 -7 21.5 14 R2.5 -7 21.5 14, fill: metal}
  - {path: M-9 -4 L-15 0 -9 4 M9 -4 L15 0 9 4, width: 1.8}
  - {path: R-28 -12 14 5 R14 -12 14 5 R-28 7 14 5 R14 7 14 5, fill: roof}
ice:
  - {path: M-22 -5 L-13 -12 2 -10 14 -13 22 -4 20 8 8 12 -6 10 -18 11 Z, fill: snow}
  - {path: M-13 -12 L-7 -2 -11 5 M-7 -2 L4 1 8 12 M4 1 L13 -5, line: shore, width: 1.1}
stones:
  - {path: O-18 1 4.6 O-6 -2.5 5 O6 2 4.6 O18 -1 5, fill: stone}
rapids:
  - {path: M-13 -10 Q-9 -4 -5 -10 Q0 -4 5 -10 Q9 -4 13 -10 M-13 7 Q-9 13 -5 7 Q0 13 5 7 Q9 13 13 7, line: white, width: 5.5}
  - {path: M-13 -10 Q-9 -4 -5 -10 Q0 -4 5 -10 Q9 -4 13 -10 M-13 7 Q-9 13 -5 7 Q0 13 5 7 Q9 13 13 7, width: 1.8}
  - {path: M-15 3 L-12 -3 -7 -2 -5 3 Z M-3 2 L0 -3 4 2 Z M6 3 L9 -3 13 -2 15 3 Z, fill: stone, width: 1.3}
falls-upright:
  - {path: M-17 11 L-15 -10 -7 -13 7 -13 15 -9 17 11 Z, fill: stone, width: 1.5}
  - {path: R-7 -13 14 22, fill: shallows, width: 1.3}
  - {path: M-2.5 -10 L-2.5 4 M2.5 -7 L2.5 5, width: 1.2}
  - {path: O-8 11 4.5 O8 11 4.5 O0 10.5 5.5, fill: snow, width: 1.1}
generic:
  - {path: M-25 0 L-14 -10 -14 -5 14 -5 14 -10 25 0 14 10 14 5 -14 5 -14 10 Z, fill: wall, width: 1.9}
none:
  - {path: M-19 -9 L-19 9 M19 -9 L19 9, width: 3.2}
none-upright:
  - {path: O0 0 9, fill: danger, width: 1.3}
  - {path: M-5 0 L5 0, line: white, width: 3.2}
unsurveyed-upright:
  - {path: M0 -16 L16 0 0 16 -16 0 Z, fill: wall, width: 1.6}
  - {path: M-4 -3 C-4 -9 5 -8.5 4 -3 C3.5 -0.5 0 -0.5 0 2.5 M0 7 L0 7.2, width: 2.4}
fallen:
  - {path: M-24 -8 L-13 -8 -16 -3 -11 1 -15 4 -13 8 -24 8 Z M24 -8 L14 -8 11 -4 16 0 12 4 15 8 24 8 Z, fill: body}
  - {path: M-6 -5 L0 -8 2 -5 -4 -2 Z M-1 4 L5 5 4 9 -2 8 Z, fill: body, width: 1.1}

# Damage, laid over a deck.
worn:
  - {path: M-7 -7 L-4 -2 -1 -7 Z, fill: hole, line: none}
  - {path: M-4 -2 L-1 1 -3 4, width: 1.2}
holed:
  - {path: M-11 -8 L-9 -1 -4 0 -2 -8 Z M4 8 L6 2 11 3 12 8 Z, fill: hole, line: none}
riddled:
  - {path: M-15 -8 L-13 1 -7 2 -5 -8 Z M-4 8 L-2 -1 4 -2 6 8 Z M8 -8 L9 0 14 1 16 -8 Z, fill: hole, line: none}

# Badges. Each has its own outline, so that they read in black and white.
badge-worn:
  - {path: O0 0 7, fill: caution, line: black, width: 1.3}
  - {path: M-3.8 0.8 Q-2 -3 0 0 Q2 3 3.8 -0.8, line: black, width: 1.6}
badge-holed:
  - {path: M0 -10 L9.5 6.5 -9.5 6.5 Z, fill: warning, line: black, width: 1.3}
  - {path: M0 -4 L0 0.6 M0 3.8 L0 3.9, line: black, width: 2}
badge-riddled:
  - {path: M0 -11 L3 -7 8 -8 7 -3 11 0 7 3 8 8 3 7 0 11 -3 7 -8 8 -7 3 -11 0 -7 -3 -8 -8 -3 -7 Z, fill: danger, line: black, width: 1.2}
  - {path: M-2 -4 L-2 0.8 M-2 4 L-2 4.1 M2 -4 L2 0.8 M2 4 L2 4.1, line: white, width: 1.9}
badge-destroyed:
  - {path: M-8 -4.5 L-4.5 -8 0 -3.5 4.5 -8 8 -4.5 3.5 0 8 4.5 4.5 8 0 3.5 -4.5 8 -8 4.5 -3.5 0 Z, fill: danger, line: black, width: 1.2}
badge-toll:
  - {path: O0 0 6.5, fill: gold, line: black, width: 1.3}
  - {path: R-2 -2 4 4, line: black, width: 1.2}
badge-flagged:
  - {path: M-5 10 L-5 -11, width: 1.8}
  - {path: M-5 -11 L11 -6 -5 0 Z, fill: secret, line: black, width: 1.3}
badge-secret:
  - {path: O0 0 8, fill: secret, line: white, width: 1.2}
  - {path: M-5 -1.5 Q0 3.5 5 -1.5 M0 1.2 L0 4 M-3.2 0.4 L-4.6 2.8 M3.2 0.4 L4.6 2.8, line: white, width: 1.3}

compass:
  - {path: O0 0 33, width: 1.4}
  - {path: O0 0 29, width: 0.6}
  - {path: M0 -8 L22 -22 8 0 22 22 0 8 -22 22 -8 0 -22 -22 Z, fill: stone, width: 1}
  - {path: M0 -48 L7 -7 42 0 7 7 0 42 -7 7 -42 0 -7 -7 Z, fill: paper, width: 1.2}
  - {path: M0 0 L42 0 7 7 Z M0 0 L0 42 -7 7 Z M0 0 L-42 0 -7 -7 Z, fill: ink, line: none}
  - {path: M0 0 L0 -48 7 -7 Z, fill: roof, width: 0.8}
