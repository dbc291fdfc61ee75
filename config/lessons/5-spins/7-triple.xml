<ninewell-lesson version="1">
  <course>spins</course>
  <title>The triple</title>
  <text>
    This slot stands upright, and seems to have no way in. Slide the T flat under the roof, as
    far as it goes, and rotate it. The kick takes it two rows down.
  </text>
  <board>
    JJ........
    J.........
    J.ZZSSIOOL
    L..ZZSIOOL
    L.TTTSIJLL
  </board>
  <queue>T</queue>
  <goal>t-spin-triple</goal>
  <solution>
    soft das-left cw hard
  </solution>
</ninewell-lesson>
