<ninewell-lesson version="1">
  <course>stacking</course>
  <title>Keep the well</title>
  <text>
    Stack nine columns, and keep the tenth open from the floor up. Players call it the well.
    Never cover it, and an I will always have four rows waiting.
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
