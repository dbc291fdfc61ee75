<ninewell-lesson version="1">
  <course>stacking</course>
  <title>Read ahead</title>
  <text>
    Fast players decide on the next piece while this one is still falling. Find a place without
    a hole for all five pieces before you move the first. There are no outlines this time.
  </text>
  <board>
    OO........
    OOJJJ..LL.
    IIIIJZZLL.
  </board>
  <queue>TLOSJ</queue>
  <goal>holes 0</goal>
  <guided>false</guided>
  <solution>
    hold cw left left hard
    das-left hard
    right right hard
    ccw right hard
    das-right ccw hard
  </solution>
</ninewell-lesson>
