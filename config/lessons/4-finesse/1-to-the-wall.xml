<ninewell-lesson version="1">
  <course>finesse</course>
  <title>Slide to the wall</title>
  <text>
    Finesse is placing each piece with the fewest presses. A direction that you keep down slides
    the piece to the wall, and counts as one press. Do not tap your way there.
  </text>
  <queue>OO</queue>
  <goal>outline, finesse</goal>
  <solution>
    das-left hard
    das-right hard
  </solution>
</ninewell-lesson>
