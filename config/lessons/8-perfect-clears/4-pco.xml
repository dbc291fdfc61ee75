<ninewell-lesson version="1">
  <course>perfect-clears</course>
  <title>The opener PCO</title>
  <text>
    Build a block of J, O and L on one side, and one of Z, T and S on the other. Keep the I in
    the hold. About five times in six, the next bag can then finish a perfect clear.
  </text>
  <queue>JOLZITSLOST</queue>
  <goal>perfect-clear 1</goal>
  <solution>
    das-left hard
    das-left right hard
    half das-left hard
    das-right left hard
    hold ccw das-right hard
    das-right hard
    hold cw soft das-left cw hard
    hold hard
    hold left hard
    half right right hard
  </solution>
</ninewell-lesson>
