<ninewell-lesson version="1">
  <course>digging</course>
  <title>Grey rows</title>
  <text>
    An opponent sends you grey rows, called garbage, each with one hole. Fill the hole and the
    row clears like any other. Point the piece into it.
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
