<ninewell-lesson version="1">
  <course>digging</course>
  <title>Grey rows</title>
  <text>
    In a match, big clears send grey rows to the other player. They are called garbage, and each
    has one gap. Fill the gap and the row clears like any other. Point the piece into it.
  </text>
  <board>
    ###.######
  </board>
  <queue>T</queue>
  <goal>dig</goal>
  <solution>
    half left hard
  </solution>
</ninewell-lesson>
