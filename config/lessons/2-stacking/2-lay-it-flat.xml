<ninewell-lesson version="1">
  <course>stacking</course>
  <title>Lay it flat</title>
  <text>
    A flat stack has a place for nearly any piece, and a tower has a place for few. Lay long
    pieces down unless they fill a gap. Leave no hole, and keep the stack as low as you can.
  </text>
  <board>
    OO........
    OOIIIIJJJ.
  </board>
  <queue>IL</queue>
  <goal>holes 0, height 3</goal>
  <solution>
    left hard
    das-right left hard
  </solution>
</ninewell-lesson>
