<ninewell-lesson version="1">
  <course>openers</course>
  <title>TKI</title>
  <text>
    Pieces come in bags of seven, one of each, so the start of a game can be planned. Such a
    plan is an opener. TKI makes a T-spin double from the first bag alone. It wants an early I,
    which lies flat in the middle.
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
