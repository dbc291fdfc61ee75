<ninewell-lesson version="1">
  <course>spins</course>
  <title>Test: find the slot</title>
  <text>
    Look for the hole in the lowest row, since the point of the T goes there. Leave three cells
    open above it, and fill the rest of that row. One of your pieces must make the roof.
  </text>
  <board>
    OO........
    OOJJ.....L
    IIIIJS.LLL
  </board>
  <queue>SLT</queue>
  <goal>t-spin-double</goal>
  <guided>false</guided>
  <solution>
    das-right ccw hard
    ccw hard
    cw right soft cw hard
  </solution>
</ninewell-lesson>
