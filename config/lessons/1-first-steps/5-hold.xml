<ninewell-lesson version="1">
  <course>first-steps</course>
  <title>Hold a piece</title>
  <text>
    The S is no use here, but an I comes next. Put the S in the hold, where it waits until you
    swap it back. You may swap once for each piece.
  </text>
  <board>
    .OOLLLZZJJ
    .OOLSSTZZJ
    .JJSSTTTOO
    .JJLLLLIOO
  </board>
  <queue>SI</queue>
  <goal>quad</goal>
  <solution>
    hold ccw das-left hard
  </solution>
</ninewell-lesson>
