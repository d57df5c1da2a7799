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
capital:
  - {path: M0 -27 L0 -39, width: 1.3}
  - {path: M0 -39 L12 -35.5 0 -32 Z, fill: roof, width: 1.2}
  - {path: R-19 -14 7 18 R12 -14 7 18, fill: wall}
  - {path: M-21 -14 L-15.5 -26 -10 -14 Z M10 -14 L15.5 -26 21 -14 Z, fill: roof}
  - {path: R-10 -12 20 16, shade: R5 -12 5 16, fill: wall}
  - {path: M-11 -12 C-14 -22 -4 -24 0 -29 C4 -24 14 -22 11 -12 Z, shade: M0 -29 C4 -24 14 -22 11 -12 L4 -12 Q6 -21 0 -29 Z, fill: gold}
  - {path: M-24 17 L-24 0 -16 0 -16 3 -10 3 -10 0 -3 0 -3 3 3 3 3 0 10 0 10 3 16 3 16 0 24 0 24 17 Z, fill: stone}
  - path: M-32 18 L-32 -8 -28.5 -8 -28.5 -5 -25 -5 -25 -8 -21.5 -8 -21.5 18 Z M32 18 L32 -8 28.5 -8 28.5 -5 25 -5 25 -8 21.5 -8 21.5 18 Z
    shade: R-25 -5 3.5 23 R28.5 -5 3.5 23
    fill: wall
  - {path: M-5 17 L-5 11 Q0 3 5 11 L5 17 Z R-5 -8 2 5 R3 -8 2 5 R-28 1 2 5 R26 1 2 5, fill: ink, line: none}
port:
  - {path: R-25 -4 15 14, fill: wall}
  - {path: M-28 -4 L-17.5 -16 -7 -4 Z, shade: M-17.5 -16 L-7 -4 -14 -4 Z, fill: roof}
  - {path: R-17 4 15 10, fill: wall}
  - {path: M-20 4 L-15 -4 -4 -4 0 4 Z, fill: roof}
  - {path: R-12 7.5 4 6.5, fill: ink, line: none}
  - {path: M13 -13 L13 13 M6 -8 L20 -8 M2 3 Q4 13 13 14 Q22 13 24 3 M1 7 L2 2 6 5 M25 7 L24 2 20 5 O13 -17 3.2, width: 4.2}
  - {path: M13 -13 L13 13 M6 -8 L20 -8 M2 3 Q4 13 13 14 Q22 13 24 3 M1 7 L2 2 6 5 M25 7 L24 2 20 5 O13 -17 3.2, line: metal, width: 1.5}
farm:
  - {path: M5 11 C4 -5 21 -5 20 11 Z, shade: M14 -0.8 Q21 1 20 11 L15 11 Z, fill: gold}
  - {path: M-17 11 L-17 -2 -13 -10 -6 -14 1 -10 5 -2 5 11 Z, shade: M1 -10 L5 -2 5 11 1 11 Z, fill: wood}
  - {path: R-11 1 10 10, fill: wall, width: 1.2}
  - {path: M-11 1 L-1 11 M-1 1 L-11 11 M-6 -8 L-6 -5, width: 1.2}
manor:
  - {path: R-5 -16 3.5 8 R2 -16 3.5 8, fill: stone, width: 1.1}
  - {path: R-12 -2 24 14, fill: wall}
  - {path: M-14 -2 L-14 -10 14 -10 14 -2 Z, fill: roof}
  - {path: R-21 -3 11 16 R10 -3 11 16, shade: R17.5 -3 3.5 16, fill: wall}
  - {path: M-23 -3 L-15.5 -14 -8 -3 Z M8 -3 L15.5 -14 23 -3 Z, fill: roof}
  - {path: R-2.2 4 4.4 8 R-17 2 3 5 R14 2 3 5, fill: ink, line: none}
fort:
  - {path: R-6 -13 12 14, shade: R2.5 -13 3.5 14, fill: wood}
  - {path: M-9 -13 L0 -22 9 -13 Z, fill: roof}
  - path: M-20 14 L-20 -1 -17 -6 -14 -1 -11 -6 -8 -1 -4 -5 0 -1 4 -5 8 -1 11 -6 14 -1 17 -6 20 -1 20 14 Z
    shade: M14 -1 L17 -6 20 -1 20 14 14 14 Z
    fill: wood
  - {path: M-14 -1 L-14 14 M-8 -1 L-8 14 M8 -1 L8 14 M14 -1 L14 14, width: 1}
  - {path: R-4 4 8 10 R-1.5 -10.5 3 4, fill: ink, line: none}
wizard-tower:
  - {path: M-8 16 Q-3 3 -5 -12 L5 -12 Q4 3 8 16 Z, shade: M1.5 -12 L5 -12 Q4 3 8 16 L3 16 Z, fill: wall}
  - {path: M-10 -11 Q-2 -19 2 -32 Q4 -19 10 -11 Z, shade: M2 -32 Q4 -19 10 -11 L2 -11 Z, fill: secret}
  - {path: M14 -28 L15.5 -23.5 20 -22 15.5 -20.5 14 -16 12.5 -20.5 8 -22 12.5 -23.5 Z, fill: gold, width: 1}
  - {path: M-2.5 16 L-2.5 10 Q0 6 2.5 10 L2.5 16 Z O0 -4 1.8, fill: ink, line: none}
gate:
  - path: M-17 14 L-17 -15 -12 -15 -12 -11 -8 -11 -8 -15 -2.5 -15 -2.5 -11 2.5 -11 2.5 -15 8 -15 8 -11 12 -11 12 -15 17 -15 17 14 Z
    shade: R12 -15 5 29
    fill: stone
  - {path: M-9 14 L-9 2 C-9 -9 9 -9 9 2 L9 14 Z, fill: hole}
  - {path: M-4.5 -4 L-4.5 9 M0 -5.5 L0 9 M4.5 -4 L4.5 9 M-8 0 L8 0 M-8 5 L8 5, line: wall, width: 1.2}
lighthouse:
  - {path: M-5 -16 L-20 -21 -20 -11 Z M5 -16 L20 -21 20 -11 Z, fill: gold, width: 0.9}
  - {path: M-8 14 L-4.5 -11 4.5 -11 8 14 Z, shade: M1.5 -11 L4.5 -11 8 14 3 14 Z, fill: wall}
  - {path: M-5.5 -4 L5.5 -4 6.4 3 -6.4 3 Z M-6 -20 L0 -26 6 -20 Z, fill: roof, width: 1.2}
  - {path: R-4 -20 8 8, fill: gold, width: 1.3}
  - {path: M-14 17 L-10 11 -2 12 6 10 14 17 Z, fill: stone}
abbey:
  - {path: R-6 0 27 13, shade: R17 0 4 13, fill: wall}
  - {path: M-6 0 L-6 -9 18 -9 23 0 Z, fill: roof}
  - {path: R-18 -11 12 24, shade: R-9.5 -11 3.5 24, fill: wall}
  - {path: M-20 -11 L-12 -28 -4 -11 Z, shade: M-12 -28 L-4 -11 -11 -11 Z, fill: roof}
  - {path: M-15 13 L-15 7 Q-12 2 -9 7 L-9 13 Z O-12 -4 2.2 R-1 3.5 2.5 6 R5 3.5 2.5 6 R11 3.5 2.5 6, fill: ink, line: none}
shrine:
  - {path: R-7 -6 14 16, shade: R4 -6 3 16, fill: wall}
  - {path: M-13 -5 Q-4 -9 0 -17 Q4 -9 13 -5 Z, fill: roof}
  - {path: M-4 9 L-4 1 Q0 -6 4 1 L4 9 Z, fill: hole, line: none}
  - {path: M0 0 Q4 6 0 7.5 Q-4 6 0 0 Z, fill: gold, line: none}
  - {path: R-10 9 20 4, fill: stone}
standing-stones:
  - {path: M-22 11 L-21 -1 -17 -4 -14.5 11 Z M15 11 L16 -5 20 -2 22 11 Z, fill: stone}
  - {path: M-11 13 L-10 -8 -3.5 -8 -3.5 13 Z M3.5 13 L3.5 -8 10 -8 11 13 Z, shade: R-6 -8 2.5 21 R7.5 -8 2.7 21, fill: stone}
  - {path: M-13 -8 L-12 -15 12 -14 13 -8 Z, fill: stone}
graveyard:
  - {path: M-19 11 L-20 -2 C-20 -10 -9 -11 -9 -3 L-8 11 Z M9 11 L10 0 C11 -7 20 -6 19 1 L18 11 Z, fill: stone}
  - {path: M-7 13 L-7 -8 0 -16 7 -8 7 13 Z, shade: M3.5 -12 L7 -8 7 13 3.5 13 Z, fill: wall}
  - {path: M0 -8 L0 4 M-3.5 -4 L3.5 -4 M-17 0 L-12 -0.5 M-17 4 L-12 3.5 M-22 13 L21 13, width: 1.5}
barrow:
  - {path: M-22 11 C-15 -17 15 -17 22 11 Z, shade: M6 -9 Q18 -5 22 11 L13 11 Q13 -2 6 -9 Z, fill: leaf}
  - {path: R-4 1 8 10, fill: hole, line: none}
  - {path: R-8 1 4.5 11 R3.5 1 4.5 11 R-10 -3.5 20 5, fill: stone, width: 1.3}
pyramid:
  - {path: M-21 12 L0 -19 22 8 7 15 Z, shade: M0 -19 L22 8 7 15 Z, fill: gold}
  - {path: M0 -19 L7 15 M-7 -8.5 L2.4 -7.6 M-13.5 1 L4.4 3, width: 1.1}
  - {path: M-9 13 L-8.5 6.5 -4 7 -4 13.6 Z, fill: ink, line: none}
market:
  - {path: M-13 -4 L-13 13 M13 -4 L13 13, width: 2}
  - {path: O-6 3 3 O0 2.5 3 O6 3 3, fill: gold, width: 1}
  - {path: R-15 5 30 8, fill: wood}
  - {path: M-18 -5 L-13 -15 13 -15 18 -5 Q14.4 0 10.8 -5 Q7.2 0 3.6 -5 Q0 0 -3.6 -5 Q-7.2 0 -10.8 -5 Q-14.4 0 -18 -5 Z, fill: wall}
  - {path: M-10.8 -5 L-7.8 -15 -2.6 -15 -3.6 -5 Q-7.2 0 -10.8 -5 Z M10.8 -5 L7.8 -15 2.6 -15 3.6 -5 Q7.2 0 10.8 -5 Z, fill: roof, width: 1}
mill:
  - {path: M-9 16 L-5.5 -7 5.5 -7 9 16 Z, shade: M2 -7 L5.5 -7 9 16 4 16 Z, fill: wall}
  - {path: M-7 -7 Q0 -20 7 -7 Z, fill: roof}
  - {path: M3 -11 L14 -22 18.5 -17.5 7.5 -6.5 Z M3 -5 L14 6 9.5 10.5 -1.5 -0.5 Z M-3 -5 L-14 6 -18.5 1.5 -7.5 -9.5 Z M-3 -11 L-14 -22 -9.5 -26.5 1.5 -15.5 Z, fill: wood, width: 1.2}
  - {path: M-14 -22 L14 6 M14 -22 L-14 6, width: 1.7}
  - {path: R-2.2 10 4.4 6, fill: ink, line: none}
well:
  - {path: M-8 -8 L-8 4 M8 -8 L8 4 M0 -8 L0 -2, width: 1.7}
  - {path: M-13 -7 L-8 -15 8 -15 13 -7 Z, fill: roof}
  - {path: M-11 3 L11 3 11 11 Q0 16 -11 11 Z, shade: M6 3 L11 3 11 11 6 13 Z, fill: stone}
  - {path: M-11 8 L11 8 M-3 3 L-3 8 M3 8 L3 13 R-1.5 -3 3 3, width: 1}
signpost:
  - {path: R-2 -17 4 31, fill: wood, width: 1.3}
  - {path: M-8 -14 L10 -14 15 -10 10 -6 -8 -6 Z M8 -3 L-10 -3 -15 1 -10 5 8 5 Z, fill: wall}
  - {path: M-4 -10 L8 -10 M-8 1 L4 1 M-7 14 L7 14, width: 1.2}
dungeon:
  - {path: M-17 14 L-17 -2 C-17 -23 17 -23 17 -2 L17 14 Z, shade: M12 -13.5 Q17 -9 17 -2 L17 14 12 14 Z, fill: stone}
  - {path: M-17 5 L-10 5 M17 5 L10 5 M-16.5 -5 L-10 -3 M16.5 -5 L10 -3 M-10 -15 L-6 -9 M10 -15 L6 -9 M0 -17.5 L0 -11, width: 1.1}
  - {path: M-10 14 L-10 -1 C-10 -14 10 -14 10 -1 L10 14 Z, fill: hole}
  - {path: M-9 13.5 L-9 0 -4 0 -4 4.5 1 4.5 1 9 6 9 6 13.5 Z, fill: wall, line: none}
lair:
  - {path: M-9 -9 Q-20 -10 -18 -22 Q-14 -15 -6 -15 Z M9 -9 Q20 -10 18 -22 Q14 -15 6 -15 Z, fill: wood, width: 1.4}
  - {path: M-7 13 L-8 5 C-19 -1 -13 -17 0 -17 C13 -17 19 -1 8 5 L7 13 Z, shade: M8 -14.5 C16 -8 15 1 8 5 Q12 -4 8 -14.5 Z, fill: wall}
  - {path: M-10 -7 L-2 -3.5 -4 0.5 -9 -1 Z M10 -7 L2 -3.5 4 0.5 9 -1 Z M0 1 L2 5.5 -2 5.5 Z, fill: hole, line: none}
  - {path: M-3.5 8.5 L-3.5 13 M0 8.5 L0 13 M3.5 8.5 L3.5 13, width: 1.2}
quarry:
  - {path: M-20 12 L-20 -10 -14 -15 -5 -14 -5 -6 3 -6 3 3 10 3 10 12 Z, shade: R-9 -14 4 8 R-1 -6 4 9 R6 3 4 9, fill: stone}
  - {path: M-20 -6 L-5 -6 M-20 3 L3 3 M-12 -6 L-12 3 M-6 3 L-6 12, width: 1}
  - {path: M19 12 L19 -17 8 -12 8 -7, width: 1.8}
  - {path: R5 -7 7 6, fill: wall, width: 1.2}
battlefield:
  - {path: M-17 -17 L-11 -15.5 9 5 5 9 -15.5 -11 Z, fill: metal, width: 1.4}
  - {path: M17 -17 L11 -15.5 -9 5 -5 9 15.5 -11 Z, fill: metal, width: 1.4}
  - {path: M2 12 L12 2 M7 7 L14 14 M-2 12 L-12 2 M-7 7 L-14 14, width: 3}
  - {path: O15 15 2.3 O-15 15 2.3, fill: gold, width: 1.1}
shipwreck:
  - {path: M-2 2 L7 -21 M-2 -18 L15 -11, width: 2}
  - {path: M-1 -17.5 L14 -11.5 11 -3 8 -6 5 -3 3 -8 -3 -8 Z, fill: wall, width: 1.2}
  - {path: M-21 -7 L-12 -1 3 3 6 7 9 4 17 8 15 12 -13 12 Q-19 4 -21 -7 Z, shade: M-17.5 4 L0 8 6 12 -13 12 Z, fill: wood}
  - {path: M-21 12 Q-17 15 -14 11 Q-10 15 -7 11 Q-3 15 0 11 Q4 15 7 11 Q11 15 14 11 Q17 15 21 12, line: shore, width: 2}
portal:
  - {path: O0 -3 16, fill: stone}
  - {path: O0 -3 11, fill: secret, width: 1.3}
  - {path: M0 -3 C3 -4 3 1 -1 1 C-6 0 -5 -8 1 -8 C8 -7 8 3 2 5, line: wall, width: 1.6}
  - {path: R-13 11 26 4.5, fill: stone}
treasure:
  - {path: M-14 12 L-14 -3 Q-14 -12 -7 -12 L7 -12 Q14 -12 14 -3 L14 12 Z, shade: M10 -11 Q14 -9 14 -3 L14 12 10 12 Z, fill: wood}
  - {path: M-14 -1 L14 -1 M-8 -12 L-8 12 M8 -12 L8 12, width: 1.6}
  - {path: R-3 -4 6 8, fill: gold, width: 1.3}
statue:
  - {path: M9 7 L9 -25, width: 1.6}
  - {path: M-6 7 L-4 -3 -7 -4 -5 -13 4 -13 9 -16 9 -12 4 -8 6 7 Z O-0.5 -17.5 3.8, fill: wall, width: 1.4}
  - {path: R-8 6 19 6 R-11 12 25 4, shade: R7 6 4 6, fill: stone}
great-tree:
  - {path: M-11 16 Q-3 11 -4 -2 L4 -2 Q3 11 11 16 L3 14.5 0 16.5 -3 14.5 Z, shade: M1 -2 L4 -2 Q3 11 11 16 L3 14.5 Z, fill: wood}
  - path: M-12 2 C-24 4 -26 -10 -17 -12 C-19 -21 -10 -25 -6 -22 C-2 -29 9 -28 10 -21 C19 -23 22 -15 18 -11 C27 -6 21 5 12 1 Q0 6 -12 2 Z
    shade: M18 -11 C27 -6 21 5 12 1 Q0 6 -12 2 Q12 -1 18 -11 Z
    fill: leaf
  - {path: O-11 -8 1.9 O-1 -17 1.9 O10 -12 1.9 O1 -6 1.9, fill: gold, width: 0.8}
oasis:
  - {path: M-19 10 C-19 4 -6 4 2 5 C12 3 20 6 19 10 C17 16 -17 16 -19 10 Z, fill: water, line: shore}
  - {path: M-7 6 Q-1 -2 0 -13, width: 3}
  - {path: M0 -13 Q-10 -21 -16 -9 Q-8 -14 0 -13 Q5 -7 10 -1 Q10 -11 0 -13 Q8 -13 16 -10 Q10 -22 0 -13 Q3 -18 9 -23 Q0 -25 0 -13 Q-2 -25 -10 -22 Q-4 -19 0 -13 Z, fill: leaf, width: 1.3}
waterfall:
  - {path: M-19 11 L-17 -8 -13 -15 -6 -14 6 -14 12 -16 17 -9 19 11 Z, shade: M12 -16 L17 -9 19 11 12 11 Z, fill: stone}
  - {path: M-6 -14 L6 -14 8 9 -8 9 Z, fill: water, line: shore, width: 1.4}
  - {path: M-2.5 -11 L-3 2 M2.5 -8 L3 5, line: shore, width: 1.1}
  - {path: M-13 14 C-18 9 -11 4 -8 8 C-6 3 -1 4 0 7 C2 3 7 4 8 8 C12 4 18 9 13 14 Z, fill: wall, line: shore, width: 1.3}
rumour:
  - {path: O0 0 13, fill: wall, width: 1.2}
  - {path: M-4.5 -3.5 C-4.5 -10 5.5 -9.5 4.5 -3.5 C4 -0.5 0 -0.5 0 3 M0 7.4 L0 7.6, width: 2.6}
dot:
  - {path: O0 0 10, fill: roof, width: 3.5}
note:
  - {path: M-9 -11 L4 -11 9 -6 9 11 -9 11 Z, fill: gold, line: black}
  - {path: M-5 -4 L3 -4 M-5 1 L5 1 M-5 6 L5 6, line: black, width: 1.2}
boat:
  - {path: M-1 3 L-1 -17, width: 1.8}
  - {path: M1 -16 Q12 -9 11 -1 L1 -1 Z, fill: wall, width: 1.3}
  - {path: M-18 0 Q0 5 18 0 Q14 11 8 11 L-8 11 Q-14 11 -18 0 Z, fill: body, line: black, width: 1.8}
party:
  - {path: M0 0 C-4 -9 -15 -15 -15 -28 C-15 -48 15 -48 15 -28 C15 -15 4 -9 0 0 Z, fill: body, line: black, width: 1.8}
  - {path: O0 -28 10.5, fill: white, line: none}
