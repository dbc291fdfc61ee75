<ninewell-lesson version="1">
  <course>finesse</course>
  <title>Slide, then rotate</title>
  <text>
    A flat piece at the wall comes one column away from it when it stands up. So slide first and
    rotate second, and you need no tap back. To end against the wall, rotate first.
  </text>
  <queue>TT</queue>
  <goal>outline, finesse</goal>
  <solution>
    das-left cw hard
    das-right ccw hard
  </solution>
</ninewell-lesson>
