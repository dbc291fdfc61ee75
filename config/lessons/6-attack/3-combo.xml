<ninewell-lesson version="1">
  <course>attack</course>
  <title>A combo</title>
  <text>
    Each piece in a row that clears something adds to a combo. The longer it runs, the more
    garbage every clear sends. Take the rows one at a time, so that some are left for the next
    piece.
  </text>
  <board>
    OOJJJLLL..
    OOSSJLZZ..
    ISSTTTOZ..
    ILLLTJJJO.
  </board>
  <queue>TLJ</queue>
  <goal>combo 3</goal>
  <solution>
    ccw das-right hard
    hold ccw das-right hard
    das-right ccw hard
  </solution>
</ninewell-lesson>
