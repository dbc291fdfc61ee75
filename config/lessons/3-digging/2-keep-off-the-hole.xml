<ninewell-lesson version="1">
  <course>digging</course>
  <title>Keep off the next hole</title>
  <text>
    The hole in the second row is hidden now, but will open when the first row clears. Whatever
    you put above it must be cleared again. Stack on the other columns.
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
