<ninewell-lesson version="1">
  <course>first-steps</course>
  <title>Rotate</title>
  <text>
    This piece fits only when it stands upright. Rotate it until it matches the outline. The
    faint copy below it, the ghost, shows where it will land.
  </text>
  <board>
    OOLLL..JJJ
    OOLIII.ZZJ
    SSTTTJ.OOI
  </board>
  <queue>L</queue>
  <goal>lines 3</goal>
  <solution>
    ccw right right hard
  </solution>
</ninewell-lesson>
