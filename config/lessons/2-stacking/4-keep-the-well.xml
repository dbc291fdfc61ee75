<ninewell-lesson version="1">
  <course>stacking</course>
  <title>Keep a shaft open</title>
  <text>
    Stack nine columns, and keep the tenth open from the floor up. Such a deep gap is a shaft.
    Fill the other gap with the O, without a hole. The I then makes a quad in the shaft.
  </text>
  <board>
    JJJ..ZZOO.
    LLJ..SZZL.
    LOOTSSLLL.
    LOOTTSIII.
  </board>
  <queue>OI</queue>
  <goal>quad, holes 0</goal>
  <solution>
    left hard
    cw das-right hard
  </solution>
</ninewell-lesson>
