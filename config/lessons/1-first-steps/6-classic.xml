<ninewell-lesson version="1">
  <course>first-steps</course>
  <title>Classic is different</title>
  <text>
    So far you have played by the modern rules. Classic has nine columns, one way to rotate, one
    preview and no hold. Its pieces come purely at random, and lock as soon as they can fall no
    further.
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
