<ninewell-lesson version="1">
  <course>finesse</course>
  <title>Rotate both ways</title>
  <text>
    Three rotations to the right are one to the left. Give both keys a finger of their own. No
    piece then needs more than two.
  </text>
  <queue>JL</queue>
  <goal>outline, finesse</goal>
  <solution>
    ccw hard
    cw right hard
  </solution>
</ninewell-lesson>
