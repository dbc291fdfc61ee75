<ninewell-lesson version="1">
  <course>finesse</course>
  <title>A column for free</title>
  <text>
    An I, an S or a Z stands one column further right if you rotate it to the right. The choice
    of rotation can so replace a tap. Fill both outlines without moving sideways.
  </text>
  <queue>II</queue>
  <goal>outline, finesse</goal>
  <solution>
    ccw hard
    cw hard
  </solution>
</ninewell-lesson>
