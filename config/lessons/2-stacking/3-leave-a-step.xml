<ninewell-lesson version="1">
  <course>stacking</course>
  <title>Leave a step</title>
  <text>
    An S or a Z cannot lie on level ground without a hole. Each needs a step that is one block
    high. When you see one coming, build its step first.
  </text>
  <board>
    IIIIJJJOO.
    IIIILLJOO.
  </board>
  <queue>JSZ</queue>
  <goal>holes 0</goal>
  <solution>
    das-left hard
    hold left hard
    cw hard
  </solution>
</ninewell-lesson>
