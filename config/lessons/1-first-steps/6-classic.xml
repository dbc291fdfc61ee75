<ninewell-lesson version="1">
  <course>first-steps</course>
  <title>Classic is different</title>
  <text>
    So far you have played by the modern rules. Classic has nine columns, one way to rotate and
    no hold. It shows only one piece ahead, and picks each purely by chance.
  </text>
  <rules>classic</rules>
  <board>
    OOLL..JJJ
    OOLS.ZZTJ
    IISS.LLLT
  </board>
  <queue>J</queue>
  <goal>lines 3</goal>
  <solution>
    cw hard
  </solution>
</ninewell-lesson>
