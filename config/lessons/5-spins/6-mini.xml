<ninewell-lesson version="1">
  <course>spins</course>
  <title>The mini</title>
  <text>
    A T that lies against the wall kicks down into a gap when it rotates. That is only a mini
    T-spin, since a corner beside its point is open. It sends little, but it counts as a spin.
  </text>
  <board>
    .OOLLLJJJI
  </board>
  <queue>T</queue>
  <goal>t-spin-mini</goal>
  <solution>
    das-left soft cw hard
  </solution>
</ninewell-lesson>
