<ninewell-lesson version="1">
  <course>openers</course>
  <title>The DT cannon</title>
  <text>
    DT stands for a double and a triple. Two whole bags go into the stack before anything
    clears. The T then winds its way down through the slot of the triple to make the double.
  </text>
  <queue>LJOSIZTTILZJOSLT</queue>
  <goal>t-spin-double 1, t-spin-triple 1</goal>
  <solution>
    hard
    das-right hard
    das-left hard
    hard
    cw right hard
    das-right hard
    hard
    hold cw das-right hard
    ccw left hard
    right hard
    cw das-left hard
    das-right left hard
    das-right hard
    hold cw das-left soft ccw ccw soft ccw hard
    cw das-left soft ccw ccw hard
  </solution>
</ninewell-lesson>
