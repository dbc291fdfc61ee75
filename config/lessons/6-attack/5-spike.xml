<ninewell-lesson version="1">
  <course>attack</course>
  <title>Two spins from one slot</title>
  <text>
    This slot is entered like a triple, but clears two rows. What it leaves is nearly the slot
    for a second double. Attacks that come so close together are hard to cancel.
  </text>
  <board>
    JJ........
    J....SSIOO
    J.ZZSSLIOO
    L..ZZLLIJJ
    L..TTTOOJJ
  </board>
  <queue>TJT</queue>
  <goal>attack 9</goal>
  <solution>
    left soft left cw hard
    cw hard
    ccw left soft ccw hard
  </solution>
</ninewell-lesson>
