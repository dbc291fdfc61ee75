<ninewell-lesson version="1">
  <course>openers</course>
  <title>TKI</title>
  <text>
    The first seven pieces are always one of each, so they can be planned. TKI makes a T-spin
    double from those alone. It wants an early I, which lies flat in the middle.
  </text>
  <queue>ILOSZJT</queue>
  <goal>t-spin-double 1</goal>
  <solution>
    hard
    cw das-left hard
    das-right hard
    cw right right hard
    hard
    half hard
    das-left cw soft cw hard
  </solution>
</ninewell-lesson>
