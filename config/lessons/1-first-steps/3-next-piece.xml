<ninewell-lesson version="1">
  <course>first-steps</course>
  <title>See what comes next</title>
  <text>
    Each piece is named for a letter that it looks like: I, O, T, J, L, S or Z. Beside the well
    you see that an I comes next. Place this O so that the I has room too.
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
