<ninewell-lesson version="1">
  <course>attack</course>
  <title>Cancel garbage</title>
  <text>
    In a match, garbage waits in a meter beside the well, and rises when a piece clears nothing.
    The garbage that you send is your attack, and cancels it row for row. When the meter fills,
    attack at once. Here, hold the L and make the quad.
  </text>
  <board>
    JJJ.......
    LLJTSSZZO.
    LOOTTJLLL.
    LOOTJJJLL.
    IIIIOOIII.
  </board>
  <queue>LI</queue>
  <goal>attack 4</goal>
  <solution>
    hold cw das-right hard
  </solution>
</ninewell-lesson>
