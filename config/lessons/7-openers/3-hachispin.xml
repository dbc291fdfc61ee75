<ninewell-lesson version="1">
  <course>openers</course>
  <title>Hachispin</title>
  <text>
    Hachispin begins with an early O, and spins the first T for one row. That lets the stack
    down into the base of a triple. The second bag finishes it.
  </text>
  <queue>OILSJZTLOSTZIJO</queue>
  <goal>t-spin-single 1, t-spin-triple 1</goal>
  <solution>
    right hard
    cw das-left hard
    half left left hard
    das-right hard
    half left hard
    cw right hard
    das-right soft cw cw hard
    ccw das-right hard
    das-right hard
    right hard
    hold ccw soft ccw hard
    das-right ccw hard
    cw das-left hard
    hold left soft left cw hard
  </solution>
</ninewell-lesson>
