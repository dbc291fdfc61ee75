<ninewell-lesson version="1">
  <course>spins</course>
  <title>Save the T</title>
  <text>
    The T has come before its slot is ready. Only one comes in every seven pieces, so do not
    spend it on stacking. Hold it, build the roof, and take it out again.
  </text>
  <board>
    LL........
    LJJ...OOSS
    LJJJ.IIIIS
  </board>
  <queue>TZ</queue>
  <goal>t-spin-double</goal>
  <solution>
    hold left left hard
    cw soft cw hard
  </solution>
</ninewell-lesson>
