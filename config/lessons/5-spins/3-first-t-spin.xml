<ninewell-lesson version="1">
  <course>spins</course>
  <title>Your first T-spin</title>
  <text>
    The T cannot fall straight in, because the Z is in the way. Lower it upright beside the Z,
    and rotate it under the roof. That is a T-spin. With two rows it is a double, and sends as
    much garbage as a quad.
  </text>
  <board>
    ...JJJ....
    L..ZZJS...
    L...ZZSSOO
    LL.IIIISOO
  </board>
  <queue>T</queue>
  <goal>t-spin-double</goal>
  <solution>
    das-left cw soft cw hard
  </solution>
</ninewell-lesson>
