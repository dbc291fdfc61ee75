<ninewell-lesson version="1">
  <course>perfect-clears</course>
  <title>An empty well</title>
  <text>
    A clear that leaves the well empty is a perfect clear, and sends ten rows more. Two rows
    have twenty cells, which is five pieces. Two of a kind often make a rectangle.
  </text>
  <board>
    LLL....JJJ
    LOO....ZZJ
  </board>
  <queue>JJ</queue>
  <goal>perfect-clear</goal>
  <solution>
    hard
    half right hard
  </solution>
</ninewell-lesson>
