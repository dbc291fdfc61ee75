<ninewell-lesson version="1">
  <course>digging</course>
  <title>Keep off the next hole</title>
  <text>
    The gap in the lowest row is a hole now, but will open when the row above it clears.
    Whatever you put above it must be cleared again. Stack on the other columns.
  </text>
  <board>
    #.########
    ######.###
  </board>
  <queue>OJL</queue>
  <goal>dig</goal>
  <solution>
    hold das-left cw hard
    half das-right left hard
  </solution>
</ninewell-lesson>
