<ninewell-lesson version="1">
  <course>first-steps</course>
  <title>Move and drop</title>
  <text>
    Pieces come into this tall box, the well. A row that is filled from wall to wall clears: it
    disappears. Move the piece over the dotted outline, and drop it. Nothing falls by itself
    yet, so take your time.
  </text>
  <board>
    OO..LLLJJJ
  </board>
  <queue>O</queue>
  <goal>lines 1</goal>
  <solution>
    left left hard
  </solution>
</ninewell-lesson>
