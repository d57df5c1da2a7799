# Places, by kind. terrain.yaml explains the notation.
city:
  - {path: R-5 -18 10 22, shade: R1.5 -18 3.5 22, fill: wall}
  - {path: M-7 -18 L0 -33 7 -18 Z, shade: M0 -33 L7 -18 1.5 -18 Z, fill: roof}
  - {path: R-18 -8 13 12 R5 -10 12 14, fill: wall}
  - {path: M-20 -8 L-12 -17 -4 -8 Z M3 -10 L11 -19 19 -10 Z, fill: roof}
  - {path: M-20 17 L-20 0 -14 0 -14 3 -9 3 -9 0 -3 0 -3 3 3 3 3 0 9 0 9 3 14 3 14 0 20 0 20 17 Z, fill: stone}
  - {path: R-28 -5 10 23 R18 -5 10 23, shade: R-21.5 -5 3.5 23 R24.5 -5 3.5 23, fill: wall}
  - {path: M-30 -5 L-23 -17 -16 -5 Z M16 -5 L23 -17 30 -5 Z, fill: roof}
  - {path: M-4 17 L-4 11 Q0 4 4 11 L4 17 Z R-1 -14 2 5 R-24 0 2 5 R22 0 2 5, fill: ink, line: none}
town:
  - {path: R-4 -13 10 22, shade: R2.5 -13 3.5 22, fill: wall}
  - {path: M-6 -13 L1 -28 8 -13 Z, shade: M1 -28 L8 -13 2.5 -13 Z, fill: roof}
  - {path: R-21 0 17 12 R6 -1 15 13, fill: wall}
  - {path: M-24 0 L-19 -9 -6 -9 -3 0 Z M4 -1 L13.5 -12 23 -1 Z, fill: roof}
  - {path: R-9 6 16 10, fill: wall}
  - {path: M-12 6 L-1 -5 10 6 Z, shade: M-1 -5 L10 6 2 6 Z, fill: roof}
  - {path: R-3 9.5 4 6.5 R-17 3.5 3 3.5 R13 3 3 3.5 R0 -10 2 4, fill: ink, line: none}
village:
  - {path: R-1 -4 17 12, fill: wall}
  - {path: M-4 -4 L1 -13 14 -13 19 -4 Z, fill: roof}
  - {path: R-16 1 17 12, shade: R-3 1 4 12, fill: wall}
  - {path: M-19 1 L-7.5 -11 4 1 Z, shade: M-7.5 -11 L4 1 -4 1 Z, fill: roof}
  - {path: R-10 6 4.5 7 R8 -0.5 3.5 3.5, fill: ink, line: none}
hamlet:
  - {path: R-8.5 -1 17 11, shade: R4.5 -1 4 11, fill: wall}
  - {path: M-12 0 Q-8 -6 -5 -11 L5 -11 Q8 -6 12 0 Z, fill: wood}
  - {path: R-3 3.5 4.5 6.5, fill: ink, line: none}
castle:
  - {path: M0 -16 L0 -29, width: 1.3}
  - {path: M0 -29 L11 -25.5 0 -22 Z, fill: roof, width: 1.2}
  - {path: M-7 2 L-7 -17 -3.5 -17 -3.5 -14 3.5 -14 3.5 -17 7 -17 7 2 Z, shade: R3 -14 4 14, fill: wall}
  - {path: R-13 -1 26 16, fill: stone}
  - path: M-21 16 L-20 -4 -22 -6 -22 -12 -18 -12 -18 -9 -14 -9 -14 -12 -10 -12 -10 -6 -12 -4 -11 16 Z M21 16 L20 -4 22 -6 22 -12 18 -12 18 -9 14 -9 14 -12 10 -12 10 -6 12 -4 11 16 Z
    shade: R-14.5 -4 3 20 R17.5 -4 3 20
    fill: wall
  - {path: M-4.5 15 L-4.5 8 Q0 1 4.5 8 L4.5 15 Z R-17 0 2 5 R15 0 2 5 R-1 -10 2 5, fill: ink, line: none}
tower:
  - path: M-8 16 L-6 -9 -9 -12 -9 -20 -5 -20 -5 -17 -2 -17 -2 -20 2 -20 2 -17 5 -17 5 -20 9 -20 9 -12 6 -9 8 16 Z
    shade: M2.5 -9 L6 -9 8 16 3.5 16 Z
    fill: wall
  - {path: M-6 -9 L6 -9, width: 1}
  - {path: M-3 16 L-3 10 Q0 5 3 10 L3 16 Z R-1 -5 2 6, fill: ink, line: none}
temple:
  - {path: R-13 -5 26 16, fill: ink, line: none}
  - {path: R-14 -5 5 16 R-6.3 -5 5 16 R1.3 -5 5 16 R9 -5 5 16, fill: wall, width: 1.1}
  - {path: R-17 10 34 4.5, fill: stone}
  - {path: M-18 -5 L0 -17 18 -5 Z, fill: roof}
  - {path: O0 -9.5 2, fill: wall, line: none}
inn:
  - {path: R-11 -16 4 8, fill: stone, width: 1.2}
  - {path: R-14 -2 22 14, fill: wall}
  - {path: M-17 -2 L-12 -11 6 -11 10 -2 Z, fill: roof}
  - {path: M17 12 L17 -12 M8 12 L20 12, width: 1.5}
  - {path: R13 -10 10 8, fill: gold, width: 1.3}
  - {path: R-5 4 5 8 R-11 2 3 3.5 R2.5 2 3 3.5, fill: ink, line: none}
ruin:
  - path: M-17 13 L-17 -9 -14 -14 -11 -9 -8 -11 -7 -2 -2 -4 1 2 6 1 8 -7 12 -10 15 -5 15 13 Z
    shade: M11 -9 L15 -5 15 13 11 13 Z
    fill: stone
  - {path: M-6 13 L-6 7 Q-2.5 1 1 7 L1 13 Z R-13.5 -4 2.2 6, fill: ink, line: none}
  - {path: M17 13 L18 9 22 10 22 13 Z, fill: stone, width: 1.1}
cave:
  - {path: M-20 12 L-15 -2 -8 -7 -3 -14 7 -12 12 -4 16 -1 20 12 Z, shade: M7 -12 L12 -4 16 -1 20 12 11 12 Z, fill: stone}
  - {path: M-8 12 L-7 2 -4 -2 -2 2 0 -4 5 -1 8 12 Z, fill: hole, line: none}
mine:
  - {path: M-12 13 L10 -9 M12 13 L-10 -9, width: 5}
  - {path: M-12 13 L10 -9 M12 13 L-10 -9, line: wood, width: 2.2}
  - {path: M0 -16 Q14 -14 17 1 Q10 -9 0 -16 Z M-16 -6 L-7 -15 -3 -10 -11 -2 Z, fill: stone}
camp:
  - {path: M0 -10 L-3 -16 M0 -10 L3 -16, width: 1.4}
  - {path: M-16 12 Q-6 2 0 -11 Q6 2 16 12 Z, shade: M0 -11 Q6 2 16 12 L6 12 Z, fill: wall}
  - {path: M-4.5 12 L0 0 4.5 12 Z, fill: ink, line: none}
landmark:
  - {path: M-5.5 10 L-4 -10 0 -16 4 -10 5.5 10 Z, shade: M0 -16 L4 -10 5.5 10 0.5 10 Z, fill: wall}
  - {path: R-9 9 18 4.5, fill: stone}
rumour:
  - {path: O0 0 13, fill: wall, width: 1.2}
  - {path: M-4.5 -3.5 C-4.5 -10 5.5 -9.5 4.5 -3.5 C4 -0.5 0 -0.5 0 3 M0 7.4 L0 7.6, width: 2.6}
dot:
  - {path: O0 0 10, fill: roof, width: 3.5}
note:
  - {path: M-9 -11 L4 -11 9 -6 9 11 -9 11 Z, fill: gold, line: black}
  - {path: M-5 -4 L3 -4 M-5 1 L5 1 M-5 6 L5 6, line: black, width: 1.2}
party:
  - {path: M0 0 C-4 -9 -15 -15 -15 -28 C-15 -48 15 -48 15 -28 C15 -15 4 -9 0 0 Z, fill: body, line: black, width: 1.8}
  - {path: O0 -28 10.5, fill: white, line: none}
