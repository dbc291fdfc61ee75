<ninewell-lesson version="1">
  <course>finesse</course>
  <title>Tap back</title>
  <text>
    These places are three taps away, but one column from a wall. Slide to the wall and tap back
    once. Two presses reach every column.
  </text>
  <queue>OO</queue>
  <goal>outline, finesse</goal>
  <solution>
    das-left right hard
    das-right left hard
  </solution>
</ninewell-lesson>
