<ninewell-lesson version="1">
  <course>first-steps</course>
  <title>See what comes next</title>
  <text>
    The box beside the well shows the pieces to come. Place this one so that the next has room
    too. If you slip, undo takes a piece back.
  </text>
  <board>
    OO......LL
    OOJJJJ..LL
  </board>
  <queue>OI</queue>
  <goal>lines 2</goal>
  <solution>
    right right hard
    left hard
  </solution>
</ninewell-lesson>
