<ninewell-lesson version="1">
  <course>openers</course>
  <title>MKO</title>
  <text>
    MKO suits a bag that brings the J and the L early. It builds both sides and keeps the T in
    the hold. The second bag adds the roof for a T-spin double.
  </text>
  <queue>JLOISZTJLIZO</queue>
  <goal>t-spin-double 1</goal>
  <solution>
    das-left hard
    right hard
    das-right left hard
    cw das-right hard
    cw das-left hard
    cw right hard
    hold cw das-right hard
    das-right ccw left hard
    das-right hard
    cw hard
    hold ccw left soft ccw hard
  </solution>
</ninewell-lesson>
