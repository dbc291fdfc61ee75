<ninewell-lesson version="1">
  <course>spins</course>
  <title>Build the slot</title>
  <text>
    A slot is a gap in the shape of a T, with a roof over one side. The gap is here already. Lay
    the J so that it juts out by one block, and then spin the T.
  </text>
  <board>
    ........OO
    LLLJ...JOO
    LIIII.SSJJ
  </board>
  <queue>JT</queue>
  <goal>t-spin-double</goal>
  <solution>
    left hard
    cw right soft cw hard
  </solution>
</ninewell-lesson>
