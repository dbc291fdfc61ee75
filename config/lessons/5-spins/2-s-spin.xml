<ninewell-lesson version="1">
  <course>spins</course>
  <title>Rotate into a gap</title>
  <text>
    The S can neither fall nor slide into this gap. But a piece that is blocked as it rotates
    tries a few places nearby, which is called a kick. Lower it upright, and rotate it once
    more.
  </text>
  <board>
    OOJJ..LLLL
    OOJ..ZZIII
  </board>
  <queue>S</queue>
  <goal>lines 2</goal>
  <solution>
    cw left soft cw hard
  </solution>
</ninewell-lesson>
